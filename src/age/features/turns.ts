import { applyUnrecorded } from "../../core/changes/apply.ts";
import type { Feature } from "../../core/feature.ts";
import { act } from "../actions/act.ts";
import { initiative, rollInitiative } from "../actions/initiative.ts";
import { actionCard } from "../cards/action.ts";
import { initiativeCard } from "../cards/initiative.ts";
import { turn } from "../sheets/turn.ts";

const COUNTS = ["actions.major", "actions.minor", "actions.extra"];

const clear = (actor: Actor, paths: string[]): Promise<void> =>
  applyUnrecorded(
    actor,
    paths.map((path) => ({ op: "set", path: `system.${path}`, value: 0 })),
  );

export default {
  cards: [actionCard, initiativeCard],
  sections: [turn],
  api: { act, rollInitiative },
  initiative,
  onTurnStart: (actor) => clear(actor, COUNTS),
  // An aim that was never used is not carried into the next fight.
  onCombatEnd: (actor) => clear(actor, [...COUNTS, "aim"]),
} satisfies Feature;
