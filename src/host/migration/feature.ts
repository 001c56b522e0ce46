import { FORMAT } from "#engine/system.ts";
import { enqueue } from "#host/executor/queue.ts";
import type { Feature } from "#host/feature.ts";
import { attempt } from "#host/notices.ts";
import { watchArrivals } from "./arrivals.ts";
import { unlockedPack, worldFormat } from "./format.ts";
import { mendedCard } from "./mended-card.ts";
import { poolsMigration } from "./mend-pools.ts";
import { receiptsMigration } from "./receipts.ts";
import { migrateArrivals, migrateWorld } from "./run.ts";
import type { Migration } from "./steps.ts";
import { worldTargets } from "./targets.ts";

export default {
  api: { migrate: (steps?: Migration[]) => attempt(() => enqueue(() => migrateWorld(steps))) },
  settings: [worldFormat, unlockedPack],
  cards: [mendedCard],
  migrations: [receiptsMigration, poolsMigration],
  onArrival: (actor) => migrateArrivals([actor]),
  async ready() {
    watchArrivals();
    const stored = worldFormat.get();
    // Everyone hears of a newer world; only the active GM migrates an older one.
    if (stored <= FORMAT && !game.user.isActiveGM) return;
    // In a world that is up to date, a tab may have closed on something that had just arrived.
    await enqueue<unknown>(() => (stored === FORMAT ? migrateArrivals(worldTargets()) : migrateWorld()));
  },
} satisfies Feature;
