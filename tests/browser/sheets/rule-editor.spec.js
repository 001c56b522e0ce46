import * as age from "../age/fixtures.js";
import * as alpha from "../alpha/fixtures.js";
import { GAMES, press } from "../both/games.js";
import { expect, test } from "../driver/index.js";
import { writeRule, writeRules } from "../driver/rule-editor.js";

const itemNamed = (seat, uuid, name) =>
  seat.run(([id, wanted]) => fromUuidSync(id).items.getName(wanted).uuid, [uuid, name]);

test("a narrator writes, mends, arranges and copies rules, which then sum the item up @both", async ({ table }) => {
  const gm = await table.join();
  const unreadable = { when: 7, mystery: "kept" };
  const data = GAMES[0].fighter("hero", "Iara");
  data.items.push(age.item("talent", "Clarão", { rules: [unreadable] }), age.item("talent", "Eco"));
  const iara = await gm.createActor(data);
  const [flash, echo] = [await itemNamed(gm, iara, "Clarão"), await itemNamed(gm, iara, "Eco")];
  const sheet = await gm.openSheet(flash);
  await expect(sheet.locator(".fc-broken")).toContainText("Eles ficam guardados, e a regra é ignorada.");

  const written = await writeRule(sheet, {
    when: "use",
    if: { type: "health", percent: 25, not: true },
    cost: { type: "mana", amount: 2 },
    do: { type: "condition", status: "blind" },
    to: { type: "foes", metres: 6 },
    until: { type: "turns", amount: "1d6" },
    name: "Luz <b>forte</b>",
  });
  const sentence =
    "Ao usar, se tiver mais de 25% da vida, paga 2 PM: impõe Cego, nos inimigos a até 6 m, por 1d6 rodadas.";
  await expect(written.locator(".fc-sentence")).toHaveText(sentence);

  // A wrong formula, typed across a redraw.
  await written.getByRole("button", { name: "Custo: 2 PM" }).click();
  const amount = written.getByRole("textbox", { name: "Quanto" });
  await expect(amount).toBeFocused();
  await gm.page.keyboard.type("2+");
  await gm.update(flash, { name: "Clarão!" });
  await gm.page.keyboard.type("sorte");
  await gm.page.keyboard.press("Tab");
  await expect(written.getByRole("status")).toContainText("Não há um valor chamado “sorte”.");
  await expect(amount).toHaveValue("2+sorte");
  await amount.fill("2");
  await amount.press("Enter");
  await expect(written.getByRole("status")).toHaveText("");

  // An impossible combination.
  await written.getByRole("button", { name: "Quando: Ao usar" }).click();
  await press(written, "sempre");
  await expect(written.getByRole("status")).toContainText("2 PM: O que vale sempre não tem custo nem usos.");
  await written.getByRole("button", { name: "Quando: Sempre" }).click();
  await press(written, "ao usar");
  await expect(written.locator(".fc-sentence")).toHaveText(sentence);

  await press(sheet, "Subir a regra 2");
  await expect(sheet.locator(".fc-sentence")).toHaveText([sentence, "Regra ilegível."]);
  await press(sheet, "Apagar a regra 2");
  await press(sheet, "Trazer de volta");
  await expect(sheet.locator(".fc-rule")).toHaveCount(2);
  expect((await gm.stored(flash, "system.rules"))[1]).toEqual(unreadable);
  await press(sheet, "Mostrar no chat");
  const summary = [
    `Luz <b>forte</b> — ${sentence}`,
    "Regra ignorada. Estes dados não formam uma regra. Eles ficam guardados, e a regra é ignorada.",
  ];
  await expect(gm.lastCard().locator(".fc-sentences p")).toHaveText(summary);
  await press(sheet, "Copiar a regra 1");
  await press(sheet, "Ligar ou desligar a regra 1");
  await expect(sheet.locator(".fc-off")).toContainText("desligada");

  const other = await gm.openSheet(echo);
  await press(other, "Nova regra");
  await other.getByRole("button", { name: "Colar a regra copiada" }).click();
  await expect(other.locator(".fc-sentence")).toHaveText(sentence);
  const hero = await gm.openSheet(iara);
  const gistOf = (name) =>
    hero.locator(".fc-row", { has: gm.page.locator(".fc-name", { hasText: name }) }).locator(".fc-gist");
  await expect(gistOf("Eco")).toHaveText(summary[0]);
  await expect(gistOf("Clarão!")).toHaveText(summary[1]);
});

test("a player edits by keyboard at 380 px, lists items, and gives a condition a rule", async ({ table }) => {
  const gm = await table.join();
  const ana = await table.join("Ana", { language: "en", theme: "dark" });
  const items = [alpha.item("advantage", "Calm"), alpha.item("advantage", "Heritage")];
  const kai = await gm.createActor(alpha.hero("Kai", { R: 2 }, { items }), { owner: "Ana" });
  const calm = await itemNamed(ana, kai, "Calm");
  const sheet = await ana.openSheet(calm);
  await sheet.evaluate(({ id }) => void foundry.applications.instances.get(id).setPosition({ width: 380 }));
  const { keyboard } = ana.page;
  const focused = sheet.locator(":focus");
  await sheet.getByRole("button", { name: "New rule" }).press("Enter");
  await expect(focused).toContainText("Blank");
  await keyboard.press("ArrowDown");
  await sheet.getByRole("button", { name: "Meditation" }).press("Enter");
  await expect(focused).toHaveText("On use");
  for (const key of ["Tab", "Tab", "Space"]) await keyboard.press(key);
  await expect(focused).toHaveValue("1d6");
  expect(await sheet.locator(".fc-rules").evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
  await keyboard.type("2d6+1");
  await keyboard.press("Escape");
  await expect(focused).toHaveText("restores 2d6+1 MP");
  expect((await gm.stored(calm, "system.rules"))[0].do).toMatchObject([{ type: "mana", amount: "2d6+1" }]);

  // Closing the window stores what was being typed, and leaves nothing unfolded.
  await keyboard.press("Enter");
  await expect(focused).toHaveValue("2d6+1");
  await keyboard.type("4");
  await ana.run(async (id) => void (await fromUuidSync(id).sheet.close()), calm);
  await expect.poll(() => gm.stored(calm, "system.rules.0.do.0.amount")).toBe("4");
  await expect((await ana.openSheet(calm)).locator(".fc-rule-panel")).toHaveCount(0);
  await sheet.locator("[data-action=close]").click();

  const own = await gm.run(async () => {
    const data = { name: "Moon Eyes", type: "alpha-advantage", ownership: { default: 2 } };
    return (await Item.implementation.create(data)).uuid;
  });
  await table.settle();
  const heritage = await itemNamed(ana, kai, "Heritage");
  expect(await writeRules(ana, heritage, { do: { type: "grant", items: ["Aceleração", "Moon Eyes"] } })).toEqual([
    "Always: grants Aceleração and Moon Eyes.",
  ]);
  expect((await ana.stored(heritage, "system.rules"))[0].do[0].items).toMatchObject([
    { uuid: expect.stringMatching(/^Compendium\.facanha\.alpha-items\./) },
    { uuid: own },
  ]);

  const effect = await ana.run(
    async (id) => (await fromUuidSync(id).createEmbeddedDocuments("ActiveEffect", [{ name: "Trance" }]))[0].uuid,
    kai,
  );
  const hero = await ana.openSheet(kai);
  await hero.locator("[data-action=tab][data-tab=status]").click();
  await press(hero, "Rules of Trance");
  const rule = await writeRule(ana.window("Rules of Trance"), { when: "turnStart", do: { type: "mana", amount: 2 } });
  await expect(rule.locator(".fc-sentence")).toHaveText("As the turn starts: restores 2 MP.");
  expect(await ana.stored(effect, "flags.facanha.rules")).toMatchObject([{ when: { type: "turnStart" } }]);
});
