/** H9–H11: a rest, for one character or several. */
import type { Action, Origin, Planned, Spending } from "#engine/action/action.ts";
import { Plan } from "#engine/plan.ts";
import { pickedPrice } from "#engine/powers/offers.ts";
import { refill, set, type Change } from "#engine/change.ts";
import { hasStatus } from "#engine/character.ts";
import { Impossible, present, roll, type Application } from "#engine/procedure.ts";
import { restEnd, restInFight, resting, whileResting } from "#engine/rest.ts";
import type { Phrase } from "#engine/text.ts";
import { landHealing } from "#age/harm/rules/blow.ts";
import type { AgeCharacter, AgeSnapshot } from "#age/character/rules/character.ts";
import { testSlots } from "#age/harm/rules/dying-test.ts";
import { FATIGUE_MAX } from "#age/rules/fatigue.ts";
import { setting } from "#age/rules/settings.ts";
import { VOCABULARY } from "#age/vocabulary.ts";
import { RULE_TESTS } from "#age/character/rules/modifiers.ts";
import { TEST, type TestChoices, type TestRecord, type TestSetup } from "#age/test/rules/roll-test.ts";
import { testContext } from "#age/test/rules/test-terms.ts";
import { AGE } from "#age/game.ts";
import { isLateForRest } from "#age/harm/rules/wounds.ts";

/** H9–H11: 10 minutes, 8 hours and 5 days. */
export const REST_SECONDS = { short: 600, long: 28_800, total: 432_000 } as const;
export type RestKind = keyof typeof REST_SECONDS;

/** Whoever acts in a short rest is its healer. The other rests are nobody's doing. */
export interface RestChoices {
  kind: RestKind;
  resters: readonly string[];
  /** Whether it moves the world clock. */
  advance: boolean;
  /** The healer's test, where anything was chosen for it. */
  test?: TestChoices;
}

/** A short rest has a test for each rester. */
export type RestPlan = RestChoices & { tests: TestSetup[] };

export interface RestRecord extends Pick<RestChoices, "kind" | "advance"> {
  rolls: readonly RestRoll[];
}

/** What was rolled for one character: the healer's test on a short rest, or the die of a long one. */
export interface RestRoll {
  who: string;
  record?: TestRecord;
  die?: number;
}

/** Why a character cannot take a rest, if a rule says so. */
export function restObjection(snapshot: AgeSnapshot, who: string, kind: RestKind): Phrase | undefined {
  const character = present(snapshot, who);
  const { rest, owed, fall } = character.system;
  const reason =
    (["dead", "dying"] as const).find((id) => hasStatus(character, id)) ||
    (owed[fall] === "test" && "untested") ||
    (kind === "short" && rest.taken && "repeated") ||
    (kind === "short" && isLateForRest(snapshot, character) && "late");
  return reason ? { key: `Age.Rest.Refused.${reason}`, about: who } : restInFight(snapshot, character);
}

/** The healer's tests, each as they will be after paying for the picks of those before it. */
function planTests(snapshot: AgeSnapshot, healer: string, { resters, test }: RestChoices): Planned<TestSetup>[] {
  const choices = { ...(test ?? RULE_TESTS.shortRest), target: RULE_TESTS.shortRest.target };
  let character = present(snapshot, healer);
  return resters.map(() => {
    const then = { ...snapshot, characters: new Map([[healer, character]]) };
    const { changes } = pickedPrice(VOCABULARY, testContext(character, choices));
    character = new Plan(AGE, then, character, "").add(changes).character;
    return TEST.plan(then, healer, choices);
  });
}

/** More than anyone lacks, so that a total rest still fills Saúde if an undo leaves more missing. */
const ALL_HEALTH = 1_000_000;

/** H9: a healer who passes the test heals the stunt die + their own INT. */
function tending(patient: AgeCharacter, healer: AgeCharacter, record: TestRecord): Omit<Application, "key"> {
  const { success } = record.outcome;
  const healing = success ? Math.max(0, record.dice[2] + healer.numbers.attributes.intelligence) : 0;
  const changes = [...landHealing(patient, healing), set("system.rest.taken", true)];
  return { who: patient.id, changes, locked: !success, note: { key: "Age.Rest.Tended", slots: testSlots(record) } };
}

/** H10: a night's die + CON, a level of Fadiga and, by a setting, all PM. H11: with no die, all of each. */
function sleeping({ settings }: AgeSnapshot, rester: AgeCharacter, die?: number): Omit<Application, "key"> {
  const changes = landHealing(rester, die ? Math.max(0, die + rester.numbers.attributes.constitution) : ALL_HEALTH);
  if (!die || setting(settings, "longRestMana")) changes.push(refill("mana"));
  changes.push({ op: "add", path: "system.fatigue", amount: die ? -1 : -FATIGUE_MAX });
  return { who: rester.id, changes, note: { key: "Age.Rest.Rested" } };
}

export const restKey = (at: number): string => `rest${at}`;

/** What a rest that is already rolled comes to. The snapshot must hold the whole party. */
export function restResult(snapshot: AgeSnapshot, { who: healer, key: id }: Origin, record: RestRecord): Spending {
  const { kind, advance, rolls } = record;
  const seconds = advance ? REST_SECONDS[kind] : 0;
  const resters = rolls.flatMap(({ who }) => snapshot.characters.get(who) ?? []);
  const end = restEnd(snapshot, resters, seconds, id);
  const meanwhile = whileResting(VOCABULARY, snapshot, resters, end);
  const changes = rolls.flatMap((rolled, index): Application[] => {
    const rester = snapshot.characters.get(rolled.who);
    if (!rester) return [];
    const own = rolled.record
      ? tending(rester, present(snapshot, healer), rolled.record)
      : sleeping(snapshot, rester, rolled.die);
    const whole = { ...own, key: restKey(index), changes: [...own.changes, ...resting(snapshot, end, seconds, id)] };
    if (!meanwhile.some(({ who }) => who === rester.id)) return [whole];
    // Whoever falls before the rest is over gets nothing from it.
    const unfallen: Change = { op: "require", path: "system.fall", equals: rester.system.fall };
    return [{ ...whole, changes: [unfallen, ...whole.changes], optional: true }];
  });
  return { meanwhile, changes, clock: end };
}

/** H9–H11. Its time passes, and then its good is done, as it is made: nothing is left to land. */
export const REST: Action<RestChoices, RestPlan, RestRecord, AgeSnapshot> = {
  plan(snapshot, healer, choices) {
    const { kind, resters } = choices;
    if (!resters.length) throw new Impossible("Age.Rest.Nobody");
    const tests = kind === "short" ? planTests(snapshot, healer, choices) : [];
    const unpaid = tests.find(({ objections }) => objections.length)?.objections ?? [];
    return {
      plan: { ...choices, tests: tests.map(({ plan }) => plan) },
      objections: [...resters.flatMap((who) => restObjection(snapshot, who, kind) ?? []), ...unpaid],
    };
  },
  *roll(snapshot, healer, { kind, resters, advance, tests }) {
    const rolls: RestRoll[] = [];
    for (const [at, who] of resters.entries()) {
      const test = tests[at];
      if (test) rolls.push({ who, record: yield* TEST.roll(snapshot, healer, test) });
      else if (kind === "long") rolls.push({ who, die: (yield* roll(who, "rest", 1))[0] });
      else rolls.push({ who });
    }
    return { kind, advance, rolls };
  },
  price: restResult,
  targets: ({ rolls }) => rolls.map(({ who }) => who),
  keyOf: restKey,
  lands: () => [],
  succeeds: ({ rolls }, at) => rolls[at]?.record?.outcome.success !== false,
};
