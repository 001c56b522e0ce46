import { ask } from "#ui/forms/ask.ts";
import { multiField } from "#ui/forms/field.ts";
import { Refusal } from "#host/notices.ts";
import { actorOptions, party } from "#ui/party.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { formatMoney } from "#host/coins.ts";
import { purseOf } from "./money.ts";
import { postTransfer } from "./post.ts";

/** Shares an actor's money among some of the party: at first, those who have players. */
export async function askToSplit(giver: Actor): Promise<ChatMessage | null> {
  const heroes = party(rulesetOf(giver)).filter(({ uuid }) => uuid !== giver.uuid);
  const played = heroes.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  const ticked = (played.length ? played : heroes).map(({ uuid }) => uuid);
  const money = purseOf(giver);
  const chosen = await ask({
    title: t("Belongings.SplitNamed", { sum: formatMoney(money) }),
    ruleset: rulesetOf(giver)?.id,
    fields: [multiField("heroes", "Belongings.Among", ticked, actorOptions(heroes))],
    buttons: { split: t("Belongings.Split") },
    read(values) {
      const among = heroes.filter(({ uuid }) => values.list("heroes").includes(uuid));
      if (!among.length) throw new Refusal("Belongings.Nobody");
      if (money < among.length) throw new Refusal("Belongings.Refused.tooLittle");
      return among;
    },
    preview({ length }) {
      const slots = { sum: formatMoney(Math.floor(money / length)), rest: formatMoney(money % length) };
      return render("core/note-card", {
        text: t(money % length ? "Belongings.SharesAndRest" : "Belongings.Card.Each", slots),
      });
    },
  });
  return chosen && postTransfer(giver, chosen, { money, items: [] });
}
