/** The spells that attack or slay. With H2 against H2 A2, and a 1 on FD's die, FD is 5, or 3 without A. */
import { describe, expect, it } from "vitest";
import { statusesOf } from "#engine/character.ts";
import { mage, protection } from "./attack-support.js";
import { entries } from "./powers-support.js";

const threes = (count) => Array(count).fill(3);
const spent = (d) => 100 - d.pm();

describe("an attack spell", () => {
  it.each([
    // Its name, the PM, its dice, and then FA and FD.
    ["Arpão", 15, threes(6), 20, 5],
    ["Ataque Vibratório", 10, threes(5), 17, 5],
    ["Bola de Vento", 8, threes(4), 14, 5],
    ["Bolas Explosivas", 1, [4], 6, 5],
    ["Bomba Aérea", 7, [3], 12, 5],
    ["Bomba de Luz", 4, [], 6, 5],
    ["Bomba de Terra", 10, [], 17, 5],
    ["Brilho de Espírito", 10, threes(3), 11, 5],
    ["Brilho Explosivo", 25, threes(10), 30, 3],
    ["O Crânio Voador de Vladislav", 3, [3, 4], 9, 3],
    ["Dardos da Agonia", 5, [4], 6, 5],
    ["A Erupção de Aleph", 10, [3], 13, 3],
    ["Flecha de Vento", 0, [], 2, 5],
    ["Fúria de Beluhga", 30, threes(10), 30, 5],
    ["Mata-Dragão", 30, [3, 4], 39, 5],
    ["Raio Espiritual", 10, threes(6), 18, 5],
    ["A Rocha Cadente de Vectorius", 5, [], 16, 5],
    ["O Soco de Arsenal", 6, threes(3), 11, 5],
    ["Toque de Beluhga", 4, threes(2), 10, 5],
    ["Vingança de Glórienn", 10, threes(3), 9, 5],
  ])("%s", (power, cost, dice, fa, fd) => {
    const d = mage(power);
    const [target] = d.attack([...dice, 1], { power, cost }).targets;
    const [blow] = target.defence.blows;
    expect([blow.fa.total, blow.fd.total, spent(d), d.world.dice]).toEqual([fa, fd, cost, []]);
  });

  it("says that it is unconfirmed if it rests on one source", () => {
    const isUnconfirmed = (name) =>
      entries.find((one) => one.name === name).system.description.includes("Não confirmada");
    expect(["Ondas de Vento", "Vingança de Glórienn", "Arpão"].map(isUnconfirmed)).toEqual([true, true, false]);
  });
});

describe("the worked values", () => {
  it("Enxame de Trovões, H3, rolling 4 and 5, against H2 A3 rolling 2", () => {
    const d = mage("Enxame de Trovões", { own: { H: 3 }, foe: { A: 3 } });
    expect(d.blow([4, 5, 2], { power: "Enxame de Trovões" })).toEqual([12, 4, 8]);
    expect([spent(d), d.pv("Rex")]).toEqual([4, 92]);
  });

  it("A Lança Infalível de Talude for 3 PM against H4 A2, pooled and split", () => {
    const power = "A Lança Infalível de Talude";
    const d = mage(power);
    for (const name of "ABC") d.foe(name, { H: 4 }, { dodge: { order: "always" } });
    expect(d.blows([], { power, cost: 3, targets: ["A"] })).toEqual([[[6, 2, 4]]]);
    expect(d.blows([], { power, cost: 3, targets: [..."ABC"] })).toEqual(Array(3).fill([[2, 2, 0]]));
    expect(d.blows([], { power, cost: 3, targets: [..."AB"] })).toEqual([[[4, 2, 2]], [[2, 2, 0]]]);
    expect(d.odds({ power, cost: 3, targets: ["A"] })).toEqual({ chance: 1, harm: 4 });
    expect(d.plan({ power, cost: 2, targets: [..."ABC"] }).objections).toEqual([
      { key: "Alpha.Refusal.tooManyTargets", slots: { most: 2 } },
    ]);
  });

  it("Terremoto for 8 PM, rolling 3, 4, 2 and 5, at the centre and away from it", () => {
    const power = "Terremoto";
    const d = mage(power).foe("Far").foe("Safe");
    const choices = { power, cost: 8, targets: ["Rex", "Far", "Safe"], fromCentres: [0, 25, 40] };
    // Two steps away it has lost 2d + 4, and at four nothing is left.
    expect(d.blows([3, 4, 2, 5, 1, 1], choices)).toEqual([[[22, 5, 17]], [[11, 5, 6]]]);
    expect(spent(d)).toBe(8);
  });
});

describe("what a spell does besides", () => {
  const DODGER = [{ H: 4 }, { dodge: { order: "always" } }];

  it.each([
    ["O Crânio Voador de Vladislav", "magic", [3, 3], 7],
    ["O Crânio Voador de Vladislav", "fire", [3, 3], 3],
    ["Enxame de Trovões", "magic", [3, 3], 5],
    ["A Erupção de Aleph", "fire", [3], 7],
    ["A Erupção de Aleph", "magic", [3], 7],
  ])("%s against Armadura Extra (%s)", (power, type, dice, fd) => {
    const d = mage(power).foe("Ogre", {}, { held: [protection("extraArmour", type)] });
    expect(d.blow([...dice, 1], { power, targets: ["Ogre"] })[1]).toBe(fd);
  });

  it.each([
    ["Raio Espiritual", threes(6), 4],
    ["A Rocha Cadente de Vectorius", [], 1],
  ])("%s changes the dodge", (power, dice, value) => {
    const d = mage(power).foe("Cat", { H: power.startsWith("A") ? 5 : 4 }, DODGER[1]);
    const { defence } = d.play([...dice, 1], { power, targets: ["Cat"] }).targets[0];
    expect(defence.dice.blows[0].dodge).toEqual({ die: 1, value, success: true });
  });

  it.each([
    ["Explosão", 2],
    ["Terremoto", 1],
  ])("a dodge of %s gives only FD+%i", (power, bonus) => {
    const d = mage(power).foe("Cat", ...DODGER);
    const fdAfter = (dodge) => d.blow([1, 1, dodge, 3], { power, cost: 4, targets: ["Cat"] })[1];
    expect([fdAfter(2), fdAfter(3)]).toEqual([9 + bonus, 9]);
  });

  it("Explosão loses a die every 3 m", () => {
    const d = mage("Explosão").foe("Far");
    const choices = { power: "Explosão", cost: 6, targets: ["Rex", "Far"], fromCentres: [2, 6] };
    expect(d.blows([5, 4, 3, 1, 1], choices)).toEqual([[[14, 5, 9]], [[7, 5, 2]]]);
    // H2 + 1d beats 4 + 1d in 6 falls of 36, and never a 6, which doubles A.
    expect(d.odds(choices, 1).chance).toBeCloseTo(6 / 36);
  });

  it("Ataque Mágico splits its PM among its targets", () => {
    const d = mage("Ataque Mágico").foe("Two");
    const record = d.play([3, 4, 1, 1], { power: "Ataque Mágico", cost: 5, targets: ["Rex", "Two"] });
    expect([record.forces.map(({ total }) => total), d.pv("Rex"), d.pv("Two"), spent(d)]).toEqual([[8, 8], 97, 7, 5]);
  });

  it("Força Mágica attacks with its own F, while it lasts", () => {
    const [d, power] = [mage("Força Mágica"), "Força Mágica: atacar"];
    expect(d.plan({ power }).objections).toHaveLength(1);
    d.use("Força Mágica", { spent: 8 });
    expect([d.blow([3, 1], { power }), spent(d)]).toEqual([[7, 5, 2], 8]);
  });

  it("Inferno de Gelo freezes for a turn whoever it hurts and fails R", () => {
    const d = mage("Inferno de Gelo", { foe: { R: 3 } }).fight();
    d.play([1, 1, 1, 3], { power: "Inferno de Gelo" });
    expect(d.statuses("Rex")).toEqual([]);
    d.play([1, 1, 1, 4], { power: "Inferno de Gelo" });
    expect([d.statuses("Rex"), d.rounds(1).statuses("Rex")]).toEqual([["paralysed"], []]);
  });

  it("A Seta Infalível de Talude has one dart more than its PM", () => {
    const power = "A Seta Infalível de Talude";
    expect([0, 4].map((cost) => mage(power).blow([], { power, cost }))).toEqual([
      [1, 2, 0],
      [5, 2, 3],
    ]);
  });

  it("Bola de Lama throws H balls, which do no damage and mark for an hour", () => {
    const [d, power] = [mage("Bola de Lama", { own: { H: 3 } }).foe("Two"), "Bola de Lama"];
    expect(d.blows([2, 1, 3, 1, 1], { power, targets: ["Rex", "Two"] }).map(([[fa, fd]]) => [fa, fd])).toEqual([
      [5, 3],
      [1, 3],
    ]);
    const marks = () => ["Rex", "Two"].map((who) => d.world.character(who).effects.length);
    expect([d.pv("Rex"), marks(), (d.world.advance(3600), marks())]).toEqual([100, [1, 0], [0, 0]]);
  });

  it("Bola de Vento throws FA metres even whom it does not hurt", () => {
    const [d, power] = [mage("Bola de Vento", { foe: { A: 20 } }), "Bola de Vento"];
    d.play([3, 3, 3, 3, 1, 4, 3], { power });
    expect([d.thrown(), d.pv("Rex")]).toEqual([14, 96]);
    d.play([3, 3, 3, 3, 1, 4, 2], { power });
    expect([d.thrown(), d.pv("Rex")]).toEqual([0, 96]);
  });

  it("Bomba de Vento throws PM metres", () => {
    const d = mage("Bomba de Vento");
    expect([d.thrown(d.cast("Bomba de Vento", { spent: 7, dice: [4, 3] })), d.pv("Rex"), spent(d)]).toEqual([7, 96, 7]);
  });

  it("O Soco de Arsenal throws a metre for each point of damage", () => {
    const d = mage("O Soco de Arsenal");
    d.play([3, 3, 3, 1], { power: "O Soco de Arsenal", cost: 6 });
    expect(d.thrown()).toBe(6);
  });

  it("Bomba Aérea can add its PM to FD", () => {
    const d = mage("Bomba Aérea");
    d.use("Bomba Aérea: escudo", { spent: 6 });
    expect(d.fd([1, 1])).toBe(11);
  });

  it("Brilho de Espírito takes as many PM as PV", () => {
    const d = mage("Brilho de Espírito");
    d.play([3, 3, 3, 1], { power: "Brilho de Espírito" });
    expect([d.pv("Rex"), d.pm("Rex")]).toEqual([94, 94]);
  });

  it("Dardos da Agonia takes 1 from R only if it hurts", () => {
    const d = mage("Dardos da Agonia", { foe: { R: 3 } });
    const after = (die) => (d.play([die, 1], { power: "Dardos da Agonia" }), d.stats("Rex"));
    expect([after(3), after(4)]).toEqual(["22322", "22222"]);
  });

  it.each([
    ["Fome de Megalokk", [2], 2, 3, 15],
    ["Tempestade Explosiva", [1, 2], 3, 10, 60],
  ])("%s rolls how many attacks it makes", (power, counted, attacks, each, cost) => {
    const d = mage(power);
    const blows = d.blows([...counted, ...threes(attacks * each), ...Array(attacks).fill(1)], { power });
    expect([blows, spent(d)]).toEqual([[Array(attacks).fill([3 * each, 3, 3 * each - 3])], cost]);
  });

  it("a volley that rolls fewer attacks than it has targets spares the last", () => {
    const d = mage("Fome de Megalokk").foe("Two");
    const { targets } = d.play([1, 3, 3, 3, 1], { power: "Fome de Megalokk", targets: ["Rex", "Two"] });
    expect(targets.map(({ who }) => who)).toEqual(["Rex"]);
  });

  it("Ondas de Vento finds defenceless whoever cannot sense it", () => {
    const power = "Ondas de Vento";
    const d = mage(power).foe("Bat", {}, { held: ["Sentidos Especiais"] });
    expect(d.blows([3, 4, 1], { power, cost: 4, targets: ["Rex", "Bat"] })).toEqual([[[5, 2, 3]], [[6, 5, 1]]]);
  });

  it("Mata-Dragão deals FA 20 around its target", () => {
    const d = mage("Mata-Dragão").foe("Near", { R: 9 });
    const choices = { power: "Mata-Dragão", targets: ["Near", "Rex"], fromCentres: [60, 0] };
    expect(d.blows([3, 4, 1, 1], choices)).toEqual([[[20, 5, 15]], [[39, 5, 34]]]);
  });

  it("A Rocha Cadente de Vectorius pins whoever loses over half their PV, until a test of F", () => {
    const power = "A Rocha Cadente de Vectorius";
    const d = mage(power, { foe: { R: 4 } }).fight();
    d.play([2], { power });
    expect([d.pv("Rex"), d.statuses("Rex")]).toEqual([10, []]);
    d.hurt(20, "Rex").play([1], { power });
    expect([d.statuses("Rex"), d.roll(3).rounds(1).statuses("Rex"), d.roll(2).rounds(1).statuses("Rex")]).toEqual([
      ["defenceless"],
      ["defenceless"],
      [],
    ]);
  });

  it("Reflexos draws blows to its images, which they destroy", () => {
    const d = mage("Reflexos");
    d.use("Reflexos", { dice: [2] });
    const images = () => d.ana().effects[0]?.flags.decoys;
    const attacked = (...dice) => (d.suffer([5, ...dice]), [d.pv(), images()]);
    expect([spent(d), attacked(3), attacked(1, 1), attacked(2), attacked(1)]).toEqual([
      2,
      [100, 1],
      [96, 1],
      [96, undefined],
      [92, undefined],
    ]);
  });
});

describe("a spell that strikes by itself", () => {
  it("A Aporrinhação de Nimb attacks each turn, for 1 PM", () => {
    const d = mage("A Aporrinhação de Nimb", { foe: { A: 0 } }).fight();
    d.cast("A Aporrinhação de Nimb");
    expect([d.roll(5, 1).rounds(1).pv("Rex"), d.roll(3, 1).rounds(1).pv("Rex"), spent(d)]).toEqual([98, 98, 3]);
  });

  it("Socos Explosivos ignores A and blinds", () => {
    const d = mage("Socos Explosivos").fight();
    d.cast("Socos Explosivos");
    expect([d.roll(5, 1).rounds(1).pv("Rex"), d.statuses("Rex")]).toEqual([98, ["blind"]]);
  });

  it("Armadura Elétrica strikes those in melee with A + 1d + PM", () => {
    const d = mage("Armadura Elétrica").fight();
    d.cast("Armadura Elétrica", { spent: 3, dice: [4, 1] });
    expect([d.pv("Rex"), d.roll(2, 1).rounds(1).pv("Rex"), spent(d)]).toEqual([96, 94, 6]);
    expect(d.last().targets[0].contests[0].detail.facts.damageTypes).toEqual(["electric", "magic"]);
  });

  it("Ilusão Total hurts only whoever fails R, and only to a faint", () => {
    const d = mage("Ilusão Total", { foe: { R: 2 } });
    d.use("Ilusão Total", { spent: 12 });
    const after = (die) => (d.cast("Ilusão Total: atacar", { dice: [3, 1, die] }), d.pv("Rex"));
    expect([after(2), after(3), spent(d)]).toEqual([10, 0, 12]);
    expect(d.world.character("Rex").system.death).toMatchObject({ state: "unconscious", owed: [] });
  });
});

describe("a spell that slays", () => {
  const isDead = (d) => statusesOf(d.world.character("Rex")).includes("dead") && d.pv("Rex") === 0;

  it.each([
    ["Destruição do Espírito", 40, 2],
    ["A Nulificação Total de Talude", 50, 1],
    ["Raio Desintegrador", 10, 5],
  ])("%s is resisted by R5", (name, cost, saves) => {
    const d = mage(name, { foe: { R: 5 } });
    const after = (die) => (d.cast(name, { dice: [die] }), isDead(d));
    expect([after(saves), after(saves + 1), spent(d)]).toEqual([false, true, 2 * cost]);
  });

  it("Morte Estelar allows no test, and takes 5 PM for good", () => {
    const d = mage("Morte Estelar");
    d.cast("Morte Estelar");
    expect([isDead(d), d.ana().numbers.max.mana]).toEqual([true, 95]);
  });

  it("Fúria de Beluhga kills at 0 PV, with no death test", () => {
    const d = mage("Fúria de Beluhga", { foe: { R: 6 } });
    const after = () => (d.play([...threes(10), 1], { power: "Fúria de Beluhga" }), isDead(d));
    expect([after(), after(), d.world.character("Rex").system.death.owed]).toEqual([false, true, []]);
  });

  it("Lâmina d'Água beheads on a critical, unless a test of A is passed", () => {
    const [d, power] = [mage("Lâmina d'Água"), "Lâmina d'Água: golpe"];
    d.use("Lâmina d'Água");
    expect([d.blow([5, 1], { power }), spent(d)]).toEqual([[17, 5, 12], 10]);
    expect([2, 3].map((die) => (d.play([6, 1, die], { power }), isDead(d)))).toEqual([false, true]);
  });

  it("Vingança de Glórienn and Sacrifício de Marah drop their caster to 0 PV", () => {
    const vengeful = mage("Vingança de Glórienn");
    vengeful.play([3, 3, 3, 1], { power: "Vingança de Glórienn" });
    const kind = mage("Sacrifício de Marah").hurt(1, "Rex");
    kind.cast("Sacrifício de Marah");
    expect([vengeful.pv(), vengeful.pv("Rex"), kind.pv(), kind.pv("Rex"), spent(kind)]).toEqual([0, 96, 0, 100, 10]);
  });

  it("Sacrifício do Herói gives all PV and +3 for 1d+2 turns", () => {
    const d = mage("Sacrifício do Herói", { own: { R: 2 } })
      .hurt(1)
      .fight();
    d.use("Sacrifício do Herói", { dice: [1] });
    expect([d.pv(), d.pm(), d.rounds(2).stats(), d.rounds(1).stats()]).toEqual([10, 10, "55252", "22222"]);
  });
});
