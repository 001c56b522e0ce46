/** Foundry drops a field that left the schema without a word. A macro that writes one is told. */
import { isRecord } from "#engine/json.ts";
import { storedRules } from "#engine/powers/stored.ts";
import type { Data } from "#engine/system.ts";
import { ItemModel } from "#host/data/item.ts";
import { warn } from "#host/notices.ts";
import { t } from "#host/text.ts";
import { formatOf } from "./format.ts";
import { itemModel } from "./loading.ts";

const FORMAT_1_FIELDS = "effects effect attack healing parts addMagic perMana resist resisted condition".split(" ");

function expanded(data: object): Data & { system: Data } {
  const whole = foundry.utils.expandObject(data) as Data;
  return { ...whole, system: isRecord(whole.system) ? whole.system : {} };
}

const droppedFrom = (type: unknown, system: Data): string[] =>
  itemModel(String(type))?.rulesFromFormat1 ? FORMAT_1_FIELDS.filter((name) => name in system) : [];

function tell(name: unknown, fields: string[]): void {
  if (fields.length) warn(t("Migration.Dropped", { name: String(name), fields: fields.join(", ") }));
}

/** A new item's old fields are converted, unless it is of today's format or has rules. */
export function warnOnCreation(data: object): void {
  if (data instanceof foundry.documents.Item) return;
  const { name, type, system } = expanded(data);
  const format = formatOf({ system });
  if (format > 2 || (!format && storedRules(system).length)) tell(name, droppedFrom(type, system));
}

/** An update without them, so that it is not taken for a whole item of format 1. An import says its format. */
export function withoutDropped<T extends object>(update: T, item: Item | undefined): T {
  if (!(item?.system instanceof ItemModel)) return update;
  const { system, ...rest } = expanded(update);
  if ([1, 2].includes(formatOf({ system }))) return update;
  const dropped = droppedFrom(item.type, system);
  const isChanged = (name: string): boolean => name in system && system[name] !== (item._source.system as Data)[name];
  const idle = "rules" in system ? [] : item.system.idleFields.filter(isChanged);
  tell(item.name, [...dropped, ...idle]);
  if (!dropped.length) return update;
  const kept = Object.entries(system).filter(([name]) => !dropped.includes(name));
  return { ...rest, system: Object.fromEntries(kept) } as T;
}
