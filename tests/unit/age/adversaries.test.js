/** What makes each fantasy adversary's fight different. Ana has 50 Saúde, Defesa 10, no RD, a sword of 1d6 and 0 in everything. */
import { expect, it } from "vitest";
import { strikeApplications } from "#age/attack/rules/strike-landing.ts";
import { stuntsFitting } from "#age/attack/rules/strike.ts";
import { balanceOf, buyStunt } from "#age/stunts/rules/buy.ts";
import { set } from "#engine/change.ts";
import { ageAttack } from "../support/actions.js";
import { ageCharacter, ageWorld, health, item, statuses } from "../support/memory.js";
import { STUNTS, applying, nextRounds, readyMade, use } from "../support/packs.js";
import { summoned } from "../support/summons.js";

const ADVERSARIES = readyMade("age-adversaries");
const HIT = [6, 5, 4];
const FAIL = [1, 2, 3];

function against(name) {
  const system = { health: { override: 50 } };
  const world = ageWorld([
    ageCharacter("hero", "Ana", {}, { system, items: [item("age-weapon", "Espada")] }),
    { ...structuredClone(ADVERSARIES[name]), id: "foe" },
  ]);
  const roll = (who, dice) => {
    world.dice = [...dice];
    const weapon = world.character(who).items.find(({ type }) => type === "age-weapon").id;
    return world.run(ageAttack(world.snapshot, who, { weapon, targets: [{ who: who === "foe" ? "Ana" : "foe" }] }))
      .outcome;
  };
  const d = {
    world,
    lost: (who = "Ana") => world.character(who).numbers.max.health - health(world, who),
    statuses: () => statuses(world, "Ana"),
    /** `then` are the dice of what the blow sets off. */
    hit(who, damage, then = []) {
      const strike = roll(who, [...HIT, ...damage]);
      world.dice = [...then];
      applying(world, strikeApplications(world.snapshot, strike, { who, key: "blow" }));
      return d;
    },
    /** The PF that a stunt takes of 6. */
    price(who, stuntName) {
      const strike = roll(who, [6, 6, 6, 1, 1, 1]);
      world.dice = [1, 1, 1];
      const stunt = STUNTS.find((one) => one.name === stuntName);
      return 6 - balanceOf(world.run(buyStunt(world.snapshot, who, strike, stunt, stuntsFitting(strike))).outcome);
    },
    use: (power, dice, targets = ["Ana"]) => (use(world, "foe", power, { dice, targets }), d),
    hurt: (left) => (world.edit("foe", [set("system.health.value", left)]), d),
    fight: () => ((world.dice = []), world.startFight(["Ana", "foe"]), d),
    round: (...dice) => ((world.dice = dice), nextRounds(world, 1), d),
  };
  return d;
}

const CASES = {
  "Lobo das Neves": [(d) => [d.price("foe", "Derrubar"), d.price("foe", "Desarmar")], [1, 2]],
  Cultista: [(d) => [d.hurt(7).use("Última Prece", [3, 3, 3, 3, 3]).lost(), d.lost("foe")], [6, 15]],
  "Homem-Lagarto": [(d) => d.hit("Ana", [4], FAIL).statuses(), ["prone"]],
  "Bárbaro Orc": [(d) => [d.price("foe", "Golpe Poderoso"), d.price("foe", "Golpe Devastador")], [1, 4]],
  "Viúva das Cavernas": [
    (d) => [d.fight().use("Teia", FAIL).statuses(), d.hit("foe", [3, 3, 3]).lost(), d.round(...HIT).statuses()],
    [["restrained"], 11, []],
  ],
  "Cavaleiro Negro": [(d) => [d.price("Ana", "Golpe Poderoso"), d.price("foe", "Desarmar")], [3, 1]],
  Espectro: [
    (d) => [d.hit("Ana", [4]).lost("foe"), d.hit("foe", [1], FAIL).world.character("Ana").system.fatigue],
    [2, 1],
  ],
  "Múmia Real": [(d) => d.hit("foe", [1], FAIL).statuses(), ["diseased"]],
  "Xamã Goblin": [(d) => summoned(d.use("Chamar a Matilha", [], []).world, "foe").length, 2],
  Basilisco: [
    (d) => [d.use("Pernas de pedra", FAIL).statuses(), d.use("Estátua", FAIL).statuses()],
    [["slowed"], ["petrified", "slowed"]],
  ],
  Hidra: [(d) => [d.price("foe", "Emendar o Golpe"), d.fight().hurt(70).round().lost("foe")], [2, 5]],
  "Dragão Branco": [(d) => d.use("Sopro de Nevasca", Array(8).fill(3)).lost(), 15],
};

it.each(Object.keys(CASES))("%s", (name) => {
  const [play, wanted] = CASES[name];
  expect(play(against(name))).toEqual(wanted);
});
