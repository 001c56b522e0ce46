import type { Feature } from "../../core/feature.ts";
import { attributes, focuses, talents } from "../sheets/attributes.ts";
import { details, summary } from "../sheets/summary.ts";

export default {
  sections: [summary, attributes, focuses, talents, details],
} satisfies Feature;
