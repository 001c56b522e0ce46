import { itemsOf } from "#host/data/item.ts";
import { itemList } from "#features/items/list.ts";
import type { Button, Section } from "#ui/sheets/section.ts";
import { signed, t } from "#host/text.ts";
import { once } from "#age/character/shared.ts";
import { partsTag } from "#age/data/formula.ts";
import { WeaponModel } from "#age/data/weapon.ts";
import { attack } from "./attack.ts";
import { attackBonus, weaponDamage } from "./numbers.ts";
import type { StrikeOptions } from "./strike.ts";

/** One button that rolls at once, and one that opens the dialog. */
export const rollButtons = (run: string, label: TextKey, icon: string, name: string, bonus: number): Button[] => [
  { run, icon, text: signed(bonus), label: t(label, { name }), primary: true },
  { run, icon: "sliders", value: "dialog", label: t("Age.Strike.Configure", { name }) },
];

export const roller = (
  roll: (actor: Actor, item: unknown, options: StrikeOptions) => unknown,
): ReturnType<typeof once> =>
  once(({ actor, item, data, event }) => roll(actor, item, { event, configure: data.value ? true : undefined }));

export const weapons: Section = {
  tab: "combat",
  order: 20,
  leads: 10,
  render(view) {
    const { actor } = view;
    const inHand = itemsOf(actor, WeaponModel).filter(({ isActive }) => isActive);
    const rows = inHand.map((weapon) => ({
      item: weapon.parent,
      tags: [partsTag(() => weaponDamage(actor, weapon)), ...weapon.traits].filter(Boolean),
      buttons: rollButtons("attack", "Age.Attack.Roll", "crosshairs", weapon.parent.name, attackBonus(actor, weapon)),
    }));
    return itemList(view, { title: t("Age.Attack.List"), types: ["age-weapon"], rows });
  },
  actions: { attack: roller(attack) },
};
