import type { Span } from "./page.ts";
import type { Grammar, Token } from "./tokens.ts";

/** A label with the number that belongs to it. */
export interface Pair extends Span {
  field: string;
  numbers: number[];
  form: Exclude<Token["form"], "label"> | "ambiguous";
  notes: string[];
  layout: "colon" | "label-first" | "value-first" | "table";
  /** A spaced dash stands before the number: a bullet, a separator or a minus sign. */
  dashed: boolean;
}

function pairOf(label: Token, value: Token, layout: Pair["layout"]): Pair {
  return {
    field: label.field,
    numbers: value.numbers,
    form: value.form === "label" ? "invalid" : value.form,
    notes: label.notes.length ? [...label.notes, ...value.notes] : value.notes,
    start: Math.min(label.start, value.start),
    end: Math.max(label.end, value.end),
    layout,
    dashed: value.gap.includes("-"),
  };
}

/** How well two neighbours go together; 0 if they cannot. Any pair is worth more than every nicety of spacing. */
function affinity(first: Token, second: Token, grammar: Grammar, lean: number): number {
  const labelFirst = first.form === "label";
  if (labelFirst === (second.form === "label")) return 0;
  const { gap } = second;
  const spacing = gap.includes("\n") ? 10 : gap.includes(",") || gap.includes(";") ? 5 : gap === "" ? 30 : 20;
  if (labelFirst) return 1000 + spacing + (gap.includes(":") ? 8 : 0) - (first.notes.length ? 4 : 0) + lean;
  if (gap.length > 1 ? /[,;.e]/.test(gap) : gap === "," || gap === ";") return 0;
  const unusual = !grammar.signed && grammar.core.includes(second.field);
  return 1000 + spacing - (first.notes.length ? 4 : 0) - (unusual ? 25 : 0);
}

/** The best way to pair neighbours. `lean` breaks ties for or against labels coming first. */
function bestPairs(tokens: Token[], grammar: Grammar, lean: number): Pair[] {
  const best = [0, 0];
  for (let i = 1; i < tokens.length; i++) {
    const worth = affinity(tokens[i - 1] as Token, tokens[i] as Token, grammar, lean);
    best.push(Math.max(best[i] ?? 0, worth && worth + (best[i - 1] ?? 0)));
  }
  const pairs: Pair[] = [];
  for (let i = tokens.length; i > 1; i--) {
    if (best[i] === best[i - 1]) continue;
    const second = tokens[--i] as Token;
    const first = tokens[i - 1] as Token;
    if (first.form !== "label") pairs.push(pairOf(second, first, "value-first"));
    else pairs.push(pairOf(first, second, /[:=]/.test(second.gap) ? "colon" : "label-first"));
  }
  return pairs.reverse();
}

/** Pairs alternating labels and numbers. Where a spare number lets them pair either way, both readings are kept. */
function pairNeighbours(all: Token[], grammar: Grammar): Pair[] {
  const tokens: Token[] = [];
  let carried = "";
  for (const [at, token] of all.entries()) {
    // In "H: - R: 2" the dash stands for the number.
    const isBlank = token.gap === ": " && all[at - 1]?.form === "label" && (all[at + 1]?.form ?? "label") === "label";
    if (token.form === "dash" && !isBlank) carried = `${carried.slice(-8)}${token.gap}-`;
    else {
      tokens.push(carried ? { ...token, gap: carried + token.gap } : token);
      carried = "";
    }
  }
  const pairs = bestPairs(tokens, grammar, 0.01);
  if (pairs.length < 2 || pairs.length * 2 === tokens.length) return pairs;
  const others = new Map(bestPairs(tokens, grammar, -0.01).map((pair) => [pair.field, pair]));
  return pairs.map((pair) => {
    const other = others.get(pair.field);
    if (!other || other.layout === pair.layout || other.numbers[0] === pair.numbers[0]) return pair;
    return { ...pair, form: "ambiguous", numbers: [...pair.numbers, ...other.numbers] };
  });
}

/** Pairs a row of headings with the row below it, or says that every heading is in doubt when they do not tally. */
function pairRows(labels: Token[], cells: Token[]): Pair[] {
  const numbers = cells.filter((cell) => cell.form !== "dash");
  const row = [numbers, cells].find((some) => some.length === labels.length || some[labels.length]?.gap.includes("\n"));
  const span = { start: labels[0]?.start ?? 0, end: (row?.[labels.length - 1] ?? cells.at(-1))?.end ?? 0 };
  const doubt = { form: "ambiguous" as const, numbers: numbers.slice(0, 12).flatMap((cell) => cell.numbers) };
  return labels.map((label, i) => ({
    ...pairOf(label, row?.[i] ?? label, "table"),
    ...span,
    dashed: false,
    ...(row ? {} : doubt),
  }));
}

/** Gives each pool its own number in "PV/PM 10/5", "PVs e PMs: 10" and "10 PVs e PMs". */
function splitPools(tokens: Token[], grammar: Grammar): Token[] {
  const isPool = (i: number): boolean => grammar.pools.includes(tokens[i]?.field ?? "");
  const at = tokens.findIndex(
    (token, i) => i > 0 && /^(?: ?\/ ?| e | and )$/.test(token.gap) && isPool(i) && isPool(i - 1),
  );
  const [first, second, after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (!first || !second) return tokens;
  if (!after?.numbers.length) {
    const shared = tokens[at - 2];
    if (!shared?.numbers.length || !second.gap.includes("e") || first.gap.length > 1) return tokens;
    return tokens.toSpliced(at + 1, 0, { ...shared, start: second.start, end: second.end, gap: "" });
  }
  const halves = after.form === "slash" && after.numbers.length === 2 && second.gap.includes("/");
  const value = (i: number): Token =>
    halves ? { ...after, form: "single", numbers: after.numbers.slice(i, i + 1) } : after;
  // In "10 PVs e PMs 8" and in a table's header, each already has a number.
  if (first.gap === " " && tokens[at - 2]?.gap.includes(" ") && tokens[at - 2]?.numbers.length) return tokens;
  if (tokens[at + 2]?.numbers.length) return tokens;
  return tokens.toSpliced(at, 2, value(0), { ...second, gap: "," }, value(1));
}

/** Gives each label of a run its number, whether that comes after it, before it or in a row below. */
export function pairUp(run: Token[], grammar: Grammar): Pair[] {
  const isRating = (token?: Token): boolean => token?.form === "label" && !grammar.core.includes(token.field);
  const counted = run.filter(
    ({ field }, i) => !grammar.columns?.includes(field) || isRating(run[i - 1]) || isRating(run[i + 1]),
  );
  const tokens = splitPools(counted, grammar);
  const pairs: Pair[] = [];
  const isCore = (i: number): boolean => grammar.core.includes(tokens[i]?.field ?? "");
  let done = 0;
  for (let at = 0; at < tokens.length;) {
    let head = at;
    while (tokens[at]?.form === "label") at++;
    const cells = at;
    let numbers = 0;
    for (; at < tokens.length && tokens[at]?.form !== "label"; at++) if (tokens[at]?.form !== "dash") numbers++;
    // In "0 Willpower Speed Health …" the first label already has its number.
    const spare = head > done && isCore(head) !== isCore(head + 1) && !tokens[head]?.gap.includes("\n");
    if (spare || (head > done && isCore(head) !== isCore(head + 1) && cells - head === numbers + 1)) head++;
    if (cells - head < 2 || numbers < 2 || tokens[cells]?.gap.includes(":") || tokens[cells]?.gap === "") continue;
    // In "… 11 3 1 Accuracy" the last number is the next label's.
    const end = at < tokens.length && numbers === cells - head + 1 ? at - 1 : at;
    const row = pairRows(tokens.slice(head, cells), tokens.slice(cells, end));
    pairs.push(...pairNeighbours(tokens.slice(done, head), grammar), ...row);
    done = end;
  }
  pairs.push(...pairNeighbours(done ? tokens.slice(done) : tokens, grammar));
  return pairs;
}
