import { expect, test } from "../driver/index.js";
import { hero } from "./fixtures.js";
import { cardsOfType, press, sitDown } from "./support.js";

test("C6 the narrator awards PE, a double click buys one point, and either can be undone", async ({ table }) => {
  const { gm, ana, uuid } = await sitDown(table, hero("Kai", { H: 2 }, { system: { pe: 4 } }));
  const sheet = await ana.openSheet(uuid);
  const audit = sheet.locator(".fc-audit");
  await expect(sheet.getByRole("button", { name: /Comprar um ponto|Dar PE/ })).toHaveCount(0);
  await press(await gm.openSheet(uuid), "Dar PE");
  const dialog = gm.window("Dar PE");
  await dialog.getByLabel("Pontos de Experiência").fill("17");
  await expect(dialog).toContainText("no máximo 10 PE");
  await press(dialog, "Dar PE");
  await expect(ana.lastCard()).toContainText("PE 4 → 21");
  await sheet.getByRole("button", { name: "Comprar um ponto (10 PE)" }).dblclick();
  await expect(ana.lastCard()).toContainText("PE 21 → 11");
  await table.settle();
  await expect(cardsOfType(ana, "experience")).toHaveCount(2);
  await expect(audit).toContainText(/2 de 6[^]*11 PE/);
  await expect(ana.lastCard()).toContainText("comprado");
  await press(ana.lastCard(), "Desfazer: Kai");
  await expect(ana.lastCard()).not.toContainText("comprado");
  await expect(audit).toContainText(/2 de 5[^]*21 PE/);

  await press(ana.lastCard(), "Aplicar");
  await expect(audit).toContainText("2 de 6");
  await press(cardsOfType(gm, "experience").first(), "Desfazer: Kai");
  await expect(audit).toContainText(/2 de 5[^]*\D4 PE/);
  await expect(ana.lastCard()).toContainText("sem efeito");
  await expect(ana.lastCard()).not.toContainText("comprado");
});
