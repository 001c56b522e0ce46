import { expect, test } from "vitest";
import { blowOdds } from "./blow-odds.js";
import * as alpha from "./rules.js";
import { FACES, PAIRS, refuses, termsOf } from "./helpers.js";

/** F3 H2 rolling 4 (FA 9) against H1 A2 rolling 2 (FD 5), unless told otherwise. */
const strike = (attacker, defender) =>
  alpha.attackOutcome({
    attacker: { H: 2, power: 3, die: 4, ...attacker },
    defender: { H: 1, A: 2, die: 2, ...defender },
  });
const written = (force) => `${force.total} = ${alpha.printTerms(force.terms)}`;
const FIRE = { damageTypes: ["fire"] };

test("K2 worked values, with exactly the published keys", () => {
  const first = { attacker: { power: 4, H: 2, die: 6 }, defender: { H: 2, A: 1, die: 3 } };
  expect(alpha.resolveAttack(first)).toEqual({ fa: 16, fd: 6, damage: 10 });
  expect(written(alpha.attackOutcome(first).fa)).toBe("16 = F4×2 + H2 + 6");
  const second = { attacker: { power: 2, H: 3, die: 4 }, defender: { H: 1, A: 3, die: 6 } };
  expect(alpha.resolveAttack(second)).toEqual({ fa: 9, fd: 13, damage: 0 });
  expect(written(alpha.attackOutcome(second).fd)).toBe("13 = A3×2 + H1 + 6");
});

test("K2 K3 every pair of faces: a 6 doubles the power or A, never H", () => {
  for (const [a, d] of PAIRS) {
    const fa = [6, 7, 8, 9, 10, 14][a - 1];
    const fd = [4, 5, 6, 7, 8, 11][d - 1];
    expect(strike({ die: a }, { die: d })).toMatchObject({
      fa: { total: fa, critical: a === 6 },
      fd: { total: fd, critical: d === 6 },
      damage: Math.max(0, fa - fd),
    });
  }
});

test("K2 sums print as players write them", () => {
  expect(written(strike({ ranged: true, power: 0, H: 0, bonus: -2 }).fa)).toBe("2 = PdF0 + H0 + 4 − 2");
  expect(alpha.printTerms(strike().fd.terms, (id) => `[${id}]`)).toBe("[A]2 + [H]1 + 2");
  expect(alpha.printTerms([{ key: "Alpha.Term.bonus", value: -1 }])).toBe("−1");
  expect(alpha.printTerms([])).toBe("0");
});

test("K3 bonuses to the characteristic double, flat ones do not", () => {
  const { fa, fd } = strike({ die: 6, powerBonus: 1, bonus: 3 }, { die: 6, armourBonus: 2, bonus: 1 });
  expect([fa.total, fd.total]).toEqual([19, 16]);
  expect(termsOf(fa).join(" ")).toBe("F,3,2 powerBonus,1,2 H,2,1 die,6,1 bonus,3,1");
  expect(termsOf(fd).join(" ")).toBe("A,2,2 armourBonus,2,2 H,1,1 die,6,1 bonus,1,1");
});

test("K3 penalties stop a characteristic at 0, so a 6 is never worse than a 5", () => {
  const { fa, fd } = strike({ die: 6, powerBonus: -9, beyondRange: true }, { die: 6, armourBonus: -9 });
  expect([fa.total, fd.total]).toEqual([8, 7]);
});

test("K3 K9 Armadura Extra doubles A, and makes ×3 with a 6", () => {
  const profile = { extraArmour: ["fire"] };
  expect(FACES.map((die) => strike(FIRE, { die, profile }).fd.total)).toEqual([6, 7, 8, 9, 10, 13]);
  expect(strike(FIRE, { profile })).toMatchObject({ extraArmour: true, vulnerability: false, invulnerability: false });
  expect(strike({ damageTypes: ["cold"] }, { profile })).toMatchObject({ extraArmour: false, damage: 4 });
  expect(strike({}, { profile }).damage).toBe(4);
});

test("K4 the defenceless have A alone, and from behind A + 1, whatever the die", () => {
  for (const die of [...FACES, undefined]) {
    expect(termsOf(strike({}, { die, defenceless: true }).fd)).toEqual([["A", 2, 1]]);
    expect(termsOf(strike({}, { die, fromBehind: true }).fd).join(" ")).toBe("A,2,1 fromBehind,1,1");
    expect(strike({}, { die, fromBehind: true, defenceless: true }).fd).toMatchObject({ total: 2, critical: false });
  }
  const attack = { attacker: { H: 2, power: 3, die: 4 }, defender: { H: 5, A: 2, die: 6, defenceless: true } };
  expect(alpha.resolveAttack(attack)).toEqual({ fa: 9, fd: 2, damage: 7 });
});

test("K7 beyond range is PdF−1, down to 0", () => {
  const far = { ranged: true, beyondRange: true };
  expect(FACES.map((die) => strike({ ...far, die }).fa.total)).toEqual([5, 6, 7, 8, 9, 12]);
  expect(termsOf(strike({ ...far, power: 1 }).fa).join(" ")).toBe("PdF,1,1 range,-1,1 H,2,1 die,4,1");
  expect(strike({ ...far, power: 0 }).fa.total).toBe(6);
});

test("K8 Ataque Especial adds 2 a level, which a 6 doubles", () => {
  expect(FACES.map((die) => strike({ special: 2, die }).fa.total)).toEqual([10, 11, 12, 13, 14, 22]);
  expect(termsOf(strike({ special: 1 }).fa)[1]).toEqual(["specialAttack", 2, 1]);
  expect(strike({ special: 2, powerBonus: -9 }).fa.total).toBe(6);
});

test("K9 the damage types, and magic as an extra tag", () => {
  expect(alpha.DAMAGE_TYPES.join(" ")).toBe("cutting piercing crushing fire cold electric chemical sonic");
  expect(strike({ damageTypes: ["cutting", "magic"] }, { profile: { extraArmour: ["magic"] } }).fd.total).toBe(7);
});

test("K9 Vulnerabilidade makes A 0, even with a 6 or Armadura Extra", () => {
  const profile = { vulnerability: ["fire"], extraArmour: ["fire"] };
  expect(FACES.map((die) => strike(FIRE, { die, profile, armourBonus: 1 }).fd.total)).toEqual([2, 3, 4, 5, 6, 7]);
  expect(strike(FIRE, { profile })).toMatchObject({ vulnerability: true, extraArmour: false, damage: 6 });
});

test("K9 Invulnerabilidade divides by 10 after FD, rounding down", () => {
  const hit = (margin) => strike({ ...FIRE, bonus: margin - 4 }, { profile: { invulnerability: ["fire"] } });
  expect([9, 10, 19, 20].map((margin) => hit(margin).damage)).toEqual([0, 1, 1, 2]);
  expect(hit(19)).toMatchObject({ margin: 19, invulnerability: true });
});

test("K10 each step of scale multiplies or divides damage by 10", () => {
  const scales = ["ningen", "sugoi", "kiodai", "kami"];
  const hit = (a, d, profile) => strike({ ...FIRE, bonus: 1295, scale: a }, { scale: d, profile });
  expect(scales.map((scale) => hit(scale).damage)).toEqual([1299, 12_990, 129_900, 1_299_000]);
  expect(scales.map((scale) => hit(undefined, scale).damage)).toEqual([1299, 129, 12, 1]);
  expect(scales.map((scale) => hit("sugoi", scale).scaleSteps)).toEqual([1, 0, -1, -2]);
  expect(hit("sugoi", "ningen", { invulnerability: ["fire"] }).damage).toBe(1299);
});

test("K2 K5 the odds of an attack, with and without a dodge", () => {
  const attack = { attacker: { H: 2, power: 3 }, defender: { H: 1, A: 2 } };
  // FA is one of 6, 7, 8, 9, 10, 14 and FD one of 4, 5, 6, 7, 8, 11: 25 pairs hurt, for 97 PV in all.
  const expected = (share) => ({
    hit: expect.closeTo((25 / 36) * share, 12),
    meanDamage: expect.closeTo((97 / 36) * share, 12),
  });
  expect(blowOdds(attack, {})).toEqual(expected(1));
  expect(blowOdds(attack, { dodge: -2, dodges: 1 })).toEqual(expected(1));
  expect(blowOdds(attack, { dodge: 2, dodges: 1 })).toEqual(expected(4 / 6));
  expect(blowOdds(attack, { dodge: 9, dodges: 1 })).toEqual(expected(1 / 6));
});

test("K2 K4 the odds against the defenceless, who cannot dodge", () => {
  const attack = { attacker: { H: 2, power: 3 }, defender: { H: 1, A: 2, defenceless: true } };
  expect(blowOdds(attack, { dodge: 5, dodges: 1 })).toEqual({
    hit: expect.closeTo(1, 12),
    meanDamage: expect.closeTo(7, 12),
  });
});

test("V3 a fall deals 1d for each full 10 m, against A alone", () => {
  expect([0, 9.9, 10, 19, 20, 35].map(alpha.fallDice)).toEqual([0, 0, 1, 1, 2, 3]);
  for (const [a, b] of PAIRS) {
    expect(alpha.resolveFall({ dice: [a, b], A: 4 })).toEqual({ fa: a + b, fd: 4, damage: Math.max(0, a + b - 4) });
  }
  expect(alpha.resolveFall({ dice: [], A: 0 }).damage).toBe(0);
});

test("bad attacks are refused by the argument's name", () => {
  for (const key of ["H", "power", "die", "special", "powerBonus", "bonus", "scale"]) {
    refuses(`attacker.${key}`, () => strike({ [key]: NaN }));
  }
  for (const key of ["H", "A", "die", "armourBonus", "bonus", "scale"]) {
    refuses(`defender.${key}`, () => strike({}, { [key]: NaN }));
  }
  refuses("attacker.die", () => strike({ die: 7 }));
  refuses("defender.die", () => strike({}, { die: undefined }));
  refuses("damageTypes", () => strike({ damageTypes: ["fogo"] }));
  refuses("dice", () => alpha.resolveFall({ dice: [7], A: 0 }));
  refuses("A", () => alpha.resolveFall({ dice: [1], A: -1 }));
});
