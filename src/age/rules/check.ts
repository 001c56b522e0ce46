/** Argument checks. Each returns its value, or throws a RangeError that names the argument. */

/** Throws unless `ok`. `expected` finishes the sentence "name must be …". */
export function demand(ok: boolean, name: string, expected: string, value: unknown): void {
  if (!ok) throw new RangeError(`${name} must be ${expected}; got ${String(value)}`);
}

/** A whole number, from `min` and up to `max` when those are given. */
export function whole(name: string, value: number, min = -Infinity, max = Infinity): number {
  const bounds = (min > -Infinity ? ` from ${min}` : "") + (max < Infinity ? ` to ${max}` : "");
  demand(Number.isSafeInteger(value) && value >= min && value <= max, name, `a whole number${bounds}`, value);
  return value;
}

/** A finite number that is not negative: a weight, a distance, a length of time. */
export function measure(name: string, value: number): number {
  demand(Number.isFinite(value) && value >= 0, name, "a number from 0", value);
  return value;
}

/** The face of a six-sided die. */
export function face(name: string, value: number): number {
  return whole(name, value, 1, 6);
}

/** The entry of `table` under `key`. */
export function entry<K extends string, V>(name: string, table: Readonly<Record<K, V>>, key: K): V {
  demand(Object.hasOwn(table, key), name, `one of ${Object.keys(table).join(", ")}`, key);
  return table[key];
}
