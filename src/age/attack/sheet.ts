import { itemsOf } from "../../core/data/item.ts";
import { block, itemList, type Button, type Section } from "../../core/sheets/section.ts";
import { signed, t } from "../../core/text.ts";
import { weaponDamage } from "./plan.ts";
import { attack, attackBonus } from "./attack.ts";
import { cast, castingBonus, spellBonus } from "../magic/cast.ts";
import { maintain, upkeepsOf } from "../magic/upkeep.ts";
import { ageData } from "../data/actor.ts";
import { partsTag } from "../data/formula.ts";
import { SpellModel } from "../data/spell.ts";
import { StuntModel } from "../data/stunt.ts";
import { WeaponModel } from "../data/weapon.ts";
import { once } from "../character/shared.ts";

/** One button that rolls at once, and one that opens the dialog. */
const rollButtons = (run: string, group: string, icon: string, name: string, bonus: number): Button[] => [
  { run, icon, text: signed(bonus), label: t(`${group}.Roll`, { name }), primary: true },
  { run, icon: "sliders", value: "dialog", label: t("Age.Strike.Configure", { name }) },
];

const roller = (roll: typeof attack | typeof cast): ReturnType<typeof once> =>
  once(({ actor, item, data, event }) => roll(actor, item, { event, configure: data.value ? true : undefined }));

export const weapons: Section = {
  tab: "combat",
  order: 20,
  render(view) {
    const inHand = itemsOf(view.actor, WeaponModel).filter(({ isActive }) => isActive);
    const rows = inHand.map((weapon) => ({
      item: weapon.parent,
      tags: [partsTag(() => weaponDamage(view.actor, weapon)), ...weapon.traits].filter(Boolean),
      buttons: rollButtons("attack", "Age.Attack", "crosshairs", weapon.parent.name, attackBonus(view.actor, weapon)),
    }));
    return itemList(view, { title: t("Age.Attack.List"), types: ["age-weapon"], rows });
  },
  actions: { attack: roller(attack) },
};

export const stunts: Section = {
  tab: "combat",
  order: 50,
  render: (view) =>
    itemList(view, {
      title: t("Age.Stunt.List"),
      types: ["age-stunt"],
      rows: itemsOf(view.actor, StuntModel).map(({ parent: item }) => ({ item })),
      quiet: true,
    }),
};

/** Above the tabs, since a turn that forgets it ends the spell. */
export const upkeep: Section = {
  tab: "top",
  order: 20,
  render(view) {
    const buttons = upkeepsOf(view.actor).flatMap(({ name, source: value, due }): Button[] => {
      const label = t("Age.Upkeep.Keep", { name });
      return [
        { run: "maintain", value, icon: "hourglass-half", label, text: label, primary: due },
        { run: "dropSpell", value, icon: "xmark", label: t("Age.Upkeep.Drop", { name }) },
      ];
    });
    return buttons.length && view.editable ? block(view, { buttons }) : "";
  },
  actions: {
    maintain: once(({ actor, data }) => maintain(actor, data.value)),
    dropSpell: once(({ actor, data }) => maintain(actor, data.value, "dropped")),
  },
};

export const spells: Section = {
  tab: "magic",
  order: 20,
  render(view) {
    const { actor } = view;
    const { attributes, reduction } = ageData(actor);
    const rows = itemsOf(actor, SpellModel).map((spell) => ({
      item: spell.parent,
      tags: spell.tagsWith(spellBonus(actor, spell)),
      buttons: rollButtons("cast", "Age.Spell", "wand-sparkles", spell.parent.name, castingBonus(actor, spell)),
    }));
    const note = reduction.worn ? t("Age.Spell.Armored", { cost: reduction.worn }) : "";
    const quiet = !attributes.magic.value;
    return itemList(view, { title: t("Age.Spell.List"), types: ["age-spell"], rows, note, quiet });
  },
  actions: { cast: roller(cast) },
};
