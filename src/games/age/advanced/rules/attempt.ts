/** A1–A8: an attempt at an advanced test, and what it leads to. A consequence is applied under its attempt's id. */
import { addEffect, endEffect, setStatus, type NewEffect } from "#engine/change.ts";
import type { Effect } from "#engine/character.ts";
import { present, roll, type Application, type Procedure } from "#engine/procedure.ts";
import { fightOf } from "#engine/snapshot.ts";
import { total } from "#engine/terms.ts";
import type { Phrase } from "#engine/text.ts";
import {
  advancedProgress,
  attemptRefusal,
  resolveAttempt,
  type AdvancedProgress,
  type AdvancedTest,
  type AttemptOutcome,
} from "./progress.ts";
import { landBlow } from "#age/harm/rules/blow.ts";
import type { AgeCharacter, AgeSnapshot } from "#age/character/rules/character.ts";
import { liftableConditions } from "#age/attack/rules/conditions.ts";
import { cannotAct } from "#age/harm/rules/fallen.ts";
import type { RuleSettings } from "#age/rules/settings.ts";
import { sum } from "#age/rules/terms.ts";
import { heldTest, type HeldTest } from "#age/test/rules/held-test.ts";
import type { TestChoices, TestRecord } from "#age/test/rules/roll-test.ts";

/** The conditions that a failure can bring. */
export const SETBACKS = ["prone", "disarmed", "surprised", "blind", "unconscious", "custom"] as const;
export type Setback = (typeof SETBACKS)[number];

/** An attempt is judged once, by the test as it then stood. */
export type AttemptRecord = TestRecord & { outcome: AttemptOutcome };

/** A8: a hazard's dice, and the damage left after RD. */
export interface Hazard {
  faces: number[];
  damage: number;
}

export interface MadeAttempt {
  who: string;
  record: AttemptRecord;
  hazard: Hazard | null;
}

export function judgeAttempt(
  test: Pick<AdvancedTest, "target" | "dangerous">,
  record: TestRecord,
  settings: Partial<RuleSettings>,
): AttemptRecord {
  const outcome = resolveAttempt(test, { ...record, modifier: total(record.terms) }, settings);
  return { ...record, target: test.target, outcome };
}

/** Where a test stands after some attempts. */
export const progressAfter = (test: AdvancedTest, made: readonly MadeAttempt[]): AdvancedProgress =>
  advancedProgress(
    test,
    made.map(({ record, hazard }) => ({ ...record.outcome, damage: hazard?.damage })),
  );

/** Why a character may not make an attempt now. `known` are the attempts that the answer may give away. */
function attemptObjection(
  character: AgeCharacter,
  test: AdvancedTest,
  made: readonly MadeAttempt[],
  known: readonly MadeAttempt[],
): Phrase | undefined {
  const { id } = character;
  // Damage that is never rolled would never use the limit up.
  const owes = known.some(({ who, record, hazard }) => who === id && record.outcome.damageDice > 0 && !hazard);
  const reason =
    attemptRefusal(test, progressAfter(test, made), id) ?? (test.limit.type === "damage" && owes && "damage");
  return reason ? { key: `Age.Advanced.Refused.${reason}`, about: id } : cannotAct(character);
}

/** A1: one more attempt. `called` says how any member rolls. */
export const attemptAt = (
  test: AdvancedTest,
  called: TestChoices,
  made: readonly MadeAttempt[],
  known = made,
): HeldTest =>
  heldTest(called, { objection: (snapshot, who) => attemptObjection(present(snapshot, who), test, made, known) });

/** A6, H12: a status, or a `custom` condition with its own name and penalty. `ids` name the test and the attempt. */
export function sufferSetback(
  snapshot: AgeSnapshot,
  who: string,
  ids: { test: string; attempt: string },
  condition: Setback,
  custom: NewEffect = {},
): Application {
  const flags = { ...custom.flags, encounter: fightOf(snapshot, who)?.id ?? ids.test, attempt: ids.attempt };
  const change =
    condition === "custom"
      ? addEffect({ ...custom, statuses: [condition], flags })
      : setStatus(condition, true, { flags });
  return { who, key: ids.attempt, changes: [change] };
}

/** A6–A8: the damage of a failed attempt. */
export function* sufferHazard(
  snapshot: AgeSnapshot,
  { who, record }: MadeAttempt,
  key: string,
  penetrating: boolean,
): Procedure<Hazard> {
  const character = present(snapshot, who);
  const faces = yield* roll(who, "hazard", record.outcome.damageDice);
  const { damage, changes } = landBlow(character, { parts: [{ amount: sum(faces), penetrating }] });
  return { outcome: { faces, damage }, changes: [{ who, key, changes, locked: true }] };
}

export interface Liftable {
  who: string;
  effect: Effect;
}

/** A5: the conditions that some characters gained in this encounter. Only Saúde ends defeat. */
export const liftableOn = (snapshot: AgeSnapshot, allies: readonly string[], test: string): Liftable[] =>
  allies.flatMap((who) => {
    const conditions = (snapshot.characters.get(who)?.effects ?? []).flatMap((effect) => {
      const [id] = effect.statuses;
      return id && id !== "defeated" && id !== "stable" ? [{ id, encounter: effect.flags.encounter, who, effect }] : [];
    });
    return liftableConditions(conditions, { combat: fightOf(snapshot, who)?.id, test });
  });

/** A5: whoever is no longer dying is stable. */
export const lift = ({ who, effect }: Liftable, key: string): Application => ({
  who,
  key,
  changes: effect.statuses.includes("dying")
    ? [{ op: "require", status: "dying" }, endEffect(effect), setStatus("stable", true)]
    : [endEffect(effect)],
});
