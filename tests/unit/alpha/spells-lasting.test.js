/** The spells and creature qualities that charm, hold, ward and linger. Each case gives what happened and what the rules say. */
import { forecastOf } from "../support/forecast.js";
import { alphaCharacter } from "../support/memory.js";
import { describe, expect, it } from "vitest";
import { gatherAttack } from "#alpha/attack/rules/gather-attack.ts";
import { ATTACK } from "#alpha/attack/rules/make-attack.ts";
import { DAY, HOUR } from "#alpha/rules/settings.ts";
import { gatherTest } from "#alpha/test/rules/roll-test.ts";
import { gatherInitiative } from "#alpha/turns/rules/turns.ts";
import { oddsOf } from "#engine/action/odds.ts";
import { powerAction } from "#engine/action/power.ts";
import { adjust, set, setStatus } from "#engine/change.ts";
import { grantsOf } from "#engine/grants/read.ts";
import { powersOf } from "#engine/powers/offers.ts";
import { use } from "../support/packs.js";
import { duel, items } from "./powers-support.js";

/** Ana has 50 PV and 50 PM. */
const mage = (name, more) => duel([`${name}/spell`, "Arcano"], { ...more, own: { R: 10, ...more?.own } });
const spent = (d) => 50 - d.pm();
const UNDEAD = { kinds: "morto-vivo" };
const later = (d, seconds) => (d.world.advance(seconds), d);
const rexCasts = (d, name, dice = []) => use(d.world, "Rex", name, { targets: ["Ana"], dice });
const rexTests = (d, choices) =>
  gatherTest(d.world.character("Rex"), choices).terms.reduce((sum, { value }) => sum + value, 0);
const foeMage = (...spells) => ({ foe: { R: 4 }, foeItems: spells });

function refusal(act) {
  try {
    act();
  } catch (error) {
    return error.key;
  }
}

function chanceOf(d, name) {
  const { game, snapshot } = d.world;
  const { key: power } = powersOf(game.vocabulary, snapshot, d.ana()).find((one) => one.name === name);
  const action = powerAction(game);
  return oddsOf(action, snapshot, "Ana", action.plan(snapshot, "Ana", { power, targets: ["Rex"] }).plan, 0).chance;
}

/** Rex resists on `saves`, and not on one more. */
const inflicts = (status, pm, saves, more, button) => (n) => {
  const [spared, struck] = [mage(n, more), mage(n, more)];
  spared.cast(button ?? n, { dice: [saves] });
  struck.cast(button ?? n, { dice: [saves + 1] });
  return [
    [spared.statuses("Rex"), struck.statuses("Rex").includes(status), spent(struck)],
    [[], true, pm],
  ];
};
const STOUT = { own: { H: 5 }, foe: { R: 4 } };

const SPELLS = {
  "O Amor Incontestável de Raviollius": inflicts("charmed", 2, 3, {}, "Amor Incontestável: num inimigo"),
  Asfixia(n, d = mage(n)) {
    d.cast(n, { dice: [3] });
    // R2: two turns of breath.
    return [
      [later(d, 50).pv("Rex"), spent(d)],
      [7, 2],
    ];
  },
  "O Canto da Sereia": inflicts("charmed", 2, 3),
  Coma: inflicts("coma", 20, 1),
  "Comando de Khalmyr": inflicts("prone", 4, 1, {}, "Comando de Khalmyr: caia"),
  "Controle de Mortos-Vivos": inflicts("charmed", 2, 2, { ...UNDEAD, own: { H: 3 } }),
  "Dominação Total": inflicts("charmed", 40, 1, STOUT),
  "Esconjuro de Mortos-Vivos": inflicts("panicked", 1, 1, { ...UNDEAD, own: { H: 3 } }),
  Fascinação(n, d = mage(n)) {
    d.cast(n);
    d.cast("Fascinação: quem olha", { dice: [4] });
    const stares = d.statuses("Rex");
    d.world.apply("Rex", [adjust("health", -1)]);
    return [
      [stares, d.statuses("Rex"), spent(d)],
      [["paralysed"], [], 10],
    ];
  },
  "Maldição das Trevas"(n, d = mage(n)) {
    d.cast("Maldição das Trevas: −1 ponto");
    return [
      [d.pm(), d.ana().numbers.max.mana],
      [40, 40],
    ];
  },
  Marionete: inflicts("charmed", 10, 1),
  Petrificação: inflicts("petrified", 5, 2),
  "Teia de Megalokk"(n, d = mage(n).fight()) {
    d.cast(n);
    d.world.dice = [3, 2];
    return [
      [d.rounds(1).statuses("Rex"), d.rounds(1).statuses("Rex"), spent(d)],
      [["defenceless"], [], 2],
    ];
  },
  Transformação(n, d = mage(n)) {
    const resisted = (die) => d.cast("Transformação: 15 PM", { dice: [die] }).targets[0].resistance.resisted;
    return [
      [refusal(() => d.cast("Transformação: 10 PM")), resisted(3), resisted(4), spent(d)],
      ["Rule.Refused.conditions", true, false, 30],
    ];
  },
  "Armadura Espiritual"(n, d = mage(n, { own: { R: 2 }, foe: { R: 4 }, foeItems: ["Arcano", "Sono", "Cegueira"] })) {
    d.use(n);
    rexCasts(d, "Sono");
    rexCasts(d, "Cegueira", [6]);
    return [
      [d.statuses(), d.pm(), d.pm("Rex")],
      [["blind"], 5, 14],
    ];
  },
  "Ataque Vorpal"(n, d = mage(n, { foe: { R: 5 } })) {
    d.cast(n, { targets: ["Ana"] });
    d.hit([5, 1]);
    const alive = d.pv("Rex");
    d.hit([6, 1], {}, [3]);
    return [
      [alive, d.statuses("Rex").includes("dead"), spent(d)],
      [21, true, 1],
    ];
  },
  "Barreira Mística"(n, d = mage(n)) {
    const before = d.fd([1, 3], { magic: true });
    d.use(n, { spent: 3 });
    return [
      [before, d.fd([1, 3], { magic: true }), d.fd([1, 3]), spent(d)],
      [7, 13, 7, 3],
    ];
  },
  "Contra-Ataque Mental"(n, d = mage(n)) {
    d.use(n);
    d.cast("Contra-Ataque Mental: revide", { dice: [4, 3] });
    return [
      [d.pv("Rex"), spent(d)],
      [6, 10],
    ];
  },
  "Criar Vento": (n, d = mage(n)) => [(d.cast(n, { spent: 4 }), [d.fd([1, 3]), spent(d)]), [11, 4]],
  "Desvio de Disparos"(n, d = mage(n)) {
    d.use(n, { spent: 3 });
    const fa = (choices) => d.defend([4, 1], choices).forces[0].total;
    return [
      [fa({ ranged: true }), fa({ ranged: true, magic: true }), fa({}), spent(d)],
      [5, 8, 8, 3],
    ];
  },
  "A Furtividade de Hyninn"(n, d = mage(n)) {
    const sneaks = () => rexTests(d, { situation: "skill", skill: "Furtividade" });
    const before = sneaks();
    d.cast(n);
    return [
      [sneaks() - before, spent(d)],
      [2, 1],
    ];
  },
  "A Gagueira de Raviollius"(n, d = mage(n, foeMage("Arcano", "Cegueira"))) {
    d.cast(n, { dice: [5] });
    return [
      [rexCasts(d, "Cegueira", [3]).fizzled?.key, rexCasts(d, "Cegueira", [2, 6]).fizzled, d.pm("Rex")],
      ["Alpha.Power.Faltered", undefined, 14],
    ];
  },
  "Imagem Turva"(n) {
    const blurred = (foeItems) => {
      const d = mage(n, { foeItems });
      d.cast(n, { targets: ["Ana"] });
      return [d.defend([4, 1]).forces[0].total, d.attack([1, 3]).targets[0].defence.blows[0].fd.total];
    };
    return [
      [blurred([]), blurred(["Sentidos Especiais/advantage"])],
      [
        [7, 6],
        [8, 7],
      ],
    ];
  },
  Impulso(n, d = mage(n)) {
    d.cast(n, { dice: [3] });
    const rex = d.world.character("Rex");
    return [
      [gatherInitiative(rex, 3).total, d.stats("Rex"), rexTests(d, { characteristic: "R" })],
      [6, "22212", 1],
    ];
  },
  Permanência(n, d = duel([n, "Imagem Turva", "Arcano"], { own: { R: 10 } })) {
    d.cast("Imagem Turva");
    const tooFew = d.cast(n, { spent: 1 }).failures[0].key;
    d.cast(n, { spent: 2 });
    d.world.remove("Ana");
    return [
      [tooFew, d.world.character("Rex").effects.map(({ name }) => name)],
      ["Alpha.Rule.NothingKept", ["Imagem Turva"]],
    ];
  },
  "Poder Telepático"(n, d = mage(n)) {
    const before = powersOf(d.world.game.vocabulary, d.world.snapshot, d.ana()).some(({ name }) =>
      name.startsWith("Ler"),
    );
    d.use(n);
    d.use("Ler os movimentos");
    return [
      [before, gatherInitiative(d.ana(), 3).total, spent(d)],
      [false, 6, 7],
    ];
  },
  Recuperação: (n, d = mage(n).hurt(2, "Rex")) => [
    (d.cast(n, { dice: [4] }), [d.pv("Rex"), d.pm("Rex"), spent(d)]),
    [6, 6, 5],
  ],
  "Recuperação Natural"(n, d = mage(n).hurt(1, "Rex")) {
    d.world.edit("Rex", [set("system.mana.value", 6)]);
    d.cast(n);
    // An hour gives no more PV than there were PM.
    return [
      [later(d, HOUR).pv("Rex"), d.pm("Rex")],
      [7, 0],
    ];
  },
  Ressurreição(n, d = mage(n)) {
    d.world.apply("Rex", [setStatus("dead", true)]);
    const tries = [5, 4].map((die) => (d.cast(n, { dice: [die] }), d.pv("Rex")));
    return [
      [tries, d.statuses("Rex"), d.ana().numbers.max.mana],
      [[0, 1], [], 48],
    ];
  },
  "A Retribuição de Wynna"(n, d = mage(n, foeMage("Arcano", "Cegueira"))) {
    d.use(n);
    rexCasts(d, "Cegueira", [6]);
    return [
      [d.statuses(), d.statuses("Rex"), spent(d)],
      [[], ["blind"], 4],
    ];
  },
  "Roubo de Magia"(n, d = mage(n).fight()) {
    d.world.edit("Ana", [set("system.mana.value", 1)]);
    d.cast(n);
    return [
      [d.rounds(2).pm("Rex"), d.pm(), d.rounds(9).pm("Rex"), d.pm()],
      [6, 5, 0, 11],
    ];
  },
  Desejo: (n, d = mage(n)) => [(d.use(n), d.ana().numbers.max.mana), 45],
};

const QUALITIES = {
  "Ataque Lamacento"(n, d = duel(n).fight()) {
    d.hit([4, 1], {}, [1]);
    return [
      [d.rounds(1).statuses("Rex"), d.rounds(1).statuses("Rex"), d.pm()],
      [["slowed"], [], 7],
    ];
  },
  "Calor Dissolvente"(n, d = duel(n, { foe: { R: 5 } })) {
    d.hit([4, 1]);
    d.hit([4, 1]);
    return [
      [d.stats("Rex"), later(d, DAY).stats("Rex"), d.pm()],
      ["22502", "22512", 4],
    ];
  },
  "Conexão Sombria"(n, d = duel(n, foeMage("Magia Negra", "Cegueira", "Explosão"))) {
    const { targets } = d.defend([6, 6, 6, 6, 6, 1], { power: "Explosão", cost: 10 });
    // FA 32 against FD 5.
    return [
      [targets[0].defence.damage, rexCasts(d, "Cegueira", [5]).targets[0].resistance.resisted],
      [2, true],
    ];
  },
  Engolir(n, d = duel(n, { own: { R: 4 } }).fight()) {
    const tie = d.cast(n, { dice: [3, 3] }).targets[0].resistance.resisted;
    d.cast(n, { dice: [2, 3] });
    d.world.dice = [1, 2];
    const inside = [d.rounds(1).pv("Rex"), d.statuses("Rex")];
    d.world.apply("Ana", [adjust("health", -5)]);
    return [
      [tie, inside, d.statuses("Rex")],
      [true, [7, ["defenceless"]], []],
    ];
  },
  "Escolhido dos Deuses": (n, d = duel(n)) => [
    [d.ana().items[0].system.cost, grantsOf(d.ana().items[0])[0].count],
    [3, 1],
  ],
  "Febre do Carniçal"(n, d = duel(n)) {
    d.hit([4, 1], {}, [3]);
    return [
      [d.stats("Rex"), later(d, DAY).stats("Rex"), later(d, DAY).stats("Rex"), d.pm()],
      ["22222", "12122", "02022", 7],
    ];
  },
  Implemento: (n, d = duel(n)) => [
    (d.cast("Asfixia", { dice: [3] }), [d.statuses("Rex"), d.pm()]),
    [["suffocating"], 9],
  ],
  "Senhor do Elemento"(n, d = duel(n)) {
    d.world.edit("Ana", [set("system.mana.value", 0)]);
    // 23 past FD, and a tenth of that.
    d.suffer([4, 1], { damageType: "fire", magic: true, bonus: 20 });
    return [
      [d.pv(), d.pm()],
      [10, 2],
    ];
  },
  Telepata(n, d = duel([n, "Arcano", "Sono"], { own: { R: 4 } }).tick("uma das três magias mentais")) {
    d.cast("Sono", { spent: 6, dice: [1] });
    return [
      [d.names().includes("Telepatia"), d.pm()],
      [true, 17],
    ];
  },
};

describe.each([
  ["spell", SPELLS],
  ["quality", QUALITIES],
])("the %s", (_kind, cases) => {
  it.each(Object.keys(cases))("%s", (name) => {
    const [seen, expected] = cases[name](name);
    expect(seen).toEqual(expected);
  });
});

describe("Esconjuro de Mortos-Vivos", () => {
  const n = "Esconjuro de Mortos-Vivos";
  const by = (H, R, more = UNDEAD) => mage(n, { ...more, own: { H }, foe: { R } });

  it("by H3 on R2 is resisted only on a 1, and the odds say so", () => {
    const resisted = [1, 2, 3, 4, 5, 6].map((die) => by(3, 2).cast(n, { dice: [die] }).targets[0].resistance.resisted);
    expect(resisted).toEqual([true, false, false, false, false, false]);
    expect(chanceOf(by(3, 2), n)).toBeCloseTo(5 / 6);
  });

  it("by H3 does nothing to R4, or to the living", () => {
    for (const d of [by(3, 4), by(3, 2, {})]) expect(refusal(() => d.cast(n))).toBe("Rule.Refused.conditions");
  });

  it.each([
    [5, 1],
    [9, 5],
  ])("by H%i sends R%i fleeing with no test", (H, R) => {
    const d = by(H, R);
    expect([d.cast(n).targets[0].resistance.dice, d.statuses("Rex")]).toEqual([[], ["panicked"]]);
  });

  it("gives each of several targets its own penalty", () => {
    const d = by(4, 2);
    const rex = d.world.character("Rex");
    d.world.add({
      ...rex,
      id: "Ogro",
      system: { ...rex.system, characteristics: { ...rex.system.characteristics, R: { value: 4 } } },
    });
    const { targets } = d.cast(n, { targets: ["Rex", "Ogro"], dice: [1, 4] });
    expect(targets.map(({ resistance }) => resistance.says.slots.most)).toEqual([0, 4]);
  });
});

describe("the shipped spells, as the sources have them", () => {
  it.each(["Paralisia", "Sono"])("%s reaches only the living whose R is at most the caster's H", (n) => {
    for (const more of [UNDEAD, { kinds: "construto" }, { foe: { R: 3 } }])
      expect(refusal(() => mage(n, more).cast(n))).toBe("Rule.Refused.conditions");
  });

  it("Paralisia ends with an attack that does no damage", () => {
    const d = mage("Paralisia", { foe: { A: 20 } });
    d.cast("Paralisia", { dice: [6] });
    d.hit([1]);
    expect([d.pv("Rex"), d.statuses("Rex")]).toEqual([10, []]);
  });

  it("Sono lasts an hour for every 3 PM, and damage wakes", () => {
    const [slept, woken] = [mage("Sono"), mage("Sono")];
    for (const d of [slept, woken]) d.cast("Sono", { spent: 6, dice: [6] });
    woken.world.apply("Rex", [adjust("health", -1)]);
    expect([
      later(slept, 2 * HOUR - 1).statuses("Rex"),
      later(slept, 1).statuses("Rex"),
      woken.statuses("Rex"),
    ]).toEqual([["asleep"], [], []]);
  });
});

describe("a ward against a spell that attacks", () => {
  const warded = (name, ...spells) => {
    const d = mage(name, { foe: { R: 5 }, foeItems: ["Arcano", ...spells] });
    return (d.use(name), d);
  };

  it("sends it back to its caster", () => {
    const d = warded("A Retribuição de Wynna", "Ferrões Venenosos");
    d.world.edit("Ana", [set("system.dodge.order", "never")]);
    // FA 12, against an FD of 5 on both sides.
    d.suffer([5, 5, 1, 1], { power: "Ferrões Venenosos" });
    expect([d.pv(), d.statuses(), d.pv("Rex")]).toEqual([50, [], 18]);
  });

  it("does not send back an area", () => {
    expect(
      warded("A Retribuição de Wynna", "Bola de Fogo").defend([5, 1], { power: "Bola de Fogo", cost: 5 }).targets[0]
        .defence.damage,
    ).toBe(7);
  });

  it("shows in the odds", () => {
    const d = duel(["Arcano", "Cegueira", "Ataque Mágico"], foeMage("Arcano", "A Retribuição de Wynna"));
    use(d.world, "Rex", "A Retribuição de Wynna");
    const { snapshot } = d.world;
    const bolt = gatherAttack(snapshot, "Ana", { spell: "Ataque Mágico", cost: 5, targets: ["Rex"] });
    expect([chanceOf(d, "Cegueira"), oddsOf(ATTACK, snapshot, "Ana", bolt).chance]).toEqual([0, 0]);
  });
});

describe("in a forecast", () => {
  const stats = { F: 2, H: 3, R: 3, A: 2 };
  const win = (...names) => {
    const hero = alphaCharacter("hero", "Ana", stats, { items: items("Magia Negra", "Magia Elemental", ...names) });
    return forecastOf([hero], [alphaCharacter("npc", "Rex", stats)], 150, { tactics: { heroes: { mana: "spend" } } })
      .outlook.win;
  };

  it.each(["Teia de Megalokk", "Engolir", "Petrificação", "Calor Dissolvente"])("%s wins more fights", (name) => {
    expect(win(name)).toBeGreaterThan(win() + 0.05);
  });
});
