import { hero as ageHero } from "./age/fixtures.js";
import { hero as alphaHero } from "./alpha/fixtures.js";
import { expect, test } from "./driver/index.js";

test("each ruleset has its own party on the panel, and asks for its own kind of test", async ({ table }) => {
  const gm = await table.join("Narrador");
  await gm.createActor(ageHero("Iara"));
  await gm.createActor(alphaHero("Tork", { H: 3, R: 2 }), { owner: "Ana" });
  const ana = await table.join("Ana");
  await gm.run(async () => void (await game.facanha.openPanel()));
  const panel = gm.window("Painel do Narrador");
  await expect(panel.getByRole("listitem")).toHaveText([/Iara\s+Saúde 10/, /Tork\s+PV 10 \/ 10/]);
  await panel.getByRole("button", { name: "Pedir um teste" }).last().click();
  await gm.window("Pedir um teste").getByRole("button", { name: "Pedir" }).click();

  const card = ana.lastCard().locator(".fc-card.fc-alpha");
  await expect(card.locator(".fc-card-title")).toContainText("Habilidade");
  await expect(card).not.toContainText("Iara");
  await ana.dice(3);
  await card.getByRole("button", { name: "Rolar por Tork" }).click({ modifiers: ["Shift"] });
  await expect(gm.lastCard().locator(".fc-verdict")).toContainText("Sucesso");
});
