import type { Data, Loose } from "../../../common/types.ts";
import { ArrayField, BooleanField, NumberField, StringField } from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import { isV14 } from "../env.ts";
import { getProperty, setProperty } from "../utils.ts";

/** v14's change types, in the order of v13's numeric modes. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

/** An effect's changes in one shape for both generations. */
export function changesOf(effect: Data): Data[] {
  return (isV14() ? effect.system.changes : effect.changes).map((change: Data) => {
    const type = isV14() ? change.type : CHANGE_TYPES[change.mode];
    const priority = change.priority ?? CHANGE_TYPES.indexOf(type === "subtract" ? "add" : type) * 10;
    return { ...change, type, priority };
  });
}

function kindOf(actor: Data, key: string, current: unknown): string {
  const field = key.startsWith("system.") ? actor.system.schema?.getField(key.slice(7)) : actor.schema.getField(key);
  if (field instanceof NumberField) return field.integer ? "integer" : "number";
  if (field instanceof BooleanField) return "boolean";
  if (field instanceof StringField) return "string";
  if (field instanceof ArrayField || Array.isArray(current) || current instanceof Set) return "list";
  return current === null ? "undefined" : typeof current;
}

function parsed(value: Loose): Loose {
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

function toNumber(actor: Data, value: Loose): number {
  const hasReference = isV14() && typeof value === "string" && value.includes("@");
  return (hasReference ? new Roll(value, actor.getRollData()).evaluateSync().total : Number(value)) || 0;
}

function combine(type: string, current: Loose, delta: Loose): Loose {
  if (type === "override" || current === undefined || current === null) return delta;
  if (typeof current === "boolean") return ["add", "upgrade"].includes(type) ? current || delta : current && delta;
  if (type === "add") return current + delta;
  if (typeof current !== "number") return undefined;
  if (type === "subtract") return current - delta;
  if (type === "multiply") return current * delta;
  return type === "upgrade" ? Math.max(current, delta) : Math.min(current, delta);
}

/** Applies one change to prepared data and returns the new value. A field's `min` and `max` do not hold it. */
export function applyChange(actor: Data, { key, type, value }: Data): Loose {
  if (!key || type === "custom" || !(type === "subtract" || CHANGE_TYPES.includes(type))) return undefined;
  const current = getProperty(actor, key);
  const kind = kindOf(actor, key, current);
  let next;
  if (kind === "list") {
    if (type !== "add" && type !== "override") return undefined;
    next = [...(type === "add" ? (current ?? []) : []), ...[parsed(value)].flat()];
    if (current instanceof Set) next = new Set(next);
  } else if (kind === "number" || kind === "integer") {
    next = combine(type, current, toNumber(actor, value));
    if (kind === "integer") next = Math.round(next);
  } else if (kind === "boolean") next = combine(type, current, Boolean(parsed(value)));
  else next = combine(type, current, kind === "string" ? String(value) : parsed(value));
  if (next !== undefined) setProperty(actor, key, next);
  return next;
}
