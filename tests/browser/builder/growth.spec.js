import { expect, test } from "../driver/index.js";
import { expectFigures, HANDS, itemNames, offer, press, scores, seatAna } from "./support.js";
import { pressInPanel } from "../panel-support.js";

const DAY = 86_400;
const attributes = scores({ constitution: 3, strength: 3, dexterity: 3, perception: 3 });
const talents = ["A", "B", "C", "D"].map((name) => ({ name, type: "age-talent" }));
const rowsOf = (dialog) => dialog.locator("tbody tr");

test("C10 one card gives the party Evoluções, which buy with a before and after, and are refunded from the history", async ({
  table,
}) => {
  const { gm, ana, uuid, sheet } = await seatAna(table, { type: "age-hero", system: { attributes }, items: talents });
  const other = await gm.createActor({ name: "Bento", type: "age-hero" });
  await gm.run(async () => void (await game.facanha.openPanel()));
  await pressInPanel(gm.page.locator(".application:has(.fc-party)"), "Dar Evoluções");
  await gm.window("Dar Evoluções").getByLabel("Evoluções", { exact: true }).fill("3");
  await press(gm.window("Dar Evoluções"), "Dar Evoluções");
  await expect(ana.lastCard()).toContainText(/\+3 Evoluções[^]*Nova\s*Evoluções 0 → 3/);
  expect(await gm.stored(other, "system.evolutions")).toBe(3);

  await press(sheet, "Evoluir");
  const [picker, dialog] = [ana.window("Evoluir"), ana.page.locator(".fc-dialog")];
  await press(picker, "Constituição 3 → 4");
  await expect(rowsOf(dialog)).toHaveText(["Constituição 3 4", "Saúde 25 30", "Evoluções livres 3 1"]);
  await press(dialog, "Comprar");
  await expectFigures(picker, { "Evoluções livres": "1" });
  await press(picker, "Força 3 → 4");
  await expect(ana.notices()).toContainText("Isso custa 2 Evoluções, e o saldo é 1.");
  await HANDS.mouse.pick(picker, "ging", "Adicionar Ginga");
  await expect(rowsOf(dialog)).toHaveText(["Defesa 13 14", "Evoluções livres 1 0"]);
  await press(dialog, "Comprar");
  await picker.getByRole("searchbox").fill("poco");
  await expect(offer(picker, "Poço de Mana")).toContainText("caro demais");
  await table.settle();
  expect(await ana.read(uuid, "system.health")).toMatchObject({ value: 30, max: 30 });

  await gm.run(async () => void (await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))));
  await ana.reload();
  const history = (await ana.openSheet(uuid)).locator(".fc-history");
  await expect(history.locator("li")).toHaveText([
    /Ginga\s*dia 1 · 1 Evolução/,
    /Constituição 3 → 4\s*dia 1 · 2 Evoluções/,
  ]);
  for (const name of ["Constituição 3 → 4", "Ginga"]) {
    await press(history, `Devolver: ${name}`);
    await press(dialog, "Devolver");
    await expect(history.locator("li", { hasText: name })).toContainText("devolvido");
  }
  await expect(history.getByRole("button")).toHaveCount(0);
  await expect(sheet).toContainText(/3 Evoluções/);
  expect(await itemNames(ana, uuid)).toEqual(["A", "B", "C", "D"]);
  expect(await ana.read(uuid, "system.health")).toMatchObject({ value: 25, max: 25 });
});

test("C6 a purchase takes unspent points and then PE, and an award that is undone leaves a debt in view", async ({
  table,
}) => {
  const { gm, ana, uuid, sheet } = await seatAna(table, {
    type: "alpha-hero",
    system: { characteristics: scores({ H: 2, R: 2 }) },
  });
  await press(await gm.openSheet(uuid), "Dar PE");
  await gm.window("Dar PE").getByLabel("Pontos de Experiência").fill("25");
  await press(gm.window("Dar PE"), "Dar PE");
  await press(sheet, "Evoluir");
  const [picker, dialog] = [ana.window("Evoluir"), ana.page.locator(".fc-dialog")];
  await expectFigures(picker, { "Pontos livres": "1", PE: "25" });
  await HANDS.mouse.pick(picker, "arcano", "Adicionar Arcano");
  await expect(ana.notices()).toContainText("Isso pede 30 PE, e só há 25.");

  await HANDS.mouse.pick(picker, "regenera", "Adicionar Regeneração");
  await expect(rowsOf(dialog)).toHaveText(["Pontos livres 1 0", "PE 25 5"]);
  await gm.update(uuid, { "system.characteristics.F.value": 1 });
  await press(dialog, "Comprar");
  await expect(ana.notices().filter({ hasText: "A situação mudou" })).toHaveCount(1);
  expect(await ana.stored(uuid, "system")).toMatchObject({ pe: 25, growth: [] });

  await gm.update(uuid, { "system.characteristics.F.value": 0 });
  await press(picker, "Adicionar Regeneração");
  await press(dialog, "Comprar");
  await expect(sheet.locator(".fc-audit")).toContainText(/7 de 7[^]*\D5 PE/);
  await expect(ana.lastCard()).toContainText("2 pontos de personagem comprados");
  await press(picker, "Pronto");

  await press(gm.cards().first(), "Desfazer: Nova");
  await gm.page
    .locator(".fc-dialog")
    .getByRole("button", { name: /mesmo assim/ })
    .click();
  await expect(sheet.locator(".fc-audit")).toContainText(/7 de 5[^]*0 PE[^]*Dívida de 2 pt, por Regeneração/);
  await press(sheet, "Devolver: Regeneração");
  await press(dialog, "Devolver");
  await expect(sheet.locator(".fc-audit")).toContainText(/4 de 5[^]*0 PE/);
});

test("days that pass offer their rest once, to those who need it, and move the clock no further", async ({ table }) => {
  const gm = await table.join();
  const iara = await gm.createActor({
    name: "Iara",
    type: "age-hero",
    system: { attributes, health: { value: 2 }, fatigue: 3 },
  });
  await gm.createActor({ name: "Bento", type: "age-hero" });
  const kai = await gm.createActor({
    name: "Kai",
    type: "alpha-hero",
    system: { characteristics: scores({ R: 2 }), mana: { value: 1 } },
  });
  const offers = (game) => gm.cards().filter({ has: gm.page.locator(`.fc-${game}[data-card=core-downtime]`) });
  await gm.advanceTime(DAY - 1);
  await expect(offers("age")).toHaveCount(0);

  await gm.advanceTime(2 * DAY);
  await expect(offers("age")).toContainText(/Passaram 2 dias[^]*Iara Descanso longo × 2/);
  await expect(offers("age")).not.toContainText("Bento");
  await gm.dice(3, 6);
  await press(offers("age"), "Descansar: Iara");
  await expect(offers("age")).toContainText(/rolando 3, 6[^]*Saúde 2 → 8[^]*Saúde 8 → 17/);
  expect(await gm.stored(iara, "system.fatigue")).toBe(1);
  await press(offers("alpha"), "Descansar: Kai");
  await expect.poll(() => gm.read(kai, "system.mana.value")).toBe(10);
  expect(await gm.run(() => game.time.worldTime)).toBe(3 * DAY - 1);

  await gm.advanceTime(-2 * DAY);
  await gm.advanceTime(2 * DAY);
  await expect(offers("age")).toHaveCount(1);
  await press(offers("age"), "Desfazer: Iara");
  await expect.poll(() => gm.read(iara, "system.health.value")).toBe(2);

  await gm.advanceTime(5 * DAY);
  await expect(offers("age").last()).toContainText("Descanso total");
  await press(offers("age").last(), "Descansar: Iara");
  await expect.poll(() => gm.read(iara, "system.health.value")).toBe(25);
  await expect(offers("age").getByRole("button", { name: /Descansar/ })).toHaveCount(0);
});
