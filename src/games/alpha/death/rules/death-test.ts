/** D1–D6: the steps that people take about someone at 0 PV. Each holds a roll or a ruling that only the narrator erases. */
import { adjust, set, type Change } from "#engine/change.ts";
import { Impossible, object, present, roll, type Procedure, type Result } from "#engine/procedure.ts";
import { clockOf } from "#engine/snapshot.ts";
import type { Term } from "#engine/terms.ts";
import type { Phrase } from "#engine/text.ts";
import { startTimer } from "#engine/time.ts";
import { cannotAct } from "#alpha/character/rules/able.ts";
import type { AlphaCharacter, AlphaSnapshot } from "#alpha/character/rules/character.ts";
import {
  applyMedicine,
  deathState,
  medicineRefusal,
  worsens,
  type Death,
  type DeathState,
} from "#alpha/rules/death-table.ts";
import { deathOf } from "#alpha/character/rules/fallen.ts";
import { gatherTest, rollSetup, type TestRecord } from "#alpha/test/rules/roll-test.ts";
import { medicineModifier } from "#alpha/rules/test-table.ts";

export interface DeathTest {
  state: DeathState;
  /** Null if the narrator chose. */
  die: number | null;
  /** D4: the dice of the countdown that it began, if it did. */
  turns: number[];
}

const locked = <T>(outcome: T, who: string, key: string, note: Phrase, changes: Change[]): Result<T> => ({
  outcome,
  changes: [{ who, key, note, changes, locked: true }],
});

const stillIn = ({ state }: Pick<Death, "state">): Change => ({
  op: "require",
  path: "system.death.state",
  equals: state,
});

/** D1, D6: makes a test that is owed, the oldest unless named. The narrator may choose its result. */
export function* deathTest(
  snapshot: AlphaSnapshot,
  who: string,
  { test, chosen }: { test?: string; chosen?: DeathState } = {},
): Procedure<DeathTest> {
  const character = present(snapshot, who);
  const { owed } = character.system.death;
  const id = test ?? owed[0];
  if (id === undefined || !owed.includes(id)) throw new Impossible("Notice.Outdated");
  const [die = null] = chosen ? [] : yield* roll(who, "death", 1);
  const state = chosen ?? deathState(die ?? 0);
  // Rolled even for one who is dying already, since an undo may leave this test as the first.
  const turns = state === "dying" ? yield* roll(who, "deathTurns", 2) : [];
  const counts = worsens(deathOf(character, snapshot.clock), state);
  const note: Phrase = die ? { key: "Alpha.Death.Note.rolled", slots: { die } } : { key: "Alpha.Death.Note.chosen" };
  return locked({ state, die, turns: counts ? turns : [] }, who, "test", note, [
    { op: "require", path: "system.death.owed", includes: id },
    set("system.death.test", { id, state, turns, chosen: !die }),
  ]);
}

const MEDICINE = /\b(medicina|medicine|primeiros[ -]socorros|first[ -]aid)\b/i;

/** T4: by an effect, or by the name of a skill or specialisation, in either language. */
export const knowsMedicine = ({ numbers, items }: AlphaCharacter): boolean =>
  numbers.profile.medicine ||
  items.some(
    ({ type, name, system: { specialisations = [] } }) =>
      type === "alpha-skill" &&
      [{ name }, ...(specialisations as { name: string }[])].some((one) => MEDICINE.test(one.name)),
  );

/** D5: what being trained, or not, adds to H. */
export function medicineTerms(medic: AlphaCharacter): Term[] {
  const medicine = knowsMedicine(medic);
  return [{ key: medicine ? "Alpha.Death.Trained" : "Alpha.Death.Untrained", value: medicineModifier({ medicine }) }];
}

/** D2–D5: why a medic should not treat a patient now. */
export function medicineObjection(snapshot: AlphaSnapshot, medic: string, patient: string): Phrase | false {
  const clock = clockOf(snapshot, patient);
  const death = deathOf(present(snapshot, patient), clock);
  const refusal = medicineRefusal({ death, medic, self: medic === patient, now: clock.now });
  return refusal ? { key: `Alpha.Refusal.${refusal}` } : cannotAct(present(snapshot, medic));
}

/** D2–D5: a medic's test of H, and what it does for the patient. */
export function* medicine(
  snapshot: AlphaSnapshot,
  medic: string,
  patient: string,
  { modifier = 0, key = "medicine" } = {},
): Procedure<TestRecord> {
  const [healer, fallen] = [present(snapshot, medic), present(snapshot, patient)];
  const clock = clockOf(snapshot, patient);
  const before = deathOf(fallen, clock);
  if (!before) throw new Impossible("Alpha.Refusal.notDown");
  yield* object(medicineObjection(snapshot, medic, patient));
  const record = yield* rollSetup(gatherTest(healer, { characteristic: "H", modifier }, medicineTerms(healer)));
  const { success, die } = record;
  const { death, pv } = applyMedicine({ death: before, medic, success, now: clock.now }, snapshot.settings);
  const timerTo = (until: number | null): object => startTimer((until ?? clock.now) - clock.now, "second", clock);
  const changes = [stillIn(before)];
  if (!death) changes.push(adjust("health", pv));
  else if (!success) {
    const waits = death.waits.map((wait) => ({ medic: wait.medic, timer: timerTo(wait.until), until: null }));
    changes.push(set("system.death.waits", waits));
  } else if (death.treated)
    changes.push(set("system.death.treated", true), set("system.death.timer", timerTo(death.until)));
  const note: Phrase = { key: `Alpha.Death.Note.${success ? "treated" : "failed"}`, slots: { die }, about: medic };
  return locked(record, patient, key, note, changes);
}

/** D4: the narrator's answer when time has run out: death, or one turn more. */
export function decideFate(snapshot: AlphaSnapshot, who: string, dies: boolean, key = "fate"): Result<boolean> {
  if (!present(snapshot, who).system.death.question) throw new Impossible("Notice.Outdated");
  return locked(dies, who, key, { key: `Alpha.Death.Note.${dies ? "dies" : "spared"}` }, [
    stillIn({ state: "dying" }),
    dies ? set("system.death.state", "dead") : set("system.death.timer", startTimer(1, "turn", clockOf(snapshot, who))),
  ]);
}

/** The narrator's own miracle: out of any death state, with 1 PV. */
export function raise(snapshot: AlphaSnapshot, who: string, key = "raise"): Result<null> {
  const { state } = present(snapshot, who).system.death;
  if (state === "none") throw new Impossible("Alpha.Refusal.notDown");
  return { outcome: null, changes: [{ who, key, changes: [stillIn({ state }), adjust("health", 1)] }] };
}
