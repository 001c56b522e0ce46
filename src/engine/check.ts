/** Argument checks. Each returns its value, or throws a RangeError that names the argument. */

/** `expected` finishes the sentence "name must be …". */
export function reject(name: string, expected: string, value: unknown): never {
  throw new RangeError(`${name} must be ${expected}; got ${String(value)}`);
}

/** A whole number from `min` to `max`: a count, a pool, a characteristic. */
export function whole(name: string, value: unknown, min = 0, max = Infinity): number {
  if (typeof value === "number" && Number.isSafeInteger(value) && value >= min && value <= max) return value;
  const bounds = (min > -Infinity ? ` from ${min}` : "") + (max < Infinity ? ` to ${max}` : "");
  return reject(name, `a whole number${bounds}`, value);
}

/** A whole number of either sign: a modifier, a bonus. */
export const integer = (name: string, value: unknown): number => whole(name, value, -Infinity);

/** Any finite number: a moment on the world clock. */
export const finite = (name: string, value: unknown): number =>
  typeof value === "number" && Number.isFinite(value) ? value : reject(name, "a number", value);

/** A number that may be a fraction and is not negative: a weight, a distance, a length of time. */
export const measure = (name: string, value: unknown): number =>
  typeof value === "number" && Number.isFinite(value) && value >= 0 ? value : reject(name, "a number from 0", value);

/** The faces of a six-sided die. */
export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];

export const face = (name: string, value: unknown): number => whole(name, value, 1, 6);

export const oneOf = <T>(name: string, value: unknown, choices: readonly T[]): T =>
  choices.find((one) => one === value) ?? reject(name, `one of ${choices.join(", ")}`, value);

/** The entry of `table` under `key`. */
export const entry = <K extends string, V>(name: string, table: Readonly<Record<K, V>>, key: K): V =>
  Object.hasOwn(table, key) ? table[key] : reject(name, `one of ${Object.keys(table).join(", ")}`, key);
