import type { Data } from "../system.ts";
import type { Term } from "../terms.ts";

/** A change of either generation: v13 has a numeric `mode`, v14 a `type` and a `phase`. */
interface StoredChange {
  key: string;
  value: unknown;
  mode?: number;
  type?: string;
  phase?: string;
  priority?: number | null;
}

export interface NumericChange {
  key: string;
  name: string;
  kind: string;
  value: number;
  priority: number;
}

const KINDS = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const OPERATIONS: Record<string, (current: number, value: number) => number> = {
  multiply: (current, value) => Math.floor(current * value),
  add: (current, value) => current + value,
  subtract: (current, value) => current - value,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_current, value) => value,
};

const isV13 = (): boolean => game.release.generation < 14;

/** Effect data that adds each amount to its key, in this generation's shape. */
export function adding(amounts: Record<string, number>): Data {
  const kind = isV13() ? { mode: KINDS.indexOf("add") } : { type: "add" };
  const changes = Object.entries(amounts).map(([key, value]) => ({ key, value: String(value), ...kind }));
  return isV13() ? { changes } : { system: { changes } };
}

/** The numeric changes of one effect. Those of v14's final phase are left out: Foundry applies them after us. */
export function changesOf(effect: ActiveEffect): NumericChange[] {
  const stored = ((isV13() ? effect : effect.system) as { changes?: StoredChange[] }).changes ?? [];
  return stored.flatMap((change) => {
    const kind = change.type ?? KINDS[change.mode ?? 0] ?? "custom";
    const value = Number(change.value);
    if (change.phase === "final" || change.value === "" || !Number.isFinite(value) || !OPERATIONS[kind]) return [];
    const priority = change.priority ?? KINDS.indexOf(kind === "subtract" ? "add" : kind) * 10;
    return [{ key: change.key, name: effect.name, kind, value, priority }];
  });
}

/** Every numeric change acting on an actor, in the order in which Foundry applies them. */
export const activeChanges = (actor: Actor): NumericChange[] =>
  actor.appliedEffects.flatMap(changesOf).sort((a, b) => a.priority - b.priority);

/**
 * What the effects on one key do to a value, as a term each. Foundry applies effects before derived values are
 * worked out, so this is how they reach those.
 */
export function effectTerms(changes: readonly NumericChange[], key: string, start: number): Term[] {
  const terms: Term[] = [];
  let current = start;
  for (const change of changes) {
    if (change.key !== key) continue;
    const next = Math.round(OPERATIONS[change.kind]?.(current, change.value) ?? current);
    if (next !== current) terms.push({ name: change.name, value: next - current });
    current = next;
  }
  return terms;
}
