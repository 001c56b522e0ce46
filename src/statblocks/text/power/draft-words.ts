/** The word of a rule for each thing that a text states. */
import type { Word } from "#engine/powers/rule.ts";
import { tidy, type Span } from "../page.ts";
import type { Circumstances, Side } from "./circumstances.ts";
import type { Drafted, Drafter, PowerReading } from "./drafter.ts";
import type { Duration, PowerDetails, Statements } from "./model.ts";

export interface Effect extends Drafted {
  /** Where the text states it. */
  at: Span;
  side: Side | undefined;
  harms: boolean;
}

const WELCOME = ["invisible", "furious"];
const LONGEST_REMINDER = 240;

const signed = (amount: number): string => (amount > 0 ? `+${amount}` : String(amount));

export function effectsOf(
  { details }: PowerReading,
  drafter: Drafter,
  told: Circumstances,
  moment: string,
  type: string,
): Effect[] {
  const { formula, conditions, sap, bonuses, test, distance, mana, uses } = details.statements;
  const isAimed = type.endsWith("-spell") || moment !== "use" || Boolean(distance) || (test && !test.byUser);
  const effect = (drafted: Drafted, at: Span, harms: boolean): Effect[] => {
    const otherwise = harms ? (isAimed ? "other" : undefined) : told.namesOthers ? "other" : "self";
    const side = told.sideAt(at) ?? (test?.byUser ? "self" : otherwise);
    return told.followsSuccess(at) ? [] : [{ ...drafted, at, harms, side }];
  };
  const plain = (word: Word, at: Span, harms: boolean): Effect[] => effect({ word, from: [at] }, at, harms);
  const effects: Effect[] = [];
  const verb = formula && drafter.verbOf(formula, told, moment);
  if (verb && formula.use === "heal") effects.push(...effect(verb, formula, false));
  else if (verb && !told.followsSuccess(formula)) {
    const isDealt =
      formula.use === "attack" || isAimed || Boolean(mana ?? uses) || told.namesOthers || !told.isSuffered(formula);
    const isOwn = told.sideAt(formula) === "self" && formula.use === "damage";
    if (isOwn || isDealt) effects.push({ ...verb, at: formula, harms: true, side: isOwn ? "self" : "other" });
  }
  for (const one of conditions)
    effects.push(...plain({ type: "condition", status: one.id }, one, !WELCOME.includes(one.id)));
  if (sap) {
    const { amount, which, course, unit } = sap;
    effects.push(...plain({ type: "sap", amount: String(amount), which, course, unit }, sap, true));
  }
  for (const one of bonuses)
    effects.push(...plain({ type: "add", amount: signed(one.amount), value: one.value }, one, one.amount < 0));
  return effects;
}

export function costOf({ least, most, each }: NonNullable<Statements["mana"]>): Word {
  if (least === most) return { type: "mana", amount: String(most), each };
  return { type: "manaRange", least: String(least), most: String(most), each };
}

export function untilOf({ unit, amount = "1" }: Duration): Word {
  if (unit === "turn") return { type: "turns", amount };
  return unit === "minute" || unit === "hour" || unit === "day" ? { type: "time", amount, unit } : { type: unit };
}

const FOES = /\b(?:inimigos|cada inimigo|oponentes|adversarios|enemies|foes|each enemy)\b/;
const AS_IT_DIES = /\b(?:morr\w+|destruid[oa]|0 (?:pvs?|health)|dies|slain|destroyed)\b/;
const AT_A_POINT = /\b(?:ponto|local|impacto|explo\w+|point|spot)\b/;

export function targetOf({ distance }: Statements, told: Circumstances, harms: boolean, isSpell: boolean): Drafted {
  if (!distance || distance.shape === "reach") return { word: { type: "targets" }, from: [] };
  const { metres, shape } = distance;
  if (shape !== "circle") return { word: { type: shape, metres }, from: [distance] };
  const { start, end } = told.sentenceAt(distance);
  const sentence = told.words.slice(start, end);
  const isAfar = (AT_A_POINT.test(sentence) && !AS_IT_DIES.test(sentence)) || (isSpell && !FOES.test(sentence));
  return { word: { type: !harms ? "allies" : isAfar ? "area" : "foes", metres }, from: [distance] };
}

const HALVES = /\b(?:metade|half|halves|halved)\b/g;
const AVOIDS = /\b(?:evita\w*|anula\w*|nega\w*|escapa\w*|esquiva\w*|avoid\w*|negate\w*|dodge\w*)\b/g;

/** What passing the test does. With "spares", the damage comes whatever the test says. */
export function resultOf({ formula }: Statements, verbs: Word[], told: Circumstances): string {
  if (!formula || !verbs.some(({ type }) => type === "damage")) return "cancels";
  if (told.find(HALVES)) return "halves";
  return told.followsFailure(formula) || (verbs.length === 1 && told.find(AVOIDS)) ? "cancels" : "spares";
}

/** The words of a rule's text, for it to remind the table of. */
export function reminderOf({ text }: PowerDetails, span: Span): Word {
  const words = tidy(text.slice(span.start, span.end));
  return { type: "remind", text: words.length > LONGEST_REMINDER ? `${words.slice(0, LONGEST_REMINDER)}…` : words };
}
