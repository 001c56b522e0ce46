import fc from "fast-check";
import { expect, test } from "vitest";
import { parseFormula } from "#engine/formula.ts";
import { amountText, evaluate, readAmount } from "#engine/powers/amount.ts";

test("K5 a formula is read into dice and a bonus", () => {
  expect(parseFormula("2d6 + 4 + d10 - 1")).toEqual({
    ok: true,
    dice: [
      { count: 2, faces: 6 },
      { count: 1, faces: 10 },
    ],
    bonus: 3,
    text: "2d6+1d10+3",
  });
});

test.each([
  ["2d6+3", "2d6+3"],
  ["1D3 – 1", "1d3-1"],
  ["\u00a02d6\u00a0−\u00a01—1 ", "2d6-2"],
  ["d6", "1d6"],
  ["2d", "2d6"],
  ["d + 1", "1d6+1"],
  ["(1+2)d4 + 2*3", "3d4+6"],
  ["100d6", "100d6"],
  ["0d6", "0"],
  ["4", "4"],
  ["-2", "-2"],
  ["0", "0"],
  ["+ 3+1d2", "1d2+3"],
  ["1d6+0", "1d6"],
  ["60d100+40d6+9999", "60d100+40d6+9999"],
  ["1+".repeat(49) + "10", "59"],
])("K5 %j is written %j", (text, normal) => {
  expect(parseFormula(text).text).toBe(normal);
});

test.each([
  ["empty", ["", "  \n", null, undefined]],
  ["tooLong", ["1+".repeat(50) + "1", "9".repeat(1e6)]],
  ["syntax", ["1d6+", "1d6++1", "1 2", "1d6 1d6", "1.5", "1d6*2", "1d6-1d4", "1d6kh", "1d6+PM"]],
  ["syntax", ["alert(1)", "@str+1", "{{x}}", "<b>1</b>", "x1d6", "1e3"]],
  ["faces", ["1d0", "1d1", "1d101"]],
  ["tooMany", ["101d6", "60d6+41d4"]],
  ["tooLarge", ["10000", "1d6-10000", "9".repeat(90)]],
])("a bad formula is refused as %s", (code, texts) => {
  expect(texts.map((text) => parseFormula(text))).toEqual(texts.map(() => ({ ok: false, code })));
});

test("whatever is accepted reads the same from its normal form", () => {
  const text = fc.string({ unit: fc.constantFrom("1", "2", "6", "0", "d6", "D", "+", "–", " ", "x"), maxLength: 8 });
  const property = fc.property(text, (source) => {
    const parsed = parseFormula(source);
    fc.pre(parsed.ok);
    expect(parseFormula(parsed.text)).toEqual(parsed);
  });
  fc.assert(property, { seed: 1 });
});

test("a weapon and a rule read a formula alike", () => {
  const units = ["1", "2", "d6", "d", "+", "-", "*", "(", ")", " "];
  const property = fc.property(fc.string({ unit: fc.constantFrom(...units), minLength: 1, maxLength: 4 }), (source) => {
    const [weapon, rule] = [parseFormula(source), readAmount(source)];
    // Two letters make a name, which only a rule may hold.
    fc.pre(weapon.code !== "tooMany" && !source.includes("dd"));
    expect(weapon.text).toBe(rule.formula && amountText(evaluate(rule.formula, () => 0)));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test.each([
  ["2d6 - 1d4 + 1", "2d6-1d4+1"],
  ["10 - d", "0-1d6+10"],
  ["3d - (1d4 - 2)", "3d6-1d4+2"],
])("a link may take dice away: %j", (text, normal) => {
  expect(parseFormula(text, { subtracts: true }).text).toBe(normal);
  expect(readAmount(text).problem.key).toBe("Rule.Problem.dice");
});
