import type { Subject } from "../../core/subject.ts";
import type { Attacker, Defender } from "../rules/attack.ts";
import { guardOutcome, type Guard } from "../rules/defence.ts";

export const ATTACK_CARD = "alpha-attack";

/** K4: how the attack finds its targets. */
export const APPROACHES = ["open", "surprise", "behind"] as const;
export type Approach = (typeof APPROACHES)[number];

/** A target's numbers and dice at the moment that it defended. */
export interface Defence {
  defender: Defender;
  guard: Guard;
  /** The combat round that its dodges count against; blank outside a combat. */
  round: string;
}

export interface Target {
  subject: Subject;
  beyondRange: boolean;
  /** The attacks that meet it, as indexes of `dice`. */
  blows: number[];
  /** Null while the card waits for it. */
  defence: Defence | null;
  /** The narrator's number, in place of the damage worked out. */
  adjusted: number | null;
}

export interface AttackState {
  /** The spell's name; blank for a plain attack. */
  spell: string;
  /** The name of the Ataque Especial, if one was used. */
  move: string;
  attacker: Attacker;
  approach: Approach;
  /** One face for each attack. */
  dice: number[];
  cost: { pm: number; shots: number };
  targets: Target[];
}

export const damageKey = (index: number): string => `damage${index}`;

/** What the attack does to a target; null until it has defended. */
export function resultOf(state: AttackState, target: Target): ReturnType<typeof guardOutcome> | null {
  const { defence, beyondRange, blows, adjusted } = target;
  if (!defence) return null;
  const attack = { attacker: { ...state.attacker, beyondRange }, defender: defence.defender };
  const dice = blows.map((blow) => state.dice[blow] ?? 0);
  const result = guardOutcome(attack, dice, defence.guard);
  return { ...result, damage: adjusted ?? result.damage };
}
