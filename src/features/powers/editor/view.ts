/** One rule, ready for the `core/rule-editor` template. */
import { folded } from "#engine/powers/amount.ts";
import { unpairedWords } from "#engine/powers/carried.ts";
import { faultsOf, readRule } from "#engine/powers/read.ts";
import { PARTS, wordsIn, type Problem, type Rule } from "#engine/powers/rule.ts";
import type { Vocabulary } from "#engine/powers/vocabulary.ts";
import { say } from "#host/phrases.ts";
import { isTextKey, t } from "#host/text.ts";
import { clausesOf, problemText } from "../sentence.ts";
import { controlsOf } from "./controls.ts";
import { choicesAt, isList, wordAt, type Place } from "./edits.ts";
import { offersAt } from "./offers.ts";

/** The id of the control that opens a place, whether a word stands there or can be added. */
export const idAt = (ruleId: string, { part, index }: Place): string => `${ruleId}-${part}-${index}`;

const isAt = (one: Place | undefined, other: Place): boolean => one?.part === other.part && one.index === other.index;

/** What unfolds beneath the sentence: a word's controls, and the words that could stand in its place. */
function panelView(vocabulary: Vocabulary, rule: Rule, place: Place, ruleId: string, problems: Problem[]): object {
  const { part } = place;
  const word = wordAt(rule, place);
  const definition = vocabulary.find(part, word?.type);
  const id = `${idAt(ruleId, place)}-${definition?.type ?? "new"}`;
  const own = problems.filter((problem) => isAt(problem, place));
  const controls = word ? controlsOf(vocabulary, rule, part, word, { id, problems: own }) : [];
  const formulas = Object.values(definition?.parameters ?? {}).filter((one) => one.kind === "amount");
  const takesDice = formulas.some(({ dice }) =>
    dice === "value" ? vocabulary.find("value", word?.value)?.dice : dice,
  );
  const names = vocabulary.all("name").map(({ text }) => t(text));
  const theirs = names.map((name) => `${t("Rule.name.theirs")}.${name}`).find((one) => vocabulary.named(folded(one)));
  if (theirs) names.push(t("Rule.TheirsHint", { name: theirs }));
  const meaning = `${vocabulary.find("value", word?.value)?.text}Hint`;
  return {
    id,
    title: t(`RuleEditor.Part.${part}`),
    controls,
    negation: definition?.part === "if" && definition.negated && { on: word?.not === true },
    hint:
      formulas.length > 0 &&
      names.length > 0 &&
      t(takesDice ? "RuleEditor.Formula" : "RuleEditor.PlainFormula", { names: names.join(", ") }),
    meaning: isTextKey(meaning) && t(meaning),
    groups: offersAt(vocabulary, rule, place),
    searchable: part === "do",
    removable: word && part !== "when",
  };
}

/** `holder` is the type of its item. `open` is the place being edited, if it is in this rule. `siblings` are all the item's. */
export function ruleView(
  vocabulary: Vocabulary,
  stored: unknown,
  holder: string,
  id: string,
  open?: Place | "name",
  siblings: readonly unknown[] = [],
): object {
  const { rule } = readRule(vocabulary, stored);
  const faults = faultsOf(vocabulary, stored, holder);
  const problems = faults.length || !rule ? faults : unpairedWords(vocabulary, rule, siblings);
  if (!rule) return { id, broken: true, problems: problems.map(say) };
  const place = open === "name" ? undefined : open;
  const opener = (at: Place): object => ({
    ...at,
    id: idAt(id, at),
    title: t(`RuleEditor.Part.${at.part}`),
    open: isAt(place, at),
  });
  const additions = PARTS.map((part) => ({ part, index: wordsIn(rule, part).length })).filter(
    (at) => (at.index ? isList(at.part) : at.part !== "do") && choicesAt(vocabulary, rule, at).length,
  );
  return {
    id,
    readable: true,
    name: rule.name,
    off: rule.off,
    // One that is only yet to be finished is no fault of its writer's.
    broken: problems.some((problem) => wordAt(rule, problem)),
    clauses: clausesOf(vocabulary, rule, true).map(({ text, at }) => ({
      text,
      word: at && {
        ...opener(at),
        type: wordAt(rule, at)?.type,
        wrong: problems.some((problem) => isAt(problem, at) && wordAt(rule, at)),
      },
    })),
    problems: problems.map((problem) => problemText(vocabulary, rule, problem)),
    additions: additions.map(opener),
    naming: open === "name",
    panel: place && panelView(vocabulary, rule, place, id, problems),
  };
}
