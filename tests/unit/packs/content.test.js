import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parseFormula } from "#engine/formula.ts";
import { packDocuments } from "../../../tools/build/packs-documents.js";
import { stuntRules } from "#age/stunts/rules/stunt-rules.ts";

const json = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
const packs = Object.fromEntries(
  json("../../../system.json").packs.map((pack) => [
    pack.name,
    packDocuments(pack).filter(({ _key }) => !_key.startsWith("!folders!")),
  ]),
);
const all = Object.values(packs).flat();
const items = all.flatMap((entry) => entry.items ?? (entry.system ? [entry] : []));
const ofType = (type, list = items) => list.filter((item) => item.type === type);
const named = (pack, name) => packs[pack].find((entry) => entry.name === name);

describe("the compendia", () => {
  it.each([
    ["age-items", "age-focus", 40],
    ["age-items", "age-weapon", 20],
    ["age-items", "age-armor", 3],
    ["age-items", "age-shield", 2],
    ["age-items", "age-gear", 10],
    ["age-items", "age-spell", 24],
    ["age-items", "age-talent", 30],
    ["age-items", "age-consumable", 12],
    ["alpha-items", "alpha-kit", 6],
    ["alpha-items", "alpha-unique", 36],
    ["age-stunts", "age-stunt", 24],
    ["age-heroes", "age-hero", 4],
    ["age-adversaries", "age-npc", 12],
    ["alpha-items", "alpha-spell", 5],
    ["alpha-heroes", "alpha-hero", 4],
    ["alpha-adversaries", "alpha-npc", 12],
  ])("%s holds entries of type %s: at least %i", (pack, type, least) => {
    expect(ofType(type, packs[pack]).length).toBeGreaterThanOrEqual(least);
  });

  it("give every entry a valid id, and every item and actor a description", () => {
    for (const { _id } of [...all, ...items]) expect(_id).toMatch(/^[a-zA-Z0-9]{16}$/);
    const described = [...all, ...items].filter(({ system }) => system);
    expect(described.filter(({ system }) => !(system.description || system.biography))).toEqual([]);
  });

  it("link only to entries that exist", () => {
    const links = [...JSON.stringify(all).matchAll(/Compendium\.facanha\.([\w-]+)\.\w+\.(\w+)/g)];
    expect(links.length).toBeGreaterThan(0);
    expect(links.filter(([, pack, id]) => !packs[pack].some(({ _id }) => _id === id)).map(([uuid]) => uuid)).toEqual(
      [],
    );
  });
});

describe("powers", () => {
  const acts = ({ system }) =>
    (system.rules ?? []).some((rule) => rule.do.some(({ type }) => !["remind", "companion", "kind"].includes(type)));

  it("95 traits and 30 spells of 3D&T hold rules that do more than remind", () => {
    const acting = packs["alpha-items"].filter(acts);
    expect(acting.filter(({ type }) => /advantage|unique/.test(type)).length).toBeGreaterThanOrEqual(95);
    expect(ofType("alpha-spell", acting).length).toBeGreaterThanOrEqual(30);
  });

  it("half of AGE's talents are conditional or active", () => {
    const talents = ofType("age-talent", packs["age-items"]);
    const lively = talents.filter(({ system }) => system.rules.some((rule) => rule.when.type !== "always" || rule.if));
    expect(2 * lively.length).toBeGreaterThanOrEqual(talents.length);
  });

  it.each([
    ...packs["age-adversaries"],
    ...packs["alpha-adversaries"],
    ...packs["age-heroes"],
    ...packs["alpha-heroes"],
  ])("$name has a power", (actor) => {
    const rules = actor.items.flatMap(({ system }) => system.rules ?? []);
    const isPower = (rule) =>
      rule.when.type !== "always" || rule.do.some(({ type }) => /affinity|specialAttack/.test(type));
    expect(rules.some(isPower)).toBe(true);
  });
});

describe("AGE", () => {
  it("C2 weapons and spells name a compendium focus, and have formulas that can be rolled", () => {
    const keys = ofType("age-focus", packs["age-items"]).map(({ system }) => system.key);
    expect(new Set(keys).size).toBe(keys.length);
    for (const { name, system } of [...ofType("age-weapon"), ...ofType("age-spell")]) {
      expect(keys, name).toContain(system.focus);
      for (const { formula } of system.parts ?? []) expect(parseFormula(formula).ok, name).toBe(true);
    }
  });

  it("K2 H3 H7 M4 the focuses that rules call for carry their roles", () => {
    const roles = packs["age-items"].filter(({ system }) => system.role).map(({ name, system }) => [name, system.role]);
    expect(Object.fromEntries(roles)).toEqual({
      Iniciativa: "initiative",
      Cura: "healing",
      Perseverança: "perseverance",
      Arcanismo: "spellpower",
      Religião: "spellpower",
    });
  });

  it.each([
    ["combat", 1, { type: "move" }, 0],
    ["combat", 2, { type: "condition", condition: "prone" }],
    ["combat", 2, { type: "condition", condition: "disarmed" }],
    ["combat", 2, { type: "defense", amount: 2 }],
    ["combat", 2, { type: "damage", amount: 1 }],
    ["combat", 2, { type: "pierce" }],
    ["spell", 1, { type: "spellpower", amount: 1 }, 3],
    ["spell", 2, { type: "mana", amount: 1 }],
    ["spell", 2, { type: "damage", amount: 1 }],
    ["spell", 3, { type: "defense", amount: 2 }],
    ["spell", 4, { type: "extraAction", amount: 1 }],
  ])("K11 there is a %s stunt for %i PF that does %o", (kind, cost, effect, limit = 1) => {
    expect(
      packs["age-stunts"].map(({ system }) => ({ limit: 1, ...system, effect: stuntRules(system.rules).effect })),
    ).toContainEqual(expect.objectContaining({ kind, cost, limit, effect: expect.objectContaining(effect) }));
  });

  it("K11 each of the four kinds has a stunt for a single PF, and none costs over 6", () => {
    const stunts = packs["age-stunts"].map(({ system }) => system);
    const cheapest = stunts.filter(({ cost }) => cost === 1).map(({ kind }) => kind);
    expect(new Set(cheapest)).toEqual(new Set(["combat", "spell", "exploration", "social"]));
    expect(Math.max(...stunts.map(({ cost }) => cost))).toBe(6);
  });

  it.each(packs["age-heroes"])("C10 $name has 12 points, none over 3, 6 focuses and 4 talents", (hero) => {
    const values = Object.values(hero.system.attributes).map(({ value }) => value);
    expect(values.reduce((a, b) => a + b)).toBe(12);
    expect(Math.max(...values)).toBeLessThanOrEqual(3);
    expect([ofType("age-focus", hero.items).length, ofType("age-talent", hero.items).length]).toEqual([6, 4]);
  });
});

describe("3D&T", () => {
  const TYPES = { advantages: "advantage", disadvantages: "disadvantage", skills: "skill", unique: "unique" };

  it("C5 every trait is there at its lowest cost, and has rules or says that it is role-play", () => {
    for (const [group, costs] of Object.entries(json("../../fixtures/packs/alpha-costs.json"))) {
      for (const [name, cost] of Object.entries(costs)) {
        const { type, system } =
          packs["alpha-items"].find((one) => one.name === name && one.type !== "alpha-spell") ?? {};
        expect(type, name).toBe(`alpha-${TYPES[group]}`);
        expect(system.cost, name).toBe({ special: 0, unknown: 1 }[cost] ?? parseInt(cost));
        expect(system.description, name).not.toContain("Automático");
        if (group !== "skills") expect(system.description.includes("Interpretação"), name).toBe(!system.rules);
      }
    }
  });

  it.each(packs["alpha-heroes"])("C1 C4 $name is a Novato: 5 points, disadvantages to −3, H2 or more", (hero) => {
    const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
    const cost = (list) => sum(list.map(({ system }) => system.cost));
    const { characteristics } = hero.system;
    const traits = hero.items.filter(({ type }) => type !== "alpha-spell");
    expect(sum(Object.values(characteristics).map(({ value }) => value)) + cost(traits)).toBe(5);
    expect(cost(ofType("alpha-disadvantage", traits))).toBeGreaterThanOrEqual(-3);
    expect(characteristics.H.value).toBeGreaterThanOrEqual(2);
  });
});

it.each([
  ["H5", "AGE: Trauma", "Aposentadoria, Coma, Amnésia, Dano permanente, Inconsciente, Inconsciente"],
  ["H8", "AGE: Dano permanente", "Comunicação, Destreza, Força, Inteligência, Percepção, Duas sequelas"],
  ["D1", "3D&T: Teste de morte", "Muito Fraco, Inconsciente, Inconsciente, Quase Morto, Quase Morto, Morto"],
])("%s the table %s has one result for each face", (_rule, name, expected) => {
  const { formula, results } = named("tables", name);
  const on = (face) => results.filter(({ range }) => range[0] <= face && face <= range[1]).map((one) => one.name);
  expect(formula).toBe("1d6");
  expect([1, 2, 3, 4, 5, 6].map(on).join(", ")).toBe(expected);
});

describe.each([
  ["Regras de AGE", "AGE rules (English)", { C: 10, T: 8, A: 11, K: 13, M: 5, H: 13 }],
  ["Regras de 3D&T Alpha", "3D&T Alpha rules (English)", { C: 8, T: 5, K: 15, V: 8, D: 7 }],
])("%s", (portuguese, english, counts) => {
  const [pt, en] = [portuguese, english].map((name) => named("rules", name).pages.map(({ text }) => text.content));
  const found = (pages, pattern) => pages.join("").match(pattern);

  it("covers every rule in both languages", () => {
    const ids = Object.entries(counts).flatMap(([letter, length]) =>
      Array.from({ length }, (_, n) => letter + (n + 1)),
    );
    for (const pages of [pt, en]) expect(found(pages, /\w+(?=\)<\/h3>)/g)).toEqual(ids);
  });

  it("has the same links and marks in both", () => {
    const pattern = /\[\[.+?\]\]|@UUID\[.+?\]|<em>|<h3>/g;
    expect(found(en, pattern)).toEqual(found(pt, pattern));
  });
});

describe.each(["age", "alpha"])("the ready %s adversaries", (game) => {
  it("each have a measured threat, and none is trivial or hopeless", () => {
    for (const { name, system } of packs[`${game}-adversaries`]) {
      const [, count, win] = /contra (\d+), .* (\d+)%/.exec(system.biography)?.map(Number) ?? [];
      expect(count, name).toBeLessThanOrEqual(20);
      expect(win, name).toBeGreaterThanOrEqual(40);
      expect(win, name).toBeLessThan(99);
    }
  });
});
