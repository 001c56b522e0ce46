import { allFeatures } from "#host/ruleset.ts";
import { converted } from "./convert.ts";
import type { Migration } from "./steps.ts";
import { storeConverted } from "./store.ts";
import { countBehind, type Target } from "./targets.ts";

export interface Report {
  migrated: number;
  /** The names of the documents left as they were. */
  failures: string[];
}

export interface Run {
  /** Every feature's, unless given. */
  steps?: Migration[];
  to: number;
  /** Throws to stop the run, between two documents. */
  check(): void;
}

const allMigrations = async (): Promise<Migration[]> =>
  (await Promise.all(allFeatures().map(async ({ migrations }) => migrations?.() ?? []))).flat();

/** Converts and stores each target that is behind. One that fails is left as it was. */
export async function migrateEach(targets: Target[], run: Run, report: Report): Promise<void> {
  const { steps = await allMigrations(), to, check } = run;
  // A base actor waits for its tokens, which would otherwise inherit a format that their own data is not in.
  const held = new Set<Target>();
  for (const target of targets) {
    const count = countBehind(target, to);
    if (!count || held.has(target)) continue;
    check();
    const base = target instanceof foundry.documents.Actor ? target.token?.baseActor : undefined;
    try {
      await storeConverted(target, converted(target, steps, to), base ? converted(base, steps, to) : undefined);
      report.migrated += count;
    } catch (error) {
      console.warn(`Façanha could not migrate ${target.uuid}`, error);
      if (!report.failures.includes(target.name)) report.failures.push(target.name);
      if (base) held.add(base);
    }
  }
}
