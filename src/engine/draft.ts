/** A hero in the making. A draft holds only what differs from the sheet, so edits made there meanwhile are kept. */
import type { Json } from "./system.ts";
import type { Character, Possession } from "./character.ts";
import type { Game } from "./game.ts";
import { type Library, withChosen, withGrants, withoutOrphans } from "#engine/grants/bring.ts";
import { grantedOf, type ItemSource } from "#engine/grants/read.ts";
import { isRecord, withValue } from "./json.ts";

export interface Draft {
  /** By path from the actor, such as `name` or `system.concept`. */
  values: Record<string, Json>;
  /** Whole copies, so that they outlive the compendium entry. */
  added: ItemSource[];
  /** The ids of the sheet's items that go. */
  dropped: string[];
  /** Answers to the choices that grants leave open: each granter's id, with the key of a reference. */
  chosen: { id: string; key: string }[];
}

export const NO_DRAFT: Draft = { values: {}, added: [], dropped: [], chosen: [] };

export const isEmptyDraft = ({ values, added, dropped, chosen }: Draft): boolean =>
  !Object.keys(values).length && !added.length && !dropped.length && !chosen.length;

const isSource = (item: unknown): boolean =>
  isRecord(item) && isRecord(item.system) && [item._id, item.name, item.type].every((one) => typeof one === "string");

/** A draft from its stored text. Anything else is no draft. */
export function readDraft(stored: unknown): Draft {
  try {
    const { values, added, dropped, chosen } = JSON.parse(String(stored)) as Draft;
    const sound = isRecord(values) && added.every(isSource) && Array.isArray(dropped) && chosen.every(isRecord);
    return sound ? { values, added, dropped, chosen } : NO_DRAFT;
  } catch {
    return NO_DRAFT;
  }
}

export const withValues = (draft: Draft, values: Draft["values"]): Draft => ({
  ...draft,
  values: { ...draft.values, ...values },
});

export const withItem = (draft: Draft, item: ItemSource): Draft => ({ ...draft, added: [...draft.added, item] });

export const withChoice = (draft: Draft, id: string, key: string): Draft => ({
  ...draft,
  chosen: [...draft.chosen, { id, key }],
});

/** Without an item, whether it is the sheet's, was added, or answers a choice. */
export function withoutItem(draft: Draft, item: Pick<ItemSource, "_id" | "flags">): Draft {
  const { by } = grantedOf(item);
  const added = draft.added.filter(({ _id }) => _id !== item._id);
  const chosen = draft.chosen.filter(
    ({ id, key }) => id !== item._id && !by.some((one) => one.id === id && one.key === key),
  );
  const wasAdded = added.length < draft.added.length;
  return { ...draft, added, chosen, dropped: wasAdded ? draft.dropped : [...draft.dropped, item._id] };
}

const SORT_STEP = 100_000;

/** A `sort` that puts an item after all of these. */
export const sortAfter = (items: readonly { sort?: number }[]): number =>
  Math.max(0, ...items.map(({ sort = 0 }) => sort)) + SORT_STEP;

/** A character's items once a draft is applied, with all that they grant. Applying it twice changes nothing more. */
export function draftedItems(library: Library, owned: readonly ItemSource[], draft: Draft): ItemSource[] {
  const kept = withoutOrphans(owned.filter(({ _id }) => !draft.dropped.includes(_id)));
  const fresh = draft.added
    .filter(({ _id }) => !kept.some((one) => one._id === _id))
    .map((item, index) => ({ ...item, sort: sortAfter(kept) + index * SORT_STEP }));
  const ids = fresh.map(({ _id }) => _id);
  const granted = withGrants(library, [...kept, ...fresh], new Map(ids.map((id) => [id, []])), ids);
  return draft.chosen.reduce((items, { id, key }) => withChosen(library, items, id, [key]), granted);
}

export const draftedValues = <T extends object>(data: T, { values }: Draft): T =>
  Object.entries(values).reduce((sofar, [path, value]) => withValue(sofar, path, value), data);

/** An item as the rules read it. Its Active Effects are left out. */
export const asPossession = ({ _id: id, name, type, system, flags = {} }: ItemSource): Possession => ({
  id,
  name,
  type,
  system,
  flags,
  active: true,
  changes: [],
});

/** What a draft alone would make of a character, with no items or effects of its own. */
export function sketch<C extends Character>(
  game: Game<C>,
  base: C,
  draft: Draft,
  { library, settings }: { library: Library; settings: unknown },
): { self: C; items: ItemSource[] } {
  const items = draftedItems(library, [], draft);
  const self = { ...draftedValues(base, draft), items: items.map(asPossession), effects: [] };
  return { self: { ...self, numbers: game.prepare(self, settings) }, items };
}

/** With one value of an added item replaced. */
export const amended = (draft: Draft, id: string, path: string, value: Json): Draft => ({
  ...draft,
  added: draft.added.map((item) => (item._id === id ? withValue(item, path, value) : item)),
});
