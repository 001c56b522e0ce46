import type { Feature } from "../../core/feature.ts";
import { defineSetting } from "../../core/settings.ts";
import { DamageRoll } from "./damage-roll.ts";

export const showDefense = defineSetting("age-showDefense", { default: true });

export default { rolls: [DamageRoll], settings: [showDefense] } satisfies Feature;
