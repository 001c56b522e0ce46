import { write } from "#host/foundry/documents.ts";
import { Refusal, inform } from "#host/notices.ts";
import { FORMAT } from "#engine/system.ts";
import { t } from "#host/text.ts";
import { formatOf, worldFormat } from "./format.ts";
import { allFeatures } from "#host/ruleset.ts";
import { planned } from "#host/executor/store.ts";
import type { Migration } from "./steps.ts";
import { invalidIds, withItems, worldPacks, worldTargets, type Target } from "./targets.ts";

export interface Report {
  migrated: number;
  /** The names of the documents left as they were. */
  failures: string[];
}

const allMigrations = (): Migration[] =>
  allFeatures()
    .flatMap(({ migrations }) => migrations ?? [])
    .sort((a, b) => a.format - b.format);

const stepsFor = ({ documentName }: Target["document"], from: number, steps: Migration[]): Migration[] =>
  steps.filter(({ format, documents }) => format > from && (documents?.includes(documentName) ?? true));

/** The new values and the new format go in one write, which is what makes a second run harmless. */
async function migrateOne({ document, format, system }: Target, steps: Migration[], to: number): Promise<void> {
  const migrated = structuredClone(system);
  const about = { documentName: document.documentName, type: document.type };
  const due = stepsFor(document, format, steps);
  for (const step of due) step.migrate(migrated, about);
  const more = due.map((step) => step.update?.(document));
  await write(document, Object.assign({ system: { ...migrated, format: to } }, ...more), planned());
  // An invalid update may resolve without writing.
  if (formatOf(document._source) !== to) throw new Error(`${document.uuid} was not updated`);
}

async function migrateAll(targets: Target[], steps: Migration[], to: number, report: Report): Promise<void> {
  // A base actor waits for its tokens, which would otherwise inherit a format that their own data is not in.
  const held = new Set<string | null | undefined>();
  for (const target of targets) {
    const { document, format, base } = target;
    if (!format || format >= to || !stepsFor(document, format, steps).length || (!base && held.has(document.id)))
      continue;
    try {
      await migrateOne(target, steps, to);
      report.migrated++;
    } catch (error) {
      console.warn(`Façanha could not migrate ${document.uuid}`, error);
      report.failures.push(("name" in document && document.name) || document.uuid);
      held.add(base);
    }
  }
}

/** Brings up to date an actor that was exported, or kept in a module's compendium, by an earlier release. */
export async function migrateArrival(actor: Actor): Promise<void> {
  const report: Report = { migrated: 0, failures: [] };
  await migrateAll(withItems(actor), allMigrations(), FORMAT, report);
  if (report.failures.length) shout(t("Migration.Failed", { names: actor.name }));
}

const shout = (text: string): void => void ui.notifications.warn(foundry.utils.escapeHTML(text), { permanent: true });

/**
 * Brings the world's actors, items, unlinked tokens, messages and packs to the latest format, and records that only
 * if nothing failed. Data from a newer format stops it before any write. Null if it was refused.
 */
export async function migrateWorld(steps: Migration[] = allMigrations()): Promise<Report | null> {
  const to = Math.max(FORMAT, ...steps.map(({ format }) => format));
  const world = worldTargets();
  const packs = [];
  for (const pack of game.user.isGM ? worldPacks() : []) {
    packs.push({ pack, targets: ((await pack.getDocuments()) as (Actor | Item)[]).flatMap(withItems) });
  }
  const all = [...world, ...packs.flatMap(({ targets }) => targets)];
  const found = all.reduce((most, { format }) => Math.max(most, format), worldFormat.get());
  if (found > to) {
    shout(t("Migration.Newer", { found, known: to }));
    return null;
  }
  if (!game.user.isGM) throw new Refusal("Notice.NotYours");

  const report: Report = { migrated: 0, failures: invalidIds() };
  await migrateAll(world, steps, to, report);
  for (const { pack, targets } of packs) {
    const { locked } = pack;
    if (targets.every(({ format }) => !format || format === to)) continue;
    await pack.configure({ locked: false });
    await migrateAll(targets, steps, to, report);
    await pack.configure({ locked });
  }
  if (report.failures.length) shout(t("Migration.Failed", { names: report.failures.slice(0, 20).join(", ") }));
  else await worldFormat.set(to);
  if (report.migrated && !report.failures.length) inform(t("Migration.Done", { format: to, count: report.migrated }));
  return report;
}
