/**
 * A rule in the viewer's language, made from its data. All of it is plain text. Besides {slots}, a word's text may have
 * a stretch in [brackets], left out while its slots are at their initial values, and "(s)" or "(es)" for a plural. Its
 * key with `Once` after it, if there is such a text, is used when the amount is 1.
 */
import { isRecord, sameJson } from "#engine/json.ts";
import { folded } from "#engine/powers/amount.ts";
import { constantOf } from "#engine/powers/idle.ts";
import { filled, readRule } from "#engine/powers/read.ts";
import { wordsIn, type Part, type Problem, type Rule, type Word } from "#engine/powers/rule.ts";
import type { Option, Parameter, Vocabulary } from "#engine/powers/vocabulary.ts";
import type { Json } from "#engine/system.ts";
import { say } from "#host/phrases.ts";
import { formatNumber, isTextKey, t } from "#host/text.ts";

/** A stretch of a sentence. One that is a word of the rule says which. */
export interface Clause {
  text: string;
  at?: { part: Part; index: number };
}

const BLANK = "…";

const FACTORS = new Map<number | undefined, TextKey>([
  [0.5, "Rule.Factor.half"],
  [2, "Rule.Factor.double"],
  [3, "Rule.Factor.triple"],
]);

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const joined = (texts: string[], last: TextKey): string =>
  texts.length < 2 ? (texts[0] ?? BLANK) : `${texts.slice(0, -1).join(", ")} ${t(last)} ${texts.at(-1)}`;

/** A formula with its names in the viewer's language. It reads back the same. */
export const formulaText = (vocabulary: Vocabulary, amount: Json | undefined): string =>
  String(amount ?? "").replace(/\p{L}+/gu, (typed) => {
    const name = vocabulary.named(folded(typed));
    return name && vocabulary.named(folded(t(name.text))) === name ? t(name.text) : typed;
  });

function amountIn(vocabulary: Vocabulary, part: Part, word: Word, name: string): string {
  const text = formulaText(vocabulary, word[name]).trim().replaceAll("-", "−").replaceAll("*", "×") || BLANK;
  const how = part === "do" && name === "amount" && vocabulary.find("do", word.type)?.modifies;
  // A test's modifier is added too.
  if (how === "add" || name === "modifier") return /^[+−]/.test(text) ? text : `+${text}`;
  if (how !== "multiply") return text;
  const factor = FACTORS.get(constantOf(word[name]));
  return factor ? t(factor) : `× ${text}`;
}

function labelIn(options: readonly Option[], value: Json): string {
  const label = options.find((option) => option.value === value)?.label;
  return label ? t(label) : String(value) || BLANK;
}

function slotText(vocabulary: Vocabulary, part: Part, word: Word, name: string, parameter: Parameter): string {
  const value = word[name] ?? "";
  const values = [value].flat();
  switch (parameter.kind) {
    case "amount":
      return amountIn(vocabulary, part, word, name);
    case "number":
      return typeof value === "number" ? formatNumber(value) : String(value) || BLANK;
    case "text":
      return String(value).trim() || BLANK;
    case "choice":
      return inflected(labelIn(parameter.options, value), word);
    case "choices":
      return joined(
        values.map((one) => labelIn(parameter.options, one)),
        parameter.all ? "Rule.Sentence.and" : "Rule.Sentence.or",
      );
    case "status":
      return labelIn(vocabulary.grammar.statuses, value);
    case "value": {
      const known = vocabulary.find("value", value);
      return known ? t(known.text) : String(value) || BLANK;
    }
    case "items":
      return joined(
        values.map((one) => (isRecord(one) && String(one.name ?? "")) || BLANK),
        "Rule.Sentence.and",
      );
  }
}

/** Singular if the word's `amount` is 1. */
export const inflected = (text: string, word: Word): string =>
  text.replace(/\((e?s)\)/g, (_all, ending: string) => (constantOf(word.amount) === 1 ? "" : ending));

/** A word's text with its {slots} and [brackets] still in it. Undefined if the game has no such word. */
export function patternOf(vocabulary: Vocabulary, part: Part, word: Word): string | undefined {
  const definition = vocabulary.find(part, word.type);
  const negated = definition?.part === "if" && word.not === true && definition.negated;
  return definition && inflected(t(negated || definition.text), word);
}

/** One word of a rule, such as "por 3 rodadas". */
export function wordText(vocabulary: Vocabulary, part: Part, stored: Word): string {
  const word = filled(vocabulary, part, stored);
  const parameters = vocabulary.find(part, word.type)?.parameters ?? {};
  const isPlain = (name: string): boolean => {
    const parameter = parameters[name];
    return parameter !== undefined && "initial" in parameter && sameJson(word[name], parameter.initial);
  };
  const slotsIn = (text: string): string[] => [...text.matchAll(/\{(\w+)\}/g)].map(([, name]) => name ?? "");
  const once = `${vocabulary.find(part, word.type)?.text}Once`;
  const pattern = constantOf(word.amount) === 1 && isTextKey(once) ? t(once) : patternOf(vocabulary, part, word);
  if (pattern === undefined) return `“${word.type}”`;
  return pattern
    .replace(/\[(.*?)\]/g, (_all, inner: string) => (slotsIn(inner).every(isPlain) ? "" : inner))
    .replace(/\{(\w+)\}/g, (slot, name: string) => {
      const parameter = parameters[name];
      return parameter ? slotText(vocabulary, part, word, name, parameter) : slot;
    })
    .trim();
}

/** A rule's sentence, word by word. Unless it is `whole`, it leaves out "sempre" and "em si". */
export function clausesOf(vocabulary: Vocabulary, rule: Rule, whole = false): Clause[] {
  const kind = vocabulary.find("when", rule.when.type)?.kind;
  const clauses: Clause[] = [];
  const add = (part: Part, before: string, opening = ""): void => {
    const words = wordsIn(rule, part);
    words.forEach((word, index) => {
      const between = index === words.length - 1 ? ` ${t("Rule.Sentence.and")} ` : ", ";
      const text = index ? between : (clauses.length ? before : "") + opening;
      if (text) clauses.push({ text });
      clauses.push({ text: wordText(vocabulary, part, word), at: { part, index } });
    });
  };
  if (whole || kind !== "always") add("when", "");
  add("if", ", ");
  add("cost", ", ", `${t(kind === "use" ? "Rule.Sentence.pays" : "Rule.Sentence.mayPay")} `);
  add("do", ": ");
  if (!rule.do.length)
    clauses.push({ text: clauses.length ? ": " : "" }, { text: BLANK, at: { part: "do", index: 0 } });
  if (whole || vocabulary.find("to", rule.to?.type)?.who !== "self") add("to", ", ");
  add("until", ", ");
  add("resisted", "; ");
  if (!/[.!?…]”?$/.test(clauses.at(-1)?.text ?? "")) clauses.push({ text: "." });
  return clauses.map((clause, index) => (index ? clause : { ...clause, text: capitalized(clause.text) }));
}

/** Whatever is stored as a rule, as one sentence. */
export function sentenceOf(vocabulary: Vocabulary, stored: unknown): string {
  const { rule } = readRule(vocabulary, stored);
  if (!rule) return t("Rule.Sentence.unreadable");
  return clausesOf(vocabulary, rule)
    .map(({ text }) => text)
    .join("");
}

/** What is wrong with a rule, after the word that is. */
export function problemText(vocabulary: Vocabulary, rule: Rule | null, problem: Problem): string {
  const word = rule && problem.key !== "Rule.Problem.unknown" && wordsIn(rule, problem.part)[problem.index];
  return word ? `${wordText(vocabulary, problem.part, word)}: ${say(problem)}` : say(problem);
}
