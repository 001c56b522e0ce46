import type { Term } from "#engine/terms.ts";
import { isAttribute } from "./attributes.ts";

/** The sum of some numbers. */
export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** A term labelled by an attribute, or by the text `Age.Term.<id>`. The cast: ids also come from objects' keys. */
export const term = (id: string, value: number): Term => ({
  key: `Age.${isAttribute(id) ? "Attribute" : "Term"}.${id}` as TextKey,
  value,
});

/** Terms from `{ id: value }`, in that order, leaving out those that are 0, false or missing. */
export function termsOf(values: Record<string, number | false | undefined>): Term[] {
  const terms: Term[] = [];
  for (const id in values) if (values[id]) terms.push(term(id, values[id]));
  return terms;
}
