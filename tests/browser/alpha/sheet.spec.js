import { bonus } from "../age/fixtures.js";
import { expect, test } from "../driver/index.js";
import { hero, item, trait } from "./fixtures.js";
import { press } from "./support.js";
import { writeRule } from "../driver/rule-editor.js";

async function type(input, value) {
  await input.fill(value);
  await input.press("Tab");
}

const measure = (sheet, name) => sheet.getByRole("group", { name, exact: true });

test("C2 C3 V1 V2 the sheet shows pools, comparisons, lifting and every speed with its sum @both", async ({
  table,
}) => {
  const gm = await table.join("Narrador", { language: "en" });
  const items = [
    trait("Zoom", "acceleration"),
    trait("Tough", "extraPv"),
    trait("Wings", "flight"),
    trait("Fit", "athletics"),
  ];
  const uuid = await gm.createActor(hero("Kai", { F: 7, H: 1, R: 3 }, { items }));
  const sheet = await gm.openSheet(uuid);
  await expect(measure(sheet, "Maximum HP")).toHaveText("/ 25R × 5 = 15, Extra HP +10");
  await expect(measure(sheet, "Maximum MP")).toHaveText("/ 15R × 5 = 15");
  await expect(sheet.locator(".fc-stats .fc-stat > b")).toContainText([
    "40,000 kg",
    "20 m",
    "10 km/h",
    "10 km/h",
    "5 km/h",
    "10 km/h",
  ]);
  await measure(sheet, "A turn").focus();
  await expect(sheet.getByText("H × 10 = 10, Acceleration +10")).toBeVisible();
  await expect(sheet.locator(".fc-likes")).toContainText(/F7A bus will do[^]*H1A medallist's reflexes/);

  await press(sheet, "Edit");
  await type(sheet.getByRole("spinbutton", { name: "Resistance" }), "0");
  await expect(measure(sheet, "Maximum MP")).toContainText("/ 1Minimum");
  await expect(measure(sheet, "Travel")).toContainText("5 km/h");
  await type(sheet.getByRole("spinbutton", { name: "Maximum MP" }), "40");
  await expect(measure(sheet, "Maximum MP")).toContainText("/ 40");
  await sheet.getByLabel("Strength damage").selectOption("Fire");
  await expect(sheet.locator(".fc-move").first()).toContainText("Fire");
  await sheet.getByLabel("Scale").selectOption("Sugoi");
  await expect(sheet.getByText("Scale Sugoi")).toBeVisible();
});

test("C1 C4 the audit follows the world's budget, and flags a character that it keeps", async ({ table }) => {
  const gm = await table.join("Narrador");
  const specialisations = ["Natação", "Corrida", "Boxe"].map((name) => ({ name }));
  const items = [
    item("advantage", "Voo", { cost: 2 }),
    item("disadvantage", "Fúria"),
    item("skill", "Esporte", { specialisations }),
  ];
  const effects = [bonus(table, "Poção", "system.characteristics.F.value", 1)];
  const uuid = await gm.createActor(hero("Kai", { F: 2, H: 1 }, { items, effects }));
  const sheet = await gm.openSheet(uuid);
  const audit = sheet.locator(".fc-audit");
  await expect(audit).toContainText(/Novato\s*Pontos: 5 de 5/);
  await expect(sheet.getByRole("button", { name: "Força 3" })).toBeVisible();

  await press(sheet, "Editar");
  await expect(audit).toContainText("Habilidade abaixo de 2");
  const ability = sheet.getByRole("spinbutton", { name: "Habilidade" });
  await type(ability, "-1");
  await expect(gm.notices()).toContainText(["número inteiro de 0 a 99"]);
  await type(ability, "6");
  await expect(audit.locator(".fc-warning")).toHaveText([/além do limite: 5/, /só passa de 5/]);
  expect(await gm.stored(uuid, "system.characteristics")).toMatchObject({ F: { value: 2 }, H: { value: 6 } });

  await press(sheet, "Pontuação do mundo");
  await gm.window("Pontuação do mundo").getByLabel("Campeão").check();
  await press(gm.window("Pontuação do mundo"), "Salvar");
  await expect(audit).toContainText(/Campeão\s*Pontos: 10 de 10/);
  expect(await gm.setting("alpha-disadvantageLimit")).toBe(5);
});

test("C5 a home-made advantage works through the rule written on its sheet", async ({ table }) => {
  const gm = await table.join("Narrador");
  const uuid = await gm.createActor(hero("Kai", { R: 1 }));
  const sheet = await gm.openSheet(uuid);
  await press(sheet, "Adicionar: Vantagem");
  await press(gm.page, "Criar do zero");
  const form = gm.window("Vantagem");
  const rule = await writeRule(form, { when: "always", do: { type: "extra", effect: "extraPv", level: 2 } });
  await expect(measure(sheet, "Máximo de PV")).toContainText("/ 25");
  await rule.getByRole("button", { name: /^(Apagar|Remover|Excluir)/ }).click();
  await writeRule(form, { when: "always", do: { type: "protection", effect: "extraArmour", damageTypes: ["fire"] } });
  await expect.poll(() => gm.read(uuid, "system.profile.extraArmour")).toEqual(["fire"]);
  await expect(measure(sheet, "Máximo de PV")).toContainText("/ 5");
});
