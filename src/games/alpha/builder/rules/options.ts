/** K8, C5: what the options of Ataque Especial count for. An option counts only on an attack that it modifies, and once. */
import type { ItemSource } from "#engine/grants/read.ts";
import type { Word } from "#engine/powers/rule.ts";
import { storedRules, storedWords } from "#engine/powers/stored.ts";
import { isRangedOnly, namesAttack, type OptionId } from "#alpha/attack/rules/special.ts";

const hasWord = ({ system }: ItemSource, verb: string): boolean =>
  storedRules(system).some((rule) => storedWords(rule, "do").some(({ type }) => type === verb));

/** Those of the rules that are switched on. */
const liveWordsOf = ({ system }: ItemSource, verb: string): Word[] =>
  storedRules(system).flatMap((rule) => (rule.off ? [] : storedWords(rule, "do").filter(({ type }) => type === verb)));

/** It holds an option, and no attack of its own. */
export const isOption = (item: ItemSource): boolean =>
  item.type === "alpha-advantage" && hasWord(item, "specialOption") && !hasWord(item, "specialAttack");

/** For each option among some items, the attacks to which it adds what no earlier one has. */
export function attacksModified(items: readonly ItemSource[]): Map<ItemSource, ItemSource[]> {
  const attacks = items.filter((item) => liveWordsOf(item, "specialAttack").length);
  const held = new Map(
    attacks.map((one) => [one, new Set(liveWordsOf(one, "specialOption").map(({ option }) => option))]),
  );
  const adds = (word: Word, attack: ItemSource): boolean => {
    const isMelee = liveWordsOf(attack, "specialAttack").every(({ mode }) => mode === "melee");
    const options = held.get(attack);
    if (!options || options.has(word.option) || !namesAttack(word, attack.name)) return false;
    if (isMelee && isRangedOnly(word.option as OptionId)) return false;
    options.add(word.option);
    return true;
  };
  const modifiedBy = (item: ItemSource): ItemSource[] =>
    liveWordsOf(item, "specialOption").flatMap((word) => attacks.filter((attack) => adds(word, attack)));
  return new Map(items.filter(isOption).map((item) => [item, modifiedBy(item)]));
}

/** The options that modify nothing. */
export const idleOptions = (items: readonly ItemSource[]): ItemSource[] =>
  [...attacksModified(items)].flatMap(([option, attacks]) => (attacks.length ? [] : option));

/** Whether an item would be such an option, if it joined some others. */
export const isIdleOption = (item: ItemSource, others: readonly ItemSource[]): boolean =>
  isOption(item) && idleOptions([...others, item]).includes(item);

/** The points of each option. Those that give points back leave an attack costing at least one. */
export function optionCosts(
  items: readonly ItemSource[],
  listed: (item: ItemSource) => number,
): Map<ItemSource, number> {
  const dearestFirst = [...attacksModified(items)].sort(([a], [b]) => listed(b) - listed(a));
  const spare = new Map<ItemSource, number>();
  const spareOf = (attack: ItemSource): number => spare.get(attack) ?? Math.max(0, listed(attack) - 1);
  return new Map(
    dearestFirst.map(([option, attacks]) => {
      const [attack] = attacks.toSorted((a, b) => spareOf(b) - spareOf(a));
      if (!attack) return [option, 0];
      const cost = Math.max(listed(option), -spareOf(attack)) || 0;
      spare.set(attack, spareOf(attack) + cost);
      return [option, cost];
    }),
  );
}
