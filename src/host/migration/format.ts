import { warn } from "#host/notices.ts";
import { defineSetting } from "#host/settings.ts";
import { FORMAT } from "#engine/system.ts";
import { t } from "#host/text.ts";

/** The format that the whole world was last brought to; 0 until its first launch. */
export const worldFormat = defineSetting("format", { default: 0, hidden: true });

/** The world pack that a migration has unlocked and has yet to lock again. */
export const unlockedPack = defineSetting("unlockedPack", { default: "", hidden: true });

/** The format in which a document's data is stored, or 0 if its sub-type is not ours. */
export const formatOf = (source: { system?: unknown }): number =>
  Number((source.system as { format?: number } | undefined)?.format) || 0;

/** The option that marks a migration's own writes. */
export const MIGRATING = "facanhaMigrating";

/** Refuses, with a notice, to write data that a newer release stored: this one would drop what it does not know. */
export function refusesNewer(source: { name: string; system?: unknown }, options: object = {}): boolean {
  // A migration may be taking back what it has just written.
  const newer = formatOf(source) > FORMAT && !(MIGRATING in options);
  if (newer) warn(t("Migration.Locked", { name: source.name }));
  return newer;
}

export const isBehind = (source: { system?: unknown }, format: number): boolean =>
  formatOf(source) > 0 && formatOf(source) < format;
