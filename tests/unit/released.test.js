import { expect, test } from "vitest";
import * as importers from "../../src/importers.ts";
import * as rules from "../../src/rules.ts";
import released from "../fixtures/released-0.1.0.json";

const { names } = released;

test.each(["age", "alpha"])("rules.%s exports what the manual shows, and nothing else", (game) => {
  expect(Object.keys(rules[game]).sort()).toEqual(names[`game.facanha.rules.${game}`].toSorted());
});

test("dist/rules.js and dist/importers.js export what the manual shows, and nothing else", () => {
  expect(Object.keys(rules).sort()).toEqual(names["dist/rules.js"]);
  expect(Object.keys(importers).sort()).toEqual([...names["dist/importers.js"], "parsePower", "parsePowers"]);
});
