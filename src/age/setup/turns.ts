import type { Setup } from "../../core/feature.ts";
import { draft } from "../../core/foundry/documents.ts";
import { changesOf } from "../../core/foundry/effects.ts";
import { DEFENDING, defendingData } from "../actions/defend.ts";
import { AgeActorModel } from "../data/actor.ts";

const isAge = (actor: unknown): actor is Actor =>
  actor instanceof foundry.documents.Actor && actor.system instanceof AgeActorModel;

/** An open sheet shows its actor's place in the combat, which is not the actor's own data. */
function redraw({ actor }: Combatant): void {
  if (isAge(actor)) actor.render();
}

export default {
  macros: ["act", "rollInitiative"],
  init() {
    // The status works the same when it is set from a token's menu.
    Hooks.on("preCreateActiveEffect", (effect) => {
      if (effect.statuses.has(DEFENDING) && isAge(effect.parent) && !changesOf(effect).length)
        draft(effect, defendingData(effect.parent));
    });
    Hooks.on("createCombatant", redraw);
    Hooks.on("updateCombatant", redraw);
    Hooks.on("deleteCombatant", redraw);
    Hooks.on("deleteCombat", (combat) => combat.combatants.forEach(redraw));
    Hooks.on("updateCombat", (combat, { round }) => {
      if (round === 0 || round === 1) combat.combatants.forEach(redraw);
    });
  },
} satisfies Setup;
