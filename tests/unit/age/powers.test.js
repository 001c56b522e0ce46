/** Every talent, spell and consumable of the compendium that holds rules, played in memory. Each case gives what happened and what its text says. */
import { describe, expect, it } from "vitest";
import { resist } from "#age/magic/rules/cast.ts";
import { mustResist, strikeApplications } from "#age/attack/rules/strike-landing.ts";
import { react, stuntsFitting } from "#age/attack/rules/strike.ts";
import { balanceOf, buyStunt } from "#age/stunts/rules/buy.ts";
import { planTest } from "#age/test/rules/roll-test.ts";
import { set, setStatus } from "#engine/change.ts";
import { switchesOf } from "#engine/powers/offers.ts";
import { total } from "#engine/terms.ts";
import { ageCharacter, ageWorld, health, item, mana, statuses } from "../support/memory.js";
import { STUNTS, applying, catalogue, nextRounds, use } from "../support/packs.js";
import { ageAttack as attack, ageCast as cast } from "../support/actions.js";

const { items } = catalogue("age");

const HIT = [6, 5, 4];
const FAIL = [1, 2, 3];
const SAVE = [6, 6, 5];
const weapons = () => [item("age-weapon", "Espada"), item("age-weapon", "Arco", { kind: "ranged" })];
const affinity = (how, ...damageTypes) =>
  item("age-talent", how, { rules: [{ when: { type: "always" }, do: [{ type: "affinity", how, damageTypes }] }] });

/** Ana and Rex have 50 Saúde and 50 PM, Defesa 10, no RD, and weapons of 1d6. Her Magia is 2, and every other attribute 0. */
function duel(names, { foe = {}, foeItems = [] } = {}) {
  const pools = { health: { override: 50 }, mana: { override: 50 } };
  const world = ageWorld([
    ageCharacter("hero", "Ana", { magic: 2 }, { system: pools, items: [...weapons(), ...items(...[names].flat())] }),
    ageCharacter("npc", "Rex", {}, { system: { ...pools, ...foe }, items: [...weapons(), ...foeItems] }),
  ]);
  const land = (who, strike, dice = []) => {
    world.dice = [...dice];
    applying(world, strikeApplications(world.snapshot, strike, { who, key: "casting" }));
    return d;
  };
  const roll = (who, target, dice, choices) => {
    world.dice = [...dice];
    return world.run(attack(world.snapshot, who, { weapon: "Espada", targets: [{ who: target }], ...choices })).outcome;
  };
  const d = {
    world,
    numbers: (who = "Ana") => world.character(who).numbers,
    lost: (who = "Rex") => 50 - health(world, who),
    spent: () => 50 - mana(world, "Ana"),
    statuses: (who = "Rex") => statuses(world, who),
    test: (choices, who = "Ana") => total(planTest(world.character(who), { attribute: "strength", ...choices }).terms),
    toHit: (who = "Ana") => total(roll(who, who === "Ana" ? "Rex" : "Ana", FAIL).record.terms),
    hit: (dice, choices, then) => land("Ana", roll("Ana", "Rex", [...HIT, ...dice], choices), then),
    /** Rex hits Ana by the test given, and she takes her first reaction if she has one. */
    suffer(dice, reaction, then) {
      const strike = roll("Rex", "Ana", dice);
      return land(
        "Rex",
        reaction ? world.run(react(world.snapshot, strike, 0, `${reaction}:0`)).outcome : strike,
        then,
      );
    },
    cast(spell, dice = [], { on = "Rex", save = FAIL, ...choices } = {}) {
      world.dice = [...HIT, ...dice];
      let strike = world.run(
        cast(world.snapshot, { who: "Ana", key: "casting" }, { spell, targets: [{ who: on }], ...choices }),
      ).outcome;
      world.dice = [...save];
      if (mustResist(strike, strike.targets[0])) strike = world.run(resist(world.snapshot, strike, 0)).outcome;
      return land("Ana", strike);
    },
    use: (name, dice, targets = ["Rex"]) => (use(world, "Ana", name, { dice, targets }), d),
    edit: (who, ...changes) => (world.edit(who, changes), d),
    hurt: (lost, who = "Ana") => d.edit(who, set("system.health.value", 50 - lost)),
    tick: () =>
      d.edit(
        "Ana",
        set(
          "system.switches",
          switchesOf(world.game.vocabulary, world.character("Ana")).map(({ key }) => key),
        ),
      ),
    fight: () => (world.startFight(["Ana", "Rex"]), d),
    rounds: (count, ...dice) => ((world.dice = dice), nextRounds(world, count), d),
    left: () => world.character("Ana").items.at(-1).system.quantity,
  };
  return d;
}

const UNDEAD = { foe: { kinds: "morto-vivo" } };
const ARMORED = { foe: { reduction: { natural: 3 } } };
const weak = (type) => ({ foeItems: [affinity("weak", type)] });
const burn = (d) => (use(d.world, "Ana", "Bomba de Breu", { dice: [4, 4, ...FAIL], targets: ["Ana"] }), d.lost("Ana"));

/** The PF that Ana and Rex each pay for some of the compendium's stunts, on a hit with 6 PF to spend. */
const stuntPrices = ({ world }, who, target, ...names) =>
  names.map((name) => {
    world.dice = [6, 6, 6, 1];
    const strike = world.run(attack(world.snapshot, who, { weapon: "Espada", targets: [{ who: target }] })).outcome;
    world.dice = [1];
    const stunt = STUNTS.find((one) => one.name === name);
    return 6 - balanceOf(world.run(buyStunt(world.snapshot, who, strike, stunt, stuntsFitting(strike))).outcome);
  });

const CASES = {
  "Braço de Lenhador": (n) => [stuntPrices(duel(n), "Ana", "Rex", "Golpe Poderoso", "Derrubar"), [1, 2]],
  "Raiz Funda": (n) => [
    [stuntPrices(duel(n), "Rex", "Ana", "Derrubar", "Golpe Poderoso"), stuntPrices(duel(n), "Ana", "Rex", "Derrubar")],
    [[3, 2], [2]],
  ],
  "Duro na Queda": (n) => [duel(n).numbers().max.health, 55],
  "Poço de Mana": (n) => [duel(n).numbers().max.mana, 55],
  Ginga: (n) => [duel(n).numbers().defense, 11],
  "Pé de Vento": (n) => [duel(n).numbers().speed, 13],
  "Corpo Fechado": (n) => [
    duel(n)
      .suffer([...HIT, 4])
      .lost("Ana"),
    3,
  ],
  "Palavra de Poder": (n) => [duel(n).numbers().spellpower, 13],
  "Mão Certeira": (n) => [duel(n).toHit(), 1],
  "Mão Pesada": (n) => [duel(n).hit([4]).lost(), 5],
  "Dom de Berço": (n) => [
    [duel(n).test({ kind: "casting" }), duel(n).test({})],
    [1, 0],
  ],
  "Sempre Alerta": (n) => [duel(n).test({ kind: "initiative" }), 2],
  "Estrela na Testa": (n) => [planTest(duel(n).world.character("Ana"), { attribute: "magic" }).stuntBonus, 1],
  Jeitinho: (n) => [duel(n).test({}), 1],
  "Sangue de Gigante": (n) => [
    [duel(n).hit([4]).lost(), duel(n).numbers().defense],
    [5, 9],
  ],
  "Fúria de Onça": (n, d = duel(n).fight().use(n)) => [
    [d.hit([4]).lost(), d.numbers().defense, (d.world.endFight(), d.numbers().defense)],
    [6, 9, 10],
  ],
  "Segundo Fôlego": (n) => [duel(n).hurt(10).use(n, [4]).lost("Ana"), 6],
  "Golpe de Tocaia": (n) => [
    [duel(n).edit("Rex", setStatus("surprised", true)).hit([4, 1, 2]).lost(), duel(n).hit([4]).lost()],
    [7, 4],
  ],
  "Golpe de Misericórdia": (n) => [[25, 24].map((lost) => duel(n).hurt(lost, "Rex").hit([4]).lost() - lost), [6, 4]],
  "Olho de Gavião": (n) => [
    [1, 0].map((aim) => duel(n).edit("Ana", set("system.aim", aim)).hit([4, 3], { weapon: "Arco" }).lost()),
    [7, 4],
  ],
  "Bicho Acuado": (n) => [[38, 37].map((lost) => duel(n).hurt(lost).toHit()), [2, 0]],
  "Pancada Bruta": (n, d = duel(n).tick()) => [
    [d.toHit(), d.hit([4]).lost()],
    [-2, 8],
  ],
  // 12 beats Defesa 10, and not 13.
  "Esquiva de Bamba": (n, d = duel(n).fight()) => [
    [d.suffer([3, 4, 5, 4], n).lost("Ana"), d.suffer([3, 4, 5, 4]).lost("Ana")],
    [0, 4],
  ],
  "Escudo de Mana": (n, d = duel(n).suffer([...HIT, 5], n)) => [
    [d.lost("Ana"), d.spent()],
    [2, 2],
  ],
  "Pé Leve": (n) => [[[n], [n, "Gibão Acolchoado"]].map((own) => duel(own).suffer([2, 4, 5, 4]).lost("Ana")), [0, 3]],
  "Voz de Comando": (n, d = duel(n).fight().use(n, [], ["Ana"])) => [
    [d.toHit(), d.rounds(2).toHit()],
    [1, 0],
  ],
  "Cara de Poucos Amigos": (n) => [[FAIL, SAVE].map((dice) => duel(n).use(n, dice).toHit("Rex")), [-2, 0]],
  "Caçador de Assombração": (n) => [
    [
      duel(n, { ...UNDEAD, ...weak("holy") })
        .hit([4, 3])
        .lost(),
      duel(n).hit([4]).lost(),
    ],
    [10, 4],
  ],
  "Sangue de Cobra": (n, d = duel([n, "Peçonha"]).fight().cast("Peçonha", [], { on: "Ana" })) => [
    [d.statuses("Ana"), d.rounds(2).lost("Ana")],
    [[], 2],
  ],
  "Sorte de Principiante": (n) => [
    [duel(n).test({ picks: { [`${n}:0`]: true } }), duel(n).test({})],
    [3, 0],
  ],
  "Filho do Mato": (n) => [["perception", "strength"].map((attribute) => duel(n).tick().test({ attribute })), [2, 0]],
  "Feitiço de Pobre": (n) => [[25, 0].map((lost) => duel([n, "Geada"]).hurt(lost).cast("Geada", [1]).spent()), [1, 2]],
  "Couro de Ouriço": (n) => [
    duel(n, ARMORED)
      .suffer([...HIT, 4])
      .lost(),
    2,
  ],
  "Mão de Benzedor": (n) => [duel(n).hurt(10, "Rex").use(n, [4]).lost(), 6],
  Rasteira: (n) => [duel(n).hit([4], {}, FAIL).statuses(), ["prone"]],

  "Dardo de Brasa": (n) => [[{}, weak("fire")].map((foe) => duel(n, foe).cast(n, [3]).lost()), [6, 12]],
  "Sopro do Boitatá": (n, d = duel(n).cast(n, [1, 2, 3, 4], { cost: 6, save: SAVE })) => [
    [d.lost(), d.spent()],
    [6, 6],
  ],
  Corisco: (n) => [duel(n, ARMORED).cast(n, [1, 2, 3]).lost(), 6],
  Redemoinho: (n) => [
    [FAIL, SAVE].map((save, _, __, d = duel(n).cast(n, [4], { save })) => [d.lost(), d.statuses()]),
    [
      [4, ["prone"]],
      [0, []],
    ],
  ],
  Geada: (n) => [
    duel(n, { foeItems: [affinity("resistant", "cold")] })
      .cast(n, [3])
      .lost(),
    2,
  ],
  "Fogueira de São João": (n) => [
    [
      duel(n).cast(n, [3, 4]).lost(),
      duel(n, { foeItems: [affinity("immune", "fire")] })
        .cast(n, [3, 4])
        .lost(),
    ],
    [9, 0],
  ],
  "Ferro em Brasa": (n, d = duel(n).fight().cast(n, [], { on: "Ana" })) => [
    [d.hit([4, 3]).lost(), d.rounds(3).hit([4]).lost()],
    [7, 11],
  ],
  "Pele de Pedra": (n, d = duel(n).cast(n)) => [
    [d.numbers().reduction, d.numbers().speed, d.numbers("Rex").reduction],
    [3, 8, 0],
  ],
  "Chuva de Caju Bravo": (n) => [duel(n).fight().cast(n).rounds(4, 3, 4, 5).lost(), 7],
  Benzedura: (n) => [duel(n).hurt(20, "Rex").cast(n, [1, 2], { cost: 3 }).lost(), 15],
  "Chuva Mansa": (n) => [duel(n).hurt(20, "Rex").cast(n, [1, 2]).lost(), 15],
  "Laço de Cipó": (n) => [duel(n).cast(n).statuses(), ["prone"]],
  "Espinhos de Mandacaru": (n) => [duel(n, ARMORED).cast(n, [3, 4]).lost(), 4],
  "Bênção de Madrinha": (n, d = duel(n).fight().cast(n).cast(n)) => [
    [d.toHit("Rex"), d.rounds(2).toHit("Rex"), d.rounds(1).toHit("Rex")],
    [1, 1, 0],
  ],
  "Seiva Viva": (n) => [duel(n).fight().hurt(20, "Rex").cast(n).rounds(6).lost(), 8],
  "Luz do Meio-Dia": (n, d = duel(n, weak("holy")).cast(n, [3, 4])) => [
    [d.lost(), d.statuses()],
    [14, ["blind"]],
  ],
  "Capa de Orvalho": (n) => [burn(duel([n, "Bomba de Breu"]).cast(n, [], { on: "Ana" })), 4],
  Quebranto: (n) => [[FAIL, SAVE].map((save) => duel(n, ARMORED).cast(n, [3, 4], { save }).lost()), [7, 0]],
  Acalanto: (n) => [duel(n).cast(n).statuses(), ["unconscious"]],
  Breu: (n, d = duel(n).fight().cast(n)) => [
    [d.statuses(), d.rounds(2).statuses()],
    [["blind"], []],
  ],
  "Manto de Neblina": (n) => [duel(n).cast(n).statuses(), ["invisible"]],
  Peçonha: (n, d = duel(n, ARMORED).fight().cast(n)) => [
    [d.statuses(), d.rounds(6).lost(), d.statuses()],
    [["poisoned"], 8, []],
  ],
  Assombro: (n) => [duel(n).cast(n).toHit("Rex"), -2],
  Urucubaca: (n, d = duel(n).fight().cast(n)) => [
    [d.test({}, "Rex"), d.numbers("Rex").defense, d.rounds(2).test({}, "Rex")],
    [-1, 9, 0],
  ],

  Garrafada: (n, d = duel(n).hurt(20).use(n, [3, 4])) => [
    [d.lost("Ana"), d.left()],
    [13, 0],
  ],
  "Garrafada Forte": (n) => [duel(n).hurt(20).use(n, [1, 2, 3, 4]).lost("Ana"), 10],
  "Guaraná em Pó": (n) => [duel(n).edit("Ana", set("system.mana.value", 10)).use(n, [3, 4]).spent(), 33],
  "Café de Tropeiro": (n) => [
    duel(n).edit("Ana", set("system.fatigue", 2)).use(n).world.character("Ana").system.fatigue,
    1,
  ],
  Contraveneno: (n, d = duel(["Peçonha", n]).fight().cast("Peçonha", [], { on: "Ana" }).use(n)) => [
    [d.statuses("Ana"), d.rounds(2).lost("Ana")],
    [[], 0],
  ],
  "Tônico de Touro": (n) => [duel(n).use(n).hit([4]).lost(), 6],
  "Unguento de Salamandra": (n) => [burn(duel([n, "Bomba de Breu"]).use(n)), 4],
  "Veneno de Jararaca": (n, d = duel(n).fight().hit([4], {}, FAIL)) => [
    [d.rounds(5).lost(), d.left()],
    [10, 0],
  ],
  Curare: (n) => [
    duel(n, { foe: { attributes: { dexterity: { value: 3 } } } })
      .hit([4], {}, FAIL)
      .numbers("Rex").defense,
    11,
  ],
  "Bomba de Breu": (n) => [
    [FAIL, SAVE].map((save) =>
      duel(n)
        .use(n, [3, 4, ...save])
        .lost(),
    ),
    [7, 3],
  ],
  "Bomba de Pimenta": (n) => [duel(n).use(n, FAIL).statuses(), ["blind"]],
  "Água Benta": (n) => [
    duel(n, { foe: { ...UNDEAD.foe, ...ARMORED.foe } })
      .use(n, [1, 2, 3])
      .lost(),
    6,
  ],
};

describe("the entry", () => {
  it.each(Object.keys(CASES))("%s", (name) => {
    const [found, expected] = CASES[name](name);
    expect(found).toEqual(expected);
  });
});

it("resistance and weakness to one type cancel out, and immunity beats both", () => {
  const lost = (...hows) =>
    duel("Dardo de Brasa", { foeItems: hows.map((how) => affinity(how, "fire")) })
      .cast("Dardo de Brasa", [3])
      .lost();
  expect([lost("resistant", "weak"), lost("weak", "immune")]).toEqual([6, 0]);
});
