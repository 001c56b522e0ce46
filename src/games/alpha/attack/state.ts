import type { Place } from "#engine/powers/area.ts";
import type { Subject } from "#host/subject.ts";
import type { Data } from "#engine/system.ts";
import { attackForce, type Defender } from "./rules/forces.ts";
import type { AttackRecord } from "./rules/make-attack.ts";
import type { DefenceDice } from "./rules/defence-dice.ts";
import { judgeDefence, type TargetRecord } from "./rules/stance.ts";
import type { OptionId } from "./rules/special.ts";

export interface Target extends TargetRecord {
  /** A reflected blow's target is the card's own subject. */
  subject?: Subject;
}

export interface AttackState extends AttackRecord<Target> {
  /** The spell's name; blank for a plain attack. */
  spell: string;
  /** The spell's own cost in PM; null for a plain attack. */
  usualCost: number | null;
  /** The name of the Ataque Especial, if one was used. */
  move: string;
  options?: OptionId[];
  /** The centre of its `rings`. */
  place?: Place | null;
  /** The names of the rules that were paid for. */
  picked?: string[];
}

/** Format 1 kept the dice, and nothing of what they came to. */
interface Format1 extends Omit<AttackState, "targets" | "forces" | "bonuses" | "usualCost"> {
  targets: (Omit<Target, "who" | "defence"> & {
    subject: Subject;
    defence: { defender: Defender; guard: DefenceDice } | null;
  })[];
}

export function upgradeAttack(stored: Data | Format1): AttackState {
  const old = stored as Format1;
  const targets = old.targets.map(({ defence, ...target }) => ({
    ...target,
    who: target.subject.uuid,
    defence: defence && judgeDefence(old, target, { defender: defence.defender, bonuses: [] }, defence.guard),
  }));
  const forces = old.dice.map((die) => attackForce({ ...old.attacker, die }));
  return { ...old, targets, forces, bonuses: [], usualCost: null };
}
