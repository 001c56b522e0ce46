/** What the card of a race or a task tells each viewer. */
import {
  endingOf,
  isRace,
  scoresOf,
  turnsOf,
  type Attempt,
  type Challenge,
  type ChallengeRun,
} from "#engine/challenge/challenge.ts";
import type { Report, ReportLine } from "#host/cards/report.ts";
import { nameOf, type Subject } from "#host/subject.ts";
import { signed, t } from "#host/text.ts";
import { isNarrator, seesNumbers } from "#host/viewer.ts";
import type { Telling } from "#ui/actions/card.ts";
import { tableOf } from "#features/hazard/table.ts";

export interface ChallengeState extends ChallengeRun {
  /** The id of its game. */
  game: string;
  name: string;
  challenge: Challenge;
  subjects: Subject[];
}

export function memberName({ subjects }: ChallengeState, who: string | undefined): string {
  const subject = subjects.find(({ uuid }) => uuid === who);
  return subject ? nameOf(subject) : "";
}

export function sideName(state: ChallengeState, side: number): string {
  const members = state.sides[side] ?? [];
  return members.length === 1 ? memberName(state, members[0]) : t("Challenge.Party");
}

/** A goal may follow from a hidden difficulty, and so is hidden with it. */
export const seesGoal = ({ challenge }: ChallengeState): boolean =>
  isNarrator() || !challenge.tests.some(({ hidden }) => hidden);

export const countText = (state: ChallengeState, count: number): string =>
  `${count}/${seesGoal(state) ? state.challenge.goal : "?"}`;

/** Of someone whose numbers are closed, only what the attempt added. */
export function attemptLine(state: ChallengeState, { who, record, gained }: Attempt): ReportLine {
  const text = `${memberName(state, who)}: ${gained ? signed(gained) : t("Verdict.failure")}`;
  if (!seesNumbers(who)) return { text };
  if (!record) return { text, detail: t("Hazard.Unable") };
  const line = tableOf(state.game).line(record);
  return { dice: line.dice, text, detail: line.text };
}

/** How it ended, or which round it is in. */
export function standingText(state: ChallengeState): string {
  const { challenge } = state;
  const [ending, scores] = [endingOf(challenge, state), scoresOf(challenge, state)];
  if (!isRace(state)) {
    const failures = t("Challenge.Failures", { failed: scores[0]?.failed ?? 0, most: challenge.failures });
    return ending ? t(ending === "won" ? "Challenge.Overcome" : "Challenge.Failed") : failures;
  }
  if (ending === "drawn") return t("Challenge.Drawn");
  if (ending) return t("Challenge.Wins", { name: sideName(state, ending === "won" ? 0 : 1) });
  const round = Math.min(...scores.map(({ made }) => made)) + 1;
  return t("Challenge.Round", { round, rounds: challenge.rounds });
}

/** Its rows are those whose turn it is. */
export function challengeReport({ state, named }: Telling<ChallengeState>): Report {
  const { challenge, attempts } = state;
  const counts = scoresOf(challenge, state).map(({ count }) => count);
  const score = isRace(state) ? counts.join(" × ") : countText(state, counts[0] ?? 0);
  const result = `${standingText(state)} (${score})`;
  return {
    result,
    lines: attempts.map((attempt) => attemptLine(state, attempt)),
    tags: [result],
    rows: turnsOf(challenge, state).map(({ at, who }) => ({ at, subject: named(who), verdict: t("Request.Waiting") })),
  };
}
