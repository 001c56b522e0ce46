import type { Feature } from "../../core/feature.ts";
import { RULE_SETTINGS } from "../settings.ts";

export default { settings: Object.values(RULE_SETTINGS) } satisfies Feature;
