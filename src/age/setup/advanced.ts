import type { Setup } from "../../core/feature.ts";

export default { macros: ["advancedTest", "advancedAttempt"] } satisfies Setup;
