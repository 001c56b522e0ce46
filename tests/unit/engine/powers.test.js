import { expect, test } from "vitest";
import { adjust, endEffect, set, tag } from "#engine/change.ts";
import { powersOf } from "#engine/powers/offers.ts";
import { takeUp } from "#engine/powers/triggers.ts";
import { health, mana, statuses } from "../support/memory.js";
import { result } from "./game.js";
import { GAME, VOCABULARY, rule, strike, thing, use, worldWith } from "./powers-game.js";

const damage = (amount, each) => ({ type: "damage", amount, each });
const pm = (amount, each) => ({ type: "mana", amount, each });
const turns = (amount) => ({ type: "turns", amount });
const LIFE = { type: "add", amount: "5", value: "life" };
const life = (world, who) => world.character(who).numbers.max.health;
const effects = (world, who) => world.character(who).effects.map(({ name }) => name);
const pass = (world, count) => Array.from({ length: count }, () => world.nextTurn());
const VENOM = thing("Venom", rule("use", damage("2", "turn"), { to: "targets", until: turns("3") }));
const THORNS = thing("Thorns", rule("damaged", damage("1"), { to: "other" }));

test("a potion heals what it rolls and takes one unit, which voiding gives back", () => {
  const potion = thing("Potion", rule("use", { type: "heal", amount: "2d6+1" }, { cost: ["unit"] }), { quantity: 1 });
  const world = worldWith({ a: [potion] });
  world.apply("a", [adjust("health", -20)]);
  world.dice.push(3, 4);
  const { paid } = use(world, "a", "Potion");
  const left = () => world.character("a").items[0].system.quantity;
  expect([health(world, "a"), left()]).toEqual([18, 0]);
  expect(() => use(world, "a", "Potion")).toThrow("Rule.Refused.none");
  world.void(paid);
  expect(left()).toBe(1);
});

test("an amount is rolled once for all, a test halves it, and PM are paid for each target", () => {
  const parts = { cost: [pm("2", "target")], to: "targets", resisted: { type: "die", result: "halves" } };
  const blast = rule("use", [damage("2d6"), { type: "condition", status: "asleep" }], parts);
  const world = worldWith({ a: [thing("Blast", blast)], b: [], c: [] });
  world.dice.push(3, 4, 6, 1);
  use(world, "a", "Blast", { targets: ["b", "c"] });
  expect([mana(world, "a"), health(world, "b"), health(world, "c")]).toEqual([6, 27, 23]);
  expect([statuses(world, "b"), statuses(world, "c")]).toEqual([[], ["asleep"]]);
});

test("a power against a kind passes over the other targets", () => {
  const turn = rule("use", damage("4"), { if: [{ type: "kind", kinds: "undead" }], to: "targets" });
  const world = worldWith({ a: [thing("Turn", turn)], b: [], c: [] });
  world.edit("c", [set("system.kinds", "undead")]);
  expect(powersOf(VOCABULARY, world.snapshot, world.character("a"))[0].usable).toBe(true);
  use(world, "a", "Turn", { targets: ["b", "c"] });
  expect([health(world, "b"), health(world, "c")]).toEqual([30, 26]);
  expect(() => use(world, "a", "Turn", { targets: ["b"] })).toThrow("Rule.Refused.conditions");
});

test.each([
  ["rest", (world) => world.apply("a", [tag("rest")])],
  ["fight", (world) => world.endFight(world.startFight(["a"]))],
  ["day", (world) => world.advance(86_400)],
])("uses that are counted for each %s come back with it, and with an undo", (per, renew) => {
  const world = worldWith({ a: [thing("Rage", rule("use", "remind", { if: [{ type: "uses", amount: "2", per }] }))] });
  const left = () => powersOf(VOCABULARY, world.snapshot, world.character("a"))[0].left;
  const [first] = [use(world, "a", "Rage"), use(world, "a", "Rage")];
  expect(() => use(world, "a", "Rage")).toThrow("Rule.Refused.uses");
  world.void(first.paid);
  world.advance(3600);
  expect(left()).toBe(1);
  renew(world);
  expect(left()).toBe(2);
});

test("the same effect renews and does not stack, whoever casts it and whatever is undone", () => {
  const bless = thing("Bless", rule("use", LIFE, { to: "targets", until: turns("3") }));
  const world = worldWith({ a: [bless], b: [bless] });
  const cast = (who) => use(world, who, "Bless", { targets: ["b"] }).landed[0];
  cast("a");
  world.advance(20);
  const [second] = [cast("b"), cast("a")];
  world.undo(second);
  const lifted = world.apply("b", world.character("b").effects.map(endEffect));
  cast("a");
  world.undo(lifted);
  world.advance(20);
  expect([effects(world, "b"), life(world, "b")]).toEqual([["Bless"], 35]);
  world.advance(10);
  expect([effects(world, "b"), life(world, "b")]).toEqual([[], 30]);
});

test.each([
  ["fight", (world) => world.endFight()],
  ["damage", (world) => world.apply("a", [adjust("health", -1)])],
  ["rest", (world) => world.apply("a", [tag("rest")])],
  ["nextTurn", (world) => world.nextTurn()],
])("an effect that lasts until %s ends then", (until, end) => {
  const world = worldWith({ a: [thing("Skin", rule("use", LIFE, { until }))], b: [] });
  world.startFight(["a", "b"]);
  use(world, "a", "Skin");
  world.nextTurn();
  expect(life(world, "a")).toBe(35);
  end(world);
  expect(life(world, "a")).toBe(30);
});

const WARD = thing("Ward", rule("use", LIFE, { cost: [pm("3", "turn")], to: "targets", until: "kept" }));

test("what is kept up is paid for each turn and each casting, and ends unpaid", () => {
  const world = worldWith({ a: [WARD], b: [], c: [] });
  world.startFight(["a", "b", "c"]);
  for (const who of ["b", "c"]) use(world, "a", "Ward", { targets: [who] });
  pass(world, 3);
  expect([mana(world, "a"), life(world, "b"), life(world, "c")]).toEqual([1, 35, 30]);
  pass(world, 3);
  expect([mana(world, "a"), effects(world, "a"), life(world, "b")]).toEqual([1, [], 30]);
});

test("what is kept up ends when its user falls, and comes back if the blow is undone", () => {
  const world = worldWith({ a: [WARD], b: [] });
  world.startFight(["a", "b"]);
  for (let times = 0; times < 2; times++) use(world, "a", "Ward", { targets: ["b"] });
  const blow = strike(world, "b", "a", 30);
  expect(life(world, "b")).toBe(30);
  world.undo(blow);
  expect([effects(world, "a"), life(world, "b")]).toEqual([["Ward"], 35]);
});

test.each([
  ["after", ["a", "b"], 0],
  ["before", ["b", "a"], 1],
])("a venom of three turns bites three times on someone who acts %s its user", (_when, order, wait) => {
  const world = worldWith({ a: [VENOM], b: [] });
  world.startFight(order);
  pass(world, wait);
  use(world, "a", "Venom", { targets: ["b"] });
  pass(world, 2);
  world.previousTurn();
  expect(health(world, "b")).toBe(28);
  pass(world, 10);
  expect([health(world, "b"), effects(world, "b")]).toEqual([24, []]);
});

test("out of a fight the clock makes a venom bite, once for each turn that it lasts", () => {
  const world = worldWith({ a: [VENOM], b: [] });
  use(world, "a", "Venom", { targets: ["b"] });
  for (const seconds of [5, 10, -15, 15]) world.advance(seconds);
  expect(health(world, "b")).toBe(28);
  const hour = world.run(result("a", [], { clock: 3600 }));
  expect([health(world, "b"), effects(world, "b")]).toEqual([24, []]);
  expect(world.triggered.at(-1).uses).toMatchObject([{ times: 2, amounts: [{ total: 4 }] }]);
  world.void(hour);
  expect([health(world, "b"), effects(world, "b")]).toEqual([28, ["Venom"]]);
});

test("an effect with no end acts for ten turns for each point of a pool, however far the clock moves", () => {
  const world = worldWith({
    a: [thing("Well", rule("use", { type: "heal", amount: "1", each: "turn" }, { until: "lifted" }))],
  });
  use(world, "a", "Well");
  world.apply("a", [adjust("health", -5)]);
  world.advance(365 * 86_400);
  world.advance(0);
  expect(world.triggered.map(({ uses }) => uses[0].times)).toEqual([300]);
});

test("a blow sets off both sides' rules, and undoing it takes back only what it set off", () => {
  const leech = thing("Leech", rule("hit", { type: "mana", amount: "dano" }), { type: "weapon" });
  const world = worldWith({ a: [leech], b: [THORNS] });
  world.edit("a", [set("system.mana.value", 0)]);
  const first = strike(world, "a", "b", 4, "Leech");
  strike(world, "a", "b", 3, "Leech");
  strike(world, "a", "b", 2, "Fist");
  expect([health(world, "a"), mana(world, "a"), health(world, "b")]).toEqual([27, 7, 21]);
  world.undo(first);
  expect([health(world, "a"), mana(world, "a"), health(world, "b")]).toEqual([28, 3, 25]);
});

test("no rule sets itself off, and three that answer damage with damage act once each, on one card", () => {
  const world = worldWith({ a: ["One", "Two", "Three"].map((name) => thing(name, rule("damaged", damage("1")))) });
  const blow = world.apply("a", [adjust("health", -5)]);
  expect([health(world, "a"), world.triggered.map(({ uses }) => uses.length)]).toEqual([22, [3]]);
  world.undo(blow);
  expect(health(world, "a")).toBe(30);
  world.edit("a", [set("system.health.value", 20)]);
  expect(health(world, "a")).toBe(20);
});

test("at most twelve rules follow from one, and the card says that more were skipped", () => {
  const bleeding = Array.from({ length: 20 }, (_, n) => thing(`Bleed ${n}`, rule("damaged", damage("1"))));
  const world = worldWith({ a: [THORNS], b: bleeding });
  strike(world, "b", "a", 1);
  expect([health(world, "b"), world.triggered.filter(({ stopped }) => stopped).length]).toEqual([30 - 1 - 12, 1]);
});

test("healing at full health is neither told of nor paid for, unless something has just hurt", () => {
  const mend = thing("Mend", rule("turnStart", { type: "heal", amount: "1" }, { cost: [pm("1")] }));
  const world = worldWith({ a: [mend], b: [thing("Rot", rule("turnStart", damage("1"))), mend] });
  world.startFight(["a", "b"]);
  world.nextTurn();
  expect(world.triggered.map(({ uses }) => uses.map(({ name }) => name))).toEqual([[], ["Rot", "Mend"]]);
  expect([mana(world, "a"), mana(world, "b"), health(world, "b")]).toEqual([10, 9, 30]);
});

test("a rule that is offered says how many PM can be paid, and takes those chosen", () => {
  const range = { type: "manaRange", least: "2", most: "20" };
  const mend = thing("Mend", rule("damaged", { type: "heal", amount: "PM" }, { cost: [range] }));
  const world = worldWith({ a: [mend] }, { played: true, tactics: () => false });
  world.apply("a", [adjust("health", -10)]);
  const [offered] = world.triggered[0].offered;
  expect(offered.range).toEqual([2, 10]);
  world.run(takeUp(GAME, world.snapshot, offered, 7));
  expect([health(world, "a"), mana(world, "a")]).toEqual([27, 3]);
});

test("triggers that have a price go off only while it can be paid", () => {
  const costly = (name) => thing(name, rule("fightStart", LIFE, { cost: [pm("6")], until: "fight" }));
  const world = worldWith({ a: [costly("One"), costly("Two")] });
  world.startFight(["a"]);
  expect([mana(world, "a"), effects(world, "a")]).toEqual([4, ["One"]]);
});

test("a player's trigger with a price waits to be taken up, unless a standing order answers", () => {
  const spite = thing("Spite", rule("damaged", damage("dano"), { cost: [pm("1")], to: "other" }));
  const world = worldWith({ a: [], b: [spite] }, { played: true, tactics: () => false });
  strike(world, "a", "b", 4);
  expect(health(world, "a")).toBe(30);
  world.run(takeUp(GAME, world.snapshot, world.triggered[0].offered[0]));
  expect([health(world, "a"), mana(world, "b")]).toEqual([26, 9]);
  for (const order of ["always", "never"]) {
    world.edit("b", [set("system.orders", [{ key: "Spite:0", order }])]);
    strike(world, "a", "b", 2);
    expect([health(world, "a"), mana(world, "b")]).toEqual([24, 8]);
  }
});
