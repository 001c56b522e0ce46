/** What "Armadura:" and "Escudo:" name, as items that are worn and count. */
import { fold, t } from "#host/text.ts";
import type { ItemData } from "#statblocks/common/catalogue.ts";
import type { Doubt } from "#statblocks/common/game.ts";
import type { Lookup } from "#statblocks/common/lookup.ts";
import { correction } from "../../text/result.ts";
import type { AgeDetails } from "../text/parse.ts";

const KINDS = {
  armor: {
    type: "age-armor",
    number: "reduction",
    label: "Age.Reduction",
    total: "armor",
    nouns: ["Armadura", "Gibão", "Cota"],
  },
  shields: { type: "age-shield", number: "defense", label: "Age.Defense", total: "defense", nouns: ["Escudo"] },
} as const;

/** "Couro (RD 3)", "Broquel (+1 na Defesa)". */
const RATED =
  /^(.+?) ?(?:\((?:(?:rd|dr|ar|def[a-z]*\.?):? ?)?\+?(\d{1,2})(?:(?: na| de| to)? (?:rd|dr|ar|def[a-z]*))?\))$/i;

/** Where neither the text nor the catalogue says what a piece is worth, and no total is printed, the user is asked. */
export function wornOf(
  { worn }: AgeDetails,
  totals: Record<"armor" | "defense", number | null>,
  lookup: Lookup,
): { items: ItemData[]; doubts: Doubt[] } {
  const doubts: Doubt[] = [];
  const items = (["armor", "shields"] as const).flatMap((kind) =>
    worn[kind].map((printed, index) => {
      const { type, number, label, total, nouns } = KINDS[kind];
      const [, name = printed, rated] = RATED.exec(printed) ?? [];
      const names = [name, ...nouns.map((noun) => `${noun} de ${fold(name).replace(/^de /, "")}`)];
      const item = lookup.item(names.find((one) => lookup.catalogue.find(one, type)) ?? name, [type]);
      const field = `worn.${kind}.${index}`;
      const given = rated ?? correction(lookup.corrections, field);
      item.system.equipped = true;
      if (given && /^\+?\d{1,2}$/.test(given)) item.system[number] = Number(given);
      else if (!item._stats) {
        item.system[number] = 0;
        const asked = t("Age.Paste.Worn", { rating: t(label), name });
        if (totals[total] === null) doubts.push({ code: given ? "invalid" : "missing", field, label: asked });
      }
      return item;
    }),
  );
  return { items, doubts };
}
