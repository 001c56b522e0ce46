/** Reads one spell, advantage or ability. Each reader claims its words, and the next sees only what is left. */
import { fold, slicePage, tidy, type Page, type Span } from "../page.ts";
import { refuse, type Parsed } from "../result.ts";
import { Spans } from "../spans.ts";
import { isEscape, readSap } from "./affliction.ts";
import { readBonuses } from "./bonus.ts";
import { namesCondition, readConditions } from "./condition.ts";
import { readMana, readManaField, readStuntPoints, readUses } from "./cost.ts";
import type { PowerReading } from "./drafter.ts";
import { readFormula } from "./formula.ts";
import { KINDS, kindOfHeading, pointsIn, readFields, titleAt, type Title } from "./header.ts";
import { readDistance, readDistanceField, readDuration, readDurationField } from "./measures.ts";
import { mend } from "./mend.ts";
import type { FieldName, PowerDetails, PowerDialect, PowerKind, PowerValue, Statements } from "./model.ts";
import { Passage, claimExamples, isDenied } from "./passage.ts";
import { readTest } from "./test.ts";
import { HEALTH, MANA, STUNT_POINTS, TURNS, pattern } from "./words.ts";

/** The longest text of one power, in UTF-16 units. */
export const MAX_POWER_LENGTH = 20_000;

export type ParsedPower = Parsed<PowerValue, PowerDetails>;

/** A labelled value, folded; "" if there is none. */
export function fieldText({ text, fields }: Pick<PowerDetails, "text" | "fields">, name: FieldName): string {
  const field = fields[name];
  return field ? fold(text.slice(field.valueStart, field.end)).trim() : "";
}

const MECHANIC = pattern(
  `[+-] ?\\d(?!\\d{2})|\\b(?:${HEALTH}|${MANA}|${STUNT_POINTS}|(?:fa|fd|pdf|NA|tn|rd|bonus|redutor|penalidade|penalty|imunes?|imunidade|immune|invulnera\\w+|vulnera\\w+|armadura extra|iniciativa|initiative|defense|critic\\w+|re-?roll|acao (?:menor|maior|extra|livre)|(?:minor|major|free) action)\\b|\\d+ ${TURNS})`,
  "g",
);
/** These are no mechanic where the text only says that there is none. */
const DENIABLE = /\b(?:dano|damage|testes?|tests?)\b/g;
/** In "Imunidades: sono", the name is the mechanic. */
const HEADS_A_LIST = /^(?:imunidade|immunit|(?:in)?vulnerabili)\w*:/;
const NAMED_TEST = /^ de (?!nada|qualquer)|^ to /;

/** Whether the words that no reader claimed still speak of the game's numbers. */
function speaksOfRules(body: Passage, isSpell: boolean): boolean {
  for (const mention of body.mentions(MECHANIC)) {
    const isCasting = isSpell && /^(?:NA|tn|acao|m\w+ action)/.test(mention.words);
    const isDash = /^- /.test(mention.words) || (mention.words.startsWith("-") && /\w{4}$/.test(mention.before));
    const isRefused = /^(?:bonus|penal|redutor)/.test(mention.words) && isDenied(mention);
    if (!isCasting && !isDash && !isRefused) return true;
  }
  for (const mention of body.mentions(DENIABLE))
    if (!isDenied(mention) || (mention.words.startsWith("test") && NAMED_TEST.test(mention.after))) return true;
  return namesCondition(body);
}

const KIND_OF_LABEL: Record<string, PowerKind> = {
  spell: "spell",
  kit: "kit",
  talent: "talent",
  stunt: "stunt",
};
const DEGREE = /(?:^|\n|\. )(?:novato|iniciante|aprendiz|novice) ?:/;

function kindOf(
  page: Page,
  details: PowerDetails,
  dialect: PowerDialect,
  title: Title | undefined,
  points?: number,
): PowerKind {
  const { fields, label, statements, stuntPoints } = details;
  if (label) return KIND_OF_LABEL[label] ?? "advantage";
  if (fields.role) return "kit";
  if (fields.school ?? fields.time ?? fields.target) return "spell";
  if (points !== undefined) return "advantage";
  if (stuntPoints !== undefined && (fields.cost ?? title?.leading ?? title?.tag)) return "stunt";
  if (fields.cost && (title?.alone || fields.range || fields.duration) && (statements.mana ?? fields.range))
    return "spell";
  return (fields.needs ?? fields.classes) || DEGREE.test(page.folded) ? dialect.learned : "ability";
}

function valueOf({ mana, formula, test, conditions, distance, duration }: Statements): Partial<PowerValue> {
  const value: Partial<PowerValue> = {};
  if (mana) value.mana = [mana.least, mana.most];
  if (formula && !formula.flat) value.formula = formula.text;
  if (test) value.test = test.value;
  if (conditions[0]) value.condition = conditions[0].id;
  if (distance) value.metres = distance.metres;
  if (duration?.unit === "turn" && /^\d+$/.test(duration.amount ?? "")) value.rounds = Number(duration.amount);
  return value;
}

/** `heading` is the chapter's heading above it, folded. */
export function readPower(given: Page, dialect: PowerDialect, heading = ""): ParsedPower {
  if (given.text.length > MAX_POWER_LENGTH) return refuse({ code: "too-long" });
  const page = mend(given);
  const spans = new Spans(page);
  const found = titleAt(page, 0);
  // A sentence with nothing after it is no name.
  const title = found && (found.end < page.text.length || found.tag) ? found : undefined;
  if (title) {
    spans.claim({ start: 0, end: title.name.start }, "heading");
    spans.claim(title.name, "name");
    spans.claim({ start: title.name.end, end: title.end }, title.tag ? "field" : "heading");
  }
  const bodyStart = title?.end ?? 0;
  const fields = readFields(spans, bodyStart);
  claimExamples(spans);
  const body = new Passage(spans);
  const inSpan = <T>(span: Span | undefined, read: (passage: Passage) => T): T | undefined =>
    span && read(new Passage(new Spans(page), slicePage(page, span.start, span.end), span.start));

  const cost = fieldText({ ...page, fields }, "cost");
  const costLabel = fields.cost ? page.folded.slice(fields.cost.start, fields.cost.valueStart) : "";
  const bareCost = /^[+-]?\d+$/.test(cost) ? Number(cost) : undefined;
  const [inStuntPoints, inPoints] = [/\b(?:pf|sp)\b/.test(costLabel), costLabel.includes("pontos")];
  const points = title?.points ?? (inPoints || bareCost === undefined ? pointsIn(cost) : undefined);

  const test = inSpan(fields.test, (field) => readTest(field, dialect)) ?? readTest(body, dialect);
  const escape = [test, test && readTest(body, dialect)].find((one) => one && isEscape(body, one));
  const sap = readSap(body, dialect);
  const formula = readFormula(body, dialect);
  const printedMana = inStuntPoints || inPoints ? undefined : inSpan(fields.cost, readManaField);
  const mana = printedMana ?? inSpan(title?.tag, readMana) ?? readMana(body);
  const stuntPoints =
    (inStuntPoints ? bareCost : undefined) ??
    inSpan(fields.cost, readStuntPoints) ??
    inSpan(title?.tag, readStuntPoints) ??
    readStuntPoints(body) ??
    (dialect.tests === "target" ? title?.leading : undefined);
  const uses = readUses(body);
  const [printedDuration, toldDuration] = [inSpan(fields.duration, readDurationField), readDuration(body)];
  const isCounted = toldDuration?.unit === "turn" && printedDuration?.unit !== "turn";
  const duration = isCounted ? toldDuration : (printedDuration ?? toldDuration);
  const conditions = readConditions(body, dialect, Boolean(test));
  const bonuses = readBonuses(body, dialect);

  const label = title?.label ?? KINDS.idOf(fieldText({ ...page, fields }, "type")) ?? kindOfHeading(heading);
  const statements: Statements = { mana, uses, test, escape, sap, formula, conditions, duration, bonuses };
  const details: PowerDetails = {
    text: page.text,
    spans: [],
    bodyStart,
    fields,
    statements,
    label,
    heading,
    stuntPoints,
  };
  const kind = kindOf(page, details, dialect, title, points);
  const acts =
    Boolean(test ?? sap ?? formula ?? conditions[0] ?? bonuses[0] ?? stuntPoints) ||
    HEADS_A_LIST.test(page.folded) ||
    speaksOfRules(body, kind === "spell");
  // In a text with no mechanic, a distance is only colour.
  statements.distance =
    (acts || mana ? readDistance(body) : undefined) ??
    inSpan(fields.area, readDistanceField) ??
    inSpan(fields.range, readDistanceField);
  details.spans = spans.close().pieces;

  const value: Omit<PowerValue, "name"> = { kind, ...(points !== undefined && { points }), ...valueOf(statements) };
  if (!acts && value.rounds === undefined && value.metres === undefined) value.rolePlay = true;
  if (!title) return { ...refuse({ code: "missing", field: "name" }), draft: value, details };
  return { ok: true, value: { name: tidy(page.text.slice(title.name.start, title.name.end)), ...value }, details };
}

/** A power whose name is known already. Undefined if it has no words. */
export function readNamed(name: string, words: string, dialect: PowerDialect): PowerReading | undefined {
  const text = `${name.replaceAll(":", ",")}: ${words}`;
  const parsed = readPower({ text, folded: fold(text) }, dialect);
  const [value, details] = parsed.ok ? [parsed.value, parsed.details] : [parsed.draft, parsed.details];
  return words && value?.kind && details ? { value: { ...value, kind: value.kind }, details } : undefined;
}
