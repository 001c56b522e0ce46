/** What the card of an attack or a spell draws around its report: the big dice, its buttons, and the narrator's fields. */
import type { Term } from "#engine/terms.ts";
import type { Card } from "#host/cards/card.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { t } from "#host/text.ts";
import { isNarrator, seesNumbers } from "#host/viewer.ts";
import { isUndone, type ReportView } from "#ui/cards/report.ts";
import { attributeName } from "#age/data/terms.ts";
import { isSettled, manaPaid, owedToBuyer, pointsLeft } from "#age/stunts/picker.ts";
import { refundOf } from "#age/stunts/rules/buy.ts";
import { pointsText, recordView } from "#age/test/view.ts";
import {
  amountDice,
  amountDue,
  amountText,
  hasFailed,
  hitOnlyUnseen,
  hitsTold,
  priceText,
  useNotes,
} from "./report.ts";
import { mustResist, powerOf, targetKey } from "./rules/strike-landing.ts";
import { needsAmount } from "./rules/strike.ts";
import { pendingTargets, type NamedTarget, type StrikeState } from "./state.ts";

/** What a spell cost in the end, for those who may see the caster's PM. */
function priceView(card: Card<StrikeState>): { text: string; changed: boolean } | null {
  const { spell, bought = [] } = card.state;
  if (!spell || !seesNumbers(card.subject?.uuid)) return null;
  const refund = refundOf(bought, manaPaid(card));
  const terms: Term[] = refund ? [...spell.price, { key: "Age.Stunt.Title", value: -refund }] : spell.price;
  return { text: priceText(terms), changed: terms.length > 1 };
}

/** What a row that is not applied yet is held up by. */
function hintFor(state: StrikeState, target: NamedTarget): string | false {
  if (target.subject && !actorAt(target.who)) return Boolean(target.hit) && t("Age.Strike.Gone");
  if (target.reaction === "open") return t("Age.Strike.MayReact");
  return mustResist(state, target) && t("Age.Spell.Waiting");
}

/** What the card adds to a row of the report while that is not applied. */
function openRow(card: Card<StrikeState>, at: number, pending: number[]): object {
  const { state } = card;
  const target = state.targets[at];
  if (!target || card.applied(targetKey(at))) return {};
  const { subject, defense, hit, who } = target;
  return {
    hint: hintFor(state, target),
    applicable: card.isMine && pending.length > 1 && pending.includes(at) && Boolean(actorAt(who)),
    adjustable: isNarrator() && {
      defended: !state.spell || defense !== null,
      defense,
      counted: Boolean(subject && hit) && state.parts.length > 0,
      typed: target.amount,
      amount: amountDue(state, target),
    },
  };
}

/** The text of the apply button, which tells of PF that it would let lapse. */
function applyLabel(card: Card<StrikeState>, pending: number[]): string {
  const { state } = card;
  // Once the others have had theirs, a target who was deleted is nothing to wait for.
  const due = isSettled(card) ? pending.some((index) => actorAt(state.targets[index]?.who)) : pending.length > 0;
  if (!card.isMine || !(due || owedToBuyer(card).length)) return "";
  const amount = state.spell?.healing ? "healing" : "damage";
  const label = t(`Age.Strike.Apply.${pending.length ? (state.parts.length ? amount : "effect") : "stunts"}`);
  const points = pointsLeft(card);
  return points ? t("Age.Strike.Unspent", { label, points }) : label;
}

/** `derived` is the report with the buttons of its steps. */
export function strikeView(card: Card<StrikeState>, derived: ReportView): Record<string, unknown> {
  const { state } = card;
  const { spell, record, targets } = state;
  const [pending, failed, roll] = [pendingTargets(card), hasFailed(state), recordView(record)];
  const naming = {
    state,
    named: (who: string | null) => targets.find((one) => one.who === who)?.subject ?? null,
    undone: (key: string) => isUndone(card, key),
  };
  const dice = hitOnlyUnseen(naming) ? undefined : amountDice(state);
  const [does, ...reminders] = useNotes(naming);
  const resisted = spell && !failed && spell.resist !== "none" && attributeName(spell.resist);
  const reacts = targets.some(({ reaction }) => reaction === "open");
  return {
    // An attack's verdicts are its targets'.
    roll: spell ? { ...roll, level: false } : { ...roll, against: false },
    spell: Boolean(spell),
    points: !spell && pointsText(record.outcome.stuntPoints, hitsTold(naming).hits.length > 0),
    price: priceView(card),
    rows: derived.rows.map((row) => ({ ...row, ...openRow(card, row.at, pending) })),
    amount: dice && {
      text: amountText(naming),
      formula: dice.formula,
      faces: dice.faces.join(", "),
      nonLethal: state.nonLethal,
    },
    resistance: resisted && t("Age.Spell.Resistance", { attribute: resisted, power: powerOf(state) }),
    does,
    reminders,
    answerAll: derived.answersAll && t(reacts ? "Card.AnswerAll" : "Age.Spell.ResistAll"),
    unrolled: card.isMine && needsAmount(state),
    apply: applyLabel(card, pending),
    narrator: isNarrator() && !failed && targets.some((_target, at) => !card.applied(targetKey(at))),
  };
}
