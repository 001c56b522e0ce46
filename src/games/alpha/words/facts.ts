import { poolOf } from "#engine/character.ts";
import { standingWords } from "#engine/powers/modifiers.ts";
import { optionsIn, type Fact } from "#engine/powers/vocabulary.ts";
import { kindsIn } from "#engine/powers/words/if-kind.ts";
import type { GroupChild } from "#engine/text.ts";
import type { Json } from "#engine/system.ts";
import { asAlpha } from "#alpha/character/rules/character.ts";
import type { Characteristic } from "#alpha/rules/characteristics.ts";
import { isNearDeath } from "#alpha/character/rules/fallen.ts";
import { DAMAGE_CHOICES, SENSES, characteristicChoice, THREAT_CHOICES } from "#alpha/rules/parameters.ts";
import { SCHOOLS, findSpell } from "#alpha/rules/spell.ts";
import { PRESET_IDS } from "#alpha/rules/test-table.ts";

const ATTACKS = ["attacking", "defending", "hit", "damaged", "parried"];

const OWN_NUMBERS = { standing: true, readsNumbers: true };

type FactType = GroupChild<"Alpha.Rule.unless">;

const fact = (type: FactType, rest: Omit<Fact, "part" | "type" | "text">): Fact => ({
  part: "if",
  type,
  text: `Alpha.Rule.if.${type}`,
  negated: `Alpha.Rule.unless.${type}`,
  ...rest,
});

const shares = (wanted: Json | undefined, given: unknown): boolean =>
  [given].flat().some((one) => [wanted].flat().includes(one as Json));

export default [
  fact("standing", { ...OWN_NUMBERS, holds: (_word, { self }) => poolOf(self, "health").value > 0 }),
  fact("nearDeath", { ...OWN_NUMBERS, holds: (_word, { self }) => isNearDeath(asAlpha(self)) }),
  fact("damageType", {
    moments: ATTACKS,
    parameters: { damageTypes: DAMAGE_CHOICES },
    holds: (word, { facts }) => shares(word.damageTypes, facts?.damageTypes),
  }),
  fact("special", { moments: ATTACKS, holds: (_word, { facts }) => facts?.special === true }),
  fact("spends", { moments: ATTACKS, holds: (_word, { facts }) => facts?.spends === true }),
  fact("otherSense", {
    aboutOther: true,
    moments: ATTACKS,
    parameters: { sense: { kind: "choice", initial: "invisible", options: optionsIn(SENSES, "Alpha.Sense") } },
    holds: ({ sense }, { vocabulary, other }) =>
      other !== undefined && standingWords(vocabulary, other, "senses").some((word) => shares(word.senses, sense)),
  }),
  fact("otherAtMost", {
    aboutOther: true,
    moments: [...ATTACKS, "use"],
    parameters: { characteristic: characteristicChoice("R"), amount: { kind: "amount", initial: "H" } },
    holds: (word, { other, amount }) =>
      other !== undefined &&
      asAlpha(other).numbers.stats[word.characteristic as Characteristic] <= amount(word.amount).flat,
  }),
  fact("school", {
    moments: ["paying", "attacking", "hit"],
    parameters: { schools: { kind: "choices", initial: ["fire"], options: optionsIn(SCHOOLS, "Alpha.School") } },
    // A spell of every school is of no element in particular.
    holds({ schools }, { self, item }) {
      const own = findSpell(self, item)?.system.schools ?? [];
      return own.length < SCHOOLS.length && shares(schools, own);
    },
  }),
  fact("characteristic", {
    moments: ["testing"],
    parameters: { characteristic: characteristicChoice("R") },
    holds: (word, { facts }) => facts?.characteristic === word.characteristic,
  }),
  fact("skill", {
    moments: ["testing"],
    parameters: { skills: { kind: "text", list: true, initial: "" } },
    holds({ skills }, { facts }) {
      const wanted = kindsIn(String(skills));
      return facts?.situation === "skill" && (!wanted.length || shares(wanted, kindsIn(String(facts.skill))));
    },
  }),
  fact("situation", {
    moments: ["testing"],
    parameters: {
      situation: { kind: "choice", initial: "senseEnemy", options: optionsIn(PRESET_IDS, "Alpha.Situation") },
    },
    holds: (word, { facts }) => facts?.situation === word.situation,
  }),
  fact("threat", {
    moments: ["testing"],
    parameters: { threats: THREAT_CHOICES },
    holds: (word, { facts }) => shares(word.threats, facts?.threat),
  }),
] satisfies Fact[];
