/** What is in view as a window opens. */
import { expect, test } from "../driver/index.js";

const SCREEN = { viewport: { width: 1366, height: 800 } };

/** For each element, whether the whole of it is inside the part of its window that scrolls. */
const inView = (elements, scroller) =>
  elements.evaluateAll(
    (all, selector) =>
      all.map((one) => one.getBoundingClientRect().bottom <= one.closest(selector).getBoundingClientRect().bottom),
    scroller,
  );

const rowsInView = async (window) => (await inView(window.locator(".fc-ware"), ".fc-workbench")).filter(Boolean).length;

for (const [ruleset, type, step] of [
  ["age", "age-talent", "Talentos"],
  ["alpha", "alpha-advantage", "Origem"],
]) {
  test(`${ruleset}: eight rows fit in the picker, Evoluir and the builder, and rules open on demand`, async ({
    table,
  }) => {
    const gm = await table.join("Narrador", SCREEN);
    const uuid = await gm.createActor({ name: "Kai", type: `${ruleset}-hero` });
    const sheet = await gm.openSheet(uuid);
    await sheet.locator(`[data-run=addItem][data-type=${type}]`).click();
    const picker = gm.window(/Adicionar/);
    await expect.poll(() => rowsInView(picker)).toBeGreaterThanOrEqual(8);
    const row = picker.locator(".fc-ware").first();
    await expect(row.locator(".fc-says").first()).toBeHidden();
    await row.locator("summary").press("Enter");
    await expect(row.locator(".fc-says").first()).toBeVisible();

    await gm.run((id) => game.facanha.growHero(fromUuidSync(id)), uuid);
    await expect.poll(() => rowsInView(gm.window(/Evoluir/))).toBeGreaterThanOrEqual(8);
    await gm.run((id) => game.facanha.buildHero(fromUuidSync(id)), uuid);
    const builder = gm.window(/Construtor/);
    await builder.getByRole("button", { name: step, exact: true }).click();
    await expect.poll(() => rowsInView(builder)).toBeGreaterThanOrEqual(8);
    await builder.evaluate((one) => void (one.style.width = "380px"));
    expect(await rowsInView(builder)).toBeGreaterThanOrEqual(8);
  });

  test(`${ruleset}: every ready NPC shows its attacks and powers without scrolling, and nothing empty`, async ({
    table,
  }) => {
    const gm = await table.join("Narrador", SCREEN);
    const npcs = await gm.run(async (npc) => {
      const packs = game.packs.filter(({ metadata }) => metadata.type === "Actor");
      const found = (await Promise.all(packs.map((pack) => pack.getDocuments({ type: npc })))).flat();
      const made = await Actor.implementation.createDocuments(found.map((one) => one.toObject()));
      return made.map(({ uuid, name }) => ({ uuid, name }));
    }, `${ruleset}-npc`);
    expect(npcs.length).toBeGreaterThan(10);
    const runs = ["attack", "melee", "ranged", "special", "multiple", "cast"].map((run) => `[data-run=${run}]`);
    for (const { uuid, name } of npcs) {
      const sheet = await gm.openSheet(uuid);
      const shown = await inView(sheet.locator(`${runs.join()}, .fc-rule-row [data-run=usePower]`), ".fc-page");
      // The dragon has more buttons than a sheet can show: its attacks and seven spells fill it.
      const due = name === "Dragão Vermelho Jovem" ? shown.slice(0, 10) : shown;
      expect.soft([...new Set(due)], name).toEqual([true]);
      // A summoned creature's numbers are printed whole.
      await expect.soft(sheet, name).not.toContainText(/(?<!A\d,? )PdF0|Pontos:|\/ 0\b/);
      await gm.run(async (id) => void (await fromUuidSync(id).sheet.close({ animate: false })), uuid);
    }
  });
}

test("a quick NPC and a pasted one get a picture for their name, on the token too", async ({ table }) => {
  const gm = await table.join();
  const pictures = await gm.run(async () => {
    const made = [
      await game.facanha.quickNpc({ ruleset: "age", name: "Lobo Cinzento", configure: false }),
      await game.facanha.pasteStatBlock("Aranha Gigante\nF2, H2, R1, A1, PdF0", { configure: false }),
    ];
    return made.flatMap(({ img, prototypeToken }) =>
      [img, prototypeToken.texture.src].map((src) => src.split("/").pop()),
    );
  });
  expect(pictures).toEqual(["wolf-head.svg", "wolf-head.svg", "spider-alt.svg", "spider-alt.svg"]);
});

for (const [language, first, search, meaning] of [
  ["pt-BR", "Bônus ou penalidade: +1 em FA", "ARMADURA na", "FD = A + H + 1d"],
  ["en", "Bonus or penalty: +1 to FA", "armour IN fd", "Only the Armour that goes into"],
]) {
  test(`${language}: the editor offers the bonus first, searches, and explains a value`, async ({ table }) => {
    const gm = await table.join("Narrador", { language });
    const uuid = await gm.run(async () => {
      const system = { rules: [{ when: { type: "always" }, do: [] }] };
      return (await Item.implementation.create({ name: "Casco", type: "alpha-advantage", system })).uuid;
    });
    const sheet = await gm.openSheet(uuid);
    await sheet.locator("[data-part=do]").click();
    const offers = sheet.locator("[data-do=choose]:visible");
    await expect(offers.first()).toHaveText(first);
    const box = sheet.getByRole("searchbox");
    await expect(box).toBeFocused();
    await box.fill("zzz");
    await expect(offers).toHaveCount(0);
    await expect(sheet.locator(".fc-word-list > .fc-hint")).toBeVisible();
    await box.fill(search);
    await expect(offers.first()).toHaveText(first);
    expect(await offers.count()).toBeLessThan(7);
    await box.press("ArrowDown");
    await expect(offers.first()).toBeFocused();
    await offers.first().press("ArrowUp");
    await gm.page.keyboard.press("Enter");
    await sheet.locator("select[data-parameter=value]").selectOption("armour");
    await expect(sheet.locator(".fc-meaning")).toContainText(meaning);
    expect((await gm.stored(uuid, "system.rules"))[0].do).toEqual([{ type: "add", amount: "+1", value: "armour" }]);
  });
}
