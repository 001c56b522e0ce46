import { matchAt, type Page } from "./page.ts";
import { pairUp, type Pair } from "./pairs.ts";
import { correction, type Corrections, type Finding } from "./result.ts";
import { runsOf, type Grammar, type Token } from "./tokens.ts";

/** The labelled numbers of a page, with those that prose merely mentions left out. */
export interface Numbers {
  /** In text order. */
  pairs: Pair[];
  /** Where each creature's core numbers begin and end. */
  blocks: { start: number; end: number }[];
  /** The page holds more labelled numbers than a chapter of creatures would, and reading stopped. */
  overflow: boolean;
}

const MAX_TOKENS = 3000;

const GOES_ON = /(?: [a-zà-ÿ]{2}|\s(?:e|and) [a-zà-ÿ]| [a-zà-ÿ] )/y;

const before = (page: Page, at: number): string => page.text.slice(Math.max(0, at - 6), at);
const opensLine = (page: Page, at: number): boolean => /(?:^|\n)(?:[•-] ?)?$/.test(before(page, at));
const opensClause = (page: Page, at: number): boolean => opensLine(page, at) || /[;|•.] ?$/.test(before(page, at));

/** Drops a first pair that ends a name ("Robô R2") and a last one that opens a sentence ("A 10 metros dali"). */
function trimEnds(page: Page, pairs: Pair[], grammar: Grammar): Pair[] {
  const [first, second] = pairs;
  if (
    first &&
    second &&
    first.layout === "label-first" &&
    /^[\s:]*\n|:/.test(page.text.slice(first.end, second.start))
  ) {
    const repeated = pairs.some((pair) => pair !== first && pair.field === first.field);
    const inName = /[A-Za-zÀ-ÿ][ -]$/.test(before(page, first.start));
    if (inName && (repeated || (second.field === grammar.core[0] && !grammar.signed))) pairs.shift();
  }
  // A page number below a label that was left blank.
  const far = (pair: Pair): boolean => /^\D[^]*\n\n\d+$/.test(page.text.slice(pair.start, pair.end));
  if (
    pairs.length > 2 &&
    far(pairs.at(-1) as Pair) &&
    !far(pairs[0] as Pair) &&
    (pairs.at(-1)?.layout === "colon" || pairs.at(-1)?.notes.length)
  )
    pairs.pop();
  const last = pairs.at(-1);
  if (last && last.layout !== "colon" && last.layout !== "table" && matchAt(GOES_ON, page.text, last.end)) {
    const repeated = pairs.some((pair) => pair !== last && pair.field === last.field);
    const continues = /[,;]\n$/.test(before(page, last.start));
    const loose = repeated || (last.layout === "value-first" && !grammar.core.includes(last.field)) || pairs.length < 2;
    if (loose && !continues && opensClause(page, last.start)) pairs.pop();
  }
  return pairs;
}

/** A spaced dash before only a few values may be a minus sign; a glued one before all of them is a separator. */
function settleDashes(pairs: Pair[], grammar: Grammar): void {
  const core = pairs.filter((pair) => grammar.core.includes(pair.field));
  if (grammar.signed) {
    const dashed = core.filter((pair) => pair.dashed);
    if (dashed.length * 2 >= core.length) return;
    for (const pair of dashed) {
      const [number = 0] = pair.numbers;
      if (number > 0) Object.assign(pair, { form: "ambiguous", numbers: [-number, number] });
    }
  } else if (core.length > 3 && core.every(({ numbers: [number = 1] }) => number <= 0))
    for (const pair of pairs) pair.numbers = pair.numbers.map(Math.abs);
}

/** Splits the core pairs where the fields start over, keeping the sets big enough to be a creature. */
function blocksOf(pairs: Pair[], grammar: Grammar): Numbers["blocks"] {
  const blocks: Numbers["blocks"] = [];
  const fields = new Set<string>();
  let block = { start: 0, end: 0 };
  for (const { field, start, end } of pairs) {
    if (!grammar.core.includes(field)) continue;
    if (fields.has(field) && fields.size >= grammar.blockSize) fields.clear();
    if (!fields.size) block = { start, end };
    block.end = end;
    if (!fields.has(field) && fields.add(field).size === grammar.blockSize) blocks.push(block);
  }
  return blocks;
}

export function readNumbers(page: Page, grammar: Grammar): Numbers {
  const runs: { pairs: Pair[]; nested: boolean; size: number }[] = [];
  let budget = MAX_TOKENS;
  for (const { tokens, nested } of runsOf(page, grammar)) {
    const { start, field } = tokens[0] as Token;
    // "… a 3 metros …" in the middle of a sentence can never count.
    if (tokens.length === 2 && /^[a-z] [a-z\d]$/.test(page.text.slice(start - 2, start + 1))) continue;
    if (tokens.every((token) => !token.field === !field)) continue;
    if ((budget -= tokens.length) < 0) break;
    const pairs = trimEnds(page, pairUp(tokens, grammar), grammar);
    if (!pairs.length) continue;
    const size = grammar.core.filter((field) => pairs.some((pair) => pair.field === field)).length;
    runs.push({ pairs, nested, size });
  }
  const outer = runs.filter((run) => !run.nested);
  const candidates = outer.some((run) => run.size > 1) || !runs.some((run) => run.size > 2) ? outer : runs;
  const main =
    candidates.find((run) => run.size >= grammar.blockSize) ??
    candidates.reduce<(typeof runs)[number] | undefined>((a, b) => (b.size > (a?.size ?? 1) ? b : a), undefined);
  const mainEnd = main?.pairs.at(-1)?.end ?? Infinity;
  const mainStop =
    mainEnd +
    page.text
      .slice(mainEnd, mainEnd + 300)
      .concat(".")
      .search(/[.\n]/);
  const settled = new Set(main?.pairs.map((pair) => pair.field));

  const pairs: Pair[] = [];
  for (const run of candidates) {
    const first = run.pairs[0] as Pair;
    const labelled = first.layout === "table" || (first.layout === "colon" && opensClause(page, first.start));
    const restates = run.pairs.some((pair) => settled.has(pair.field));
    // A line that follows an unfinished sentence is more of that sentence.
    const wrapped =
      /[a-zß-ÿ,]\n$/.test(before(page, first.start)) &&
      !/^[A-ZÀ-Þ][^\d]{2}/.test(page.text.slice(first.start, first.start + 3));
    const midSentence = /(?: [a-zß-ÿ]+){4},?\n$/.test(page.text.slice(Math.max(0, first.start - 60), first.start));
    const apart =
      run.pairs.length > 2 || (opensClause(page, first.start) && !midSentence && (!wrapped || run.pairs.length > 1));
    // "…, Voo, PV 25" on the line of the main numbers.
    const trailing =
      first.start >= mainEnd &&
      first.start < mainStop &&
      !matchAt(GOES_ON, page.text, (run.pairs.at(-1) as Pair).end) &&
      /[,\d] $/.test(before(page, first.start));
    if (run === main || run.size >= grammar.blockSize || labelled || ((apart || trailing) && !restates)) {
      pairs.push(...run.pairs);
      for (const pair of run.pairs) settled.add(pair.field);
    }
  }
  settleDashes(pairs, grammar);
  return { pairs, blocks: blocksOf(pairs, grammar), overflow: budget < 0 };
}

export interface Reading {
  value?: number;
  /** The first number of "9/15". */
  current?: number;
  notes: string[];
  finding?: Finding;
}

function readPair(pair: Pair, grammar: Grammar): Omit<Reading, "notes"> {
  const { field, form, numbers } = pair;
  const [first = 0, second = 0] = numbers;
  if (form === "dash") return {};
  if (form === "single") return { value: first || 0 };
  if (form === "slash" && numbers.length === 2 && grammar.pools.includes(field))
    return { value: second, current: first };
  if (form === "invalid") return { finding: { code: "invalid", field } };
  const options = form === "sum" ? [first, numbers.reduce((a, b) => a + b)] : [...new Set(numbers)];
  return { finding: { code: form === "range" ? "range" : "ambiguous", field, options } };
}

/** One field's value: the correction if there is one, else what was printed, else why that cannot be told. */
export function readField(numbers: Numbers, field: string, grammar: Grammar, corrections?: Corrections): Reading {
  const pairs = numbers.pairs.filter((pair) => pair.field === field).slice(0, 20);
  const notes = pairs[0]?.notes ?? [];
  const readings = pairs.map((pair) => readPair(pair, grammar));
  const values = [...new Set(readings.flatMap((reading) => reading.value ?? []))];
  const corrected = correction(corrections, field);
  let reading = readings.find((one) => one.finding) ?? readings.find((one) => one.value !== undefined) ?? {};
  if (corrected !== undefined) reading = { value: /^[+-]?\d{1,6}$/.test(corrected) ? Number(corrected) : NaN };
  else if (values.length > 1) reading = { finding: { code: "duplicate", field, options: values } };
  const mayBeNegative = grammar.signed && grammar.core.includes(field);
  if (Number.isNaN(reading.value) || ((reading.value ?? 0) < 0 && !mayBeNegative))
    return { notes, finding: { code: "invalid", field } };
  return { ...reading, notes };
}
