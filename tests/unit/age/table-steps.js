/** What a dialog or a card does in turn at the table: its objection, the test or the dice, and then the result. */
import { attemptObjection, judgeAttempt } from "#age/advanced/rules/attempt.ts";
import { RULE_TESTS } from "#age/character/rules/modifiers.ts";
import { aidObjection, firstAidResult, requireDying, testThen } from "#age/harm/rules/dying-test.ts";
import { earlyObjection, findTrauma, nextWeek, weekResult } from "#age/harm/rules/weekly-tests.ts";
import { restResult, rollRest } from "#age/rest/rules/take-rest.ts";
import { Impossible, object, present } from "#engine/procedure.ts";

export function* makeAttempt(snapshot, who, test, made) {
  yield* object(attemptObjection(present(snapshot, who), test, made));
  return yield* testThen(snapshot, who, test, (rolled) => ({
    outcome: { who, record: judgeAttempt(test, rolled, snapshot.settings), hazard: null },
    changes: [],
  }));
}

export function* giveFirstAid(snapshot, healer, patient) {
  requireDying(present(snapshot, patient));
  yield* object(aidObjection(present(snapshot, healer), patient));
  return yield* testThen(snapshot, healer, RULE_TESTS.firstAid, (record) =>
    firstAidResult(snapshot, { healer, patient }, record),
  );
}

export function* weeklyTest(snapshot, who, item) {
  const character = present(snapshot, who);
  const trauma = findTrauma(character, item);
  const week = trauma && nextWeek(trauma);
  if (!week) throw new Impossible("Age.Week.Stale");
  yield* object(earlyObjection(trauma));
  return yield* testThen(snapshot, who, RULE_TESTS[week.kind], (record) => weekResult(character, week, record));
}

export function* takeRest(snapshot, resters, choices, id) {
  return restResult(snapshot, choices, yield* rollRest(snapshot, resters, choices), id);
}
