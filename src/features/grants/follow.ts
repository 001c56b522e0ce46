/** What follows when a granter comes, changes or goes. It runs on the client that asked for the write. */
import { withAllGrants } from "#engine/grants/bring.ts";
import { GRANTED, grantedOf, grantsOf, keysOf, type ItemSource } from "#engine/grants/read.ts";
import { isRecord, sameJson } from "#engine/json.ts";
import { editSource } from "#host/foundry/documents.ts";
import { attempt } from "#host/notices.ts";
import { rulesetOf } from "#host/ruleset.ts";
import type { Data } from "#engine/system.ts";
import { askChoices } from "./choose.ts";
import { libraryFor } from "./library.ts";
import { isOwing, isUnsettled, oweInOwnersUpdate, settleGrants, settleTokensOf } from "./owed.ts";
import { GRANTS_SETTLED } from "./store.ts";

/** The option on a write whose requester is waiting to follow its grants. */
const FOLLOWED = "facanhaGrantsFollowed";

/** The character whose items a write is about, unless its grants are already worked out. */
function ownerIn(operation: object | undefined): Actor | undefined {
  const { parent, [GRANTS_SETTLED]: settled } = (operation ?? {}) as Data;
  return parent instanceof foundry.documents.Actor && !settled ? parent : undefined;
}

const keysByGranter = (actor: Actor): Map<string, string[]> =>
  new Map(actor.items.map(({ id, _source }) => [id ?? "", keysOf(_source)] as const).filter(([, keys]) => keys.length));

/** Brings what some written items grant, takes away what nothing grants, and asks the choices of those that arrived. */
async function follow(actor: Actor, written: string[], arrived: string[]): Promise<void> {
  const held = await settleGrants(actor, written);
  await settleTokensOf(actor);
  // A choice that is being written in the editor is not asked, and a macro does not wait for an answer.
  const isNew = (id: string): boolean => !held.some(({ _id }) => _id === id);
  const asks = (id: string): boolean => isNew(id) || (arrived.includes(id) && !actor.items.get(id)?.sheet?.rendered);
  void attempt(() => askChoices(actor, asks));
}

/** Makes a write of items with the options given back, then follows what they newly grant or no longer do. */
export async function followingGrants<O extends object | undefined, T>(
  operation: O,
  write: (operation: O) => Promise<T>,
): Promise<T> {
  const actor = ownerIn(operation);
  if (!actor || !rulesetOf(actor)) return write(operation);
  const before = keysByGranter(actor);
  const result = await write({ ...operation, [FOLLOWED]: true });
  const written = [result].flat().flatMap((item) => (item instanceof foundry.documents.Item && item.id) || []);
  const after = keysByGranter(actor);
  const changed = written.filter((id) => !sameJson(before.get(id), after.get(id)));
  const arrived = changed.filter((id) => !before.has(id));
  if (changed.length) await follow(actor, written, arrived);
  return result;
}

/** For a write that our statics did not see: v14's `modifyBatch`, or an actor's update that carries items. */
function followUnseen(actor: Actor | null, options: object, userId: string): void {
  const { [FOLLOWED]: followed, [GRANTS_SETTLED]: settled } = options as Data;
  if (!actor || followed || settled || userId !== game.user.id || !rulesetOf(actor) || !isUnsettled(actor)) return;
  const owing = actor.items.filter(isOwing).map(({ id }) => id ?? "");
  void attempt(() => follow(actor, owing, owing));
}

/** For `init`. */
export function watchUnseenWrites(): void {
  Hooks.on("createItem", ({ actor }, options, userId) => followUnseen(actor, options, userId));
  Hooks.on("updateItem", ({ actor }, _changed, options, userId) => followUnseen(actor, options, userId));
  Hooks.on("deleteItem", ({ actor }, options, userId) => followUnseen(actor, options, userId));
  Hooks.on("preUpdateActor", oweInOwnersUpdate);
  Hooks.on("updateActor", (actor, changed, options, userId) => {
    if ("items" in changed) followUnseen(actor, options, userId);
  });
}

/** For an item about to be created: one that is copied away from its granter is nobody's grant. */
export function leaveGranters(item: Item, options: object): void {
  const { by, bought } = grantedOf(item);
  if (!by.length || (options as Data)[GRANTS_SETTLED]) return;
  const left = by.filter(({ id }) => item.actor?.items.has(id));
  if (left.length < by.length) editSource(item, { [GRANTED]: { by: left, bought } });
}

const plain = (data: unknown): unknown => (data instanceof foundry.abstract.Document ? data.toObject() : data);

/** An actor's data, about to be created, with what its items grant. */
export async function withItemsGranted<T>(given: T): Promise<T> {
  const { type, items } = plain(given) as Data;
  const ruleset = rulesetOf({ type: String(type) });
  const sources = Array.isArray(items) ? items.map(plain).filter(isRecord) : [];
  if (!ruleset || !sources.some((item) => grantsOf(item).length)) return given;
  const whole = sources.map(
    (item) => ({ system: {}, ...item, _id: item._id ?? foundry.utils.randomID() }) as ItemSource,
  );
  return { ...(plain(given) as T), items: structuredClone(withAllGrants(await libraryFor(ruleset, whole), whole)) };
}

/** A character that is created alone is asked its choices. Many at once keep theirs open on their sheets. */
export function askNewcomer(created: unknown): void {
  const [actor, ...others] = [created].flat();
  if (actor instanceof foundry.documents.Actor && !others.length && !actor.pack && actor.isOwner)
    void attempt(() => askChoices(actor, () => true));
}
