import { ask } from "#ui/forms/ask.ts";
import { chipsField, numberField, optionsOf } from "#ui/forms/field.ts";
import { render } from "#host/templates.ts";
import { formatNumber, t } from "#host/text.ts";

const UNITS = { second: 1, minute: 60, hour: 3600, day: 86_400, week: 604_800 };

/** A moment on the world clock, which starts at midnight on day 1. */
export function clockText(seconds: number): string {
  const days = Math.floor(seconds / UNITS.day);
  const time = new Date((seconds - days * UNITS.day) * 1000).toISOString().slice(11, 19).replace(/:00$/, "");
  return t("Panel.Clock", { day: formatNumber(days + 1), time });
}

/** Asks how much time passes, and advances the world clock by it. */
export async function passTime(): Promise<void> {
  const seconds = await ask({
    title: t("Panel.PassTime"),
    fields: [
      numberField("amount", "Panel.Amount", 1, 1, 9999),
      chipsField(
        "unit",
        "Panel.Unit.label",
        "hour",
        optionsOf(Object.keys(UNITS) as (keyof typeof UNITS)[], "Panel.Unit"),
      ),
    ],
    buttons: { pass: t("Panel.Advance") },
    read: (values) => values.number("amount") * UNITS[values.text("unit") as keyof typeof UNITS],
    preview: (amount) => render("core/partials/odds", { formula: clockText(game.time.worldTime + amount) }),
  });
  if (seconds) await game.time.advance(seconds);
}
