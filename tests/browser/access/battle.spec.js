import { battlefield, cardsOf } from "../both/battle-support.js";
import { expect, test } from "../driver/index.js";
import { Inspector } from "./inspector.js";
import { endFightAnyway } from "../panel-support.js";

for (const { id, theme, language, width } of [
  { id: "age", theme: "light", language: "pt-BR" },
  { id: "alpha", theme: "dark", language: "en", width: 380 },
]) {
  test(`${id}: the encounter, the forecast and their cards pass axe-core and fit, in the ${theme} theme @tour`, async ({
    table,
  }) => {
    const { gm, ana, panel } = await battlefield(table, id, { minions: 3, language, theme, quiet: true });
    const inspector = new Inspector(`battle-${theme}`, width);
    const window = gm.page.locator(".application:has(.fc-encounter)");
    await panel.locator("[data-does=roll]").click();
    await inspector.visit("initiative", cardsOf(gm, "core-initiative"));
    const group = panel.getByRole("group", { name: /×3$/ });
    await group.locator("[data-action=group]").click();
    await inspector.visit("encounter", window);
    await group.locator("[data-does=aim]").first().click();
    const dialog = gm.page.locator(".fc-dialog");
    await inspector.visit("aim", dialog);
    await dialog.locator("[type=submit]").click();
    await inspector.visit("volley", cardsOf(ana, "core-volley"));
    await inspector.visit("folded", cardsOf(gm, "core-initiative"));

    await panel.locator("[data-does=forecast]").click();
    const forecast = gm.page.locator(".fc-forecast");
    await expect(forecast.locator("[data-win]")).toBeVisible();
    await forecast.locator("[data-tactics] > summary").click();
    await expect(forecast.locator("[data-does=more]")).toBeVisible({ timeout: 60_000 });
    await forecast.locator("[data-does=sample]").click();
    await expect(forecast.locator(".fc-sample")).toBeVisible();
    await inspector.visit("forecast", forecast);
    await forecast.locator("[data-action=close]").click();

    await endFightAnyway(gm, panel);
    await inspector.visit("summary", cardsOf(gm, "core-summary"));

    await gm.run(async (game_) => {
      const entry = (await game.packs.get(`facanha.${game_}-prepared`).getDocuments()).find(
        ({ system }) => system.foes,
      );
      await (await Item.implementation.create(entry.toObject())).sheet.render({ force: true });
    }, id);
    const sheet = gm.page.locator(".fc-prepared");
    await expect(sheet.locator("[data-win]")).toBeVisible({ timeout: 60_000 });
    await inspector.visit("prepared", sheet);
    await sheet.locator("[data-action=close]").click();
    await window.locator("#facanha-panel-prepared-packs").click();
    await inspector.visit("prepared-list", window);
    expect(inspector.faults).toEqual([]);
    expect([...inspector.kinds]).toEqual(expect.arrayContaining(["encounter", "volley", "forecast", "summary"]));
  });
}
