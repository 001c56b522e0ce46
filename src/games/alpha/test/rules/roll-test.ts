/** T1, T2, T4: a test as an action. One that holds a test, such as a hold or Medicina, plans it here and adds nothing. */
import { USUAL_TEST, demandOf, setUpOrder, testContext, type Effort, type TestOrder } from "./test-order.ts";
import type { Action, Planned } from "#engine/action/action.ts";
import { isRecord } from "#engine/json.ts";
import { pickedPrice } from "#engine/powers/offers.ts";
import type { Picks } from "#engine/powers/vocabulary.ts";
import { Impossible, present } from "#engine/procedure.ts";
import type { Phrase } from "#engine/text.ts";
import { cannotTest } from "#alpha/character/rules/able.ts";
import type { AlphaCharacter, AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { MOST_TEST_PE, lacksPe } from "#alpha/character/rules/pe.ts";
import { rollSetup, type TestRecord, type TestSetup } from "./one-test.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";

/** Everything that bears on a test, by the game's own words. */
export const gatherTest = (character: AlphaCharacter, order: TestOrder): TestSetup =>
  setUpOrder(VOCABULARY, character, order);

/** The same, with why it should not be made. `down` is the objection to the character's state, for an action that asks more of it. */
export function planTest(
  character: AlphaCharacter,
  order: TestOrder,
  down = cannotTest(character),
): Planned<TestSetup> {
  const objections: Phrase[] = down ? [down] : [];
  if (demandOf({ ...USUAL_TEST, ...order }).kind === "forbidden") objections.push({ key: "Alpha.Test.Forbidden" });
  objections.push(...pickedPrice(VOCABULARY, testContext(character, order)).objections);
  const plan = gatherTest(character, order);
  // Of a hidden difficulty, what would be spent must not show before the roll.
  objections.push(...[lacksPe(character, plan.hidden ? order.pe : plan.pe) || []].flat());
  return { plan, objections };
}

/** An effort that may have come from another client. */
export function readEffort(given: unknown): Required<Effort> {
  const { modifier = 0, picks = {}, pe = 0 } = isRecord(given) ? given : {};
  const isSmall = (value: unknown, most: number): boolean => Number.isInteger(value) && Math.abs(Number(value)) <= most;
  const isPick = (pick: unknown): boolean => typeof pick === "boolean" || isSmall(pick, 9999);
  if (!isSmall(pe, MOST_TEST_PE) || Number(pe) < 0) throw new Impossible("Notice.BadRequest");
  if (!isSmall(modifier, 99) || !isRecord(picks) || !Object.values(picks).every(isPick))
    throw new Impossible("Notice.BadRequest");
  // The cast: each pick has just been checked.
  return { modifier: Number(modifier), picks: picks as Picks, pe: Number(pe) };
}

/** A test that a character chooses to make. What is picked for it is paid on a card of its own. */
export const TEST: Action<TestOrder, TestSetup, TestRecord, AlphaSnapshot> = {
  plan: (snapshot, who, order) => planTest(present(snapshot, who), order),
  roll: (_snapshot, _who, setup) => rollSetup(setup),
  targets: () => [],
  keyOf: String,
  lands: () => [],
  succeeds: ({ success }) => success,
};
