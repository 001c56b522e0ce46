import { expect, test } from "../driver/index.js";
import { BENTO, IARA, button, rollFor, startByMacro } from "./advanced-fixtures.js";
import { rollByMacro } from "./fixtures.js";
import { roll } from "./harm-support.js";

test("T4 K11 PF from a requested test are spent on a card of their own, once, which those who saw the roll see", async ({
  table,
}) => {
  const gm = await table.join();
  const iara = await gm.createActor(IARA, { owner: "Ana" });
  const [ana, bruno] = [await table.join("Ana"), await table.join("Bruno")];
  const id = await gm.run(async () => (await game.facanha.requestTest("age", { attribute: "strength", target: 9 })).id);
  await ana.mode("gm");
  await roll(ana, ana.card(id), "Rolar por Iara", [4, 4, 3]);
  await ana.mode("public");
  await button(ana.card(id), "Gastar 3 PF").dblclick();
  await ana
    .lastCard()
    .getByRole("button", { name: /^3 Olho Vivo/ })
    .click();
  await expect.poll(() => gm.read(iara, "system.defense.value")).toBe(15);
  await expect(button(ana.card(id), "Gastar 3 PF")).toHaveCount(0);
  await expect(gm.cards()).toHaveCount(2);
  await expect(bruno.page.getByText("Olho Vivo")).toHaveCount(0);
});

test("T4 T7 only the winner of an opposed test spends PF, and an attempt's PF lapse at the next test, in English", async ({
  table,
}) => {
  const gm = await table.join("Narrador", { language: "en" });
  const [iara, bento] = [await gm.createActor(IARA), await gm.createActor(BENTO)];
  const oppose = async (ids) =>
    (await game.facanha.age.opposedTest(...ids.map((id) => fromUuidSync(id)), { attribute: "strength" })).id;
  const opposed = gm.card(await gm.run(oppose, [iara, bento]));
  await roll(gm, opposed, "Roll for Iara", [1, 1, 2]);
  await expect(opposed.locator(".fc-total")).toHaveCount(1);
  await roll(gm, opposed, "Roll for Bento", [5, 5, 4]);
  await expect(opposed.getByRole("button", { name: /^Spend/ })).toHaveText(["Spend 4 SP"]);
  await button(opposed, "Spend 4 SP").click();
  await expect(gm.lastCard()).toContainText(/Stunts\s+Bento\s+Strength 4 SP/);

  const id = await startByMacro(gm, [iara], { attempts: 5, level: 5 });
  await rollFor(gm, id, "Iara", [5, 5, 1]);
  await rollFor(gm, id, "Iara", [5, 5, 2]);
  await expect(gm.card(id).getByRole("button", { name: /^Spend/ })).toHaveText(["Spend 2 SP"]);
  await rollByMacro(gm, iara, { attribute: "strength" }, [1, 2, 3]);
  await expect(gm.card(id).getByRole("button", { name: /^Spend/ })).toHaveCount(0);
});
