import { chanceOf } from "#engine/action/odds.ts";
import type { Word } from "#engine/powers/rule.ts";
import { present } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import type { HazardGame, Purpose } from "./hazard.ts";

/** The chance that a character passes one of a hazard's tests, with nothing picked for it. */
export function chanceToPass(
  rules: Pick<HazardGame, "test" | "verdictWithoutRoll">,
  snapshot: Snapshot,
  who: string,
  { word, purpose }: { word: Word; purpose: Purpose },
): number {
  const verdict = rules.verdictWithoutRoll(present(snapshot, who), word, purpose);
  if (verdict !== undefined) return Number(verdict);
  const test = rules.test(word);
  const { plan } = test.plan(snapshot, who, undefined);
  return chanceOf(test, snapshot, who, plan, (record) => test.succeeds(record, 0));
}
