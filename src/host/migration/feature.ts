import { attempt } from "#host/notices.ts";
import { migrateWorld } from "./run.ts";
import type { Migration } from "./steps.ts";
import type { Feature } from "#host/feature.ts";
import { worldFormat } from "./format.ts";
import { storing } from "#host/executor/receipts.ts";
import { enqueue } from "#host/executor/queue.ts";
import { FORMAT } from "#engine/system.ts";

export default {
  api: { migrate: (steps?: Migration[]) => attempt(() => enqueue(() => migrateWorld(steps))) },
  settings: [worldFormat],
  migrations: [
    {
      format: 2,
      documents: ["Actor", "Item"],
      migrate: () => undefined,
      // Receipts move from one list into a ring.
      update: (document) => (document instanceof foundry.documents.Actor ? storing(document, []) : {}),
    },
  ],
  async ready() {
    const stored = worldFormat.get();
    // Everyone hears of a newer world; only the active GM migrates an older one.
    if (stored === FORMAT || (stored < FORMAT && !game.user.isActiveGM)) return;
    await enqueue(() => migrateWorld());
  },
} satisfies Feature;
