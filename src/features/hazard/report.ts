/** What a hazard's card tells each viewer. */
import {
  attemptAt,
  isAware,
  isExposed,
  nextRule,
  outcomeKey,
  stageOf,
  testsOf,
  type Hazard,
  type HazardRun,
  type Outcome,
  type Victim,
} from "#engine/hazard/hazard.ts";
import type { Report, ReportLine, ReportRow } from "#host/cards/report.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { isLeftOut, type Subject } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { controls, isNarrator, seesNumbers } from "#host/viewer.ts";
import type { Card } from "#host/cards/card.ts";
import type { Telling } from "#ui/actions/card.ts";
import { partsGiven } from "#ui/cards/lines.ts";
import { capitalized } from "#features/powers/sentence.ts";
import { remindersOf, rolledLines, useText } from "#features/powers/use-view.ts";
import { tableOf } from "./table.ts";

export interface HazardState extends HazardRun {
  /** The id of its game. */
  game: string;
  hazard: Hazard;
  /** What players read once they know of it. */
  sign: string;
  subjects: Subject[];
}

export type HazardCard = Card<HazardState>;

/** Whether this viewer is told of a victim. Whatever only a hidden one has to roll or suffer would give it away. */
export const tellsOf = ({ subjects }: HazardState, who: string): boolean =>
  !isLeftOut(subjects.find(({ uuid }) => uuid === who));

/** A hazard's tests by name. Several to resist are numbered. */
export function labelledTests(hazard: Hazard): (ReturnType<typeof testsOf>[number] & { label: string })[] {
  const tests = testsOf(hazard);
  const resisted = tests.filter(({ purpose }) => purpose === "resist");
  return tests.map((test) => {
    const label = t(`Hazard.Test.${test.purpose}`);
    const isOneOfMany = resisted.length > 1 && resisted.includes(test);
    return { ...test, label: isOneOfMany ? `${label} (${resisted.indexOf(test) + 1})` : label };
  });
}

/** Everyone knows of a hazard once it springs or is disarmed. Until then, only those whose character has noticed it. */
export function knowsHazard(state: HazardState): boolean {
  const { hazard, victims } = state;
  if (isNarrator() || !hazard.notice || ["sprung", "disarmed"].includes(stageOf(hazard, state))) return true;
  return victims.some((victim) => isAware(hazard, victim) && controls(victim.who));
}

/** For one who does not know of it, the card is a plain call for a test. So is one from a link with no label. */
export function hazardTitle(state: HazardState): string {
  const { hazard, game: id } = state;
  const [first] = testsOf(hazard);
  if (hazard.name && knowsHazard(state)) return hazard.name;
  return first ? tableOf(id).title(first.word) : (hazard.rules[0]?.name ?? "");
}

/** Whether this viewer is told how a victim's tests went. Another's success would give the secret away. */
export const seesTests = (state: HazardState, { who }: Victim): boolean => knowsHazard(state) || controls(who);

function linesOf(state: HazardState, victim: Victim): ReportLine[] {
  if (!seesNumbers(victim.who)) return [];
  const table = tableOf(state.game);
  const tests = labelledTests(state.hazard).flatMap(({ step, label }): ReportLine[] => {
    const attempt = attemptAt(victim, step);
    if (!attempt) return [];
    const unrolled = { text: t(attempt.success ? "Hazard.Immune" : "Hazard.Unable") };
    const line: ReportLine = attempt.record ? table.line(attempt.record) : unrolled;
    return [{ ...line, text: "", detail: `${label}: ${line.text}` }];
  });
  return [...tests, ...victim.outcomes.flatMap(({ use }) => (use ? rolledLines(use) : []))];
}

function harmText({ game: id }: HazardState, { use, test }: Outcome): string {
  if (!use) return "";
  const { vocabulary } = tableOf(id).rules.game;
  return useText(vocabulary, use, test?.success === true && use.rule.resisted?.result === "halves");
}

type Verdict = Pick<ReportRow, "verdict" | "tone" | "change">;

const waiting = ({ who }: Victim): Verdict => ({ verdict: t(actorAt(who) ? "Request.Waiting" : "Request.Deleted") });

function sprungVerdict({ state, undone }: Telling<HazardState>, victim: Victim, at: number): Verdict {
  const landed = victim.outcomes.filter(({ use }) => use);
  const standing = landed.filter((outcome) => !undone?.(outcomeKey(at, outcome)));
  // What an NPC lost is its own secret.
  const harms = seesNumbers(victim.who) ? standing.map((outcome) => harmText(state, outcome)) : [];
  const change = capitalized(partsGiven(harms).join("; ")) || undefined;
  if (nextRule(state.hazard, victim) !== undefined) return { ...waiting(victim), change };
  if (!landed.length) return { verdict: t("Hazard.Row.escapes"), tone: "success" };
  if (!standing.length) return { verdict: t("Undo.Row") };
  const isSoftened = standing.every(({ test }) => test?.success);
  return { verdict: t(isSoftened ? "Hazard.Row.softens" : "Hazard.Row.suffers"), tone: "failure", change };
}

function verdictOf(telling: Telling<HazardState>, victim: Victim, at: number): Verdict {
  const { state } = telling;
  const stage = stageOf(state.hazard, state);
  if (stage === "sprung" && isExposed(victim)) return sprungVerdict(telling, victim, at);
  if (victim.disarm?.success) return { verdict: t("Hazard.Row.disarms"), tone: "success" };
  if (!victim.notice) return stage === "noticing" ? waiting(victim) : { verdict: "" };
  if (!victim.notice.success) return { verdict: t("Hazard.Row.misses"), tone: "failure" };
  return { verdict: t(stage === "sprung" ? "Hazard.Row.standsClear" : "Hazard.Row.notices"), tone: "success" };
}

export function hazardReport(telling: Telling<HazardState>): Report {
  const { state, named } = telling;
  const { hazard, victims, sign } = state;
  const rows = victims.flatMap((victim, at): ReportRow[] => {
    if (victim.out) return [];
    const row = { at, subject: named(victim.who) };
    if (seesTests(state, victim)) return [{ ...row, ...verdictOf(telling, victim, at), lines: linesOf(state, victim) }];
    return [{ ...row, ...(victim.notice ? { verdict: t("Request.Secret") } : waiting(victim)) }];
  });
  if (!knowsHazard(state)) return { result: "", rows };
  const { vocabulary } = tableOf(state.game).rules.game;
  const failed = victims
    .filter(({ who }) => tellsOf(state, who))
    .flatMap(({ outcomes }) => outcomes.flatMap(({ use, test }) => (test?.success ? [] : (use ?? []))));
  const stage = stageOf(hazard, state);
  // What is only a test and its consequence has no stages to tell of.
  const result = stage !== "noticing" && (hazard.notice || hazard.disarm) ? t(`Hazard.Stage.${stage}`) : "";
  return {
    result,
    lines: partsGiven(sign).map((detail) => ({ text: "", detail })),
    tags: partsGiven(result),
    rows,
    notes: [...new Set(failed.flatMap((use) => remindersOf(vocabulary, use, named)))],
  };
}
