import { itemsOf } from "../../core/data/item.ts";
import { schemaField } from "../../core/forms/schema.ts";
import { storedAt } from "../../core/foundry/documents.ts";
import { block, type Section } from "../../core/sheets/section.ts";
import { plural, t } from "../../core/text.ts";
import { HeroModel } from "../data/actor.ts";
import { focusesOf } from "../data/focus.ts";
import { TalentModel } from "../data/talent.ts";
import { ATTRIBUTES, type Attribute } from "../rules/attributes.ts";
import { creationAdvice } from "../rules/creation.ts";
import { ruleSettings } from "../settings.ts";

/** The ids of `creationAdvice` are released as plain strings, and each has these texts. */
type AdviceKey = Extract<Parameters<typeof plural>[0], `Age.Creation.${string}`>;

/** C10. What is left to spend is always shown; what is over the budget, only while editing. */
export const creation: Section = {
  tab: "main",
  order: 70,
  render(view) {
    const { actor, editing, editable } = view;
    const data: unknown = actor.system;
    if (!(data instanceof HeroModel) || !editable) return "";
    const stored = ATTRIBUTES.map((id) => [id, storedAt(actor, `system.attributes.${id}.value`)]);
    const hero = {
      attributes: Object.fromEntries(stored) as Record<Attribute, number>,
      focuses: focusesOf(actor).length,
      talents: itemsOf(actor, TalentModel).length,
      evolutions: data.evolutions,
    };
    const settings = ruleSettings();
    const notes = creationAdvice(hero, settings).advice.map(({ id, value }) => ({
      text: plural(`Age.Creation.${id}` as AdviceKey, value, { max: settings.creationMax }),
      warning: !id.endsWith("Left"),
    }));
    const title = t("Age.Creation.Title");
    if (!editing) {
      const left = notes.filter(({ warning }) => !warning);
      return left.length ? block(view, { title, notes: [{ text: left.map(({ text }) => text).join(" ") }] }) : "";
    }
    return block(view, {
      title,
      fields: [schemaField(actor, "evolutions", t("Age.Creation.Earned"), { hint: t("Age.Creation.Prices") })],
      notes: notes.length ? notes : [{ text: t("Age.Creation.Balanced") }],
    });
  },
};
