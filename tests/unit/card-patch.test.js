import fc from "fast-check";
import { expect, test } from "vitest";
import { applyPatch } from "../../sandbox/common/objects.ts";
import { sameJson } from "../../src/engine/json.ts";
import { joinState, patchOf, splitState } from "../../src/host/cards/patch.ts";

/** Stores a state as a card's save does, and gives the characters sent. */
function save(stored, state) {
  const text = JSON.stringify(patchOf(stored, splitState(stored.state, state)));
  applyPatch(stored, JSON.parse(text));
  return text.length;
}

test("whatever a state becomes, it reads back so", () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, true, "", "x".repeat(400)),
      fc.array(tie("value"), { maxLength: 12 }),
      fc.dictionary(fc.constantFrom("a", "b", "c/d", "length", "0"), tie("value")),
    ),
  }));
  const states = fc.array(fc.record({ rows: fc.array(value), other: value }), { minLength: 2, maxLength: 5 });
  const property = fc.property(states, ([first, ...later]) => {
    const stored = { state: JSON.parse(JSON.stringify(first)), edits: {} };
    for (const state of later) {
      save(stored, state);
      expect(sameJson(joinState(stored.state, stored.edits), state)).toBe(true);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a change to one row sends as much among 200 rows as among 20, in a list within a list too", () => {
  const sentAmong = (count) => {
    const rows = Array.from({ length: count }, (_, at) => ({ name: `Capanga de Terno ${at}`, dodge: null }));
    const stored = { state: { parts: [{ rows }] }, edits: {} };
    const state = structuredClone(stored.state);
    return state.parts[0].rows.slice(0, 10).map((row) => {
      row.dodge = 3;
      return save(stored, state);
    });
  };
  expect(sentAmong(200)).toEqual(sentAmong(20));
});

test("an edit that a card's author wrote reaches nothing but the card", () => {
  const state = joinState(
    { rows: [1] },
    { "/__proto__/bad": "1", "/rows/999999999": "2", "/constructor/prototype/bad": "1" },
  );
  expect([state.rows, {}.bad]).toEqual([[1, 2], undefined]);
});
