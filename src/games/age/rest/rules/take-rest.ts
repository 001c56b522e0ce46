/** H9–H11: a rest, for one character or several. */
import { refill, set, type Change } from "#engine/change.ts";
import { hasStatus } from "#engine/character.ts";
import { Impossible, object, present, roll, type Application, type Asking, type Result } from "#engine/procedure.ts";
import { restEnd, restInFight, resting, whileResting } from "#engine/rest.ts";
import type { Phrase } from "#engine/text.ts";
import { landHealing } from "#age/harm/rules/blow.ts";
import type { AgeCharacter, AgeSnapshot } from "#age/character/rules/character.ts";
import { testSlots } from "#age/harm/rules/dying-test.ts";
import { FATIGUE_MAX } from "#age/rules/fatigue.ts";
import { VOCABULARY } from "#age/vocabulary.ts";
import { RULE_TESTS } from "#age/character/rules/modifiers.ts";
import { REST_SECONDS, longRest, shortRest, shortRestRefusal, totalRest } from "./recovery.ts";
import type { RestKind, RestOutcome, Rester } from "./recovery.ts";
import { rollTest, type TestRecord } from "#age/test/rules/roll-test.ts";
import { secondsSinceHarm } from "#age/harm/rules/wounds.ts";

export interface RestChoices {
  kind: RestKind;
  /** Who tends the others on a short rest, and what is added to their tests. */
  healer?: string;
  modifier?: number;
  /** Whether it moves the world clock. */
  advance: boolean;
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
    (["dead", "dying"] as const).find((id) => hasStatus(character, id)) ??
    (owed[fall] === "test" ? "untested" : null) ??
    (kind === "short" && shortRestRefusal({ rested: rest.taken, sinceHarm: secondsSinceHarm(snapshot, character) }));
  return reason ? { key: `Age.Rest.Refused.${reason}`, about: who } : restInFight(snapshot, character);
}

export function* rollRest(snapshot: AgeSnapshot, resters: readonly string[], choices: RestChoices): Asking<RestRoll[]> {
  const { kind, healer = "", modifier } = choices;
  yield* object(...resters.map((who) => restObjection(snapshot, who, kind)));
  const rolls: RestRoll[] = [];
  for (const who of resters) {
    if (kind === "total") rolls.push({ who });
    else if (kind === "long") rolls.push({ who, die: (yield* roll(who, "rest", 1))[0] });
    else rolls.push({ who, record: yield* rollTest(snapshot, healer, { ...RULE_TESTS.shortRest, modifier }) });
  }
  return rolls;
}

/** A rest is worked out for someone who lacks everything, so that it gives its due if an undo leaves more missing. */
const WORN_OUT: Rester = { health: { value: 0, max: 1_000_000 }, mana: { value: 0, max: 1 }, fatigue: FATIGUE_MAX };

function recovery(snapshot: AgeSnapshot, { kind, healer = "" }: RestChoices, rolled: RestRoll): RestOutcome {
  const { who, record, die } = rolled;
  const attributes = (id: string): AgeCharacter["numbers"]["attributes"] => present(snapshot, id).numbers.attributes;
  if (kind === "total") return totalRest(WORN_OUT);
  if (kind === "long" && die)
    return longRest({ ...WORN_OUT, constitution: attributes(who).constitution, die }, snapshot.settings);
  if (kind === "long" || !record) throw new Impossible("Notice.BadRequest");
  const { intelligence } = attributes(healer);
  return shortRest(WORN_OUT, { success: record.outcome.success, stuntDie: record.dice[2], intelligence });
}

function recovering(snapshot: AgeSnapshot, choices: RestChoices, rolled: RestRoll): Omit<Application, "key"> {
  const { who, record } = rolled;
  const { health, mana, fatigue } = recovery(snapshot, choices, rolled).recovered;
  const changes: Change[] = landHealing(present(snapshot, who), health);
  if (mana) changes.push(refill("mana"));
  if (fatigue) changes.push({ op: "add", path: "system.fatigue", amount: -fatigue });
  if (!record) return { who, changes, note: { key: "Age.Rest.Rested" } };
  changes.push(set("system.rest.taken", true));
  return { who, changes, locked: !record.outcome.success, note: { key: "Age.Rest.Tended", slots: testSlots(record) } };
}

/** What a rest that is already rolled comes to. The snapshot must hold the whole party; `id` names this rest. */
export function restResult(
  snapshot: AgeSnapshot,
  choices: RestChoices,
  rolls: readonly RestRoll[],
  id: string,
): Result<readonly RestRoll[]> {
  const seconds = choices.advance ? REST_SECONDS[choices.kind] : 0;
  const resters = rolls.flatMap(({ who }) => snapshot.characters.get(who) ?? []);
  const end = restEnd(snapshot, resters, seconds, id);
  const meanwhile = whileResting(VOCABULARY, snapshot, resters, end);
  const changes = rolls.flatMap((rolled, index): Application[] => {
    const rester = snapshot.characters.get(rolled.who);
    if (!rester) return [];
    const own = recovering(snapshot, choices, rolled);
    const whole = { ...own, key: `rest${index}`, changes: [...own.changes, ...resting(snapshot, end, seconds, id)] };
    if (!meanwhile.some(({ who }) => who === rester.id)) return [whole];
    // Whoever falls before the rest is over gets nothing from it.
    const unfallen: Change = { op: "require", path: "system.fall", equals: rester.system.fall };
    return [{ ...whole, changes: [unfallen, ...whole.changes], optional: true }];
  });
  return { outcome: rolls, meanwhile, changes, clock: end };
}
