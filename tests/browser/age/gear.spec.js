import { expect, test } from "../driver/index.js";
import { bonus, hero, item, rollByMacro } from "./fixtures.js";

async function type(input, text) {
  await input.fill(text);
  await input.blur();
}

test("C7 C8 load follows quantities and hinders, and only equipped gear protects @both", async ({ table }) => {
  const gm = await table.join();
  const items = [
    item("gear", "Saco de trigo", { weight: 3, quantity: 2 }),
    item("gear", "Vela", { weight: 0.1, quantity: 25 }),
    item("armor", "Couro", { weight: 7, reduction: 3 }),
    item("shield", "Broquel", { weight: 1, count: 1, defense: 1 }),
    item("weapon", "Soqueira"),
  ];
  const iara = await gm.createActor(hero("Iara", { strength: 2, dexterity: 2 }, { items }));
  const sheet = await gm.openSheet(iara);
  await sheet.getByRole("button", { name: "Itens", exact: true }).click();
  const load = sheet.getByRole("group", { name: "Carga" });
  const stat = (name) => sheet.getByRole("group", { name, exact: true }).locator("b");
  await expect(load).toContainText(/Carga leve\s*4 \/ 4/);
  await expect(stat("Defesa")).toHaveText("13");

  await type(sheet.getByLabel("Quantidade de Vela"), "26");
  await expect(load).toContainText(/Carga pesada\s*5 \/ 4\s*−1 na Defesa/);
  await expect(stat("Defesa")).toHaveText("12");
  const roll = await rollByMacro(gm, iara, { attribute: "dexterity" }, [1, 2, 3]);
  await expect(gm.card(roll).locator(".fc-total b")).toHaveText("7");

  await sheet.getByRole("button", { name: "Equipar Broquel" }).click();
  await expect(stat("Defesa")).toHaveText("11");
  await sheet.getByRole("button", { name: "Equipar Couro", pressed: true }).click();
  await expect(stat("RD")).toHaveText("0");
  await sheet.getByRole("button", { name: "Equipar Soqueira" }).click();
  await expect(sheet.getByRole("button", { name: "Equipar Soqueira", pressed: false })).toBeVisible();

  await type(sheet.getByLabel("Quantidade de Saco de trigo"), "5");
  await expect(load).toContainText(/Carga pesada\s*8 \/ 4/);
  await type(sheet.getByLabel("Quantidade de Saco de trigo"), "6");
  await expect(load).toContainText(/Sobrecarga\s*9 \/ 4.*só se arrasta/s);
  await expect(stat("Defesa")).toHaveText("5");
  await type(sheet.getByLabel("Quantidade de Vela"), "-1");
  await expect(gm.notices()).toContainText("Quantidade de Vela: use um número inteiro de 0 a 9.999.");
  await expect(sheet.getByLabel("Quantidade de Vela")).toHaveValue("26");
});

test("C9 in English, a contact keeps who, what and on which terms", async ({ table }) => {
  const gm = await table.join("Narrador", { language: "en" });
  const sheet = await gm.openSheet(await gm.createActor(hero("Iara")));
  await sheet.getByRole("button", { name: "Gear", exact: true }).click();
  await sheet.getByRole("button", { name: "Add: Contact" }).click();
  const contact = gm.window("Contact");
  await type(contact.getByLabel("What they provide"), "A <b>boat</b>");
  await expect(sheet.getByText("Lent", { exact: true })).toBeAttached();
  await contact.getByLabel("On what terms").selectOption("For good");
  await table.settle();
  await type(contact.getByLabel("Name"), "The ferryman");
  await expect(sheet.locator(".fc-row")).toContainText(/The ferryman\s*A <b>boat<\/b>\s*For good/);
});

test("C10 creation advice ignores effects, never blocks, and counts Evoluções", async ({ table }) => {
  const gm = await table.join();
  const items = [..."ABCDEF"].map((name) => item("focus", name)).concat([..."GHI"].map((name) => item("talent", name)));
  const effects = [bonus(table, "Vigor", "system.attributes.strength.value", 2)];
  const values = { strength: 3, dexterity: 3, constitution: 3, willpower: 2 };
  const iara = await gm.createActor(hero("Iara", values, { items, effects }));
  const sheet = await gm.openSheet(iara);
  await expect(sheet.getByText("Resta 1 ponto de atributo. Falta escolher 1 talento.")).toBeVisible();
  await sheet.getByRole("button", { name: "Editar" }).click();
  await type(sheet.getByRole("spinbutton", { name: "Força" }), "5");
  await expect(sheet.getByText("2 pontos acima do máximo inicial de 3.")).toBeVisible();
  await expect(sheet.getByText("1 ponto de atributo além dos iniciais.")).toBeVisible();
  expect(await gm.stored(iara, "system.attributes.strength.value")).toBe(5);
  await type(sheet.getByLabel("Evoluções ganhas"), "5");
  await expect(sheet.getByText("Há 1 Evolução para gastar.")).toBeVisible();
  await expect(sheet.getByText("máximo inicial")).toHaveCount(0);
});

test("M4 K2 a focus takes a role from a well-known name, once @both", async ({ table }) => {
  const gm = await table.join();
  const iara = await gm.createActor(hero("Iara", { magic: 1 }));
  const sheet = await gm.openSheet(iara);
  await sheet.getByRole("button", { name: "Adicionar: Foco" }).click();
  await gm.page.getByRole("button", { name: "Criar do zero" }).click();
  await type(gm.window("Foco").getByLabel("Nome"), "RELIGIAO");
  await expect.poll(() => gm.read(iara, "system.spellpower.value")).toBe(13);
  await type(gm.window("RELIGIAO").getByLabel("Nome"), "Cura");
  await expect(gm.window("Cura").getByLabel("Papel nas regras")).toHaveValue("spellpower");
  await gm.window("Cura").getByLabel("Papel nas regras").selectOption("none");
  await expect.poll(() => gm.read(iara, "system.spellpower.value")).toBe(11);

  const roles = await gm.run(async (uuid) => {
    const data = ["Initiative", "Perseverança", "healing", "Curandeirismo"].map((name) => ({
      name,
      type: "age-focus",
    }));
    return (await fromUuidSync(uuid).createEmbeddedDocuments("Item", data)).map(({ system }) => system.role);
  }, iara);
  expect(roles).toEqual(["initiative", "perseverance", "healing", "none"]);
});

test("C10 H12 the sheet says what talents add and what hinders, and offers only the weapons in hand", async ({
  table,
}) => {
  const gm = await table.join();
  const effects = [
    bonus(table, "Ginga", "system.defense.value", 1),
    bonus(table, "Ginga", "system.attributes.strength.value", -1),
  ];
  const items = [
    item("talent", "Ginga", {}, { effects }),
    item("focus", "Escalar", { attribute: "strength" }),
    item("wound", "Corte", { scope: "strength" }),
    item("weapon", "Faca"),
    item("weapon", "Machado", { equipped: false }),
  ];
  const data = hero(
    "Iara",
    { strength: 3, constitution: 2 },
    { items, effects: [{ name: "Cego", statuses: ["blind"] }] },
  );
  const sheet = await gm.openSheet(await gm.createActor(data));
  await expect(sheet.locator(".fc-row", { hasText: "Ginga" }).first().locator(".fc-tag")).toHaveText([
    "Defesa +1",
    "Força −1",
  ]);
  await expect(sheet.locator(".fc-marks li")).toHaveText(["Cego", "Força −1"]);
  await expect(sheet.locator("[data-run=focus]")).toHaveText("+3");
  await sheet.getByRole("button", { name: "Combate", exact: true }).click();
  await expect(sheet.getByRole("button", { name: /^Atacar com/ })).toHaveAccessibleName("Atacar com Faca +0");
});
