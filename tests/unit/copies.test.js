import fc from "fast-check";
import { expect, test } from "vitest";
import { markOf, numberCopies } from "#host/copy-numbers.ts";

const piece = (id, name, more) => ({ id, name, masked: false, hidden: false, ...more });
const stored = (pieces) => pieces.map((one) => ({ ...one, copy: numberCopies(pieces).get(one.id) ?? null }));
const marks = (pieces) => stored(pieces).map(({ copy }) => (copy ? markOf(copy) : ""));
const goblins = (...ids) => ids.map((id) => piece(id, "Goblin"));

test("namesakes are numbered, and keep their numbers when others go or come", () => {
  const [, b, c, orc] = stored([...goblins("a", "b", "c"), piece("o", "Orc")]);
  expect(marks([b, c, orc])).toEqual(["2", "3", ""]);
  expect(marks([c])).toEqual(["3"]);
  expect(marks([b, c, ...goblins("d")])).toEqual(["2", "3", "4"]);
});

test("a pasted token does not take its original's number, and no number repeats a typed name", () => {
  const [a, b] = stored(goblins("a", "b"));
  expect(marks([{ ...a, id: "pasted" }, a, b])).toEqual(["3", "1", "2"]);
  expect(marks([...goblins("a", "b"), piece("typed", "Goblin 2")])).toEqual(["1", "3", ""]);
});

test("a hidden copy has a letter until it shows, then the next number, which it keeps if hidden again", () => {
  const [a, b, c] = stored([piece("a", "Goblin"), ...["b", "c"].map((id) => piece(id, "Goblin", { hidden: true }))]);
  expect(marks([a, b, c])).toEqual(["", "A", "B"]);
  const shown = stored([a, b, { ...c, hidden: false }]);
  expect(marks(shown)).toEqual(["1", "A", "2"]);
  expect(marks(shown.map((one) => ({ ...one, hidden: true })))).toEqual(["1", "A", "2"]);
});

test("renamed copies keep their numbers", () => {
  const [, ...rest] = stored(goblins("a", "b", "c"));
  expect(marks(rest.map((one) => ({ ...one, name: "Kobold" })))).toEqual(["2", "3"]);
});

test("what players see depends neither on hidden tokens nor on masked names, and is settled at once", () => {
  const one = fc.record({ name: fc.constantFrom("Goblin", "Orc"), masked: fc.boolean(), hidden: fc.boolean() });
  const property = fc.property(fc.array(one, { maxLength: 8 }), (list) => {
    const all = list.map((data, index) => ({ ...data, id: `t${index}` }));
    const asSeen = all.filter(({ hidden }) => !hidden).map((data) => (data.masked ? { ...data, name: "?" } : data));
    expect(marks(all).filter((_mark, index) => !all[index].hidden)).toEqual(marks(asSeen));
    expect(stored(stored(all))).toEqual(stored(all));
  });
  fc.assert(property, { seed: 11, numRuns: 200 });
});
