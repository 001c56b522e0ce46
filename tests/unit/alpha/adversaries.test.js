/** What makes each fantasy adversary's fight different. Rex has 2 in everything, and so an FA and FD of 4 + 1d. */
import { expect, it } from "vitest";
import { ALPHA } from "#alpha/game.ts";
import { set } from "#engine/change.ts";
import { rulesOf } from "#engine/powers/held.ts";
import { entriesOf } from "../../../tools/build/packs-sources.js";
import { applyDamage } from "../support/actions.js";
import { readyMade } from "../support/packs.js";
import { summoned } from "../support/summons.js";
import { arena } from "./attack-support.js";

const ADVERSARIES = readyMade("alpha-adversaries");
const DAY = 86_400;

/** The adversary takes Ana's place. It never dodges, and pays for whatever it sets off. */
function against(name) {
  const d = arena([]);
  d.world.remove("Ana");
  d.world.add({ ...structuredClone(ADVERSARIES[name]), id: "Ana", played: true });
  const orders = rulesOf(ALPHA.vocabulary, d.ana())
    .filter(({ rule }) => rule.when.type === "hit")
    .map(({ key }) => ({ key, order: "always" }));
  d.world.edit("Ana", [set("system.orders", orders), set("system.dodge.order", "never")]);
  return d;
}

/** With a second one, against Rex alone. */
function inPair(d) {
  d.world.add({ ...structuredClone(ADVERSARIES[d.ana().name]), id: "Twin", played: true });
  d.world.startFight(["Ana", "Twin", "Rex"]);
  return d;
}

const bitten = (d, ...then) => (d.hit([5, 1], {}, then), d);
const later = (d, seconds) => (d.world.advance(seconds), d);
/** Rex's turn starts, with these dice. */
const nextTurn = (d, ...dice) => (d.roll(...dice).world.nextTurn(), d);
const cast = (d, name, ...dice) => (d.cast(name, { dice }), d);
const both = (d, dice, power) =>
  d
    .foe("Elf")
    .blows(dice, { power, targets: ["Rex", "Elf"] })
    .flat(2);

const CASES = {
  "Rato Gigante": [(d) => [bitten(d, 3).stats("Rex"), later(d, DAY).stats("Rex")], ["12222", "22222"]],
  "Revoada de Morcegos": [(d) => [d.pv(), both(d, [5, 1, 2], "Horda")], [10, [7, 5, 2, 7, 6, 1]]],
  Lobo: [(d) => [d.fa([3, 1]), inPair(d).fa([3, 1]), d.hurt(5, "Rex").fa([3, 1])], [6, 8, 9]],
  "Kobold das Minas": [(d) => [nextTurn(cast(d.fight(), "Pote de Óleo", 3), 3).pv("Rex")], [9]],
  "Goblin Emboscador": [
    (d) => [d.blow([3, 1]), inPair(d).blow([3, 1])],
    [
      [6, 5, 1],
      [6, 3, 3],
    ],
  ],
  Bandoleiro: [(d) => bitten(d, 3).statuses("Rex"), ["disarmed"]],
  "Esqueleto Lanceiro": [(d) => (d.suffer([1, 5], {}, [5, 1]), [d.pv(), d.pv("Rex")]), [5, 8]],
  "Zumbi de Cova Rasa": [
    (d) => [bitten(d.fight()).statuses("Rex"), nextTurn(d, 4).statuses("Rex")],
    [["defenceless"], []],
  ],
  "Javali Atroz": [(d) => [d.pv(), d.fa([3, 1]), d.tick().fa([3, 1])], [10, 6, 8]],
  "Orc Furioso": [(d) => [d.fa([3, 1]), d.hurt(5).fa([3, 1])], [6, 8]],
  "Aranha Gigante": [
    (d) => [cast(d.fight(), "Teia", 3).statuses("Rex"), nextTurn(d, 3).statuses("Rex"), bitten(d, 2).statuses("Rex")],
    [["paralysed"], [], ["poisoned"]],
  ],
  Carniçal: [(d) => [later(bitten(d, 3), DAY).stats("Rex"), d.pm()], ["12122", 7]],
  Harpia: [(d) => [cast(d, "Canto do Penhasco", 4).statuses("Rex"), bitten(d).statuses("Rex")], [["charmed"], []]],
  "Gosma Ácida": [
    (d) => [
      (d.suffer([1, 1], { damageType: "crushing" }), summoned(d.world, "Ana").length),
      (d.suffer([1, 1], { damageType: "cutting" }), summoned(d.world, "Ana").length),
      bitten(d).stats("Rex"),
    ],
    [0, 1, "22212"],
  ],
  "Serpente Constritora": [
    (d) => [bitten(d, 1, 6).statuses("Rex"), d.blow([3, 4, 1], { power: "Força Constritora" })[0]],
    [["paralysed"], 7],
  ],
  "Ogro da Colina": [(d) => (d.hit([5, 1], { power: "Arremessar", cost: 2 }, [3]), [d.pv("Rex"), d.thrown()]), [6, 4]],
  "Troll do Pântano": [
    (d) => [d.fight().hurt(5).rounds(1).pv(), (d.suffer([4, 1], { damageType: "fire" }), d.rounds(9).pv())],
    [7, 11],
  ],
  "Elemental do Fogo": [(d) => [d.stats(), both(d, [3, 1, 2], "Rastro de Labaredas")], ["22212", [7, 5, 2, 7, 6, 1]]],
  "Aparição Gélida": [(d) => (d.hurt(1).hit([5, 4, 1], { power: "Resfriar" }, [3]), [d.pv(), d.pv("Rex")]), [7, 4]],
  Medusa: [
    (d) => [bitten(d, 3).statuses("Rex"), cast(d, "Segundo olhar", 4).statuses("Rex")],
    [["slowed"], ["petrified", "slowed"]],
  ],
  Necromante: [(d) => (d.use("Guarda de Ossos"), [summoned(d.world, "Ana").length, d.pm()]), [5, 16]],
  "Verme das Profundezas": [
    (d) => [cast(d.fight(), "Engolir", 1, 6).statuses("Rex"), nextTurn(d, 3, 4).pv("Rex")],
    [["defenceless"], 3],
  ],
  "Senhor Vampiro": [
    (d, mist = rulesOf(ALPHA.vocabulary, d.ana()).find(({ holder }) => holder.name === "Forma de Névoa").key) => [
      bitten(d.hurt(5)).pv(),
      (d.world.run(applyDamage(d.world.snapshot, d.defend([5, 1], {}, mist))), d.pv()),
      d.pm(),
    ],
    [7, 7, 10],
  ],
  "Dragão Vermelho Jovem": [(d) => [both(d, [5, 1, 2], "Mar de Chamas"), d.pm()], [[8, 3, 5, 8, 4, 4], 16]],
};

it.each(Object.keys(CASES))("%s", (name) => {
  const [play, wanted] = CASES[name];
  expect(play(against(name))).toEqual(wanted);
});

it("no two adversaries share an icon, within a game or among the fantasy ones", () => {
  const [age, alpha] = ["age", "alpha"].map((game) => entriesOf(`${game}-adversaries`));
  const fantasy = [...age, ...alpha].filter(({ folder }) => folder.startsWith("Fantasia"));
  expect(fantasy).toHaveLength(36);
  for (const group of [age, alpha, fantasy]) expect(new Set(group.map(({ data }) => data.img)).size).toBe(group.length);
});
