import { cardOf, type Card } from "../../core/cards/card.ts";
import { redraw } from "../../core/cards/redraw.ts";
import type { Feature } from "../../core/feature.ts";
import { actorsInPlay } from "../../core/foundry/scene.ts";

/** A dying card shows how its character is now, so their latest two are redrawn: the fall, and the narrator's question. */
function refresh(actor: unknown): void {
  if (!(actor instanceof foundry.documents.Actor)) return;
  const cards = game.messages.contents.flatMap((message): Card[] => {
    const card = (message.type as string) === "age-dying" && message.visible && cardOf(message);
    return card && card.subject?.uuid === actor.uuid ? [card] : [];
  });
  cards.slice(-2).forEach(redraw);
}

export default {
  ready() {
    const onEffect = ({ statuses, parent }: ActiveEffect): void => {
      if (["defeated", "dying", "stable", "dead"].some((id) => statuses.has(id))) refresh(parent);
    };
    Hooks.on("createActiveEffect", onEffect);
    Hooks.on("deleteActiveEffect", onEffect);
    Hooks.on("updateWorldTime", () => {
      for (const actor of actorsInPlay()) {
        if (!actor.statuses.has("dying")) continue;
        refresh(actor);
        actor.render();
      }
    });
  },
} satisfies Feature;
