import type { Data } from "#engine/system.ts";
import { CHANGE_KINDS, OPERATIONS, priorityOf, type NumericChange } from "#engine/terms.ts";

/** A change of either generation: v13 has a numeric `mode`, v14 a `type` and a `phase`. */
interface StoredChange {
  key: string;
  value: unknown;
  mode?: number;
  type?: string;
  phase?: string;
  priority?: number | null;
}

const isV13 = (): boolean => game.release.generation < 14;

/** Effect data that adds each amount to its key, in this generation's shape. */
export function adding(amounts: Record<string, number>): Data {
  const kind = isV13() ? { mode: CHANGE_KINDS.indexOf("add") } : { type: "add" };
  const changes = Object.entries(amounts).map(([key, value]) => ({ key, value: String(value), ...kind }));
  return isV13() ? { changes } : { system: { changes } };
}

/** The numeric changes of one effect. Those of v14's final phase are left out: Foundry applies them after us. */
export function changesOf(effect: ActiveEffect): NumericChange[] {
  const stored = ((isV13() ? effect : effect.system) as { changes?: StoredChange[] }).changes ?? [];
  return stored.flatMap((change) => {
    const kind = change.type ?? CHANGE_KINDS[change.mode ?? 0] ?? "custom";
    const value = Number(change.value);
    if (change.phase === "final" || change.value === "" || !Number.isFinite(value) || !OPERATIONS[kind]) return [];
    const priority = change.priority ?? priorityOf(kind);
    return [{ key: change.key, name: effect.name, kind, value, priority }];
  });
}

/** Every numeric change acting on an actor, in the order in which Foundry applies them. */
export const activeChanges = (actor: Actor): NumericChange[] =>
  actor.appliedEffects.flatMap(changesOf).sort((a, b) => a.priority - b.priority);
