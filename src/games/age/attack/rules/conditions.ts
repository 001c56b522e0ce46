import type { Situation } from "./hit.ts";

/** H12: the conditions. A custom one has its own name and penalty. */
export const CONDITIONS = [
  "prone",
  "disarmed",
  "surprised",
  "blind",
  "invisible",
  "unconscious",
  "dying",
  "stable",
  "defeated",
  "dead",
  "custom",
] as const;
export type Condition = (typeof CONDITIONS)[number];

/** K8, H12: what the conditions of both sides say about an attack. */
export function situationFromConditions(
  attacker: readonly string[],
  target: readonly string[],
): Required<Pick<Situation, "prone" | "disarmed" | "surprised" | "poorSight">> {
  return {
    prone: target.includes("prone"),
    disarmed: target.includes("disarmed"),
    surprised: target.includes("surprised"),
    poorSight: attacker.includes("blind") || target.includes("invisible"),
  };
}

/**
 * A5, H12: the conditions that a decisive success may lift: those gained in this encounter, which is the running
 * combat or else this test. Death is never one of them.
 */
export function liftableConditions<C extends { id: string; encounter?: string | null }>(
  conditions: readonly C[],
  now: { combat?: string | null; test: string },
): C[] {
  return conditions.filter(({ id, encounter }) => id !== "dead" && encounter === (now.combat ?? now.test));
}
