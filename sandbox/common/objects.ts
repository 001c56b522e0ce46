import type { Data, Loose } from "./types.ts";

export function isPlain(value: unknown): value is Data {
  if (value === null || typeof value !== "object") return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** Copies plain objects and arrays. Models, Sets and other instances are shared, not copied. */
export function deepClone<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlain(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) if (key !== "__proto__") copy[key] = deepClone((value as Data)[key]);
  return copy as T;
}

export function equal(a: Loose, b: Loose): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((v, i) => equal(v, b[i]));
  if (!isPlain(a) || !isPlain(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && equal(a[key], b[key]));
}

/** The key that a patch entry addresses, without its `-=` or `==`. */
export const bareKey = (key: string): string => key.replace(/^[-=]=/, "");

/** Applies a patch in place: objects merge, anything else replaces, `-=key` deletes and `==key` replaces. */
export function applyPatch(target: Data, patch: Data): Data {
  for (const [entry, value] of Object.entries(patch)) {
    const key = bareKey(entry);
    if (key === "__proto__") continue;
    if (entry.startsWith("-=")) delete target[key];
    else if (!isPlain(value)) target[key] = deepClone(value);
    else target[key] = applyPatch(entry === key && isPlain(target[key]) ? target[key] : {}, value);
  }
  return target;
}

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  let id = "";
  while (id.length < length) id += ID_CHARACTERS[Math.floor(Math.random() * ID_CHARACTERS.length)];
  return id;
}

export const isValidId = (id: unknown): boolean => typeof id === "string" && /^[A-Za-z0-9]{16}$/.test(id);
