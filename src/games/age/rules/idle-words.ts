/** A spell and a stunt are played by procedures of their own, which read only some of a rule's words. */
import { constantOf, isAlwaysBelow } from "#engine/powers/idle.ts";
import { wordsIn, type Part, type Problem, type Rule, type Word } from "#engine/powers/rule.ts";

const each = (rule: Rule, part: Part, key: TextKey, isIdle: (word: Word) => boolean = () => true): Problem[] =>
  wordsIn(rule, part).flatMap((word, index) => (isIdle(word) ? { part, index, key } : []));

const idleInSpell = (rule: Rule): Problem[] => [
  ...each(rule, "if", "Age.Rule.Idle.spellFact"),
  ...each(rule, "cost", "Age.Rule.Idle.spellCost"),
  ...each(rule, "until", "Age.Rule.Idle.spellUpkeep", ({ type }) => type === "keptOrHurt"),
  ...each(rule, "resisted", "Age.Rule.Idle.spellLuck", ({ type }) => type !== "test"),
];

/** K11: the four things that a stunt can do to the roll that paid for it. */
function changesRoll({ type, value, amount }: Word): boolean {
  const number = constantOf(amount) ?? NaN;
  if (type === "multiply") return value === "otherReduction" && number === 1 / 2;
  if (type !== "add") return false;
  if (value === "damage") return /^\+?\d*d6?$/i.test(String(amount).replaceAll(" ", ""));
  return Number.isInteger(number) && (value === "spellpower" ? number > 0 : value === "manaCost" && number < 0);
}

function idleInStunt(rule: Rule): Problem[] {
  const isPlain = rule.do.length === 1 && !rule.if.length && !rule.resisted && rule.to?.type !== "other";
  const isIdle = (word: Word): boolean => "value" in word && !rule.until && !(isPlain && changesRoll(word));
  return [
    ...each(rule, "if", "Age.Rule.Idle.stuntCost", ({ type }) => type === "uses"),
    ...each(rule, "if", "Age.Rule.Idle.stuntFact", ({ type }) => ["switch", "active", "carried"].includes(type)),
    ...each(rule, "do", "Rule.Idle.nothingCarried", ({ type }) => type === "carry"),
    ...each(rule, "cost", "Age.Rule.Idle.stuntCost"),
    ...each(rule, "do", "Age.Rule.Idle.stuntRoll", isIdle),
  ];
}

/** K1: a turn starts with its actions afresh. */
const idleBeforeTurn = (rule: Rule): Problem[] => [
  ...each(rule, "cost", "Age.Rule.Idle.noTurn", ({ type }) => type === "action"),
  ...each(rule, "do", "Age.Rule.Idle.noTurn", ({ type }) => type === "extraAction"),
];

/** Whether a word can only make an attack likelier to hit. No roll of 3d6 misses a Defesa of 3. */
function easesHit({ type, value, amount }: Word, { to }: Rule): boolean {
  if (to?.type === "other") return value === "attack" && type === "add" && isAlwaysBelow(`-(${amount})`, 0);
  const harmless = { add: 0, multiply: 1, replace: 4 }[type];
  return value === "defense" && harmless !== undefined && isAlwaysBelow(amount, harmless);
}

export function idleIn(rule: Rule, holder: string): Problem[] {
  const moment = rule.when.type;
  const isReaction = rule.cost.length > 0 || rule.if.some(({ type }) => type === "uses");
  if (moment === "use" && holder === "age-spell") return idleInSpell(rule);
  if (moment === "fightStart" || moment === "resting") return idleBeforeTurn(rule);
  if (moment === "defending" && isReaction)
    return each(rule, "do", "Age.Rule.Idle.worseReaction", (word) => easesHit(word, rule));
  if (moment !== "stunt") return [];
  return holder === "age-stunt" ? idleInStunt(rule) : each(rule, "when", "Age.Rule.Idle.notStunt");
}
