import { applyUnrecorded } from "../../core/table/apply.ts";
import type { Feature } from "../../core/feature.ts";
import { act } from "./act.ts";
import { initiative, rollInitiative } from "./initiative.ts";
import { actionCard } from "./action-card.ts";
import { initiativeCard } from "./initiative-card.ts";
import { turn } from "./sheet.ts";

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
