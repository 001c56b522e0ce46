/** Each character's chance at each of a hazard's tests, for the narrator. */
import { chanceToPass } from "#engine/hazard/action.ts";
import { testsOf, type Hazard } from "#engine/hazard/hazard.ts";
import { snapshotOf } from "#host/executor/snapshot.ts";
import { nameOf, subjectOf } from "#host/subject.ts";
import { percent, t } from "#host/text.ts";
import type { HazardTable } from "./table.ts";

export interface OddsTable {
  columns: { label: string; hint: string }[];
  rows: { name: string; cells: string[] }[];
}

/** For the `core/partials/hazard-odds` partial; undefined if there is nothing to tell. `owes` picks the tests still to come. */
export function oddsTable(
  table: HazardTable,
  hazard: Hazard,
  actors: readonly Actor[],
  owes: (who: string, step: string) => boolean = () => true,
): OddsTable | undefined {
  const all = testsOf(hazard);
  const resisted = all.filter(({ purpose }) => purpose === "resist");
  const tests = all.filter(({ step }) => actors.some(({ uuid }) => owes(uuid, step)));
  const snapshot = snapshotOf(table.rules.game, [...actors]);
  const columns = tests.map((test) => {
    const number = resisted.length > 1 && test.purpose === "resist" ? ` ${resisted.indexOf(test) + 1}` : "";
    return { label: t(`Hazard.Test.${test.purpose}`) + number, hint: table.title(test.word) };
  });
  const rows = actors
    .filter(({ uuid }) => snapshot.characters.has(uuid) && tests.some(({ step }) => owes(uuid, step)))
    .map((actor) => ({
      name: nameOf(subjectOf(actor)),
      cells: tests.map((test) =>
        owes(actor.uuid, test.step) ? percent(chanceToPass(table.rules, snapshot, actor.uuid, test)) : "–",
      ),
    }));
  return rows.length ? { columns, rows } : undefined;
}
