/** From the numbers printed for a field to its value. */
import type { Numbers } from "./numbers.ts";
import type { Pair } from "./pairs.ts";
import { correction, type Corrections, type Finding } from "./result.ts";
import type { Grammar } from "./tokens.ts";

/** What `corrections.ranges` may say of every range such as "F2-3". */
export const RANGE_CHOICES = ["lowest", "middle", "highest", "rolled"] as const;

export interface Range {
  field: string;
  min: number;
  max: number;
  value: number;
}

export interface Reading {
  value?: number;
  /** The first number of "9/15". */
  current?: number;
  /** The range that the value was taken from. */
  range?: Range;
  notes: string[];
  finding?: Finding;
}

/** A number from 0 up to 1 that the words alone decide: FNV-1a, and a last mix. */
function chanceOf(words: string): number {
  let hash = 0x811c9dc5;
  for (const char of words) hash = Math.imul(hash ^ char.charCodeAt(0), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  return ((hash ^ (hash >>> 13)) >>> 0) / 2 ** 32;
}

/** The chosen value of a range. One that `follows` another is as far along as that one, as PV go with R. */
function settleRange({ field, numbers }: Pair, corrections?: Corrections, follows?: Range): Range | undefined {
  const [min, max] = [Math.min(...numbers), Math.max(...numbers)];
  const choice = RANGE_CHOICES.find((one) => one === correction(corrections, "ranges"));
  if (!choice) return undefined;
  const rolled = Math.floor(chanceOf(`${correction(corrections, "seed")} ${field}`) * (max - min + 1));
  const steps = { lowest: 0, middle: (max - min) >> 1, highest: max - min, rolled }[choice];
  const along = follows && follows.max > follows.min && (follows.value - follows.min) / (follows.max - follows.min);
  return { field, min, max, value: min + (typeof along === "number" ? Math.round(along * (max - min)) : steps) };
}

function readPair(pair: Pair, grammar: Grammar, range: Range | undefined): Omit<Reading, "notes"> {
  const { field, form, numbers } = pair;
  const [first = 0, second = 0] = numbers;
  if (range) return { value: range.value, range };
  if (form === "dash") return {};
  if (form === "single") return { value: first || 0 };
  if (form === "slash" && numbers.length === 2 && grammar.pools.includes(field))
    return { value: second, current: first };
  if (form === "invalid") return { finding: { code: "invalid", field } };
  const options = form === "sum" ? [first, numbers.reduce((a, b) => a + b)] : [...new Set(numbers)];
  return { finding: { code: form === "range" ? "range" : "ambiguous", field, options } };
}

/** One field's value: the correction if there is one, else what was printed, else why that cannot be told. */
export function readField(
  numbers: Numbers,
  field: string,
  grammar: Grammar,
  corrections?: Corrections,
  follows?: Range,
): Reading {
  const pairs = numbers.pairs.filter((pair) => pair.field === field).slice(0, 20);
  const notes = pairs.flatMap((pair) => pair.notes);
  const readings = pairs.map((pair) =>
    readPair(pair, grammar, pair.form === "range" ? settleRange(pair, corrections, follows) : undefined),
  );
  const values = [...new Set(readings.flatMap((reading) => reading.value ?? []))];
  const corrected = correction(corrections, field);
  let reading = readings.find((one) => one.finding) ?? readings.find((one) => one.value !== undefined) ?? {};
  if (corrected !== undefined) reading = { value: /^[+-]?\d{1,6}$/.test(corrected) ? Number(corrected) : NaN };
  else if (values.length > 1) reading = { finding: { code: "duplicate", field, options: values } };
  const mayBeNegative =
    grammar.signed && [grammar.core, grammar.columns, grammar.penalties].some((fields) => fields?.includes(field));
  if (Number.isNaN(reading.value) || ((reading.value ?? 0) < 0 && !mayBeNegative))
    return { notes, finding: { code: "invalid", field } };
  return { ...reading, notes };
}
