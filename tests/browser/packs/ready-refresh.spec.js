/** Atualizar pelo compêndio on the ready characters of 0.1.0, whose numbers hold their race's bonus. */
import { readWorld } from "../../fixtures/worlds/saved.js";
import { press } from "../alpha/duel.js";
import { hero } from "../alpha/fixtures.js";
import { openPanel } from "../alpha/support.js";
import { expect, test } from "../driver/index.js";
import { pressInPanel } from "../panel-support.js";

const { Actor: actors } = readWorld("format-1").documents;

test("a ready character's race is not counted twice, and a long preview opens at its top", async ({ table }) => {
  const gm = await table.join("Narrador", { viewport: { width: 1280, height: 720 } });
  const saved = ["Cuca", "Lobisomem da Sexta"].map((name) => actors.find((one) => one.name === name));
  // One is known only by its id, one only by its name, one only by its picture, and one only by its concept.
  saved.push({ ...saved[0], _id: "velha00000000000", name: "Velha do Brejo", _stats: {} });
  const repainted = { img: "icons/svg/mystery-man.svg", prototypeToken: {} };
  saved.push({ ...saved[0], ...repainted, _id: "jacaroa000000000", name: "Jacaroa", _stats: {} });
  for (const at of [0, 1, 2]) saved[at] = { ...saved[at], system: { ...saved[at].system, concept: "" } };
  saved[0] = { ...saved[0], ...repainted, name: "Bruxa" };
  saved[1] = { ...saved[1], ...repainted, _id: "lobo000000000000", name: "Lobisomem da Sexta (2)", _stats: {} };
  const [cuca, wolf, hag, gator] = await gm.run(
    async (all) => (await Actor.implementation.createDocuments(all, { keepId: true })).map(({ uuid }) => uuid),
    saved,
  );
  const race = saved[0].items.find(({ name }) => name === "Anfíbio");
  const own = await gm.createActor(hero("Rã", { R: 3 }, { items: [race] }));
  const token = (await gm.placeToken(cuca)).actor;
  const numbers = async (uuid) => {
    const { characteristics: all, health } = await gm.read(uuid, "system");
    return `F${all.F.value} R${all.R.value} A${all.A.value} ${health.value}/${health.max}`;
  };
  const everyone = () => Promise.all([cuca, token, wolf, hag, gator].map(numbers));
  const printed = ["F2 R3 A2 15/15", "F2 R3 A2 15/15", "F3 R2 A1 10/10", "F2 R3 A2 15/15", "F2 R3 A2 15/15"];
  expect(await everyone()).toEqual(printed);

  await pressInPanel(await openPanel(gm), "Atualizar pelo compêndio");
  const dialog = gm.page.locator(".fc-dialog");
  await expect(dialog.getByText("Os itens marcados recebem")).toBeInViewport();
  await expect(dialog.getByText("A ficha pronta já contava esse bônus")).toHaveCount(4);
  await expect(dialog).not.toContainText("Bruxa: PV");
  await press(dialog, "Atualizar");
  await expect.poll(() => numbers(own)).toBe("F0 R4 A0 20/20");
  await table.settle();
  expect(await everyone()).toEqual(printed);
  expect([
    await gm.stored(cuca, "system.characteristics.R.value"),
    await gm.read(cuca, "system.profile.vulnerability"),
  ]).toEqual([2, ["fire"]]);

  await press(gm.lastCard(), "Anular o cartão");
  await expect.poll(() => gm.stored(cuca, "system.characteristics.R.value")).toBe(3);
  await table.settle();
  expect(await everyone()).toEqual(printed);
});
