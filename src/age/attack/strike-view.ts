import type { Card } from "../../core/cards/card.ts";
import { actorAt } from "../../core/foundry/documents.ts";
import { controls, nameOf, seesNumbers } from "../../core/subject.ts";
import { describeTerms, termRows } from "../../core/terms.ts";
import { total, type Term } from "../../core/engine/terms.ts";
import { signed, t } from "../../core/text.ts";
import { partsText } from "../data/formula.ts";
import { isSecret, recordView } from "../test/view.ts";
import { attributeName } from "../terms.ts";
import * as strike from "./strike-state.ts";
import type { StrikeState, Target } from "./strike-state.ts";
import { effectsOf, isSettled, pointsLeft } from "../stunts/picker.ts";

export const priceText = (terms: Term[]): string =>
  t("Age.Spell.Price", { total: total(terms) }) + (terms.length > 1 ? ` (${describeTerms(terms)})` : "");

export const targetKey = (index: number): string => `target${index}`;

/** The places of the targets to whom the card can be applied now. */
export const pendingTargets = (card: Card<StrikeState>): number[] =>
  strike.affectsTargets(card.state)
    ? card.state.targets.flatMap((target, index) =>
        strike.isReady(card.state, target) && !card.applied(targetKey(index)) ? [index] : [],
      )
    : [];

function resistanceView(state: StrikeState, target: Target): object | null {
  if (!target.resistance) return null;
  const { outcome } = target.resistance;
  const key = strike.hasResisted(state, target) ? "Age.Spell.Resisted" : "Age.Spell.Succumbed";
  return { text: t(key, { total: outcome.total }), dice: recordView(target.resistance).dice };
}

function targetView(card: Card<StrikeState>, target: Target, index: number, pending: number[]): object {
  const { state } = card;
  const { subject, defense, hit, margin } = target;
  const actor = actorAt(subject?.uuid);
  const open = !card.applied(targetKey(index));
  const secret = isSecret(target);
  const counted = pending.includes(index) && state.parts.length > 0 && actor && seesNumbers(actor.uuid);
  const amount = counted ? strike.amountFor(state, target, actor) : null;
  const score = state.record.outcome.total + total(target.terms);
  return {
    index,
    name: subject ? nameOf(subject) : "",
    verdict: hit === null ? "" : hit ? "success" : "failure",
    word: defense !== null && t(hit ? "Age.Strike.Hit" : "Age.Strike.Miss"),
    against: defense !== null && t("Age.Strike.Against", { total: score, defense: secret ? "?" : defense }),
    margin: margin !== null && !secret && signed(margin),
    terms: termRows(target.terms),
    change: amount !== null && t(state.spell?.healing ? "Age.Strike.Regains" : "Age.Strike.Loses", { amount }),
    resistance: resistanceView(state, target),
    resists: open && strike.mustResist(state, target) && (controls(subject?.uuid) ? "mine" : "theirs"),
    applicable: card.isMine && pending.length > 1 && pending.includes(index),
    adjustable: game.user.isGM &&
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
  const { defense, mana, extraActions } = effectsOf(state);
  const waiting = state.targets.some((target) => strike.mustResist(state, target)) && strike.affectsTargets(state);
  if (!card.isMine || !(pending.length || (!waiting && !isSettled(card) && defense + mana + extraActions))) return "";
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
  const resisting = state.targets.filter((one) => strike.mustResist(state, one) && controls(one.subject?.uuid));
  const roll = recordView(record);
  return {
    // An attack's verdicts are its targets'.
    roll: spell ? { ...roll, level: false } : { ...roll, against: false },
    spell: Boolean(spell),
    points: !spell && record.outcome.stuntPoints,
    certain: state.targets.some(({ hit }) => hit),
    price: spell && seesNumbers(card.subject?.uuid ?? "") && priceText(spell.price),
    targets,
    amount: state.faces &&
      strike.lands(state) && {
        label: t(spell?.healing ? "Age.SpellEffect.healing" : "Age.SpellEffect.damage"),
        value: strike.rolledAmount(state),
        formula: partsText(state.parts) + (extra.length ? ` + ${extra.length}d6` : ""),
        faces: faces.join(", "),
        nonLethal: state.nonLethal,
      },
    resistance:
      spell &&
      !failed &&
      spell.resist !== "none" &&
      t("Age.Spell.Resistance", { attribute: attributeName(spell.resist), power: strike.powerOf(state) }),
    resistAll: resisting.length > 1,
    unrolled: card.isMine && strike.needsAmount(state),
    apply: applyLabel(card, pending),
    narrator: game.user.isGM && !failed && state.targets.some((_target, index) => !card.applied(targetKey(index))),
  };
}
