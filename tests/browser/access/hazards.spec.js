import * as age from "../age/fixtures.js";
import * as alpha from "../alpha/fixtures.js";
import { expect, test } from "../driver/index.js";
import { Inspector } from "./inspector.js";

for (const { id, hero, name, fail, theme, language, width } of [
  { id: "age", hero: age.hero, name: "Agulha na Fechadura", fail: [1, 2, 3], theme: "light", language: "pt-BR" },
  { id: "alpha", hero: alpha.hero, name: "Dardos na Parede", fail: [6], theme: "dark", language: "en", width: 380 },
]) {
  test(`${id}: a hazard's sheet, dialog and card pass axe-core and fit, in the ${theme} theme @tour`, async ({
    table,
  }) => {
    const gm = await table.join("Narrador", { theme, language });
    const inspector = new Inspector(`hazard-${theme}`, width);
    for (const who of ["Bento Quaresma", "Iara"]) await gm.createActor(hero(who), { owner: "Ana" });
    const uuid = await gm.run(
      async ([pack, wanted]) => {
        const entry = await fromUuid(game.packs.get(pack).index.find((one) => one.name === wanted).uuid);
        return (await CONFIG.Item.documentClass.create(entry.toObject())).uuid;
      },
      [`facanha.${id}-prepared`, name],
    );
    const sheet = await gm.openSheet(uuid);
    await inspector.visit("hazard-sheet", sheet);
    await sheet.locator("[data-run=start]").click({ modifiers: ["Shift"] });
    const dialog = gm.page.locator(".fc-dialog");
    await inspector.visit("hazard-victims", dialog);
    await dialog.locator("[type=submit]").click();
    const card = gm.cards().locator("[data-card=core-hazard]");
    await inspector.visit("hazard-waiting", card);
    await gm.dice(...Array(12).fill(fail).flat());
    await card.locator("[data-click=answerAll]").click();
    await table.settle();
    await expect(card.locator("[data-click=answer]")).toHaveCount(0);
    await inspector.visit("hazard-sprung", card);
    expect(inspector.faults).toEqual([]);
  });
}
