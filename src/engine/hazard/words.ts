/**
 * A hazard's rules are written in the words of its game that need no user, and in a few of its own. It has no cost and
 * no target, and what a rule asks is asked of each victim.
 */
import type { Character } from "#engine/character.ts";
import { constantOf } from "#engine/powers/idle.ts";
import type { Problem, Rule, Word } from "#engine/powers/rule.ts";
import { Vocabulary, optionsIn, type Fact, type Moment, type Resist, type Verb } from "#engine/powers/vocabulary.ts";

/** A way to say how much harm a hazard does. It is played as one of the game's own verbs. */
export interface HazardVerb extends Pick<Verb, "type" | "text" | "parameters"> {
  playedAs(word: Word): Word;
  /** What is left of its roll past a victim's armour, where that verb does not count armour itself. */
  pastArmour?(word: Word, total: number, victim: Character): number;
}

export interface HazardWords {
  verbs: readonly HazardVerb[];
  /** The ways to resist. Each is played by the game's one test. */
  tests: readonly Pick<Resist, "type" | "text" | "parameters">[];
}

const SPRINGS: Moment = {
  part: "when",
  type: "use",
  kind: "use",
  text: "Hazard.Rule.springs",
  parameters: { whom: { kind: "choice", initial: "all", options: optionsIn(["all", "caught"], "Hazard.Rule.Whom") } },
};

/** A game's facts about an opponent that, on a hazard, are about its victim. */
const OF_THE_VICTIM = ["kind", "living", "undead", "breathes"] as const;

const victimFacts = (whole: Vocabulary): Fact[] =>
  OF_THE_VICTIM.flatMap((type): Fact[] => {
    const fact = whole.find("if", type);
    return fact
      ? [{ ...fact, aboutOther: false, text: `Hazard.Rule.if.${type}`, negated: `Hazard.Rule.unless.${type}` }]
      : [];
  });

/** These facts are about the item that holds the rule. */
const OF_THE_ITEM = ["switch", "active", "carried"];

/** An attack is its user's, and so is whatever is summoned, granted or carried. */
const needsNoUser = ({ own, needsOthers, fixed, parameters = {} }: Verb): boolean =>
  !own && !needsOthers && !fixed && !Object.values(parameters).some(({ kind }) => kind === "items");

/** All of a hazard's own verbs are damage, from which a test that spares only the effects saves nobody. */
function idleIn({ verbs }: HazardWords, rule: Rule): Problem[] {
  const isOwn = (word: Word): boolean => verbs.some(({ type }) => type === word.type);
  const isDamage = (word: Word): boolean => isOwn(word) || (word.type === "damage" && word.each !== "turn");
  if (rule.resisted?.result === "spares" && rule.do.every(isDamage))
    return [{ part: "resisted", index: 0, key: "Rule.Idle.nothingResisted" }];
  return rule.do.flatMap((word, index): Problem[] =>
    isOwn(word) && (constantOf(word.amount) ?? 1) < 1 ? [{ part: "do", index, key: "Rule.Idle.amount" }] : [],
  );
}

/** For a game's `dialects`. The editor and the sentences read it; what is played is put in the game's own words first. */
export const hazardDialect =
  (own: HazardWords) =>
  (whole: Vocabulary): Vocabulary => {
    const damage = whole.of("do", { type: "damage" });
    const facts = whole.all("if").filter(({ standing, type }) => standing && !OF_THE_ITEM.includes(type));
    const words = [
      SPRINGS,
      own.verbs.map((verb): Verb => ({ ...damage, parameters: undefined, ...verb })),
      whole.all("do").filter(needsNoUser),
      own.tests.map((test): Resist => ({ ...whole.of("resisted", { type: "test" }), ...test })),
      facts,
      victimFacts(whole),
      whole.all("until").filter(({ kept }) => !kept),
      whole.all("value"),
    ];
    return new Vocabulary(words, { ...whole.grammar, dialects: undefined, idle: (rule) => idleIn(own, rule) });
  };
