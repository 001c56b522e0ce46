/** C10: the narrator's award of Evoluções, on one card for the whole party. */
import { narratorOnly, type CardKind } from "#host/cards/kind.ts";
import { postCard } from "#ui/cards/send.ts";
import type { Change } from "#engine/change.ts";
import { ask } from "#ui/forms/ask.ts";
import { multiField, numberField } from "#ui/forms/field.ts";
import { readNumber } from "#ui/forms/values.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { actorOptions } from "#ui/party.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { nameOf, subjectOf, type Subject } from "#host/subject.ts";
import { apply } from "#host/executor/commit.ts";
import { plural, t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import { reportCardView } from "#age/test/report-card.ts";
import { EVOLUTIONS_MAX, ageData } from "#age/data/actor.ts";

interface AdvancesState {
  members: Subject[];
  amount: number;
}

const RANGE = [1, 99] as const;

export const advancesCard: CardKind<AdvancesState> = {
  type: "age-advances",
  template: "age/report-card",
  title: ({ state }) => `+${plural("Age.Advances.Count", state.amount)}`,
  report: ({ state: { members } }) => ({
    result: members.length > 1 ? members.map((one) => nameOf(one)).join(", ") : "",
  }),
  view(card) {
    const due = card.state.members.some(({ uuid }, index) => actorAt(uuid) && !card.applied(String(index)));
    return reportCardView(card, [due && isNarrator() && { click: "open", text: t("Age.Advances.Apply"), plain: true }]);
  },
  commands: {
    open: {
      may: narratorOnly,
      run(card) {
        const { members } = card.state;
        const amount = readNumber(card.state.amount, t("Age.Advances.Name"), ...RANGE);
        const changes: Change[] = [{ op: "add", path: "system.evolutions", amount, max: EVOLUTIONS_MAX }];
        return apply(
          card,
          members.map(({ uuid: who }, index) => ({ who, key: String(index), changes })),
          members,
        );
      },
    },
  },
};

export async function askAdvances(given: Actor[]): Promise<void> {
  const heroes = given.filter((actor) => rulesetOf(actor)?.id === "age" && ageData(actor).isHero);
  if (!heroes.length) throw new Refusal("Age.Advances.Nobody");
  const answer = await ask({
    title: t("Age.Advances.Award"),
    ruleset: "age",
    text: t("Age.Creation.Prices"),
    fields: [
      multiField(
        "members",
        "Age.Advances.Who",
        heroes.map(({ uuid }) => uuid),
        actorOptions(heroes),
      ),
      numberField("amount", "Age.Advances.Name", 1, ...RANGE),
    ],
    buttons: { ok: t("Age.Advances.Award") },
    read(values) {
      const members = heroes.filter(({ uuid }) => values.list("members").includes(uuid));
      if (!members.length) throw new Refusal("Age.Advances.Nobody");
      return { members, amount: values.number("amount") };
    },
  });
  if (!answer) return;
  const { members, amount } = answer;
  const state = { amount, members: members.map((actor) => subjectOf(actor)) };
  await postCard(advancesCard, { actor: members.length === 1 ? members[0] : null, mode: "public", state });
}
