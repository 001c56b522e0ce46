import type { Change } from "../../core/engine/change.ts";
import { setStatus } from "../../core/engine/change.ts";
import { NO_DEATH } from "../data/actor.ts";
import type { Death, DeathState } from "../rules/death.ts";

/** The token status that shows each state. */
export const DEATH_STATUSES: Record<DeathState, string> = {
  weak: "weak",
  unconscious: "unconscious",
  dying: "nearlyDead",
  dead: "dead",
};

/** Marks changes that settle the death state themselves, so that no death test follows. */
export const SETTLED = "alpha.death";

/** Puts a character in a death state, or takes them out of it. The very weak keep their turn, for Energia Extra. */
export const deathChanges = (death: Death | null): Change[] => [
  { op: "tag", tag: SETTLED },
  { op: "set", path: "system.death", value: { ...(death ?? NO_DEATH) } },
  ...Object.entries(DEATH_STATUSES).map(([state, id]) => setStatus(id, death?.state === state)),
  setStatus("defeated", death !== null && death.state !== "weak"),
];
