import { expect, test } from "../driver/index.js";
import { BENTO, CECI, IARA, button, effectsOf, rollFor, startByMacro } from "./advanced-fixtures.js";

test("A5 A6 A7 conditions are gained and lifted, a critical failure ends it, and undo takes each back @both", async ({
  table,
}) => {
  const gm = await table.join();
  const old = { name: "Cego", statuses: ["blind"] };
  const iara = await gm.createActor({ ...IARA, effects: [old] }, { owner: "Ana" });
  const bento = await gm.createActor(BENTO, { owner: "Bruno" });
  const id = await startByMacro(gm, [iara, bento], { target: 11, level: 4, attempts: 9 });
  const card = gm.card(id);

  await rollFor(gm, id, "Iara", [1, 2, 3]);
  await button(card, "Escolher a condição").click();
  const pick = gm.window("Iara: Escolher a condição");
  await expect(pick.getByLabel("Cego")).toHaveCount(0);
  await pick.getByLabel("Outra condição").check();
  await pick.getByLabel("Nome").fill("Mãos esfoladas");
  await pick.getByLabel("Penalidade").fill("2");
  await button(pick, "Aplicar").click();
  await expect(card.locator(".fc-entry")).toHaveText("Iara + Mãos esfoladas");
  await rollFor(gm, id, "Iara", [4, 5, 2]);
  await expect(card.locator(".fc-attempt").last()).toContainText(/Margem \+0[^]*Mãos esfoladas−2/);

  // Only what was gained in this test can be lifted, here by an ally.
  await rollFor(gm, id, "Bento", [4, 6, 3]);
  await expect(card.locator(".fc-attempt").last()).toContainText("Sucesso decisivo +3");
  await button(card, "Remover uma condição").click();
  await expect(gm.window("Remover uma condição").locator(".fc-chip")).toHaveText(["Iara: Mãos esfoladas"]);
  await button(gm.window("Remover uma condição"), "Remover").click();
  await expect.poll(() => effectsOf(gm, iara)).toEqual(["Cego"]);

  await rollFor(gm, id, "Bento", [1, 1, 1]);
  await expect(card.locator(".fc-closing")).toContainText(/Fracasso\s+Uma falha crítica/);
  await button(card, "Escolher a condição").click();
  await button(gm.window("Bento: Escolher a condição"), "Aplicar").click();
  await expect.poll(() => effectsOf(gm, bento)).toEqual(["Caído"]);

  await button(card, "Desfazer a tentativa de Bento").last().click();
  await expect(card.locator(".fc-closing")).toHaveCount(0);
  expect(await effectsOf(gm, bento)).toEqual([]);
  await button(card, "Desfazer a tentativa de Bento").click();
  await expect(card.locator(".fc-tracker")).toHaveText(/2 \/ 20\s+Tentativas restantes: 7 de 9/);
  expect((await effectsOf(gm, iara)).sort()).toEqual(["Cego", "Mãos esfoladas"]);
});

test("A3 A7 A8 a damage limit counts what got through, and a critical failure rolls one more die", async ({
  table,
}) => {
  const gm = await table.join();
  const bento = await gm.createActor(BENTO);
  await button(await gm.openSheet(bento), "Teste avançado").click();
  const dialog = gm.window("Teste avançado");
  await dialog.getByLabel("Dano", { exact: true }).check();
  await dialog.getByLabel("Dano máximo").fill("8");
  await expect(dialog.getByLabel("Perigoso")).toBeChecked();
  await expect(dialog.locator(".fc-chance").first()).toContainText("2 tentativas");
  await button(dialog, "Começar").click();
  const id = await gm.lastCard().getAttribute("data-message-id");
  const card = gm.card(id);

  await rollFor(gm, id, "Bento", [1, 2, 3]);
  await button(card, "Rolar por Bento").click();
  await button(gm.window("Bento: Teste avançado"), "Rolar").click();
  await expect(gm.window("A regra não permite")).toContainText("falta rolar o dano");
  await button(gm.window("A regra não permite"), "Cancelar").click();
  await gm.dice(5, 5);
  await button(card, "Sofrer 2d6 de dano").click();
  await expect(card.locator(".fc-closing")).toContainText(/Fracasso\s+O limite se esgotou/);
  await button(card, "Desfazer: Bento").click();
  await expect(card.locator(".fc-tracker")).toContainText("Dano até o limite: 8 de 8");
  await button(card, "Desfazer a tentativa de Bento").click();
  await expect(card.locator(".fc-attempt")).toHaveCount(0);

  await button(card, "Ajustar").click();
  await dialog.getByLabel("Dano penetrante").check();
  await button(dialog, "Aplicar").click();
  await expect(card).toContainText("Perigoso: 2d6 penetrante");
  await rollFor(gm, id, "Bento", [1, 1, 1]);
  await gm.dice(1, 2, 3);
  await button(card, "Sofrer 3d6 de dano").click();
  await expect(card.locator(".fc-entry")).toHaveText(/Saúde 25 → 19/);
});

test("A5 in a combat, a player lifts what an ally gained in it, and the end fires one hook", async ({ table }) => {
  const gm = await table.join();
  const iara = await gm.createActor(IARA, { owner: "Ana" });
  const bento = await gm.createActor(BENTO, { owner: "Bruno" });
  const ana = await table.join("Ana");
  const suffer = (status) =>
    gm.run(async ([id, one]) => void (await fromUuidSync(id).toggleStatusEffect(one)), [bento, status]);
  await suffer("blind");
  await gm.startCombat([(await gm.placeToken(iara)).token, (await gm.placeToken(bento)).token], {
    initiatives: [2, 1],
  });
  await suffer("prone");
  await gm.run(() => {
    globalThis.ended = [];
    Hooks.on("facanha.age.advanced", ({ ending, result, count }) => globalThis.ended.push([ending, result, count]));
  });
  const id = await startByMacro(ana, [iara], { target: 9 });
  await rollFor(ana, id, "Iara", [4, 5, 6]);
  await suffer("disarmed");
  await table.settle();
  await button(ana.card(id), "Remover uma condição").click();
  await expect(ana.window("Remover uma condição").locator(".fc-chip")).toHaveText(["Bento: Caído"]);
  await button(ana.window("Remover uma condição"), "Remover").click();
  await expect.poll(async () => (await effectsOf(gm, bento)).sort()).toEqual(["Cego", "Desarmado"]);
  expect(await gm.run(() => globalThis.ended)).toEqual([["goal", "exceptional", 6]]);
});

test("undoing an attempt whose damage felled a hero takes the dying test with it", async ({ table }) => {
  const gm = await table.join();
  const ceci = await gm.createActor(CECI);
  const id = await startByMacro(gm, [ceci], { target: 13, attempts: 3, dangerous: true });
  await rollFor(gm, id, "Ceci", [2, 3, 4]);
  await gm.dice(6, 6, 6);
  await button(gm.card(id), "Sofrer 3d6 de dano").click();
  await expect(gm.cards()).toHaveCount(2);
  await table.settle();
  await button(gm.card(id), "Desfazer a tentativa de Ceci").click();
  await expect(gm.lastCard()).toContainText("Anulado");
  await expect(gm.card(id).locator(".fc-attempt")).toHaveCount(0);
  expect(await gm.stored(ceci, "system.health.value")).toBe(15);
  expect(await effectsOf(gm, ceci)).toEqual([]);
});

test("Ajustar leaves past attempts as they were judged, and undoing the oldest first leaves no condition", async ({
  table,
}) => {
  const gm = await table.join();
  const bento = await gm.createActor(BENTO);
  const id = await startByMacro(gm, [bento], { target: 11, level: 4, attempts: 9 });
  const card = gm.card(id);
  await rollFor(gm, id, "Bento", [1, 2, 3]);
  await button(card, "Escolher a condição").click();
  await button(gm.window("Bento: Escolher a condição"), "Aplicar").click();
  await rollFor(gm, id, "Bento", [4, 6, 3]);
  await button(card, "Remover uma condição").click();
  await button(gm.window("Remover uma condição"), "Remover").click();
  await expect(card.locator(".fc-entry")).toHaveCount(2);

  await button(card, "Ajustar").click();
  await gm.window("Teste avançado").getByLabel("NA", { exact: true }).fill("7");
  await button(gm.window("Teste avançado"), "Aplicar").click();
  await expect(card.locator(".fc-attempt summary")).toHaveText([/^Falha · NA 11/, /^Sucesso decisivo \+3 · NA 11/]);
  await expect(card.locator(".fc-tracker")).toContainText("3 / 5");

  for (const left of [1, 0]) {
    await button(card, "Desfazer a tentativa de Bento").first().click();
    await expect(card.locator(".fc-attempt")).toHaveCount(left);
  }
  expect(await effectsOf(gm, bento)).toEqual([]);
});

test("the 50th attempt writes under 3,000 bytes", async ({ table }) => {
  const gm = await table.join();
  const bento = await gm.createActor(BENTO);
  const id = await startByMacro(gm, [bento], { target: 1, level: 100, attempts: 99 });
  const bytes = await gm.run(
    async ([uuid, message]) => {
      let written = 0;
      const count = (_document, changed) => void (written += new Blob([JSON.stringify(changed)]).size);
      for (let made = 0; made < 50; made++) {
        if (made === 49) for (const name of ["preUpdateChatMessage", "preUpdateActor"]) Hooks.on(name, count);
        await game.facanha.age.advancedAttempt(fromUuidSync(uuid), game.messages.get(message), { configure: false });
      }
      return written;
    },
    [bento, id],
  );
  await expect(gm.card(id).locator(".fc-attempt")).toHaveCount(50);
  expect(bytes).toBeGreaterThan(300);
  expect(bytes).toBeLessThan(3000);
});
