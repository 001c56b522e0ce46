/** Printed equipment and money. */
import { coins, formatMoney } from "#host/coins.ts";
import { MONEY_MAX } from "#engine/belongings/coins.ts";
import { QUANTITY_MAX } from "#engine/belongings/stack.ts";
import { t } from "#host/text.ts";
import { isMoney, readPurse } from "../text/money.ts";
import type { ItemData } from "#statblocks/common/catalogue.ts";
import type { ActorData } from "#statblocks/common/game.ts";
import type { Lookup } from "#statblocks/common/lookup.ts";

const COUNT_FIRST = /^(\d{1,4}) ?[x×]? (?!(?:m|kg|l|metros?|quilos?|litros?|f[eo]+t|yards?|lbs?)\b)(.+)$/i;
const COUNT_LAST = /^(.+?) (?:[x×] ?(\d{1,4})|\([x×]?(\d{1,4})\))$/i;

/** "poções de cura" may be "poção de cura". */
const singulars = (name: string): string[] => [
  name.replace(/(?:ões|oes)\b/i, "ão").replace(/s\b/gi, ""),
  name.replace(/(?:ões|oes)(?= |$)/i, "ão").replace(/^(\S+)s(?= |$)/i, "$1"),
  name.replace(/es(?= |$)/i, ""),
];

/** A block's equipment as items with their quantities, and the entries that are money. */
export function equipmentOf(
  entries: readonly string[],
  types: readonly [string, ...string[]],
  lookup: Lookup,
  isListed: (name: string) => boolean = () => false,
): { items: ItemData[]; money: string[] } {
  const money = entries.filter((entry) => isMoney(entry, coins()));
  const items = lookup.catalogue.rejoin(entries.filter((entry) => !money.includes(entry))).flatMap((printed) => {
    const [first, last] = [COUNT_FIRST.exec(printed), COUNT_LAST.exec(printed)];
    const name = last?.[1] ?? first?.[2] ?? printed;
    const quantity = Math.min(Number(last?.[2] ?? last?.[3] ?? first?.[1] ?? 1), QUANTITY_MAX);
    if (isListed(name)) return [];
    const item = lookup.item(
      [name, ...singulars(name)].find((one) => lookup.catalogue.find(one, ...types)) ?? name,
      types,
    );
    item.system.quantity = quantity;
    return item;
  });
  return { items, money };
}

/** Fills the purse. What no coin of this world stands for is given back, for the notes. */
export function keepMoney(data: ActorData, printed: readonly string[], changes: string[]): string[] {
  const { sum, counted, left } = readPurse(printed, coins());
  const [words, money] = [counted.join(", "), formatMoney(Math.min(sum, MONEY_MAX))];
  if (counted.length) data.system.money = Math.min(sum, MONEY_MAX);
  if (counted.length && words !== money) changes.push(t("Paste.Money.counted", { words, money }));
  if (left.length) changes.push(t("Paste.Money.left", { words: left.join(", ") }));
  return left.length ? [`${t("Paste.Money.label")}: ${left.join(", ")}`] : [];
}
