import { bareKey, deepClone, equal, isPlain, randomID } from "../../common/objects.ts";
import type { Data, Loose } from "../../common/types.ts";

export { deepClone, randomID };

export function getProperty(object: Loose, path: string): Loose {
  if (!path || !object) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce((at, key) => (at && typeof at === "object" ? at[key] : undefined), object);
}

export const hasProperty = (object: Loose, path: string): boolean => getProperty(object, path) !== undefined;

export function setProperty(object: Data, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => ["__proto__", "constructor", "prototype"].includes(key))) return false;
  const last = keys.pop() ?? "";
  const target = keys.reduce((at, key) => (at[key] ??= {}), object);
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

/** Turns dotted keys into nested objects, at every depth. */
export function expandObject(value: Loose): Loose {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlain(value)) return value;
  const expanded = {};
  for (const [key, inner] of Object.entries(value)) setProperty(expanded, key, expandObject(inner));
  return expanded;
}

export function flattenObject(object: Data, prefix = ""): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (isPlain(value) && !isEmpty(value)) Object.assign(flat, flattenObject(value, `${prefix}${key}.`));
    else flat[prefix + key] = value;
  }
  return flat;
}

function merge(target: Data, other: Data, options: Data): Data {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true } = options;
  const inner = { ...options, insertKeys: insertValues };
  for (const [key, value] of Object.entries(other)) {
    if (options.performDeletions && key !== bareKey(key)) {
      if (key.startsWith("-=")) delete target[bareKey(key)];
      else target[bareKey(key)] = value;
    } else if (!(key in target)) {
      if (insertKeys) target[key] = isPlain(value) ? merge({}, value, { ...options, insertValues: true }) : value;
    } else if (recursive && isPlain(value) && isPlain(target[key])) merge(target[key], value, inner);
    else if (overwrite || target[key] === undefined) target[key] = value;
  }
  return target;
}

export function mergeObject(original: Data, other: Data = {}, options: Data = {}): Data {
  if (!(original instanceof Object) || !(other instanceof Object)) throw new Error("mergeObject takes two objects.");
  const target = options.inplace === false ? deepClone(original) : original;
  for (const key of Object.keys(target).filter((k) => k.includes("."))) {
    const value = target[key];
    delete target[key];
    setProperty(target, key, value);
  }
  return merge(target, Object.keys(other).some((key) => key.includes(".")) ? expandObject(other) : other, options);
}

export function diffObject(original: Data, other: Data, { inner = false } = {}): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(other)) {
    if (inner && !(key in original)) continue;
    if (isPlain(value) && isPlain(original[key])) {
      const nested = diffObject(original[key], value, { inner });
      if (!isEmpty(nested)) diff[key] = nested;
    } else if (!equal(original[key], value)) diff[key] = value;
  }
  return diff;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return !value.length;
  if (value instanceof Set || value instanceof Map) return !value.size;
  return isPlain(value) && !Object.keys(value).length;
}

export function debounce(callback: (...args: Loose[]) => unknown, delay: number): (...args: Loose[]) => void {
  let timer: ReturnType<typeof setTimeout>;
  return function (this: unknown, ...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

const ENTITIES: Data = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const escapeHTML = (text: unknown): string => String(text).replace(/[&<>"']/g, (mark) => ENTITIES[mark]);

export const isNewerVersion = (newer: string | number, older: string | number): boolean =>
  String(newer).localeCompare(String(older), "en", { numeric: true }) > 0;
