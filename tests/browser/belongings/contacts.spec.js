import * as age from "../age/fixtures.js";
import * as alpha from "../alpha/fixtures.js";
import { cardsOf, press } from "../both/games.js";
import { expect, test } from "../driver/index.js";
import { dialogOf, openGear } from "./support.js";

const WORDS = {
  "pt-BR": { ask: "Pedir um item a Zefa", lent: "Emprestado por Zefa", kept: "Permanente", back: /Devolver Sanfona/ },
  en: { ask: "Ask Zefa for an item", lent: "Lent by Zefa", kept: "For good", back: /Return Sanfona/ },
};

for (const [id, rules, language] of [
  ["age", age, "pt-BR"],
  ["alpha", alpha, "en"],
]) {
  test(`${id}: a contact lends an item or gives it, and a loan is kept apart, returned and undone`, async ({
    table,
  }) => {
    const [gm, ana] = [await table.join(), await table.join("Ana", { language })];
    const words = WORDS[language];
    const accordion = rules.item("gear", "Sanfona", { price: 40 });
    await gm.run(
      (data) => CONFIG.Item.documentClass.create({ ...data, ownership: { default: 2 } }).then(() => null),
      accordion,
    );
    const items = [rules.item("contact", "Zefa", { provides: "sanfona" }), accordion];
    const hero = await gm.createActor(rules.hero("Iara", {}, { items, system: { money: 50 } }), { owner: "Ana" });
    const gear = async () => {
      await table.settle();
      return gm.run(
        (uuid) =>
          fromUuidSync(uuid)
            .items.filter(({ type }) => type.endsWith("gear"))
            .map(({ name, system }) => `${system.quantity} ${name} ${system.price} ${system.lender}`.trim())
            .sort(),
        hero,
      );
    };
    const sheet = await ana.openSheet(hero);
    await sheet.locator(".fc-tabs [data-tab=gear]").click();
    const dialog = ana.page.locator(".fc-dialog");
    const ask = async (fill) => {
      await press(sheet, words.ask);
      await fill?.();
      await dialog.locator("[type=submit]").click();
    };

    await ask();
    expect(await gear()).toEqual(["1 Sanfona 0 Zefa", "1 Sanfona 40"]);
    await expect(sheet).toContainText(words.lent);
    await expect(gm.lastCard()).toContainText("Emprestado por Zefa");
    const loan = cardsOf(ana, "core-buy").first();
    await ask(() => dialog.getByLabel(words.kept).check());
    expect(await gear()).toEqual(["1 Sanfona 0 Zefa", "2 Sanfona 40"]);
    expect(await gm.read(hero, "system.money")).toBe(50);

    await press(sheet, words.back);
    expect(await gear()).toEqual(["2 Sanfona 40"]);
    await loan.locator("[data-click=giveBack]").click();
    expect(await gear(), "undoing the loan takes none of one's own").toEqual(["2 Sanfona 40"]);
    await cardsOf(ana, "core-return").locator("[data-click=undo]").last().click();
    expect(await gear()).toEqual(["1 Sanfona 0 Zefa", "2 Sanfona 40"]);
    await loan.locator("[data-click=giveBack]").click();
    expect(await gear()).toEqual(["2 Sanfona 40"]);

    await ask(async () => {
      await dialog.locator("[name=item]").selectOption("other");
      await dialog.locator("[name=name]").fill("<b>Mula</b>");
    });
    expect(await gear()).toEqual(["1 <b>Mula</b> 0 Zefa", "2 Sanfona 40"]);
    const friend = await gm.createActor(rules.hero("Bento"), { owner: "Ana" });
    await press(sheet, /^(Dar|Give) <b>Mula/);
    await dialog.locator("[type=submit]").click();
    expect(await gear()).toEqual(["2 Sanfona 40"]);
    expect(await gm.run((uuid) => fromUuidSync(uuid).items.contents[0].system.lender, friend)).toBe("Zefa");
  });
}

test("a loan stays one through a refresh, the forum and the stash, and a copy in the world is none @both", async ({
  table,
}) => {
  const gm = await table.join();
  const priced = await gm.run(async () => {
    const all = await game.packs.get("facanha.age-items").getDocuments();
    return all.find(({ type, system }) => type === "age-gear" && system.price > 0).name;
  });
  const items = [age.item("contact", "<i>Zefa</i>", { provides: priced })];
  const hero = await gm.createActor(age.hero("Iara", {}, { items }));
  const sheet = await openGear(gm, hero);
  const held = (uuid) =>
    gm.run(
      ([id, name]) => {
        const { system } = (id ? fromUuidSync(id) : game).items.getName(name);
        return [system.lender, system.price];
      },
      [uuid, priced],
    );
  await sheet.locator("[data-run=askContact]").click();
  await dialogOf(gm).locator("[name=item]").selectOption("other");
  await dialogOf(gm).locator("[name=name]").fill(priced);
  await dialogOf(gm).locator("[type=submit]").click();
  await expect(sheet).toContainText("Emprestado por <i>Zefa</i>");

  await press(sheet, "Editar");
  await sheet.locator("button[data-tab=main]").click();
  await press(sheet, "Atualizar pelo compêndio");
  await table.settle();
  await expect(dialogOf(gm), "there is nothing to offer").toHaveCount(0);
  expect(await held(hero)).toEqual(["<i>Zefa</i>", 0]);

  await gm.run(
    async ([id, name]) =>
      void (await CONFIG.Item.documentClass.create(fromUuidSync(id).items.getName(name).toObject())),
    [hero, priced],
  );
  expect((await held(null))[0]).toBe("");

  const pasted = await gm.run(async (id) => {
    const text = await game.facanha.copyForForum(fromUuidSync(id), { configure: false, code: true });
    return (await game.facanha.pasteStatBlock(text, { configure: false })).uuid;
  }, hero);
  expect(await held(pasted)).toEqual(["<i>Zefa</i>", 0]);

  await gm.run(
    async ([id, name]) => {
      await game.facanha.give(fromUuidSync(id).items.getName(name), "stash");
      await game.facanha.openStash("age", id);
    },
    [hero, priced],
  );
  await expect(gm.window(/Baú/)).toContainText("Emprestado por <i>Zefa</i>");
});

test("a player is offered no secret gear, and returns what is left of a loan", async ({ table }) => {
  const [gm, ana] = [await table.join(), await table.join("Ana")];
  const rules = [{ when: { type: "use" }, cost: [{ type: "unit" }], do: [{ type: "heal", amount: "3" }] }];
  await gm.run(
    async (all) => void (await CONFIG.Item.documentClass.createDocuments(all)),
    [
      alpha.item("gear", "Coroa Secreta"),
      { ...alpha.item("consumable", "Garrafada", { rules }), ownership: { default: 2 } },
    ],
  );
  const items = [alpha.item("contact", "Zefa", { provides: "Garrafada" })];
  const hero = await gm.createActor(alpha.hero("Iara", { R: 2 }, { items }), { owner: "Ana" });
  const sheet = await openGear(ana, hero);
  await press(sheet, "Pedir um item a Zefa");
  await expect(dialogOf(ana)).toContainText("Garrafada");
  await expect(dialogOf(ana)).not.toContainText("Coroa Secreta");
  await dialogOf(ana).locator("[name=quantity]").fill("2");
  await dialogOf(ana).locator("[type=submit]").click();
  await press(sheet, "Usar Garrafada");
  await table.settle();
  const left = () => gm.run((uuid) => fromUuidSync(uuid).items.getName("Garrafada")?.system.quantity ?? 0, hero);
  expect(await left()).toBe(1);
  await press(sheet, /Devolver Garrafada/);
  await expect(cardsOf(gm, "core-return")).toContainText("1 × Garrafada");
  await expect.poll(left).toBe(0);
});
