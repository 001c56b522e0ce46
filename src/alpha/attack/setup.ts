import { cardOf, cardsOf } from "../../core/cards/card.ts";
import { redraw } from "../../core/cards/redraw.ts";
import type { Feature } from "../../core/feature.ts";
import { actorAt, valueAt } from "../../core/foundry/documents.ts";
import { actorsInPlay } from "../../core/foundry/scene.ts";
import { gameIcon } from "../../core/system.ts";
import type { AttackState } from "./state.ts";
import { alphaData, isAlpha } from "../data/actor.ts";

const ICONS = {
  surprised: gameIcon("surprised"),
  defenceless: gameIcon("shield-disabled"),
  weak: gameIcon("half-dead"),
  unconscious: gameIcon("knocked-out-stars"),
  nearlyDead: gameIcon("bleeding-heart"),
  defeated: gameIcon("kneeling"),
  dead: gameIcon("tombstone"),
};

/** A character's latest cards of 0 PV show how it stands now, which is not in their own data. */
function redrawDeath(uuid: string | undefined, except?: string): void {
  const cards = cardsOf().filter(
    ({ message, subject }) => (message.type as string) === "alpha-death" && subject?.uuid === uuid,
  );
  for (const card of cards.slice(-4)) if (card.id !== except) redraw(card);
}

/** Sheets show the dodges left, which are counted from the attack cards of the round. */
function onCard(message: ChatMessage): void {
  const type: string = message.type;
  const card = cardOf<Partial<AttackState>>(message);
  if (type === "alpha-death") redrawDeath(card?.subject?.uuid, card?.id);
  if (type !== "alpha-attack") return;
  for (const { subject, defence } of card?.state.targets ?? []) if (defence?.round) actorAt(subject.uuid)?.render();
}

export default {
  statuses: Object.entries(ICONS).map(([id, img]) => ({ id, img, label: `Status.${id}` })),
  ready() {
    Hooks.on("createChatMessage", onCard);
    Hooks.on("updateChatMessage", onCard);
    Hooks.on("deleteChatMessage", onCard);
    Hooks.on("updateActor", (actor, changed) => {
      if (!isAlpha(actor)) return;
      // Health counts only around 0 PV: the status of the fallen is lifted after the pool is written.
      const crossed =
        valueAt(changed, "system.health") && (!alphaData(actor).health.value || actor.statuses.has("defeated"));
      if (crossed || valueAt(changed, "system.death")) redrawDeath(actor.uuid);
    });
    Hooks.on("updateWorldTime", () => {
      for (const actor of actorsInPlay()) {
        if (!isAlpha(actor) || alphaData(actor).death.until === null) continue;
        actor.render();
        redrawDeath(actor.uuid);
      }
    });
  },
} satisfies Feature;
