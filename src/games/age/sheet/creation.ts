import { storedAt } from "#host/foundry/documents.ts";
import { attributeName } from "#age/data/terms.ts";
import { ATTRIBUTES } from "#age/rules/attributes.ts";
import { schemaField } from "#ui/forms/schema.ts";
import { block, type Section } from "#ui/sheets/section.ts";
import { t } from "#host/text.ts";
import { ageData } from "#age/data/actor.ts";
import { lazy } from "#host/lazy.ts";
import { creationNotes, debtNotes } from "./budget.ts";
import { once, textButton } from "#age/character/shared.ts";

const askAdvances = lazy(() => import("./award-advances.ts"), "askAdvances");

/** C10. What is left to spend and what is owed are always shown; what else is over the budget, only while editing. */
export const creation: Section = {
  tab: "main",
  order: 70,
  render(view) {
    const { actor, editing, editable } = view;
    if (!ageData(actor).isHero || !editable) return "";
    const notes = creationNotes(actor);
    const title = t("Age.Creation.Title");
    if (!editing) {
      const left = notes.filter(({ warning }) => !warning);
      const buttons = [
        ...(left.length ? [textButton("grow", "Growth.Spend", "arrow-trend-up")] : []),
        ...(game.user.isGM ? [textButton("awardAdvances", "Age.Advances.Award", "star")] : []),
      ];
      const text = left.map((note) => note.text).join(" ");
      const shown = [...(text ? [{ text }] : []), ...debtNotes(actor)];
      return buttons.length || shown.length ? block(view, { title, buttons, notes: shown }) : "";
    }
    const lost = ATTRIBUTES.filter((id) => storedAt(actor, `system.lost.${id}`));
    return block(view, {
      title,
      fields: [
        schemaField(actor, "evolutions", t("Age.Creation.Earned"), { hint: t("Age.Creation.Prices") }),
        ...lost.map((id) => schemaField(actor, `lost.${id}`, t("Age.Advances.LostOf", { name: attributeName(id) }))),
      ],
      notes: notes.length ? notes : [{ text: t("Age.Creation.Balanced") }],
    });
  },
  actions: { awardAdvances: once(({ actor }) => askAdvances([actor])) },
};
