/** The longest text that a parser accepts, in UTF-16 units. */
export const MAX_LENGTH = 1_000_000;

export type ProblemCode =
  | "not-text"
  | "empty"
  | "too-long"
  | "too-many"
  | "unrecognised"
  | "other-edition"
  | "other-game"
  | "other-json"
  | "broken-json"
  | "several-blocks"
  | "missing"
  | "range"
  | "duplicate"
  | "ambiguous"
  | "invalid";

export interface Problem {
  code: ProblemCode;
  /** The key of `corrections` that settles it. */
  field?: string;
}

/** A problem with what the reader may choose from. For `several-blocks` the options are the blocks' names. */
export interface Finding extends Problem {
  options?: (number | string)[];
}

/** Field → value. Numbers may come as a form's strings; blank entries are ignored. */
export type Corrections = Readonly<Record<string, number | string | null | undefined>>;

export type Language = "pt-BR" | "en";

/** `problem` is the first of `problems`. A text that was read in part still gives its `draft` and `details`. */
export type Parsed<Value, Details, Unfinished = Partial<Value>> =
  | { ok: true; value: Value; details: Details }
  | { ok: false; problem: Problem; problems: Finding[]; draft?: Unfinished; details?: Details };

export interface Refusal {
  ok: false;
  problem: Problem;
  problems: Finding[];
}

export function refuse(first: Finding, ...rest: Finding[]): Refusal {
  const { options, ...problem } = first;
  return { ok: false, problem, problems: [first, ...rest] };
}

/** The correction for a field as trimmed text, or undefined if there is none. */
export function correction(corrections: Corrections | null | undefined, field: string): string | undefined {
  const value = corrections?.[field];
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  return String(value).trim().replace(/^[−–]/, "-") || undefined;
}
