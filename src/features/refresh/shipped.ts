/**
 * What an owned item was shipped as. Every copy of an entry carries a stamp of that. The two releases
 * before stamps are in `packs/unstamped.json`, the later one first, and an item's text and rules tell which it is from.
 */
import { isRecord, sameJson } from "#engine/json.ts";
import { rulesShared } from "#engine/powers/refresh.ts";
import { storedRules } from "#engine/powers/stored.ts";
import type { Vocabulary } from "#engine/powers/vocabulary.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { isShipped } from "#features/catalogue/catalogue.ts";
import { flagOf } from "#host/foundry/documents.ts";
import unstamped from "../../../packs/unstamped.json?raw";

/** The closing paragraph by which format 1's entries said whether they acted. */
export const OLD_NOTE = /<p><strong>(?:Automático|Fica a cargo da mesa):<\/strong>.*?<\/p>/;

const RELEASED = JSON.parse(unstamped) as Record<string, Data[] | undefined>;

export interface Origin {
  /** The item's `system` as it was shipped. Null if it was made by hand, and only shares a name with the entry. */
  system: Data | null;
  /** The owner may instead have taken out what this lacks. */
  doubtful?: boolean;
}

/** A description without its markup, which an editor may rewrite with no change to the words. */
export const wordingOf = ({ description }: Data): string => String(description ?? "").replace(/<[^>]*>|\s/g, "");

/** The entry that an item is a copy of, and the `system` that this then had. */
export function stampOf(item: Item): { uuid: unknown; system: Data } | undefined {
  try {
    const { uuid, system } = JSON.parse(String(flagOf(item, "shipped"))) as Data;
    return isRecord(system) ? { uuid, system } : undefined;
  } catch {
    return undefined;
  }
}

/** What an item may have been shipped as, the likeliest first. `own` is its `system`, and `complete` fills in defaults. */
export function originsOf(
  vocabulary: Vocabulary,
  { item, entry }: { item: Item; entry: Item },
  own: Data,
  complete: (system: Data) => Data,
): Origin[] {
  const stamp = stampOf(item);
  if (stamp) return [{ system: complete(stamp.system) }];
  // Nothing tells what a home-made entry was when this was copied, so its rules would be replaced, not added to.
  if (!isShipped(entry.uuid) && storedRules(own).length) return [{ system: own, doubtful: true }];
  const releases = (RELEASED[`${entry.pack?.replace(`${SYSTEM_ID}.`, "")}.${entry.id}`] ?? []).map(complete);
  const [later, earlier] = releases;
  if (earlier && OLD_NOTE.test(String(own.description))) return [{ system: earlier }];

  const shared = (system: Data | undefined, roughly = false): number =>
    rulesShared(vocabulary, storedRules(own), storedRules(system ?? {}), roughly);
  const likeness = (system: Data): number =>
    shared(system) + Object.keys(system).filter((name) => name !== "rules" && sameJson(own[name], system[name])).length;
  const [worded] = releases
    .filter((one) => wordingOf(one) === wordingOf(own))
    .sort((a, b) => likeness(b) - likeness(a));
  if (worded) return [{ system: worded }];
  // Every entry has a text, so an item with none never was a copy of one.
  if (!wordingOf(own)) return [{ system: null }];
  if (later && shared(later, true) > shared(earlier, true)) return [{ system: later }];
  const guess = { system: earlier ?? null, doubtful: true };
  return later ? [{ system: later }, guess] : [guess];
}
