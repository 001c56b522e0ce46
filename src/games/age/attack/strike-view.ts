import type { Card } from "#host/cards/card.ts";
import { total, type Term } from "#engine/terms.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { reactionView } from "#features/powers/picks.ts";
import { wordText, capitalized } from "#features/powers/sentence.ts";
import { useText, remindersOf } from "#features/powers/use-view.ts";
import { nameOf } from "#host/subject.ts";
import { describeTerms, termRows, termLabel } from "#host/terms.ts";
import { signed, t } from "#host/text.ts";
import { controls, isNarrator, seesNumbers } from "#host/viewer.ts";
import { partsText } from "#age/data/formula.ts";
import { ageCharacter } from "#age/data/snapshot.ts";
import { reactionsTo } from "./rules/strike-powers.ts";
import { refundOf } from "#age/stunts/rules/buy.ts";
import { targetKey } from "./rules/strike.ts";
import { VOCABULARY } from "#age/vocabulary.ts";
import { isSettled, manaPaid, owedToBuyer, pointsLeft } from "#age/stunts/picker.ts";
import { attributeName } from "#age/data/terms.ts";
import { isSecret, recordSummary, recordView } from "#age/test/view.ts";
import { pendingTargets, strikeSnapshot, type NamedTarget, type StrikeState } from "./state.ts";
import * as strike from "./rules/strike.ts";

export const priceText = (terms: Term[]): string =>
  t("Age.Spell.Price", { total: total(terms) }) + (terms.length > 1 ? ` (${describeTerms(terms)})` : "");

/** What a spell cost in the end, for those who may see the caster's PM. */
function priceView(card: Card<StrikeState>): { text: string; changed: boolean } | null {
  const { spell, bought = [] } = card.state;
  if (!spell || !seesNumbers(card.subject?.uuid)) return null;
  const refund = refundOf(bought, manaPaid(card));
  const terms: Term[] = refund ? [...spell.price, { key: "Age.Stunt.Title", value: -refund }] : spell.price;
  return { text: priceText(terms), changed: terms.length > 1 };
}

function resistanceView(state: StrikeState, target: NamedTarget): object | null {
  if (!target.resistance) return null;
  const { outcome } = target.resistance;
  const key = strike.hasResisted(state, target) ? "Age.Spell.Resisted" : "Age.Spell.Succumbed";
  return { text: t(key, { total: outcome.total }), dice: recordView(target.resistance).dice };
}

/** What rules did against this target alone. Those of a target whose numbers are secret are not told. */
function ruleRows(
  { parts, spell }: StrikeState,
  target: NamedTarget,
  index: number,
): { label: string; value: string }[] {
  const { who, reaction, modifiers = [], hit } = target;
  const rows = parts.flatMap((part) =>
    hit && part.only?.includes(index) ? { label: "+", value: partsText([part]) } : [],
  );
  const actor = seesNumbers(who ?? undefined) ? actorAt(who) : null;
  if (!actor) return rows;
  const { affinities } = ageCharacter(actor).numbers;
  const types = hit && !spell?.healing ? [...new Set(parts.map(({ type = "physical" }) => type))] : [];
  const named = modifiers.map(({ label, word }) => ({
    label: `${termLabel({ ...label, value: 0 })}:`,
    value: wordText(VOCABULARY, "do", word),
  }));
  return [
    ...rows,
    ...(hit ? named : []),
    ...(reaction && reaction !== "open" && !(hit && named.length) ? [{ label: reaction.name, value: "" }] : []),
    ...types.flatMap((type) => {
      const factor = affinities[type];
      if (factor === undefined) return [];
      return {
        label: t(`Age.Strike.Affinity.${factor > 1 ? "weak" : factor ? "resistant" : "immune"}`),
        value: t(`Age.DamageType.${type}`),
      };
    }),
  ];
}

function reactionsView(card: Card<StrikeState>, { who, reaction }: NamedTarget): object | null {
  if (reaction !== "open" || !who || !actorAt(who)) return null;
  const offers = controls(who) ? reactionsTo(strikeSnapshot(card), card.state, who) : [];
  return { mine: controls(who), offers: offers.map((offer) => reactionView(VOCABULARY, offer)) };
}

function targetView(card: Card<StrikeState>, target: NamedTarget, index: number, pending: number[]): object {
  const { state } = card;
  const { subject, defense, hit, margin } = target;
  const actor = actorAt(subject?.uuid);
  const open = !card.applied(targetKey(index));
  const secret = isSecret(target);
  const counted = pending.includes(index) && state.parts.length > 0 && actor && seesNumbers(actor.uuid);
  const amount = counted ? strike.amountFor(state, target, ageCharacter(actor)).amount : null;
  const score = state.record.outcome.total + total(target.terms);
  return {
    index,
    name: subject ? nameOf(subject) : "",
    verdict: hit === null ? "" : hit ? "success" : "failure",
    word: defense !== null && t(hit ? "Age.Strike.Hit" : "Age.Strike.Miss"),
    against: defense !== null && t("Age.Strike.Against", { total: score, defense: secret ? "?" : defense }),
    margin: margin !== null && !secret && signed(margin),
    terms: [...termRows(target.terms), ...ruleRows(state, target, index)],
    reactions: open && reactionsView(card, target),
    change: amount !== null && t(state.spell?.healing ? "Age.Strike.Regains" : "Age.Strike.Loses", { amount }),
    resistance: resistanceView(state, target),
    gone: subject && !actor && open && hit,
    resists: open && actor && strike.mustResist(state, target) && (controls(subject?.uuid) ? "mine" : "theirs"),
    applicable: card.isMine && actor && pending.length > 1 && pending.includes(index),
    adjustable: isNarrator() &&
      open && {
        defended: !state.spell || defense !== null,
        defense,
        counted: Boolean(subject && hit) && state.parts.length > 0,
        typed: target.amount,
        amount,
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

/** An attack or spell as this viewer may see it. Players get the damage rolled, never what an NPC's RD left of it. */
export function strikeView(card: Card<StrikeState>): Record<string, unknown> {
  const { state } = card;
  const { spell, record } = state;
  const pending = pendingTargets(card);
  const failed = spell && !record.outcome.success;
  const targets = failed ? [] : state.targets.map((target, index) => targetView(card, target, index, pending));
  const extra = strike.boughtDice(state);
  const faces = [...(state.faces ?? []), ...extra];
  const resisting = state.targets.filter(
    (one) => strike.mustResist(state, one) && actorAt(one.who) && controls(one.subject?.uuid),
  );
  const roll = recordView(record);
  return {
    // An attack's verdicts are its targets'.
    roll: spell ? { ...roll, level: false } : { ...roll, against: false },
    spell: Boolean(spell),
    points: !spell && record.outcome.stuntPoints,
    certain: state.targets.some(({ hit }) => hit),
    price: priceView(card),
    targets,
    amount: state.faces &&
      strike.lands(state) && {
        label: t(spell?.healing ? "Age.SpellEffect.healing" : "Age.SpellEffect.damage"),
        value: strike.rolledAmount(state),
        formula: partsText(state.parts.filter(({ only }) => !only)) + (extra.length ? ` + ${extra.length}d6` : ""),
        faces: faces.join(", "),
        nonLethal: state.nonLethal,
      },
    resistance:
      spell &&
      !failed &&
      spell.resist !== "none" &&
      t("Age.Spell.Resistance", { attribute: attributeName(spell.resist), power: strike.powerOf(state) }),
    does: spell?.use && !failed && capitalized(useText(VOCABULARY, spell.use)),
    reminders: spell?.use && remindersOf(VOCABULARY, spell.use).filter(Boolean),
    resistAll: resisting.length > 1,
    unrolled: card.isMine && strike.needsAmount(state),
    apply: applyLabel(card, pending),
    narrator: isNarrator() && !failed && state.targets.some((_target, index) => !card.applied(targetKey(index))),
  };
}

/** "14: Acerto, Dano 7". */
export function strikeSummary({ state }: Card<StrikeState>): string {
  const { record, spell, targets } = state;
  const [hits, count] = [targets.filter(({ hit }) => hit).length, targets.filter(({ hit }) => hit !== null).length];
  const verdict = count > 1 ? t("Age.Strike.Hits", { hits, count }) : count && t(`Age.Strike.${hits ? "Hit" : "Miss"}`);
  const test = spell ? recordSummary(record) : [String(record.outcome.total), verdict].filter(Boolean).join(": ");
  if (!state.faces || !strike.lands(state)) return test;
  return `${test}, ${t(`Age.SpellEffect.${spell?.healing ? "healing" : "damage"}`)} ${strike.rolledAmount(state)}`;
}
