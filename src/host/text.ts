import type { GroupWith, Slots } from "#engine/text.ts";

export type { Slots };

/** For a key that is put together from data, such as a path. */
export const isTextKey = (key: string): key is TextKey => game.i18n.has(`FACANHA.${key}`);

/** The text at `FACANHA.<key>`, with its {slots} filled. It is plain text: escape it before it meets HTML. */
export function t(key: TextKey, slots?: Slots): string {
  const text = game.i18n.localize(`FACANHA.${key}`);
  return slots ? text.replace(/\{(\w+)\}/g, (slot, name: string) => String(slots[name] ?? slot)) : text;
}

/** `<key>.one` or `<key>.other`, with {count} filled. */
export const plural = (key: GroupWith<"one"> & GroupWith<"other">, count: number, slots?: Slots): string =>
  t(`${key}.${count === 1 ? "one" : "other"}`, { count: formatNumber(count), ...slots });

export const typeLabel = (documentName: "Actor" | "Item", type: string): string =>
  game.i18n.localize(`TYPES.${documentName}.${type}`);

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

let numbers: Intl.NumberFormat | undefined;

export const formatNumber = (value: number): string =>
  (numbers ??= new Intl.NumberFormat(t("Locale"), { maximumFractionDigits: 2 })).format(value);

/** A chance from 0 to 1, to one decimal. Only a certainty reads 0% or 100%. */
export function percent(chance: number): string {
  const tenths = Math.round(chance * 1000) / 10;
  if (tenths === 0 && chance > 0) return `<${formatNumber(0.1)}%`;
  if (tenths === 100 && chance < 1 - 1e-12) return `>${formatNumber(99.9)}%`;
  return `${formatNumber(tenths)}%`;
}

const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

/** Seconds as their two largest units, such as "1 hora 30 minutos". */
export function formatDuration(seconds: number): string {
  let left = Math.max(0, Math.round(seconds));
  const parts = (["day", "hour", "minute", "second"] as const).flatMap((unit) => {
    const length = UNITS[unit];
    const count = Math.floor(left / length);
    left %= length;
    return count ? [plural(`Time.${unit}`, count)] : [];
  });
  return parts.slice(0, 2).join(" ") || plural("Time.second", 0);
}

/** Lower case without accents, for searching. */
export const fold = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
