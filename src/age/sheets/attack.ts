import { itemsOf } from "../../core/data/item.ts";
import { block, itemList, type Button, type Section, type SheetClick } from "../../core/sheets/section.ts";
import { signed, t } from "../../core/text.ts";
import { weaponDamage } from "../actions/attack-plan.ts";
import { attack, attackBonus } from "../actions/attack.ts";
import { cast, castingBonus, spellBonus } from "../actions/cast.ts";
import { maintain, upkeepsOf } from "../cards/upkeep.ts";
import { ageData } from "../data/actor.ts";
import { partsTag } from "../data/formula.ts";
import { SpellModel } from "../data/spell.ts";
import { StuntModel } from "../data/stunt.ts";
import { WeaponModel } from "../data/weapon.ts";

/** One button that rolls at once, and one that opens the dialog. */
const rollButtons = (run: string, group: string, icon: string, name: string, bonus: number): Button[] => [
  { run, icon, text: signed(bonus), label: t(`${group}.Roll`, { name }), primary: true },
  { run, icon: "sliders", value: "dialog", label: t("Age.Strike.Configure", { name }) },
];

/** A double click rolls once. */
const roller =
  (roll: typeof attack | typeof cast) =>
  ({ actor, item, data, event }: SheetClick): unknown =>
    (event as MouseEvent).detail > 1 || roll(actor, item, { event, configure: data.value ? true : undefined });

export const weapons: Section = {
  tab: "combat",
  order: 20,
  render(view) {
    const rows = itemsOf(view.actor, WeaponModel).map((weapon) => ({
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
  order: 40,
  render: (view) =>
    itemList(view, {
      title: t("Age.Stunt.List"),
      types: ["age-stunt"],
      rows: itemsOf(view.actor, StuntModel).map(({ parent: item }) => ({ item })),
      quiet: true,
    }),
};

export const upkeep: Section = {
  tab: "magic",
  order: 10,
  render(view) {
    const buttons = upkeepsOf(view.actor).flatMap(({ name, source: value, due }): Button[] => {
      const label = t("Age.Upkeep.Keep", { name });
      return [
        { run: "maintain", value, label, text: label, primary: due },
        { run: "dropSpell", value, icon: "xmark", label: t("Age.Upkeep.Drop", { name }) },
      ];
    });
    return buttons.length && view.editable ? block(view, { title: t("Age.Upkeep.Title"), buttons }) : "";
  },
  actions: {
    maintain: ({ actor, data }) => maintain(actor, data.value),
    dropSpell: ({ actor, data }) => maintain(actor, data.value, "dropped"),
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
