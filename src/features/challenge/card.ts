/** The card of a race or a task. Whoever's turn it is picks a test and rolls it, and the narrator may roll for all. */
import { endingOf, turnsOf } from "#engine/challenge/challenge.ts";
import { narratorOnly, type CardKind } from "#host/cards/kind.ts";
import { lazy } from "#host/lazy.ts";
import { controls } from "#host/viewer.ts";
import { tellingOf } from "#ui/actions/card.ts";
import { tableOf } from "#features/hazard/table.ts";
import type * as Play from "./play.ts";
import { challengeReport, type ChallengeState } from "./report.ts";

const play = (): Promise<typeof Play> => import("./play.ts");

export const challengeCard: CardKind<ChallengeState> = {
  type: "core-challenge",
  template: "core/challenge-card",
  title: ({ state }) => state.name,
  report: (card) => challengeReport(tellingOf(card, card.state.subjects)),
  sumUp: (_rows, result) => result,
  view: lazy(play, "view"),
  outlivesChat: true,
  isOpen: ({ state }) => !endingOf(state.challenge, state),
  watches: ({ state }) => (endingOf(state.challenge, state) ? [] : state.sides.flat()),
  clicks: {
    answer: lazy(play, "answer"),
    answerAll: lazy(play, "answerAll"),
    ruleset: (card, data) => tableOf(card.state.game).extra?.click?.(card, data),
  },
  commands: {
    answer: {
      // A late click finds no turn, and does nothing.
      may: ({ state }, sender, { at }) =>
        turnsOf(state.challenge, state).every((turn) => turn.at !== Number(at) || controls(turn.who, sender)),
      run: lazy(play, "takeAnswer"),
    },
    /** Takes the last attempt back. `count` is how many there were, so that a repeat takes no other. */
    retract: {
      may: narratorOnly,
      run({ state }, { count }) {
        if (state.attempts.length === Number(count)) state.attempts.pop();
      },
    },
    leaveOut: {
      may: narratorOnly,
      run({ state }, { who }) {
        state.out = state.sides.flat().filter((one) => one === who || state.out.includes(one));
      },
    },
    bringBack: {
      may: narratorOnly,
      run({ state }, { who }) {
        state.out = state.out.filter((one) => one !== who);
      },
    },
  },
};
