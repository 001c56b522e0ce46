import { FORMAT } from "#engine/system.ts";
import { Handover, checkExecutor } from "#host/executor/editable-card.ts";
import { enqueue } from "#host/executor/queue.ts";
import type { Feature } from "#host/feature.ts";
import { attempt, warn } from "#host/notices.ts";
import { t } from "#host/text.ts";
import { watchArrivals } from "./arrivals.ts";
import { unlockedPack, worldFormat } from "./format.ts";
import { mendedCard } from "./mended-card.ts";
import { migrateArrivals, migrateWorld } from "./run.ts";
import type { Migration } from "./steps.ts";
import { worldTargets } from "./targets.ts";

let hasRun = false;

/** Two tabs at once would take back each other's writes. One stops when another takes over, and goes on if that one leaves. */
async function bringUpToDate(): Promise<void> {
  const stored = worldFormat.get();
  if (hasRun || stored > FORMAT) return;
  try {
    // In a world that is up to date, a tab may have closed on something that had just arrived.
    if (stored === FORMAT) await migrateArrivals(worldTargets(), checkExecutor);
    else await migrateWorld(undefined, checkExecutor);
    hasRun = true;
  } catch (error) {
    if (!(error instanceof Handover)) throw error;
  }
}

export default {
  api: { migrate: (steps?: Migration[]) => attempt(() => enqueue(() => migrateWorld(steps))) },
  settings: [worldFormat, unlockedPack],
  cards: [mendedCard],
  migrations: async () => [
    (await import("./receipts.ts")).receiptsMigration,
    (await import("./mend-pools.ts")).poolsMigration,
  ],
  onArrival: (actor) => migrateArrivals([actor]),
  catchUp: bringUpToDate,
  async ready() {
    watchArrivals();
    const stored = worldFormat.get();
    // Everyone hears of a newer world; only the executor migrates an older one.
    if (stored > FORMAT) await enqueue(() => migrateWorld());
    else if (game.user.isActiveGM) await enqueue(bringUpToDate);
    else if (stored && stored < FORMAT && !game.users.activeGM) warn(t("Migration.Waiting"));
  },
} satisfies Feature;
