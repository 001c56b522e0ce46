import type { Character } from "#engine/character.ts";
import type { Feature, Pending } from "#host/feature.ts";
import { harmMode } from "#ui/party.ts";
import { gameIcon } from "#engine/system.ts";
import { t } from "#host/text.ts";
import type { AlphaCharacter } from "#alpha/character/rules/character.ts";
import { deathCard } from "./card.ts";
import { aid, describeDeath, notice } from "./sheet.ts";
import { opening, type DeathCardState } from "./state.ts";

/** D1, D4, D6: the death tests that are owed, and the narrator's question once time is up. */
function pending(given: Character, actor: Actor): Pending[] {
  // The cast: a ruleset's features are called only for its own actors.
  const character = given as AlphaCharacter;
  const { state, owed, question } = character.system.death;
  const step = (key: string, event: DeathCardState["event"], test?: string): Pending => ({
    key,
    label: t(`Alpha.Death.Event.${event}`),
    kind: deathCard,
    state: opening(event, character, test),
    mode: harmMode(actor),
  });
  return [
    ...owed.map((id, index) => step(`death.${id}`, state === "none" && !index ? "drop" : "hit", id)),
    ...(question ? [{ ...step(`timeUp.${question}`, "timeUp"), narrator: true }] : []),
  ];
}

export default {
  statuses: [
    { id: "weak", label: "Status.weak", img: gameIcon("half-dead") },
    { id: "unconscious", label: "Status.unconscious", img: gameIcon("knocked-out-stars") },
    { id: "nearlyDead", label: "Status.nearlyDead", img: gameIcon("bleeding-heart") },
    { id: "defeated", label: "Status.defeated", img: gameIcon("kneeling") },
    { id: "dead", label: "Status.dead", img: gameIcon("tombstone") },
  ],
  cards: [deathCard],
  sections: [notice, aid],
  migrations: async () => [(await import("./migration.ts")).deathMigration],
  panel: { columns: [{ label: "Alpha.Death.Column", order: 60, cell: describeDeath }] },
  pending,
} satisfies Feature;
