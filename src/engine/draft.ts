/** A hero in the making. A draft holds only what differs from the sheet, so edits made there meanwhile are kept. */
import { asPossession, grantedOf, type ItemSource } from "#engine/grants/read.ts";
import { isGear, quantityOf, stackFor } from "#engine/belongings/stack.ts";
import { SYSTEM_ID, type Data, type Json } from "./system.ts";
import type { Character, Possession } from "./character.ts";
import type { Game } from "./game.ts";
import { withChosen, withGrants, withoutOrphans, type Library } from "#engine/grants/bring.ts";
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
  /** New values of an item's `system`, by its id. */
  revised?: Record<string, Data>;
  /** How far the hero had grown when it was last edited. */
  since?: Growth;
}

/** What play has done to a hero. */
export interface Growth {
  /** For each score's path, the points bought less those lost for good. */
  scores: Record<string, number>;
  /** The ids of the purchases that stand. */
  purchases: string[];
}

export const NO_DRAFT: Draft = { values: {}, added: [], dropped: [], chosen: [] };

export const isEmptyDraft = ({ values, added, dropped, chosen, revised }: Draft): boolean =>
  !Object.keys({ ...values, ...revised }).length && !added.length && !dropped.length && !chosen.length;

const isSource = (item: unknown): boolean =>
  isRecord(item) && isRecord(item.system) && [item._id, item.name, item.type].every((one) => typeof one === "string");

/** A draft from its stored text. Anything else is no draft. */
export function readDraft(stored: unknown): Draft {
  try {
    const { values, added, dropped, chosen, revised, since } = JSON.parse(String(stored)) as Draft;
    const sound = isRecord(values) && added.every(isSource) && Array.isArray(dropped) && chosen.every(isRecord);
    if (!sound) return NO_DRAFT;
    const draft: Draft = { values, added, dropped, chosen };
    if (isRecord(revised)) draft.revised = revised;
    if (isRecord(since?.scores) && Array.isArray(since.purchases)) draft.since = since;
    return draft;
  } catch {
    return NO_DRAFT;
  }
}

export const withValues = (draft: Draft, values: Draft["values"]): Draft => ({
  ...draft,
  values: { ...draft.values, ...values },
});

export const withItem = (draft: Draft, item: ItemSource): Draft => ({ ...draft, added: joining(draft.added, item) });

export const withChoice = (draft: Draft, id: string, key: string): Draft => ({
  ...draft,
  chosen: [...draft.chosen, { id, key }],
});

/** With some of an item's values replaced, whether it is the sheet's or was added. */
export function revised(draft: Draft, id: string, system: Data): Draft {
  const added = draft.added.find(({ _id }) => _id === id);
  if (added) return amended(draft, id, "system", { ...added.system, ...system });
  return { ...draft, revised: { ...draft.revised, [id]: system } };
}

/**
 * A draft as it would be had it been made after what the hero has bought, refunded or lost since. `bought` gives the
 * sheet's item that a purchase brought or raised.
 */
export function rebased(draft: Draft, now: Growth, bought: (purchase: string) => ItemSource | undefined): Draft {
  const { since = now } = draft;
  const values = { ...draft.values };
  for (const [path, gained] of Object.entries(now.scores)) {
    const drafted = values[path];
    if (typeof drafted === "number") values[path] = Math.max(0, drafted + gained - (since.scores[path] ?? 0));
  }
  const items = now.purchases.filter((id) => !since.purchases.includes(id)).flatMap((id) => bought(id) ?? []);
  const isBought = ({ type, name, system }: ItemSource): boolean =>
    !system.repeatable && items.some((one) => one.type === type && one.name === name);
  const revisions = Object.entries(draft.revised ?? {}).filter(([id]) => !items.some(({ _id }) => _id === id));
  const added = draft.added.filter((item) => !isBought(item));
  return { ...draft, values, added, revised: draft.revised && Object.fromEntries(revisions), since: now };
}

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

/** An item as stacks compare it. */
const asGear = (item: ItemSource): Possession => ({
  ...asPossession(item),
  flags: (item.flags?.[SYSTEM_ID] ?? {}) as Data,
  stored: { effects: item.effects, flags: item.flags },
});

/** Some items with one more, which joins its stack if it is gear that is there already. */
function joining(items: ItemSource[], item: ItemSource): ItemSource[] {
  const stack = isGear(item) && stackFor(items.map(asGear), asGear(item), quantityOf(item));
  if (!stack) return [...items, { ...item, sort: sortAfter(items) }];
  const quantity = quantityOf(stack) + quantityOf(item);
  return items.map((one) => (one._id === stack.id ? withValue(one, "system.quantity", quantity) : one));
}

/** A character's items once a draft is applied, with all that they grant. */
export function draftedItems(library: Library, owned: readonly ItemSource[], draft: Draft): ItemSource[] {
  const kept = withoutOrphans(owned.filter(({ _id }) => !draft.dropped.includes(_id))).map((item) => {
    const values = draft.revised?.[item._id];
    return values ? { ...item, system: { ...item.system, ...values } } : item;
  });
  const all = draft.added.filter(({ _id }) => !kept.some((one) => one._id === _id)).reduce(joining, kept);
  const fresh = all.slice(kept.length);
  const ids = fresh.map(({ _id }) => _id);
  const granted = withGrants(library, all, new Map(ids.map((id) => [id, []])), ids);
  return draft.chosen.reduce((items, { id, key }) => withChosen(library, items, id, [key]), granted);
}

export const draftedValues = <T extends object>(data: T, { values }: Draft): T =>
  Object.entries(values).reduce((sofar, [path, value]) => withValue(sofar, path, value), data);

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
export const amended = (draft: Draft, id: string, path: string, value: unknown): Draft => ({
  ...draft,
  added: draft.added.map((item) => (item._id === id ? withValue(item, path, value) : item)),
});
