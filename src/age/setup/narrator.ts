import type { Setup } from "../../core/feature.ts";

export default { macros: ["opposedTest", "rollHazard"] } satisfies Setup;
