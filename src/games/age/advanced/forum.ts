/** An advanced test in a forum post. A hidden NA takes with it the goal, margins, grades, hazards and the result. */
import { oneLine, partsGiven } from "#ui/cards/forum.ts";
import { nameOf } from "#host/subject.ts";
import { t, signed } from "#host/text.ts";
import { seesRoll } from "#host/viewer.ts";
import { sum } from "#age/rules/terms.ts";
import { diceLine, pointsText } from "#age/test/forum.ts";
import { isSecret, testName } from "#age/test/view.ts";
import { attemptsOf, standing, type StoredAttempt, type AdvancedCard } from "./state.ts";

function attemptLine({ subject, record, hazard }: StoredAttempt, secret: boolean): string {
  const { success, grade, gained, margin, stuntPoints } = record.outcome;
  const verdict = t(`Age.Advanced.Grade.${secret ? (success ? "success" : "failure") : grade}`);
  return oneLine(
    `${nameOf(subject)}: ${diceLine(record)}`,
    verdict + (gained ? ` +${gained}` : ""),
    !secret && t("Age.Test.Margin", { margin: signed(margin ?? 0) }),
    pointsText(stuntPoints, true),
    hazard && !secret && t("Age.Advanced.Hazard", { faces: hazard.faces.join(" + "), total: sum(hazard.faces) }),
  );
}

export function advancedForum({ state }: AdvancedCard): string[] {
  const { attribute, focus, target, level } = state.plan;
  const secret = isSecret(state.plan);
  const attempts = attemptsOf(state);
  const seen = attempts.filter((attempt) => seesRoll(attempt));
  const { count, goal, ending, result } = standing(state, seen);
  const told = ending === "unlimited" || (!secret && seen.length === attempts.length);
  return partsGiven(
    oneLine(
      testName({ attribute, focus: focus?.name ?? "" }),
      t("Age.Test.Against", { target: secret ? "?" : target }),
      !secret && `${t("Age.Advanced.Level")} ${level}`,
    ),
    seen.map((attempt) => attemptLine(attempt, secret)),
    ending !== "unlimited" && `${t("Age.Advanced.Count")}: ${count} / ${secret ? "?" : goal}`,
    told && ending && result && oneLine(t(`Age.Advanced.Result.${result}`), t(`Age.Advanced.Ending.${ending}`)),
  );
}
