import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "../driver/index.js";

test("template.json lists what the data models store (UPDATE=1 rewrites it)", async ({ table }) => {
  const { documentTypes } = JSON.parse(readFileSync("system.json", "utf8"));
  const gm = await table.join();
  const template = await gm.run((declared) => {
    const describe = (name) => {
      const types = Object.keys(declared[name]);
      const blank = (type) => new CONFIG[name].documentClass({ name: type, type }).toObject().system;
      return { types, ...Object.fromEntries(types.map((type) => [type, blank(type)])) };
    };
    return { Actor: describe("Actor"), Item: describe("Item") };
  }, documentTypes);
  if (process.env.UPDATE) writeFileSync("template.json", `${JSON.stringify(template, null, 2)}\n`);
  expect(JSON.parse(readFileSync("template.json", "utf8"))).toEqual(template);
});
