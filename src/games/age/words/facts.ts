import { poolOf } from "#engine/character.ts";
import { folded } from "#engine/powers/amount.ts";
import { optionsIn, type Fact } from "#engine/powers/vocabulary.ts";
import type { GroupChild } from "#engine/text.ts";
import { asAge } from "#age/character/rules/character.ts";
import { attributeChoice, DAMAGE_CHOICES } from "#age/rules/parameters.ts";

const ATTACKS = ["attacking", "defending", "hit", "damaged"];
const OWN_NUMBERS = { standing: true, readsNumbers: true };

const fact = (type: GroupChild<"Age.Rule.unless">, rest: Omit<Fact, "part" | "type" | "text">): Fact => ({
  part: "if",
  type,
  text: `Age.Rule.if.${type}`,
  negated: `Age.Rule.unless.${type}`,
  ...rest,
});

export default [
  fact("attribute", {
    moments: ["testing"],
    parameters: { attribute: attributeChoice("dexterity") },
    holds: (word, { facts }) => facts?.attribute === word.attribute,
  }),
  fact("focus", {
    moments: ["testing"],
    parameters: { focuses: { kind: "text", initial: "", required: true } },
    holds: ({ focuses }, { facts }) =>
      [String(focuses), ...String(focuses).split(/[,;/]| ou | or /)].some(
        (one) => facts?.focus && folded(one).trim() === folded(String(facts.focus)),
      ),
  }),
  fact("testKind", {
    moments: ["testing"],
    parameters: {
      kind: {
        kind: "choice",
        initial: "casting",
        options: optionsIn(["attack", "casting", "initiative"], "Age.Rule.TestKind"),
      },
    },
    holds: (word, { facts }) => facts?.kind === word.kind,
  }),
  fact("damageType", {
    moments: ATTACKS,
    parameters: { damageTypes: DAMAGE_CHOICES },
    holds: (word, { facts }) =>
      [facts?.damageTypes ?? []].flat().some((type) => [word.damageTypes].flat().includes(type)),
  }),
  fact("aimed", { moments: ["attacking", "hit"], holds: (_word, { facts }) => facts?.aimed === true }),
  fact("armored", { ...OWN_NUMBERS, holds: (_word, { self }) => asAge(self).numbers.worn > 0 }),
  fact("standing", { ...OWN_NUMBERS, holds: (_word, { self }) => poolOf(self, "health").value > 0 }),
] satisfies Fact[];
