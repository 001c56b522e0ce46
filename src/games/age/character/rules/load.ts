import type { Size } from "#age/rules/attributes.ts";
import { entry, measure, reject } from "#engine/check.ts";
import { sum } from "#age/rules/terms.ts";

export type LoadState = "free" | "loaded" | "overloaded";

export interface LoadEffects {
  /** Added to Defesa. */
  defense: number;
  /** Added to DES tests. */
  dexterity: number;
  /** When set, Defesa is this, whatever else applies. */
  fixedDefense: number | null;
  crawls: boolean;
}

const SIZE_STRENGTH = { small: -1, medium: 0, large: 2, huge: 4 };

/** 2.5 kg. Weights are added as whole milligrams, so that 25 × 0.1 kg is exactly this. */
const SIGNIFICANT = 2_500_000;

/** C8: the most that can be carried on foot. */
export const loadCeiling = (limit: number): number => 2 * limit;

/**
 * C7, C8: how many significant items a character carries, and what that does.
 * `weights` is in kg, one entry a unit. `stated` sums the counts of items that give their own; leave their weights out.
 */
export function load(carrier: { strength: number; size?: Size; weights: readonly number[]; stated?: number }): {
  count: number;
  limit: number;
  state: LoadState;
} {
  const { strength, size = "medium", weights, stated = 0 } = carrier;
  if (!Number.isFinite(strength)) reject("strength", "a number", strength);
  if (!Array.isArray(weights)) reject("weights", "a list", weights);
  const light = weights.map((kg) => Math.round(measure("weights", kg) * 1e6)).filter((mg) => mg <= SIGNIFICANT);
  const pooled = Math.max(0, Math.ceil(sum(light) / SIGNIFICANT) - 1);
  const count = weights.length - light.length + pooled + measure("stated", stated);
  const limit = Math.max(0, strength + entry("size", SIZE_STRENGTH, size) + 2);
  return { count, limit, state: count > loadCeiling(limit) ? "overloaded" : count > limit ? "loaded" : "free" };
}

/** C8: the penalties of a state of load. */
export function loadEffects(state: LoadState): LoadEffects {
  const effects = {
    free: { defense: 0, dexterity: 0, fixedDefense: null, crawls: false },
    loaded: { defense: -1, dexterity: -1, fixedDefense: null, crawls: false },
    overloaded: { defense: 0, dexterity: -1, fixedDefense: 5, crawls: true },
  };
  return entry<LoadState, LoadEffects>("state", effects, state);
}
