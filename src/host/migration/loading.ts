/** What must be read from stored data before Foundry cleans it. An update comes this way too, and is left alone. */
import { isRecord } from "#engine/json.ts";
import { storedRules } from "#engine/powers/stored.ts";
import { FORMAT, SYSTEM_ID, type Data } from "#engine/system.ts";
import type { ItemModel } from "#host/data/item.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { worldFormat } from "./format.ts";

/** Where `keepRemains` leaves rules for the mending. */
export const REMAINS = `flags.${SYSTEM_ID}.remains`;

export const itemModel = (type: string): typeof ItemModel | undefined => rulesetOf({ type })?.items[type];

const wholeSystem = ({ name, type, system }: Data): Data | undefined =>
  name && type && isRecord(system) ? system : undefined;

/**
 * Compendium entries carry no format, and would pass for new. One with format 1's fields is of format 1, and any other
 * that a world holds as it opens is as old as that world.
 */
export function stampFormat(source: Data): void {
  const system = wholeSystem(source);
  const type = String(source.type);
  if (!system || system.format !== undefined || !rulesetOf({ type })) return;
  if (itemModel(type)?.rulesFromFormat1?.(system).length) system.format = 1;
  else if (!game.ready) system.format = worldFormat.get() || FORMAT;
}

export function keepRemains(source: Data): void {
  const system = wholeSystem(source);
  if (system?.format !== 2 || storedRules(system).length) return;
  const model = itemModel(String(source.type));
  const rules = model?.rulesFromFormat1?.(system).length ? [] : model?.rulesFromRemains?.(system);
  if (rules?.length) foundry.utils.setProperty(source, REMAINS, rules);
}
