import { ask } from "#ui/forms/ask.ts";
import { checkField, multiField, selectField } from "#ui/forms/field.ts";
import { Refusal } from "#host/notices.ts";
import { actorOptions, party } from "#ui/party.ts";
import { render } from "#host/templates.ts";
import { formatDuration, t } from "#host/text.ts";
import { mayRest } from "./card.ts";
import { previewTest } from "#age/test/view.ts";
import { REST_SECONDS, type RestKind } from "./rules/recovery.ts";
import { restWarning, type RestPlan } from "./plan.ts";
import { RULE_TESTS } from "#age/character/rules/modifiers.ts";
import { setupOf } from "#age/test/options.ts";
import { modifierField } from "#age/test/fields.ts";

/** Asks who rests, who heals and whether time passes. It offers the party, besides those `wanted`. */
export function askRest(kind: RestKind, usual: RestPlan, wanted: Actor[], healers: Actor[]): Promise<RestPlan | null> {
  const offered = [...new Set([...wanted, ...party("age")])].filter((actor) => mayRest(actor, kind));
  const time = formatDuration(REST_SECONDS[kind]);
  const { healer, actors, clock } = usual;
  return ask({
    title: t(`Age.Rest.${kind}`),
    ruleset: "age",
    text: t(`Age.Rest.Rule.${kind}`),
    fields: [
      multiField(
        "actors",
        "Age.Rest.Who",
        actors.map(({ uuid }) => uuid),
        actorOptions(offered),
      ),
      ...(healer
        ? [selectField("healer", "Age.Rest.Healer", healer.uuid, actorOptions(healers)), modifierField()]
        : []),
      checkField("clock", "Age.Rest.Advance", clock, { label: t("Age.Rest.Advance", { time }), wide: true }),
    ],
    buttons: { rest: t("Age.Rest.Go") },
    read(values) {
      const chosen = offered.filter(({ uuid }) => values.list("actors").includes(uuid));
      if (!chosen.length) throw new Refusal("Age.Rest.Nobody");
      return {
        actors: chosen,
        healer: healers.find(({ uuid }) => uuid === values.text("healer")),
        modifier: values.number("modifier"),
        clock: values.flag("clock"),
      };
    },
    async preview(plan) {
      const notes = [...new Set([...wanted, ...plan.actors])].flatMap((actor) => {
        const text = restWarning(actor, kind);
        return text ? [{ text, warning: true }] : [];
      });
      const test = plan.healer && setupOf(plan.healer, { ...RULE_TESTS.shortRest, modifier: plan.modifier });
      return (notes.length ? await render("core/block", { notes }) : "") + (test ? await previewTest(test) : "");
    },
  });
}
