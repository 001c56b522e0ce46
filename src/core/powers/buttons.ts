import type { Button } from "../sheets/section.ts";
import { t } from "../text.ts";
import { holdsPower, isSpell, powersFor, type Power } from "./held.ts";

export const powerButton = ({ key, name, usable, price }: Power, text = t("Power.Use")): Button => ({
  run: "usePower",
  value: key,
  icon: "bolt",
  text,
  label: t("Power.UseNamed", { power: name }),
  primary: usable && !price.objections.length,
});

/** The buttons of an item's powers, for its row. */
export function rowPowers(actor: Actor, item: Item): Button[] {
  if (!holdsPower(item)) return [];
  const own = powersFor(actor).filter(({ held }) => held.holder.id === item.id && !isSpell(actor, held));
  return own.map((power) => powerButton(power, own.length > 1 ? power.name : undefined));
}
