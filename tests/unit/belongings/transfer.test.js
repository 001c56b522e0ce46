import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { handingBack, isSound, receiving, sending } from "#engine/belongings/transfer.ts";
import { adjust } from "#engine/change.ts";
import { Impossible } from "#engine/procedure.ts";
import { ageCharacter, ageWorld, alphaCharacter, alphaWorld, item } from "../support/memory.js";

const NAMES = ["Ana", "Bia", "Caio"];
const GAMES = [
  { id: "age", worldOf: ageWorld, characterOf: ageCharacter },
  { id: "alpha", worldOf: alphaWorld, characterOf: alphaCharacter },
];

describe.each(GAMES)("$id", ({ id, worldOf, characterOf }) => {
  const potions = (quantity, system, key = "Poção") => ({
    ...item(`${id}-consumable`, "Poção", { quantity, ...system }),
    id: key,
  });

  /** Ana has 5 potions and 100 coins, unless told otherwise. */
  function table({ Ana = [potions(5)], Bia = [], money = 0 } = {}) {
    const held = { Ana: { items: Ana, system: { money: 100 } }, Bia: { items: Bia, system: { money } } };
    const world = worldOf(NAMES.map((name) => characterOf("hero", name, {}, held[name])));
    const of = (who) => world.character(who);
    const first = (who) => ({ op: "add", item: of(who).items[0].id, path: "system.quantity" });
    const send = (from, to, wanted) => {
      const { changes, parcels } = sending(of(from), [to].flat().map(of), { money: 0, items: [], ...wanted });
      world.apply(from, changes);
      for (const parcel of parcels) world.apply(parcel.to, receiving(of(parcel.to), parcel));
      return { from, parcel: parcels[0] };
    };
    return {
      world,
      of,
      send,
      stacks: () => NAMES.map((who) => of(who).items.map(({ system }) => system.quantity)),
      purses: () => NAMES.map((who) => of(who).system.money),
      give: (from, to, quantity) => send(from, to, { items: [{ id: of(from).items[0]?.id, quantity }] }),
      giveBack({ from, parcel }) {
        world.apply(parcel.to, handingBack(of(parcel.to), parcel).changes);
        world.apply(from, receiving(of(from), parcel));
      },
      drink: (who) => world.apply(who, [{ ...first(who), amount: -1 }]),
      find: (who, amount) => world.edit(who, [{ ...first(who), amount }]),
    };
  }

  it("moves some, stacks them, and leaves no empty row", () => {
    const t = table();
    t.give("Ana", "Bia", 2);
    expect(t.stacks()).toEqual([[3], [2], []]);
    t.give("Ana", "Bia", 3);
    expect(t.stacks()).toEqual([[], [5], []]);
  });

  it.each([
    ["a stowed stack", potions(1, { equipped: false }), [3]],
    ["another price", potions(1, { price: 9 }), [1, 2]],
    ["another description", potions(1, { description: "Veneno" }), [1, 2]],
    ["a full stack", potions(9998), [9998, 2]],
    ["a granted stack", { ...potions(1), flags: { granted: { by: [{ id: "kit", key: "k" }] } } }, [1, 2]],
  ])("arriving beside %s", (_name, own, expected) => {
    const t = table({ Bia: [own] });
    t.give("Ana", "Bia", 2);
    expect(t.stacks()[1]).toEqual(expected);
  });

  it("two stacks of one thing arrive as one, and go back together", () => {
    const t = table({ Ana: [potions(2), potions(3, {}, "outra")] });
    const items = t.of("Ana").items.map(({ id, system }) => ({ id, quantity: system.quantity }));
    const gift = t.send("Ana", "Bia", { items });
    expect(t.stacks()).toEqual([[], [5], []]);
    t.giveBack(gift);
    expect(t.stacks()).toEqual([[5], [], []]);
  });

  it("splits money evenly, and the rest stays", () => {
    const t = table();
    t.send("Ana", ["Bia", "Caio"], { money: 75 });
    expect(t.purses()).toEqual([26, 37, 37]);
  });

  const some = (...quantities) => ({ items: quantities.map((quantity) => ({ id: "Poção", quantity })) });
  it.each([
    ["Belongings.Refused.lacks", "Bia", some(6)],
    ["Belongings.Refused.poor", "Bia", { money: 101 }],
    ["Belongings.Refused.full", "Bia", { money: 2 }],
    ["Belongings.Refused.self", "Ana", some(1)],
    ["Belongings.Refused.nothing", "Bia", {}],
    ["Belongings.Refused.tooLittle", ["Bia", "Caio"], { money: 1 }],
    ["Notice.BadRequest", "Bia", some(-1)],
    ["Notice.BadRequest", "Bia", some(0.5)],
    ["Notice.BadRequest", "Bia", some(4, 4)],
    ["Notice.BadRequest", "Bia", { money: -5 }],
    ["Notice.BadRequest", ["Bia", "Caio"], some(1)],
  ])("%s: to %j, %j", (key, to, wanted) => {
    expect(() => table({ money: 999_999_998 }).send("Ana", to, wanted)).toThrow(key);
  });

  it("what was granted stays with its granter", () => {
    const t = table({ Ana: [{ ...potions(1), flags: { granted: { by: [{ id: "kit", key: "k" }] } } }] });
    expect(() => t.give("Ana", "Bia", 1)).toThrow("Belongings.Refused.granted");
  });

  it("a parcel that would take is not sound", () => {
    const parcels = [
      [0, 1],
      [-1, 1],
      [0, -1],
    ].map(([money, quantity]) => ({ money, goods: [potions(quantity)] }));
    expect(parcels.map(isSound)).toEqual([true, false, false]);
  });

  it("a gift cannot go back while some of it is used or passed on", () => {
    const t = table();
    const first = t.give("Ana", "Bia", 3);
    const drunk = t.drink("Bia");
    const second = t.give("Bia", "Caio", 2);
    expect(() => t.giveBack(first)).toThrow("Belongings.Refused.spent");
    t.giveBack(second);
    expect(() => t.giveBack(first)).toThrow("Belongings.Refused.spent");
    t.world.undo(drunk);
    t.giveBack(first);
    expect(t.stacks()).toEqual([[5], [], []]);
  });

  it("undoing a drink gives it back after the rest was given away", () => {
    const t = table();
    const drunk = t.drink("Ana");
    t.give("Ana", "Bia", 4);
    t.world.undo(drunk);
    expect(t.stacks()).toEqual([[1], [4], []]);
  });

  it("undoing an old blow keeps what was added by hand to a gift", () => {
    const t = table();
    const blow = t.world.apply("Bia", [adjust("health", 0)]);
    t.give("Ana", "Bia", 3);
    t.find("Bia", 2);
    t.drink("Bia");
    t.world.undo(blow);
    expect(t.stacks()).toEqual([[2], [4], []]);
  });

  it("no order of giving, using and undoing makes or loses a unit or a coin", () => {
    const who = fc.constantFrom(...NAMES);
    const verb = fc.constantFrom("give", "give", "pay", "back", "drink", "undrink", "find");
    const moves = fc.array(fc.tuple(verb, who, who, fc.integer({ min: 1, max: 5 })), { minLength: 15, maxLength: 30 });
    const conserves = fc.property(moves, (list) => {
      const t = table();
      const [gifts, drinks] = [[], []];
      let found = 0;
      for (const [name, a, b, n] of list) {
        const holds = t.of(a).items[0]?.system.quantity > 0;
        try {
          if (name === "give") gifts.push(t.give(a, b, n));
          if (name === "pay") gifts.push(t.send(a, b, { money: n * 10 }));
          if (name === "back" && gifts.length) t.giveBack(gifts.splice(n % gifts.length, 1)[0]);
          if (name === "drink" && holds) drinks.push(t.drink(a));
          if (name === "undrink" && drinks.length) t.world.undo(drinks.splice(n % drinks.length, 1)[0]);
          if (name === "find" && holds) found += (t.find(a, n), n);
        } catch (error) {
          if (!(error instanceof Impossible)) throw error;
        }
        const sum = (all) => all.flat().reduce((total, one) => total + one, 0);
        expect([sum(t.stacks()) + drinks.length, sum(t.purses())]).toEqual([5 + found, 100]);
      }
    });
    fc.assert(conserves, { seed: 14, numRuns: Number(process.env.RUNS ?? 150) });
  });
});
