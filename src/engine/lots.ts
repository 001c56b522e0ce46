/** Drawing lots and sharing out points, for heroes made at random and NPCs made in a hurry. */
import { draftedItems, withChoice, type Draft } from "./draft.ts";
import { openGrants, type Library } from "#engine/grants/bring.ts";
import { keyOf, type ItemSource } from "#engine/grants/read.ts";

/** What a random hero is drawn from. */
export interface Lot {
  /** Whole items, each with its `compendiumSource`. */
  stock: readonly ItemSource[];
  library: Library;
  /** From 0 up to 1. */
  random(): number;
  newId(): string;
}

/** In a random order, in which the heavier tend to come first. */
export const shuffled = <T>(
  { random }: Pick<Lot, "random">,
  all: readonly T[],
  weightOf = (_one: T): number => 1,
): T[] =>
  all
    .map((one) => ({ one, rank: random() ** (1 / weightOf(one)) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ one }) => one);

/** A draft with an item more, and a random answer to each choice that this opens. */
export function withDrawn(lot: Lot, draft: Draft, item: ItemSource): Draft {
  let next: Draft = { ...draft, added: [...draft.added, { ...item, _id: lot.newId() }] };
  for (;;) {
    const { chosen } = next;
    const offered = openGrants(lot.library.vocabulary, draftedItems(lot.library, [], next)).flatMap(
      ({ granter, grant, references }) =>
        grant.count === null ? [] : references.map((one) => ({ id: granter._id, key: keyOf(one) })),
    );
    const [pick] = shuffled(lot, offered).filter(
      ({ id, key }) => !chosen.some((one) => one.id === id && one.key === key),
    );
    if (!pick) return next;
    next = withChoice(next, pick.id, pick.key);
  }
}

/**
 * Shares out points in proportion to some weights, with no share over `max`. What has no weight gets only what the
 * others cannot take. `had` are shares that are kept, and count among the points.
 */
export function apportion<K extends string>(
  points: number,
  weights: Record<K, number>,
  max: number,
  had: Partial<Record<K, number>> = {},
): Record<K, number> {
  const keys = Object.keys(weights) as K[];
  const shares = Object.fromEntries(keys.map((key) => [key, had[key] ?? 0])) as Record<K, number>;
  const claim = (key: K): number => weights[key] / (2 * shares[key] + 1);
  for (let left = keys.reduce((rest, key) => rest - shares[key], points); left > 0; left--) {
    const [next] = keys.filter((key) => shares[key] < max).sort((a, b) => claim(b) - claim(a));
    if (next) shares[next]++;
  }
  return shares;
}

export const NPC_ROLES = ["brute", "guard", "skirmisher", "shooter", "caster"] as const;
export type NpcRole = (typeof NPC_ROLES)[number];

/** An adversary's stored numbers and its items. */
export interface NpcPlan {
  system: object;
  items: ItemSource[];
}

/** The entries of the system's own compendium with these ids, less their padding. One that is gone is left out. */
export const stocked = (stock: readonly ItemSource[], ids: readonly string[]): ItemSource[] =>
  ids.flatMap((id) => stock.find(({ _id }) => _id === id.slice(0, 16).padEnd(16, "0")) ?? []);
