import type { Setup } from "../../core/feature.ts";
import { defineSetting } from "../../core/settings.ts";
import { DamageRoll } from "../dice/damage-roll.ts";

export const showDefense = defineSetting("age-showDefense", { default: true });

export default { rolls: [DamageRoll], settings: [showDefense], macros: ["attack", "cast"] } satisfies Setup;
