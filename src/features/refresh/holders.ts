/** Whose items are refreshed, and what that does to their maxima. An unlinked token has some, and inherits the rest. */
import { POOLS, POOL_PATHS } from "#engine/character.ts";
import { withGrants, withoutOrphans } from "#engine/grants/bring.ts";
import { keysOf } from "#engine/grants/read.ts";
import { libraryFor, sourceOf } from "#features/grants/library.ts";
import { characterOf } from "#host/data/character.ts";
import { actorAt, storedAt } from "#host/foundry/documents.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { t } from "#host/text.ts";
import type { Maxima } from "./card.ts";
import type { Counted } from "./counted.ts";
import type { ItemUpdate } from "./find.ts";

interface Holder {
  actor: Actor;
  label: string;
  items: Item[];
  /** For a token that is refreshed with its base actor. */
  token?: TokenDocument;
}

export interface Choice extends Holder {
  updates: ItemUpdate[];
}

interface Outcome extends Choice {
  moved: Maxima;
  /** Those that rise under a full pool. */
  raised: Maxima;
}

function tokenHolders(base: Actor): Holder[] {
  const tokens = base.isToken ? [] : game.scenes.contents.flatMap(({ tokens }) => tokens.contents);
  return tokens.flatMap((token) => {
    const actor = token.actorId === base.id && !token.actorLink && token.actor;
    if (!actor) return [];
    const own = (storedAt(token, "delta.items") ?? []) as { _id: string }[];
    const items = own.flatMap(({ _id }) => actor.items.get(_id) ?? []);
    return { actor, token, items, label: `${token.name} (${token.parent?.name})` };
  });
}

/** Some characters, each followed by its unlinked tokens in every scene. */
export const holdersAmong = (actors: readonly Actor[]): Holder[] =>
  actors
    .filter((actor) => characterOf(actor) && actorAt(actor.uuid))
    .flatMap((actor) => [{ actor, label: actor.name, items: actor.items.contents }, ...tokenHolders(actor)]);

/** The maxima that some updates would move, with all that they grant. */
async function maximaAfter(actor: Actor, updates: readonly ItemUpdate[], counted: Counted[]): Promise<Maxima> {
  const ruleset = rulesetOf(actor);
  if (!ruleset || !updates.some(({ fields }) => fields.rules)) return {};
  const before = actor.items.map(sourceOf);
  const updated = before.map((item) => ({
    ...item,
    system: { ...item.system, ...updates.find((one) => one.item === item._id)?.fields },
  }));
  const known = new Map(before.map((item) => [item._id, keysOf(item)]));
  const items = withoutOrphans(withGrants(await libraryFor(ruleset, updated), updated, known));
  const source = structuredClone({ ...actor.toObject(), items });
  for (const { path, amount } of counted)
    foundry.utils.setProperty(source, path, Number(storedAt(actor, path)) - amount);
  // The cast: the League's types know only the sub-types declared to them at compile time.
  const after = new foundry.documents.Actor.implementation(source as never);
  const maxima = POOLS.map((name) => {
    const [from = 0, to = 0] = [actor, after].map((one) => characterOf(one)?.[name].max);
    return [name, { from, to }] as const;
  });
  return Object.fromEntries(maxima.filter(([, { from, to }]) => from !== to));
}

async function outcomeOf(choice: Choice, all: readonly Choice[]): Promise<Outcome> {
  const { actor, token, items, updates } = choice;
  const ofBase = token ? (all.find((one) => !one.token && one.actor.id === token.actorId)?.updates ?? []) : [];
  const inherited = ofBase.filter(({ item }) => !items.some(({ id }) => id === item));
  // A token's numbers are lowered with its base actor's, unless it has its own.
  const counted = (token ? ofBase : updates)
    .flatMap((update) => update.counted ?? [])
    .filter(({ path }) => !token || storedAt(token, `delta.${path}`) === undefined);
  const moved = await maximaAfter(actor, [...inherited, ...updates], counted);
  const raised: Maxima = {};
  for (const name of POOLS) {
    const rise = moved[name];
    const followsBase = token && !items.length && storedAt(token, `delta.${POOL_PATHS[name]}`) === undefined;
    if (rise && rise.to > rise.from && characterOf(actor)?.[name].value === rise.from && !followsBase)
      raised[name] = rise;
  }
  return { ...choice, updates: token ? updates.map((one) => ({ ...one, counted: [] })) : updates, moved, raised };
}

export const outcomesOf = (choices: readonly Choice[]): Promise<Outcome[]> =>
  Promise.all(choices.map((choice) => outcomeOf(choice, choices)));

/** How a character's maxima would move, in words. A token that only follows its base actor has no line. */
export function maximaText({ actor, label, updates, moved }: Outcome): string[] {
  const parts = POOLS.flatMap((name) => {
    const [move, pool] = [moved[name], rulesetOf(actor)?.poolLabels[name]];
    return move && pool ? `${t(pool)} ${move.from} → ${move.to}` : [];
  });
  return updates.length && parts.length ? [`${label}: ${parts.join(", ")}`] : [];
}
