import { expect, test } from "../driver/index.js";
import { item, npc, rollByMacro } from "./fixtures.js";
import { bento, cardsOf, damage, expectState, iara, press, roll, statusTab } from "./harm-support.js";
import { byMacro, faceOff, parts } from "./strike-fixtures.js";

const WEEK = 7 * 24 * 3600;
const UNHARMED = { statuses: [], wounds: [], traumas: [] };

/** Drops Iara to 0 and fails her dying test, then rolls the trauma. */
async function fall(gm, uuid, trauma) {
  const blow = await damage(gm, uuid, 30);
  const card = cardsOf(gm, "age-dying").last();
  await roll(gm, card, "Rolar o teste de morte", [1, 2, 3]);
  await roll(gm, card, "Rolar o trauma", [trauma]);
  return { blow, card };
}

test("H1 H2 H4 with two GMs, a fall gives one card, one test and one wound, which hinders until Saúde is full @both", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  const uuid = await gm.createActor(iara(), { owner: "Ana" });
  const [other, ana] = [await table.join("Narradora"), await table.join("Ana")];
  await other.update(uuid, { "system.health.value": 0 });
  await expectState(ana, uuid, { statuses: ["defeated"] });
  const card = cardsOf(ana, "age-dying");
  await press(card, "Rolar o teste de morte");
  const dialog = ana.window("Iara: Teste de morte");
  await expect(dialog.locator(".fc-chance").first()).toHaveText(/74,1%/);
  await ana.dice(2, 3, 5);
  await press(dialog, "Rolar");
  await expectState(gm, uuid, { statuses: ["defeated", "stable"], wounds: ["strength"], traumas: [] });
  await expect(card.locator(".fc-total")).toHaveText("12NA 11");
  await expect(other.cards()).toHaveCount(1);
  await expect(card.locator(".fc-entry")).toContainText("Teste de morte: 12 contra NA 11");
  await expect(card.getByRole("button", { name: /Desfazer|Anular/ })).toHaveCount(0);

  await card.getByLabel("O que o ferimento atrapalha").selectOption({ label: "Destreza" });
  await press(card, "Trocar");
  await expect(card).toContainText("Ferimento: Destreza −1");
  await ana.update(uuid, { "system.health.value": 19 });
  await expectState(ana, uuid, { statuses: [], wounds: ["dexterity"] });
  await rollByMacro(ana, uuid, { attribute: "dexterity" }, [1, 2, 3]);
  await expect(ana.lastCard().locator(".fc-total")).toHaveText("8");
  await ana.update(uuid, { "system.health.value": 20 });
  await expectState(ana, uuid, UNHARMED);
});

test("H5 undoing the damage takes back the failed test, the wound, the trauma and Morrendo @both", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  const uuid = await gm.createActor(iara({ health: { value: 3 } }));
  const before = await gm.stored(uuid, "system");
  const { blow, card } = await fall(gm, uuid, 5);
  await expectState(gm, uuid, {
    health: 0,
    statuses: ["defeated", "dying", "unconscious"],
    wounds: ["strength"],
    traumas: ["unconscious"],
  });
  await press(gm.card(blow), "Desfazer: Iara");
  await press(gm.window("Desfazer"), "Desfazer tudo");
  await expectState(gm, uuid, { health: 3, ...UNHARMED });
  const after = await gm.stored(uuid, "system");
  expect(Object.values(after.owed).filter(Boolean)).toEqual([]);
  expect({ ...after, owed: {} }).toEqual({ ...before, testsRolled: 1 });
  await expect(card).toContainText("Anulado");
});

test("H3 the countdown runs in combat rounds, and another player's first aid stops it, in English", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  const uuid = await gm.createActor(iara(), { owner: "Ana" });
  await gm.createActor(bento(), { owner: "Bruno" });
  await gm.startCombat([(await gm.placeToken(uuid)).token], { initiatives: [10] });
  const bruno = await table.join("Bruno", { language: "en" });
  await damage(gm, uuid, 30);
  const card = cardsOf(bruno, "age-dying");
  await expect(card).toContainText("Health is down to 0");
  await expect(card.getByRole("button")).toHaveCount(0);
  await roll(gm, cardsOf(gm, "age-dying"), "Rolar o teste de morte", [1, 2, 3]);
  await expect(card).toContainText("8 rounds left (2 minutes)");
  await gm.nextTurn();
  await expect(card).toContainText("7 rounds left (1 minute 45 seconds)");

  await roll(bruno, card, "First aid", [1, 2, 4]);
  await expect(bruno.lastCard()).toContainText("The aid was not enough to stabilise Iara.");
  await expect(bruno.lastCard().locator(".fc-entry")).toContainText("First aid failed: 12 against TN 13");
  await expect(bruno.lastCard().getByRole("button", { name: /Undo|Void/ })).toHaveCount(0);
  await roll(bruno, card, "First aid", [1, 3, 4]);
  await expect(bruno.lastCard().locator(".fc-total")).toHaveText("13TN 13");
  await expectState(bruno, uuid, { statuses: ["defeated", "stable"] });
  await expect(card.locator(".fc-verdict").last()).toHaveText("Stable");
  await press(bruno.lastCard(), "Undo: Iara");
  await expect(card).toContainText("7 rounds left");
});

test("H3 H8 when time runs out the narrator is asked once; permanent damage lowers attributes and can be undone", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  const uuid = await gm.createActor(iara());
  const values = async () =>
    Promise.all(
      ["strength", "dexterity", "perception"].map((name) => gm.stored(uuid, `system.attributes.${name}.value`)),
    );
  const { card } = await fall(gm, uuid, 4);
  await roll(gm, card, "Rolar o dano permanente", [6, 3, 3, 5]);
  await expect(card).toContainText("Força 2 → 1");
  expect(await values()).toEqual([1, 3, 0]);
  await card.getByRole("button", { name: "Desfazer: Iara" }).last().click();
  await roll(gm, card, "Rolar o dano permanente", [2]);
  await expect.poll(values).toEqual([2, 2, 0]);

  await gm.advanceTime(119);
  await expect(cardsOf(gm, "age-dying")).toHaveCount(1);
  await gm.advanceTime(1);
  await gm.advanceTime(60);
  await expect(cardsOf(gm, "age-dying")).toHaveCount(2);
  await expectState(gm, uuid, { statuses: ["defeated", "dying"] });
  await press(gm.lastCard(), "Morre");
  await expectState(gm, uuid, { statuses: ["dead", "defeated"] });
  await press(gm.lastCard(), "Desfazer: Iara");
  await expectState(gm, uuid, { statuses: ["defeated", "dying"] });

  // Undoing the test takes the later steps with it, and offers the test again.
  await cardsOf(gm, "age-dying").first().getByRole("button", { name: "Desfazer: Iara" }).first().click();
  await expectState(gm, uuid, { ...UNHARMED, statuses: ["defeated"] });
  await expect.poll(values).toEqual([2, 3, 0]);
  await expect(cardsOf(gm, "age-dying").first().locator(".fc-entry").first()).toContainText("8 contra NA 11");
  await roll(gm, cardsOf(gm, "age-dying").first(), "Rolar o teste de morte", [4, 5, 5]);
  await expectState(gm, uuid, { ...UNHARMED, statuses: ["defeated", "stable"] });
});

test("H2 H5 H8 with the chat cleared, each owed roll is reached from the sheet or the panel, and chips set Saúde", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  const uuid = await gm.createActor(iara(), { owner: "Ana" });
  const ana = await table.join("Ana");
  const clearChat = async () => {
    await table.settle();
    await gm.run(() =>
      CONFIG.ChatMessage.documentClass.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {}),
    );
    await expect(ana.cards()).toHaveCount(0);
  };
  await damage(gm, uuid, 30);
  await clearChat();
  await gm.run(async () => void (await game.facanha.openPanel()));
  await gm.window("Painel do Narrador").getByRole("button", { name: "Falta o teste de morte" }).click();
  await roll(ana, ana.lastCard(), "Rolar o teste de morte", [1, 2, 3]);
  const sheet = await statusTab(ana, uuid);
  for (const [owed, face] of [
    ["o trauma", 4],
    ["o dano permanente", 3],
  ]) {
    const button = sheet.getByRole("button", { name: `Falta rolar ${owed}` });
    await expect(button).toBeVisible();
    await clearChat();
    await button.click();
    await roll(ana, ana.lastCard(), `Rolar ${owed}`, [face]);
    await expect(button).toHaveCount(0);
  }
  await expect(ana.cards()).toHaveCount(1);
  expect(await gm.stored(uuid, "system.attributes.strength.value")).toBe(1);

  for (const [chip, health, statuses] of [
    ["Morrendo", 0, ["defeated", "stable"]],
    ["Derrotado", 1, []],
    ["Morto", 0, ["dead", "defeated"]],
  ]) {
    await press(sheet.locator(".fc-toggles"), chip);
    await expectState(gm, uuid, { health, statuses });
  }
});

test("H6 a coma asks for a test each week: a stunt die of 1 maims, three failures ask the narrator and three successes wake", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  const uuid = await gm.createActor(iara());
  await fall(gm, uuid, 2);
  await expectState(gm, uuid, { traumas: ["coma"] });
  await gm.advanceTime(120);
  await press(gm.lastCard(), "Sobrevive");
  await gm.advanceTime(3 * WEEK);
  const week = (number) =>
    cardsOf(gm, "age-trauma")
      .filter({ hasText: `Coma: semana ${number}` })
      .last();
  await roll(gm, week(1), "Teste semanal", [2, 3, 1]);
  await roll(gm, week(1), "Rolar o dano permanente", [3]);
  await expect(week(1)).toContainText("Força 2 → 1");
  await roll(gm, week(2), "Teste semanal", [2, 3, 4]);
  await roll(gm, week(3), "Teste semanal", [2, 3, 4]);
  await expect(gm.lastCard()).toContainText("Terceira falha no coma");
  await expectState(gm, uuid, { statuses: ["defeated", "stable", "unconscious"] });
  await press(gm.lastCard(), "Morre");
  await expectState(gm, uuid, { statuses: ["dead", "defeated", "unconscious"] });

  await week(1).getByRole("button", { name: "Desfazer: Iara" }).first().click();
  await press(gm.window("Desfazer"), "Desfazer tudo");
  await expectState(gm, uuid, { statuses: ["defeated", "stable", "unconscious"] });
  await roll(gm, week(1), "Teste semanal", [4, 4, 5]);
  await expect(week(1)).toContainText("Sucessos seguidos 1/3 · falhas seguidas 0/3");
  await roll(gm, week(2), "Teste semanal", [4, 4, 5]);
  await roll(gm, week(3), "Teste semanal", [4, 4, 5]);
  await expectState(gm, uuid, { statuses: ["defeated", "stable"], traumas: [] });
  expect(await gm.stored(uuid, "system.attributes.strength.value")).toBe(2);
});

test("H7 amnesia ends on the tenth success, or stays after three failures; the narrator may roll early", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  const amnesia = item("trauma", "Amnésia", { kind: "amnesia", weeks: 11, successes: 9, failures: 2 });
  const uuid = await gm.createActor(iara({}, [amnesia, item("focus", "Teimosia", { role: "perseverance" })]));
  const sheet = await statusTab(gm, uuid);
  await expect(sheet).toContainText("Sucessos 9/10 · falhas seguidas 2/3");
  await roll(gm, sheet, "Teste semanal", [3, 4, 5]);
  await press(gm.window("A regra não permite"), "Fazer mesmo assim");
  await expect(gm.lastCard()).toContainText("perdido para sempre");
  await expect(sheet).toContainText("Definitivo");
  await press(gm.lastCard(), "Desfazer: Iara");
  await roll(gm, gm.lastCard(), "Teste semanal", [4, 4, 5]);
  await press(gm.window("A regra não permite"), "Fazer mesmo assim");
  await expect(gm.lastCard().locator(".fc-total")).toHaveText("15NA 15");
  await expectState(gm, uuid, UNHARMED);
});

test("H12 H4 C6 the status tab switches conditions, adds a custom one and warns of too many wounds; a fourth Fadiga fells", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  const wounds = ["magic", "attack", "casting"].map((scope) => item("wound", scope, { scope }));
  const uuid = await gm.createActor(iara({ fatigue: 3 }, wounds));
  const combat = await gm.startCombat([(await gm.placeToken(uuid)).token], { initiatives: [10] });
  const sheet = await statusTab(gm, uuid);
  await expect(sheet).toContainText("não pode se aventurar");
  const toggles = sheet.locator(".fc-toggles");
  for (const name of "Caído Desarmado Surpreso Cego Invisível Inconsciente Morrendo Estável Derrotado Morto".split(" "))
    await expect(toggles.getByRole("button", { name, pressed: false })).toBeVisible();
  await press(toggles, "Caído");
  await press(toggles, "Outra condição…");
  const dialog = gm.window("Outra condição");
  await dialog.getByLabel("Nome").fill("<b>Enjoo</b>");
  await dialog.getByLabel("Penalidade nos testes").fill("2");
  await press(dialog, "Adicionar");
  await expectState(gm, uuid, { statuses: ["custom", "prone"] });
  expect((await gm.stored(uuid, "effects")).map(({ flags }) => `Combat.${flags.facanha.encounter}`)).toEqual([
    combat,
    combat,
  ]);
  await rollByMacro(gm, uuid, { attribute: "strength" }, [2, 3, 5]);
  await expect(gm.lastCard().locator(".fc-total")).toHaveText("7");
  await press(toggles, "<b>Enjoo</b>");
  await expectState(gm, uuid, { statuses: ["prone"] });
  await press(toggles, "Caído");

  await press(sheet, "Sofrer o quarto nível");
  await press(gm.window("Fadiga"), "Sofrer o quarto nível");
  await expectState(gm, uuid, { health: 0, fatigue: 3, statuses: ["defeated"] });
  await expect(cardsOf(gm, "age-dying")).toHaveCount(1);
});

test("an extra at 0 is defeated and rolls nothing; a full NPC's test is the narrator's, and a hero can still save it", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  const extra = await gm.placeToken(
    await gm.createActor(npc("Capanga", { constitution: 1 }, { system: { extra: true } })),
  );
  const chief = await gm.placeToken(await gm.createActor(npc("Chefe", { constitution: 1 })), { x: 4 });
  const healer = await gm.createActor(bento(), { owner: "Bruno" });
  const bruno = await table.join("Bruno");
  await damage(gm, extra.actor, 9);
  await expectState(gm, extra.actor, { health: 0, ...UNHARMED, statuses: ["defeated"] });
  await expect(cardsOf(gm, "age-dying")).toHaveCount(0);

  const sheet = await statusTab(bruno, healer);
  await press(sheet, "Primeiros socorros");
  await expect(bruno.notices().last()).toContainText("Ninguém está morrendo.");
  await damage(gm, chief.actor, 20);
  await roll(gm, cardsOf(gm, "age-dying"), "Rolar o teste de morte", [1, 2, 3]);
  await expectState(bruno, chief.actor, { statuses: ["defeated", "dying"] });
  await expect(cardsOf(bruno, "age-dying")).toHaveCount(0);
  await roll(bruno, sheet, "Primeiros socorros", [3, 4, 5]);
  await expectState(gm, chief.actor, { statuses: ["defeated", "stable"] });
});

test("H1 a non-lethal blow leaves an extra or a hero stable, with no dying test", async ({ table }) => {
  const club = item("weapon", "Clava", { parts: parts("30"), nonLethal: true });
  const extra = npc("Capanga", { constitution: 1 }, { system: { extra: true } });
  const { gm, uuid, foe } = await faceOff(table, iara({}, [club]), extra);
  const friend = await gm.placeToken(await gm.createActor(bento()), { y: 1 });
  await gm.target(foe.token, friend.token);
  await press(await byMacro(gm, "attack", uuid, "Clava", [4, 5, 6]), "Aplicar dano");
  for (const { actor } of [foe, friend])
    await expectState(gm, actor, { health: 0, ...UNHARMED, statuses: ["defeated", "stable"] });
  await expect(cardsOf(gm, "age-dying")).toHaveCount(0);
});
