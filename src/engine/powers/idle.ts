/**
 * Words that fit their rule, and yet would not do what they say. The editor refuses them with the reason. The rest of
 * such a rule is still played, since worlds already hold some.
 */
import type { Json } from "#engine/system.ts";
import { LARGEST } from "#engine/terms.ts";
import type { Phrase } from "#engine/text.ts";
import { evaluate, hasDice, namesIn, readAmount, type Formula } from "./amount.ts";
import { growsWithMana, leavesZone } from "./area.ts";
import { isPaidEachTurn, isPaidPerTarget } from "./each.ts";
import { PARTS, isCarried, wordsIn, type Part, type Problem, type Rule, type Word } from "./rule.ts";
import type { Verb, Vocabulary } from "./vocabulary.ts";

function formulaOf(text: Json | undefined): Formula | undefined {
  const reading = readAmount(String(text));
  return "formula" in reading ? reading.formula : undefined;
}

/** The number that an amount always comes to, if it has no dice and no names. */
export function constantOf(text: Json | undefined): number | undefined {
  const formula = formulaOf(text);
  return formula && !hasDice(formula) && !namesIn(formula).length ? evaluate(formula, () => 0).flat : undefined;
}

/** Whether an amount with no dice stays below a limit, with its names small or large. */
export function isAlwaysBelow(text: Json | undefined, limit: number): boolean {
  const formula = formulaOf(text);
  if (!formula || hasDice(formula)) return false;
  return [1, LARGEST].every((named) => evaluate(formula, () => named).flat < limit);
}

const amountsOf = (vocabulary: Vocabulary, part: Part, word: Word): [parameter: string, formula: Formula][] =>
  Object.entries(vocabulary.of(part, word).parameters ?? {}).flatMap(([name, { kind }]) => {
    const formula = kind === "amount" && formulaOf(word[name]);
    return formula ? [[name, formula]] : [];
  });

const lacksText = (vocabulary: Vocabulary, part: Part, word: Word): boolean =>
  Object.entries(vocabulary.of(part, word).parameters ?? {}).some(
    ([name, parameter]) => parameter.kind === "text" && parameter.required && !String(word[name]).trim(),
  );

const isRoll = (vocabulary: Vocabulary, rule: Rule): boolean => vocabulary.of("when", rule.when).kind === "roll";

const isAtOther = (vocabulary: Vocabulary, { to }: Rule): boolean =>
  to !== null && vocabulary.of("to", to).who === "other";

/** A rule's verbs but for its attack and those that shape it: in a rule that attacks, they land on whoever is hit. */
export function besidesAttack(vocabulary: Vocabulary, rule: Rule): Word[] {
  const verbs = rule.do.map((word) => vocabulary.of("do", word));
  if (!verbs.some(({ own }) => own)) return rule.do;
  return rule.do.filter((_word, at) => !verbs[at]?.own && !verbs[at]?.shapesAttack);
}

/** The other verbs of a rule that attacks land on whoever is hit. */
const isAlone = (vocabulary: Vocabulary, { to, do: verbs }: Rule): boolean =>
  (!to || vocabulary.of("to", to).who === "self") && !verbs.some((word) => vocabulary.of("do", word).own);

export const isKept = (vocabulary: Vocabulary, { until }: Rule): boolean =>
  Boolean(until && vocabulary.of("until", until).kept);

/** A rule that costs something, or that has few uses, acts only when it is picked. */
export const mustBePicked = (vocabulary: Vocabulary, rule: Rule): boolean =>
  rule.cost.length > 0 || rule.if.some((word) => vocabulary.of("if", word).spend);

/** Whether a verb goes on in the effect of a rule that lasts. */
export const outlastsUse = ({ lands, lasts, own }: Verb, { each }: Word): boolean =>
  Boolean(lasts) || (lands ? each === "turn" : !own);

/** The moments at which a verb is read. One of the sheet has none. */
function momentsOf(vocabulary: Vocabulary, rule: Rule, word: Word): readonly string[] {
  if (rule.when.type !== "always") return [rule.when.type];
  const value = vocabulary.find("value", word.value);
  const moments = value?.readAt ?? (value ?? vocabulary.of("do", word)).moments ?? [];
  if (value?.side) return [value.side];
  return value ? moments : moments.filter((moment) => moment !== "use");
}

function isNothing({ modifies, lands, signed }: Verb, word: Word): boolean {
  const amount = constantOf(word.amount ?? word.levels);
  if (amount === undefined || modifies === "replace") return false;
  if (modifies === "multiply") return amount === 1;
  return lands && !signed ? amount < 1 : Math.trunc(amount) === 0;
}

/** Why a verb changes nothing, wherever its rule is. */
function inertia(vocabulary: Vocabulary, rule: Rule, word: Word): TextKey | undefined {
  const verb = vocabulary.of("do", word);
  if (lacksText(vocabulary, "do", word)) return "Rule.Idle.blank";
  if (isNothing(verb, word)) return "Rule.Idle.amount";
  if (!isRoll(vocabulary, rule)) return undefined;
  // One that must be picked is at least read in the roll's dialog.
  if (verb.reminds) return mustBePicked(vocabulary, rule) ? undefined : "Rule.Idle.reminder";
  const atOther = isAtOther(vocabulary, rule);
  if (!verb.modifies) return atOther ? "Rule.Idle.onlyOwn" : undefined;
  const side = vocabulary.find("value", word.value)?.side;
  if (!side || (side === rule.when.type) !== atOther) return undefined;
  return atOther ? "Rule.Idle.onlyOwn" : "Rule.Idle.onlyOthers";
}

export const inertVerbs = (vocabulary: Vocabulary, rule: Rule): Problem[] =>
  rule.do.flatMap((word, index) => {
    const key = inertia(vocabulary, rule, word);
    return key ? { part: "do", index, key } : [];
  });

/** A way out goes with something that lasts, or is by itself the rule of an effect. */
function escapeFault(vocabulary: Vocabulary, rule: Rule, word: Word, holder: string): TextKey | undefined {
  if (leavesZone(vocabulary, rule)) return "Rule.Idle.escapeZone";
  if (rule.until?.type === "nextTurn") return "Rule.Idle.escapeLate";
  const isEffectsOwn = !holder && rule.when.type === "turnStart" && !rule.until && rule.do.length === 1;
  const holds =
    rule.until && rule.do.some((one) => one.type !== word.type && outlastsUse(vocabulary.of("do", one), one));
  return holds || (isEffectsOwn && !rule.cost.length && !rule.resisted) ? undefined : "Rule.Idle.nothingHolds";
}

function verbFault(vocabulary: Vocabulary, rule: Rule, word: Word, holder: string): TextKey | undefined {
  if (vocabulary.of("do", word).escapes) return escapeFault(vocabulary, rule, word, holder);
  const { modifies, signed, needsOthers } = vocabulary.of("do", word);
  if (word.type === "carry" && (!holder || isCarried(rule))) return "Rule.Idle.nothingCarried";
  if (needsOthers && isAlone(vocabulary, rule)) return "Rule.Idle.needsOthers";
  if (!modifies && !signed && (constantOf(word.amount) ?? 1) < 1) return "Rule.Idle.amount";
  const disables = word.type === "condition" && vocabulary.grammar.helpless?.act.includes(String(word.status));
  if (isKept(vocabulary, rule) && disables && isAlone(vocabulary, rule)) return "Rule.Idle.cannotKeep";
  const needsStatus = word.type === "lift" && isAlone(vocabulary, rule);
  if (needsStatus && isUnableToPay(vocabulary, rule, { ...word, type: "status" })) return "Rule.Idle.cannotPay";
  if (modifies && modifies !== "add" && vocabulary.find("value", word.value)?.bonus) return "Rule.Idle.bonus";
  const isReaction = rule.when.type === "defending" && mustBePicked(vocabulary, rule);
  if (isReaction && amountsOf(vocabulary, "do", word).some(([, formula]) => hasDice(formula)))
    return "Rule.Problem.noDice";
  return inertia(vocabulary, rule, word);
}

/** Whether a fact holds only of someone who is in no state to react, to pay for a rule that is set off, or to keep one up. */
function isUnableToPay(vocabulary: Vocabulary, rule: Rule, { type, status, not }: Word): boolean {
  const { act = [], react = [] } = vocabulary.grammar.helpless ?? {};
  const reacts = rule.when.type === "defending" && mustBePicked(vocabulary, rule);
  const pays = vocabulary.of("when", rule.when).kind === "trigger" && rule.cost.length > 0;
  if (!reacts && !pays && !isKept(vocabulary, rule)) return false;
  if (type === "standing") return not === true;
  return type === "status" && !not && [...act, ...(reacts ? react : [])].includes(String(status));
}

function factFault(vocabulary: Vocabulary, rule: Rule, word: Word, holder: string): TextKey | undefined {
  if (word.type === "carried") return holder ? undefined : "Rule.Idle.neverCarried";
  if (word.type === "giver" && holder && !isCarried(rule)) return "Rule.Idle.noGiver";
  const { moments, aboutOther } = vocabulary.of("if", word);
  const verbs = rule.do.map((one) => vocabulary.of("do", one));
  if (lacksText(vocabulary, "if", word)) return "Rule.Idle.blank";
  if (verbs.some(({ unconditional }) => unconditional)) return "Rule.Idle.unconditional";
  const isUnknownTo = (verb: Word): boolean => {
    const { forAllTargets } = vocabulary.find("value", verb.value) ?? vocabulary.of("do", verb);
    if (aboutOther && forAllTargets && rule.when.type !== "use") return true;
    return moments !== undefined && !momentsOf(vocabulary, rule, verb).some((moment) => moments.includes(moment));
  };
  if (rule.do.some(isUnknownTo)) return "Rule.Idle.unknownFact";
  if (isUnableToPay(vocabulary, rule, word)) return "Rule.Idle.cannotPay";
  const hasNobody = rule.when.type === "use" && isAlone(vocabulary, rule);
  return aboutOther && hasNobody ? "Rule.Idle.noOpponent" : undefined;
}

function costFault(vocabulary: Vocabulary, rule: Rule, word: Word): TextKey | undefined {
  if (isPaidEachTurn(word) && rule.do.some((one) => vocabulary.of("do", one).own)) return "Rule.Idle.keptAttack";
  if (isPaidPerTarget(word) && rule.when.type !== "use") return "Rule.Idle.eachTarget";
  const [least = 0, most = Infinity] = [constantOf(word.least ?? word.step), constantOf(word.most)];
  if (word.most === undefined) return undefined;
  if (most <= least) return "Rule.Idle.range";
  const namesSpent = (part: Part): boolean =>
    wordsIn(rule, part).some((one) =>
      amountsOf(vocabulary, part, one).some(([, formula]) =>
        namesIn(formula).some((name) => vocabulary.named(name)?.type === "spent"),
      ),
    );
  // The rules that `carry` brings may name them.
  const isTold = rule.do.some((one) => vocabulary.of("do", one).reminds || one.type === "carry");
  return isTold || growsWithMana(rule) || PARTS.some(namesSpent) ? undefined : "Rule.Idle.unspent";
}

function resistanceFault(vocabulary: Vocabulary, rule: Rule, { result }: Word): TextKey | undefined {
  const isAvoided = (word: Word): boolean => {
    const verb = vocabulary.of("do", word);
    return result !== "spares" || !verb.lands || word.amount === undefined || outlastsUse(verb, word);
  };
  return besidesAttack(vocabulary, rule).some(isAvoided) ? undefined : "Rule.Idle.nothingResisted";
}

const durationFault = (vocabulary: Vocabulary, rule: Rule): TextKey | undefined =>
  leavesZone(vocabulary, rule) ||
  besidesAttack(vocabulary, rule).some((word) => outlastsUse(vocabulary.of("do", word), word))
    ? undefined
    : "Rule.Idle.nothingLasts";

type FaultFinder = (vocabulary: Vocabulary, rule: Rule, word: Word, holder: string) => TextKey | undefined;

const FAULTS: Partial<Record<Part, FaultFinder>> = {
  if: factFault,
  cost: costFault,
  do: verbFault,
  resisted: resistanceFault,
  until: durationFault,
};

/** The least that the `amount` of a word in each part can mean. */
const LEAST: Partial<Record<Part, number>> = { cost: 0, until: 1 };

/** The parts of a formula that say how many dice. */
function countsOf(formula: Formula): Formula[] {
  if ("count" in formula) return [formula.count];
  return "operator" in formula ? [...countsOf(formula.left), ...countsOf(formula.right)] : [];
}

/** Whether a word's amounts are worked out for one other party at a time. */
function meetsOther(vocabulary: Vocabulary, rule: Rule, part: Part, word: Word, holder: string): boolean {
  if (part === "cost" || part === "until" || word.type === "uses") return false;
  const verb = part === "do" ? vocabulary.of("do", word) : undefined;
  if (verb?.own || verb?.summons || (vocabulary.find("value", word.value) ?? verb)?.forAllTargets) return false;
  const { type, other, midRoll } = vocabulary.of("when", rule.when);
  if (type !== "use") return Boolean(other) && !midRoll;
  return !isAlone(vocabulary, rule) && !vocabulary.grammar.rolledOnce?.includes(holder);
}

function amountFault(
  vocabulary: Vocabulary,
  rule: Rule,
  part: Part,
  word: Word,
  holder: string,
): (Phrase & { parameter: string }) | undefined {
  const moments = (part === "do" ? [word] : rule.do).flatMap((verb) => momentsOf(vocabulary, rule, verb));
  const least = word.type === "uses" ? 1 : (LEAST[part] ?? -Infinity);
  for (const [parameter, formula] of amountsOf(vocabulary, part, word)) {
    const unknown = namesIn(formula).find((spelling) => {
      const name = vocabulary.named(spelling);
      // The PM paid cannot decide what is paid, unless they are chosen.
      const isCircular = name?.type === "spent" && word.type.startsWith("mana") && part === "cost";
      if (name?.type === "spent" && isCarried(rule) && !isCircular) return false;
      return isCircular || name?.isKnown?.(rule, moments, holder) === false;
    });
    const isTheirs = (one: Formula): boolean => namesIn(one).some((name) => vocabulary.named(name)?.theirs);
    if (isTheirs(formula) && (!meetsOther(vocabulary, rule, part, word, holder) || countsOf(formula).some(isTheirs)))
      return { parameter, key: "Rule.Idle.theirs" };
    if (unknown) return { parameter, key: "Rule.Idle.name", slots: { word: unknown.toUpperCase() } };
    if (Math.abs(evaluate(formula, () => 1).flat) > LARGEST) return { parameter, key: "Rule.Idle.large" };
    const constant = constantOf(word[parameter]);
    if (constant !== undefined && constant < least) return { parameter, key: "Rule.Idle.amount" };
    if (part === "cost" && !Number.isInteger(constant ?? 0)) return { parameter, key: "Rule.Problem.whole" };
  }
  return undefined;
}

/** For a rule that has no problem, on an item of some type or, with "", on an effect. */
export function idleWords(vocabulary: Vocabulary, rule: Rule, holder: string): Problem[] {
  const own = vocabulary.grammar.idle?.(rule, holder) ?? [];
  if (own.length) return own;
  return PARTS.flatMap((part) =>
    wordsIn(rule, part).flatMap((word, index) => {
      const key = FAULTS[part]?.(vocabulary, rule, word, holder);
      const fault = key ? { key } : amountFault(vocabulary, rule, part, word, holder);
      return fault ? { part, index, ...fault } : [];
    }),
  );
}
