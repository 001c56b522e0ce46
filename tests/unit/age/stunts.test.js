import { expect, test } from "vitest";
import { age, expectRefusals } from "./support.js";

const stunt = (id, cost, type, { amount = 1, condition = "", ...more } = {}) => ({
  id,
  cost,
  kind: "combat",
  limit: 1,
  effect: { type, amount, condition },
  ...more,
});
const blow = stunt("blow", 2, "damage");
const pierce = stunt("pierce", 2, "pierce");
const trip = stunt("trip", 2, "condition", { condition: "prone" });
const step = stunt("step", 1, "move", { limit: 0, amount: 2 });
const power = stunt("power", 1, "spellpower", { kind: "spell", limit: 3 });

test("K11 the kinds and effects", () => {
  expect(age.STUNT_KINDS).toEqual(["combat", "spell", "exploration", "social"]);
  expect(age.STUNT_EFFECTS.join(" ")).toBe("none damage pierce condition defense move spellpower mana extraAction");
  expect(["attack", "spell", "test"].map(age.stuntKindsFor)).toEqual([
    ["combat"],
    ["spell"],
    ["exploration", "social"],
  ]);
});

test("with 3 PF, +1d6 for 2 leaves 1 and a second 2 PF purchase is refused", () => {
  expect(age.stuntRefusal(blow, { points: 3, bought: [] })).toBeNull();
  const purse = { points: 3, bought: [blow] };
  expect(age.stuntPointsLeft(purse)).toBe(1);
  expect(age.stuntEffects(purse.bought).damageDice).toBe(1);
  expect(age.stuntRefusal(trip, purse)).toBe("points");
  expect(age.stuntRefusal(step, purse)).toBeNull();
});

test("K11 a stunt is bought once a roll unless it says otherwise", () => {
  const again = (wanted, times) => age.stuntRefusal(wanted, { points: 9, bought: Array(times).fill(wanted) });
  expect([again(blow, 1), again(power, 2), again(power, 3), again(step, 5)]).toEqual(["limit", null, "limit", null]);
});

test("K11 only what fits and is affordable is offered, cheapest first", () => {
  const all = Object.freeze([blow, stunt("dear", 3, "none"), power, pierce, trip, step]);
  const offered = (purse) => age.affordableStunts(all, { points: 2, bought: [], ...purse }).map(({ id }) => id);
  expect(offered({})).toEqual(["power", "step", "blow", "pierce", "trip"]);
  expect(offered({ kinds: ["combat"], damaging: false })).toEqual(["step", "trip"]);
  expect(age.stuntRefusal(power, { points: 2, bought: [], kinds: ["combat"] })).toBe("kind");
});

test("T4 PF that have lapsed buy nothing", () => {
  expect(age.stuntRefusal(step, { points: 6, bought: [], lapsed: true })).toBe("lapsed");
});

test("K11 taking a stunt back removes its latest purchase only", () => {
  expect(age.returnStunt("step", [step, blow, step, trip])).toEqual([step, blow, trip]);
  expect(age.returnStunt("power", [step])).toEqual([step]);
});

test("K11 effects add up by their data, whatever the name", () => {
  const nothing = { damageDice: 0, defense: 0, move: 0, spellpower: 0, mana: 0, extraActions: 0 };
  const idle = [stunt("taunt", 2, "none", { condition: "blind" }), stunt("blank", 1, "condition")];
  expect(age.stuntEffects(idle)).toEqual({ ...nothing, halveReduction: false, conditions: [] });
  const amounts = { damage: 2, defense: 5, mana: 6, extraAction: 7 };
  const own = Object.entries(amounts).map(([type, amount]) => stunt("home-made", 1, type, { amount }));
  expect(age.stuntEffects([blow, pierce, trip, trip, step, step, power, ...own])).toEqual({
    damageDice: 3,
    halveReduction: true,
    conditions: ["prone"],
    defense: 5,
    move: 4,
    spellpower: 1,
    mana: 6,
    extraActions: 7,
  });
});

test("a bad argument is refused by name", () => {
  expectRefusals([
    ["roll", () => age.stuntKindsFor("rest")],
    ["points", () => age.stuntPointsLeft({ points: -1, bought: [] })],
    ["cost", () => age.stuntRefusal(stunt("gift", -1, "none"), { points: 1, bought: [] })],
  ]);
});
