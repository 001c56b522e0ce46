/** From what a power's text states to rules. What is not plain is left out, since a missing rule is easier to see than a wrong one. */
import { faultsOf } from "#engine/powers/read.ts";
import { ruleWith, type Rule, type Word } from "#engine/powers/rule.ts";
import type { Vocabulary } from "#engine/powers/vocabulary.ts";
import type { Data } from "#engine/system.ts";
import { tidy, type Span } from "../page.ts";
import { Circumstances, type Side } from "./circumstances.ts";
import type { Duration, Formula, PowerDetails, PowerDialect, PowerValue, Statements, Test } from "./model.ts";

export interface PowerReading {
  value: Omit<PowerValue, "name">;
  details: PowerDetails;
}

/** Words of a rule, with the words of the text that they come from. */
export interface Drafted {
  word: Word;
  from: Span[];
}

/** What a game supplies so that its powers can be pasted. */
export interface Drafter {
  dialect: PowerDialect;
  vocabulary: Vocabulary;
  /** The item types that a power can be made as. */
  types: readonly string[];
  typeOf(reading: PowerReading): string;
  /** The item's own fields, such as its cost, and the labels of those that it needs and the text lacks. */
  fieldsOf(reading: PowerReading, type: string): { system: Data; missing: TextKey[] };
  /** The verb for a formula, at a moment. */
  verbOf(formula: Formula, told: Circumstances, moment: string): Drafted | undefined;
  /** The parameters of a test, for `resisted` and `escape`. Undefined if the text does not give enough. */
  testOf(test: Test, type: string): Omit<Word, "type"> | undefined;
  /** What a test is against, where a game asks. */
  threatOf?(verbs: Word[]): Omit<Word, "type">;
  /** What it takes besides PM. */
  costsOf?(told: Circumstances): Drafted[];
  /** The types that pay by their own fields, each with the moment at which it acts. */
  selfPaid?: Readonly<Record<string, string>>;
}

export interface Draft {
  rules: Rule[];
  /** The words that the rules come from, in order. */
  sources: Span[];
}

interface Effect extends Drafted {
  side: Side | undefined;
  harms: boolean;
}

const NOTHING: Draft = { rules: [], sources: [] };
const WELCOME = ["invisible", "furious"];
const LONGEST_REMINDER = 240;

const signed = (amount: number): string => (amount > 0 ? `+${amount}` : String(amount));

function effectsOf({ details }: PowerReading, drafter: Drafter, told: Circumstances, moment: string, type: string): Effect[] {
  const { formula, conditions, sap, bonuses, test, distance } = details.statements;
  const isAimed = type.endsWith("-spell") || moment !== "use" || Boolean(distance) || (test && !test.byUser);
  const effect = (drafted: Drafted, at: Span, harms: boolean): Effect[] => {
    const otherwise = harms ? (isAimed ? "other" : undefined) : told.namesOthers ? "other" : "self";
    const side = told.sideAt(at) ?? (test?.byUser ? "self" : otherwise);
    return told.followsSuccess(at) ? [] : [{ ...drafted, harms, side }];
  };
  const plain = (word: Word, at: Span, harms: boolean): Effect[] => effect({ word, from: [at] }, at, harms);
  const effects: Effect[] = [];
  const verb = formula && drafter.verbOf(formula, told, moment);
  if (verb && formula.use === "heal") effects.push(...effect(verb, formula, false));
  else if (verb && !told.followsSuccess(formula))
    effects.push({ ...verb, harms: true, side: told.sideAt(formula) === "self" && formula.use === "damage" ? "self" : "other" });
  for (const one of conditions) effects.push(...plain({ type: "condition", status: one.id }, one, !WELCOME.includes(one.id)));
  if (sap) {
    const { amount, which, course, unit } = sap;
    effects.push(...plain({ type: "sap", amount: String(amount), which, course, unit }, sap, true));
  }
  for (const one of bonuses) effects.push(...plain({ type: "add", amount: signed(one.amount), value: one.value }, one, one.amount < 0));
  return effects;
}

function costOf({ least, most, each }: NonNullable<Statements["mana"]>): Word {
  if (least === most) return { type: "mana", amount: String(most), each };
  return { type: "manaRange", least: String(least), most: String(most), each };
}

function untilOf({ unit, amount = "1" }: Duration): Word {
  if (unit === "turn") return { type: "turns", amount };
  return unit === "minute" || unit === "hour" || unit === "day" ? { type: "time", amount, unit } : { type: unit };
}

const FOES = /\b(?:inimigos|cada inimigo|oponentes|adversarios|enemies|foes|each enemy)\b/;
const AT_A_POINT = /\b(?:ponto|local|impacto|explo\w+|point|spot)\b/;

function targetOf({ distance }: Statements, told: Circumstances, harms: boolean, isSpell: boolean): Drafted {
  if (!distance || distance.shape === "reach") return { word: { type: "targets" }, from: [] };
  const { metres, shape } = distance;
  if (shape !== "circle") return { word: { type: shape, metres }, from: [distance] };
  const { start, end } = told.sentenceAt(distance);
  const sentence = told.words.slice(start, end);
  const isAfar = AT_A_POINT.test(sentence) || (isSpell && !FOES.test(sentence));
  return { word: { type: !harms ? "allies" : isAfar ? "area" : "foes", metres }, from: [distance] };
}

const HALVES = /\b(?:metade|half|halves|halved)\b/g;
const AVOIDS = /\b(?:evita\w*|anula\w*|nega\w*|escapa\w*|esquiva\w*|avoid\w*|negate\w*|dodge\w*)\b/g;

/** What passing the test does. With "spares", the damage comes whatever the test says. */
function resultOf({ formula }: Statements, verbs: Word[], told: Circumstances): string {
  if (!formula || !verbs.some(({ type }) => type === "damage")) return "cancels";
  if (told.find(HALVES)) return "halves";
  return told.followsFailure(formula) || (verbs.length === 1 && told.find(AVOIDS)) ? "cancels" : "spares";
}

/** A bonus with no price and no end, or more damage on every attack. */
function standingDraft(effects: Effect[]): Draft {
  const own = effects.filter(({ word, side }) => word.type === "add" && side === "self");
  if (!own.length) return NOTHING;
  const rule = ruleWith({ when: { type: "always" }, do: own.map(({ word }) => word) });
  return { rules: [rule], sources: own.flatMap(({ from }) => from) };
}

/** The words of a rule's text, for it to remind the table of. */
function reminderOf({ text }: PowerDetails, span: Span): Word {
  const words = tidy(text.slice(span.start, span.end));
  return { type: "remind", text: words.length > LONGEST_REMINDER ? `${words.slice(0, LONGEST_REMINDER)}…` : words };
}

function actingDraft(reading: PowerReading, drafter: Drafter, type: string): Draft {
  const { details } = reading;
  const { statements } = details;
  const { mana, uses, escape, duration, formula } = statements;
  const told = new Circumstances(details);
  const [isSpell, ownMoment] = [type.endsWith("-spell"), drafter.selfPaid?.[type]];
  const onHit = ownMoment || isSpell || formula?.use === "attack" || statements.distance ? undefined : told.onHit;
  const moment = ownMoment ?? (onHit ? "hit" : "use");
  const test = statements.test === escape ? undefined : statements.test;
  const found = effectsOf(reading, drafter, told, moment, type);

  const costs = ownMoment || onHit ? [] : (drafter.costsOf?.(told) ?? []);
  if (mana?.most && !ownMoment) costs.unshift({ word: costOf(mana), from: [mana] });
  const limits = uses && !ownMoment ? [{ word: { type: "uses", amount: String(uses.amount), per: uses.per }, from: [uses] }] : [];
  const isFree = !costs.length && !limits.length && !isSpell && moment === "use";
  if (isFree && !test && !duration && found.every(({ word }) => word.type === "add")) return standingDraft(found);

  // A rule has one target, and what needs an end cannot go without one.
  const side = found.find((one) => one.side)?.side;
  const effects = found.filter(
    ({ word, side: own }) => own && own === side && (duration ?? (word.each !== "turn" && (word.type !== "add" || word.value === "damage"))),
  );
  const harms = effects.some((one) => one.harms);
  const verbs = effects.map(({ word }) => word);
  const sources = [...effects, ...costs, ...limits].flatMap(({ from }) => from);
  const rule = ruleWith({ when: { type: moment }, do: verbs, if: limits.map(({ word }) => word), cost: costs.map(({ word }) => word) });
  if (onHit) sources.push(onHit);

  if (test) {
    const parameters = drafter.testOf(test.value, type);
    // A test that lets its roller do something is no resistance.
    const isResistance = test.byUser ? side === "self" && (harms || verbs[0]?.status === "furious") : side !== "self" && (harms || !side);
    if (!parameters || !isResistance) return NOTHING;
    const result = resultOf(statements, verbs, told);
    const hasStake = verbs.some((word) => word.type !== "attack" && (word.type !== "damage" || result !== "spares"));
    rule.resisted = { type: "test", ...parameters, ...drafter.threatOf?.(verbs), result };
    if (!hasStake && test.start > details.bodyStart && !details.fields.test) verbs.push(reminderOf(details, told.sentenceAt(test)));
    else if (!hasStake) return NOTHING;
    sources.push(test);
  }
  if (!verbs.length) {
    // A button that pays is still of use. A spell has one already.
    const paid = mana ?? uses;
    if (!paid || isSpell || ownMoment) return NOTHING;
    verbs.push(reminderOf(details, paid.start < details.bodyStart ? { start: details.bodyStart, end: details.text.length } : told.sentenceAt(paid)));
  }
  if (side === "other" || (test && !test.byUser)) {
    const to = moment === "use" ? targetOf(statements, told, harms || !side, isSpell) : { word: { type: "other" }, from: [] };
    if (verbs[0]?.value !== "damage" || duration) rule.to = to.word;
    sources.push(...to.from);
  }
  const wayOut = escape && harms && drafter.testOf(escape.value, type);
  if (wayOut && verbs.some((word) => word.type === "condition")) {
    verbs.push({ type: "escape", ...wayOut });
    sources.push(escape);
    rule.until = { type: "lifted" };
  }
  if (mana?.each === "turn" && !ownMoment) rule.until = { type: "kept" };

  const tries: Draft[] = [{ rules: [rule], sources }];
  if (duration) tries.unshift({ rules: [{ ...rule, until: untilOf(duration) }], sources: [...sources, duration] });
  // PM that may be chosen must count for something, and if the text was not understood there, the table is told.
  if (mana && mana.least < mana.most)
    for (const { rules, sources: own } of [...tries])
      tries.push({ rules: rules.map((one) => ({ ...one, do: [...one.do, reminderOf(details, mana)] })), sources: own });
  return tries.find(({ rules }) => isSound(drafter, rules, type)) ?? NOTHING;
}

const isSound = ({ vocabulary }: Drafter, rules: Rule[], type: string): boolean =>
  rules.every((rule) => !faultsOf(vocabulary, rule, type).length);

/** Every rule that it gives is one that the editor accepts on an item of that type. */
export function draftOf(reading: PowerReading, drafter: Drafter, type: string): Draft {
  if (reading.value.rolePlay && !reading.details.statements.mana) return NOTHING;
  const { rules, sources } = actingDraft(reading, drafter, type);
  return isSound(drafter, rules, type) ? { rules, sources: sources.toSorted((a, b) => a.start - b.start) } : NOTHING;
}
