/** Items that are written with format 1's fields are stored with the rules that those stand for. */
import { isRecord } from "#engine/json.ts";
import { rulesetOf } from "#host/ruleset.ts";
import type { Data } from "#engine/system.ts";

export const replacements = (type: unknown, system: unknown, changed?: Data): Data | undefined =>
  isRecord(system) ? rulesetOf({ type: String(type) })?.items[String(type)]?.fromOldFields(system, changed) : undefined;

/** An item's `system`, as it should be stored. */
export function upToDate<T>(type: unknown, system: T): T {
  const fields = replacements(type, system);
  return fields ? { ...system, ...fields } : system;
}

/** An item's data, about to be created. */
export function withRules<T>(given: T): T {
  const data: unknown = given instanceof foundry.documents.Item ? given.toObject() : given;
  if (!isRecord(data)) return given;
  const expanded = foundry.utils.expandObject(data) as Data;
  const system = upToDate(data.type, expanded.system);
  return system === expanded.system ? given : ({ ...expanded, system } as T);
}

/** Edits an update in place. */
export function replaceOldFields(item: Item, update: Data): void {
  if (!isRecord(update.system)) return;
  const system = upToDate(item.type, item.toObject().system as Data);
  Object.assign(
    update.system,
    replacements(item.type, { ...system, rules: update.system.rules ?? system.rules }, update.system),
  );
}
