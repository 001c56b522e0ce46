import type { Setup } from "../feature.ts";

export default { macros: ["damage", "heal"] } satisfies Setup;
