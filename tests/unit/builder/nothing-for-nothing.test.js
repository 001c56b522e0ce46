/** No sequence of buying, refunding, undoing and editing makes points, coins or health. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { creationAdvice } from "#age/builder/rules/creation.ts";
import { auditOf } from "#alpha/builder/rules/budget.ts";
import { gradesOf } from "#alpha/builder/rules/grades.ts";
import { awardChanges, purchaseChanges } from "#alpha/experience/rules/experience.ts";
import { pointsToBuy } from "#alpha/rules/points.ts";
import { DEFAULT_SETTINGS } from "#alpha/rules/settings.ts";
import { buying, handingBack, receiving, sending, unbuying } from "#engine/belongings/transfer.ts";
import { addItem, adjust, removeItem, set } from "#engine/change.ts";
import { poolOf } from "#engine/character.ts";
import { Impossible } from "#engine/procedure.ts";
import { ageCharacter, ageWorld, alphaCharacter, alphaWorld, item } from "../support/memory.js";
import { stockOf } from "./stock.js";

const RUNS = { seed: 20, numRuns: 200 };
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const pick = (list, number) => list[number % list.length];

/** Plays random sequences of a table's moves, each given a number, and checks after every one. */
function holds(setUp) {
  const move = fc.tuple(fc.constantFrom(...Object.keys(setUp().moves)), fc.nat(59));
  const property = fc.property(fc.array(move, { minLength: 8, maxLength: 30 }), (sequence) => {
    const { moves, check } = setUp();
    for (const [name, number] of sequence) {
      try {
        moves[name](number);
      } catch (error) {
        if (!(error instanceof Impossible)) throw error;
      }
      check();
    }
  });
  fc.assert(property, RUNS);
}

const GAMES = {
  age: {
    world: (heroes) => ageWorld(heroes),
    hero: (name, more) => ageCharacter("hero", name, { constitution: 2 }, more),
    score: "system.attributes.constitution.value",
  },
  alpha: {
    world: (heroes) => alphaWorld(heroes),
    hero: (name, more) => alphaCharacter("hero", name, { R: 4 }, more),
    score: "system.characteristics.R.value",
  },
};

test.each(Object.keys(GAMES))("%s: a wound survives its maximum going down and up", (id) => {
  const { world, hero, score } = GAMES[id];
  const table = world([hero("Kai", { system: { health: { value: 15 } } })]);
  const start = id === "age" ? 2 : 4;
  const after = (value) => (table.edit("Kai", [set(score, value)]), poolOf(table.character("Kai"), "health"));
  expect([after(start - 1), after(start), after(start - 2), after(start + 1)]).toEqual([
    { value: 15, max: 15 },
    { value: 15, max: 20 },
    { value: 10, max: 10 },
    { value: 20, max: 25 },
  ]);
  after(start - 1);
  table.apply("Kai", [adjust("health", 5)]);
  expect(after(start)).toEqual({ value: 20, max: 20 });
});

test.each(Object.keys(GAMES))("%s: only healing makes a wound smaller", (id) => {
  const { world, hero, score } = GAMES[id];
  holds(() => {
    const table = world([hero("Kai")]);
    const pool = () => poolOf(table.character("Kai"), "health");
    let wound = 0;
    const moves = {
      hurt(number) {
        const amount = Math.min(1 + (number % 6), pool().value - 1);
        table.apply("Kai", [adjust("health", -amount)]);
        wound += amount;
      },
      heal(number) {
        table.apply("Kai", [adjust("health", 1 + (number % 3))]);
        wound = Math.max(0, wound - 1 - (number % 3));
      },
      buyOrRefund: (number) => table.edit("Kai", [set(score, 1 + (number % 6))]),
      typeOver: (number) => table.edit("Kai", [set("system.health.override", number % 2 ? null : 5 + number)]),
    };
    // Back at a maximum that is higher than any of those, all of the wound must show.
    function check() {
      const copy = table.copy(1);
      copy.edit("Kai", [set("system.health.override", 500)]);
      expect(500 - poolOf(copy.character("Kai"), "health").value).toBeGreaterThanOrEqual(wound);
    }
    return { moves, check };
  });
});

test.each(Object.keys(GAMES))("%s: coins and goods keep their worth through buying, giving and undoing", (id) => {
  const { world, hero } = GAMES[id];
  const wares = [7, 12].map((price) => item(`${id}-gear`, `Coisa ${price}`, { price }));
  holds(() => {
    const names = ["Kai", "Lia"];
    const table = world(names.map((name) => hero(name, { system: { money: 30 } })));
    const cards = [];
    let usedUp = 0;
    const stackOf = (who, number) => pick(table.character(who).items, number);
    function give(number, wanted) {
      const [from, to] = number % 2 ? names : names.toReversed();
      const { changes, parcels } = sending(table.character(from), [table.character(to)], wanted(from));
      table.apply(from, changes);
      table.apply(to, receiving(table.character(to), parcels[0]));
      cards.push(() => {
        const back = handingBack(table.character(to), parcels[0]);
        table.apply(to, back.changes);
        table.apply(from, receiving(table.character(from), back.parcel, true));
      });
    }
    const moves = {
      buy(number) {
        const [who, ware] = [pick(names, number), pick(wares, number >> 1)];
        const parcel = { to: who, money: ware.system.price, goods: [ware] };
        table.apply(who, buying(table.character(who), parcel));
        cards.push(() => table.apply(who, unbuying(table.character(who), parcel)));
      },
      giveMoney: (number) => give(number, () => ({ money: number >> 2, items: [] })),
      giveGear: (number) =>
        give(number, (from) => ({ money: 0, items: [{ id: stackOf(from, number >> 1)?.id, quantity: 1 }] })),
      throwAway(number) {
        const [who, stack] = [pick(names, number), stackOf(pick(names, number), number >> 1)];
        if (stack) table.edit(who, [removeItem(stack)]);
        if (stack) usedUp += stack.system.quantity * stack.system.price;
      },
      undo(number) {
        pick(cards, number)?.();
        cards.splice(number % cards.length, 1);
      },
    };
    const worth = ({ system, items }) => system.money + sum(items.map((one) => one.system.quantity * one.system.price));
    return { moves, check: () => expect(sum(names.map((who) => worth(table.character(who)))) + usedUp).toBe(60) };
  });
});

test("alpha: what a hero has, with their points and PE, never comes to more than they were given", () => {
  const { named } = stockOf("alpha");
  const wares = ["Ataque Especial", "Energia Extra", "Perto da Morte", "Lento", "Amplo", "Capoeirista", "Repentista"];
  holds(() => {
    const table = alphaWorld([alphaCharacter("hero", "Kai", { H: 2, R: 2 })]);
    const self = () => table.character("Kai");
    const owned = () => self().items.map((one) => ({ ...one, _id: one.id, flags: {} }));
    const left = (more = []) => auditOf(self(), [...owned(), ...more], DEFAULT_SETTINGS).left;
    const cards = [];
    function pay(cost) {
      const points = pointsToBuy(cost, left());
      if (points) cards.push({ receipt: table.apply("Kai", purchaseChanges(table.snapshot, "Kai", points)), pe: 0 });
    }
    const moves = {
      award: (number) => cards.push({ receipt: table.apply("Kai", awardChanges(1 + number)), pe: 1 + number }),
      buy(number) {
        const ware = named(pick(wares, number));
        pay(left() - left([ware]));
        table.edit("Kai", [addItem({ ...ware, flags: {} })]);
      },
      changeLevel(number) {
        const trait = pick(owned(), number);
        const grade = trait && pick(gradesOf(trait), number >> 1);
        if (!grade) return;
        pay(grade.system.cost - trait.system.cost);
        const changes = Object.entries(grade.system).map(([name, value]) => set(`system.${name}`, value));
        table.edit(
          "Kai",
          changes.map((change) => ({ ...change, item: trait.id })),
        );
      },
      refund: (number) => owned().length && table.edit("Kai", [removeItem(pick(owned(), number))]),
      undo: (number) => cards.length && table.undo(cards.splice(number % cards.length, 1)[0].receipt),
    };
    function check() {
      const { pe, earned } = self().system;
      expect(pe + 10 * earned).toBe(sum(cards.map((card) => card.pe)));
      // By the rulings: an attack costs at least 1, Energia Extra its level, and kits 0, 1, 2 and so on.
      const count = (name) => owned().filter((one) => one.name === name).length;
      const kits = count("Capoeirista") + count("Repentista");
      const levels = owned().flatMap(({ name, system }) =>
        name === "Energia Extra" ? system.rules[0].do[0].level : [],
      );
      const least = count("Ataque Especial") + sum(levels) + (kits * (kits - 1)) / 2;
      expect(left()).toBeLessThanOrEqual(1 + earned - least);
    }
    return { moves, check };
  });
});

test("age: each Evolução buys one thing, and a debt is never hidden", () => {
  holds(() => {
    const start = { communication: 0, constitution: 3, dexterity: 3, strength: 3, perception: 3 };
    const attributes = { intelligence: 0, magic: 0, willpower: 0, ...start };
    const hero = { attributes, focuses: 6, talents: 4, evolutions: 0 };
    const [awards, bought] = [[], []];
    const left = () => hero.evolutions - creationAdvice(hero).spent;
    function buy(holder, key, price) {
      const before = left();
      holder[key]++;
      if (before - left() > Math.max(0, before)) holder[key]--;
      else bought.push({ holder, key, price });
    }
    const moves = {
      award: (number) => (hero.evolutions += awards[awards.push(1 + (number % 4)) - 1]),
      undo: (number) => (hero.evolutions -= sum(awards.splice(number % awards.length, 1))),
      raise: (number) => buy(attributes, pick(Object.keys(attributes), number), 2),
      learn: (number) => buy(hero, pick(["focuses", "talents"], number), 1),
      refund(number) {
        for (const { holder, key } of bought.splice(number % bought.length, 1)) holder[key]--;
      },
    };
    return { moves, check: () => expect(left()).toBe(sum(awards) - sum(bought.map(({ price }) => price))) };
  });
});
