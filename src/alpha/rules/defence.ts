/** One target's answer to an attack: which blows meet it, and the dice that it rolls against them. */
import { attackOdds, attackOutcome, rollsDefence, type Attack, type AttackOutcome } from "./attack.ts";
import { face, whole } from "./check.ts";
import { highestSuccess, resolveTest, testOdds } from "./tests.ts";

/** K8: for each target, the attacks (by index) that meet it. They are dealt out in turn until all are used and all met. */
export function dealBlows(attacks: number, targets: number): number[][] {
  const dealt = Array.from({ length: whole("targets", targets) }, (): number[] => []);
  const count = Math.max(whole("attacks", attacks, 1), targets);
  for (let blow = 0; blow < count; blow++) dealt[blow % targets]?.push(blow % attacks);
  return dealt;
}

/** A test rolled within a defence. */
export interface Check {
  die: number;
  value: number;
  success: boolean;
}

export interface Stand {
  /** How many blows come. */
  blows: number;
  defenceless?: boolean;
  /** K4: what the test against an attack from behind must not exceed; null from the front. */
  behind?: number | null;
  /** K5: what a dodge must not exceed, and how many may be tried. */
  dodge?: number;
  dodges?: number;
}

export interface Guard {
  behind: Check | null;
  /** `die` is the FD's; null after a successful dodge, or when FD takes none. */
  blows: { dodge: Check | null; die: number | null }[];
}

/** K5: whether trying a dodge could do any good. */
export const canDodge = ({ defenceless, dodge = 0, dodges = 0 }: Omit<Stand, "blows">): boolean =>
  !defenceless && dodges > 0 && highestSuccess({ value: dodge }) > 0;

function* check(value: number): Generator<void, Check, number> {
  const die = yield;
  return { die, value, ...resolveTest({ die, value }) };
}

/**
 * K4, K5, K8: one test if attacked from behind, then for each blow a dodge while any are left, and FD's die unless
 * the dodge worked. It yields when it needs a die, and `next(face)` supplies it.
 */
export function* guardSteps(stand: Stand): Generator<void, Guard, number> {
  const { defenceless, behind = null, dodge: value = 0 } = stand;
  const guard: Guard = { behind: behind === null || defenceless ? null : yield* check(behind), blows: [] };
  const alert = rollsDefence({ defenceless, fromBehind: guard.behind?.success === false });
  const dodges = alert && canDodge(stand) ? (stand.dodges as number) : 0;
  for (let blow = 0; blow < whole("blows", stand.blows); blow++) {
    const dodge = blow < dodges ? yield* check(value) : null;
    guard.blows.push({ dodge, die: alert && !dodge?.success ? face("die", yield) : null });
  }
  return guard;
}

/** The defence that some faces give; null unless it takes exactly those. */
export function guardFrom(stand: Stand, faces: readonly number[]): Guard | null {
  const steps = guardSteps(stand);
  let step = steps.next();
  for (const die of faces) {
    if (step.done) return null;
    step = steps.next(die);
  }
  return step.done ? step.value : null;
}

/** K2–K5, K8: each blow against its own FD (null if dodged), and their damage together. `dice` are the FAs'. */
export function guardOutcome(
  { attacker, defender }: Attack,
  dice: readonly number[],
  guard: Guard,
): { blows: (AttackOutcome | null)[]; damage: number } {
  const fromBehind = guard.behind?.success === false;
  const blows = guard.blows.map(({ dodge, die }, index) =>
    dodge?.success
      ? null
      : attackOutcome({
          attacker: { ...attacker, die: dice[index] },
          defender: { ...defender, fromBehind, die: die ?? undefined },
        }),
  );
  return { blows, damage: blows.reduce((total, blow) => total + (blow?.damage ?? 0), 0) };
}

/** The exact chance that one blow hurts, and its mean damage, with the dodge and the test from behind counted. */
export function guardOdds(attack: Attack, stand: Omit<Stand, "blows">): { hit: number; meanDamage: number } {
  const seen = typeof stand.behind === "number" ? testOdds({ value: stand.behind }).success : 1;
  const front = attackOdds({ ...attack, dodge: canDodge(stand) ? stand.dodge : null });
  const back = attackOdds({ ...attack, defender: { ...attack.defender, fromBehind: true } });
  const mix = (key: "hit" | "meanDamage"): number => seen * front[key] + (1 - seen) * back[key];
  return { hit: mix("hit"), meanDamage: mix("meanDamage") };
}
