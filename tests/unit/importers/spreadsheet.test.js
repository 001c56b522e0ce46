import { expect, test } from "vitest";
import { parseAge, parseAlpha, parseBestiary } from "../../../src/importers.ts";

const WOLF = { name: "Lobo", F: 2, H: 3, R: 2, A: 1, PdF: 0 };

test.each(
  Object.entries({
    "quoted cells": '"Nome","F","H","R","A","PdF"\r\n"Lobo","2","3","2","1","0"',
    "the name last": "PdF\tA\tR\tH\tF\tNome\n0\t1\t2\t3\t2\tLobo",
    "a trailing separator and an empty column": "\ufeffNome;;F;H;R;A;PdF;\nLobo;;2;3;2;1;0;\n;;;;;;;",
    "a further column": "Id,Nome,F,H,R,A,PdF,Local\n7,Lobo,2,3,2,1,0,mata",
    "decimal points": "Nome,F,H,R,A,PdF\nLobo,2.0,3.0,2.0,1.0,0.0",
  }),
)("a spreadsheet's row with %s", (_name, text) => {
  expect(parseAlpha(text).value).toEqual({ ...WOLF, advantages: [], disadvantages: [], skills: [] });
});

test("a row's lists are read, and its name may hold digits and separators", () => {
  const { value } = parseAlpha('Nome,Vantagens,F,H,R,A,PdF\n"Robô 7, o Velho","Voo, Teleporte",2,3,2,1,0');
  expect(value).toMatchObject({ ...WOLF, name: "Robô 7, o Velho", advantages: ["Voo", "Teleporte"] });
});

test.each(["", "#REF!", "cerca de 2"])("the cell '%s' is asked for, and shifts no other", (cell) => {
  const { problems, draft } = parseAlpha(`Nome\tF\tH\tR\tA\tPdF\nLobo\t${cell}\t3\t2\t1\t0`);
  expect(problems).toEqual([{ code: "missing", field: "F" }]);
  expect(draft).toMatchObject({ name: "Lobo", H: 3, R: 2, A: 1, PdF: 0 });
});

test("each row is a creature to choose from", () => {
  const text = "Name,COM,CON,DEX,STR,INT,MAG,PER,WIL,Health\nWolf,0,2,3,2,0,0,2,1,18\nBear,0,5,1,6,0,0,2,2,50";
  expect(parseAge(text).problems).toEqual([{ code: "several-blocks", field: "block", options: ["Wolf", "Bear"] }]);
  expect(parseAge(text, { block: 1 }).value).toMatchObject({ name: "Bear", health: 50, abilities: { strength: 6 } });
});

test("an emoji in a name stays whole", () => {
  expect(parseAlpha("Zefa 👩‍🔧\nF2 H3 R2 A1 PdF0").value.name).toBe("Zefa 👩‍🔧");
});

test("a row of totals is no creature, and stays in the notes", () => {
  const { value, details } = parseAlpha("Nome,F,H,R,A,PdF\nLobo,2,3,2,1,0\nTotal,2,3,2,1,0");
  expect(value).toMatchObject(WOLF);
  expect(details.prose).toContain("Total");
});

test.each([
  ["1,,,4,0", ["H", "R"]],
  ["1,,,,", ["H", "R", "A", "PdF"]],
  [",?,n/a,4,0", ["F", "H", "R"]],
])("the row %s is asked about, and stops none of the rest", (cells, lacking) => {
  const { creatures } = parseBestiary(`Nome,F,H,R,A,PdF\nAnta,1,1,1,1,1\nTatu,${cells}\nLobo,2,3,2,1,0`);
  expect(creatures.map(({ value, draft }) => (value ?? draft).name)).toEqual(["Anta", "Tatu", "Lobo"]);
  expect(creatures[1].problems).toEqual(lacking.map((field) => ({ code: "missing", field })));
  expect(creatures[2].value).toMatchObject(WOLF);
});

test("a row may hold ranges", () => {
  const { creatures } = parseBestiary("Nome,F,H,R,A,PdF\nLobo,1-2,2–3,2,1,0\nTatu,1,1,1,4,0", { ranges: "highest" });
  expect(creatures.map(({ value }) => value)).toMatchObject([WOLF, { name: "Tatu" }]);
});

test("a Markdown table is read like a spreadsheet", () => {
  const text = `| **Nome** | F | H | R | A | PdF | Vantagens |
|---|---|---|---|---|---|---|
| **Lobo** | 1-2 | 3 | 2 | 1 | 0 | Faro, Voo |
| Tatu     | 1 |  | 3 | 4 | 0 | |
| Anta 2 | 1 | 1 | 1 | 1 | 1 | Aceleração |`;
  const [wolf, armadillo, tapir] = parseBestiary(text, { ranges: "highest" }).creatures;
  expect(wolf.value).toMatchObject({ ...WOLF, advantages: ["Faro", "Voo"] });
  expect(armadillo.problems).toEqual([{ code: "missing", field: "H" }]);
  expect([tapir.value.name, tapir.value.advantages, tapir.details.prose]).toEqual(["Anta 2", ["Aceleração"], ""]);
});
