/** A forecast's fighters choose their moves by what those are expected to do. */
import { describe, expect, it } from "vitest";
import { withValue } from "#engine/json.ts";
import { calledUp } from "#engine/powers/summon-in-memory.ts";
import { forecastOf, readyLineup } from "../support/forecast.js";
import { ageCharacter, alphaCharacter, alphaWorld, item } from "../support/memory.js";
import { catalogue, readyMade, use } from "../support/packs.js";
import { mouldsFor } from "../support/summons.js";

const TEN = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const toldIn = (heroes, foes, options) => {
  const forecast = forecastOf(heroes, foes, 0, options);
  return TEN.map((index) => forecast.sample(index).told);
};
const movesOf = (fights, who) => fights.flat().filter((one) => one.who.startsWith(who));
const namesOf = (fights, who) => new Set(movesOf(fights, who).map(({ name, label }) => name ?? label));
const wounded = (character, health) => withValue(character, "system.health.value", health);

const AGE = { ...readyMade("age-heroes"), ...readyMade("age-adversaries") };
const { items } = catalogue("alpha");
const mage = (...spells) => alphaCharacter("hero", "Mei", { F: 1, H: 3, R: 4 }, { items: items("Arcano", ...spells) });
const power = (name, rule) => item("alpha-advantage", name, { rules: [{ when: { type: "use" }, ...rule }] });
const oni = alphaCharacter("npc", "Oni", { F: 3, H: 2, R: 5, A: 2 });

describe("no turn is thrown away", { timeout: 60_000 }, () => {
  it("of 14 Capangas one gives cover, and the rest shoot", () => {
    const { heroes, foes } = readyLineup("alpha", { "Capanga de Terno": 14 });
    for (const told of toldIn(heroes, foes)) {
      const first = movesOf([told], "Capanga").filter(({ round }) => round === 1);
      expect(first.filter(({ name }) => name === "Fogo de Cobertura").length).toBeLessThanOrEqual(1);
    }
    expect(forecastOf(heroes, foes, 50).outlook.win).toBeLessThan(0.7);
  });

  it("a witch does not spend a turn on a −1", () => {
    const { heroes, foes, supplies } = readyLineup("age", { "Bruxa do Brejo": 5 });
    expect(namesOf(toldIn(heroes, foes, { supplies }), "Bruxa")).not.toContain("Breu");
  });

  it("an antidote is drunk only against poison", () => {
    const firmino = AGE["Firmino das Ervas"];
    expect(namesOf(toldIn([firmino], [AGE.Salteador]), "Firmino")).not.toContain("Contraveneno");
    const venom = {
      when: { type: "hit" },
      do: [
        { type: "damage", amount: "4", damageType: "poison", armor: "ignores", each: "turn" },
        { type: "condition", status: "poisoned" },
      ],
      to: { type: "other" },
      until: { type: "turns", amount: "5" },
    };
    const fangs = [item("age-weapon", "Presas", { rules: [venom] })];
    const snake = ageCharacter("npc", "Cobra", { strength: 2, constitution: 3 }, { items: fangs });
    const drunk = movesOf(toldIn([firmino], [snake]), "Firmino").filter(({ name }) => name === "Contraveneno");
    expect(drunk.length).toBeGreaterThan(0);
    for (const { lost } of drunk) expect(lost.flatMap(({ statuses }) => statuses)).toContain("poisoned");
  });

  it("a great spell is not spent on one foe with 1 of health, and is on a strong one or on several", () => {
    const luzia = AGE["Luzia Fogaréu"];
    expect(namesOf(toldIn([luzia], [wounded(AGE.Salteador, 1)]), "Luzia")).not.toContain("Sopro do Boitatá");
    expect(namesOf(toldIn([luzia, AGE["Bento Aroeira"]], [AGE.Mapinguari]), "Luzia")).toContain("Sopro do Boitatá");
    const rat = alphaCharacter("npc", "Rato", { F: 1, R: 1 });
    expect(namesOf(toldIn([mage("Bola de Fogo")], [wounded(rat, 1)]), "Mei")).not.toContain("Bola de Fogo");
    for (const [first] of toldIn([mage("Bola de Fogo")], [rat, rat, rat]).map((told) => movesOf([told], "Mei")))
      expect([first.name, first.targets.length]).toEqual(["Bola de Fogo", 3]);
  });

  it("nobody is put to a sleep that their poison would end", () => {
    const poison = { id: "poison", name: "", active: true, statuses: ["poisoned"], changes: [], flags: {} };
    const lull = { do: [{ type: "condition", status: "asleep" }], to: { type: "targets" }, until: { type: "damage" } };
    const hero = alphaCharacter("hero", "Ana", { F: 3, H: 2, R: 12, A: 2 }, { items: [power("Ninar", lull)] });
    const giant = alphaCharacter("npc", "Gigante", { F: 6, H: 1, R: 12, A: 2 });
    const isLulled = (effects) =>
      forecastOf([hero], [oni, { ...giant, effects }], 0)
        .sample(0)
        .told.some(({ name, targets }) => name === "Ninar" && targets.includes("Gigante"));
    expect([isLulled([]), isLulled([poison])]).toEqual([true, false]);
  });

  it("PM are not all held back for healing oneself", () => {
    const { heroes, foes } = readyLineup("alpha", { "Barão Voltagem": 1 });
    const used = movesOf(toldIn(heroes, foes), "Barão").filter(({ name }) => name === "Toque de Energia");
    expect(used.length).toBeGreaterThanOrEqual(TEN.length);
  });

  it("whoever cannot hurt the weakest foe attacks another", () => {
    const wall = alphaCharacter("npc", "Muro", { A: 20, R: 1 });
    for (const told of toldIn([mage()], [wall, oni])) expect(movesOf([told], "Mei")[0].targets).toEqual(["Oni"]);
  });
});

describe("a power is known by what it does", { timeout: 30_000 }, () => {
  const turns = { type: "turns", amount: "3" };
  const targets = { type: "targets" };
  const firstMove = (rule) => {
    const hero = alphaCharacter("hero", "Ana", { F: 2, H: 4, R: 5, A: 2 }, { items: [power("Dom", rule)] });
    const [{ name, targets: on }] = movesOf(toldIn([hero], [oni]), "Ana");
    return name === "Dom" ? on[0] : "an attack";
  };
  it.each([
    ["slays", { do: [{ type: "slay", fate: "dead" }], to: targets }, "Oni"],
    ["paralyses", { do: [{ type: "condition", status: "paralysed" }], to: targets, until: turns }, "Oni"],
    ["burns each turn", { do: [{ type: "damage", amount: "6", each: "turn" }], to: targets, until: turns }, "Oni"],
    ["gives F+10", { do: [{ type: "add", amount: "10", value: "F" }], to: targets, until: turns }, "Ana"],
    [
      "gives F+1 for two turns",
      { do: [{ type: "add", amount: "1", value: "F" }], until: { ...turns, amount: "2" } },
      "an attack",
    ],
    ["heals someone unhurt", { do: [{ type: "heal", amount: "10" }], to: targets }, "an attack"],
    [
      "slays at the cost of one's life",
      { cost: [{ type: "allHealth" }], do: [{ type: "slay" }], to: targets },
      "an attack",
    ],
    ["slays only the undead", { if: [{ type: "undead" }], do: [{ type: "slay" }], to: targets }, "an attack"],
  ])("one that %s", (_what, rule, first) => expect(firstMove(rule)).toBe(first));

  it("those that cannot be played are named, the foes' first", () => {
    const remind = { do: [{ type: "remind", text: "Foge." }] };
    const inert = [
      item("alpha-advantage", "Teia"),
      power("Uivo", remind),
      power("Garra", { do: [{ type: "damage", amount: "3" }], to: targets }),
    ];
    const monster = { ...oni, items: inert };
    const { unplayed, unplayedBy } = forecastOf([mage()], [monster], 1).outlook;
    expect(unplayedBy.foes).toEqual(["Uivo", "Teia"]);
    expect(unplayedBy.heroes).toContain("Detecção de Magia");
    expect(unplayed).toEqual([...unplayedBy.foes, ...unplayedBy.heroes]);
    const beast = ageCharacter("npc", "Fera", {}, { items: [item("age-talent", "Olhar Petrificante")] });
    expect(forecastOf([AGE["Bento Aroeira"]], [beast], 1).outlook.unplayed).toEqual(["Olhar Petrificante"]);
  });

  it("a fight that is told parts a miss from a power that deals no damage", () => {
    const rule = { do: [{ type: "add", amount: "4", value: "F" }], until: { type: "fight" } };
    const hero = alphaCharacter("hero", "Ana", { F: 1, H: 1, R: 9, A: 3 }, { items: [power("Dom", rule)] });
    const fights = toldIn([hero], [oni]);
    expect(movesOf(fights, "Ana")[0]).toMatchObject({ name: "Dom", failed: [], gained: [{ who: "Ana", name: "Dom" }] });
    const blows = movesOf(fights, "Oni");
    expect(new Set(blows.map(({ failed, health }) => `${failed} ${health.length}`))).toEqual(new Set(["Ana 0", " 1"]));
  });
});

it("creatures that were summoned before the fight go as their power ends", () => {
  const call = { do: [{ type: "summon", name: "Golem", R: "9", A: "20" }], until: { type: "turns", amount: "2" } };
  const rule = { ...call, if: [{ type: "uses", amount: "1", per: "day" }] };
  const world = alphaWorld([alphaCharacter("npc", "Bruxo", { R: 1 }, { items: [power("Golem", rule)] })]);
  use(world, "Bruxo", "Golem");
  const summoner = world.character("Bruxo");
  const [{ character: golem }] = calledUp(world.game.vocabulary, summoner, mouldsFor(world.game, [summoner]));
  const hero = alphaCharacter("hero", "Ana", { F: 9, H: 9, R: 9, A: 9 });
  // Nothing can fell the golem, so only its going ends the fight.
  const { win, rounds } = forecastOf([hero], [summoner, { ...golem, id: `Actor.${golem.id}` }], 5).outlook;
  expect([win, rounds.length]).toEqual([1, 2]);
});

it("the order in which a side is listed changes nothing", { timeout: 30_000 }, () => {
  const { heroes, foes } = readyLineup("alpha", { "Barão Voltagem": 1 });
  const [listed, reversed] = [heroes, heroes.toReversed()].map((some) => forecastOf(some, foes, 10).outlook);
  expect([reversed.rounds, reversed.heroes.toReversed()]).toEqual([listed.rounds, listed.heroes]);
});

it("no hero is struck first for its name", { timeout: 30_000 }, () => {
  const { heroes, foes } = readyLineup("age", { Salteador: 1 });
  const forecast = forecastOf(heroes, foes, 0);
  const blows = Array.from({ length: 60 }, (_, index) => forecast.sample(index).told)
    .flat()
    .filter(({ who, round }) => who === foes[0].id && round === 1);
  expect(new Set(blows.flatMap(({ targets }) => targets))).toEqual(new Set(heroes.map(({ id }) => id)));
});
