/** K14, K15: what a turn can be spent on that rolls nothing. All that each does comes with its price. */
import type { Action } from "#engine/action/action.ts";
import { addEffect, endEffect, type Change, type NewEffect } from "#engine/change.ts";
import { untilNextTurnsAttack } from "#engine/lasting.ts";
import { rulesOf } from "#engine/powers/held.ts";
import { labelOf, ruleWith, type HeldRule } from "#engine/powers/rule.ts";
import { Impossible, present } from "#engine/procedure.ts";
import { fightOf } from "#engine/snapshot.ts";
import type { Phrase } from "#engine/text.ts";
import { takeAction, type CountedKind } from "#engine/turn-actions.ts";
import { isLaterTurn, turnReached } from "#engine/turns.ts";
import { cannotAct } from "#alpha/character/rules/able.ts";
import type { AlphaCharacter, AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { pay } from "#alpha/character/rules/price.ts";
import { turnsOfWindup, turnsPrepared, windupOf } from "#alpha/character/rules/windup.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";

const DICELESS = {
  *roll<Plan>(_snapshot: AlphaSnapshot, _who: string, plan: Plan): Generator<never, Plan> {
    return plan;
  },
  targets: () => [],
  keyOf: () => "cost",
  lands: () => [],
  succeeds: () => true,
};

export interface PlainAction {
  kind: CountedKind;
}

/** A movement, or an action that no other button stands for. */
export const ACT: Action<PlainAction, PlainAction, PlainAction, AlphaSnapshot> = {
  ...DICELESS,
  plan: (snapshot, who, { kind }) => ({ plan: { kind }, objections: [cannotAct(present(snapshot, who)) || []].flat() }),
  price: (snapshot, { who }, { kind }) => ({
    changes: pay(who, { pm: 0 }, takeAction(snapshot, who, kind === "minor" ? "minor" : "major")),
  }),
};

/** One more turn of preparation. */
export interface Preparation {
  /** The key of the rule that is prepared, and its name. Both are "" for Ataque Concentrado. */
  power: string;
  name: string;
  /** The turns spent with this one, and the most that count. */
  turns: number;
  most: number;
}

/** A character's powers that must be prepared. */
export const windupsOf = (character: AlphaCharacter): HeldRule[] =>
  rulesOf(VOCABULARY, character).filter(({ rule }) => turnsOfWindup(rule));

function preparedRule(character: AlphaCharacter, power: string): HeldRule | undefined {
  const held = windupsOf(character).find(({ key }) => key === power);
  if (power && !held) throw new Impossible("Rule.Refused.gone");
  return held;
}

function nextPreparation(character: AlphaCharacter, power: string): Preparation {
  const held = preparedRule(character, power);
  const most = held ? turnsOfWindup(held.rule) : character.numbers.stats.R;
  return { power, name: held ? labelOf(held) : "", turns: turnsPrepared(character, power) + 1, most };
}

function objectionTo(snapshot: AlphaSnapshot, character: AlphaCharacter, next: Preparation): Phrase | false {
  const { power, turns, most } = next;
  if (turns > most) return power ? { key: "Alpha.Windup.Ready" } : { key: "Alpha.Windup.AtMost", slots: { most } };
  const { flags } = windupOf(character) ?? {};
  if (!flags || turns === 1 || !fightOf(snapshot, character.id)) return false;
  return !isLaterTurn(turnReached(snapshot, character), flags) && { key: "Alpha.Windup.ThisTurn" };
}

function preparationEffect(snapshot: AlphaSnapshot, character: AlphaCharacter, planned: Preparation): NewEffect {
  const { power, name, turns: next } = nextPreparation(character, planned.power);
  // Two cards that were posted for the same turn count as one.
  const turns = Math.min(planned.turns, next);
  const held = preparedRule(character, power);
  const flags = { ...untilNextTurnsAttack(snapshot, character), named: true, windup: { rule: power, turns } };
  const statuses = ["defenceless"];
  if (held?.rule.cost.some(({ type, damage }) => type === "windup" && damage === "holds")) flags.until = null;
  if (held) return { name, img: held.holder.img, statuses, flags };
  const bonus = ruleWith({ when: { type: "attacking" }, do: [{ type: "add", amount: `+${turns}`, value: "power" }] });
  return { label: "Alpha.Windup.Concentrated", statuses, flags: { ...flags, rules: [bonus] } };
}

/** It is lost if the next turn passes with neither its use nor more preparation. */
export const PREPARE: Action<{ power?: string }, Preparation, Preparation, AlphaSnapshot> = {
  ...DICELESS,
  plan(snapshot, who, { power = "" }) {
    const character = present(snapshot, who);
    const plan = nextPreparation(character, power);
    return { plan, objections: [cannotAct(character) || objectionTo(snapshot, character, plan) || []].flat() };
  },
  price(snapshot, { who }, planned) {
    const character = present(snapshot, who);
    const changes: Change[] = takeAction(snapshot, who, "major");
    const [earlier, done] = [windupOf(character), turnsPrepared(character, planned.power)];
    // Undoing an earlier turn takes the later ones with it.
    if (earlier && done) changes.push({ op: "require", effect: earlier.id, path: "flags.windup.turns", atLeast: done });
    if (earlier) changes.push(endEffect(earlier));
    return { changes: pay(who, { pm: 0 }, [...changes, addEffect(preparationEffect(snapshot, character, planned))]) };
  },
};
