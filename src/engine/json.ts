/** Plain data: reading and writing by path without changing the original, comparing, and ids. */
import type { Data } from "./system.ts";

const split = new Map<string, string[]>();

function partsOf(path: string): string[] {
  let parts = split.get(path);
  if (!parts) split.set(path, (parts = path.split(".")));
  return parts;
}

export const isRecord = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function valueIn(source: object, path: string): unknown {
  let value: unknown = source;
  for (const part of partsOf(path)) value = (value as Data | null | undefined)?.[part];
  return value;
}

function replace(source: unknown, parts: string[], depth: number, value: unknown): unknown {
  const part = parts[depth];
  if (part === undefined) return value;
  const copy: Data = { ...(source as Data) };
  copy[part] = replace(copy[part], parts, depth + 1, value);
  return copy;
}

/** A copy with one value replaced. All that is not on the path is shared. */
export const withValue = <T extends object>(source: T, path: string, value: unknown): T =>
  replace(source, partsOf(path), 0, value) as T;

/** The order of keys does not count, a missing key equals null, and keys among `ignored` are passed over. */
export function sameJson(a: unknown, b: unknown, ignored?: readonly string[]): boolean {
  if ((a ?? null) === (b ?? null)) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((one, index) => sameJson(one, b[index], ignored));
  if (!isRecord(a) || !isRecord(b)) return false;
  for (const key in a) if (!ignored?.includes(key) && !sameJson(a[key], b[key], ignored)) return false;
  for (const key in b) if (!(key in a) && !ignored?.includes(key) && (b[key] ?? null) !== null) return false;
  return true;
}

/** The paths at which two values differ, each down to a list or a plain value. */
export function differences(before: unknown, after: unknown, path: string): string[] {
  if (before === after) return [];
  if (!isRecord(before) || !isRecord(after)) return sameJson(before, after) ? [] : [path];
  const keys = Object.keys({ ...before, ...after });
  return keys.flatMap((key) => differences(before[key], after[key], `${path}.${key}`));
}

/** A valid document id that is always the same for the same seed, so that a repeated creation can be noticed. */
export function stableId(seed: string): string {
  return [0x811c9dc5, 0x9e3779b9]
    .map((start) => {
      let hash = start;
      for (const letter of seed) hash = Math.imul(hash ^ (hash >>> 15) ^ letter.charCodeAt(0), 0x01000193);
      return (hash >>> 0).toString(16).padStart(8, "0");
    })
    .join("");
}
