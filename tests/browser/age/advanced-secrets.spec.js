import { expect, test } from "../driver/index.js";
import { BENTO, IARA, button, fromPanel, htmlOf, rollFor, startByMacro } from "./advanced-fixtures.js";
import { npc } from "./fixtures.js";

test("A10 a social interaction is set up by its target, and players learn the result when it is revealed", async ({
  table,
}) => {
  const gm = await table.join();
  await gm.createActor(IARA, { owner: "Ana" });
  await gm.createActor(npc("Guarda", { communication: 0, willpower: 0 }));
  await gm.createActor(npc("Baronesa", { communication: 3, willpower: 2 }));
  const ana = await table.join("Ana");
  await fromPanel(gm, "Interação social");
  const dialog = gm.window("Interação social");
  await dialog.getByLabel("Quem convencer").selectOption({ label: "Guarda" });
  await expect(dialog.getByLabel("NA", { exact: true })).toHaveValue("11");
  await expect(dialog.locator(".fc-formula")).toContainText("Meta 5");
  await dialog.getByLabel("Quem convencer").selectOption({ label: "Baronesa" });
  await expect(dialog.getByLabel("NA", { exact: true })).toHaveValue("14");
  await expect(dialog.locator(".fc-formula")).toContainText("Meta 10, 2 tentativas");
  await button(dialog, "Começar").click();
  await expect(ana.lastCard()).toContainText(/Interação social: Baronesa[^]*Comunicação\s*NA \?[^]*0 \/ \?/);
  const id = await ana.lastCard().getAttribute("data-message-id");

  await ana.dice(5, 4, 6);
  await button(ana.card(id), "Rolar por Iara").click();
  await expect(ana.window("Iara: Interação social").locator(".fc-odds")).toContainText("em segredo");
  expect(await ana.window("Iara: Interação social").locator(".window-content").innerText()).not.toMatch(/14|%/);
  await button(ana.window("Iara: Interação social"), "Rolar").click();
  await expect(ana.card(id).locator(".fc-tracker")).toContainText("6 / ?");
  await rollFor(ana, id, "Iara", [5, 4, 6]);
  await expect(ana.card(id).locator(".fc-closing")).toHaveText("O teste terminou. O resultado ainda é segredo.");
  await button(gm.card(id), "Revelar aos jogadores").click();
  await expect(ana.card(id)).toContainText(/12 \/ 10[^]*Sucesso excepcional[^]*Você ganha um aliado/);
});

test("hidden tests that differ in NA, goal, grades, hazard dice and result give a player the same HTML", async ({
  table,
}) => {
  const gm = await table.join();
  const iara = await gm.createActor(IARA, { owner: "Ana" });
  const ana = await table.join("Ana");
  const shown = await ana.watchDice3d();
  const seen = [];
  // At +2, 16 is decisive against 9 but not 13; 8 is critical against 13 but not 9.
  for (const [target, level, hazard, ending] of [
    [9, 2, [4], "Sucesso parcial"],
    [13, 7, [1, 1, 1, 1], "Fracasso"],
  ]) {
    const id = await startByMacro(gm, [iara], { target, level, attempts: 2, dangerous: true, hidden: true });
    const stages = [];
    const look = async () => {
      await table.settle();
      stages.push((await htmlOf(ana, id)).replace(/(data-(fold|entry|attempt|roll))="[^"]*"/g, "$1"));
    };
    await rollFor(ana, id, "Iara", [5, 5, 4]);
    await look();
    await rollFor(ana, id, "Iara", [1, 2, 3]);
    await look();
    await gm.dice(hazard);
    await button(gm.card(id), `Sofrer ${hazard.length}d6 de dano`).click();
    await expect(ana.card(id).locator(".fc-entry")).toHaveText(/Saúde 20 → 16/);
    await look();
    await expect(gm.card(id).locator(".fc-closing strong")).toHaveText(ending);
    await gm.update(iara, { "system.health.value": 20 });
    seen.push(stages);
  }
  expect(seen[0]).toEqual(seen[1]);
  expect(seen[0].join()).not.toMatch(/Margem|Nível|decisivo|crítica|\dd6|fc-bar/);
  expect((await shown()).rolls).toHaveLength(4);
});

test("a private attempt changes nothing on the card of those who may not see it @both", async ({ table }) => {
  const gm = await table.join();
  const iara = await gm.createActor(IARA, { owner: "Ana" });
  const bento = await gm.createActor(BENTO, { owner: "Bruno" });
  const [ana, bruno] = [await table.join("Ana"), await table.join("Bruno")];
  const shown = await ana.watchDice3d();
  const id = await startByMacro(gm, [iara, bento], { target: 11, attempts: 2, dangerous: true });
  await table.settle();
  const untouched = await htmlOf(bruno, id);

  for (const [mode, readers] of Object.entries({ gm: [gm, ana], blind: [gm], self: [ana] })) {
    await ana.mode(mode);
    await rollFor(ana, id, "Iara", [4, 4, 5]);
    await table.settle();
    for (const seat of [gm, ana]) {
      const reads = readers.includes(seat);
      await expect(seat.card(id).locator(".fc-tracker")).toHaveText(reads ? /5 \/ 10[^]*1 de 2/ : /0 \/ 10[^]*2 de 2/);
      if (reads) await expect(seat.card(id).locator(".fc-attempt")).toContainText("5 PF");
      else expect(await seat.card(id).locator(".fc-attempt").innerHTML()).not.toMatch(/fc-die|Sucesso|PF|15/);
    }
    expect(await htmlOf(bruno, id), mode).toBe(untouched);
    await button(gm.card(id), "Desfazer a tentativa de Iara").click();
    await expect(ana.card(id).locator(".fc-attempt")).toHaveCount(0);
  }
  const brunoId = await bruno.run(() => game.user.id);
  const { rolls } = await shown();
  expect(rolls.map(({ whisper }) => whisper.includes(brunoId))).toEqual([false, false, false]);

  // Nor do its consequence and the end that it brings, until it is shown.
  await ana.mode("gm");
  await rollFor(ana, id, "Iara", [1, 1, 1]);
  await ana.dice(1, 2, 3);
  await button(ana.card(id), "Sofrer 3d6 de dano").click();
  await expect(gm.card(id).locator(".fc-entry")).toHaveText(/Saúde 20 → 14/);
  await table.settle();
  expect(await htmlOf(bruno, id)).toBe(untouched);
  await button(gm.card(id), "Mostrar esta tentativa a todos").click();
  await expect(bruno.card(id)).toContainText(/Falha crítica[^]*Fracasso[^]*Saúde 20 → 14/);
});
