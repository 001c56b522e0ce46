/** V4–V6 in words: what a character goes without, for how long, and what comes of it next. */
import { worldClock } from "#host/executor/snapshot.ts";
import { formatDuration, plural, t } from "#host/text.ts";
import { alphaData } from "#alpha/data/actor.ts";
import { alphaCharacter } from "#alpha/data/snapshot.ts";
import { ALPHA } from "#alpha/game.ts";
import { breathLeft, subjectOf, untilHunger, untilSleepTests, type Subject } from "#alpha/rules/privation.ts";
import { conditionsOf, vitalsOf } from "#alpha/character/rules/vitals.ts";
import { MARKS, hasMark, markName, type Mark } from "./marks.ts";

function breathOutlook(subject: Subject): string {
  const left = breathLeft(subject);
  if (subject.air === "free") return t("Alpha.Mark.Next.breathless");
  if (left <= 0) return t("Alpha.Mark.Next.choking");
  const turns = plural("Alpha.Death.Turns", Math.ceil(left / subject.turn));
  return t("Alpha.Mark.Next.breath", { time: subject.air === "strained" ? turns : formatDuration(left) });
}

function outlook(subject: Subject, mark: Mark): string {
  const { state } = subject;
  if (state.death?.state === "dead" || (mark === "noSleep" && (state.asleep || !state.pv))) return "";
  if ((mark === "noFood" || mark === "noSleep") && !subject.conditions[mark]) return t(`Alpha.Mark.Needless.${mark}`);
  if (mark === "noSleep") return t("Alpha.Mark.Next.sleep", { time: formatDuration(untilSleepTests(subject)) });
  if (mark !== "noFood") return breathOutlook(subject);
  const next = subject.conditions.R > state.lostR ? "weaker" : state.starved && !state.pv ? "death" : "starved";
  return t(`Alpha.Mark.Next.${next}`, { time: formatDuration(untilHunger(subject)) });
}

/** A few words for each thing that a character is going through. */
export function describeHardship(actor: Actor): string[] {
  const data = alphaData(actor);
  const marks = MARKS.filter((mark) => hasMark(data, mark));
  if (!marks.length && !data.hardship.lostR && !data.hardship.asleep) return [];
  const [character, clock] = [alphaCharacter(actor), worldClock(ALPHA)];
  const subject = subjectOf(vitalsOf(character, clock), conditionsOf(character), clock.now, clock.turnSeconds);
  const { hunger, awake, asleep, lostR } = subject.state;
  const lines = marks.map((mark) => {
    const seconds = mark === "noFood" ? hunger : mark === "noSleep" ? awake : 0;
    const what = seconds
      ? t("Alpha.Mark.Since", { mark: markName(mark), time: formatDuration(seconds) })
      : markName(mark);
    return [what, outlook(subject, mark)].filter(Boolean).join(": ");
  });
  if (lostR) lines.push(t("Alpha.Mark.LostR", { lostR }));
  if (asleep) lines.push(t("Alpha.Mark.Asleep", { time: formatDuration(asleep) }));
  return lines;
}
