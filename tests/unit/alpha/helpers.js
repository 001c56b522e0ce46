import { expect } from "vitest";

export const FACES = [1, 2, 3, 4, 5, 6];
export const PAIRS = FACES.flatMap((a) => FACES.map((b) => [a, b]));
export const HOUR = 3600;
export const DAY = 86_400;

export const stats = (given) => ({ F: 0, H: 0, R: 0, A: 0, PdF: 0, ...given });
export const down = (state, more) => ({ state, until: null, treated: false, waits: [], ...more });

/** A sum's terms as `[id, value, times]`. */
export const termsOf = ({ terms }) =>
  terms.map(({ key, value, times = 1 }) => [key.split(".")[2].replace(/\d+$/, ""), value, times]);

/** Expects a RangeError whose message opens with the argument's name. */
export function refuses(name, call) {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(new RegExp(`^${name} must be `));
}
