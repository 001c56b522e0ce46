import { adjust, type Change } from "#engine/change.ts";
import type { Application } from "#engine/procedure.ts";

export interface AttackCost {
  pm: number;
  /** K6. */
  shots?: number;
}

export const MOST_SHOTS = 9999;

/** Takes an action's price, with whatever else comes and goes with it. */
export function pay(who: string, { pm, shots }: AttackCost, more: readonly Change[] = []): Application[] {
  const changes = [...(pm ? [adjust("mana", -pm)] : []), ...more];
  if (shots) changes.push({ op: "add", path: "system.ammoUsed", amount: shots, max: MOST_SHOTS });
  return changes.length ? [{ who, key: "cost", changes, cost: true }] : [];
}
