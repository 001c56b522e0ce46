/** D2–D5: Medicina is the game's average skill test (T4), made for someone at 0 PV. */
import type { Action } from "#engine/action/action.ts";
import { adjust, set } from "#engine/change.ts";
import { rulesOf } from "#engine/powers/held.ts";
import { Impossible, present } from "#engine/procedure.ts";
import { clockOf } from "#engine/snapshot.ts";
import { total } from "#engine/terms.ts";
import type { Phrase } from "#engine/text.ts";
import { startTimer } from "#engine/time.ts";
import { usualAction } from "#alpha/character/rules/actions.ts";
import { cannotAct } from "#alpha/character/rules/able.ts";
import type { AlphaCharacter, AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { deathOf } from "#alpha/character/rules/fallen.ts";
import { applyMedicine, medicineRefusal } from "#alpha/rules/death-table.ts";
import { rollSetup, type TestRecord, type TestSetup } from "#alpha/test/rules/one-test.ts";
import { gatherTest, planTest } from "#alpha/test/rules/roll-test.ts";
import type { Effort, TestChoices } from "#alpha/test/rules/test-order.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";
import { stillIn } from "./death-test.ts";

const NAMES = /\b(medicina|medicine|primeiros[ -]socorros|first[ -]aid)\b/i;

/** The skills that count: by their name or a specialisation's, in either language, or by an effect. */
function medicalSkills(medic: AlphaCharacter): string[] {
  const named = medic.items
    .filter(({ type }) => type === "alpha-skill")
    // The cast: a skill's specialisations each have a name.
    .flatMap(({ name, system: { specialisations = [] } }) => [{ name }, ...(specialisations as { name: string }[])])
    .flatMap(({ name }) => (NAMES.test(name) ? name : []));
  if (!medic.numbers.profile.medicine) return named;
  const renamed = rulesOf(VOCABULARY, medic).filter(
    ({ holder, rule }) => holder.type === "alpha-skill" && rule.do.some(({ effect }) => effect === "medicine"),
  );
  return [...named, ...renamed.map(({ holder }) => holder.name), "Medicina"];
}

/** The test as the medic would roll it on the sheet, with the skill that serves best. */
export function medicineTest(medic: AlphaCharacter): Pick<TestChoices, "situation" | "difficulty" | "skill"> {
  const test = { situation: "skill", difficulty: "average" } as const;
  const targetWith = (skill: string): number => total(gatherTest(medic, { ...test, skill }).terms);
  const [skill = ""] = medicalSkills(medic).sort((a, b) => targetWith(b) - targetWith(a));
  return { ...test, skill };
}

/** Why a medic should not treat a patient now. */
export function medicineObjection(snapshot: AlphaSnapshot, medic: string, patient: string): Phrase | false {
  const clock = clockOf(snapshot, patient);
  const death = deathOf(present(snapshot, patient), clock);
  const refusal = medicineRefusal({ death, medic, self: medic === patient, now: clock.now });
  return refusal ? { key: `Alpha.Refusal.${refusal}` } : cannotAct(present(snapshot, medic));
}

export interface Aid {
  patient: string;
  /** Its key in a ledger that may hold several attempts. */
  key?: string;
}

export const MEDICINE: Action<Aid & Effort, Aid & TestSetup, Aid & TestRecord, AlphaSnapshot> = {
  plan(snapshot, who, { patient, key, modifier = 0, picks, pe = 0 }) {
    if (!deathOf(present(snapshot, patient), snapshot.clock)) throw new Impossible("Alpha.Refusal.notDown");
    const medic = present(snapshot, who);
    const order = { ...medicineTest(medic), modifier, picks, pe };
    const { plan, objections } = planTest(medic, order, medicineObjection(snapshot, who, patient));
    return { plan: { ...plan, patient, key }, objections };
  },
  *roll(_snapshot, _who, { patient, key, ...test }) {
    return { ...(yield* rollSetup(test)), patient, key };
  },
  /** The card is the patient's and holds many attempts, so each one's action is undone by itself. */
  price(snapshot, { who }, { key = "medicine" }) {
    const changes = usualAction(snapshot, who);
    return { changes: changes.length ? [{ who, key: `${key}Action`, changes, note: { key: "Alpha.Turn.Note" } }] : [] };
  },
  targets: ({ patient }) => [patient],
  keyOf: () => "medicine",
  lands(snapshot, { who: medic }, { patient, key = "medicine", success, die, sure }) {
    const clock = clockOf(snapshot, patient);
    const before = deathOf(present(snapshot, patient), clock);
    if (!before) return [];
    const { death, pv } = applyMedicine({ death: before, medic, success, now: clock.now }, snapshot.settings);
    const timerTo = (until: number | null): object => startTimer((until ?? clock.now) - clock.now, "second", clock);
    const changes = [stillIn(before)];
    if (!death) changes.push(adjust("health", pv));
    else if (!success) {
      const waits = death.waits.map((wait) => ({ medic: wait.medic, timer: timerTo(wait.until), until: null }));
      changes.push(set("system.death.waits", waits));
    } else if (death.treated)
      changes.push(set("system.death.treated", true), set("system.death.timer", timerTo(death.until)));
    const told = sure ? "Alpha.Spend.Treated" : (`Alpha.Death.Note.${success ? "treated" : "failed"}` as const);
    const note: Phrase = { key: told, slots: { die }, about: medic };
    return [{ who: patient, key, note, changes, locked: true }];
  },
  succeeds: ({ success }) => success,
};
