import { Inspector } from "../access/inspector.js";
import { expect, test } from "../driver/index.js";

const LOOKS = [
  { theme: "light", language: "pt-BR" },
  { theme: "dark", language: "en", width: 380 },
];

for (const { width, ...look } of LOOKS) {
  for (const game of ["age", "alpha"]) {
    test(`${game}: the builder, picker and growth pass axe-core and fit, in the ${look.theme} theme${width ? `, ${width} px wide` : ""} @tour`, async ({
      table,
    }) => {
      test.setTimeout(240_000);
      const inspector = new Inspector(`builder-${game}-${look.theme}`, width);
      const gm = await table.join("Narrador", look);
      const uuid = await gm.createActor({ name: "Nova", type: `${game}-hero` });
      const [window, dialog] = [gm.page.locator(".fc-workshop"), gm.page.locator(".fc-dialog")];
      const sheet = await gm.openSheet(uuid);
      await inspector.visit("sheet", sheet);

      await sheet.locator("[data-run=build]").click();
      await inspector.visit("builder", window);
      await window.locator("[data-do=archetype]").nth(1).click();
      await window.locator(".fc-gallery").waitFor();
      for (const tab of await window.locator(".fc-tabs button").all()) {
        await tab.click();
        await expect(tab).toHaveClass("active");
        await inspector.visit("builder", window);
      }
      await window.locator("[data-do=finish]").click();
      await window.waitFor({ state: "detached" });

      await sheet.locator("[data-run=addItem]").first().click();
      await inspector.visit("picker", window);
      await window.locator("[data-do=done]").click();
      await window.waitFor({ state: "detached" });

      await gm.update(uuid, { [game === "age" ? "system.evolutions" : "system.pe"]: 20, "system.health.value": 1 });
      await sheet.locator("[data-run=grow]").click();
      await inspector.visit("picker", window);
      await window.locator("[data-do=raise]").nth(2).click();
      await dialog.locator("table").waitFor();
      await inspector.visit("dialog", dialog);
      await dialog.locator("[data-button]").click();
      await window.locator("[data-do=done]").click();
      await sheet.locator(".fc-history").scrollIntoViewIfNeeded();
      await inspector.visit("sheet", sheet);

      await gm.advanceTime(2 * 86_400);
      await inspector.visit("card", gm.cards().locator("[data-card=core-downtime]"));
      await gm.run((ruleset) => void globalThis.game.facanha.quickNpc({ ruleset }), game);
      await dialog.locator(".fc-tally").waitFor();
      await inspector.visit("dialog", dialog);
      expect(inspector.faults).toEqual([]);
    });
  }
}
