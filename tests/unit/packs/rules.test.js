import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packDocuments } from "../../../tools/build/packs-documents.js";
import * as reader from "../../../tools/build/packs-reader.js";
import { ruleFaults, storedRule } from "../../../tools/build/packs-rules.js";

const { packs } = JSON.parse(readFileSync(new URL("../../../system.json", import.meta.url), "utf8"));

test("every rule in the compendia can be played", () => {
  expect(packs.flatMap((pack) => ruleFaults(reader, pack.name, packDocuments(pack)))).toEqual([]);
});

test("a rule's short form expands, and its items become links", () => {
  const items = ["voo", { key: "armadura-extra", name: "Escamas", detail: { damageTypes: ["cold"] } }];
  expect(storedRule("alpha-items", { do: { type: "grant", items } })).toEqual({
    when: { type: "always" },
    do: [
      {
        type: "grant",
        items: [
          { uuid: "Compendium.facanha.alpha-items.Item.voo0000000000000", name: "Voo" },
          {
            uuid: "Compendium.facanha.alpha-items.Item.armaduraExtra000",
            name: "Escamas",
            detail: { damageTypes: ["cold"] },
          },
        ],
      },
    ],
  });
  expect(() => storedRule("alpha-items", { do: { type: "grant", items: "asas" } })).toThrow("no entry called asas");
});

test.each([
  [{ do: "fly" }, "do.fly: This release does not know “fly”."],
  [{ do: { type: "mana", txt: "Oi" }, when: "use" }, 'do.mana has no "txt"; it has type, amount, each'],
  [{ when: "use", do: "mana", untill: "fight" }, 'a rule has no part called "untill"'],
  [{ when: "use", do: { type: "mana", amount: "2+" } }, "do.mana.amount: The formula is unfinished."],
])("the build says what is wrong with %j", (rule, fault) => {
  const item = { name: "Asas", type: "alpha-advantage", system: { rules: [storedRule("alpha-items", rule)] } };
  expect(ruleFaults(reader, "alpha-items", [item])).toEqual([
    expect.stringContaining(`packs/alpha-items: Asas, rule 1: ${fault}`),
  ]);
});
