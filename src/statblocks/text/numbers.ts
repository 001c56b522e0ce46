import { matchAt, type Page } from "./page.ts";
import { pairUp, type Pair } from "./pairs.ts";
import { runsOf, type Grammar, type Token } from "./tokens.ts";

/** The labelled numbers of a page, with those that prose merely mentions left out. */
export interface Numbers {
  /** In text order. */
  pairs: Pair[];
  /** Where each creature's core numbers begin and end. */
  blocks: { start: number; end: number }[];
  /** The page holds more labelled numbers than its creatures would, and reading stopped. */
  overflow: boolean;
}

export const MAX_CREATURES = 1000;
/** Reading stops after this many labels and numbers, and so many more for each creature found. */
const MAX_TOKENS = 3000;
const TOKENS_EACH = 20;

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

interface Stretch {
  pairs: Pair[];
  nested: boolean;
  /** How many core fields it has. */
  size: number;
}

/**
 * Splits the core pairs where the fields start over, keeping the sets big enough to be a creature. `openers` begin a
 * creature whatever the one before lacks, and each says how many fields that creature needs.
 */
function blocksOf(pairs: Pair[], grammar: Grammar, openers: Map<Pair, number>): Numbers["blocks"] {
  const blocks: Numbers["blocks"] = [];
  const fields = new Set<string>();
  let block = { start: 0, end: 0 };
  let needed = grammar.blockSize;
  for (const pair of pairs) {
    const { field, start, end } = pair;
    if (!grammar.core.includes(field)) continue;
    if (openers.has(pair) || (fields.has(field) && fields.size >= needed)) fields.clear();
    if (!fields.size) [block, needed] = [{ start, end }, openers.get(pair) ?? grammar.blockSize];
    block.end = end;
    if (!fields.has(field) && fields.add(field).size === needed) blocks.push(block);
  }
  return blocks;
}

/** Among whole creatures, this many core numbers that open an entry are a creature with some missing. */
const MIN_PARTIAL = 3;
/** The cell or line of focuses between one ability and the next. */
const BETWEEN_ABILITIES = /^(?![^]*\n(?:nome|name) ?:)(?:[^\d.]|[+x×] ?[23]){0,160}\.?(?:\n|[,;|] ?)(?:• )?$/;

/** Whether some pairs go on with a list of abilities that words have interrupted. */
function resumes(page: Page, above: Pair[], pairs: Pair[], grammar: Grammar): boolean {
  const [last, first] = [above.at(-1) as Pair, pairs[0] as Pair];
  return (
    grammar.signed &&
    first.start - last.end < 170 &&
    grammar.core.includes(last.field) &&
    grammar.core.includes(first.field) &&
    !pairs.slice(0, 2).some((pair) => above.some(({ field }) => field === pair.field)) &&
    BETWEEN_ABILITIES.test(page.folded.slice(last.end, first.start))
  );
}

function stretchesOf(page: Page, grammar: Grammar): { runs: Stretch[]; overflow: boolean } {
  const runs: Stretch[] = [];
  const sizeOf = (pairs: Pair[]): number =>
    grammar.core.filter((field) => pairs.some((pair) => pair.field === field)).length;
  let [budget, creatures] = [MAX_TOKENS, 0];
  for (const { tokens, nested } of runsOf(page, grammar)) {
    const { start, field } = tokens[0] as Token;
    // "… a 3 metros …" in the middle of a sentence can never count.
    if (tokens.length === 2 && /^[a-z] [a-z\d]$/.test(page.text.slice(start - 2, start + 1))) continue;
    if (tokens.every((token) => !token.field === !field)) continue;
    if ((budget -= tokens.length) < 0 || creatures > MAX_CREATURES) break;
    const pairs = pairUp(tokens, grammar);
    if (!pairs.length) continue;
    let run = runs.at(-1);
    if (run && run.nested === nested && resumes(page, run.pairs, pairs, grammar)) run.pairs.push(...pairs);
    else runs.push((run = { pairs, nested, size: 0 }));
    const whole = run.size >= grammar.blockSize;
    run.size = sizeOf(run.pairs);
    if (!whole && run.size >= grammar.blockSize) {
      creatures++;
      budget += 2 * grammar.core.length + TOKENS_EACH * (grammar.signed ? 2 : 1);
    }
  }
  for (const run of runs) {
    const { length } = run.pairs;
    if (trimEnds(page, run.pairs, grammar).length < length) run.size = sizeOf(run.pairs);
  }
  return { runs: runs.filter(({ pairs }) => pairs.length), overflow: budget < 0 || creatures > MAX_CREATURES };
}

export function readNumbers(page: Page, grammar: Grammar): Numbers {
  const { runs, overflow } = stretchesOf(page, grammar);
  if (overflow) return { pairs: runs.flatMap(({ pairs }) => pairs), blocks: [], overflow };
  const outer = runs.filter((run) => !run.nested);
  const candidates = outer.some((run) => run.size > 1) || !runs.some((run) => run.size > 2) ? outer : runs;
  const main =
    candidates.find((run) => run.size >= grammar.blockSize) ??
    candidates.reduce<Stretch | undefined>((a, b) => (b.size > (a?.size ?? 1) ? b : a), undefined);
  const mainEnd = main?.pairs.at(-1)?.end ?? Infinity;
  const mainStop =
    mainEnd +
    page.text
      .slice(mainEnd, mainEnd + 300)
      .concat(".")
      .search(/[.\n]/);
  const settled = new Set(main?.pairs.map((pair) => pair.field));

  const isBestiary = candidates.filter((run) => run.size >= grammar.blockSize).length > 1;

  const pairs: Pair[] = [];
  const openers = new Map<Pair, number>();
  const order = [...settled].filter((field) => grammar.core.includes(field));
  /** Whether a run starts as the main one does, but for fields that it lacks altogether. */
  const startsOver = ({ pairs: own }: Stretch): boolean =>
    own[0]?.field === main?.pairs[0]?.field ||
    own[0]?.field === order.find((field) => own.some((pair) => pair.field === field));
  for (const [index, run] of candidates.entries()) {
    const first = run.pairs[0] as Pair;
    const isPartial =
      isBestiary &&
      run.size >= MIN_PARTIAL &&
      run.size < grammar.blockSize &&
      startsOver(run) &&
      (opensLine(page, first.start) || /[:-] $/.test(before(page, first.start))) &&
      startsOver(candidates[index + 1] ?? run);
    const opener = run.pairs.find(({ field }) => grammar.core.includes(field));
    if (opener && isBestiary && (isPartial || run.size >= grammar.blockSize))
      openers.set(opener, isPartial ? MIN_PARTIAL : grammar.blockSize);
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
    if (run === main || isPartial || run.size >= grammar.blockSize || labelled || ((apart || trailing) && !restates)) {
      pairs.push(...run.pairs);
      for (const pair of run.pairs) settled.add(pair.field);
    }
  }
  settleDashes(pairs, grammar);
  return { pairs, blocks: blocksOf(pairs, grammar, openers), overflow };
}
