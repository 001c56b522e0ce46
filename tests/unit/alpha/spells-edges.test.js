/** Spells on the bodies, and beside the powers, that make them go wrong. */
import { describe, expect, it } from "vitest";
import { purchaseProblems } from "#alpha/builder/rules/purchases.ts";
import { alphaCharacter, alphaWorld, item } from "../support/memory.js";
import { use } from "../support/packs.js";
import { duel } from "./powers-support.js";

const mage = (name, more) => duel([`${name}/spell`, "Arcano"], { ...more, own: { R: 20, ...more?.own } });
const maxOf = (d) => d.world.character("Rex").numbers.max;

describe("a change of size", () => {
  it.each([
    ["Mikron", 1, 5, 1],
    ["Mikron", 2, 50, 1],
    ["Mikron", 3, 5, 10],
    ["Megalon", 0, 5, 5],
    ["Megalon", 0, 10, 10],
  ])("%s on R%i for %i PM leaves %i PV and PM", (name, R, spent, max) => {
    const d = mage(name, { foe: { R } });
    d.cast(name, { spent, dice: name === "Mikron" ? [6] : [] });
    expect([maxOf(d), d.pv("Rex"), d.statuses("Rex")]).toEqual([{ health: max, mana: max }, max, []]);
  });
});

describe("a weapon made by magic", () => {
  it.each([
    ["Arma de Allihanna", "Arma de Allihanna: F", "magic", [true, false]],
    ["Arma de Allihanna", "Arma de Allihanna: PdF", "magic", [false, true]],
    ["Garras de Atavus", "Garras de Atavus", "cutting", [true, false]],
  ])("%s, as %s, changes only its own kind of attack", (name, button, type, expected) => {
    const d = mage(name);
    d.use(button, { targets: ["Ana"] });
    const has = (ranged) => d.attack([3, 1], { ranged }).attacker.damageTypes.includes(type);
    expect([has(false), has(true)]).toEqual(expected);
  });
});

describe("Corpo Elemental", () => {
  // FA is 22, and FD 5.
  it.each([
    ["água", "Arpão", [4, 4, 3, 3, 3, 3], 1],
    ["fogo", "Arpão", [4, 4, 3, 3, 3, 3], 1],
    ["água", "Brilho Explosivo", [4, 2, 2, 2, 2, 2, 2, 2, 2, 2], 19],
    ["fogo", "Brilho Explosivo", [4, 2, 2, 2, 2, 2, 2, 2, 2, 2], 1],
  ])("of %s meets %s", (element, power, dice, damage) => {
    const d = mage("Corpo Elemental", { foe: { R: 9 }, foeItems: [`${power}/spell`, "Arcano"] });
    d.use(`Corpo Elemental: ${element}`);
    expect(d.defend([...dice, 1], { power }).targets[0].defence.damage).toBe(damage);
  });

  it.each([
    ["água", 7],
    ["fogo", 8],
  ])("of %s punches at FA %i", (element, fa) => {
    const d = mage("Corpo Elemental");
    d.use(`Corpo Elemental: ${element}`);
    expect(d.fa([3, 1])).toBe(fa);
  });
});

describe("damage with no FD", () => {
  it.each([
    ["Nevoeiro de Sszzaas", [], 9],
    ["Nevoeiro de Sszzaas", ["Zumbi"], 10],
    ["Um Momento de Tormenta", ["Zumbi"], 9],
  ])("%s on %j leaves %i PV", (name, foeItems, left) => {
    const d = mage(name, { foeItems });
    d.cast(name);
    expect(d.pv("Rex")).toBe(left);
  });

  it.each([
    ["fogo", 88],
    ["terra", 99],
  ])("a gullet's acid leaves a body of %s with %i PV", (element, left) => {
    const d = mage("Corpo Elemental", { foeItems: ["Engolir"] });
    d.use(`Corpo Elemental: ${element}`);
    d.fight();
    use(d.world, "Rex", "Engolir", { targets: ["Ana"], dice: [1, 6] });
    d.world.dice = [6, 6];
    expect(d.rounds(1).pv()).toBe(left);
  });
});

it.each([
  ["a living caster", { foe: { H: 2, R: 2 } }, ["petrified"]],
  ["an undead one", { foe: { H: 2, R: 2 }, kinds: "morto-vivo" }, []],
  ["one whose R is above their H", { foe: { H: 2, R: 3 } }, []],
])("Petrificação, sent back, works on %s as on any target", (_who, more, statuses) => {
  const d = mage("A Retribuição de Wynna", { ...more, own: { R: 2 }, foeItems: ["Petrificação", "Arcano"] });
  d.use("A Retribuição de Wynna");
  use(d.world, "Rex", "Petrificação", { targets: ["Ana"], dice: [6] });
  expect([d.statuses(), d.statuses("Rex")]).toEqual([[], statuses]);
});

it("Ataque Surpresa leaves H out of R blows, a round each", () => {
  const d = duel("Guerreiro Veloz").fight();
  d.use("Ataque Surpresa");
  const fd = () => d.attack([1, 1]).targets[0].defence.blows[0].fd.total;
  expect([fd(), (d.rounds(1), fd()), (d.rounds(1), fd())]).toEqual([3, 3, 5]);
});

it.each([
  ["alpha-advantage", 0],
  ["alpha-spell", 1],
])("a kit that requires the advantage Invisibilidade, beside an %s of that name, has %i problems", (type, count) => {
  const items = [{ uuid: "Item.other", name: "Invisibilidade", type: "alpha-advantage" }];
  const kit = item("alpha-kit", "Sombra", { rules: [{ when: { type: "always" }, do: [{ type: "requires", items }] }] });
  const self = alphaWorld([alphaCharacter("hero", "Ana", {}, { items: [kit] })]).character("Ana");
  expect(purchaseProblems(self, [{ name: "Invisibilidade", type }])).toHaveLength(count);
});

it.each([
  ["alone", ["Rex"], [], 2],
  ["beside one who fits", ["Rex", "Ana"], ["Ana"], 4],
])("a stranger whom Paralisia cannot reach, %s, is paid for", (_how, targets, reached, price) => {
  const d = mage("Paralisia", { kinds: "construto", own: { H: 4, R: 4 } });
  const used = d.use("Paralisia", { targets, strangers: ["Rex"], dice: [1] });
  expect([used.targets.map(({ who }) => who), used.failures, 20 - d.pm(), d.statuses("Rex")]).toEqual([
    reached,
    [{ key: "Rule.Fails.unfit", about: "Rex" }],
    price,
    [],
  ]);
});
