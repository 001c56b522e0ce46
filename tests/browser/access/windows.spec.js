import { seeEverything } from "../both/everything.js";
import { CASTS } from "../both/moves.js";
import { Tour } from "../both/tour.js";
import { expect, test } from "../driver/index.js";
import { Inspector } from "./inspector.js";

test.use({ sample: true });

const LOOKS = [
  { theme: "light", language: "pt-BR" },
  { theme: "dark", language: "en", width: 380 },
];

const BLOCK = "Ogro\nF4, H1, R3, A2, PdF0, 15 PV\nVantagens: Aceleração, Bafo de Onça";

for (const { width, ...look } of LOOKS) {
  const where = `${look.theme} theme, in ${look.language}${width ? `, ${width} px wide` : ""}`;

  for (const id of Object.keys(CASTS)) {
    test(`${id}: every sheet, dialog and card passes axe-core and fits, in the ${where} @tour`, async ({ table }) => {
      test.setTimeout(900_000);
      const inspector = new Inspector(`${id}-${look.theme}`, width);
      await seeEverything(table, await table.join("Narrador", look), id, inspector.visit);
      expect(inspector.faults).toEqual([]);
      expect([...inspector.kinds].sort()).toEqual(["card", "dialog", "item", "panel", "sheet"]);
    });
  }

  test(`the welcome, self-check, forum and paste windows pass axe-core and fit, in the ${where} @tour`, async ({
    table,
  }) => {
    const inspector = new Inspector(`core-${look.theme}`, width);
    const gm = await table.join("Narrador", look);
    const tour = new Tour(table, gm, inspector.visit);
    await tour.finish(gm.run(async () => void (await game.facanha.welcome())));
    await tour.followCards();
    await gm.say("[[/teste age forca na=13]] [[/pedir alpha habilidade]] [[/dano 2d6]] [[/teste nada]]");
    await inspector.visit("links", gm.lastCard().locator(".message-content"));
    await gm.say("/r 2d6");
    await inspector.visit("roll", gm.lastCard().locator(":has(> .fc-action)"));
    await gm.run((uuid) => void game.facanha.copyForForum(fromUuidSync(uuid)), CASTS.age[0]);
    await inspector.visit("forum", gm.page.locator(".fc-dialog:has(.fc-preview *)"));
    await gm.page.keyboard.press("Escape");

    await gm.openMenu("selfCheck", look.language === "en" ? "Check the system" : "Verificar o sistema");
    await inspector.visit("self-check", gm.page.locator(".fc-dialog"));
    await gm.page.keyboard.press("Escape");

    await gm.run(() => void game.facanha.pasteStatBlock());
    const paste = gm.page.locator(".application:has(.fc-source)");
    await inspector.visit("paste", paste);
    await paste.locator(".fc-source").fill(BLOCK.replace("R3, ", ""));
    await paste.locator(".fc-fixes input").waitFor();
    await inspector.visit("paste", paste);
    await paste.locator(".fc-source").fill(BLOCK);
    await expect(paste.locator("[type=submit]")).toBeEnabled();
    await inspector.visit("paste", paste);
    expect(inspector.faults).toEqual([]);
    expect(inspector.kinds.size).toBe(6);
  });
}

test.describe(() => {
  test.use({ sample: "tests/fixtures/world-format-1.json" });

  for (const { width, ...look } of LOOKS) {
    test(`every type of card and item, and a limited sheet, pass axe-core in the ${look.theme} theme @tour`, async ({
      table,
    }) => {
      const inspector = new Inspector(`types-${look.theme}`, width);
      const gm = await table.join("Narrador", look);
      const tour = new Tour(table, gm);
      // The chat log is always light, but a card in a window takes that window's theme.
      await gm
        .cards()
        .evaluateAll((all, theme) => all.forEach((one) => one.classList.add(`theme-${theme}`)), look.theme);
      for (const card of await gm.cards().locator(".fc-card").all()) await inspector.visit("card", card);
      const items = await gm.run(() => [
        ...new Map(game.actors.contents.flatMap(({ items }) => items.map(({ type, uuid }) => [type, uuid]))).values(),
      ]);
      for (const uuid of items) {
        await inspector.visit("item", await gm.openSheet(uuid));
        await tour.close(uuid);
      }
      const strangers = Object.values(CASTS).map((cast) => cast.at(-1));
      for (const uuid of strangers) await gm.update(uuid, { "ownership.default": 1 });
      const ana = await table.join("Ana", look);
      for (const uuid of strangers) await inspector.visit("sheet", await ana.openSheet(uuid));
      expect(inspector.faults).toEqual([]);
      expect(inspector.kinds.size).toBe(3);
    });
  }
});
