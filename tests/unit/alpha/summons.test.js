/** The compendium's summons, played in memory. The numbers are those of each spell's or quality's source. */
import { describe, expect, it } from "vitest";
import { playAction } from "#engine/action/play.ts";
import { powerAction } from "#engine/action/power.ts";
import { endEffect } from "#engine/change.ts";
import { powersOf } from "#engine/powers/offers.ts";
import { faultsOf } from "#engine/powers/read.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";
import { alphaCharacter } from "../support/memory.js";
import { use } from "../support/packs.js";
import { summoned } from "../support/summons.js";
import { duel } from "./powers-support.js";

const mage = (name) => duel(["Arcano", name], { system: { mana: { override: 50 } } });
const stats = ({ numbers }) => Object.values(numbers);
const points = (creature) => stats(creature).reduce((a, b) => a + b);

describe("printed numbers", () => {
  it.each([
    // PM chosen and dice; PM paid, how many, F H R A PdF, and what they have.
    ["Cajado em Cobra", undefined, [], 2, 1, "03100", ["Picada da Cobra"]],
    ["Feras de Tenebra", undefined, [4], 2, 4, "22110", ["Corpo de Sombra"]],
    ["Monstros do Pântano", 6, [], 6, 2, "22310", ["Carne de Troll"]],
    ["Nobre Montaria", 15, [], 15, 3, "24310", ["Garras e Bico"]],
    ["Pacto com a Serpente", undefined, [], 1, 1, "23200", []],
    ["Praga de Kobolds", 10, [3, 5], 10, 8, "10011", []],
    ["Toque do Unicórnio", undefined, [], 4, 1, "23310", ["Dons do Unicórnio"]],
  ])("%s", (name, spent, dice, paid, count, numbers, items) => {
    const d = mage(name);
    d.use(name, { spent, dice });
    const all = summoned(d.world, "Ana");
    expect([50 - d.pm(), all.length, new Set(all.map(({ id }) => id)).size]).toEqual([paid, count, count]);
    for (const one of all) {
      expect([stats(one).join(""), one.mould.items.map((item) => item.name)]).toEqual([numbers, items]);
      expect(one.obeys).toBe(name !== "Pacto com a Serpente");
    }
  });
});

describe("a budget of points", () => {
  it.each([
    ["Criação de Mortos-Vivos", 4, 4],
    ["Criatura Mágica", 1, 1],
    ["Criatura Mágica", 5, 5],
    ["Criatura Mágica Superior", 2, 3],
    ["Criatura Mágica Superior", 10, 15],
    ["Criatura Mágica Suprema", 10, 20],
    ["Invocação do Elemental", 6, 3],
    ["Invocação do Elemental Superior", 7, 7],
    ["Invocação do Elemental Supremo", 4, 6],
  ])("%s for %i PM gives %i points, none over 5", (name, spent, expected) => {
    const d = mage(name);
    d.use(name, { spent });
    const all = summoned(d.world, "Ana");
    expect([50 - d.pm(), all.map(points)]).toEqual([spent, [expected]]);
    expect(Math.max(...stats(all[0]))).toBeLessThanOrEqual(5);
    expect(all[0].obeys).toBe(name !== "Invocação do Elemental Supremo");
  });

  it("Grunts: 1 PM calls 1d minions of 2 points, for the fight", () => {
    const d = duel("Grunts").fight();
    d.use("Grunts", { dice: [3] });
    expect([d.pm(), summoned(d.world, "Ana").map(points)]).toEqual([9, [2, 2, 2]]);
    d.world.endFight();
    expect(summoned(d.world, "Ana")).toEqual([]);
  });
});

describe("what the creatures can do", () => {
  it("the snake's hit does no damage, and poisons whoever fails a test of R", () => {
    const bitten = (die) => {
      const d = duel("Picada da Cobra");
      d.hit([5, 1]);
      d.hit([5, 1], { power: "Picada da Cobra" }, [die]);
      return [d.pv("Rex"), d.statuses("Rex")];
    };
    expect([bitten(2), bitten(3)]).toEqual([
      [10, []],
      [10, ["poisoned"]],
    ]);
  });

  it("the raised are undead, so healing harms them", () => {
    const d = duel("Corpo Reanimado", { foeItems: ["Dons do Unicórnio"] });
    use(d.world, "Rex", "Cura Mágica", { targets: ["Ana"], dice: [4] });
    expect(d.pv()).toBe(6);
  });

  it("a beast of shadow is harmed by a white spell, and by no blow or fire spell", () => {
    const d = duel("Corpo de Sombra", { foeItems: ["Arcano", "Bola de Fogo", "Inferno de Gelo"] });
    d.suffer([5, 1]);
    d.suffer([5, 1], { power: "Bola de Fogo", cost: 2 });
    expect(d.pv()).toBe(10);
    // FA = H2 + 2 + 3, against an FD of H2 + 1 with no A.
    d.suffer([2, 3, 1], { power: "Inferno de Gelo" });
    expect(d.pv()).toBe(6);
  });

  it("a shadow's damage comes off PM, and never off PV", () => {
    const d = duel("Corpo de Sombra", { own: { F: 6 } });
    // FA = F6 + H2 + 4, against an FD of A2 + H2 + 1.
    d.hit([4, 1]);
    expect([d.pv("Rex"), d.pm("Rex")]).toEqual([10, 3]);
    d.hit([4, 1]);
    expect([d.pv("Rex"), d.pm("Rex")]).toEqual([10, 0]);
  });

  it("a troll heals 2 PV a turn, but for what fire took", () => {
    expect(duel("Carne de Troll").hurt(3).fight().rounds(1).pv()).toBe(7);
    const d = duel("Carne de Troll", { foeItems: ["Arcano", "Bola de Fogo"] }).fight();
    d.suffer([4, 1], { power: "Bola de Fogo", cost: 2 });
    d.suffer([5, 1]);
    expect([d.pv(), d.rounds(5).pv()]).toEqual([3, 7]);
  });

  it("a griffin has two claws at FA−1 and a beak at FA+1", () => {
    const d = duel("Garras e Bico");
    const totals = (power, dice) => d.attack(dice, { power }).forces.map(({ total }) => total);
    expect([totals("Garras", [3, 3, 1, 1]), totals("Bico", [3, 1])]).toEqual([[6, 6], [8]]);
  });

  it("a unicorn heals for free", () => {
    const d = duel("Dons do Unicórnio").hurt(2, "Rex");
    d.cast("Cura Mágica", { dice: [5] });
    expect([d.pv("Rex"), d.pm()]).toEqual([7, 10]);
  });
});

describe("how long they stay", () => {
  const cast = (name, dice = []) => {
    const d = mage(name).fight();
    d.use(name, { dice });
    return d;
  };
  const ids = ({ world }) => summoned(world, "Ana").map(({ id }) => id);

  it("they go when the spell is dropped, and the same ones come back when that is undone", () => {
    const d = cast("Praga de Kobolds", [2]);
    const before = ids(d);
    const receipt = d.world.apply("Ana", [endEffect(d.ana().effects.find(({ flags }) => flags.keeps))]);
    expect([before.length, ids(d)]).toEqual([2, []]);
    d.world.undo(receipt);
    expect(ids(d)).toEqual(before);
  });

  it("they go when their caster falls, or cannot pay for the turn", () => {
    expect(ids(cast("Cajado em Cobra").hurt(0))).toEqual([]);
    const d = cast("Feras de Tenebra", [2]).rounds(24);
    expect([d.pm(), ids(d).length]).toEqual([0, 2]);
    expect(ids(d.rounds(1))).toEqual([]);
  });

  it("casting again replaces them", () => {
    const d = cast("Praga de Kobolds", [2]);
    d.use("Praga de Kobolds", { dice: [5] });
    expect(ids(d)).toHaveLength(5);
  });

  it("a copy of their caster has none", () => {
    const d = duel("Grunts");
    d.use("Grunts", { dice: [3] });
    d.world.add({ ...d.ana(), id: "Twin" });
    expect([summoned(d.world, "Twin"), d.world.character("Twin").effects]).toEqual([[], []]);
  });
});

it.each([
  [{ when: { type: "always" } }, "Rule.Problem.needsEvent"],
  [{ until: null }, "Rule.Problem.needsUntil"],
  [{ to: { type: "targets" } }, "Summon.OnlySelf"],
  [{ do: [{ type: "summon", name: "" }] }, "Rule.Idle.blank"],
  [{ do: [{ type: "summon", name: "Rato", amount: "0" }] }, "Rule.Idle.amount"],
  [{ do: [{ type: "summon", name: "Rato", amount: "31" }] }, "Summon.TooMany"],
  [{ do: [{ type: "summonActor" }] }, "Rule.Problem.choice"],
])("the editor refuses a summons with %j", (parts, reason) => {
  const rule = { when: { type: "use" }, do: [{ type: "summon", name: "Rato" }], until: { type: "kept" }, ...parts };
  expect(faultsOf(VOCABULARY, rule, "alpha-spell").map(({ key }) => key)).toContain(reason);
});

it("Comando de Aliado lends the commander's H to their own creature for a round, and to no other", () => {
  const { world, ana, stats: statsOf } = duel("Aliado", { own: { H: 4 } });
  world.add({ ...alphaCharacter("npc", "Robô", { F: 3, H: 1, R: 2 }), owner: "Ana" });
  world.startFight(["Ana", "Robô"]);
  const [{ key: power }] = powersOf(VOCABULARY, world.snapshot, ana());
  const command = (who) => playAction(world, powerAction(world.game), "Ana", { power, targets: [who] });
  expect(() => command("Rex")).toThrow();
  command("Robô");
  world.nextTurn();
  expect([statsOf("Robô"), statsOf("Rex")]).toEqual(["34200", "22222"]);
  world.nextTurn();
  expect(statsOf("Robô")).toBe("31200");
});
