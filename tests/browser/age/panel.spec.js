import { expect, test } from "../driver/index.js";
import { bonus, hero, item, npc } from "./fixtures.js";

test("the panel follows the party, the open tests and the clock, and leaves no listeners @both", async ({ table }) => {
  const gm = await table.join("Narrador", { language: "en" });
  const listeners = () => gm.run(() => Object.values(Hooks.events).flat().length);
  const before = await listeners();
  await (await gm.showTab("actors")).getByRole("button", { name: "Narrator's panel" }).click();
  const panel = gm.window("Narrator's panel");
  await expect(panel).toContainText("There are no heroes yet");

  await gm.createActor(npc("Bandido"));
  const iara = await gm.createActor(hero("<i>Iara</i>", { constitution: 2, dexterity: 3, magic: 1 }));
  const member = panel.getByRole("listitem");
  await expect(member).toHaveText([/<i>Iara<\/i>\s+Health 20 \/ 20\s+MP 5 \/ 5\s+Defense 13/]);
  await gm.update(iara, { "system.health.value": 7, "system.fatigue": 2 });
  await expect(member).toContainText(/Health 7 \/ 20[^]*Fatigue 2/);
  const embed = (name, data) =>
    gm.run(
      async ([id, ...args]) => void (await fromUuidSync(id).createEmbeddedDocuments(...args)),
      [iara, name, [data]],
    );
  await embed("Item", item("shield", "Broquel", { defense: 1, equipped: true }));
  await expect(member).toContainText("Defense 14");
  await embed("ActiveEffect", bonus(table, "Bênção", "system.defense.value", 2));
  await expect(member).toContainText("Defense 16");

  await panel.getByRole("button", { name: "Pass time" }).click();
  const dialog = gm.window("Pass time");
  await dialog.getByLabel("How much").fill("-1");
  await expect(dialog.getByRole("alert")).toContainText("from 1 to 9,999");
  await dialog.getByLabel("How much").fill("26");
  await dialog.getByRole("button", { name: "Advance" }).click();
  await expect(panel).toContainText("Day 2, 02:00");
  expect(await gm.run(() => game.time.worldTime)).toBe(26 * 3600);
  await expect(gm.lastCard()).toContainText("1 day has passed");

  // A damaged card is left out of the list.
  await gm.run(async () => void (await CONFIG.ChatMessage.documentClass.create({ type: "age-opposed" })));
  await gm.run(async () => void (await game.facanha.requestTest("age", { attribute: "dexterity", target: 9 })));
  await panel.getByRole("button", { name: "Dexterity test, TN 9" }).click();
  await gm.dice(1, 2, 3);
  await panel.getByRole("button", { name: "Roll for" }).click({ modifiers: ["Shift"] });
  await expect(panel).not.toContainText("Still open");
  await expect(gm.lastCard()).toContainText(/7TN 9\s+Failure/);

  await member.getByRole("button", { name: "Iara" }).click();
  await expect(gm.window("Iara")).toBeVisible();
  await gm.run(async () => void (await (await game.facanha.openPanel()).close()));
  await expect(panel).toHaveCount(0);
  expect(await listeners()).toBe(before);
});

test("the panel fits 380 px, and is the narrator's alone", async ({ table }) => {
  const gm = await table.join("Narrador", { viewport: { width: 380, height: 800 } });
  await gm.createActor(hero("Maria Aparecida dos Santos Albuquerque de Vasconcelos"), { owner: "Ana" });
  await gm.run(async () => void (await game.facanha.openPanel()));
  const page = gm.window("Painel do Narrador").locator(".fc-page");
  const fit = await page.evaluate((box) => [
    box.scrollWidth - box.clientWidth,
    box.getBoundingClientRect().right <= 380,
  ]);
  expect(fit).toEqual([0, true]);

  const ana = await table.join("Ana");
  const directory = await ana.showTab("actors");
  await expect(directory).toContainText("Maria");
  await expect(directory).not.toContainText("Painel do Narrador");
  expect(await ana.run(() => game.facanha.openPanel())).toBeNull();
  await expect(ana.notices()).toContainText(["Só o Narrador"]);
});
