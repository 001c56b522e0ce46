import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { catalogue } from "../support/packs.js";

const folder = new URL("../alpha/", import.meta.url);
const tests = readdirSync(folder, { recursive: true })
  .filter((file) => file.endsWith(".test.js"))
  .map((file) => readFileSync(new URL(file, folder), "utf8"))
  .join("\n");

const isNamed = (name) =>
  [`"${name}"`, `'${name}'`, `"${name}/`, `  ${name}:`, `  ${name}(`].some((form) => tests.includes(form));

it("every 3D&T entry that holds rules is named by a case in tests/unit/alpha", () => {
  // Gear has its cases in gear.test.js.
  const played = catalogue("alpha").entries.filter(({ system }) => system.rules && !("price" in system));
  expect(played.map(({ name }) => name).filter((name) => !isNamed(name))).toEqual([]);
});
