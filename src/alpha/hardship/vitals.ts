import type { Change } from "../../core/engine/change.ts";
import { setStatus } from "../../core/engine/change.ts";
import { storedAt } from "../../core/foundry/documents.ts";
import { alphaData } from "../data/actor.ts";
import { NO_HARDSHIP, type Hardship, type Vitals } from "../rules/privation.ts";
import { deathChanges } from "../death/state.ts";

/** Counters move by an amount, so that an undo keeps whatever time has added since. */
function counterChanges(stored: Hardship, next: Hardship): Change[] {
  return (Object.keys(NO_HARDSHIP) as (keyof Hardship)[]).flatMap((key): Change[] => {
    const path = `system.hardship.${key}`;
    if (next[key] === stored[key]) return [];
    return [
      key === "starved" ? { op: "set", path, value: next[key] } : { op: "add", path, amount: next[key] - stored[key] },
    ];
  });
}

/** The changes that take a character to the vitals that the rules gave; none if they are the present ones. */
export function vitalsChanges(actor: Actor, next: Vitals): Change[] {
  const data = alphaData(actor);
  const now = data.vitals;
  const changes = counterChanges(data.hardship, next);
  for (const [name, key] of [
    ["health", "pv"],
    ["mana", "pm"],
  ] as const) {
    // Hunger moves the maximum in the same write, so the limit is the one when fed.
    const [path, max] = [`system.${name}.value`, data.fed[name]];
    const stored = Math.min((storedAt(actor, path) as number | null) ?? max, max);
    if (next[key] !== now[key]) changes.push({ op: "add", path, amount: next[key] - stored, max });
  }
  if (Boolean(next.asleep) !== Boolean(now.asleep)) changes.push(setStatus("asleep", next.asleep > 0));
  if (next.death?.state !== now.death?.state) changes.push(...deathChanges(next.death));
  return changes;
}
