import { expect, test } from "../driver/index.js";
import { healingSpell } from "../../unit/support/rules.js";
import { hero, item, trait } from "./fixtures.js";
import { cardsOfType, press, sitDown } from "./support.js";

const advantage = (name, when, verb, more) =>
  item("advantage", name, { rules: [{ when: { type: when }, do: [verb], ...more }] });

const effort = advantage(
  "Esforço",
  "testing",
  { type: "add", amount: "+2", value: "test" },
  { cost: [{ type: "mana", amount: "1", each: "once" }] },
);

const restriction = advantage(
  "Restrição",
  "paying",
  { type: "multiply", amount: "2", value: "manaCost" },
  { if: [{ type: "switch", label: "de dia" }] },
);

test("T3 D5 a paid +2 is in the odds, is counted and is charged once, in a hold and in Medicina", async ({ table }) => {
  const items = [effort, item("skill", "Medicina")];
  const { gm, ana, uuid } = await sitDown(
    table,
    hero("Mei", { F: 2, H: 1, R: 1 }, { items, system: { mana: { value: 2 } } }),
  );
  const kai = await gm.createActor(hero("Kai", { F: 2, R: 1 }, { items: [effort] }), { owner: "Bruno" });
  const expectPm = (who) => expect.poll(() => gm.read(who, "system.mana.value"));
  const sheet = await ana.openSheet(uuid);
  await press(sheet, "Segurar inimigo");
  const grip = ana.window("Mei: Segurar inimigo");
  await grip.getByLabel("Esforço").check();
  // 3 faces of 6 against 2 of 6.
  await expect(grip.locator(".fc-chance").first()).toHaveText(/Segura\s*33,3%/);
  await ana.dice(3);
  await press(grip, "Rolar");
  await press(cardsOfType(gm, "hold"), "Tentar se soltar");
  await gm.window("Kai: Tentar se soltar").getByLabel("Esforço").check();
  await gm.dice(4);
  await press(gm.window("Kai: Tentar se soltar"), "Rolar");
  await expect(cardsOfType(ana, "hold")).toContainText(/3ou menos\s*Sucesso[^]*4ou menos\s*Sucesso[^]*Empate/);
  await expectPm(uuid).toBe(1);
  await expectPm(kai).toBe(4);

  await gm.update(kai, { "system.health.value": 0 });
  await gm.dice(2);
  await press(cardsOfType(gm, "death"), "Rolar o teste de morte");
  await expect(cardsOfType(ana, "death")).toContainText("Inconsciente");
  await press(sheet, "Segurar inimigo");
  await expect(grip).toContainText("não há teste");
  await press(grip, "Rolar");
  const helpless = cardsOfType(gm, "hold").last();
  await expect(helpless).toContainText(/Kai não consegue se soltar[^]*\+ Agarrado/);
  await expect(helpless.getByRole("button", { name: "Tentar se soltar" })).toHaveCount(0);
  await press(helpless, "Desfazer: Kai");
  await expect(helpless).not.toContainText("não consegue se soltar");

  await press(cardsOfType(ana, "death"), "Medicina");
  const aid = ana.window("Mei: Medicina");
  await aid.getByLabel("Esforço").check();
  await expect(aid.locator(".fc-formula > b")).toHaveText("1d ≤ 4");
  await ana.dice(4);
  await press(aid, "Rolar");
  await expect(cardsOfType(ana, "death")).toContainText("Medicina de Mei até 4: sucesso");
  await expectPm(uuid).toBe(0);
  expect(await gm.read(kai, "system.health.value")).toBe(1);
});

test("T3 a hold that waits for a foe who then cannot act asks for no test", async ({ table }) => {
  const { gm, ana, uuid } = await sitDown(table, hero("Mei", { F: 1, R: 1 }), { language: "en" });
  const kai = await gm.createActor(hero("Kai", { F: 5, R: 1 }));
  await ana.dice(6);
  await ana.run(
    (ids) => void game.facanha.alpha.hold(...ids.map((id) => fromUuidSync(id)), { configure: false }),
    [uuid, kai],
  );
  await expect(ana.lastCard()).toContainText("Waiting for Kai");
  await gm.run((id) => void fromUuidSync(id).toggleStatusEffect("paralysed"), kai);
  await expect(ana.lastCard()).toContainText("there is no test");
  await expect(gm.lastCard().getByRole("button", { name: "Tentar se soltar" })).toHaveCount(0);
  await press(ana.lastCard(), "Apply");
  await expect(ana.lastCard()).toContainText("Kai is held fast.");
  expect(await gm.read(kai, "statuses")).toContain("held");
});

test("K11 C5 Energia Extra and a healing spell offer what changes a price, and warn of no target", async ({
  table,
}) => {
  const items = [
    restriction,
    trait("Fôlego", "extraEnergy", { level: 2 }),
    item("spell", "Alívio", healingSpell(1, "1d6+1")),
  ];
  const { gm, ana, uuid } = await sitDown(table, hero("Mei", { R: 2 }, { items, system: { health: { value: 3 } } }));
  const sheet = await ana.openSheet(uuid);
  await sheet.locator("[data-action=tab][data-tab=combat]").click();
  await sheet.getByRole("button", { name: "Usar: Energia Extra" }).click();
  const energy = ana.window("Mei: Energia Extra");
  await energy.getByLabel("Restrição: de dia").check();
  await expect(energy.locator(".fc-odds")).toContainText("4");
  await press(energy, "Usar");
  await expect(ana.lastCard()).toContainText(/Recupera todos os PV[^]*PM 10 → 6/);
  await press(ana.lastCard(), "Anular o cartão");
  await expect(ana.lastCard()).not.toContainText("Recupera todos os PV");

  await ana.run((id) => void game.facanha.alpha.cast(fromUuidSync(id), "Alívio"), uuid);
  const spell = ana.window("Mei: Alívio");
  await expect(spell).toContainText("será pago e não afetará ninguém");
  await spell.getByRole("checkbox", { name: "Mei" }).check();
  await spell.getByLabel("Restrição: de dia").check();
  await ana.dice(4);
  await press(spell, "Lançar");
  await press(ana.lastCard(), "Aplicar cura");
  await expect(gm.lastCard()).toContainText(/Cura 5[^]*Cura aplicada[^]*PM 10 → 8[^]*PV 3 → 8/);
  await press(ana.lastCard(), "Desfazer: Mei");
  await expect(gm.lastCard()).not.toContainText("Cura aplicada");
});
