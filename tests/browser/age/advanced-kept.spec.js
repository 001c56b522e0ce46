import { worldFile } from "../../fixtures/worlds/saved.js";
import { expect, test } from "../driver/index.js";
import { BENTO, IARA, fromPanel, rollFor, startByMacro } from "./advanced-fixtures.js";

const clearChat = async (table, gm) => {
  await table.settle();
  await gm.run(async () => void (await ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id))));
  await table.settle();
};

test("an open advanced test outlives the chat: the panel and its participants resume it", async ({ table }) => {
  const gm = await table.join();
  const [iara, bento] = [await gm.createActor(IARA, { owner: "Ana" }), await gm.createActor(BENTO)];
  const id = await startByMacro(gm, [iara, bento], { attribute: "strength", target: 13, attempts: 6 });
  await rollFor(gm, id, "Iara", [6, 5, 3]);
  await table.settle();
  const shown = await gm.card(id).locator(".message-content").innerText();
  await clearChat(table, gm);
  await fromPanel(gm, "Retomar: Teste avançado");
  await expect(gm.card(id).locator(".message-content")).toHaveText(shown, { useInnerText: true });
  await rollFor(gm, id, "Bento", [6, 5, 2]);

  const ana = await table.join("Ana", { language: "en" });
  const resume = (await ana.openSheet(iara)).getByRole("button", { name: /^Resume: / });
  await expect(resume).toHaveCount(0);
  await clearChat(table, gm);
  await resume.click();
  await expect(ana.card(id).locator(".fc-attempt")).toHaveCount(2);
  await expect(resume).toHaveCount(0);

  await gm.card(id).locator("[data-click=end]").click();
  await clearChat(table, gm);
  expect(await gm.run(() => game.journal.size)).toBe(0);
  await expect(gm.window("Painel do Narrador").getByRole("button", { name: /^Retomar/ })).toHaveCount(0);
});

for (const format of ["format-1", "format-2"]) {
  test.describe(format, () => {
    test.use({ sample: worldFile(format) });

    test("a test that an earlier release left open is kept too", async ({ table }) => {
      const gm = await table.join();
      await table.settle();
      const open = gm
        .cards()
        .filter({ has: gm.page.locator('[data-card="age-advanced"] [data-click=end]') })
        .last();
      const [id, shown] = [
        await open.getAttribute("data-message-id"),
        await open.locator(".fc-attempt").allInnerTexts(),
      ];
      await clearChat(table, gm);
      await gm.run(async () => void (await game.facanha.openPanel()));
      await gm.page.locator(`[data-action=resume][data-key="${id}"]`).click();
      await expect(gm.card(id).locator("[data-click=end]")).toBeVisible();
      expect(await gm.card(id).locator(".fc-attempt").allInnerTexts()).toEqual(shown);
    });
  });
}
