import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseAge, parseAlpha, parseBestiary } from "../../../src/importers.ts";
import { readPurse } from "../../../src/statblocks/text/money.ts";
import { nearestKey } from "../../../src/statblocks/text/near.ts";
import layouts from "../../fixtures/statblocks/layouts.json";

const AGE = "Bruxa\nCOM 1, CON 2, DES 3, FOR 4, INT 0, MAG 5, PER 6, VON 7\n";
const ALPHA = "Lobo\nF2, H3, R1, A4, PdF0";
const piecesOf = ({ text, spans }) => spans.map(({ start, end, meaning }) => [meaning, text.slice(start, end)]);
const keyOf = ({ text }, words) => `span.${text.indexOf(words)}.${text.indexOf(words) + words.length}`;

describe("no word disappears", () => {
  const MARKER = "Zabumbeiro";
  const samples = layouts.filter(({ corrections }) => !corrections);
  const marked = fc
    .tuple(fc.constantFrom(...samples), fc.nat(), fc.constantFrom(" % ", "\n%\n", ", %, ", " (%) ", "; %: "))
    .map(([{ game, text }, place, form]) => {
      const gaps = [...text.matchAll(/\s|$/g)];
      const { index } = gaps[place % gaps.length];
      return (game === "age" ? parseAge : parseAlpha)(
        text.slice(0, index) + form.replace("%", MARKER) + text.slice(index),
      );
    })
    .filter(({ details }) => details);
  const RUNS = { seed: 15, numRuns: 1500 };

  test("the pieces are in order, and only punctuation lies between them", () => {
    const check = ({ details: { text, spans } }) => {
      const ends = [0, ...spans.map(({ end }) => end)];
      const starts = [...spans.map(({ start }) => start), text.length];
      return starts.every((start, i) => start >= ends[i] && !/[\p{L}\d]/u.test(text.slice(ends[i], start)));
    };
    fc.assert(fc.property(marked, check), RUNS);
  });

  test("a word put anywhere is in the character or in its notes", () => {
    const check = ({ value, draft, details }) => {
      const kept = { ...details, text: "", otherNames: [] };
      expect(JSON.stringify([value, draft, kept]), details.text).toContain(MARKER);
    };
    fc.assert(fc.property(marked, check), RUNS);
  });
});

test("each piece has its meaning, and unused dice, ratings and traits are warnings", () => {
  const { details } = parseAlpha(
    `${ALPHA}\nVantagens: Voo\nNa lua cheia ganha Regeneração, 30 PVs e morde por 2d6.\nxx yy`,
  );
  expect(piecesOf(details).filter(([meaning]) => meaning !== "field")).toEqual([
    ["name", "Lobo"],
    ["heading", "Vantagens:"],
    ["trait", "Voo"],
    ["prose", "Na lua cheia ganha Regeneração, 30 PVs e morde por 2d6."],
    ["unknown", "xx yy"],
  ]);
  expect(details.warnings.map(({ code, text }) => [code, text])).toEqual([
    ["trait", "Regeneração"],
    ["rating", "30 PVs"],
    ["dice", "2d6"],
  ]);
});

test("a piece is given a role, and then needs no warning", () => {
  const text = `${AGE}Vassoura 1d6+2\nDona Cuca`;
  const { details } = parseAge(text);
  expect(details.warnings).toMatchObject([{ code: "dice" }]);
  const roles = { [keyOf(details, "Vassoura 1d6+2")]: "attack", [keyOf(details, "Dona Cuca")]: "name" };
  expect(parseAge(text, roles).problem).toEqual({ code: "missing", field: "attacks.0.bonus" });
  expect(parseAge(text, { ...roles, "attacks.0.bonus": 3 })).toMatchObject({
    value: { name: "Dona Cuca", attacks: [{ name: "Vassoura", bonus: 3, damage: "1d6+2" }] },
    details: { warnings: [], prose: "Bruxa" },
  });
});

test.each([
  ["Cauda – Ataque +2 – Dano 2d6+1", "Cauda", 2, "2d6+1"],
  ["Chifre | +4 | 2d6", "Chifre", 4, "2d6"],
  ["Lança: dano 1d6+3, ataque +5", "Lança", 5, "1d6+3"],
  ["Espada +1: +6 para acertar, 2d6+3 de dano. O alvo sangra.", "Espada +1", 6, "2d6+3"],
  ["Soco: 3d6, dano 1d", "Soco", 0, "1d6"],
  ["Ataque à distância: Arco +3 (1d6+2)", "Arco", 3, "1d6+2"],
  ["(r) Sling – Attack roll = 4, Damage = 1D6 + 5, Range = 16/32", "Sling", 4, "1d6+5"],
  ["Weapon Attack Roll Damage\nBite +5 1d6 (TN 13 or -2)", "Bite", 5, "1d6"],
])("the attack in %j", (line, name, bonus, damage) => {
  expect(parseAge(AGE + line).value.attacks).toEqual([{ name, bonus, damage }]);
});

describe("a bestiary", () => {
  const entries = (count) =>
    Array.from({ length: count }, (_, i) => `Bicho ${i}: F2-4, H1, R1-3, A0, PdF0; 5-15 PVs; Voo.\nVive longe.`).join(
      "\n\n",
    );

  test("without a choice a range is still a problem", () => {
    expect(parseAlpha(entries(1)).problem).toEqual({ code: "range", field: "F" });
  });

  test.each([
    ["lowest", { F: 2, R: 1, pv: 5 }],
    ["middle", { F: 3, R: 2, pv: 10 }],
    ["highest", { F: 4, R: 3, pv: 15 }],
  ])("one choice, %s, settles every range", (ranges, numbers) => {
    expect(parseBestiary(entries(3), { ranges }).creatures).toMatchObject(Array(3).fill({ value: numbers }));
  });

  test("500 creatures each roll their own, and PV follow R", () => {
    const values = parseBestiary(entries(500), { ranges: "rolled", seed: "a" }).creatures.map(({ value }) => value);
    expect(values.map(({ name }) => name)).toEqual(Array.from({ length: 500 }, (_, i) => `Bicho ${i}`));
    expect(new Set(values.map(({ F }) => F))).toEqual(new Set([2, 3, 4]));
    expect(values.every(({ R, pv, advantages }) => pv === R * 5 && advantages.length === 1)).toBe(true);
  });

  test("a bad entry does not stop the rest, and too many are refused", () => {
    const { creatures } = parseBestiary(`${ALPHA}\n\nTorto: F1, H2, R1\n\nUrso: F4, H1, R3, A2, PdF0`);
    expect(creatures.map(({ value, problem }) => value?.name ?? problem.field)).toEqual(["Lobo", "A", "Urso"]);
    expect(parseBestiary(entries(1001)).problem).toEqual({ code: "too-many" });
  });
});

test.each([
  [["1.200 moedas"], [["moeda", 1]], 1200, []],
  [["T$ 30"], [["moeda", 1]], 30, []],
  [["12 silver pieces"], [["moeda", 1]], 12, []],
  [["2 gp", "3 sp"], [["moeda", 1]], 0, ["2 gp", "3 sp"]],
  [
    ["2 gp", "3 peças de prata", "1 rubi"],
    [
      ["ouro", 100],
      ["prata", 10],
      ["cobre", 1],
    ],
    230,
    ["1 rubi"],
  ],
  [["2,5 moedas", "1d6 moedas"], [["moeda", 1]], 0, ["2,5 moedas", "1d6 moedas"]],
])("the money %j in the coins %j", (parts, coins, sum, left) => {
  expect(
    readPurse(
      parts,
      coins.map(([name, worth]) => ({ name, worth })),
    ),
  ).toMatchObject({ sum, left });
});

test("a slip is near a name, and another name is not", () => {
  const near = (key) => nearestKey(key, ["aceleracao", "telepatia", "teleporte", "voo"]);
  expect(["acelerasao", "teelpatia", "telecinese", "vao"].map(near)).toEqual([
    "aceleracao",
    "telepatia",
    undefined,
    undefined,
  ]);
});
