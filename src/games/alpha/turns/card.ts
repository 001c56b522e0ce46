import type { CardKind } from "#host/cards/kind.ts";
import { t } from "#host/text.ts";
import { seesNumbers } from "#host/viewer.ts";
import { actionCard } from "#ui/actions/card.ts";
import { REPORT_CARD } from "#alpha/character/report-card.ts";
import type { AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { ALPHA } from "#alpha/game.ts";
import { ACT, PREPARE, type PlainAction, type Preparation } from "./rules/take-turn.ts";

export type TurnState = PlainAction | Preparation;

export function turnTitle(state: PlainAction | Pick<Preparation, "name">): string {
  if ("kind" in state) return t(`Alpha.Turn.Take.${state.kind}`);
  return state.name ? t("Alpha.Windup.Prepare", { name: state.name }) : t("Alpha.Windup.Concentrated");
}

/** Of an NPC's preparation a player does not learn how far it can go. */
function verdictOf(state: TurnState, open: boolean): string {
  if ("kind" in state) return t(`Alpha.Turn.Took.${state.kind}`);
  const { power, turns, most } = state;
  if (!open) return t("Alpha.Windup.Unseen");
  return power ? t("Alpha.Windup.Prepared", { turns, most }) : t("Alpha.Windup.Bonus", { turns });
}

/** K14, K15: a movement, an action that rolls nothing, or a turn of preparation. */
export const turnCard: CardKind<TurnState> = {
  ...actionCard<TurnState, AlphaSnapshot>({
    plays: ({ state }) => ({ game: ALPHA, rules: "kind" in state ? ACT : PREPARE }),
    subjects: () => [],
    report: ({ state, subject }) => ({
      result: "",
      rows: [{ subject: null, key: "cost", verdict: verdictOf(state, seesNumbers(subject?.uuid)) }],
    }),
  }),
  type: "alpha-turn",
  template: REPORT_CARD,
  title: ({ state }) => turnTitle(state),
};
