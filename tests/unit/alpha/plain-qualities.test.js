/** The qualities of creatures that need no word of their own. With 2 in everything, FA and FD are 4 + 1d. */
import { describe, expect, it } from "vitest";
import { ALPHA } from "#alpha/game.ts";
import { rulesOf } from "#engine/powers/held.ts";
import { arena } from "./attack-support.js";
import { entries } from "./powers-support.js";

const TOUGH = { foe: { R: 20 } };
const PHYSICAL = ["cutting", "piercing", "crushing"];
const keyOf = (d, name) => rulesOf(ALPHA.vocabulary, d.ana()).find(({ rule }) => rule.name === name).key;
const profile = (d) => d.ana().numbers.profile;

describe("the 49 qualities", () => {
  const NAMES =
    `Dragão, Atroz, Elemental, Nicho, Armadura Suprema, Subterrâneo, Grunts, Corpo Vegetal, Terreno Predileto,
    Coice, Matilha, Peçonha Venenosa, Dragão de Tamu-ra, Fôlego Cavalar, Aquático, Arremessar, Escolhido dos Deuses,
    Senhor do Elemento, Martírio de Gelo, Baforada, Agilidade, Asas Vorpais, Horda, Atropelar, Guerreiro, Ladino,
    Rei dos Ladrões, Febre do Carniçal, Alcateia, Conexão Sombria, Engolir, Ataque Contínuo, Kobold, Faixa da Resiliência,
    Imunidades, Telepata, Superação, Guerreiro Veloz, Velocidade da Luz, Elementalista do Fogo, Corpo Elemental,
    Planta Piranha, Rastro de Labaredas, Implemento, Resfriar, Ataque Lamacento, Calor Dissolvente, Supercaracterística,
    Força Constritora`.split(/,\s+/);
  const quality = (name) => entries.find((one) => one.name === name && one.type !== "alpha-spell");

  it("are all in the compendium", () => {
    expect([new Set(NAMES).size, NAMES.filter((name) => !quality(name))]).toEqual([49, []]);
  });

  it("are for sale only where they have a price", () => {
    const sold = NAMES.map(quality).filter(({ system }) => system.cost || !system.reserved);
    expect(Object.fromEntries(sold.map(({ name, system }) => [name, system.cost]))).toEqual({
      Dragão: 6,
      "Dragão de Tamu-ra": 6,
      Elemental: 3,
      "Escolhido dos Deuses": 3,
      Kobold: -2,
    });
  });
});

describe("a body", () => {
  it("that is Atroz has 10 PV for each R, and Armadura Extra against what is physical", () => {
    const d = arena("Atroz");
    expect([d.pv(), d.pm(), profile(d).extraArmour]).toEqual([20, 10, PHYSICAL]);
    expect(d.names()).toContain("Modelo Especial");
  });

  it.each([
    ["Feito de Terra", "42222", "crushing", "sonic"],
    ["Feito de Ar", "24222", "sonic", "crushing"],
    ["Feito de Luz", "24222", "electric", "cold"],
    ["Feito de Água", "22422", "chemical", "fire"],
    ["Feito de Trevas", "22242", "cold", "electric"],
    ["Feito de Fogo", "22224", "fire", "chemical"],
  ])("of an Elemental that is %s has %s, shrugs off %s and fears %s", (nature, stats, own, opposite) => {
    const d = arena(["Elemental", nature]);
    expect(d.stats()).toBe(stats);
    expect(profile(d)).toMatchObject({ invulnerability: [own], vulnerability: [opposite], breathless: true });
  });

  it("with Corpo Elemental is under the first form of fire, and pays half the difference for the last", () => {
    const d = arena("Corpo Elemental", TOUGH);
    expect(profile(d).invulnerability.toSorted()).toEqual([...PHYSICAL, "cold", "electric", "fire", "sonic"].sort());
    expect([d.fa([3, 1]), d.fa([3, 1], { ranged: true })]).toEqual([8, 7]);
    d.use("Fogo: PdF 5");
    expect([d.pm(), d.stats(), profile(d).flight]).toEqual([2, "22225", true]);
  });

  it("that is Aquático swims at full speed", () => {
    expect(profile(arena("Aquático"))).toMatchObject({ amphibious: true, swimming: true });
  });

  it("that is Subterrâneo has H+1 to catch a target defenceless", () => {
    const d = arena("Subterrâneo");
    expect([d.test({ characteristic: "H" }), d.tick().test({ characteristic: "H" })]).toEqual([2, 3]);
  });

  it("of a Kobold has H+1, but not in bright light", () => {
    const d = arena("Kobold");
    expect([d.stats(), d.tick().stats()]).toEqual(["23222", "22222"]);
    expect(d.names()).toEqual(expect.arrayContaining(["Inculto", "Má Fama", "Modelo Especial"]));
  });
});

describe("an attack", () => {
  it.each([
    [1, []],
    [2, ["poisoned"]],
  ])("with Peçonha Venenosa is resisted at R−1: rolling %i leaves %j", (die, left) => {
    const d = arena("Peçonha Venenosa");
    d.hit([3, 1], {}, [die]);
    expect(d.statuses("Rex")).toEqual(left);
  });

  it("may be traded for three at F + 1d", () => {
    const [blows] = arena("Fôlego Cavalar", TOUGH).blows([1, 2, 3, 1, 1, 1], { power: "Três patadas" });
    expect(blows.map(([fa]) => fa)).toEqual([3, 4, 5]);
  });

  it("K3 doubles F after a run, and triples it on a critical", () => {
    const d = arena("Atropelar", { own: { F: 3 }, ...TOUGH });
    expect([d.fa([3, 1]), d.tick().fa([3, 1]), d.fa([6, 1]), d.fa([3, 1], { ranged: true })]).toEqual([8, 11, 17, 7]);
  });

  it("of ice is PdF + 1d, ignores A and paralyses, once a fight", () => {
    const d = arena("Martírio de Gelo").fight();
    d.hit([4, 1], { power: "Martírio de Gelo" }, [3]);
    expect([d.pv("Rex"), d.statuses("Rex")]).toEqual([7, ["paralysed"]]);
    expect(d.plan({ power: "Martírio de Gelo" }).objections).not.toEqual([]);
  });

  it("of flames is one FA for all in melee, for 5 PM", () => {
    const d = arena("Rastro de Labaredas").foe("Elf");
    const blows = d.blows([3, 1, 2], { power: "Rastro de Labaredas", targets: ["Rex", "Elf"] });
    expect([blows.flat(2), d.pm()]).toEqual([[7, 5, 2, 7, 6, 1], 5]);
  });

  it.each([
    [3, 6],
    [2, 3],
  ])("of cold is 2d against A + 1d, and feeds its maker: a %i in the test of R moves %i PV", (die, moved) => {
    const d = arena("Resfriar").hurt(1);
    d.hit([5, 4, 1], { power: "Resfriar" }, [die]);
    expect([d.pv("Rex"), d.pv()]).toEqual([10 - moved, 1 + moved]);
  });

  it("is made as if blind by whoever has at most half the H", () => {
    const against = (H, choices) => arena("Velocidade da Luz", { own: { H: 6 }, foe: { H } }).defend([3, 1], choices);
    const totals = [against(3), against(3, { ranged: true }), against(4)].map(
      ({ targets }) => targets[0].defence.blows[0].fa.total,
    );
    expect(totals).toEqual([7, 5, 9]);
  });
});

describe("PM", () => {
  it("keep a creature at 1 PV after a killing blow, once a turn", () => {
    const d = arena("Faixa da Resiliência").fight().hurt(2);
    d.suffer([5, 1]);
    expect([d.pv(), d.pm(), d.ana().system.death.owed]).toEqual([1, 9, []]);
    d.suffer([5, 1]);
    expect([d.pv(), d.pm()]).toEqual([0, 9]);
  });

  it("are halved for powers by Superação, and not for spells", () => {
    const d = arena(["Superação", "Rastro de Labaredas", "Arcano", "Cegueira"]);
    d.play([3, 1], { power: "Rastro de Labaredas" });
    expect([d.pm(), (d.cast("Cegueira", { dice: [1] }), d.pm())]).toEqual([7, 4]);
  });

  it("are halved once a fight for a Kobold, rounding down", () => {
    const d = arena(["Kobold", "Rastro de Labaredas"], TOUGH).fight();
    const choices = { power: "Rastro de Labaredas", picks: { [keyOf(d, "Metade dos PM")]: true } };
    expect([(d.play([3, 1], choices), d.pm()), (d.play([3, 1], choices), d.pm())]).toEqual([8, 3]);
  });
});
