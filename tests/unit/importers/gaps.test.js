import { describe, expect, test } from "vitest";
import { parseBestiary } from "../../../src/importers.ts";

const NAMES = ["Onça", "Tatu", "Sucuri"];
const GAMES = {
  alpha: { F: "F", H: "H", R: "R", A: "A", PdF: "PdF" },
  age: {
    COM: "communication",
    CON: "constitution",
    DES: "dexterity",
    FOR: "strength",
    PER: "perception",
    VON: "willpower",
  },
};
const pairs = (row, format) => row.flatMap(([label, value]) => (value === "" ? [] : format(label, value)));
const LAYOUTS = {
  "a line to each": (rows) =>
    rows.map((row, i) => `${NAMES[i]}: ${pairs(row, (a, b) => `${a} ${b}`).join(", ")}`).join("\n"),
  "labelled blocks": (rows) =>
    rows.map((row, i) => `Nome: ${NAMES[i]}\n${pairs(row, (a, b) => `${a}: ${b}`).join("\n")}`).join("\n\n"),
  "a spreadsheet": (rows) =>
    [
      ["Nome", ...rows[0].map(([label]) => label)],
      ...rows.map((row, i) => [NAMES[i], ...row.map(([, value]) => value)]),
    ]
      .map((cells) => cells.join("\t"))
      .join("\n"),
};

describe.each(Object.entries(GAMES))("%s", (_game, fields) => {
  const labels = Object.keys(fields);
  test.each(Object.entries(LAYOUTS))(
    "a creature that lacks a number never takes its neighbour's, in %s",
    (_, write) => {
      for (const lacking of NAMES.keys()) {
        for (const gap of labels) {
          const rows = NAMES.map((_, i) => labels.map((label) => [label, i === lacking && label === gap ? "" : i + 1]));
          const read = parseBestiary(write(rows)).creatures.map(({ value, draft }) => {
            const { name, abilities, ...rest } = value ?? draft;
            return [name, ...labels.map((label) => (abilities ?? rest)[fields[label]] ?? "")];
          });
          expect(read).toEqual(rows.map((row, i) => [NAMES[i], ...row.map(([, value]) => value)]));
        }
      }
    },
  );
});

test.each(["F 2 H 2\n", ""])("a named creature with the numbers %j keeps its traits from the one above", (numbers) => {
  const whole = (name) => `Nome: ${name}\nF 1 H 2 R 1 A 0 PdF 1\nVantagens: Voo\n`;
  const { creatures } = parseBestiary(`${whole("Ana")}Nome: Bia\n${numbers}Vantagens: Teleporte\n${whole("Cris")}`);
  expect(creatures.map(({ value }) => value?.advantages)).toEqual([["Voo"], undefined, ["Voo"]]);
});
