import { cardOf } from "#host/cards/card.ts";
import { flagOf } from "#host/foundry/documents.ts";
import { plural, t } from "#host/text.ts";
import { partsGiven } from "#ui/cards/lines.ts";
import { choose } from "#ui/forms/ask.ts";
import { requireNarrator } from "#features/requests/request.ts";
import { beatenSide, isUp, onSide } from "./sides.ts";

/** The option on the deletion of a combat that is to be summed up whoever still stands. */
export const SUMMED_UP = "facanhaSummedUp";

/** How many of a fight's cards wait for an answer, or for Aplicar. */
const unfinishedIn = (combat: Combat): number =>
  game.messages.filter((message) => {
    const card = String(flagOf(message, "fight")).startsWith(`${combat.id}.`) ? cardOf(message) : undefined;
    return Boolean(card && !card.voided && card.kind.isDue && (card.kind.isDue(card) || card.kind.isOpen?.(card)));
  }).length;

/** Ends a fight, once the narrator knows of any foe that still stands and any damage that is not applied. */
export async function endFight(combat: Combat | undefined): Promise<void> {
  requireNarrator();
  if (!combat) return;
  const standing = beatenSide(combat) ? 0 : onSide(combat, "foes").filter(isUp).length;
  const unfinished = unfinishedIn(combat);
  const doubts = partsGiven(
    standing > 0 && plural("Battle.StillStand", standing),
    unfinished > 0 && plural("Battle.Unapplied", unfinished),
  );
  if (doubts.length && !(await choose(t("Battle.End"), doubts.join(" "), { end: t("Battle.EndAnyway") }))) return;
  // The cast: see foundry/documents.ts.
  if (game.combats.has(combat.id ?? "")) await combat.delete({ [SUMMED_UP]: true } as never);
}
