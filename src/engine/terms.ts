/** One labelled part of a sum. `key` is a text of ours, read in each viewer's language; `name` is a user's. */
export interface Term {
  key?: TextKey;
  name?: string;
  value: number;
  /** How many times it counts, as F does twice on a critical; once unless given. */
  times?: number;
}

export const worthOf = ({ value, times = 1 }: Term): number => value * times;

export const total = (terms: readonly Term[]): number => terms.reduce((sum, term) => sum + worthOf(term), 0);

/** No rule or effect takes a number further from 0, so that every sum stays exact. */
export const LARGEST = 999_999;

export const bounded = (value: number): number => Math.max(-LARGEST, Math.min(LARGEST, value)) || 0;

/** What an Active Effect does to one number. `key` is its path, and `name` the effect's. */
export interface NumericChange {
  key: string;
  name: string;
  kind: string;
  value: number;
  priority: number;
}

/** Foundry's kinds of change, in the order in which it applies them. */
export const CHANGE_KINDS = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

export const OPERATIONS: Record<string, (current: number, value: number) => number> = {
  multiply: (current, value) => Math.floor(current * value),
  add: (current, value) => current + value,
  subtract: (current, value) => current - value,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_current, value) => value,
};

export const priorityOf = (kind: string): number => CHANGE_KINDS.indexOf(kind === "subtract" ? "add" : kind) * 10;

/**
 * What the effects on one key do to a value, as a term each. Foundry applies effects before derived values are
 * worked out, so this is how they reach those.
 */
export function effectTerms(changes: readonly NumericChange[], key: string, start: number): Term[] {
  const terms: Term[] = [];
  let current = start;
  for (const change of changes) {
    if (change.key !== key) continue;
    const next = bounded(Math.round(OPERATIONS[change.kind]?.(current, change.value) ?? current));
    if (next !== current) terms.push({ name: change.name, value: next - current });
    current = next;
  }
  return terms;
}

/** A stored number once the effects on its key have acted. */
export const withEffects = (changes: readonly NumericChange[], key: string, stored: number): number =>
  stored + total(effectTerms(changes, key, stored));

/** A number worked out from others, with the sum that gives it. */
export interface Sum {
  value: number;
  terms: Term[];
}

/** A derived number: the rule's terms or the typed-over number, then `after`, then effects. Never below 0. */
export function derivedSum(
  changes: readonly NumericChange[],
  key: string,
  { override, terms, after = [] }: { override: number | null; terms: Term[]; after?: Term[] },
): Sum {
  const typed: Term[] | false = override !== null && [{ key: "Term.typed", value: override }];
  const own = [...(typed || terms), ...after];
  const all = [...own, ...effectTerms(changes, key, total(own))];
  return { value: Math.max(0, total(all)), terms: all };
}
