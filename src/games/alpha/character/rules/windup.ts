/** K15: turns spent defenceless in preparing something: Ataque Concentrado, or a power that asks for them. */
import type { Change } from "#engine/change.ts";
import type { Character, Effect } from "#engine/character.ts";
import type { Rule } from "#engine/powers/rule.ts";
import { isLaterTurn } from "#engine/turns.ts";

declare module "#engine/character.ts" {
  interface EffectFlags {
    /** The key of the rule that is being prepared, or "" for Ataque Concentrado, and the turns spent on it. */
    windup?: { rule: string; turns: number };
  }
}

/** A character prepares one thing at a time. */
export const windupOf = ({ effects }: Character): Effect | undefined =>
  effects.find(({ active, flags }) => active && flags.windup);

export function turnsPrepared(character: Character, rule: string): number {
  const { windup } = windupOf(character)?.flags ?? {};
  return windup?.rule === rule ? windup.turns : 0;
}

/** The turns of preparation that a rule asks for. */
export const turnsOfWindup = ({ cost }: Rule): number => Number(cost.find(({ type }) => type === "windup")?.turns ?? 0);

/** A concentration lasts through a turn that is spent readying the same attack, as with Tiro Carregável. */
export function settleWindup(character: Character): Change[] {
  const own = windupOf(character);
  if (own?.flags.windup?.rule !== "") return [];
  const later = character.effects.find(({ flags }) => flags.untilAttack && isLaterTurn(flags.turn ?? "", own.flags));
  if (!later) return [];
  return (["turn", "timer"] as const).map((name) => ({
    op: "set",
    effect: own.id,
    path: `flags.${name}`,
    value: later.flags[name],
  }));
}
