import { bareKey, deepClone, equal, isPlain } from "../../../common/objects.ts";
import type { Data } from "../../../common/types.ts";
import { deprecated, isV14 } from "../env.ts";
import { expandObject, isEmpty } from "../utils.ts";

class ForcedDeletion {}

class ForcedReplacement {
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }
}

/** v14's markers. Between browser and server, both generations use v13's `-=` and `==` keys. */
export const _del = new ForcedDeletion();
export const _replace = (value: unknown): ForcedReplacement => new ForcedReplacement(value);

/** Turns a caller's expanded changes into a patch. */
export function toPatch(changes: Data): Data {
  const patch: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (isV14() && key !== bareKey(key)) deprecated(`The update key "${key}"`);
    if (key.startsWith("-=") && value !== null) throw new Error(`The deletion key "${key}" must be set to null.`);
    if (value === _del) patch[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement) patch[`==${key}`] = expandObject(value.value);
    else if (value !== undefined) patch[key] = isPlain(value) ? toPatch(value) : value;
  }
  return patch;
}

/** Turns a patch into the changes that this generation's callbacks and hooks are given. */
export function toChanges(patch: Data): Data {
  if (!isV14()) return deepClone(patch);
  const changes: Data = {};
  for (const [key, value] of Object.entries(patch)) {
    if (key.startsWith("-=")) changes[bareKey(key)] = _del;
    else changes[bareKey(key)] = isPlain(value) ? toChanges(value) : deepClone(value);
  }
  return changes;
}

/** What is left of a patch once cleaned: the values it led to, and with `diff` only those that differ. */
export function effectivePatch(patch: Data, before: Data, after: Data, diff: boolean): Data {
  const result: Data = {};
  for (const [entry, value] of Object.entries(patch)) {
    const key = bareKey(entry);
    if (!(key in after)) {
      if (entry.startsWith("-=") && (key in before || !diff)) result[entry] = null;
    } else if (entry !== key) result[`==${key}`] = after[key];
    else if (isPlain(value) && isPlain(before[key]) && isPlain(after[key])) {
      const inner = effectivePatch(value, before[key], after[key], diff);
      if (!isEmpty(inner)) result[key] = inner;
    } else if (!diff || !equal(before[key], after[key])) result[key] = after[key];
  }
  return result;
}
