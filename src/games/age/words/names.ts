import type { Name } from "#engine/powers/vocabulary.ts";
import { SPENT } from "#engine/powers/words/names.ts";
import { ATTRIBUTES, type Attribute } from "#age/rules/attributes.ts";
import { asAge } from "#age/character/rules/character.ts";

const PORTUGUESE: Record<Attribute, string> = {
  communication: "Comunicação",
  constitution: "Constituição",
  dexterity: "Destreza",
  strength: "Força",
  intelligence: "Inteligência",
  magic: "Magia",
  perception: "Percepção",
  willpower: "Vontade",
};

export default [
  // An attribute as it counts now or, while the sheet's own numbers are being worked out, as it is stored.
  ...ATTRIBUTES.map((id): Name => ({
    part: "name",
    type: id,
    text: `Age.Attribute.${id}`,
    spellings: [id, PORTUGUESE[id]],
    standing: true,
    read: ({ self, moment }) =>
      moment === "always" ? asAge(self).system.attributes[id].value : asAge(self).numbers.attributes[id],
  })),
  {
    part: "name",
    type: "spellpower",
    text: "Age.Rule.Spellpower",
    spellings: ["Poder", "Spellpower"],
    read: ({ self }) => asAge(self).numbers.spellpower,
  },
  // A spell's PM are chosen as it is cast.
  {
    ...SPENT,
    isKnown: (rule, _moments, holder) => SPENT.isKnown(rule) || (holder === "age-spell" && rule.when.type === "use"),
  },
] satisfies Name[];
