/** Actions one step at a time, as a card takes them. */
import { REST } from "#age/rest/rules/take-rest.ts";
import { CAST } from "#age/magic/rules/cast.ts";
import { WEAPON_ATTACK } from "#age/attack/rules/weapon-attack.ts";
import { TEST } from "#age/test/rules/roll-test.ts";
import { ATTACK } from "#alpha/attack/rules/make-attack.ts";
import { set } from "#engine/change.ts";
import { beginAndPay, rowsOf } from "#engine/action/action.ts";

/** At the table, whoever rolls an AGE test also counts it. */
function* counted(who, procedure) {
  const result = yield* procedure;
  const { stamp } = result.outcome.record ?? result.outcome;
  const count = { who, key: "tested", changes: [set("system.testsRolled", stamp.serial)] };
  return { ...result, changes: [count, ...result.changes] };
}

export const ageTest = (snapshot, who, choices) => counted(who, beginAndPay(TEST, snapshot, { who, key: "" }, choices));

export const ageAttack = (snapshot, who, choices) =>
  counted(who, beginAndPay(WEAPON_ATTACK, snapshot, { who, key: "" }, choices));

export const ageCast = (snapshot, origin, choices) => counted(origin.who, beginAndPay(CAST, snapshot, origin, choices));

export const alphaAttack = (snapshot, who, choices) => beginAndPay(ATTACK, snapshot, { who, key: "" }, choices);

export function* applyDamage(snapshot, record, due = () => true) {
  const rows = rowsOf(ATTACK, record).filter((at) => due(record.targets[at], at));
  return { outcome: null, changes: ATTACK.lands(snapshot, { who: record.by, key: "" }, record, rows) };
}

export const ageRest = (snapshot, resters, { healer = "", ...choices }, key) =>
  beginAndPay(REST, snapshot, { who: healer, key }, { resters, ...choices });
