import { FacanhaCombatant } from "./combatant.ts";
import type { Feature } from "#host/feature.ts";
import { DEFEATED, watchDefeat } from "./defeat.ts";
import { watchHealth } from "./numbers.ts";
import { FacanhaRuler } from "./ruler.ts";
import { unitLengths, watchUnits } from "./units.ts";

export default {
  settings: [unitLengths],
  init() {
    // Object.assign, because the League's types expect these classes to be declared to them globally.
    Object.assign(CONFIG.Combatant, { documentClass: FacanhaCombatant });
    Object.assign(CONFIG.Token, { rulerClass: FacanhaRuler });
    // Our statuses replace Foundry's, so it is told which of them its tracker and its vision go by.
    Object.assign(CONFIG.specialStatusEffects, { DEFEATED, BLIND: "blind", INVISIBLE: "invisible" });
  },
  ready() {
    watchDefeat();
    watchHealth();
    watchUnits();
  },
} satisfies Feature;
