/** Format 1 kept the death tests that were owed only in the chat. Settle turns its moments into timers. */
import { cardOf, type Card } from "#host/cards/card.ts";
import { setAll, type Migration } from "#host/migration/steps.ts";
import type { Data } from "#engine/system.ts";
import { alphaData, isAlpha } from "#alpha/data/actor.ts";
import { DEATH_CARD, type DeathCardState } from "./state.ts";

/** Stands for a card that is no longer in the chat. */
const NO_CARD = "format1";

function cardsSinceFall({ uuid }: Actor): Card<DeathCardState>[] {
  const cards = game.messages
    .filter(({ type }) => (type as string) === DEATH_CARD)
    .flatMap((message) => cardOf<DeathCardState>(message) ?? [])
    .filter(({ voided, subject }) => !voided && subject?.uuid === uuid);
  const fell = cards.findLastIndex(({ state }) => state.event === "drop");
  return cards.slice(Math.max(0, fell));
}

function pendingSteps(actor: Actor): Data {
  const { health, death } = alphaData(actor);
  if (health.value) return {};
  const cards = cardsSinceFall(actor);
  const waiting = cards.filter((card) => card.state.test && !card.applied("test")).map(({ id }) => id);
  const timeUp = death.state === "dying" && (death.until ?? -Infinity) <= game.time.worldTime;
  return {
    "system.death.fall": cards.at(-1)?.id ?? NO_CARD,
    "system.death.owed": waiting.length || death.state !== "none" ? waiting : [NO_CARD],
    "system.death.question": timeUp ? NO_CARD : "",
  };
}

export const deathMigration: Migration = {
  format: 2,
  actor(actor, document) {
    if (isAlpha(document)) setAll(actor, pendingSteps(document));
  },
};
