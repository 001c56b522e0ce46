import { rulesetOf } from "../ruleset.ts";
import { nameOf, portraitOf } from "../subject.ts";
import { render } from "../templates.ts";
import { drawFor } from "../viewer.ts";
import type { Card } from "./card.ts";
import { ledgerView } from "./ledger.ts";

/** A card as this user may see it, or as a player who owns nothing may. */
export const cardHtml = (card: Card, who: "user" | "onlooker" = "user"): Promise<string> =>
  drawFor(who, async () => {
    const { kind, subject, voided } = card;
    const view: { ruleset?: string } = await kind.view(card);
    return render("core/card", {
      ruleset: rulesetOf(card.message)?.id ?? rulesetOf(card.actor)?.id ?? view.ruleset,
      type: kind.type,
      title: kind.title(card),
      name: subject && nameOf(subject),
      img: subject && portraitOf(subject),
      body: await render(kind.template, view),
      ...ledgerView(card),
      voided,
    });
  });
