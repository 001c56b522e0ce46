/** A hazard's one card. Each victim's owner rolls its row, and the narrator may roll them all. */
import { awaitedIn, stageOf } from "#engine/hazard/hazard.ts";
import { narratorOnly, type CardKind } from "#host/cards/kind.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { lazy } from "#host/lazy.ts";
import { controls } from "#host/viewer.ts";
import { tellingOf } from "#ui/actions/card.ts";
import type * as Play from "./play.ts";
import { hazardReport, hazardTitle, type HazardCard, type HazardState } from "./report.ts";
import { tableOf } from "./table.ts";

const play = (): Promise<typeof Play> => import("./play.ts");

const awaited = ({ state }: HazardCard): string[] => awaitedIn(state.hazard, state).map(({ who }) => who);

export const hazardCard: CardKind<HazardState> = {
  type: "core-hazard",
  template: "core/hazard-card",
  title: ({ state }) => hazardTitle(state),
  report: (card) => hazardReport(tellingOf(card, card.state.subjects)),
  view: lazy(play, "hazardView"),
  watches: awaited,
  isOpen: (card) => stageOf(card.state.hazard, card.state) === "found" || awaited(card).some(actorAt),
  // Each roll lands by itself. Saying so has the end of a fight count the rolls that are owed.
  isDue: () => false,
  clicks: {
    answer: lazy(play, "rollRow"),
    answerAll: lazy(play, "answerForAll"),
    ruleset: (card, data) => tableOf(card.state.game).extra?.click?.(card, data),
  },
  commands: {
    answer: {
      may: ({ state }, sender, { at }) => controls(state.victims[Number(at)]?.who, sender),
      run: lazy(play, "takeAnswer"),
    },
    apply: {
      may: ({ state }, sender) => state.victims.some(({ who }) => controls(who, sender)),
      run: lazy(play, "applyAgain"),
    },
    rule: { may: narratorOnly, run: lazy(play, "takeRuling") },
    remove: { may: narratorOnly, run: lazy(play, "leaveOut") },
  },
};
