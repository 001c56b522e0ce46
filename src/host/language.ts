import { defineSetting } from "./settings.ts";
import type { Data } from "#engine/system.ts";
import { t } from "./text.ts";

export const language = defineSetting<"pt-BR" | "en">("language", {
  scope: "client",
  default: "pt-BR",
  choices: ["pt-BR", "en"],
  requiresReload: true,
});

/**
 * Makes the system speak the chosen language, whichever one Foundry loaded. Hooks are not awaited, so nothing
 * can be fetched here: each language file carries the other language under FACANHA_OTHER.
 */
export function applyLanguage(): void {
  if (t("Locale") === language.get()) return;
  const { translations } = game.i18n;
  // The English file lands in this protected member when Foundry speaks a third language.
  const fallback = foundry.utils.getProperty(game.i18n, "_fallback") as Data;
  const other = translations.FACANHA_OTHER ?? fallback.FACANHA_OTHER;
  foundry.utils.mergeObject(translations, other as object);
}
