import type { Button } from "#ui/sheets/section.ts";
import { t } from "#host/text.ts";
import { holdsPower, isSpell, powersFor, type Power } from "./held.ts";

export const powerButton = ({ key, name, usable, price }: Power): Button => ({
  run: "usePower",
  value: key,
  icon: "bolt",
  text: t("Power.Use"),
  label: t("Power.UseNamed", { power: name }),
  primary: usable && !price.objections.length,
});

/** The button of an item's powers, for its row. */
export function rowPowers(actor: Actor, item: Item): Button[] {
  if (!holdsPower(item)) return [];
  const own = powersFor(actor).filter(({ held }) => held.holder.id === item.id && !isSpell(actor, held));
  const [first] = own;
  // Several share one button, which asks which is meant.
  return first ? [powerButton(own.length > 1 ? { ...first, key: first.held.holder.id, name: item.name } : first)] : [];
}
