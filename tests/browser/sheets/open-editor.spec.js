import { expect, test } from "../driver/index.js";

test("an open editor keeps its text and the keyboard while tabs come and go around it", async ({ table }) => {
  const gm = await table.join();
  const uuid = await gm.createActor({ name: "Iara", type: "age-hero" });
  const sheet = await gm.openSheet(uuid);
  await sheet.getByRole("button", { name: "História" }).click();
  await sheet.locator("prose-mirror").hover();
  await sheet.locator("prose-mirror button").first().click();
  const editor = sheet.locator("[contenteditable=true]");
  await editor.click();
  await gm.page.keyboard.type("Era uma");

  const spell = await gm.run(async (id) => {
    const [item] = await fromUuidSync(id).createEmbeddedDocuments("Item", [{ name: "Raio", type: "age-spell" }]);
    return item.uuid;
  }, uuid);
  const magic = sheet.locator(".fc-tabs").getByRole("button", { name: "Magia" });
  await expect(magic).toBeVisible();
  await gm.page.keyboard.type(" vez");
  await gm.remove(spell);
  await expect(magic).toHaveCount(0);
  await gm.page.keyboard.type("!");
  await expect(editor).toHaveText("Era uma vez!");
});
