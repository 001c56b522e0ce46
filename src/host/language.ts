import { defineSetting } from "./settings.ts";
import type { Data } from "#engine/system.ts";
import { t } from "./text.ts";

export const language = defineSetting<"pt-BR" | "en">("language", {
  scope: "client",
  default: "pt-BR",
  choices: ["pt-BR", "en"],
  requiresReload: true,
});

/** The texts of the language that is not spoken. */
let unspoken: object = {};

/**
 * Makes the system speak the chosen language, whichever one Foundry loaded. Hooks are not awaited, so nothing
 * can be fetched here: each language file carries the other language under FACANHA_OTHER.
 */
export function applyLanguage(): void {
  const { translations } = game.i18n;
  // The English file lands in this protected member when Foundry speaks a third language.
  const fallback = foundry.utils.getProperty(game.i18n, "_fallback") as Data;
  const loaded = translations.FACANHA_OTHER ? translations : fallback;
  const other = (loaded.FACANHA_OTHER ?? {}) as object;
  unspoken = other;
  if (t("Locale") === language.get()) return;
  unspoken = { FACANHA: structuredClone(loaded.FACANHA) };
  foundry.utils.mergeObject(translations, other);
}

/** A text in both languages, for reading what someone wrote in either. */
export function inBothLanguages(key: TextKey): string[] {
  const other: unknown = foundry.utils.getProperty(unspoken, `FACANHA.${key}`);
  return typeof other === "string" ? [t(key), other] : [t(key)];
}
