/** Each character's chance at each of a hazard's tests, for the narrator. */
import { labelledTests } from "./report.ts";
import { chanceToPass } from "#engine/hazard/odds.ts";
import { mayOwe, type Hazard, type HazardRun, type Victim } from "#engine/hazard/hazard.ts";
import { snapshotOf } from "#host/executor/snapshot.ts";
import { nameOf, subjectOf } from "#host/subject.ts";
import { percent } from "#host/text.ts";
import type { HazardTable } from "./table.ts";

/** For the `core/partials/hazard-odds` partial; undefined if there is nothing to tell. */
export function oddsTable(table: HazardTable, hazard: Hazard, actors: readonly Actor[]): object | undefined {
  const tests = labelledTests(hazard);
  const snapshot = snapshotOf(table.rules.game, [...actors]);
  const rows = actors
    .filter(({ uuid }) => snapshot.characters.has(uuid))
    .map((actor) => ({
      name: nameOf(subjectOf(actor)),
      cells: tests.map((test) => percent(chanceToPass(table.rules, snapshot, actor.uuid, test))),
    }));
  const columns = tests.map(({ label, word }) => ({ label, hint: table.title(word) }));
  return rows.length && columns.length ? { columns, rows } : undefined;
}

/** One victim's chance at each test that may still come. */
export function oddsAhead({ rules }: HazardTable, hazard: Hazard, run: HazardRun, victim: Victim): string[] {
  const ahead = labelledTests(hazard).filter(({ step }) => mayOwe(hazard, run, victim, step));
  const snapshot = ahead.length > 0 && snapshotOf(rules.game, [victim.who]);
  if (!snapshot || !snapshot.characters.has(victim.who)) return [];
  return ahead.map((test) => `${test.label} ${percent(chanceToPass(rules, snapshot, victim.who, test))}`);
}
