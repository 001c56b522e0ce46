import template from "../../../template.json";
import { VOCABULARY as age } from "#age/vocabulary.ts";
import { VOCABULARY as alpha } from "#alpha/vocabulary.ts";
import { seeded } from "#engine/memory.ts";
import { catalogue } from "../support/packs.js";

/** A game's compendium with the models' defaults, and `lot(seed)` to draw from it. */
export function stockOf(game) {
  const stock = catalogue(game).entries.map(({ _id, name, type, folder, system }) => ({
    ...{ _id, name, type, folder, system: { ...template.Item[type], ...system } },
    _stats: { compendiumSource: `Compendium.facanha.${game}-items.Item.${_id}` },
  }));
  const byUuid = new Map(stock.map((item) => [item._stats.compendiumSource, item]));
  const library = { vocabulary: { age, alpha }[game], itemAt: (uuid) => byUuid.get(uuid) };
  const lot = (seed) => {
    let count = 0;
    return { stock, library, random: seeded(seed), newId: () => `id${count++}` };
  };
  const spellsLast = stock.toSorted((a, b) => a.type.endsWith("spell") - b.type.endsWith("spell"));
  const named = (name, _id = name) => ({ ...spellsLast.find((item) => item.name === name), _id });
  return { stock, library, lot, named };
}
