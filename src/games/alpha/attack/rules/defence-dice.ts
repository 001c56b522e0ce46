/** One target's answer to an attack: which blows meet it, and the dice that it rolls against them. */
import { roll, type DiceAsk, type Asking } from "#engine/procedure.ts";
import { attackOutcome, rollsDefence, type Attack, type AttackOutcome } from "./forces.ts";
import { pickAmong, type Picked } from "./decoys.ts";
import { whole } from "#engine/check.ts";
import { highestSuccess, resolveTest } from "#alpha/rules/test-table.ts";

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

/** The tests that a defender makes before FD. */
export interface DefenceTests {
  defenceless?: boolean;
  /** K4: what the test against an attack from behind must not exceed; null from the front. */
  behind?: number | null;
  /** K5: what a dodge must not exceed, and how many may be tried. */
  dodge?: number;
  dodges?: number;
  /** The attack allows no dodge at all. */
  undodgeable?: boolean;
  /** FD is rolled even after a dodge that succeeds. */
  grazes?: boolean;
  /** FD's die is a 6, and is not rolled. */
  sure?: boolean;
  /** What a test of A must not exceed to cancel a critical. */
  steady?: number;
  /** K10: what a test of A must not exceed to lower the attack's scale. */
  brace?: number;
  /** False images that a blow may pick instead. */
  decoys?: number;
}

export interface DefenceDice {
  behind: Check | null;
  /** `die` is the FD's; null after a successful dodge, or when FD takes none. */
  blows: { dodge: Check | null; die: number | null; steady?: Check; brace?: Check; picked?: Picked }[];
}

/** K5: whether trying a dodge could do any good. */
export const canDodge = ({ defenceless, undodgeable, dodge = 0, dodges = 0 }: DefenceTests): boolean =>
  !defenceless && !undodgeable && dodges > 0 && highestSuccess({ value: dodge }) > 0;

/**
 * K4, K5, K8: one test if attacked from behind, then for each blow a dodge while any are left, and FD's die unless
 * the dodge worked. No die is rolled to spare. `automatic` says that a standing order rolls them, and `criticals`
 * which of the blows are critical.
 */
export function* rollDefenceDice(
  who: string,
  tests: DefenceTests,
  blows: number,
  automatic = false,
  criticals: readonly boolean[] = [],
): Asking<DefenceDice> {
  function* die(purpose: string, alike?: DiceAsk["alike"]): Asking<number> {
    const [rolled = 0] = yield* roll(who, purpose, 1, { automatic, alike });
    return rolled;
  }
  function* check(purpose: string, value: number): Asking<Check> {
    const rolled = yield* die(purpose, ([face = 0]) => resolveTest({ die: face, value }).success);
    return { die: rolled, value, ...resolveTest({ die: rolled, value }) };
  }
  const { defenceless, behind = null, dodge: value = 0 } = tests;
  const dice: DefenceDice = {
    behind: behind === null || defenceless ? null : yield* check("behind", behind),
    blows: [],
  };
  const alert = rollsDefence({ defenceless, fromBehind: dice.behind?.success === false });
  let { decoys = 0 } = tests;
  let dodges = alert && canDodge(tests) ? (tests.dodges ?? 0) : 0;
  for (let blow = 0; blow < whole("blows", blows); blow++) {
    const own: DefenceDice["blows"][number] = { dodge: null, die: null };
    dice.blows.push(own);
    if (decoys) own.picked = yield* pickAmong(who, decoys);
    if (own.picked?.decoy) {
      decoys--;
      continue;
    }
    if (dodges-- > 0) own.dodge = yield* check("dodge", value);
    if (own.dodge?.success && !tests.grazes) continue;
    if (tests.steady !== undefined && criticals[blow]) own.steady = yield* check("steady", tests.steady);
    if (tests.brace !== undefined) own.brace = yield* check("brace", tests.brace);
    if (alert) own.die = tests.sure ? 6 : yield* die("defence");
  }
  return dice;
}

export interface DefenceOutcome {
  /** Each blow against its own FD; null if it was dodged. */
  blows: (AttackOutcome | null)[];
  damage: number;
}

/** No face reaches it. */
export const NEVER_CRITICAL = 7;

/** K2–K5, K8: what some blows come to. `attackDice` are their FAs'. */
export function defenceOutcome(
  { attacker, defender }: Attack,
  attackDice: readonly number[],
  dice: DefenceDice,
  extras: readonly number[] = [],
): DefenceOutcome {
  const fromBehind = dice.behind?.success === false;
  const blows = dice.blows.map(({ dodge, die, steady, brace, picked }, index) => {
    if (picked?.decoy || (dodge?.success && attacker.graze === undefined)) return null;
    const own = { ...attacker, die: attackDice[index], extra: extras[index] };
    if (steady?.success) own.criticalFrom = NEVER_CRITICAL;
    if (brace?.success) own.scaleShift = (own.scaleShift ?? 0) - 1;
    const graze = dodge?.success ? attacker.graze : 0;
    return attackOutcome({ attacker: own, defender: { ...defender, fromBehind, graze, die: die ?? undefined } });
  });
  return { blows, damage: blows.reduce((total, blow) => total + (blow?.damage ?? 0), 0) };
}
