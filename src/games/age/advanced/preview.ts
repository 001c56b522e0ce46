/** The exact odds of an advanced test, shown while it is set up. */
import { chanceRow } from "#ui/rolls/views.ts";
import { nameOf, subjectOf } from "#host/subject.ts";
import { render } from "#host/templates.ts";
import { percent, plural, signed, t } from "#host/text.ts";
import { focusNote } from "./view.ts";
import {
  ODDS_LIMIT,
  advancedOdds,
  advancedOddsByAttempt,
  advancedReach,
  advancedResultOdds,
  evenChanceLimit,
  type AdvancedPlan,
} from "./rules/odds.ts";
import { advancedGoal, attemptsAllowed } from "./rules/setup.ts";
import type { LevelName } from "#age/rules/test.ts";
import { ruleSettings } from "#age/data/settings.ts";
import { attemptChoices, membersOf, type Plan } from "./plan.ts";
import { bonusOf } from "#age/test/options.ts";

type Effort = Omit<AdvancedPlan, "attempts">;

const attemptsText = (count: number): string => plural("Age.Advanced.Attempts", count);

/** The chance of finishing and of each result and, short of an even chance, what would give one. */
function withAttempts(effort: Effort, level: number, attempts: number): object {
  if (attempts > ODDS_LIMIT) return { warnings: [t("Age.Advanced.Odds.TooMany", { limit: ODDS_LIMIT })] };
  const settings = ruleSettings();
  const plan = { ...effort, attempts, level };
  const { complete } = advancedOdds(plan, settings);
  const { reachable, most } = advancedReach(plan, settings);
  const even = evenChanceLimit(effort, settings);
  return {
    odds: [chanceRow(t("Age.Advanced.Odds.Complete"), complete)],
    results: Object.entries(advancedResultOdds(plan, settings)).map(([name, chance]) =>
      chanceRow(t(`Age.Level.${name as LevelName}`), chance),
    ),
    warnings: [
      ...(reachable ? [] : [t("Age.Advanced.Odds.OutOfReach", { most, goal: effort.goal })]),
      ...(even.attempts === null ? [t(`Age.Advanced.Odds.${even.reason}`)] : []),
    ],
    even: even.attempts !== null &&
      even.attempts > attempts && {
        attempts: even.attempts,
        text: t("Age.Advanced.Odds.Even", { attempts: attemptsText(even.attempts), chance: percent(even.complete) }),
      },
  };
}

/** Under a damage limit: the chance by number of attempts, in a few even steps up to where it stops growing. */
function byAttempt(effort: Effort): object {
  const all = advancedOddsByAttempt({ ...effort, attempts: ODDS_LIMIT }, ruleSettings());
  const first = all.findIndex(({ complete }) => complete > 0);
  if (first < 0) return { warnings: [t("Age.Advanced.Odds.unreachable")] };
  const best = all.at(-1)?.complete ?? 0;
  const last = all.findIndex(({ complete }) => complete >= best * 0.99);
  const step = Math.max(1, Math.ceil((last - first) / 5));
  const shown = all.slice(first, last + step).filter((_, index) => index % step === 0);
  return {
    lead: t("Age.Advanced.Odds.ByAttempt"),
    odds: shown.map(({ attempts, complete }) => chanceRow(attemptsText(attempts), complete)),
  };
}

/** With `offers`, it has a control for the dialog that takes the attempts up to an even chance. */
export function previewPlan(plan: Plan, offers = true): Promise<string> {
  const { target, level, limit } = plan;
  if (limit.type === "none") return render("core/partials/odds", { note: t("Age.Advanced.Ending.unlimited") });
  const members = membersOf(plan);
  const modifier = members.map((actor) => bonusOf(actor, attemptChoices(plan)));
  const effort = { modifier, target, goal: advancedGoal(level) };
  const attempts = attemptsAllowed(limit);
  const goal = t("Age.Advanced.Goal", { goal: effort.goal });
  return render("age/advanced-odds", {
    formula: attempts === null ? goal : `${goal}, ${attemptsText(attempts)}`,
    terms: members.map((actor, index) => ({ label: nameOf(subjectOf(actor)), value: signed(modifier[index] ?? 0) })),
    notes: [focusNote(plan), members.length > 1 && t("Age.Advanced.Odds.InTurn")].filter(Boolean).join(" "),
    ...(attempts === null ? byAttempt(effort) : withAttempts(effort, level, attempts)),
    ...(!offers && { even: false }),
  });
}
