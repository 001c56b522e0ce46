import { summaryOf } from "./report.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { nameOf, portraitOf } from "#host/subject.ts";
import { mayUndo } from "#host/executor/undo.ts";
import { render } from "#host/templates.ts";
import { drawFor, viewer } from "#host/viewer.ts";
import type { Card } from "#host/cards/card.ts";
import { ledgerView } from "./ledger.ts";
import { quietChat } from "./settings.ts";

/** The one line to which a finished card folds. Its undo is the whole card's or, for a player who may undo only one line, that one. */
function lineView(card: Card, { voidable }: ReturnType<typeof ledgerView>): object {
  const { kind } = card;
  const own = card.entries.filter(
    (entry) => !entry.cost && mayUndo(entry, viewer()) && (kind.shows?.(card, entry) ?? true),
  );
  return {
    result: summaryOf(card),
    undoes: voidable || own.length === 1,
    entry: !voidable && own[0]?.id,
  };
}

/** A card as this user may see it, or as a player who owns nothing may. */
export const cardHtml = (card: Card, who: "user" | "onlooker" = "user"): Promise<string> =>
  drawFor(who, async () => {
    const { kind, subject, voided } = card;
    const view: { ruleset?: string } = await kind.view(card);
    const ledger = ledgerView(card);
    return render("core/card", {
      ruleset: rulesetOf(card.message)?.id ?? rulesetOf(card.actor)?.id ?? view.ruleset,
      type: kind.type,
      title: kind.title(card),
      name: subject && nameOf(subject),
      img: subject && portraitOf(subject),
      body: await render(kind.template, view),
      ...ledger,
      voided,
      line: who === "user" && quietChat.get() && kind.folds !== false && kind.report && lineView(card, ledger),
    });
  });
