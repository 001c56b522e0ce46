import type { Name } from "#engine/powers/vocabulary.ts";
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
export default CHARACTERISTICS.map((id): Name => ({
  part: "name",
  type: id,
  text: `Alpha.Short.${id}`,
  spellings: SPELLINGS[id],
  standing: true,
  read: ({ self, moment }) =>
    moment === "always" ? asAlpha(self).system.characteristics[id].value : asAlpha(self).numbers.stats[id],
}));
