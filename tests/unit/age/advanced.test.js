import { expect, test } from "vitest";
import { age, expectRefusals, range, ROLLS } from "./support.js";

const climb = { target: 11, level: 2, limit: { type: "attempts", attempts: 3 }, participants: ["a", "b"] };
/** Against NA 11: a bare success that adds `stunt`, a plain failure, and a critical one. */
const gain = (stunt) => ({ dice: [4, 5, stunt], modifier: 2 - stunt });
const fail = (damage) => ({ dice: [2, 3, 4], modifier: 0, damage });
const critical = { dice: [1, 2, 3], modifier: 0 };

/** As the card does it: each attempt is judged as it is made, and the progress follows from those verdicts. */
function state(change, made, settings) {
  const plan = { ...climb, ...change };
  const attempts = made.map((attempt) => age.resolveAttempt(plan, attempt, settings));
  const judged = attempts.map((outcome, index) => ({ ...outcome, damage: made[index].damage }));
  return { attempts, ...age.advancedProgress(plan, judged) };
}

test.each([
  [{}, 18, 8],
  [{ decisiveMargin: 3, criticalMargin: 2 }, 16, 11],
  [{ criticalMargin: -2 }, 18, 11],
])("A1 A5 A6 A7 every roll against NA 13 with %j", (settings, decisiveFrom, criticalUpTo) => {
  for (const dice of ROLLS) {
    const total = dice[0] + dice[1] + dice[2] + 2;
    const attempt = (dangerous) => age.resolveAttempt({ target: 13, dangerous }, { dice, modifier: 2 }, settings);
    if (total >= 13) {
      const [grade, consequence] = total >= decisiveFrom ? ["decisive", "lift"] : ["success", null];
      expect(attempt(true)).toMatchObject({ total, grade, gained: dice[2], consequence, damageDice: 0 });
    } else {
      const [grade, damageDice] = total <= criticalUpTo ? ["critical", 4] : ["failure", 3];
      expect(attempt(true)).toMatchObject({ total, grade, gained: 0, consequence: "damage", damageDice });
      expect(attempt(false)).toMatchObject({ grade, consequence: "condition", damageDice: 0 });
    }
  }
});

test("A1 the count grows by the stunt die, uncapped, and the goal ends the test", () => {
  const fresh = { attempts: [], count: 0, goal: 10, progress: 0, left: 3, attemptsLeft: 3, ending: null, result: null };
  expect(state({}, [])).toEqual(fresh);
  expect(state({}, [gain(6), gain(3)])).toMatchObject({ count: 9, progress: 0.9, left: 1, ending: null, result: null });
  expect(state({}, [gain(6), fail(), gain(4)])).toMatchObject({ count: 10, ending: "goal", result: "certain" });
  expect(state({}, [gain(6), gain(6)])).toMatchObject({ count: 12, progress: 1, result: "exceptional" });
});

test("A1 T3 attempts follow the settings and give PF", () => {
  expect(state({}, [gain(6)], { ties: "fail" }).count).toBe(0);
  expect(state({}, [{ ...gain(5), stuntBonus: 1 }]).attempts[0].stuntPoints).toBe(6);
});

test("A2 A8 levels, goals and hazard dice by NA", () => {
  const targets = [5, 7, 9, 10, 11, 12, 13, 15, 17, 19, 20, 21, 23, 40];
  const levels = [1, 1, 1, 1, 2, 2, 3, 4, 5, 6, 6, 7, 7, 7];
  expect(targets.map(age.difficultyLevel)).toEqual(levels);
  expect(targets.map((target) => age.hazardDice(target))).toEqual(levels);
  expect(range(1, 5).map(age.advancedGoal)).toEqual([5, 10, 15, 20, 25]);
});

test("A3 a limit of attempts runs out, and the count still gives a result", () => {
  const spent = { left: 0, attemptsLeft: 0, ending: "limit", result: "partial" };
  expect(state({}, [gain(4), fail(), fail()])).toMatchObject(spent);
  expect(state({}, [gain(4), fail(), fail(), gain(2)])).toMatchObject({ ...spent, count: 6 });
});

test("A3 a limit of time ends when no further attempt fits", () => {
  const limit = { type: "time", time: 25, perAttempt: 10 };
  expect(state({ limit }, [fail()])).toMatchObject({ left: 15, attemptsLeft: 1, ending: null });
  expect(state({ limit }, [fail(), fail()])).toMatchObject({ left: 5, attemptsLeft: 0, ending: "limit" });
  expect(state({ limit }, [fail(), fail(), fail()]).left).toBe(0);
  expect(age.attemptsAllowed({ type: "time", time: 0.3, perAttempt: 0.1 })).toBe(3);
});

test("A3 a limit of damage ends when the participants together have taken it", () => {
  const limit = { type: "damage", damage: 10 };
  expect(state({ limit }, [fail(4), gain(2), fail(5)])).toMatchObject({ left: 1, attemptsLeft: null, ending: null });
  expect(state({ limit }, [fail(4), fail(6)])).toMatchObject({ left: 0, ending: "limit", result: "failure" });
  expect(state({ limit }, [fail(14)])).toMatchObject({ left: 0, ending: "limit" });
});

test("A3 with no limit it simply succeeds", () => {
  const done = { count: 10, progress: 1, left: null, attemptsLeft: null, ending: "unlimited", result: "certain" };
  expect(state({ limit: { type: "none" } }, [])).toMatchObject(done);
});

test("A4 the result is the count divided by the level", () => {
  const names = "failure uncertain partial partial partial certain exceptional exceptional".split(" ");
  expect(range(0, 7).map((successes) => age.advancedResult({ successes, level: 1 }))).toEqual(names);
  const third = range(0, 23).map((successes) => age.advancedResult({ successes, level: 3 }));
  expect(third).toEqual(names.flatMap((name) => [name, name, name]));
  expect([third[14], third[18]]).toEqual(["partial", "exceptional"]);
});

test("A4 a test that the narrator stops is judged by its count", () => {
  expect(state({ stopped: true }, [gain(3)])).toMatchObject({ ending: "stopped", result: "uncertain" });
});

test("A7 a critical failure fails the effort whatever its count", () => {
  expect(state({}, [gain(6), critical])).toMatchObject({ count: 6, ending: "critical", result: "failure" });
  expect(state({}, [gain(6), critical, gain(6)])).toMatchObject({ count: 12, ending: "critical", result: "failure" });
});

test("A3 A9 the pool is the best key attribute, at least 1, and one member's focus serves all", () => {
  const members = [{ attribute: 2 }, { attribute: 1, focus: true }, { attribute: 4, focus: true }];
  expect(age.groupSetup(members)).toEqual({ attempts: 4, focusFrom: members[1] });
  expect(age.groupSetup([{ attribute: 0 }])).toEqual({ attempts: 1, focusFrom: null });
});

test("A10 a social interaction follows its target's Comunicação and Vontade", () => {
  expect(age.socialTest({ communication: 2, willpower: 3 })).toEqual({ target: 13, level: 3, goal: 15 });
  expect(age.socialTest({ communication: 0, willpower: 0 })).toEqual({ target: 11, level: 1, goal: 5 });
});

test("an attempt is refused to an outsider, past the limit and after the end", () => {
  const refusal = (attempts, who) => age.attemptRefusal(climb, state({}, attempts), who);
  expect(refusal([fail(), fail()], "b")).toBe(null);
  expect(refusal([], "c")).toBe("notParticipant");
  expect(refusal([fail(), fail(), fail()], "a")).toBe("limit");
  expect(refusal([critical], "a")).toBe("ended");
  expect(refusal([gain(5), gain(5)], "a")).toBe("ended");
});

test("a bad argument is refused by name", () => {
  const limited =
    (limit, attempts = []) =>
    () =>
      state({ limit }, attempts);
  expectRefusals([
    ["level", () => state({ level: 0 }, [])],
    ["target", () => state({ target: null }, [gain(1)])],
    ["attempts", limited({ type: "attempts", attempts: -1 })],
    ["time", limited({ type: "time", time: NaN, perAttempt: 1 })],
    ["perAttempt", limited({ type: "time", time: 1, perAttempt: 0 })],
    ["perAttempt", limited({ type: "time", time: 1, perAttempt: Infinity })],
    ["limit.damage", limited({ type: "damage", damage: 0 })],
    ["damage", limited({ type: "damage", damage: 1 }, [fail(-1)])],
    ["limit.type", limited({ type: "luck" })],
    ["successes", () => age.advancedResult({ successes: -1, level: 1 })],
    ["level", () => age.advancedResult({ successes: 1, level: 0 })],
    ["target", () => age.hazardDice(NaN)],
    ["attribute", () => age.groupSetup([{ attribute: NaN }])],
    ["willpower", () => age.socialTest({ communication: 1, willpower: NaN })],
    ["communication", () => age.socialTest({ communication: NaN, willpower: 1 })],
  ]);
});
