import type { Change } from "#engine/change.ts";
import type { Effect } from "#engine/character.ts";
import { onTopic, optionsIn, type Definition, type Landing } from "#engine/powers/vocabulary.ts";
import { WARDS, coversSchools } from "#engine/powers/ward.ts";
import { asAlpha } from "#alpha/character/rules/character.ts";
import { characteristicChoice, standingVerb } from "#alpha/rules/parameters.ts";
import { SCHOOLS } from "#alpha/rules/spell.ts";

const schools = { kind: "choices", initial: ["spirit"], options: optionsIn(SCHOOLS, "Alpha.School") } as const;

/** The newest spell that is kept up on a target and cost no more than the amount. */
const keptSpell = ({ target, amount }: Landing): Effect | undefined =>
  target.effects.findLast(({ flags }) => flags.source?.key && !flags.inside && (flags.spell ?? Infinity) <= amount);

const hasRoom = ({ target }: Landing): boolean =>
  target.effects.filter(({ flags }) => flags.perpetual).length < asAlpha(target).numbers.stats.R;

/** What stops spells, hinders them, and makes them last. */
export default [
  ...onTopic("magic", [
    standingVerb("ward", {
      schools: { ...schools, all: true },
      how: { kind: "choice", initial: "immune", options: optionsIn(WARDS, "Alpha.Rule.Ward") },
    }),
    standingVerb("falters", { characteristic: characteristicChoice("H") }),
    {
      part: "do",
      type: "perpetuate",
      text: "Alpha.Rule.do.perpetuate",
      parameters: { amount: { kind: "amount", initial: "10" } },
      lands(_word, landing): Change[] {
        const effect = hasRoom(landing) && keptSpell(landing)?.id;
        if (!effect) return [];
        return [
          { op: "set", effect, path: "flags.source", value: null },
          { op: "set", effect, path: "flags.perpetual", value: true },
        ];
      },
      fails(_word, landing) {
        if (!keptSpell(landing)) return "Alpha.Rule.NothingKept";
        return hasRoom(landing) ? undefined : "Alpha.Rule.NoRoom";
      },
    },
  ]),
  {
    part: "if",
    type: "againstSchool",
    text: "Alpha.Rule.if.againstSchool",
    negated: "Alpha.Rule.unless.againstSchool",
    moments: ["testing", "defending", "damaged"],
    parameters: { schools },
    holds: (word, { facts }) => coversSchools(word.schools, facts?.schools),
  },
] satisfies Definition[];
