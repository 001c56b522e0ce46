import { expect, test } from "vitest";
import { VOCABULARY } from "#age/vocabulary.ts";
import { faultsOf } from "#engine/powers/read.ts";

const PAID = { cost: [{ type: "mana", amount: "1" }] };
const RANGE = { cost: [{ type: "manaRange", least: "1", most: "5" }] };
const LIMITED = { if: [{ type: "uses" }] };
const AT_OTHER = { ...PAID, to: { type: "other" } };

test.each([
  ["add", "-2", "defense", PAID, true],
  ["add", "-2", "defense", LIMITED, true],
  ["add", "-PM", "defense", RANGE, true],
  ["multiply", "1/2", "defense", PAID, true],
  ["replace", "0", "defense", PAID, true],
  ["add", "+2", "attack", AT_OTHER, true],
  ["add", "-2", "defense", {}, false],
  ["add", "+2", "defense", PAID, false],
  ["add", "PM-2", "defense", RANGE, false],
  ["replace", "18", "defense", PAID, false],
  ["add", "-2", "attack", AT_OTHER, false],
])("in AGE, when defending, %s %s on %s with %j is refused: %s", (type, amount, value, parts, refused) => {
  const rule = { when: { type: "defending" }, do: [{ type, amount, value }], ...parts };
  const reasons = faultsOf(VOCABULARY, rule, "age-talent").map(({ key }) => key);
  expect(reasons).toEqual(refused ? ["Age.Rule.Idle.worseReaction"] : []);
});
