import { favouritesOf } from "#age/stunts/rules/buy.ts";
import { describe, expect, it } from "vitest";
import { countFor, difficultyOf } from "#engine/battle/forecast.ts";
import { dealTargets, rollVolley, volleyOf } from "#engine/battle/volley.ts";
import { adjust, set } from "#engine/change.ts";
import { forecastOf } from "../support/forecast.js";
import { ageCharacter, ageWorld, alphaCharacter, alphaWorld, item, statuses } from "../support/memory.js";
import { STUNTS, catalogue } from "../support/packs.js";

const D6 = [1, 2, 3, 4, 5, 6];
const PAIRS = D6.flatMap((a) => D6.map((b) => [a, b]));
const TRIPLES = PAIRS.flatMap((pair) => D6.map((c) => [...pair, c]));
const share = (list, test) => list.filter(test).length / list.length;

/** The chance that the hero wins a duel, from each side's chance of each damage, their health, and who goes first. */
function exactly([ours, theirs], health, first) {
  const known = new Map();
  const [missUs, missThem] = [ours, theirs].map((damage) => damage.find(([amount]) => !amount)[1]);
  const solve = (a, b) => {
    if (a <= 0 || b <= 0) return [Number(b <= 0), Number(b <= 0)];
    if (known.has(`${a} ${b}`)) return known.get(`${a} ${b}`);
    const hit = (damage, after) =>
      damage.reduce((sum, [amount, chance]) => sum + (amount ? chance * after(amount) : 0), 0);
    const [x, y] = [hit(ours, (amount) => solve(a, b - amount)[1]), hit(theirs, (amount) => solve(a - amount, b)[0])];
    const onOurTurn = (x + missUs * y) / (1 - missUs * missThem);
    return known.set(`${a} ${b}`, [onOurTurn, y + missThem * onOurTurn]).get(`${a} ${b}`);
  };
  const [ifFirst, ifSecond] = solve(...health);
  return first * ifFirst + (1 - first) * ifSecond;
}

const FIGHTS = 3000;
/** Three standard errors. */
const expectNear = (found, chance) =>
  expect(Math.abs(found - chance)).toBeLessThan(3 * Math.sqrt((chance * (1 - chance)) / FIGHTS));
const sword = item("age-weapon", "Espada");

describe("a duel that can be solved from the rules", { timeout: 60_000 }, () => {
  it("K2 K4 K5 agrees in AGE", () => {
    const hero = ageCharacter("hero", "Ana", { strength: 2 }, { system: { health: { override: 8 } }, items: [sword] });
    const foe = ageCharacter(
      "npc",
      "Rex",
      { strength: 1 },
      { system: { health: { override: 9 }, reduction: { natural: 1 } }, items: [sword] },
    );
    // 3d6 + FOR must exceed Defesa 10, and then 1d6 + FOR − RD is lost.
    const damage = (strength, reduction) => {
      const hit = share(TRIPLES, ([a, b, c]) => a + b + c + strength > 10);
      return [[0, 1 - hit], ...D6.map((die) => [die + strength - reduction, hit / 6])];
    };
    expectNear(forecastOf([hero], [foe], FIGHTS).outlook.win, exactly([damage(2, 1), damage(1, 0)], [8, 9], 0.5));
  });

  it.each([
    ["always", 1 / 6],
    ["never", 0],
  ])("K1 K2 K5 agrees in 3D&T when the foe dodges %s", (order, dodged) => {
    const hero = alphaCharacter("hero", "Ana", { F: 3, H: 1, R: 1, A: 1 });
    const foe = alphaCharacter("npc", "Rex", { F: 1, H: 2, R: 1, A: 0 }, { system: { dodge: { order } } });
    // A 6 doubles F or A. Ana's dodge would test H1 − 2, and never works.
    const damage = (F, H, A, otherH, miss) => {
      const amounts = PAIRS.map(([a, d]) =>
        Math.max(0, F * (a === 6 ? 2 : 1) + H + a - (A * (d === 6 ? 2 : 1) + otherH + d)),
      );
      return [...new Set([0, ...amounts])].map((amount) => [
        amount,
        (1 - miss) * share(amounts, (one) => one === amount) + (amount ? 0 : miss),
      ]);
    };
    const first = share(PAIRS, ([a, b]) => a + 1 > b + 2);
    expectNear(
      forecastOf([hero], [foe], FIGHTS).outlook.win,
      exactly([damage(3, 1, 0, 2, dodged), damage(1, 2, 1, 1, 0)], [5, 5], first),
    );
  });
});

describe("a forecast", () => {
  const { items } = catalogue("alpha");
  const mage = (names, system) =>
    alphaCharacter("hero", "Mei", { H: 2, R: 3 }, { items: items("Arcano", ...names), system });
  const oni = alphaCharacter("npc", "Oni", { F: 2, H: 1, R: 2 });
  const movesIn = (forecast) => new Set(forecast.sample(0).told.map(({ name, label }) => name ?? label));

  it("is the same for a seed, differs for another, and changes nobody", () => {
    const hero = mage(["Bola de Fogo"]);
    const before = structuredClone([hero, oni]);
    const [a, b, c] = [1, 1, 2].map((seed) => forecastOf([hero], [oni, oni], 40, { seed }).outlook);
    expect(a).toEqual(b);
    expect(a).not.toEqual(c);
    expect([hero, oni]).toEqual(before);
    expect(a.win + a.lose + a.draw).toBeCloseTo(1);
  });

  it("spends PM only if told to, and names what it cannot play", () => {
    const played = (mana) => forecastOf([mage(["Bola de Fogo"])], [oni, oni], 10, { tactics: { heroes: { mana } } });
    expect(movesIn(played("spend"))).toContain("Bola de Fogo");
    expect(played("save").outlook.heroes[0].mana).toBe(0);
    expect(played("spend").outlook.unplayed).toEqual(expect.arrayContaining(["Detecção de Magia", "Pequenos Desejos"]));
  });

  it("starts from present pools, and heals the fallen if told to", () => {
    const fallen = alphaCharacter(
      "hero",
      "Kai",
      { F: 4, H: 2, R: 3 },
      { system: { health: { value: 0 }, death: { state: "weak" } } },
    );
    const frail = alphaCharacter("npc", "Rato", { F: 2, H: 1, R: 9 });
    const played = (heal) => forecastOf([mage(["Cura Total"]), fallen], [frail], 5, { tactics: { heroes: { heal } } });
    const onKai = (heal) =>
      played(heal)
        .sample(0)
        .told.flatMap(({ who, name, targets }) => (who === "Mei" && targets.includes("Kai") ? name : []));
    expect(onKai(true)).toContain("Cura Total");
    expect(onKai(false)).toEqual([]);
    expect(played(false).outlook.heroes[1].fall).toBe(1);
  });

  it("is a draw after 30 rounds if nobody can be hurt", () => {
    const wall = (kind) => alphaCharacter(kind, kind, { A: 20, R: 1 });
    const { draw, rounds } = forecastOf([wall("hero")], [wall("npc")], 2).outlook;
    expect([draw, rounds.length]).toEqual([1, 30]);
  });

  it("buys stunts in AGE, and follows the world's settings", () => {
    const fighter = (kind) => ageCharacter(kind, kind, {}, { items: [sword] });
    const win = (more) => forecastOf([fighter("hero")], [fighter("npc")], 400, more).outlook;
    expect(win({ supplies: { hero: { offers: STUNTS } } }).win).toBeGreaterThan(win().win + 0.05);
    expect(win({ settings: { ties: "succeed" } }).rounds).not.toEqual(win().rounds);
  });

  it("finds the count for a difficulty", async () => {
    const winWith = (count) => Math.max(0, 1.05 - count / 20);
    expect(await Promise.all(["easy", "fair", "hard", "deadly"].map((one) => countFor(one, 90, winWith)))).toEqual([
      2, 5, 10, 16,
    ]);
    expect([await countFor("hard", 7, () => 1), await countFor("easy", 7, () => 0)]).toEqual([7, 1]);
    expect([1, 0.95, 0.7, 0.5, 0.2, 0.05].map(difficultyOf)).toEqual([
      "trivial",
      "easy",
      "fair",
      "hard",
      "deadly",
      "hopeless",
    ]);
  });
});

describe("a group's attack", () => {
  const ids = [..."abcde"];
  const ordersOn = (targets, choicesFor) =>
    targets.map((target, at) => ({ who: ids[at], choices: choicesFor(target) }));
  const rolled = (world, orders) => world.ask(rollVolley(world.game, world.snapshot, orders));
  const melee = (target) => ({ targets: [target] });

  it("spreads evenly, and moves only those whose target is gone", () => {
    expect(dealTargets(ids, ["x", "y"]).join("")).toBe("xyxyx");
    expect(dealTargets(ids, ["x", "y"], { a: "y", b: "y", c: "gone", d: "y" }).join("")).toBe("yyxyx");
  });

  it("K8 counts three on one as outnumbering, and buys favourite stunts", () => {
    const goblins = ids.map((id) =>
      ageCharacter("npc", id, {}, { items: [sword], system: { favourites: ["Derrubar", "Golpe Poderoso"] } }),
    );
    const world = ageWorld([...goblins, ageCharacter("hero", "x"), ageCharacter("hero", "y")]);
    world.dice = [4, 4, 4, 3, 5, ...[1, 2, 3], ...[1, 2, 3], ...[1, 2, 3], ...[1, 2, 3]];
    const stunts = favouritesOf(world.character("a"), STUNTS);
    const choicesFor = (who) => ({
      weapon: "Espada",
      targets: [{ who }],
      together: who === "x" ? 3 : 2,
      stunts,
    });
    const outcome = rolled(world, ordersOn([..."xxxyy"], choicesFor)).rows.map(({ record }) => record);
    expect(outcome.map(({ record }) => record.outcome.total)).toEqual([13, 7, 7, 6, 6]);
    expect(outcome[0].bought.map(({ name }) => name)).toEqual(["Derrubar", "Golpe Poderoso"]);
  });

  it("K5 uses up its target's dodges from one row to the next", () => {
    const hero = alphaCharacter("hero", "x", { H: 2, R: 5 }, { system: { dodge: { order: "always" } } });
    const world = alphaWorld([...ids.map((id) => alphaCharacter("npc", id, { F: 1 })), hero]);
    world.startFight([...ids, "x"]);
    const { rows, price } = rolled(world, ordersOn([..."xxxx"], melee));
    expect(rows.map(({ record: { targets } }) => Boolean(targets[0].defence.dice.blows[0].dodge))).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect(price.tallies).toHaveLength(2);
  });

  it("K13 strikes no blow at someone whom an earlier one felled, unless it is applied singly", () => {
    const hero = alphaCharacter("hero", "x", { R: 1 }, { system: { dodge: { order: "never" } } });
    const world = alphaWorld([...ids.map((id) => alphaCharacter("npc", id, { F: 3 })), hero]);
    // Each FA is 3 + 2 against an FD of 2, so the second blow takes the last of 5 PV.
    world.dice.push(2, 2, 2, 2, 2, 2, 2, 2);
    const volley = rolled(world, ordersOn([..."xxxx"], melee));
    const landing = (...rest) => volleyOf(world.game).lands(world.snapshot, { who: "", key: "" }, volley, ...rest);
    const changes = landing([0, 1, 2, 3]);
    expect(changes.map(({ key }) => key)).toEqual(["row0-damage0", "row1-damage0"]);
    world.commit({ outcome: null, changes });
    expect(world.character("x").system.death.owed).toHaveLength(1);
    expect([landing([2, 3]).length, landing([3], true).length]).toEqual([0, 1]);
  });
});

it("a 3D&T minion falls with no death test, unless one is called for", () => {
  const world = alphaWorld([alphaCharacter("npc", "a", { R: 1 }, { system: { extra: true } })]);
  const owed = () => world.character("a").system.death.owed;
  const blow = world.apply("a", [adjust("health", -9)]);
  world.apply("a", [adjust("health", -1)]);
  expect([statuses(world, "a"), owed()]).toEqual([["defeated"], []]);
  world.edit("a", [set("system.death.owed", ["asked"])]);
  expect(owed()).toEqual(["asked"]);
  world.undo(blow);
  expect([statuses(world, "a"), owed()]).toEqual([[], []]);
});
