import type { Feature } from "../../core/feature.ts";
import { RULE_SETTINGS } from "../settings.ts";
import { attributes, focuses, talents } from "../sheets/attributes.ts";
import { details, summary } from "../sheets/summary.ts";

export default {
  settings: Object.values(RULE_SETTINGS),
  sections: [summary, attributes, focuses, talents, details],
} satisfies Feature;
