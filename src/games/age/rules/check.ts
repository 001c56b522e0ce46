/** Argument checks. Each returns its value, or throws a RangeError that names the argument. */

/** `expected` finishes the sentence "name must be …". */
export function reject(name: string, expected: string, value: unknown): never {
  throw new RangeError(`${name} must be ${expected}; got ${String(value)}`);
}

/** A whole number, from `min` and up to `max` when those are given. */
export function whole(name: string, value: number, min = -Infinity, max = Infinity): number {
  if (Number.isSafeInteger(value) && value >= min && value <= max) return value;
  const bounds = (min > -Infinity ? ` from ${min}` : "") + (max < Infinity ? ` to ${max}` : "");
  return reject(name, `a whole number${bounds}`, value);
}

/** A finite number that is not negative: a weight, a distance, a length of time. */
export function measure(name: string, value: number): number {
  return Number.isFinite(value) && value >= 0 ? value : reject(name, "a number from 0", value);
}

/** The face of a six-sided die. */
export function face(name: string, value: number): number {
  return whole(name, value, 1, 6);
}

/** The entry of `table` under `key`. */
export function entry<K extends string, V>(name: string, table: Readonly<Record<K, V>>, key: K): V {
  return Object.hasOwn(table, key) ? table[key] : reject(name, `one of ${Object.keys(table).join(", ")}`, key);
}
