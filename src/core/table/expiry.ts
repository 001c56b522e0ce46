import { applyUnrecorded } from "./apply.ts";
import type { Change } from "./change.ts";
import type { Feature } from "../feature.ts";
import { flagOf } from "../foundry/documents.ts";
import { actorsInPlay, combatOf } from "../foundry/scene.ts";

const lastsATurn = (effect: ActiveEffect): boolean => flagOf(effect, "until") === "turn";

async function end(actor: Actor, isOver: (effect: ActiveEffect) => boolean): Promise<void> {
  const changes = actor.effects
    .filter(isOver)
    .map((effect): Change => ({ op: "delete", name: "ActiveEffect", id: effect.id ?? "" }));
  if (changes.length) await applyUnrecorded(actor, changes);
}

/** Ends effects by their `until` and `expires` flags, alike on both generations: v13 ends none by itself. */
export default {
  onTurnStart: (actor) => end(actor, lastsATurn),
  onCombatEnd: (actor) => end(actor, lastsATurn),
  async onTime(_from, now) {
    for (const actor of actorsInPlay()) {
      await end(actor, (effect) => {
        const expires = flagOf(effect, "expires");
        return typeof expires === "number" && expires <= now && !(lastsATurn(effect) && combatOf(actor));
      });
    }
  },
} satisfies Feature;
