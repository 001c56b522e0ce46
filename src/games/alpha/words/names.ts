import type { Name } from "#engine/powers/vocabulary.ts";
import { SPENT } from "#engine/powers/words/names.ts";
import { asAlpha } from "#alpha/character/rules/character.ts";
import { CHARACTERISTICS } from "#alpha/rules/characteristics.ts";

const SPELLINGS = {
  F: ["F", "Força", "Strength"],
  H: ["H", "Habilidade", "Ability"],
  R: ["R", "Resistência", "Resistance"],
  A: ["A", "Armadura", "Armour"],
  PdF: ["PdF", "Firepower"],
};

/** A characteristic as it counts now or, while the sheet's own numbers are being worked out, as it is stored. */
const characteristics = CHARACTERISTICS.map((id): Name => ({
  part: "name",
  type: id,
  text: `Alpha.Short.${id}`,
  spellings: SPELLINGS[id],
  standing: true,
  read: ({ self, moment }) =>
    moment === "always" ? asAlpha(self).system.characteristics[id].value : asAlpha(self).numbers.stats[id],
}));

const ATTACKS = ["attacking", "defending", "hit", "damaged"];

/** In a rule with no cost of its own, they are the PM of the spell or power that attacks. */
const spent: Name = {
  ...SPENT,
  isKnown: (rule, moments) =>
    rule.cost.length ? SPENT.isKnown(rule) : moments.some((moment) => ATTACKS.includes(moment)),
};

export default [...characteristics, spent];
