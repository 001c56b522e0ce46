import fc from "fast-check";
import { expect, test } from "vitest";
import { isAgeExport, readAgeExport } from "../../../src/statblocks/age/text/foreign.ts";
import { isAlphaExport, readAlphaExport } from "../../../src/statblocks/alpha/text/foreign.ts";
import { readJson } from "../../../src/statblocks/text/json.ts";
import samples from "../../fixtures/statblocks/exports.json";

const { age, alpha } = samples;

test("an age-system actor's totals are worked out from what is worn, and the rest is listed", () => {
  const { parsed, foreign } = readAgeExport(age);
  expect(parsed.value).toMatchObject({
    ...{ name: "Moss Warden", health: 26, defense: 11, armor: 3, speed: 10 },
    abilities: { strength: 3, fighting: 2, intelligence: 1 },
    focuses: { fighting: ["Spears"] },
    attacks: [
      { name: "Spear", bonus: 5, damage: "2d6+3" },
      { name: "Thorn", bonus: 5, damage: "1d6+1" },
    ],
  });
  expect(parsed.details).toMatchObject({
    edition: "fantasy-age",
    current: { health: 20 },
    attacks: [{}, { range: "10/20" }],
  });
  expect(foreign).toMatchObject({ money: "12 sp", img: "" });
  expect(foreign.texts.find(({ name }) => name === "Woodcraft (II)").html).toBe(
    "<div>Knows paths.</div><div>Leaves none.</div>",
  );
  expect(foreign.lost.map(({ name }) => name)).toEqual([
    "Blessed",
    "level 3",
    "Bark Coat: defense @level",
    "Grove Circle",
  ]);
});

test("a formula that cannot be read is asked for", () => {
  const actor = { ...age, items: [{ name: "Claw", type: "weapon", system: { damageFormula: "(@level)d6" } }] };
  expect(readAgeExport(actor).parsed.problem).toEqual({ code: "missing", field: "attacks.0.damage" });
  expect(readAgeExport(actor, { "attacks.0.damage": "3d6" }).parsed.value.attacks[0].damage).toBe("3d6");
});

test("a tresdetalpha actor has its bonuses once, and its disadvantages give points back", () => {
  const { parsed, foreign } = readAlphaExport(alpha);
  expect(parsed.value).toMatchObject({ name: "Gato de Forno", F: 1, H: 3, R: 2, A: 1, pv: 10, pm: 30 });
  expect(parsed.details.current).toEqual({ pv: 7, pm: 10 });
  expect(parsed.details.traits.map(({ name, cost, level }) => [name, cost, level])).toEqual([
    ["Má Fama", -1, null],
    ["Elfo", 1, null],
    ["Pontos de Magia Extras", 2, 2],
    ["Bigode Fino", 0, null],
  ]);
  expect(foreign.lost).toEqual([{ code: "effect", name: "Com arco" }]);
});

test("an NPC of the older tresdetalpha keeps its stored maximum", () => {
  const npc = (systemVersion) => ({
    ...alpha,
    type: "npc",
    _stats: { systemVersion },
    system: { ...alpha.system, vida: { max: 44 } },
  });
  expect(["0.1.7.1", "0.2.0"].map((version) => readAlphaExport(npc(version)).parsed.value.pv)).toEqual([44, 10]);
});

test("a system is known by its id or else by its shape", () => {
  expect([age, { ...age, _stats: {} }, { ...age, _stats: { systemId: "other" } }, alpha].map(isAgeExport)).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect([alpha, { ...alpha, _stats: null }, age, null].map(isAlphaExport)).toEqual([true, true, false, false]);
});

test("JSON is told from text, and from JSON that is cut short", () => {
  expect(readJson(`\ufeff${JSON.stringify([age, alpha], null, 2)}`)).toHaveLength(2);
  expect(readJson(JSON.stringify(age).slice(0, -9)).problem).toEqual({ code: "broken-json" });
  expect(["[b]Lobo[/b] F1", "{Lobo} F1"].map(readJson)).toEqual([null, null]);
});

test("an export with anything in any field gives whole numbers or a named problem", () => {
  const spoil = (value, path, put) => {
    if (!path.length || !value || typeof value !== "object") return put;
    const keys = Object.keys(value);
    const key = keys[path[0] % keys.length];
    return Object.assign(structuredClone(value), { [key]: spoil(value[key], path.slice(1), put) });
  };
  const check = (path, put) => {
    for (const { parsed } of [readAgeExport(spoil(age, path, put)), readAlphaExport(spoil(alpha, path, put))])
      expect(
        parsed.ok
          ? JSON.stringify(parsed.value, (_key, one) => (Number.isNaN(one) ? "NaN" : one))
          : parsed.problem.code,
      ).not.toContain("NaN");
  };
  fc.assert(fc.property(fc.array(fc.nat(), { minLength: 1, maxLength: 6 }), fc.jsonValue({ maxDepth: 1 }), check), {
    seed: 15,
    numRuns: 200,
  });
});
