import { GAMES } from "../both/games.js";
import { expect, test } from "../driver/index.js";

/** Stands for any bug: an item named Quebrado throws as it is drawn, and its owner as it is prepared. */
const plantFault = (seat, types) =>
  seat.run(([actorType, itemType]) => {
    const actor = CONFIG.Actor.dataModels[actorType].prototype;
    const { prepareDerivedData } = actor;
    actor.prepareDerivedData = function () {
      if (this.parent.items.some(({ name }) => name === "Quebrado")) throw new Error("planted");
      prepareDerivedData.call(this);
    };
    Object.defineProperty(CONFIG.Item.dataModels[itemType].prototype, "tags", {
      configurable: true,
      get() {
        if (this.parent.name === "Quebrado") throw new Error("planted");
        return [];
      },
    });
  }, types);

for (const { id } of GAMES) {
  test(`${id}: a character that throws takes no window down, and can be mended`, async ({ table }) => {
    // What is planted also leaves the character's numbers undefined for those who read them.
    table.allowErrors(/planted|TypeError|tem um erro/);
    const gm = await table.join();
    const [type, spell] = [`${id}-hero`, `${id}-spell`];
    const iara = await gm.createActor({ name: "Iara", type, items: [{ name: "Raio", type: spell }] }, { owner: "Ana" });
    const bento = await gm.createActor({ name: "Bento", type }, { owner: "Ana" });
    const tokens = [await gm.placeToken(iara), await gm.placeToken(bento, { x: 200 })];
    await gm.startCombat(
      tokens.map(({ token }) => token),
      { initiatives: [9, 5] },
    );
    await table.settle();
    await plantFault(gm, [type, spell]);
    await gm.run(async (uuid) => void (await fromUuidSync(uuid).items.contents[0].update({ name: "Quebrado" })), iara);

    await gm.run(async () => void (await game.facanha.openPanel()));
    const panel = gm.window("Painel do Narrador");
    const [broken, sound] = ["Iara", "Bento"].map((name) => panel.getByRole("listitem").filter({ hasText: name }));
    await expect(broken).toContainText("Com erro: abra a ficha para corrigir");
    await expect(sound.locator("[data-pool=health]")).toBeVisible();
    await expect(panel.getByRole("group", { name: "Iara" })).toContainText("Com erro: abra a ficha para corrigir");
    await expect(panel.getByRole("group", { name: "Bento" }).locator("[data-pool=health]")).toBeVisible();

    await broken.getByRole("button", { name: "Iara" }).click();
    const sheet = gm.window("Iara");
    await expect(sheet.getByRole("alert")).toContainText("Um erro impediu de mostrar toda a ficha");
    await expect(sheet.getByRole("button", { name: "História" })).toBeVisible();
    await table.settle();
    expect(await gm.run((uuid) => [...fromUuidSync(uuid).statuses], iara), "it has not fallen").toEqual([]);
    await sheet.locator("[data-fault]").getByRole("button", { name: "Quebrado" }).click();
    const name = gm.window("Quebrado").locator("[name=name]");
    await name.fill("Raio");
    await name.press("Enter");

    await expect(sheet.locator("[data-fault]")).toHaveCount(0);
    await expect(broken.locator("[data-pool=health]")).toHaveText(
      await sound.locator("[data-pool=health]").textContent(),
    );
    await table.settle();
    await expect(gm.cards()).toHaveCount(0);
  });
}
