/** Argument guards. Each returns its value, or throws a RangeError that names the argument. */

function refuse(name: string, expected: string, value: unknown): never {
  throw new RangeError(`${name} must be ${expected}, got ${String(value)}`);
}

/** Any whole number: a modifier, a bonus. */
export function integer(name: string, value: unknown): number {
  return Number.isSafeInteger(value) ? (value as number) : refuse(name, "a whole number", value);
}

/** A whole number of at least `min`: a characteristic, a pool, a count. */
export function whole(name: string, value: unknown, min = 0): number {
  return integer(name, value) >= min ? (value as number) : refuse(name, `at least ${min}`, value);
}

/** Any finite number: a moment on the world clock. */
export function finite(name: string, value: unknown): number {
  return Number.isFinite(value) ? (value as number) : refuse(name, "a number", value);
}

/** A measure that may be fractional but not negative: metres, kilograms, hours. */
export function measure(name: string, value: unknown): number {
  return finite(name, value) >= 0 ? (value as number) : refuse(name, "at least 0", value);
}

/** One of a list of ids. */
export function oneOf<T>(name: string, value: unknown, choices: readonly T[]): T {
  return choices.includes(value as T) ? (value as T) : refuse(name, `one of ${choices.join(", ")}`, value);
}

/** The faces of the game's only die. */
export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];

/** A face of a d6. */
export function face(name: string, value: unknown): number {
  return oneOf(name, value, FACES);
}
