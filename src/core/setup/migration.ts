import type { Setup } from "../feature.ts";
import { worldFormat } from "../migration/format.ts";
import { enqueue } from "../queue.ts";
import { FORMAT } from "../system.ts";

export default {
  settings: [worldFormat],
  macros: ["migrate"],
  async ready() {
    const stored = worldFormat.get();
    // Everyone hears of a newer world; only the active GM migrates an older one.
    if (stored === FORMAT || (stored < FORMAT && !game.user.isActiveGM)) return;
    await enqueue(async () => (await import("../migration/run.ts")).migrateWorld());
  },
} satisfies Setup;
