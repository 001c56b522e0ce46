import { choose } from "#ui/forms/ask.ts";
import { schemaField } from "#ui/forms/schema.ts";
import { write } from "#host/foundry/documents.ts";
import { block, stat, type Section } from "#ui/sheets/section.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { ageData } from "#age/data/actor.ts";
import { FATIGUE_MAX, addFatigue } from "#age/rules/fatigue.ts";

/** Defesa and the other derived numbers, and the Fadiga track. */
export const summary: Section = {
  tab: "header",
  order: 10,
  render({ actor }) {
    const { defense, reduction, speed, spellpower, fatigue, attributes, isExtra, size } = ageData(actor);
    return render("age/summary", {
      fatigue,
      kinds: [...(isExtra ? [t("Age.Extra")] : []), ...(size === "medium" ? [] : [t(`Age.Size.${size}`)])],
      stats: [
        stat(t("Age.Defense"), defense),
        stat(t("Age.Reduction"), reduction),
        stat(t("Age.Speed"), speed, "m"),
        ...(attributes.magic.value ? [stat(t("Age.Spellpower"), spellpower)] : []),
      ],
      levels: Array.from({ length: FATIGUE_MAX }, (_, index) => ({ level: index + 1, on: index < fatigue })),
      spent: fatigue === FATIGUE_MAX,
    });
  },
  actions: {
    /** A click on a level takes the track there, and on the last one lit, back one. */
    async fatigue({ actor, data }) {
      const { fatigue } = ageData(actor);
      const { level, collapses } = addFatigue(fatigue, Number(data.value) - fatigue || -1);
      if (collapses && !(await choose(t("Age.Fatigue"), t("Age.Collapse.Sure"), { yes: t("Age.Collapse.Label") })))
        return;
      await write(actor, { "system.fatigue": level, ...(collapses && { "system.health.value": 0 }) });
    },
  },
};

/** In edit mode: what the derived numbers come from, and typing over them. */
export const details: Section = {
  tab: "main",
  order: 80,
  async render(view) {
    if (!view.editing) return "";
    const { actor } = view;
    const over = (path: string, key: TextKey): ReturnType<typeof schemaField> =>
      schemaField(actor, `${path}.override`, t(key), { placeholder: t("Sheet.Automatic") });
    const body = [
      schemaField(actor, "size", t("Age.Size.label")),
      schemaField(actor, "reduction.natural", t("Age.Term.natural")),
      schemaField(actor, "swims", t("Age.Swims")),
      ...(ageData(actor).isHero ? [] : [schemaField(actor, "extra", t("Age.Extra"), { hint: t("Age.ExtraHint") })]),
    ];
    const typed = [
      over("health", "Age.HealthMax"),
      over("mana", "Age.ManaMax"),
      over("defense", "Age.Defense"),
      over("reduction", "Age.Reduction"),
      over("speed", "Age.Speed"),
      over("spellpower", "Age.Spellpower"),
    ];
    return (
      (await block(view, { title: t("Age.Body"), fields: body })) +
      (await block(view, { title: t("Sheet.TypeOver"), fields: typed }))
    );
  },
};
