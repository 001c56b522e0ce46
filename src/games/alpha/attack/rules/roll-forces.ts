/** K2, K8: the attacker's dice, and which of them meet each target. */
import { roll, type Asking } from "#engine/procedure.ts";
import type { TargetRecord } from "./stance.ts";
import { dealBlows } from "./defence-dice.ts";
import { attackForce, dieOf, type Force } from "./forces.ts";
import type { GatheredAttack } from "./gather-attack.ts";
import { rollExtras, type Aim } from "./per-target.ts";
import { attacksIn } from "./spread.ts";

export interface RolledForces extends Pick<GatheredAttack, "rings"> {
  dice: number[];
  extras?: number[];
  /** The FA of each die. */
  forces: Force[];
  /** The faces that said how many attacks there are. */
  counted?: number[];
  targets: TargetRecord[];
}

type Planned = Aim & Pick<GatheredAttack, "attacks" | "targets" | "rolled" | "apart" | "rings">;

/** `automatic` says that nobody chose to attack. */
export function* rollForces(who: string, plan: Planned, automatic = false): Asking<RolledForces> {
  const { rolled, apart, rings } = plan;
  const counted = rolled && (yield* roll(who, "amount", rolled.dice, { modifier: Math.trunc(rolled.flat) }));
  const attacks = rolled && counted ? attacksIn(counted.reduce((sum, face) => sum + face, rolled.flat)) : plan.attacks;
  const aimed = apart ? plan.targets.slice(0, attacks) : plan.targets;
  const dealt = dealBlows(attacks, aimed.length);
  const inUse = aimed.map(({ aim }, at) => ({ aim: aim ?? plan, blows: dealt[at] ?? [] }));
  const hasDie = [plan, ...inUse.map(({ aim }) => aim), ...(rings?.each ?? [])].some(
    ({ attacker }) => !attacker.dieless && !attacker.sure,
  );
  const dice = hasDie
    ? yield* roll(who, "attack", attacks, { alike: String, automatic })
    : Array<number>(attacks).fill(dieOf(plan.attacker, 6));
  // Where each FA is for one target, it is told as that target meets it.
  const shown = apart && aimed.length ? [] : dice.map((_die, blow) => blow);
  const around = rings?.each.map((aim) => ({ aim, blows: shown })) ?? [];
  const [common, ...aims] = yield* rollExtras(
    who,
    [{ aim: plan, blows: shown }, ...inUse, ...around],
    attacks,
    automatic,
  );
  const forces = dice.map((die, blow) => {
    const { attacker, extras } = (shown.length ? common : aims[blow % aimed.length]) ?? plan;
    return attackForce({ ...attacker, beyondRange: plan.attacker.beyondRange, die, extra: extras?.[blow] });
  });
  const targets = aimed.map((target, at): TargetRecord => {
    const waiting = { ...target, blows: dealt[at] ?? [], defence: null, adjusted: null };
    return target.aim ? { ...waiting, aim: aims[at] } : waiting;
  });
  const result: RolledForces = { dice, forces, targets };
  if (common?.extras) result.extras = common.extras;
  if (counted) result.counted = counted;
  if (rings) result.rings = { ...rings, each: aims.slice(aimed.length) };
  return result;
}
