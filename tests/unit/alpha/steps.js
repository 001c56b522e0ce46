/** 3D&T's actions one step at a time, as their cards take them. */
import { MEDICINE } from "#alpha/death/rules/medicine.ts";
import { FALL } from "#alpha/fall/rules/fall.ts";
import { HOLD } from "#alpha/hold/rules/hold.ts";
import { CAST } from "#alpha/magic/rules/cast.ts";
import { ENERGY } from "#alpha/magic/rules/recharge.ts";
import { TEST } from "#alpha/test/rules/roll-test.ts";
import { begin, beginAndLand, beginAndPay, rowsOf } from "#engine/action/action.ts";

const by = (who) => ({ who, key: "" });

export const makeTest = (snapshot, who, choices) => begin(TEST, snapshot, who, choices);
export const takeFall = (snapshot, who, metres) => beginAndLand(FALL, snapshot, by(who), metres);
export const useEnergy = (snapshot, who, use = {}) => beginAndPay(ENERGY, snapshot, by(who), use);
export const cast = (snapshot, who, choices) => beginAndPay(CAST, snapshot, by(who), choices);
export const startHold = (snapshot, who, choices) => beginAndLand(HOLD, snapshot, by(who), choices);

export const medicine = (snapshot, who, patient, effort) =>
  beginAndLand(MEDICINE, snapshot, by(who), { patient, ...effort });

export const answerHold = (snapshot, turn, choices) =>
  HOLD.steps.test.take(snapshot, by(turn[turn.first].uuid), turn, 0, { option: "test", choices });

/** On every target or, with `at`, on that one alone. */
export function* applyHealing(snapshot, who, record, at) {
  const singly = at !== undefined;
  return {
    outcome: null,
    changes: CAST.lands(snapshot, by(who), record, singly ? [at] : rowsOf(CAST, record), singly),
  };
}
