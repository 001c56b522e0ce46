/** The migration to format 2 erased what every trait, spell and stunt did. This gives back what can be known. */
import { plainName } from "#engine/grants/read.ts";
import { valueIn } from "#engine/json.ts";
import { storedRules } from "#engine/powers/stored.ts";
import type { Data } from "#engine/system.ts";
import { fold } from "#host/text.ts";
import { formatOf } from "./format.ts";
import { REMAINS, itemModel } from "./loading.ts";
import { MENDED } from "./mended-card.ts";
import { entryId, setAll, type ActorSource, type Migration, type Source } from "./steps.ts";

type Entry = [id: string, name: string, fields: Data];
export type Shipped = Record<string, Entry[]>;

export interface Recalled {
  /** Format 1's fields. */
  fields: Data;
  /** They hold a choice that nothing tells. */
  guessed?: boolean;
}

/** "Energia Extra 2" and "Pontos de Vida Extras x2" without their levels. */
const withoutLevel = (name: string): string => plainName(name).replace(/\s+(?:x\s*)?(?:\d+x?|i{1,3})$/, "");

function entryFor(item: Source, entries: readonly Entry[]): Entry | undefined {
  const named = (wanted: string): Entry | undefined => entries.find(([, name]) => fold(name) === wanted);
  return entries.find(([id]) => id === entryId(item)) ?? named(fold(item.name)) ?? named(withoutLevel(item.name));
}

/** `recall` gives an entry's fields with the owner's choices, or nothing if the item is better left alone. */
export const mending = (
  shipped: Shipped,
  recall: (fields: Data, item: Source, owner?: ActorSource) => Recalled | undefined = (fields) => ({ fields }),
): Migration => ({
  format: 3,
  alters: true,
  item(item, owner) {
    // An item that comes straight from format 1 has lost nothing.
    if (formatOf(item) !== 2 || storedRules(item.system).length || !shipped[item.type]) return;
    const remains = valueIn(item, REMAINS);
    if (remains) return setAll(item, { "system.rules": remains, [REMAINS]: null, [MENDED]: "restored" });
    const entry = entryFor(item, shipped[item.type] ?? []);
    const recalled = entry && recall(structuredClone(entry[2]), item, owner);
    if (!recalled) return;
    const rules = itemModel(item.type)?.rulesFromFormat1?.({ ...item.system, ...recalled.fields });
    setAll(item, { "system.rules": rules, [MENDED]: recalled.guessed ? "guessed" : "restored" });
  },
});
