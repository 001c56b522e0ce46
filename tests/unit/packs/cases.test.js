import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { catalogue } from "../support/packs.js";

const folder = new URL("../", import.meta.url);
const tests = readdirSync(folder, { recursive: true })
  .filter((file) => /^(age|alpha|powers)\b.*\.test\.js$/.test(file))
  .map((file) => readFileSync(new URL(file, folder), "utf8"))
  .join("\n");

const spellings = (name) => [`"${name}"`, `'${name}'`, `"${name}/`, `  ${name}:`, `  ${name}(`];

it.each(["age", "alpha"])("every entry of %s-items that holds rules is named by a case", (game) => {
  const names = catalogue(game).entries.flatMap(({ name, system }) => (system.rules ? name : []));
  expect(names.filter((name) => !spellings(name).some((one) => tests.includes(one)))).toEqual([]);
});
