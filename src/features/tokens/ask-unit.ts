import { isKnownUnit, toMetres, unitName } from "#host/foundry/units.ts";
import { formatNumber, t } from "#host/text.ts";
import { ask } from "#ui/forms/ask.ts";
import { numberField } from "#ui/forms/field.ts";
import { storedUnits, unitLengths } from "./units.ts";

/** A narrator knows what a space is meant to be better than what one unit is. */
export async function askUnit({ grid: { units, distance } }: Scene): Promise<void> {
  const usual = isKnownUnit(units) ? toMetres(distance, units) : 1.5;
  const metres = await ask({
    title: t("Scene.UnitTitle"),
    text: t("Scene.UnitQuestion", { distance: formatNumber(distance), unit: units }),
    fields: [numberField("metres", "Scene.UnitMetres", usual, 0.01, 999_999, { step: "any", wide: true })],
    buttons: { keep: t("Dialog.Continue") },
    read: (values) => values.number("metres"),
  });
  if (metres) await unitLengths.set(JSON.stringify({ ...storedUnits(), [unitName(units)]: metres / distance }));
}
