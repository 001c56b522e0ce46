/** How each entry of the catalogue stands with one character: owned, barred or too dear. */
import { ItemModel } from "#host/data/item.ts";
import { plainName, grantedOf, grantsOf, keyOf, type ItemSource } from "#engine/grants/read.ts";
import { draftItem } from "#features/items/draft.ts";
import { fold } from "#host/text.ts";
import type { Appraisal } from "./builder.ts";
import type { Entry } from "./catalogue.ts";
import { remembering } from "./remembering.ts";
import { storedSource } from "./source.ts";

export interface Standing extends Appraisal {
  /** The character's own copy. */
  owned: Item | undefined;
  /** Why a rule is against it. For one that is owned, why there can be no second. */
  readonly objection: string;
}

const drafts = new WeakMap<Entry, Item>();

/** An entry as an item, for its tags and its objections. Making one is slow, so only those on screen are made. */
export function draftOfEntry(entry: Entry): Item {
  let item = drafts.get(entry);
  if (!item) drafts.set(entry, (item = draftItem(entry.source)));
  return item;
}

/** `replaced` are the types whose item would make way for the new one. Each entry is judged once. */
export function judging(
  character: Actor,
  appraise: (item: ItemSource) => Appraisal,
  replaced: readonly string[] = [],
): (entry: Entry) => Standing {
  const held = new Map<string, Item>();
  for (const item of character.items) {
    const origin = storedSource(item)._stats?.compendiumSource;
    for (const key of [origin, plainName(item.name), fold(item.name).trim()]) held.set(`${item.type} ${key}`, item);
  }
  return remembering((entry: Entry): Standing => {
    const { type } = entry.source;
    const owned = held.get(`${type} ${entry.uuid}`) ?? held.get(`${type} ${entry.name}`);
    let objection: string | undefined;
    return {
      ...appraise(entry.source),
      owned,
      get objection(): string {
        if (objection !== undefined) return objection;
        const others = character.items.filter((one) => Boolean(owned) || one.type !== type || !replaced.includes(type));
        const system: unknown = draftOfEntry(entry).system;
        return (objection = (system instanceof ItemModel && system.objection(others)?.message) || "");
      },
    };
  });
}

/** The character has it, and cannot use another. */
export const isSated = (standing: Standing): boolean =>
  Boolean(standing.owned && (standing.once || standing.objection));

/** The quick questions come first. */
export const isWithinReach = (standing: Standing): boolean =>
  !standing.dear && !standing.caution && !standing.reserved && !isSated(standing) && !standing.objection;

/** Whether an owned item may go by itself: one that is granted outright goes only with its granter. */
export function isRemovable(item: Item): boolean {
  return grantedOf(item).by.every(({ id, key }) => {
    const granter = item.actor?.items.get(id);
    const grants = granter ? grantsOf(storedSource(granter)) : [];
    return !grants.some(({ count, references }) => count === null && references.some((one) => keyOf(one) === key));
  });
}
