/** From whatever is stored to a rule that can be played, or the reasons why it cannot. */
import type { Json } from "#engine/system.ts";
import { isRecord } from "#engine/json.ts";
import type { Phrase } from "#engine/text.ts";
import { hasDice, namesIn, readAmount } from "./amount.ts";
import { idleWords, inertVerbs, mustBePicked } from "./idle.ts";
import { PARTS, wordsIn, type Part, type Problem, type Rule, type Word } from "./rule.ts";
import type { Definition, Parameter, Value, Vocabulary } from "./vocabulary.ts";

/** `rule` is null if the data has not the shape of one. A rule with any problem is skipped in play. */
export interface ReadRule {
  rule: Rule | null;
  problems: Problem[];
}

export const fitsMoment = ({ moments }: Definition, rule: Rule): boolean =>
  !moments || moments.includes(rule.when.type) || rule.when.type === "always";

/** The values that a rule at its moment can change. One that lasts can change any. */
export const valuesFor = (vocabulary: Vocabulary, rule: Rule): Value[] =>
  vocabulary
    .all("value")
    .filter(
      (value) =>
        rule.until || rule.when.type === "always" || ((!value.key || value.moments) && fitsMoment(value, rule)),
    );

function initialOf(vocabulary: Vocabulary, parameter: Parameter): Json {
  if (parameter.kind === "choices") return [...parameter.initial];
  if ("initial" in parameter) return parameter.initial;
  if (parameter.kind === "items") return [];
  return (parameter.kind === "value" ? vocabulary.all("value")[0]?.type : vocabulary.grammar.statuses[0]?.value) ?? "";
}

/** A word with a value for every parameter. One of an unknown type stays as it is. */
export function filled(vocabulary: Vocabulary, part: Part, word: Word): Word {
  const whole = { ...word };
  for (const [name, parameter] of Object.entries(vocabulary.find(part, word.type)?.parameters ?? {}))
    whole[name] ??= initialOf(vocabulary, parameter);
  return whole;
}

export const isWord = (value: unknown): value is Word => isRecord(value) && typeof value.type === "string";

function shaped(vocabulary: Vocabulary, stored: unknown): Rule | null {
  if (!isRecord(stored) || !isWord(stored.when)) return null;
  const lists = (["if", "cost", "do"] as const).map((part) => [stored[part] ?? []].flat());
  const singles = (["to", "resisted", "until"] as const).map((part) => stored[part] ?? null);
  if (!lists.flat().every(isWord) || !singles.every((one) => one === null || isWord(one))) return null;
  const list = (part: Part, index: number): Word[] =>
    (lists[index] as Word[]).map((word) => filled(vocabulary, part, word));
  const single = (part: Part, index: number): Word | null =>
    singles[index] ? filled(vocabulary, part, singles[index]) : null;
  return {
    when: filled(vocabulary, "when", stored.when),
    if: list("if", 0),
    cost: list("cost", 1),
    do: list("do", 2),
    to: single("to", 0),
    resisted: single("resisted", 1),
    until: single("until", 2),
    name: typeof stored.name === "string" ? stored.name.trim() : "",
    off: stored.off === true,
  };
}

/** Whether a rule, as it stands, decides a number of the sheet, which is worked out before any other is known. */
const setsSheet = (vocabulary: Vocabulary, rule: Rule): boolean =>
  rule.when.type === "always" &&
  rule.do.some((word) => vocabulary.find("value", word.value)?.key ?? vocabulary.find("do", word.type)?.sheet);

function amountProblem(vocabulary: Vocabulary, rule: Rule, text: Json, dice: boolean): Phrase | undefined {
  const reading = readAmount(String(text));
  if ("problem" in reading) return reading.problem;
  if (!dice && hasDice(reading.formula)) return { key: "Rule.Problem.noDice" };
  for (const word of namesIn(reading.formula)) {
    const name = vocabulary.named(word);
    if (!name) return { key: "Rule.Problem.name", slots: { word } };
    if (!name.standing && setsSheet(vocabulary, rule)) return { key: "Rule.Problem.sheetName", slots: { word } };
  }
  return undefined;
}

function parameterProblem(
  vocabulary: Vocabulary,
  rule: Rule,
  word: Word,
  name: string,
  parameter: Parameter,
): Phrase | undefined {
  const value = word[name] ?? null;
  const among = (options: readonly { value: string }[], one: Json): boolean =>
    options.some((option) => option.value === one);
  const unless = (fits: boolean, key: TextKey): Phrase | undefined => (fits ? undefined : { key });
  switch (parameter.kind) {
    case "amount": {
      const dice = parameter.dice === "value" ? vocabulary.find("value", word.value)?.dice : parameter.dice;
      return amountProblem(vocabulary, rule, value, Boolean(dice));
    }
    case "number": {
      const { min, max, fractions } = parameter;
      if (typeof value === "number" && !fractions && !Number.isInteger(value)) return { key: "Rule.Problem.whole" };
      return typeof value === "number" && value >= min && value <= max
        ? undefined
        : { key: "Rule.Problem.number", slots: { min, max } };
    }
    case "text":
      return unless(typeof value === "string", "Rule.Problem.choice");
    case "choice":
      return unless(among(parameter.options, value), "Rule.Problem.choice");
    case "choices":
      return unless(
        Array.isArray(value) && value.length > 0 && value.every((one) => among(parameter.options, one)),
        "Rule.Problem.choice",
      );
    case "status":
      return unless(among(vocabulary.grammar.statuses, value), "Rule.Problem.choice");
    case "items":
      return unless(
        Array.isArray(value) && (value.length > 0 || parameter.optional === true) && value.every(isRecord),
        "Rule.Problem.choice",
      );
    case "value":
      if (!vocabulary.find("value", value)) return { key: "Rule.Problem.choice" };
      return unless(
        valuesFor(vocabulary, rule).some(({ type }) => type === value),
        "Rule.Problem.valueMoment",
      );
  }
}

/** Why a word cannot go with the rest of its rule. The editor offers only those that can. */
export function clashOf(vocabulary: Vocabulary, rule: Rule, definition: Definition): Phrase | undefined {
  const moment = vocabulary.find("when", rule.when.type);
  if (!moment || definition.part === "when") return undefined;
  const acts = moment.kind === "use" || moment.kind === "trigger";
  const when = (clashes: unknown, key: TextKey): Phrase | undefined => (clashes ? { key } : undefined);
  if (!fitsMoment(definition, rule)) return { key: "Rule.Problem.moment" };
  switch (definition.part) {
    case "if":
      return when(!definition.standing && setsSheet(vocabulary, rule), "Rule.Problem.sheetFact");
    case "cost":
      return when(moment.kind === "always", "Rule.Problem.alwaysCost");
    case "do":
      if (definition.own) return when(moment.kind !== "use", "Rule.Problem.needsUse");
      if (definition.summons && !acts) return { key: "Rule.Problem.needsEvent" };
      if (definition.shapesAttack && rule.do.some((word) => vocabulary.find("do", word.type)?.own)) return undefined;
      if (definition.lands) return when(!acts, "Rule.Problem.needsEvent");
      return when(
        acts && !rule.until && !definition.reminds && !(moment.midRoll && definition.modifies),
        "Rule.Problem.needsUntil",
      );
    case "to":
      if (definition.who === "self") return undefined;
      return when(definition.who === "chosen" ? moment.kind !== "use" : !moment.other, "Rule.Problem.nobody");
    default:
      return when(!acts, "Rule.Problem.needsEvent");
  }
}

function problemsOf(vocabulary: Vocabulary, rule: Rule): Problem[] {
  const problems: Problem[] = rule.do.length ? [] : [{ part: "do", index: 0, key: "Rule.Problem.nothing" }];
  for (const part of PARTS) {
    wordsIn(rule, part).forEach((word, index) => {
      const definition = vocabulary.find(part, word.type);
      if (!definition)
        return void problems.push({ part, index, key: "Rule.Problem.unknown", slots: { word: word.type } });
      const clash = clashOf(vocabulary, rule, definition) ?? definition.problem?.(word, rule);
      if (clash) return void problems.push({ part, index, ...clash });
      for (const [name, parameter] of Object.entries(definition.parameters ?? {})) {
        const problem = parameterProblem(vocabulary, rule, word, name, parameter);
        if (problem) problems.push({ part, index, parameter: name, ...problem });
      }
    });
  }
  if (problems.length || rule.when.type === "use" || rule.until || !mustBePicked(vocabulary, rule)) return problems;
  // One that does nothing at all is skipped, so that no standing order pays for it.
  const inert = inertVerbs(vocabulary, rule);
  return inert.length === rule.do.length ? inert : [];
}

const known = new WeakMap<Vocabulary, Map<string, ReadRule>>();

/** Many characters hold the same rule, so each is read once. Do not edit the result. */
export function readRule(vocabulary: Vocabulary, stored: unknown): ReadRule {
  let cache = known.get(vocabulary);
  if (!cache) known.set(vocabulary, (cache = new Map()));
  const text = JSON.stringify(stored ?? null);
  let read = cache.get(text);
  if (!read) {
    const rule = shaped(vocabulary, JSON.parse(text));
    read = {
      rule,
      problems: rule ? problemsOf(vocabulary, rule) : [{ part: "when", index: 0, key: "Rule.Problem.shape" }],
    };
    cache.set(text, read);
  }
  return read;
}

/** All that the editor refuses in a rule on an item of some type: what keeps it from play, or else its idle words. */
export function faultsOf(vocabulary: Vocabulary, stored: unknown, holder: string): Problem[] {
  const { rule, problems } = readRule(vocabulary, stored);
  return rule && !problems.length ? idleWords(vocabulary, rule, holder) : problems;
}
