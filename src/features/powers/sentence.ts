/**
 * A rule in the viewer's language, made from its data. All of it is plain text. The marks that a word's text may hold,
 * and the texts that stand in for it, are explained in lang/core/rules.yml.
 */
import { isRecord, sameJson } from "#engine/json.ts";
import { constantOf } from "#engine/powers/idle.ts";
import { filled, readRule } from "#engine/powers/read.ts";
import { listedIn, wordsIn, type Part, type Problem, type Rule, type Word } from "#engine/powers/rule.ts";
import type { Option, Parameter, Vocabulary } from "#engine/powers/vocabulary.ts";
import type { Json } from "#engine/system.ts";
import { say } from "#host/phrases.ts";
import { formatNumber, isTextKey, t } from "#host/text.ts";
import { amountText, rateOf } from "./amount-text.ts";

/** A stretch of a sentence. One that is a word of the rule says which. */
export interface Clause {
  text: string;
  at?: { part: Part; index: number };
}

const BLANK = "…";

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const joined = (texts: string[], last: TextKey): string =>
  texts.length < 2 ? (texts[0] ?? BLANK) : `${texts.slice(0, -1).join(", ")} ${t(last)} ${texts.at(-1)}`;

function labelIn(options: readonly Option[], value: Json): string {
  const label = options.find((option) => option.value === value)?.label;
  return label ? t(label) : String(value) || BLANK;
}

function slotText(vocabulary: Vocabulary, part: Part, word: Word, name: string, parameter: Parameter): string {
  const value = word[name] ?? "";
  const values = [value].flat();
  switch (parameter.kind) {
    case "amount":
      return amountText(vocabulary, part, word, name) || BLANK;
    case "number":
      return typeof value === "number" ? formatNumber(value) : String(value) || BLANK;
    case "text":
      if (!parameter.list) return String(value).trim() || BLANK;
      return joined(listedIn(String(value)), part === "if" ? "Rule.Sentence.or" : "Rule.Sentence.and");
    case "choice":
      return inflected(labelIn(parameter.options, value), sizeOf(vocabulary, part, word));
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
        parameter.any ? "Rule.Sentence.or" : "Rule.Sentence.and",
      );
  }
}

/** How much or how many a word is about: its `amount`, or else its first parameter. A blank text is 0. */
export function sizeOf(vocabulary: Vocabulary, part: Part, word: Word): number | undefined {
  const [name = "", parameter] = Object.entries(vocabulary.find(part, word.type)?.parameters ?? {})[0] ?? [];
  if (word.amount !== undefined) return constantOf(word.amount);
  const value = word[name];
  if (Array.isArray(value)) return value.length;
  if (parameter?.kind === "text") return String(value ?? "").trim() ? undefined : 0;
  return constantOf(value);
}

/** Singular for a size of 1. */
export const inflected = (text: string, size: number | undefined): string =>
  text.replace(/\((e?s)\)/g, (_all, ending: string) => (size === 1 ? "" : ending));

const SIZES = new Map<number | undefined, string>([
  [0, "None"],
  [1, "Once"],
  [2, "Twice"],
]);

/** The keys whose texts, where they exist, say this very word better than its usual text does. The best comes first. */
function specialKeys(vocabulary: Vocabulary, part: Part, word: Word, usual: TextKey): string[] {
  const size = sizeOf(vocabulary, part, word);
  const endings = [(size ?? 0) < 0 ? "Less" : SIZES.get(size)];
  for (const [name, { kind }] of Object.entries(vocabulary.of(part, word).parameters ?? {})) {
    if (kind === "choice") endings.push(capitalized(String(word[name])));
    if (kind === "amount" && constantOf(word[name]) === undefined) endings.push(`${capitalized(name)}Varies`);
  }
  const value = vocabulary.find("value", word.value);
  if (value && amountText(vocabulary, part, word, "amount") === t(value.text)) endings.push("Same");
  const keys = endings.flatMap((ending) => (ending ? usual + ending : []));
  return value ? [value.text + capitalized(word.type), ...keys] : keys;
}

function usualKey(vocabulary: Vocabulary, part: Part, word: Word): TextKey | undefined {
  const definition = vocabulary.find(part, word.type);
  return (definition?.part === "if" && word.not === true && definition.negated) || definition?.text;
}

/** A word's text with its {slots} and [brackets] still in it. Undefined if the game has no such word. */
export function patternOf(
  vocabulary: Vocabulary,
  part: Part,
  word: Word,
  key = usualKey(vocabulary, part, word),
): string | undefined {
  if (!key) return undefined;
  return inflected(t(key), sizeOf(vocabulary, part, word)).replace(/\{one:(\w+)\}/g, (slot, name: string) => {
    const parameter = vocabulary.of(part, word).parameters?.[name];
    return parameter?.kind === "choice" ? inflected(labelIn(parameter.options, word[name] ?? ""), 1) : slot;
  });
}

/** One word of a rule, such as "por 3 rodadas". */
export function wordText(vocabulary: Vocabulary, part: Part, stored: Word): string {
  const word = filled(vocabulary, part, stored);
  const rate = part === "do" && rateOf(vocabulary, word);
  if (!rate) return plainText(vocabulary, part, word).replace(RATE, "");
  const text = plainText(vocabulary, part, { ...word, amount: rate.amount });
  return text.includes(RATE) ? text.replace(RATE, ` ${rate.per}`) : `${text} ${rate.per}`;
}

/** Where "por PM gasto" goes in a text that does not end with it. */
const RATE = " {rate}";

function plainText(vocabulary: Vocabulary, part: Part, word: Word): string {
  const usual = usualKey(vocabulary, part, word);
  if (!usual) return `“${word.type}”`;
  const parameters = vocabulary.of(part, word).parameters ?? {};
  const isPlain = (name: string): boolean => {
    const parameter = parameters[name];
    if (parameter?.kind === "items") return sameJson(word[name], []);
    return parameter !== undefined && "initial" in parameter && sameJson(word[name], parameter.initial);
  };
  const slotsIn = (text: string): string[] => [...text.matchAll(/\{(\w+)\}/g)].map(([, name]) => name ?? "");
  const key = specialKeys(vocabulary, part, word, usual).find(isTextKey) ?? usual;
  return (patternOf(vocabulary, part, word, key) ?? "")
    .replace(/\[(.*?)\]/g, (_all, inner: string) => (slotsIn(inner).every(isPlain) ? "" : inner))
    .replace(/\{(\w+)\}/g, (slot, name: string) => {
      const parameter = parameters[name];
      const text = parameter ? slotText(vocabulary, part, word, name, parameter) : slot;
      return key === `${usual}Less` ? text.replace(/^[-−]/, "") : text;
    })
    .trim();
}

/** A rule's sentence, word by word. Unless it is `whole`, it leaves out "sempre" and "em si". */
export function clausesOf(vocabulary: Vocabulary, rule: Rule, whole = false): Clause[] {
  const kind = vocabulary.find("when", rule.when.type)?.kind;
  const clauses: Clause[] = [];
  const and = ` ${t("Rule.Sentence.and")} `;
  const textOf = (part: Part, word: Word): string => {
    const text = wordText(vocabulary, part, word);
    // Whoever is healed or woken is nobody's opponent.
    const isOfTarget = kind === "use" && part === "if" && vocabulary.find("if", word.type)?.aboutOther;
    return isOfTarget ? text.replace(t("Rule.Sentence.opponent"), t("Rule.Sentence.target")) : text;
  };
  const add = (part: Part, before: string, opening = "", only: (word: Word) => boolean = () => true): void => {
    const words = wordsIn(rule, part).flatMap((word, index) =>
      only(word) ? { text: textOf(part, word), at: { part, index } } : [],
    );
    // After a verb that ends in a list, a comma or an "and" would seem to go on with it.
    const isListy = part === "do" && words.slice(0, -1).some(({ text }) => text.includes(", ") || text.includes(and));
    const [between, last] = isListy ? ["; ", "; "] : [", ", and];
    words.forEach((word, index) => {
      const joint = index === words.length - 1 ? last : between;
      const text = index ? joint : (clauses.length ? before : "") + opening;
      if (text) clauses.push({ text });
      clauses.push(word);
    });
  };
  const isLimit = (word: Word): boolean => word.type === "carried" || Boolean(vocabulary.find("if", word.type)?.spend);
  const isWaived = (word: Word): boolean => Boolean(vocabulary.find("cost", word.type)?.waives?.(word));
  if (whole || kind !== "always") add("when", "");
  add("if", ", ", "", isLimit);
  add("if", ", ", "", (word) => !isLimit(word));
  add("cost", ", ", `${t(kind === "use" ? "Rule.Sentence.pays" : "Rule.Sentence.mayPay")} `, (word) => !isWaived(word));
  add("cost", ", ", "", isWaived);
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
