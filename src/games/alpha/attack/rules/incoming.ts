/** An attack as its targets meet it, and as their rules see it. */
import type { Ward } from "#engine/powers/ward.ts";
import { modified, type Modifier } from "#engine/powers/modifiers.ts";
import type { Context } from "#engine/powers/vocabulary.ts";
import type { Json } from "#engine/system.ts";
import type { DefenceOutcome } from "./defence-dice.ts";
import { isCritical } from "./forces.ts";
import type { Aim } from "./per-target.ts";

/** K4: how the attack finds its targets. */
export const APPROACHES = ["open", "surprise", "behind"] as const;
export type Approach = (typeof APPROACHES)[number];

export interface Incoming extends Omit<Aim, "bonuses"> {
  approach: Approach;
  /** One face for each attack. */
  dice: number[];
  /** The attacker, and what rules may ask about the attack. */
  by?: string;
  facts?: Context["facts"];
  /** Its FA goes on to each target only if it has felled the one before. */
  cleaves?: boolean;
}

/** The attacks that meet one target, and its own aim if it has one. */
interface Met {
  blows: readonly number[];
  aim?: Aim;
}

export const withAim = <T extends Omit<Aim, "bonuses">>(attack: T, aim: Aim | undefined): T =>
  aim ? { ...attack, shifts: undefined, imposed: undefined, more: undefined, extras: undefined, ...aim } : attack;

export const criticalsAt = ({ attacker, dice }: Incoming, { blows }: Met): boolean[] =>
  blows.map((blow) => isCritical(attacker, dice[blow]));

/** An attack as one target meets it. Its facts say whether any of that target's blows is critical. */
export function incomingAt<T extends Incoming>(attack: T, target: Met): T {
  const own = withAim(attack, target.aim);
  return criticalsAt(own, target).includes(true) ? { ...own, facts: { ...own.facts, critical: true } } : own;
}

/** What a target has against the damage that gets through. */
interface Taking {
  taken?: Modifier[];
  ward?: Ward;
}

/** The damage of one blow once a target's rules have acted on it. */
export const takenBy = ({ taken = [], ward }: Taking, damage: number): number =>
  ward || !damage ? 0 : Math.max(0, Math.floor(modified(damage, taken)));

/** What the rules that a blow sets off may ask about it: its best FA, its margin, and whether a critical got through. */
export function hitFacts({ facts }: Pick<Incoming, "facts">, defence: DefenceOutcome & Taking): Record<string, Json> {
  const { blows } = defence;
  const force = Math.max(0, ...blows.map((blow) => blow?.fa.total ?? 0));
  // The damage that it does or, if it is harmless, would do.
  const margins = blows.map((blow) => takenBy(defence, blow?.damage ?? 0));
  const own: Record<string, Json> = { ...facts, force, margin: margins.reduce((sum, one) => sum + one, 0) };
  if (blows.some((blow) => blow?.margin && blow.fa.critical)) own.critical = true;
  return own;
}
