import type { Term as Labelled } from "#engine/terms.ts";
import { isAttribute } from "./attributes.ts";

/** One labelled part of a sum. The id is a key for translation, never text. */
export interface Term {
  id: string;
  value: number;
}

/** The sum of some numbers. */
export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** What a list of terms adds up to. */
export function sumTerms(terms: readonly Term[]): number {
  return sum(terms.map((term) => term.value));
}

/** Terms from `{ id: value }`, in that order, leaving out those that are 0, false or missing. */
export function termsOf(values: Record<string, number | false | undefined>): Term[] {
  const terms: Term[] = [];
  for (const id in values) if (values[id]) terms.push({ id, value: values[id] });
  return terms;
}

/** Terms labelled by attribute or by the text `Age.Term.<id>`. The cast: these ids are released as plain strings. */
export const labelled = (terms: readonly Term[]): Labelled[] =>
  terms.map(({ id, value }) => ({ key: `Age.${isAttribute(id) ? "Attribute" : "Term"}.${id}` as TextKey, value }));
