/** What rules may ask about a blow. */
import { poolOf } from "#engine/character.ts";
import type { Definition, Fact } from "#engine/powers/vocabulary.ts";
import type { GroupChild } from "#engine/text.ts";
import { isDefenceless } from "#alpha/character/rules/able.ts";
import { asAlpha } from "#alpha/character/rules/character.ts";

const LANDED = ["hit", "damaged"];

/** One that the attack itself states. */
const stated = (type: GroupChild<"Alpha.Rule.unless">, moments: string[]): Fact => ({
  part: "if",
  type,
  text: `Alpha.Rule.if.${type}`,
  negated: `Alpha.Rule.unless.${type}`,
  moments,
  holds: (_word, { facts }) => facts?.[type] === true,
});

export default [
  stated("critical", ["defending", ...LANDED]),
  stated("area", ["attacking", "defending", "parried", ...LANDED]),
  stated("greater", ["defending"]),
  {
    part: "if",
    type: "heavy",
    text: "Alpha.Rule.if.heavy",
    negated: "Alpha.Rule.unless.heavy",
    moments: LANDED,
    parameters: { percent: { kind: "number", initial: 50, min: 1, max: 1000 } },
    holds({ percent }, { self, other, moment, facts }) {
      const hurt = moment === "hit" ? other : self;
      return hurt !== undefined && 100 * Number(facts?.damage ?? 0) > Number(percent) * poolOf(hurt, "health").max;
    },
  },
  {
    part: "if",
    type: "exposed",
    text: "Alpha.Rule.if.exposed",
    negated: "Alpha.Rule.unless.exposed",
    aboutOther: true,
    moments: ["attacking"],
    holds: (_word, { other, facts }) =>
      facts?.surprise === true || (other !== undefined && isDefenceless(asAlpha(other))),
  },
  {
    part: "name",
    type: "activeMana",
    text: "Alpha.Rule.name.activeMana",
    spellings: ["PMativos", "activeMP"],
    // The PM of the spell's own effect, for a rule that attacks with what the spell has made.
    isKnown: (rule, _moments, holder) =>
      holder === "alpha-spell" && rule.if.some(({ type, not }) => type === "active" && !not),
    read: ({ self, held }) =>
      self.effects.find(({ active, flags }) => active && flags.maker?.item === held.holder.id && flags.spell)?.flags
        .spell ?? 0,
  },
  {
    part: "name",
    type: "force",
    text: "Alpha.Attack.FA",
    spellings: ["FA"],
    isKnown: (rule) => LANDED.includes(rule.when.type) || rule.do.some(({ type }) => type === "attack"),
    read: ({ facts }) => Number(facts?.force ?? 0),
  },
  {
    part: "name",
    type: "margin",
    text: "Alpha.Rule.name.margin",
    spellings: ["margem", "margin"],
    // After any other attack, it is the damage.
    isKnown: (rule) => rule.do.some(({ type, harm }) => type === "attack" && harm === "harmless"),
    read: ({ facts }) => Number(facts?.margin ?? 0),
  },
] satisfies Definition[];
