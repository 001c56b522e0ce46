import type { Feature } from "../../core/feature.ts";

export default { paste: async () => (await import("../paste/game.ts")).default } satisfies Feature;
