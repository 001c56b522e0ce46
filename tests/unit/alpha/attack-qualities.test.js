/** The qualities of creatures that bear on attacks. With 2 in everything, FA and FD are 4 + 1d. */
import { describe, expect, it } from "vitest";
import { ATTACK } from "#alpha/attack/rules/make-attack.ts";
import { ALPHA } from "#alpha/game.ts";
import { rollVolley, volleyOf } from "#engine/battle/volley.ts";
import { set, setStatus } from "#engine/change.ts";
import { rulesOf } from "#engine/powers/held.ts";
import { tallied } from "#engine/snapshot.ts";
import { arena, protection } from "./attack-support.js";

const TOUGH = { foe: { R: 20 } };
const keyOf = (d, name) =>
  rulesOf(ALPHA.vocabulary, d.ana()).find(({ rule, holder }) => (rule.name || holder.name) === name).key;
const picking = (d, name) => ({ picks: { [keyOf(d, name)]: true } });
const always = (d, name) => (
  d.world.edit("Ana", [set("system.orders", [{ key: keyOf(d, name), order: "always" }])]),
  d
);
/** Rex's blow at Ana, as [FA, FD, damage]. */
function suffered(d, dice, choices, reaction) {
  const [blow] = d.defend(dice, choices, reaction && keyOf(d, reaction)).targets[0].defence.blows;
  return [blow.fa.total, blow.fd.total, blow.damage];
}

describe("a breath", () => {
  it.each([
    ["Invulnerabilidade", [protection("invulnerability", "fire")], 7, 10],
    ["Armadura Extra", [protection("extraArmour", "fire")], 5, 12],
    ["plain A", [], 3, 14],
  ])("Baforada takes %s one step down", (_name, held, fd, damage) => {
    const d = arena("Baforada", { own: { PdF: 12 } }).foe("Elf", { R: 9 }, { held });
    expect(d.blow([3, 1], { ranged: true, damageType: "fire", targets: ["Elf"] })).toEqual([17, fd, damage]);
  });

  it("is a Tiro Múltiplo, and leaves melee alone", () => {
    const d = arena("Baforada", TOUGH);
    expect([d.blows([3, 4, 1, 1], { ranged: true, attacks: 2 })[0].length, d.pm(), d.blow([3, 1])]).toEqual([
      2,
      8,
      [7, 5, 2],
    ]);
  });

  it.each([
    ["Dragão", ["Telepatia", "Voo", "Modelo Especial", "Monstruoso", "Código de Honra", "Baforada", "Pânico"]],
    ["Dragão de Tamu-ra", ["Membros Elásticos", "Telepatia", "Voo", "Modelo Especial", "Boa Fama", "Baforada"]],
  ])("comes with %s, as do two claws and a bite", (name, granted) => {
    const d = arena(name, TOUGH);
    expect([d.ana().items[0].system.cost, d.names()]).toEqual([6, expect.arrayContaining(granted)]);
    expect(d.blows([4, 6, 1, 1], { power: "Garras" })[0].map(([fa]) => fa)).toEqual([6, 10]);
    expect(d.blow([4, 1], { power: "Mordida" })[0]).toBe(8);
  });

  it("a dragon casts Pânico for nothing, and one of Tamu-ra Comando de Khalmyr H+1 times a day", () => {
    const dragon = arena("Dragão");
    expect((dragon.cast("Pânico", { dice: [1] }), dragon.pm())).toBe(10);
    const d = arena("Dragão de Tamu-ra");
    const command = () => (
      d.cast("Comando de Khalmyr: largue", { dice: [1], ...picking(d, "Voz de comando") }),
      d.pm()
    );
    expect([command(), command(), command(), command()]).toEqual([10, 10, 10, 6]);
  });

  it("and a dragon's tail is H + 1d", () => {
    expect(arena("Dragão", { own: { H: 3 } }).blow([4, 1], { power: "Cauda" })[0]).toBe(7);
  });
});

describe("criticals", () => {
  it.each(["Corpo Vegetal", "Guerreiro"])("%s cancels one on a test of A", (name) => {
    const against = (...dice) => suffered(arena(name), dice)[0];
    expect([against(6, 2, 1), against(6, 3, 1), against(5, 1)]).toEqual([10, 12, 9]);
  });

  it("Corpo Vegetal heals 1 PV a turn, but not what fire took", () => {
    const d = arena("Corpo Vegetal").fight().hurt(4);
    expect(d.rounds(2).pv()).toBe(6);
    d.suffer([4, 1], { damageType: "fire" });
    expect(d.rounds(9).pv()).toBe(7);
  });

  it("Imunidades cancels one with no test", () => {
    const d = arena("Imunidades");
    expect(suffered(d, [6, 1])).toEqual([10, 5, 5]);
  });

  it("Guerreiro buys one for 2 PM, H times a day", () => {
    const d = arena("Guerreiro", TOUGH);
    const choices = picking(d, "Crítico Automático");
    // FA 12 beats every FD but that of a 6, which is 12 too.
    expect(d.odds(choices).chance).toBeCloseTo(5 / 6);
    expect([d.blow([1], choices)[0], d.blow([1], choices)[0], d.blow([3, 1], choices)[0], d.pm()]).toEqual([
      12, 12, 7, 6,
    ]);
  });

  it("Terreno Predileto sells its tricks for 2 PM, on its own ground", () => {
    const d = arena("Terreno Predileto", { own: { R: 4 } }).tick();
    expect([suffered(d, [6, 1], {}, "Anular o crítico"), suffered(d, [3], {}, "Defesa crítica")]).toEqual([
      [10, 5, 5],
      [7, 12, 0],
    ]);
    expect(() => suffered(d, [5, 1], {}, "Anular o crítico")).toThrow("Rule.Refused.reaction");
    d.use("Terreno a favor");
    expect([d.fa([3, 1]), d.fd([3, 3]), d.pm()]).toEqual([8, 8, 14]);
  });

  it("Elementalista do Fogo triples one with fire, and has two other ways to burn", () => {
    const d = arena("Elementalista do Fogo", TOUGH);
    expect([d.fa([6, 1]), d.fa([6, 1], { damageType: "fire" })]).toEqual([12, 14]);
    expect([d.blow([3, 1], picking(d, "Fogo Primordial")), d.pm()]).toEqual([[7, 3, 4], 7]);
    const flame = picking(d, "Chama Interior");
    expect([d.fa([3, 1], flame), d.fa([6, 1], flame)]).toEqual([9, 16]);
  });

  it.each([
    ["", [6, 1, 3], true],
    ["", [6, 1, 2], false],
    ["", [5, 1], false],
    ["construto", [6, 1], false],
    ["morto-vivo, vampiro", [6, 1, 3], true],
  ])("Asas Vorpais against “%s”, rolling %j", (kinds, dice, dies) => {
    const d = arena("Asas Vorpais", { ...TOUGH, kinds });
    d.play(dice);
    expect(d.statuses("Rex").includes("dead")).toBe(dies);
  });

  it("Guerreiro Veloz makes 1d + R of them once a fight, and blinds the slow", () => {
    const d = arena("Guerreiro Veloz", TOUGH).fight();
    const choices = picking(d, "Ataque Massivo");
    expect([d.blows([1, 1, 1, 1], choices), d.blows([3, 1], choices)]).toEqual([
      [Array(3).fill([12, 5, 7])],
      [[[7, 5, 2]]],
    ]);
    d.use("Ataque Surpresa");
    expect(d.blow([3, 1])[1]).toBe(3);
    const slow = arena("Guerreiro Veloz", { own: { H: 6 }, foe: { H: 3 } });
    expect([suffered(slow, [3, 1])[0], suffered(slow, [3, 1], { ranged: true })[0]]).toEqual([7, 5]);
  });
});

describe("an answer", () => {
  const AT_ANA = [{ targets: ["Ana"] }, "Rex"];
  const still = { system: { dodge: { order: "never" } } };

  it("Coice comes when a melee attack fails, against half A", () => {
    const d = always(arena("Coice", { ...still, foe: { A: 3 } }), "Coice");
    d.play([1, 3, 5, 1], ...AT_ANA);
    // FA 9 against H2 + A2 + 1.
    expect([d.pv("Rex"), d.pm()]).toEqual([6, 8]);
    d.play([4, 3], ...AT_ANA);
    d.play([1, 3], { targets: ["Ana"], ranged: true }, "Rex");
    expect([d.pv("Rex"), d.pm()]).toEqual([6, 8]);
  });

  it("is paid for even if it does no damage, and uses up its target's dodge", () => {
    const d = always(arena("Coice", { ...still, foe: { H: 3 } }), "Coice").fight();
    d.world.edit("Rex", [set("system.dodge.order", "always")]);
    d.play([1, 3, 5, 1], ...AT_ANA);
    expect([d.pv("Rex"), d.pm(), tallied(d.world.snapshot, "Rex", "dodge")]).toEqual([10, 8, 1]);
  });

  it("Rei dos Ladrões comes when hurt in melee, while he stands", () => {
    const d = arena("Rei dos Ladrões", still);
    d.play([5, 1, 4, 1], ...AT_ANA);
    expect([d.pv(), d.pv("Rex")]).toEqual([6, 7]);
    d.play([6, 1], ...AT_ANA);
    expect([d.pv(), d.pv("Rex")]).toEqual([0, 7]);
  });

  it("is not answered without end", () => {
    const d = arena("Rei dos Ladrões", { ...still, own: { R: 20 }, ...TOUGH, foeItems: ["Rei dos Ladrões"] });
    d.play([5, 1, 5, 1, 5, 1], ...AT_ANA);
    expect([d.pv(), d.pv("Rex")]).toEqual([92, 96]);
  });
});

describe("Ataque Contínuo", () => {
  const line = (name, kind = "npc", order = "never") =>
    arena(name, { own: { F: 3 }, foe: { R: 1 } })
      .foe("Two", { R: 4 }, { kind, dodge: { order } })
      .foe("Three");
  const targets = ["Rex", "Two", "Three"];

  it.each(["Ataque Contínuo", "Guerreiro"])("of %s goes on only from a foe that it fells", (name) => {
    expect(line(name).blows([5, 1, 1], { targets })).toEqual([[[10, 5, 5]], [[10, 5, 5]], []]);
    expect(line(name).blows([5, 2], { targets })).toEqual([[[10, 6, 4]], [], []]);
  });

  it("waits for one target at a time, and reaches at most F", () => {
    const d = line("Ataque Contínuo", "hero", "ask").hurt(1, "Two");
    expect(ATTACK.steps.defend.waits(d.attack([5, 1], { targets }))).toEqual([{ at: 1, who: "Two" }]);
    expect(d.blows([5, 1, 1, 1], { targets }).map(([blow]) => blow[2])).toEqual([5, 5, 5]);
    expect(d.foe("Four").plan({ targets: [...targets, "Four"] }).objections).toHaveLength(1);
  });
});

describe("allies", () => {
  function pack(name, held, foes = 1) {
    const d = arena(name, TOUGH).foe("Bia", {}, { kind: "hero", held }).foe("Cid", {}, { kind: "hero", held });
    const others = Array.from({ length: foes - 1 }, (_, at) => (d.foe(`Foe${at}`), `Foe${at}`));
    d.world.startFight(["Ana", "Bia", "Cid", "Rex", ...others]);
    return d;
  }

  it("Matilha gives +1 for each of the pack, with two or more for each foe", () => {
    const numbers = (d) => [d.fa([3, 1]), d.fd([3, 3])];
    expect(numbers(pack("Matilha", ["Matilha"]))).toEqual([10, 10]);
    expect(numbers(pack("Matilha", ["Matilha"]).hurt(0, "Cid"))).toEqual([9, 9]);
    expect([numbers(pack("Matilha", ["Matilha"], 2)), numbers(pack("Matilha", []))]).toEqual([
      [7, 7],
      [7, 7],
    ]);
  });

  it("count in a group's rows as they do alone", () => {
    const d = pack("Matilha", ["Matilha"]).roll(3, 1, 4, 1);
    const orders = ["Ana", "Bia"].map((who) => ({ who, choices: { targets: ["Rex"] } }));
    const volley = d.world.ask(rollVolley(ALPHA, d.world.snapshot, orders));
    d.world.commit({ changes: volleyOf(ALPHA).lands(d.world.snapshot, { who: "", key: "" }, volley, [0, 1]) });
    expect(d.pv("Rex")).toBe(100 - 5 - 6);
  });

  it("Ladino flanks, and ignores the A of the defenceless for 2 PM", () => {
    expect([pack("Ladino", []).blow([3, 1])[1], pack("Ladino", [], 3).blow([3, 1])[1]]).toEqual([3, 5]);
    const d = arena("Ladino", TOUGH);
    const choices = picking(d, "Ataque Furtivo");
    expect([d.blow([3, 1], choices)[1], d.pm(), d.blow([3], { ...choices, approach: "surprise" })[1], d.pm()]).toEqual([
      5, 10, 0, 8,
    ]);
  });

  it("Alcateia takes 2 PM from each", () => {
    const d = arena("Alcateia");
    expect((d.use("Alcateia"), d.pm())).toBe(8);
  });
});

describe("size", () => {
  it("Supercaracterística counts a scale higher", () => {
    const d = arena("Supercaracterística", TOUGH);
    expect([d.blow([3, 1])[2], d.blow([3, 1], { ranged: true })[2]]).toEqual([20, 2]);
  });

  it("Armadura Suprema lowers a greater attack on a test of A, for 3 PM", () => {
    const d = arena("Armadura Suprema");
    expect(() => suffered(d, [3, 1], {}, "Armadura Suprema")).toThrow("Rule.Refused.reaction");
    d.world.edit("Rex", [set("system.scale", "sugoi")]);
    expect([2, 3].map((die) => suffered(d, [3, die, 1], {}, "Armadura Suprema")[2]).concat(d.pm())).toEqual([2, 20, 4]);
  });

  it("Horda has 10 × R PV and no PM, one FA for all, and no A against an area", () => {
    const d = arena("Horda", { foeItems: ["Arcano", "Bola de Fogo"] }).foe("Two");
    expect([d.pv(), d.pm(), d.fd([3, 1]), d.fd([3, 1], { power: "Bola de Fogo" })]).toEqual([20, 0, 5, 3]);
    expect(d.blows([3, 1, 2], { power: "Horda", targets: ["Rex", "Two"] })).toEqual([[[7, 5, 2]], [[7, 6, 1]]]);
  });

  it("Arremessar throws a metre for each point of damage, and deals 1d for every 10 m", () => {
    const d = arena("Arremessar", TOUGH);
    d.play([5, 5, 5, 1, 4, 3], { power: "Arremessar", cost: 6 });
    expect([d.thrown(), d.pv("Rex"), d.pm()]).toEqual([12, 84, 4]);
  });

  it("Força Constritora deals 2d less A + 1d to the paralysed", () => {
    const [d, power] = [arena("Força Constritora"), "Força Constritora"];
    expect(d.plan({ power }).objections).toHaveLength(1);
    d.world.edit("Rex", [setStatus("paralysed", true)]);
    expect(d.blow([4, 5, 3], { power })).toEqual([9, 5, 4]);
  });
});
