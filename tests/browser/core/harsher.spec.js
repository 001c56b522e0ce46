// What a real Foundry does, or may do, that a kinder stand-in would hide.
import { expect, test } from "../driver/index.js";

const FRAME = '<iframe srcdoc="<p>moldura</p>"></iframe>';

test("a description follows its item, is not saved over by an old editor, and shows no frame @both", async ({
  table,
}) => {
  const gm = await table.join();
  const hero = await gm.createActor({
    name: "Iara",
    type: "age-hero",
    system: { biography: `<p>Vida</p>${FRAME}` },
    items: [{ name: "Corda", type: "age-gear", system: { description: "<p>Velha</p>" } }],
  });
  const item = await gm.run((uuid) => fromUuidSync(uuid).items.getName("Corda").uuid, hero);
  const sheet = await gm.openSheet(item);
  const editor = sheet.locator("prose-mirror");
  await gm.update(item, { "system.description": `<p>Nova</p>${FRAME}` });
  await expect.soft(editor).toContainText("Nova");
  await editor.locator("button.toggle").click();
  await expect.soft(editor.locator("[contenteditable]")).toHaveText("Nova");

  await gm.run((uuid) => fromUuidSync(uuid).toChat().then(Boolean), item);
  await expect(gm.lastCard()).toContainText("Nova");
  await gm.openSheet(hero);
  await expect.soft(gm.page.locator("iframe")).toHaveCount(0);

  // Choosing a picture submits the whole form, while the open editor holds the older text.
  await gm.update(item, { "system.description": "<p>Mais nova</p>" });
  await gm.run((uuid) => fromUuidSync(uuid).sheet.submit(), item);
  await table.settle();
  expect(await gm.stored(item, "system.description")).toBe("<p>Mais nova</p>");
});

test("a narrator's new hero opens the builder, and the dialog keeps its render options @table", async ({ table }) => {
  test.skip(table.generation < 14, "Only v14 takes render options.");
  const gm = await table.join();
  await gm.run(() => {
    void Actor.implementation.createDialog({ name: "Nova", type: "age-hero" }, {}, {}, { position: { top: 7 } });
  });
  await gm.window("Criar ator").getByRole("button", { name: "Criar" }).click();
  await expect.soft(gm.page.getByRole("button", { name: "Concluir" })).toBeVisible();
  expect(await gm.run(() => game.actors.getName("Nova").sheet.position.top)).toBe(7);
});

test("a detached sheet takes commas and keeps its dialogs, and a detached chat keeps its cards @table", async ({
  table,
}) => {
  test.skip(table.generation < 14, "Only v14 detaches windows.");
  const gm = await table.join();
  const hero = await gm.createActor({ name: "Iara", type: "age-hero", items: [{ name: "Corda", type: "age-gear" }] });
  const item = await gm.run((uuid) => fromUuidSync(uuid).items.getName("Corda").uuid, hero);
  async function detach(uuid) {
    if (uuid) await gm.openSheet(uuid);
    const opened = gm.page.waitForEvent("popup");
    await gm.run((id) => (id ? fromUuidSync(id).sheet : ui.chat).detachWindow(), uuid);
    return opened;
  }

  const price = (await detach(item)).locator('[name="system.price"]');
  await price.clear();
  await price.pressSequentially("2,5");
  await expect.soft(price).toHaveValue("2.5");
  await price.press("Tab");
  await expect.soft(gm.notices().filter({ hasText: "use um número inteiro" })).toBeVisible();

  const sheet = await detach(hero);
  const strength = sheet.locator("button[data-value=strength]").first();
  await strength.press("Enter");
  await expect.soft(sheet.locator(".fc-dialog")).toBeVisible();
  await sheet.keyboard.press("Escape");
  await expect.soft(strength).toBeFocused();

  await gm.run(async (uuid) => {
    for (let count = 0; count < 3; count++) await fromUuidSync(uuid).toChat();
  }, item);
  await expect(gm.cards().filter({ hasText: "Corda" })).toHaveCount(3);
  await expect((await detach(null)).locator(".fc-card", { hasText: "Corda" })).toHaveCount(3);
});

test("code from before an update says to reload, at the start and when a part of it is gone", async ({ table }) => {
  const gm = await table.join();
  table.allowErrors(/ainda roda o Façanha|Failed to load module script/);
  const version = await gm.run(() => game.system.version);
  await gm.page.route("**/facanha/chunks/*.js", async (route) => {
    const response = await route.fetch();
    if (/npc-/.test(response.url())) return route.fulfill({ contentType: "text/html", body: "Not found" });
    return route.fulfill({ response, body: (await response.text()).replaceAll(version, "0.0.1") });
  });
  await gm.reload();
  await expect.soft(gm.notices().filter({ hasText: /0\.0\.1.*Ctrl \+ F5/ })).toBeVisible();
  await gm.run(() => game.facanha.quickNpc());
  await expect(gm.notices().filter({ hasText: /não carregou.*Ctrl \+ F5/ })).toBeVisible();
});

test("grants follow items that come in their owner's update or in a batch @both", async ({ table }) => {
  const gm = await table.join();
  const granter = await gm.run(async () => {
    const entries = await game.packs.get("facanha.alpha-items").getDocuments();
    return entries.find(({ name }) => name === "Anão").toObject();
  });
  const held = (uuid) =>
    gm.run(
      (id) =>
        fromUuidSync(id)
          .items.map(({ name }) => name)
          .sort(),
      uuid,
    );
  const hero = () => gm.createActor({ name: "Teo", type: "alpha-hero" });
  const usual = await hero();
  await gm.run(
    ([id, data]) => fromUuidSync(id).createEmbeddedDocuments("Item", [data]).then(Boolean),
    [usual, granter],
  );
  const wanted = await held(usual);
  expect(wanted.length).toBeGreaterThan(1);

  const carried = await hero();
  await gm.update(carried, { items: [granter] });
  expect.soft(await held(carried)).toEqual(wanted);
  if (table.generation < 14) return;

  const batched = await hero();
  async function batch(operation) {
    await gm.run(
      ([id, rest]) =>
        foundry.documents.modifyBatch([{ documentName: "Item", parent: fromUuidSync(id), ...rest }]).then(Boolean),
      [batched, operation],
    );
    await table.settle();
    return held(batched);
  }
  expect(await batch({ action: "create", data: [granter], keepId: true })).toEqual(wanted);
  expect(await batch({ action: "delete", ids: [granter._id] })).toEqual([]);
});
