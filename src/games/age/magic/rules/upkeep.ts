/**
 * M5: a spell that is kept up is an effect on its caster, and the source of the conditions that it set. In a fight it
 * falls due as the caster's turn starts, and ends if that turn passes without Manter. Out of one it has a countdown.
 */
import { addEffect, endEffect, type Change } from "#engine/change.ts";
import type { Effect, EffectFlags } from "#engine/character.ts";
import { keepsNothing } from "#engine/powers/kept.ts";
import { Impossible, object, present, type Procedure } from "#engine/procedure.ts";
import { clockOf, fightOf } from "#engine/snapshot.ts";
import { startTimer, type Timer } from "#engine/time.ts";
import { isLaterTurn, turnReached } from "#engine/turns.ts";
import { gameIcon } from "#engine/system.ts";
import { canAct, cannotAct } from "#age/harm/rules/fallen.ts";
import type { AgeCharacter, AgeSnapshot } from "#age/character/rules/character.ts";
import { takeAction } from "#engine/turn-actions.ts";
import { ACTIONS } from "#age/rules/turns.ts";

/** Out of a fight: the round of the casting or of Manter, and the next, in which to take it again. */
const ROUNDS_UNKEPT = 2;

/** `upkeep` names the casting. */
export type Upkeep = Effect & { flags: { upkeep: string; due?: boolean } };

export const upkeepsOf = ({ effects }: Pick<AgeCharacter, "effects">): Upkeep[] =>
  effects.filter((effect): effect is Upkeep => typeof effect.flags.upkeep === "string");

export const findUpkeep = (caster: Pick<AgeCharacter, "effects">, casting: unknown): Upkeep | undefined =>
  upkeepsOf(caster).find(({ flags }) => flags.upkeep === casting);

export const beginUpkeep = (casting: string, name: string, more?: EffectFlags): Change =>
  addEffect({ name, img: gameIcon("meditation"), flags: { ...more, upkeep: casting, key: casting } });

const setFlag = ({ id }: Effect, name: "due" | "timer" | "turn", value: unknown): Change => ({
  op: "set",
  effect: id,
  path: `flags.${name}`,
  value,
});

const countdown = (snapshot: AgeSnapshot, who: string): Timer | null =>
  fightOf(snapshot, who) ? null : startTimer(ROUNDS_UNKEPT, "turn", clockOf(snapshot, who));

/** Manter for one spell: the action, and what it renews. */
export function keepingUp(snapshot: AgeSnapshot, who: string, casting: string): Change[] {
  const upkeep = findUpkeep(present(snapshot, who), casting);
  if (!upkeep) throw new Impossible("Age.Upkeep.Over");
  const renewed = [setFlag(upkeep, "due", false), setFlag(upkeep, "timer", countdown(snapshot, who))];
  renewed.push(setFlag(upkeep, "turn", turnReached(snapshot, present(snapshot, who))));
  return [...renewed, ...takeAction(snapshot, who, ACTIONS.maintain)];
}

export function* maintain(snapshot: AgeSnapshot, who: string, casting: string): Procedure<null> {
  const changes = keepingUp(snapshot, who, casting);
  const caster = present(snapshot, who);
  const upkeep = findUpkeep(caster, casting);
  const isEmpty = upkeep && keepsNothing(snapshot, who, upkeep);
  yield* object(cannotAct(caster), isEmpty && { key: "Rule.Refused.nothingKept", slots: { power: upkeep.name } });
  return { outcome: null, changes: [{ who, key: "cost", changes, cost: true }] };
}

/** A turn may be played late, when its caster has already cast the spell or kept it up. */
export const fallDue = (caster: AgeCharacter, turn: string): Change[] =>
  upkeepsOf(caster).flatMap((one) => (isLaterTurn(turn, one.flags) ? setFlag(one, "due", true) : []));

/** The spells that end if the caster's turn ends now. */
export const unkept = (caster: AgeCharacter): Upkeep[] => upkeepsOf(caster).filter(({ flags }) => flags.due);

/** Someone who is down keeps nothing up, and a spell counts down just while its caster is in no fight. */
export function settleUpkeep(caster: AgeCharacter, snapshot: AgeSnapshot): Change[] {
  return upkeepsOf(caster).flatMap((upkeep) => {
    if (!canAct(caster)) return [endEffect(upkeep)];
    const timer = countdown(snapshot, caster.id);
    if (!timer === !upkeep.flags.timer) return [];
    return [setFlag(upkeep, "timer", timer), ...(timer && upkeep.flags.due ? [setFlag(upkeep, "due", false)] : [])];
  });
}
