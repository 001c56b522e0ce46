/** A `Use` in words, and as a report. */
import type { Report, ReportLine, ReportRow } from "#host/cards/report.ts";
import type { Telling } from "#ui/actions/card.ts";
import { partsGiven } from "#ui/cards/lines.ts";
import { contestsOf, hasParriedAll } from "#engine/powers/contest.ts";
import { namesTheirs } from "#engine/powers/fixed.ts";
import { targetKey } from "#engine/powers/landing.ts";
import type { Rolled, Use } from "#engine/powers/use.ts";
import type { Vocabulary } from "#engine/powers/vocabulary.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { say } from "#host/phrases.ts";
import { diceView } from "#ui/rolls/views.ts";
import { knowsOf, type Subject } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { seesNumbers } from "#host/viewer.ts";
import { capitalized, sentenceOf, wordText } from "./sentence.ts";

type Target = Use["targets"][number];

const isHalved = ({ rule }: Use, { resistance }: Target): boolean =>
  Boolean(resistance?.resisted) && rule.resisted?.result === "halves";

/** A rule's sentence as part of another. */
const clauseOf = (vocabulary: Vocabulary, rule: unknown): string =>
  sentenceOf(vocabulary, rule)
    .replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase())
    .replace(/\.$/, "");

/** What a use does, in words, with its amounts as they were rolled. Halved, only the amounts are left. */
export function useText(vocabulary: Vocabulary, use: Use, halved = false): string {
  const { rule, amounts, length, zone, chain, user } = use;
  const verbs = rule.do.flatMap((word, at) => {
    const [{ reminds, own, summons, contest }, total] = [vocabulary.of("do", word), amounts[at]?.total];
    // What a stranger summons is known only by what shows on the map.
    if (summons && !seesNumbers(user)) return [];
    // A blow's formula holds its maker's numbers.
    if (contest && !seesNumbers(user)) return [];
    if (reminds || own || (halved && total === undefined)) return [];
    // What depends on each target is told as its formula.
    if (namesTheirs(vocabulary, word.amount)) return wordText(vocabulary, "do", word);
    if (Array.isArray(word.rules)) return word.rules.map((one) => clauseOf(vocabulary, one)).join("; ") || [];
    const amount = String(Math.trunc((total ?? 0) / (halved ? 2 : 1)));
    return wordText(vocabulary, "do", total === undefined ? word : { ...word, amount });
  });
  // A zone that meets someone tells only what it does to them.
  if (zone && (chain || halved)) return verbs.join(", ");
  if (zone?.rule.to) verbs.push(wordText(vocabulary, "to", zone.rule.to));
  if (verbs.length && rule.until && !halved)
    verbs.push(wordText(vocabulary, "until", length ? { ...rule.until, amount: String(length.total) } : rule.until));
  return verbs.join(", ");
}

/** What a use tells the table: its reminders, and why it does nothing to some. */
export const remindersOf = (
  vocabulary: Vocabulary,
  { rule, failures = [] }: Use,
  named: (who: string) => Subject | null | undefined,
): string[] => [
  ...rule.do.flatMap((word) => {
    if (!vocabulary.of("do", word).reminds) return [];
    return typeof word.text === "string" ? word.text : capitalized(wordText(vocabulary, "do", word));
  }),
  ...failures.filter(({ about }) => !about || knowsOf(named(about) ?? actorAt(about))).map(say),
];

/** Only a d6 has pips. */
function rolledLine({ formula, faces, total }: Rolled): ReportLine {
  const pips = [...formula.matchAll(/d(\d+)/g)].every(([, sides]) => sides === "6");
  if (pips) return { dice: diceView(faces), text: String(total), detail: `= ${formula}` };
  return { text: String(total), detail: `= ${formula} (${faces.join(", ")})` };
}

/** The dice of a use, for those who see its user's numbers. */
export const rolledLines = ({ amounts, length, user }: Use): ReportLine[] =>
  seesNumbers(user) ? [...amounts, length].flatMap((one) => (one?.faces.length ? rolledLine(one) : [])) : [];

/** How a target's test went, if the use has one. */
export function resistanceRow(vocabulary: Vocabulary, use: Use, target: Target): Omit<ReportRow, "subject"> {
  const { who, resistance } = target;
  const lines = contestsOf(target).flatMap(({ rolls }) =>
    rolls.flatMap((one) => (seesNumbers(one.who) ? { dice: diceView(one.dice), text: "", detail: say(one.says) } : [])),
  );
  if (!resistance && use.rule.resisted)
    return { verdict: t(actorAt(who) ? "Power.Waiting" : "Request.Deleted"), lines };
  if (!resistance) return { verdict: hasParriedAll(target) ? t("Power.Parried") : "", lines };
  const { resisted, verdict, dice, says } = resistance;
  return {
    verdict: t(verdict ?? (resisted ? "Power.Resisted" : "Power.NotResisted")),
    // A verdict of its own is the user's.
    tone: (verdict ? !resisted : resisted) ? "success" : "failure",
    lines: seesNumbers(who) ? [...lines, { dice: diceView(dice), text: "", detail: say(says) }] : lines,
    change: isHalved(use, target) ? useText(vocabulary, use, true) : undefined,
  };
}

export function useReport(
  vocabulary: Vocabulary,
  use: Use,
  { named, applied, undone }: Pick<Telling<unknown>, "named" | "applied" | "undone">,
): Report {
  const { rule, targets, user, fizzled } = use;
  if (fizzled) return { result: say(fizzled), warning: say(fizzled) };
  const does = capitalized(useText(vocabulary, use));
  const rows = targets.flatMap((target, at) => {
    const [{ who }, key] = [target, targetKey(at)];
    // With no test, a row adds nothing to the ledger's line, or to a reminder for its own user.
    const isTold =
      !rule.resisted && !target.contests && (applied(key) || (!does && who === user && targets.length === 1));
    return isTold || !knowsOf(named(who))
      ? []
      : { ...resistanceRow(vocabulary, use, target), subject: named(who), at, key };
  });
  const affected = targets.flatMap((target, at) =>
    !target.resistance?.resisted || isHalved(use, target) ? targetKey(at) : [],
  );
  if (affected.length && affected.every((key) => undone?.(key))) return { result: "", rows };
  const test = rule.resisted && capitalized(wordText(vocabulary, "resisted", rule.resisted));
  return {
    result: does,
    lines: [...rolledLines(use), ...partsGiven(does, test).map((detail) => ({ text: "", detail }))],
    rows,
    notes: remindersOf(vocabulary, use, named),
  };
}
