/** Whatever changes a character with no card, from a sheet, a token's bar or a macro, is settled like any other change. */
import { characterOf } from "#host/data/character.ts";
import type { Change, Movement, Step } from "#engine/change.ts";
import { POOLS, POOL_PATHS, type Character, type PoolName } from "#engine/character.ts";
import { Plan } from "#engine/plan.ts";
import { beforeStep, passage } from "#engine/steps.ts";
import { actorAt, storedAt, valueAt } from "#host/foundry/documents.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import { carryOut } from "./follow-up.ts";
import { enqueue, onNarrator } from "./queue.ts";
import { isPrepared, playable, readCharacter, readEffect, readItem, snapshotOf } from "./snapshot.ts";
import { plan, storeOne } from "./store.ts";
import { thisTab } from "./tabs.ts";

/** What only the client that asks for a write can know. It travels in the write's options. */
interface Note {
  id: string;
  tab: string;
  max: Record<PoolName, number>;
  moves: Movement[];
}

const isPlanned = (options: object): boolean => Boolean(valueAt(options, `${SYSTEM_ID}.planned`));

/** Options are shared by all the documents of one write. */
const notePath = ({ uuid }: Actor): string => `${SYSTEM_ID}.edits.${uuid.replaceAll(".", "-")}`;

/** Before a write to an actor, or to one of its items or effects. `changed` is the actor's own update. */
export function noteEdit(actor: Actor | null | undefined, options: object, changed: object = {}): void {
  const model = characterOf(actor);
  if (!actor || !model || !isPrepared(actor) || isPlanned(options) || valueAt(options, notePath(actor))) return;
  const moves = POOLS.flatMap((name): Movement[] => {
    const [path, { value: from, max }] = [POOL_PATHS[name], model[name]];
    const [typed, stored] = [valueAt(changed, path), storedAt(actor, path) as number | null];
    if (typed === undefined || typed === stored) return [];
    const to = typed === null ? max : Math.max(0, Number(typed) || 0);
    return [{ op: "add", path, asked: to - from, stored, from, to, min: 0, max }];
  });
  const max = { health: model.health.max, mana: model.mana.max };
  const note: Note = { id: foundry.utils.randomID(), tab: thisTab(), max, moves };
  foundry.utils.setProperty(options, notePath(actor), note);
}

/** Runs a task on the executor or, with no narrator online, in the tab that made a write. */
export function afterWrite(userId: string, task: () => Promise<unknown>, tab = thisTab()): void {
  if (game.users.activeGM) onNarrator(task);
  else if (userId === game.user.id && tab === thisTab()) enqueue(task).catch(console.error);
}

/** The edits that wait in the queue, so that one write of several documents is settled once. */
const waiting = new Map<string, Step[]>();

/** For each actor, the maxima with which its last edit was settled, unless that edit typed a pool. */
const lastSettled = new Map<string, Partial<Pick<Note, "max">>>();

/** After such a write. `passing` is the item or effect that came or went, or whose switch was thrown. */
export function settleEdit(
  actor: Actor | null | undefined,
  options: object,
  userId: string,
  passing?: { op: "create" | "delete"; document: Item | ActiveEffect },
): void {
  if (!actor || actor.pack || !characterOf(actor) || isPlanned(options)) return;
  if (!game.user.isActiveGM && userId !== game.user.id) return;
  const note = valueAt(options, notePath(actor)) as Note | undefined;
  const id = note?.id ?? foundry.utils.randomID();
  const steps = waiting.get(id) ?? [...(note?.moves ?? [])];
  if (passing) {
    const { op, document } = passing;
    const isItem = document instanceof foundry.documents.Item;
    steps.push(
      isItem
        ? passage(op, "Item", readItem(document))
        : passage(op, "ActiveEffect", { ...readEffect(document), active: true }),
    );
  }
  if (waiting.has(id)) return;
  waiting.set(id, steps);
  // The documents of one write are heard in one go.
  setTimeout(() => waiting.delete(id));
  const { uuid } = actor;
  const settledWhenHeard = lastSettled.get(uuid);
  const task = (): Promise<void> =>
    carryOut(
      plan(playable([actorAt(uuid)]), (play) => {
        const then = steps.reduceRight(beforeStep, play.characters.get(uuid) as Character);
        // An earlier edit that was settled after this one was made has already seen this one's maxima.
        const last = lastSettled.get(uuid);
        const max = last !== settledWhenHeard && last?.max ? last.max : note?.max;
        lastSettled.set(uuid, { max: note?.moves.length ? undefined : then.numbers.max });
        play.settleEdit(max ? { ...then, numbers: { ...then.numbers, max } } : then, steps, id);
      }),
    );
  afterWrite(userId, task, note?.tab);
}

/** Makes changes to an actor that this user owns, as if by hand: with no receipt, and settled by the executor. */
export async function editByHand(actor: Actor, changes: readonly Change[]): Promise<void> {
  const rules = rulesetOf(actor)?.game;
  if (!rules) return;
  const before = readCharacter(rules, actor);
  const { character: after } = new Plan(rules, snapshotOf(rules, [actor]), before, foundry.utils.randomID()).add(
    changes,
  );
  await storeOne(actor, { before, after, receipts: [] }, () => ({}));
}
