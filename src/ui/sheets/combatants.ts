import type { Feature } from "#host/feature.ts";

/** An open sheet shows its actor's place in the combat, which is not the actor's own data. */
const redraw = ({ actor }: Combatant): void => void actor?.render();

export default {
  init() {
    Hooks.on("createCombatant", redraw);
    Hooks.on("updateCombatant", redraw);
    Hooks.on("deleteCombatant", redraw);
    Hooks.on("deleteCombat", (combat) => combat.combatants.forEach(redraw));
    Hooks.on("updateCombat", (combat, changed) => {
      if ("round" in changed) combat.combatants.forEach(redraw);
    });
  },
} satisfies Feature;
