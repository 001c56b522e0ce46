/** A word's text with a control in each of its slots. */
import { isRecord } from "#engine/json.ts";
import { valuesFor } from "#engine/powers/read.ts";
import type { Part, Problem, Rule, Word } from "#engine/powers/rule.ts";
import type { Option, Parameter, Vocabulary } from "#engine/powers/vocabulary.ts";
import type { Json } from "#engine/system.ts";
import { isTextKey, t } from "#host/text.ts";
import { formulaText } from "../amount-text.ts";
import { inflected, patternOf, sizeOf } from "../sentence.ts";

function labelOf(name: string, { kind }: Parameter): string {
  const key = `RuleEditor.Parameter.${name}`;
  return t(isTextKey(key) ? key : `RuleEditor.Kind.${kind}`);
}

export function optionsOf(vocabulary: Vocabulary, rule: Rule, parameter: Parameter, value: Json): readonly Option[] {
  if ("options" in parameter) return parameter.options;
  if (parameter.kind === "status") return vocabulary.grammar.statuses;
  const fitting = valuesFor(vocabulary, rule);
  return vocabulary
    .all("value")
    .filter((one) => one.type === value || fitting.includes(one))
    .map(({ type, text }) => ({ value: type, label: text }));
}

function controlFor(
  vocabulary: Vocabulary,
  rule: Rule,
  part: Part,
  word: Word,
  name: string,
  parameter: Parameter,
): object {
  const { kind } = parameter;
  const value = word[name] ?? "";
  const values = [value].flat();
  if (kind === "items") {
    const pick = t(name === "actors" ? "Summon.Pick" : "RuleEditor.Pick");
    return { isItems: true, pick, items: values.map((one) => (isRecord(one) && one.name) || "…") };
  }
  if (kind === "amount" || kind === "number" || kind === "text") {
    const shown = kind === "amount" ? formulaText(vocabulary, value) : String(value);
    return { isTyped: true, value: shown, size: Math.max(kind === "text" ? 14 : 3, shown.length + 1) };
  }
  const options = optionsOf(vocabulary, rule, parameter, value).map((option) => ({
    value: option.value,
    label: inflected(t(option.label), sizeOf(vocabulary, part, word)),
    chosen: values.includes(option.value),
  }));
  if (kind === "choices") return { isTicks: true, options };
  if (kind !== "choice") options.sort((a, b) => a.label.localeCompare(b.label));
  // What is stored shows even if it is none of the options.
  if (!options.some(({ chosen }) => chosen))
    options.unshift({ value: String(value), label: String(value) || "…", chosen: true });
  return { options };
}

/** Stretches of text and controls, in order. `id` starts the id of each control. */
export function controlsOf(
  vocabulary: Vocabulary,
  rule: Rule,
  part: Part,
  word: Word,
  { id, problems }: { id: string; problems: Problem[] },
): object[] {
  const definition = vocabulary.find(part, word.type);
  const parameters = definition?.parameters ?? {};
  const names = Object.keys(parameters);
  if (!names.length) return [];
  let pattern = (patternOf(vocabulary, part, word) ?? "").replace(/[[\]“”]/g, "");
  if (definition?.part === "do" && definition.modifies === "multiply") pattern = pattern.replace("{amount}", "× $&");
  for (const name of names) if (!pattern.includes(`{${name}}`)) pattern += ` {${name}}`;
  return pattern.split(/\{(\w+)\}/).flatMap((piece, index): object[] => {
    const parameter = index % 2 ? parameters[piece] : undefined;
    if (!parameter) return piece.trim() ? [{ text: piece.trim() }] : [];
    return [
      {
        id: `${id}-${piece}`,
        name: piece,
        kind: parameter.kind,
        label: labelOf(piece, parameter),
        invalid: problems.some((problem) => problem.parameter === piece),
        ...controlFor(vocabulary, rule, part, word, piece, parameter),
      },
    ];
  });
}

/** What a control holds, as it is stored. A number that is none is kept as it was typed. */
export function valueOf(control: HTMLInputElement): Json {
  const { value, dataset } = control;
  if (dataset.kind === "choices") {
    const ticks = control.closest("[role=group]")?.querySelectorAll<HTMLInputElement>(":checked") ?? [];
    return [...ticks].map((tick) => tick.value);
  }
  if (control.type === "checkbox") return control.checked;
  const number = dataset.kind === "number" && value.trim() ? Number(value.replace(",", ".")) : NaN;
  return Number.isFinite(number) ? number : value;
}
