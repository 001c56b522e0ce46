/** Spells that have the name of a trait. */
import { expect, test } from "../driver/index.js";

const BLOCK = `Boto Encantado
F1, H3, R2, A0, PdF0; 10 PVs, 10 PMs; Paralisia; Magia Branca.
Magias: Paralisia, Armadura Extra.
Anfíbio: Vive tão bem no rio quanto na margem.
Invisibilidade: Some quando alguém pisca.`;

test("a pasted creature's traits stay traits, and its spells stay spells", async ({ table }) => {
  const gm = await table.join();
  const items = await gm.run(async (text) => {
    const actor = await game.facanha.pasteStatBlock(text, { configure: false });
    return actor.items.map(({ name, type }) => `${name}: ${type}`);
  }, BLOCK);
  expect(items.filter((one) => /^(Paralisia|Armadura Extra|Anfíbio|Invisibilidade)/.test(one)).sort()).toEqual([
    "Anfíbio: alpha-advantage",
    "Armadura Extra: alpha-spell",
    "Invisibilidade: alpha-advantage",
    "Paralisia: alpha-advantage",
    "Paralisia: alpha-spell",
  ]);
});
