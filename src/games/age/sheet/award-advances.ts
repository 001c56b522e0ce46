import { postCard } from "#ui/cards/send.ts";
import { ask } from "#ui/forms/ask.ts";
import { multiField, numberField } from "#ui/forms/field.ts";
import { Refusal } from "#host/notices.ts";
import { actorOptions } from "#ui/party.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { subjectOf } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { ageData } from "#age/data/actor.ts";
import { RANGE, advancesCard } from "./advances.ts";

export async function askAdvances(given: Actor[], amount = 1): Promise<void> {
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
      numberField("amount", "Age.Advances.Name", amount, ...RANGE),
    ],
    buttons: { ok: t("Age.Advances.Award") },
    read(values) {
      const members = heroes.filter(({ uuid }) => values.list("members").includes(uuid));
      if (!members.length) throw new Refusal("Age.Advances.Nobody");
      return { members, amount: values.number("amount") };
    },
  });
  if (!answer) return;
  const { members } = answer;
  const state = { amount: answer.amount, members: members.map((actor) => subjectOf(actor)) };
  await postCard(advancesCard, { actor: members.length === 1 ? members[0] : null, mode: "public", state });
}
