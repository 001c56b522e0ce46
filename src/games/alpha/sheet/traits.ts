import { itemsOf } from "#host/data/item.ts";
import { schemaField } from "#ui/forms/schema.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { block, type Section } from "#ui/sheets/section.ts";
import { itemList } from "#features/items/list.ts";
import { t } from "#host/text.ts";
import { AdvantageModel, DisadvantageModel, SkillModel, UniqueModel, KitModel } from "#alpha/data/trait.ts";
import { postTest } from "#alpha/test/post.ts";
import { companionButtons, pickCompanion } from "./companions.ts";

const LISTS = { unique: UniqueModel, kit: KitModel, advantage: AdvantageModel, disadvantage: DisadvantageModel };

/** C5. */
export const traits: Section = {
  tab: "main",
  order: 30,
  leads: 40,
  async render(view) {
    const lists = (["unique", "kit", "advantage", "disadvantage"] as const).map((kind) => {
      const rows = itemsOf(view.actor, LISTS[kind]).map(({ parent: item }) => ({
        item,
        buttons: companionButtons(item),
      }));
      const title = t(`Alpha.Term.${kind}`);
      return itemList(view, {
        title,
        types: [`alpha-${kind}`],
        rows,
        compact: true,
        quiet: kind === "unique" || kind === "kit",
      });
    });
    return (await Promise.all(lists)).join("");
  },
  actions: { openCompanion: ({ data }) => actorAt(data.value)?.sheet?.render(true), pickCompanion },
};

/** T4. A skill test always opens its dialog, since only the table knows how hard it is. */
export const skills: Section = {
  tab: "main",
  order: 40,
  render(view) {
    const rows = itemsOf(view.actor, SkillModel).map(({ parent: item, names: [value] }) => ({
      item,
      buttons: [{ run: "skill", icon: "dice", value, label: t("Sheet.Roll", { name: item.name }) }],
    }));
    return itemList(view, { title: t("Alpha.Term.skill"), types: ["alpha-skill"], rows, compact: true });
  },
  actions: {
    skill: ({ actor, data }) => postTest(actor, { situation: "skill", skill: data.value, configure: true }),
  },
};

/** In edit mode: damage types, scale, and typing over the maxima. */
export const details: Section = {
  tab: "main",
  order: 12,
  render(view) {
    if (!view.editing) return "";
    const { actor } = view;
    const placeholder = t("Sheet.Automatic");
    const fields = [
      schemaField(actor, "damageTypes.F", t("Alpha.Sheet.MeleeType")),
      schemaField(actor, "damageTypes.PdF", t("Alpha.Sheet.RangedType")),
      schemaField(actor, "scale", t("Alpha.Scale.label")),
      schemaField(actor, "health.override", t("Sheet.Maximum", { name: t("Alpha.Health") }), { placeholder }),
      schemaField(actor, "mana.override", t("Sheet.Maximum", { name: t("Alpha.Mana") }), { placeholder }),
    ];
    return block(view, { title: t("Alpha.Sheet.Details"), fields });
  },
};
