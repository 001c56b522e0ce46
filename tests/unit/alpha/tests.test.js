import { HOLD } from "#alpha/hold/rules/hold.ts";
import { chanceOf } from "#engine/action/odds.ts";
import { alphaCharacter, alphaWorld } from "../support/memory.js";
import { expect, test } from "vitest";
import * as alpha from "./rules.js";
import { FACES, PAIRS, refuses } from "./helpers.js";

test("T1 worked values, with exactly the published keys", () => {
  expect(alpha.resolveTest({ die: 4, value: 2, modifier: 2 })).toEqual({ success: true });
  expect(alpha.resolveTest({ die: 5, value: 2, modifier: 2 })).toEqual({ success: false });
  expect(alpha.resolveTest({ die: 6, value: 7 })).toEqual({ success: false });
});

test("T1 every face against every value and modifier, and the odds", () => {
  for (let value = 0; value <= 8; value++) {
    for (let modifier = -4; modifier <= 4; modifier++) {
      const passing = FACES.filter((die) => die !== 6 && die <= value + modifier);
      expect(FACES.filter((die) => alpha.resolveTest({ die, value, modifier }).success)).toEqual(passing);
      expect(alpha.testOdds({ value, modifier })).toEqual({ success: passing.length / 6 });
    }
  }
});

const PRESETS = [
  ["lift", "F", 3, 3, 3],
  ["liftOver", "F", -1, -3, -1],
  ["breakWood", "F", 2, 2, 2],
  ["breakBrick", "F", 0, 0, 0],
  ["breakArmoured", "F", -1, -3, -1],
  ["bendJail", "F", 0, 0, 0],
  ["bendCage", "F", -1, -1, -1],
  ["fromBehind", "A", 1, 1, 1],
  ["aim", "PdF", -1, -3, -1],
  ["trap", "H", 0, -2, 0],
  ["senseEnemy", "H", -3, -3, 0],
  ["catchFriend", "H", 1, 1, 1],
];

test("T2 the presets", () => {
  expect(alpha.PRESET_IDS).toEqual(PRESETS.map(([id]) => id));
  for (const [id, characteristic, modifier, min, max] of PRESETS) {
    expect(alpha.preset(id)).toEqual({ characteristic, modifier, min, max });
  }
});

test("T2 special senses ease only the sensing of an enemy", () => {
  expect(alpha.preset("senseEnemy", { specialSenses: true }).modifier).toBe(-2);
  expect(alpha.preset("trap", { specialSenses: true }).modifier).toBe(0);
});

test("T2 a weight at the limit is within it", () => {
  expect([0, 350, 350.5].map((kg) => alpha.liftPreset(1, kg))).toEqual(["lift", "lift", "liftOver"]);
});

/** The odds that the dialog shows. */
function expectHoldOdds(holder, held, odds) {
  const side = (name, { F, bonus = 0 }) =>
    alphaCharacter("hero", name, { F, R: 1 }, { system: { bonuses: { tests: bonus } } });
  const { snapshot } = alphaWorld([side("Kai", holder), side("Rin", held)]);
  const { plan } = HOLD.plan(snapshot, "Kai", { other: "Rin" });
  for (const [one, chance] of Object.entries(odds))
    expect(chanceOf(HOLD, snapshot, "Kai", plan, ({ result }) => result === one)).toBeCloseTo(chance, 12);
}

test("T3 holding, for every pair of faces and strengths, and the odds", () => {
  for (let a = 0; a <= 7; a++) {
    for (let b = 0; b <= 7; b++) {
      const ways = { held: 0, free: 0, unchanged: 0 };
      for (const [x, y] of PAIRS) {
        const holderSuccess = x < 6 && x <= a - 1;
        const heldSuccess = y < 6 && y <= b;
        const result = ["free", "unchanged", "held"][Math.sign(holderSuccess - heldSuccess || a - b) + 1];
        const holder = { F: a, ...alpha.resolveTest({ value: a, modifier: alpha.HOLD_MODIFIER, die: x }) };
        expect(alpha.holdResult({ holder, held: { F: b, ...alpha.resolveTest({ value: b, die: y }) } })).toBe(result);
        ways[result]++;
      }
      const odds = { held: ways.held / 36, free: ways.free / 36, unchanged: ways.unchanged / 36 };
      expectHoldOdds({ F: a }, { F: b }, odds);
    }
  }
});

test("T3 a bonus counts in the odds of a hold, but not in the comparison of Força", () => {
  // The holder passes on 1 to 3 and the held on 1, so each wins alone in 3 × 5 and 1 × 3 of the 36 pairs.
  expectHoldOdds({ F: 2, bonus: 2 }, { F: 2, bonus: -1 }, { held: 15 / 36, free: 3 / 36, unchanged: 18 / 36 });
});

test("T4 skill tests", () => {
  const row = (trained) => ["easy", "average", "hard"].map((difficulty) => alpha.skillTest({ trained, difficulty }));
  const roll = (modifier) => ({ kind: "roll", modifier });
  expect(row(true)).toEqual([{ kind: "automatic" }, roll(1), roll(-2)]);
  expect(row(false)).toEqual([roll(-1), roll(-3), { kind: "forbidden" }]);
});

test("bad tests are refused by the argument's name", () => {
  for (const die of [0, 7, 2.5, NaN, "3", undefined]) refuses("die", () => alpha.resolveTest({ die, value: 2 }));
  refuses("value", () => alpha.resolveTest({ die: 1, value: NaN }));
  refuses("modifier", () => alpha.testOdds({ value: 1, modifier: Infinity }));
  refuses("id", () => alpha.preset("toString"));
  refuses("kg", () => alpha.liftPreset(1, -1));
  refuses("difficulty", () => alpha.skillTest({ difficulty: "epic" }));
  const sound = { F: 1 };
  for (const side of ["holder", "held"]) {
    refuses(`${side}.F`, () => alpha.holdResult({ holder: sound, held: sound, [side]: { F: -1 } }));
  }
});
