/** Ataque Especial: what its brackets say of F or PdF, and the options that they name. */
import type { Word } from "#engine/powers/rule.ts";
import { storedRules, storedWords } from "#engine/powers/stored.ts";
import { fold } from "#host/text.ts";
import type { ItemData, Catalogue } from "#statblocks/common/catalogue.ts";

const PARTS = /(\s?[,;:/]\s?|\s(?:e|and)\s)/i;
const MODES = { melee: /^(?:f|forca)$/, ranged: /^(?:pdf|poder de fogo)$/ };

/** The stored verb of an item that is an option. */
export const optionWord = ({ system }: ItemData): Word | undefined =>
  storedRules(system)
    .flatMap((rule) => storedWords(rule, "do"))
    .find(({ type }) => type === "specialOption");

function optionNamed(name: string, catalogue: Catalogue): ItemData | undefined {
  const item = catalogue.find(name, "alpha-advantage") ?? catalogue.find(name.replace(/a$/i, "o"), "alpha-advantage");
  return item && optionWord(item) && item;
}

/** Takes the options and the bare "F" or "PdF" out of a detail. What is left names the attack. */
export function readSpecial(
  detail: string,
  catalogue: Catalogue,
): { mode?: "melee" | "ranged"; options: ItemData[]; rest: string } {
  const [ranged, melee] = [/\b(?:pdf|poder de fogo)\b/, /\b(?:f|forca)\b/].map((word) => word.test(fold(detail)));
  const options: ItemData[] = [];
  const rest = detail.split(PARTS).reduce((kept, part, index, parts) => {
    if (index % 2) return kept;
    const option = optionNamed(part, catalogue);
    if (option) options.push(option);
    const isMode = Object.values(MODES).some((words) => words.test(fold(part.trim())));
    return option || isMode ? kept : kept + (kept && parts[index - 1]) + part;
  }, "");
  return { mode: ranged === melee ? undefined : ranged ? "ranged" : "melee", options, rest };
}

/** An option counts for every special attack unless it names one, so with several each names its own. */
export function tieOptions(specials: readonly { item: ItemData; options: ItemData[] }[]): void {
  if (specials.length < 2) return;
  specials.forEach(({ item, options }, index) => {
    if (!options.length) return;
    if (!item.name.includes(":")) item.name += `: ${index + 1}`;
    const attack = item.name.replace(/^[^:]*:\s*/, "");
    for (const option of options) {
      Object.assign(optionWord(option) ?? {}, { attack });
      option.name += `: ${attack}`;
    }
  });
}
