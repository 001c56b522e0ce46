/** The body of a race's or a task's card. */
import { endingOf, isRace, scoresOf, turnsOf, type Challenge, type ChallengeRun } from "#engine/challenge/challenge.ts";
import { challengeOdds } from "#engine/challenge/odds.ts";
import type { Card } from "#host/cards/card.ts";
import { snapshotOf } from "#host/executor/snapshot.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import type { ReportView } from "#ui/cards/report.ts";
import { chanceRow, type Chance } from "#ui/rolls/views.ts";
import { tableOf } from "#features/hazard/table.ts";
import { challengeRules } from "./model.ts";
import { attemptLine, countText, memberName, seesGoal, sideName, standingText, type ChallengeState } from "./report.ts";

/** The heroes' chances from where a run stands. `actors` are its members, who may be a compendium's. */
export function oddsRows(id: string, challenge: Challenge, run: ChallengeRun, actors: (Actor | string)[]): Chance[] {
  const rules = challengeRules(id);
  const { won, drawn } = challengeOdds(rules, challenge, snapshotOf(rules.game, actors), run);
  const rows = [chanceRow(t(isRace(run) ? "Challenge.Odds.won" : "Challenge.Odds.overcome"), won)];
  return drawn ? [...rows, chanceRow(t("Challenge.Drawn"), drawn)] : rows;
}

/** The odds follow from the rival's numbers and from a difficulty that may be hidden. */
function narratorView({ state }: Card<ChallengeState>, isOver: boolean): object {
  const { attempts, out, sides } = state;
  // Whoever was deleted cannot roll, and so has to be left out.
  const run = { sides, attempts, out: sides.flat().filter((who) => out.includes(who) || !actorAt(who)) };
  const canRoll = turnsOf(state.challenge, state).some(({ who }) => actorAt(who));
  return {
    odds: !isOver && oddsRows(state.game, state.challenge, run, sides.flat()),
    retracts: attempts.length,
    out: out.map((who) => ({ who, name: memberName(state, who) })),
    rollsOn: canRoll,
    isOpen: !isOver,
  };
}

export function challengeView(card: Card<ChallengeState>, derived: ReportView): object {
  const { state, voided } = card;
  const { challenge, attempts } = state;
  const [ending, turns] = [endingOf(challenge, state), turnsOf(challenge, state)];
  const { extra } = tableOf(state.game);
  const lines = attempts.map((attempt) => ({
    ...attemptLine(state, attempt),
    extra: !voided && attempt.record !== null && extra?.button?.(attempt.record),
  }));
  const [first] = challenge.tests;
  // The last round stays in view.
  const shownFrom = Math.max(0, attempts.length - state.sides.length);
  const rows = derived.rows.map((row) => {
    const who = turns.find(({ at }) => at === row.at)?.who;
    const verdict = t(actorAt(who) ? "Request.Waiting" : "Request.Deleted");
    return { ...row, who, verdict, removable: isNarrator() && !voided };
  });
  return {
    ruleset: state.game,
    tags: first && challengeRules(state.game).brief?.shared(first),
    tracks: scoresOf(challenge, state).map(({ count }, side) => ({
      label: sideName(state, side),
      text: countText(state, count),
      percent: seesGoal(state) ? Math.min(100, (100 * count) / challenge.goal) : 0,
    })),
    standing: standingText(state),
    tone: ending && { won: "success", lost: "failure", drawn: "none" }[ending],
    earlier: lines.slice(0, shownFrom),
    latest: lines.slice(shownFrom),
    rows,
    narrator: isNarrator() && !voided && narratorView(card, ending !== null),
  };
}
