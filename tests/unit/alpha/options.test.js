import { expect, test } from "vitest";
import * as alpha from "./rules.js";
import { FACES, refuses, termsOf } from "./helpers.js";

const plan = (choice, settings) => alpha.planAttack({ H: 3, PdF: 2, pm: 10, ...choice }, settings);
const dodge = (choice) => alpha.planDodge({ H: 4, attackerH: 2, ...choice });

test.each([
  [undefined, 0],
  [{ acceleration: true }, 1],
  [{ teleport: true }, 2],
  [{ acceleration: true, teleport: true }, 2],
])("K1 K5 initiative and dodges with %j gain %i", (profile, bonus) => {
  for (const die of FACES) {
    expect(alpha.initiative({ H: 3, die, profile }).total).toBe(die + 3 + bonus);
    expect(alpha.resolveTest({ die, value: dodge({ profile }).target.total }).success).toBe(die <= 2 + bonus);
  }
});

test("K1 initiative shows its sum", () => {
  const rolled = alpha.initiative({ H: 3, die: 4, profile: { acceleration: true } });
  expect(termsOf(rolled).join(" ")).toBe("H,3,1 acceleration,1,1 die,4,1");
  expect(termsOf(alpha.initiative({ H: 3, die: 4, bonus: -2 })).join(" ")).toBe("H,3,1 die,4,1 bonus,-2,1");
  refuses("bonus", () => alpha.initiative({ H: 3, die: 4, bonus: 0.5 }));
});

test("K5 a dodge shows its sum, and can be hopeless", () => {
  expect(termsOf(dodge({ modifier: 1 }).target).join(" ")).toBe("H,4,1 attackerH,-2,1 modifier,1,1");
  expect(alpha.testOdds({ value: dodge({ attackerH: 5 }).target.total })).toEqual({ success: 0 });
});

test("K4 K5 at most H dodges a round, and none for the defenceless", () => {
  expect(dodge()).toMatchObject({ left: 4, refusal: null });
  expect(dodge({ used: 3 })).toMatchObject({ left: 1, refusal: null });
  for (const used of [4, 5]) expect(dodge({ used })).toMatchObject({ left: 0, refusal: "noDodges" });
  expect(dodge({ H: 0, profile: { teleport: true } }).refusal).toBe("noDodges");
  expect(dodge({ defenceless: true }).refusal).toBe("defenceless");
  expect(dodge({ fromBehind: true }).refusal).toBe("defenceless");
});

test("K6 K7 by default an attack is free, with unlimited shots as far as sight", () => {
  expect(plan({ ranged: true, ammoUsed: 99, distance: 9000, pm: 0 })).toEqual({
    maxSpecial: 0,
    maxAttacks: 1,
    pmCost: 0,
    shots: 0,
    ammoLeft: null,
    beyondRange: false,
    refusals: [],
  });
});

test("K6 3 × PdF shots, by setting or with Munição Limitada", () => {
  expect([0, 1, 4].map((PdF) => alpha.ammoCapacity(PdF, { limitedAmmo: true }))).toEqual([0, 3, 12]);
  expect(alpha.ammoCapacity(2)).toBeNull();
  const shoot = (choice) => plan({ ranged: true, profile: { multipleShot: true }, ...choice }, { limitedAmmo: true });
  expect(shoot()).toMatchObject({ ammoLeft: 6, shots: 1, refusals: [] });
  expect(shoot({ ammoUsed: 4, attacks: 2 })).toMatchObject({ ammoLeft: 2, shots: 2, refusals: [] });
  expect(shoot({ ammoUsed: 4, attacks: 3 }).refusals).toEqual(["ammo"]);
  expect(shoot({ ammoUsed: 7 })).toMatchObject({ ammoLeft: 0, refusals: ["ammo"] });
  expect(shoot({ ammoUsed: 7, ranged: false })).toMatchObject({ ammoLeft: null, shots: 0, refusals: [] });
});

test("K7 by setting, range is 10 m at PdF1 and doubles", () => {
  const on = { limitedRange: true };
  expect([0, 1, 2, 3, 4, 5].map((PdF) => alpha.rangeMetres(PdF, on))).toEqual([5, 10, 20, 40, 80, 160]);
  expect(alpha.rangeMetres(1)).toBeNull();
  const beyond = (distance) => plan({ ranged: true, distance }, on).beyondRange;
  expect([undefined, null, 20, 20.5].map(beyond)).toEqual([false, false, false, true]);
  expect(plan({ distance: 50 }, on).beyondRange).toBe(false);
});

test("K8 Ataque Especial costs 1 PM a level, up to the level owned", () => {
  const profile = { specialMelee: 2, specialRanged: 1 };
  expect(plan({ profile, special: 2, pm: 2 })).toMatchObject({ maxSpecial: 2, pmCost: 2, refusals: [] });
  expect(plan({ profile, special: 2, pm: 1 }).refusals).toEqual(["pm"]);
  expect(plan({ profile, special: 2, ranged: true })).toMatchObject({ maxSpecial: 1, refusals: ["special"] });
});

test("K8 up to H attacks at 1 PM each, the first included", () => {
  const profile = { multipleAttack: true, specialMelee: 1 };
  expect([1, 2, 3].map((attacks) => plan({ profile, attacks }).pmCost)).toEqual([0, 2, 3]);
  expect(plan({ profile, attacks: 3, special: 1 })).toMatchObject({ maxAttacks: 3, pmCost: 6, refusals: [] });
  expect(plan({ profile, attacks: 4 }).refusals).toEqual(["attacks"]);
  expect(plan({ profile, attacks: 2, ranged: true }).refusals).toEqual(["attacks"]);
  expect(plan({ profile: { multipleShot: true }, attacks: 2 }).refusals).toEqual(["attacks"]);
  expect(plan({ profile, H: 0 })).toMatchObject({ maxAttacks: 1, refusals: [] });
});

test("bad choices are refused by the argument's name", () => {
  for (const key of ["H", "PdF", "pm", "special", "attacks", "ammoUsed", "distance"]) {
    refuses(key, () => plan({ ranged: true, [key]: -1 }, { limitedAmmo: true }));
  }
  refuses("attacks", () => plan({ attacks: 0 }));
  refuses("PdF", () => alpha.rangeMetres(NaN));
  for (const key of ["H", "attackerH", "modifier", "used"]) refuses(key, () => dodge({ [key]: NaN }));
  refuses("H", () => alpha.initiative({ H: -1, die: 1 }));
  refuses("die", () => alpha.initiative({ H: 1, die: 20 }));
});
