/** A power's use in a forum post. */
import { oneLine, facesText, partsGiven } from "#ui/cards/forum.ts";
import { mustResist, type Use } from "#engine/powers/use.ts";
import type { Vocabulary } from "#engine/powers/vocabulary.ts";
import { say } from "#host/phrases.ts";
import { rulesets } from "#host/ruleset.ts";
import { nameOf, type Subject } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { seesNumbers } from "#host/viewer.ts";
import { capitalized, wordText } from "./sentence.ts";
import { useText, isInSight, remindersOf } from "./use-view.ts";

function targetLine(
  vocabulary: Vocabulary,
  use: Use,
  target: Use["targets"][number],
  subject?: Subject | null,
): string {
  const { who, resistance } = target;
  const verdict = resistance && t(resistance.verdict ?? (resistance.resisted ? "Power.Resisted" : "Power.NotResisted"));
  return oneLine(
    subject ? nameOf(subject) : t("Card.Unknown"),
    resistance && seesNumbers(who) && `${facesText(resistance.dice)} ${say(resistance.says)}`.trim(),
    verdict ?? (mustResist(use, target) && t("Power.Waiting")),
    resistance?.resisted && use.rule.resisted?.result === "halves" && useText(vocabulary, use, true),
  );
}

export function useLines(vocabulary: Vocabulary, use: Use, subjects: readonly (Subject | null)[]): string[] {
  const { rule, amounts, length, targets, user, fizzled } = use;
  if (fizzled) return [say(fizzled)];
  const rolled = seesNumbers(user) ? [...amounts, length] : [];
  const told = targets.filter(({ who }) => isInSight(who) && (who !== user || targets.length > 1 || rule.resisted));
  return partsGiven(
    rolled.map((one) => one?.faces.length && `${one.formula}: ${facesText(one.faces)} → ${one.total}`),
    capitalized(useText(vocabulary, use)),
    rule.resisted && capitalized(wordText(vocabulary, "resisted", rule.resisted)),
    remindersOf(vocabulary, use),
    told.map((target) =>
      targetLine(
        vocabulary,
        use,
        target,
        subjects.find((one) => one?.uuid === target.who),
      ),
    ),
  );
}

/** `uses` are those that the viewer is told of. */
export function triggerLines(
  { game, subjects }: { game: string; subjects: Subject[] },
  uses: readonly Use[],
): string[] {
  const vocabulary = rulesets.find(({ id }) => id === game)?.game.vocabulary;
  return vocabulary ? uses.map((use) => oneLine(use.name, useLines(vocabulary, use, subjects))) : [];
}
