import { lazy } from "#host/lazy.ts";
import { FORMAT } from "#engine/system.ts";
import { Refusal, inform } from "#host/notices.ts";
import { t } from "#host/text.ts";
import type { Report, Run } from "./each.ts";
import { formatOf, isBehind, unlockedPack, worldFormat } from "./format.ts";
import { tellMended, wasDamaged } from "./mended-card.ts";
import type { Migration } from "./steps.ts";
import {
  countBehind,
  invalidIds,
  ownItems,
  withItems,
  worldPacks,
  worldTargets,
  type Pack,
  type Target,
} from "./targets.ts";

const unchecked = (): void => undefined;

const migrateEach = lazy(() => import("./each.ts"), "migrateEach");

/** The steps are fetched only if something is behind. */
async function migrateAll(targets: Target[], run: Run, report: Report): Promise<void> {
  if (targets.some((target) => countBehind(target, run.to))) await migrateEach(targets, run, report);
  run.check();
}

/** A pack that is unlocked for its migration is noted first, so that it is locked again even if the tab closes. */
async function migratePack(pack: Pack, work: () => Promise<void>): Promise<void> {
  if (!pack.locked) return work();
  await unlockedPack.set(pack.collection);
  await pack.configure({ locked: false });
  await work();
  await lockAgain();
}

async function lockAgain(): Promise<void> {
  if (!unlockedPack.get()) return;
  await game.packs.get(unlockedPack.get())?.configure({ locked: true });
  await unlockedPack.set("");
}

const shout = (text: string): void => void ui.notifications.warn(foundry.utils.escapeHTML(text), { permanent: true });

const nameFailures = ({ failures }: Report): void => shout(t("Migration.Failed", { names: failures.join(", ") }));

/** Brings up to date what an earlier release exported, or kept in a module's compendium. */
export async function migrateArrivals(targets: Target[], check = unchecked): Promise<void> {
  const report: Report = { migrated: 0, failures: [] };
  const present = targets.filter(
    (one) => countBehind(one, FORMAT) && (one.pack || foundry.utils.fromUuidSync(one.uuid)),
  );
  const isOlder = (document: Target | null): boolean => Boolean(document && isBehind(document._source, FORMAT));
  const older = present.flatMap(ownItems).filter((item) => isOlder(item) || isOlder(item.actor));
  await migrateAll(present, { to: FORMAT, check }, report);
  await tellMended(older);
  if (report.failures.length) nameFailures(report);
}

/**
 * Brings the world's actors, items, unlinked tokens and packs to the latest format, and records that only if nothing
 * failed. Data from a newer format stops it before any write. Null if it was refused.
 */
export async function migrateWorld(steps?: Migration[], check = unchecked): Promise<Report | null> {
  const to = Math.max(FORMAT, ...(steps ?? []).map(({ format }) => format));
  const world = worldTargets();
  const packs = [];
  for (const pack of game.user.isGM ? worldPacks() : [])
    packs.push({ pack, targets: (await pack.getDocuments()) as Target[] });
  const all = [...world, ...packs.flatMap(({ targets }) => targets)];
  const stored = [...all.flatMap(withItems), ...game.messages];
  const found = stored.reduce((most, { _source }) => Math.max(most, formatOf(_source)), worldFormat.get());
  if (found > to) {
    shout(t("Migration.Newer", { found, known: to }));
    return null;
  }
  if (!game.user.isGM) throw new Refusal("Notice.NotYours");

  const report: Report = { migrated: 0, failures: invalidIds() };
  const run = { steps, to, check };
  check();
  await lockAgain();
  await migrateAll(world, run, report);
  for (const { pack, targets } of packs) {
    if (targets.some((target) => countBehind(target, to)))
      await migratePack(pack, () => migrateAll(targets, run, report));
  }
  check();
  if (worldFormat.get() < 3) await tellMended(all.flatMap(ownItems), wasDamaged());
  if (report.failures.length) nameFailures(report);
  else await worldFormat.set(to);
  if (report.migrated && !report.failures.length) inform(t("Migration.Done", { format: to, count: report.migrated }));
  return report;
}
