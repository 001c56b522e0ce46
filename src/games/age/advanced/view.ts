/**
 * An advanced test as one viewer may see it. The tracker counts only the attempts that they see. A hidden NA and goal
 * take with them all that follows from either: the bar, margins, decisive and critical marks, hazard dice, the result.
 */
import { total } from "#engine/terms.ts";
import type { Report, ReportLine } from "#host/cards/report.ts";
import { facesText, oneLine, partsGiven } from "#ui/cards/lines.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { isLeftOut, nameOf, subjectOf } from "#host/subject.ts";
import { formatDuration, plural, signed, t } from "#host/text.ts";
import { controls, isNarrator, isViewer, seesNumbers, seesRoll } from "#host/viewer.ts";
import { focusAmong, membersOf, type Plan } from "./plan.ts";
import { spendView } from "#age/test/spend-stunts.ts";
import { isSecret, pointsText, recordView, testName } from "#age/test/view.ts";
import type { AdvancedProgress } from "./rules/progress.ts";
import { hazardDice } from "./rules/setup.ts";
import { sum } from "#age/rules/terms.ts";
import { liftableBy, maySettle } from "./consequences.ts";
import { attemptsOf, standing, type AdvancedCard, type StoredAttempt } from "./state.ts";

export const titleOf = ({ title, social }: Plan): string =>
  title || (social ? t("Age.Advanced.SocialWith", { name: nameOf(social) }) : t("Age.Advanced.Title"));

/** A9: whose focus it is, or that nobody has it. */
export function focusNote(plan: Plan): string | false {
  const holder = focusAmong(membersOf(plan), plan.focus)?.parent.actor;
  if (!plan.focus) return false;
  if (!holder) return t("Age.Advanced.NoFocus", { focus: plan.focus.name });
  const slots = { focus: plan.focus.name, name: nameOf(subjectOf(holder)) };
  return plan.participants.length > 1 && t("Age.Advanced.SharedFocus", slots);
}

/** The consequence still to settle, as a button for those who may and as a note for the others. */
function nextStep(card: AdvancedCard, attempt: StoredAttempt): object | false {
  const { consequence, damageDice } = attempt.record.outcome;
  if (!consequence || card.applied(attempt.id) || !actorAt(attempt.subject.uuid)) return false;
  const mine = maySettle(card, attempt);
  if (!mine) return consequence !== "lift" && { text: t(`Age.Advanced.Waiting.${consequence}`) };
  if (consequence === "lift" && !liftableBy(card, attempt).length) return false;
  return { click: consequence, text: t(`Age.Advanced.Step.${consequence}`, { dice: damageDice }) };
}

function gradeText({ record: { outcome } }: StoredAttempt, secret: boolean): string {
  const plain = outcome.success ? "success" : "failure";
  return t(`Age.Advanced.Grade.${secret ? plain : outcome.grade}`);
}

const hazardText = ({ hazard }: StoredAttempt): string | null =>
  hazard && t("Age.Advanced.Hazard", { faces: hazard.faces.join(" + "), total: sum(hazard.faces) });

function attemptRow(card: AdvancedCard, attempt: StoredAttempt): object[] {
  const { id, subject, record, mode, by } = attempt;
  const { target, hidden } = card.state.plan;
  const row = { id, name: nameOf(subject), undoable: isNarrator() };
  if (!seesRoll(attempt)) return isNarrator() || isViewer(by) ? [row] : [];
  const { outcome } = record;
  const secret = isSecret({ hidden });
  const roll = recordView({ ...record, hidden });
  return [
    {
      ...row,
      roll,
      grade: gradeText(attempt, secret),
      // An attempt stands as it was judged, even if the narrator has since changed the NA.
      against: !secret && record.target !== target && roll.against,
      gained: outcome.gained,
      spend: outcome.stuntPoints && spendView(record),
      revealable: mode !== "public",
      hazard: !secret && hazardText(attempt),
      step: nextStep(card, attempt),
    },
  ];
}

/** A3: what is left of the limit. Damage that got through an NPC's RD would give the RD away. */
function limitLeft({ limit }: Plan, { left }: AdvancedProgress, seen: StoredAttempt[]): string | false {
  if (left === null) return false;
  if (limit.type === "attempts") return t("Age.Advanced.Left.attempts", { left, limit: limit.attempts });
  if (limit.type === "time")
    return t("Age.Advanced.Left.time", { left: formatDuration(left), each: formatDuration(limit.perAttempt) });
  const known = seen.every(({ hazard, subject }) => !hazard || seesNumbers(subject.uuid));
  return limit.type === "damage" && t("Age.Advanced.Left.damage", { left: known ? left : "?", limit: limit.damage });
}

/** A4: why it ended, the result, and what that means. */
function closing({ social }: Plan, { ending, result }: AdvancedProgress): object | false {
  if (!ending || !result) return false;
  const key: TextKey =
    social && result !== "failure" ? `Age.Reading.${result}.social` : `Age.Advanced.Meaning.${result}`;
  return {
    verdict: result === "failure" ? "failure" : "success",
    name: t(`Age.Advanced.Result.${result}`),
    why: t(`Age.Advanced.Ending.${ending}`),
    meaning: t(key),
  };
}

function tagsOf(plan: Plan, secret: boolean): string[] {
  const { attribute, focus, target, level, dangerous, penetrating, hidden, social, title } = plan;
  const danger: TextKey = secret
    ? "Age.Advanced.Dangerous"
    : `Age.Advanced.Danger.${penetrating ? "penetrating" : "plain"}`;
  return [
    social && title && t("Age.Advanced.SocialWith", { name: nameOf(social) }),
    testName({ attribute, focus: focus?.name ?? "" }),
    t("Age.Test.Against", { target: secret ? "?" : target }),
    !secret && `${t("Age.Advanced.Level")} ${level}`,
    dangerous && t(danger, { dice: hazardDice(target) }),
    hidden && !secret && t("Age.Advanced.HiddenTag"),
  ].filter((tag): tag is string => Boolean(tag));
}

/** Where the test stands for this viewer, and whether its result may be told. */
function seenOf({ state }: AdvancedCard): {
  seen: StoredAttempt[];
  now: AdvancedProgress;
  told: boolean;
  count: string;
} {
  const [attempts, secret] = [attemptsOf(state), isSecret(state.plan)];
  const seen = attempts.filter((attempt) => seesRoll(attempt));
  const now = standing(state, seen);
  const unlimited = now.ending === "unlimited";
  const told = unlimited || (!secret && seen.length === attempts.length);
  return { seen, now, told, count: unlimited ? "" : `${now.count} / ${secret ? "?" : now.goal}` };
}

function attemptLine(attempt: StoredAttempt, secret: boolean): ReportLine {
  const { subject, record } = attempt;
  const { gained, margin, stuntPoints } = record.outcome;
  return {
    text: oneLine(
      `${nameOf(subject)}: ${facesText(record.dice)} ${signed(total(record.terms))} → ${record.outcome.total}`,
      gradeText(attempt, secret) + (gained ? ` +${gained}` : ""),
      !secret && t("Age.Test.Margin", { margin: signed(margin ?? 0) }),
      !secret && hazardText(attempt),
    ),
    badge: pointsText(stuntPoints, true),
  };
}

export function advancedReport(card: AdvancedCard): Report {
  const [{ plan }, { seen, now, told, count }] = [card.state, seenOf(card)];
  const secret = isSecret(plan);
  const result = told && now.result && t(`Age.Advanced.Result.${now.result}`);
  return {
    result: partsGiven(count, result).join(": "),
    lines: [{ text: oneLine(tagsOf(plan, secret)) }, ...seen.map((attempt) => attemptLine(attempt, secret))],
    notes: partsGiven(
      count && `${t("Age.Advanced.Count")}: ${count}`,
      result && now.ending && oneLine(result, t(`Age.Advanced.Ending.${now.ending}`)),
    ),
  };
}

export function advancedView(card: AdvancedCard): object {
  const { state } = card;
  const [{ plan }, attempts] = [state, attemptsOf(state)];
  const secret = isSecret(plan);
  const { seen, now, told, count } = seenOf(card);
  const last = attempts.at(-1);
  // An end that an unseen attempt brought is as unseen as the attempt.
  const over = Boolean(now.ending ?? (last && seesRoll(last) && standing(state).ending));
  const known = plan.participants.filter((subject) => !isLeftOut(subject));
  const members = known.map((subject) => {
    const present = Boolean(actorAt(subject.uuid));
    const name = present ? nameOf(subject) : t("Age.Advanced.Gone", { name: nameOf(subject) });
    return { uuid: subject.uuid, name, rolls: present && !over && controls(subject.uuid) };
  });
  const privately = isNarrator() && attempts.filter(({ mode }) => mode !== "public").length;
  return {
    tags: tagsOf(plan, secret),
    // The heading already names someone who is alone.
    group:
      (!card.actor || members.some(({ uuid }) => uuid !== card.subject?.uuid)) &&
      members.map(({ name }) => name).join(", "),
    focus: focusNote(plan),
    tracker: count && {
      text: count,
      bar: !secret && { percent: now.progress * 100 },
      left: limitLeft(plan, now, seen),
    },
    attempts: attempts.flatMap((attempt) => attemptRow(card, attempt)),
    rollers: members.filter(({ rolls }) => rolls),
    over,
    result: over && told && closing(plan, now),
    privately: privately && plural("Age.Advanced.Privately", privately),
    narrator: isNarrator(),
    hidden: plan.hidden,
    mayEnd: !over && (isNarrator() || isViewer(card.message.author?.id)),
    stopped: now.ending === "stopped",
  };
}
