/** What is chosen for a rest. A short one adds the choices of the healer's test. */
import type { Mode } from "#host/foundry/visibility.ts";
import { formatDuration, t } from "#host/text.ts";
import { fixedChoice, flagChoice, type ChoiceList } from "#ui/actions/choices.ts";
import type { Form } from "#ui/actions/form.ts";
import { harmMode, party } from "#ui/party.ts";
import type { AgeSnapshot } from "#age/character/rules/character.ts";
import { RULE_TESTS } from "#age/character/rules/modifiers.ts";
import { ageSnapshot } from "#age/data/snapshot.ts";
import { actorsChoice } from "#age/test/fields.ts";
import { testForm, type TestChosen } from "#age/test/form.ts";
import { testPreview } from "#age/test/view.ts";
import { mayRest } from "./card.ts";
import {
  REST,
  REST_SECONDS,
  type RestChoices,
  type RestKind,
  type RestPlan,
  type RestRecord,
} from "./rules/take-rest.ts";

export interface RestChosen {
  actors: Actor[];
  clock: boolean;
  mode: Mode;
}

type RestForm<Chosen> = Form<Chosen, RestChoices, RestPlan, RestRecord, AgeSnapshot>;

export const restMode = (actors: Actor[]): Mode => (actors.some((one) => harmMode(one) === "public") ? "public" : "gm");

function restChoices(kind: RestKind, wanted: Actor[]): ChoiceList<RestChosen> {
  const offered = [...new Set([...wanted, ...party("age")])].filter((actor) => mayRest(actor, kind));
  const label = t("Age.Rest.Advance", { time: formatDuration(REST_SECONDS[kind]) });
  return {
    actors: actorsChoice("Age.Rest.Who", offered),
    clock: flagChoice("Age.Rest.Advance", true, { label, wide: true }),
    mode: fixedChoice(restMode(wanted)),
  };
}

/** It offers the party, besides those `wanted`. `text` tells why any of those is left out. */
export const restForm = (kind: RestKind, wanted: Actor[], text: string): RestForm<RestChosen> => ({
  rules: REST,
  actor: null,
  ruleset: "age",
  title: t(`Age.Rest.${kind}`),
  text,
  button: t("Age.Rest.Go"),
  choices: () => restChoices(kind, wanted),
  forRules: ({ actors, clock }) => [
    ageSnapshot(...actors),
    { kind, resters: actors.map(({ uuid }) => uuid), advance: clock },
  ],
  preview: () => ({ notes: [t(`Age.Rest.Rule.${kind}`)] }),
});

export function shortRestForm(healer: Actor, wanted: Actor[], text: string): RestForm<RestChosen & TestChosen> {
  const rest = restForm("short", wanted, text);
  const fixed = ["attribute", "target", "mode"] as const;
  const test = testForm(healer, { ...RULE_TESTS.shortRest, fixed, mode: restMode(wanted) });
  return {
    ...rest,
    actor: healer,
    hook: test.hook,
    choices: (given) => ({ ...rest.choices(given), ...test.choices(given) }),
    forRules: (chosen) => [
      ageSnapshot(healer, ...chosen.actors),
      { ...rest.forRules(chosen)[1], test: test.forRules(chosen)[1] },
    ],
    preview: ({ tests: [first] }) => (first ? testPreview(first, { notes: [t("Age.Rest.Rule.short")] }) : {}),
    async afterRoll({ rolls }, chosen) {
      for (const { record } of rolls) if (record) await test.afterRoll(record, chosen);
    },
  };
}
