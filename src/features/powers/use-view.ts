/** A `Use` on a card, for the `core/partials/use` partial. */
import { mustResist, type Rolled, type Use } from "#engine/powers/use.ts";
import type { Vocabulary } from "#engine/powers/vocabulary.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { tokenOf } from "#host/foundry/scene.ts";
import { say } from "#host/phrases.ts";
import { dieView } from "#ui/rolls/views.ts";
import { nameOf, portraitOf, type Subject } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { controls, isNarrator, knowsOf, seesNumbers, viewer, type Viewer } from "#host/viewer.ts";
import { capitalized, wordText } from "./sentence.ts";

type Target = Use["targets"][number];

/** A character whose token is hidden is left off a player's card altogether. */
export function isInSight(who: string, user: Viewer = viewer()): boolean {
  const actor = actorAt(who);
  const token = actor && tokenOf(actor);
  return !actor || !token || knowsOf(actor, token, user);
}

const isHalved = ({ rule }: Use, { resistance }: Target): boolean =>
  Boolean(resistance?.resisted) && rule.resisted?.result === "halves";

/** Whether a target has resisted as it had to, and something is left to land on it. */
export const isLanding = (vocabulary: Vocabulary, use: Use, target: Target): boolean =>
  !mustResist(use, target) &&
  (!target.resistance?.resisted || (use.rule.resisted?.result ?? "cancels") !== "cancels") &&
  use.rule.do.some((word) => !vocabulary.of("do", word).reminds && !vocabulary.of("do", word).own);

/** What a use does, in words, with its amounts as they were rolled. Halved, only the amounts are left. */
export function useText(vocabulary: Vocabulary, { rule, amounts, length }: Use, halved = false): string {
  const verbs = rule.do.flatMap((word, at) => {
    const [{ reminds, own }, total] = [vocabulary.of("do", word), amounts[at]?.total];
    if (reminds || own || (halved && total === undefined)) return [];
    const amount = String(Math.trunc((total ?? 0) / (halved ? 2 : 1)));
    return wordText(vocabulary, "do", total === undefined ? word : { ...word, amount });
  });
  if (verbs.length && rule.until && !halved)
    verbs.push(wordText(vocabulary, "until", length ? { ...rule.until, amount: String(length.total) } : rule.until));
  return verbs.join(", ");
}

/** What a use tells the table: its reminders, and why it does nothing to some. */
export const remindersOf = (vocabulary: Vocabulary, { rule, failures = [] }: Use): string[] => [
  ...rule.do.flatMap((word) => {
    if (!vocabulary.of("do", word).reminds) return [];
    return typeof word.text === "string" ? word.text : capitalized(wordText(vocabulary, "do", word));
  }),
  ...failures.filter(({ about = "" }) => isInSight(about)).map(say),
];

/** Only a d6 has pips. */
function rolledView({ formula, faces, total }: Rolled): object {
  const pips = [...formula.matchAll(/d(\d+)/g)].every(([, sides]) => sides === "6");
  return {
    total,
    formula: pips ? formula : `${formula} (${faces.join(", ")})`,
    dice: pips ? faces.map((face) => dieView(face)) : [],
  };
}

export interface UseViewing {
  /** The targets as the card remembers them. */
  subjects: readonly (Subject | null)[];
  /** Whether the card takes no more commands. */
  closed?: boolean;
  /** Whether a target, by its index, has its "Apply" button for this viewer. None has, unless given. */
  mayApply?(index: number): boolean;
}

/** Its buttons are the clicks `resist` and `land`, with `data-index`, or with none for every target that waits. */
export function useView(vocabulary: Vocabulary, use: Use, { subjects, closed, mayApply }: UseViewing): object {
  const { rule, amounts, length, targets, user } = use;
  const rows = targets.flatMap((target, index) => {
    const { who, resistance } = target;
    if (!isInSight(who)) return [];
    const subject = subjects.find((one) => one?.uuid === who);
    const [open, waits] = [!closed && Boolean(actorAt(who)), mustResist(use, target)];
    const result = resistance?.verdict ?? (resistance?.resisted ? "Power.Resisted" : "Power.NotResisted");
    return {
      index,
      name: subject ? nameOf(subject) : t("Card.Unknown"),
      img: subject && portraitOf(subject),
      status: resistance ? t(result) : waits ? t("Power.Waiting") : "",
      verdict: resistance && (resistance.resisted ? "success" : "failure"),
      test: resistance &&
        seesNumbers(who) && { dice: resistance.dice.map((face) => dieView(face)), says: say(resistance.says) },
      lands: isHalved(use, target) && useText(vocabulary, use, true),
      resists: open && waits && controls(who),
      applies: open && isLanding(vocabulary, use, target) && Boolean(mayApply?.(index)),
    };
  });
  if (use.fizzled) return { reminders: [say(use.fizzled)] };
  const isPlain = targets.length === 1 && targets[0]?.who === user && !rule.resisted && !rows[0]?.applies;
  return {
    rolled: [...amounts, length].flatMap((one) => (one?.faces.length && seesNumbers(user) ? rolledView(one) : [])),
    does: capitalized(useText(vocabulary, use)),
    resisted: rule.resisted && capitalized(wordText(vocabulary, "resisted", rule.resisted)),
    reminders: remindersOf(vocabulary, use),
    targets: isPlain ? [] : rows,
    resistAll: isNarrator() && rows.filter(({ resists }) => resists).length > 1,
    applyAll: rows.filter(({ applies }) => applies).length > 1,
  };
}
