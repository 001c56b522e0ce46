import type { Feature } from "#host/feature.ts";
import { attributes, focuses, talents } from "./attributes.ts";
import { creation } from "./creation.ts";
import { details, summary } from "./summary.ts";

export default {
  sections: [summary, attributes, focuses, talents, creation, details],
} satisfies Feature;
