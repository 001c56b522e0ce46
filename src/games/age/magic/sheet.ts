import { itemsOf } from "#host/data/item.ts";
import { block, type Button, type Section } from "#ui/sheets/section.ts";
import { itemList } from "#features/items/list.ts";
import { t } from "#host/text.ts";
import { rollButtons, roller } from "#age/attack/sheet.ts";
import { once } from "#age/character/shared.ts";
import { ageCharacter } from "#age/data/snapshot.ts";
import { SpellModel } from "#age/data/spell.ts";
import { castingTest } from "./rules/spell.ts";
import { upkeepsOf } from "./rules/upkeep.ts";
import { bonusOf } from "#age/test/options.ts";
import { cast, effectOf } from "./cast.ts";
import { maintain } from "./upkeep.ts";

/** Above the tabs, since a turn that forgets it ends the spell. */
export const upkeep: Section = {
  tab: "top",
  order: 20,
  render(view) {
    const buttons = upkeepsOf(ageCharacter(view.actor)).flatMap(({ name, flags: { upkeep: value, due } }): Button[] => {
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
  leads: 20,
  render(view) {
    const { actor } = view;
    const caster = ageCharacter(actor);
    const { worn, attributes } = caster.numbers;
    const rows = itemsOf(actor, SpellModel).map((spell) => ({
      item: spell.parent,
      tags: spell.tagsWith(() => effectOf(actor, spell).parts, worn),
      buttons: rollButtons(
        "cast",
        "Age.Spell.Roll",
        "wand-sparkles",
        spell.parent.name,
        bonusOf(actor, castingTest(spell)),
      ),
    }));
    const note = worn ? t("Age.Spell.Armored", { cost: worn }) : "";
    return itemList(view, { title: t("Age.Spell.List"), types: ["age-spell"], rows, note, quiet: !attributes.magic });
  },
  actions: { cast: roller(cast) },
};
