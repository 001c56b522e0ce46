import { expect } from "vitest";

export * as age from "./rules.js";

/** The 216 rolls, made without the code under test. */
export const ROLLS = Array.from({ length: 216 }, (_, n) => [36, 6, 1].map((place) => (Math.floor(n / place) % 6) + 1));

/** The whole numbers from `first` to `last`. */
export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, n) => first + n);

/** Terms, by the last word of their keys, or advice, as `{ id: value }`. */
export const byId = (terms) =>
  Object.fromEntries(terms.map(({ id, key, value }) => [id ?? key.split(".").at(-1), value]));

/** Expects each call to throw a RangeError that starts by naming its argument. */
export function expectRefusals(cases) {
  for (const [name, call] of cases) {
    expect(call, name).toThrow(RangeError);
    expect(call, name).toThrow(new RegExp(`^${name.replace(/[[\].]/g, "\\$&")} must be \\w`));
  }
}
