import * as age from "../age/fixtures.js";
import * as alpha from "../alpha/fixtures.js";
import { cardsOf } from "../both/games.js";
import { packed } from "../both/prepared-support.js";
import { expect, test } from "../driver/index.js";
import { Inspector } from "./inspector.js";

for (const { id, rules, values, things, dice, theme, language, width } of [
  {
    id: "age",
    rules: age,
    values: { dexterity: 2, strength: 3, constitution: 1 },
    things: ["A Porta do Engenho", "Conversa no Portão", "Pega, Ladrão!", "Estrada das Tropas"],
    dice: [4, 4, 3],
    theme: "light",
    language: "pt-BR",
  },
  {
    id: "alpha",
    rules: alpha,
    values: { H: 1, R: 2 },
    things: ["Lábia na Portaria", "Correria no Metrô", "Travessia do Sertão"],
    dice: [1],
    theme: "dark",
    language: "en",
    width: 380,
  },
]) {
  test(`${id}: challenges, journeys and contacts pass axe-core and fit, in the ${theme} theme @tour`, async ({
    table,
  }) => {
    const gm = await table.join("Narrador", { theme, language });
    const inspector = new Inspector(`challenge-${theme}`, width);
    const more = {
      items: [rules.item("contact", "Dona Zefa", { provides: "Mula" })],
      system: { health: { value: 3 } },
    };
    const hero = await gm.createActor(rules.hero("Bento Quaresma", values, more), { owner: "Ana" });
    await gm.createActor(rules.hero("Iara", values), { owner: "Ana" });
    const close = (sheet) =>
      sheet.evaluate((frame) =>
        foundry.applications.instances
          .get(frame.id)
          .close()
          .then(() => null),
      );
    for (const name of things) {
      const copy = await gm.run(
        async (uuid) => (await CONFIG.Item.documentClass.create((await fromUuid(uuid)).toObject())).uuid,
        await packed(gm, id, name),
      );
      const sheet = await gm.openSheet(copy);
      await inspector.visit("sheet", sheet);
      await sheet.locator("[data-run=start]").click();
      await table.settle();
      await close(sheet);
      const card = gm.lastCard().locator("[data-card]");
      if (!(await card.locator("[data-click=answer], [data-click=day]").count())) continue;
      await inspector.visit("started", card);
      await gm.dice(...Array(4).fill(dice).flat());
      for (let step = 0; step < 3; step++) {
        await card.locator("[data-click=answer], [data-click=day], [data-click=travel]").last().click();
        await table.settle();
        const own = gm.cards().filter({ hasText: name }).locator("[data-card]");
        await inspector.visit("under-way", own);
        if (!(await card.locator("[data-click=answer], [data-click=day]").count())) break;
      }
    }
    const sheet = await gm.openSheet(hero);
    await sheet.locator(".fc-tabs [data-tab=gear]").click();
    await sheet.locator("[data-run=askContact]").click();
    await inspector.visit("ask", gm.page.locator(".fc-dialog"));
    await gm.page.locator(".fc-dialog [type=submit]").click();
    await table.settle();
    await inspector.visit("lent", sheet);
    await inspector.visit("lent-card", cardsOf(gm, "core-buy"));
    await sheet.locator("[data-run=returnLoan]").click();
    await table.settle();
    await inspector.visit("returned", cardsOf(gm, "core-return"));
    expect(inspector.faults).toEqual([]);
  });
}
