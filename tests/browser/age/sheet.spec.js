import { expect, test } from "../driver/index.js";
import { bonus, hero, item, npc, rollByMacro } from "./fixtures.js";

const STRENGTH = "system.attributes.strength.value";

async function type(input, text) {
  await input.fill(text);
  await input.blur();
}

test("C3 C4 C5 derived values follow the attributes, show their sums and can be typed over @both", async ({
  table,
}) => {
  const gm = await table.join();
  const uuid = await gm.createActor({ name: "Nova", type: "age-hero" });
  const sheet = await gm.openSheet(uuid);
  await sheet.getByRole("button", { name: "Editar" }).click();
  for (const [name, value] of Object.entries({ Constituição: "2", Destreza: "3", Magia: "1" })) {
    await type(sheet.getByRole("spinbutton", { name }), value);
    await table.settle();
  }
  expect(await gm.stored(uuid, "system")).toMatchObject({ format: 3, health: { value: 20 }, mana: { value: 5 } });
  const defense = sheet.getByRole("group", { name: "Defesa" });
  await defense.focus();
  await expect(defense.getByText("Base 10, Destreza +3")).toBeVisible();
  await expect(sheet.getByRole("group", { name: "Movimento" }).locator("b")).toHaveText("13 m");

  await sheet.getByLabel("Tamanho").selectOption("large");
  await expect(sheet.getByRole("group", { name: "Máximo de Saúde" })).toContainText("/ 30");
  await type(sheet.getByRole("spinbutton", { name: "Defesa" }), "17");
  await expect(defense.locator("b")).toHaveText("17");
  await type(sheet.getByRole("spinbutton", { name: "Defesa" }), "");
  await expect(defense.locator("b")).toHaveText("13");
});

test("heroes and NPCs get fitting tokens, and an extra lacks the 10 @both", async ({ table }) => {
  const gm = await table.join();
  const lead = await gm.createActor(hero("Iara"));
  const extra = await gm.createActor(npc("Guarda", { constitution: 2 }, { system: { extra: true } }));
  expect(await gm.stored(lead, "prototypeToken")).toMatchObject({
    actorLink: true,
    disposition: 1,
    sight: { enabled: true },
  });
  expect(await gm.stored(extra, "prototypeToken")).toMatchObject({ actorLink: false, disposition: -1 });
  expect(await gm.stored(extra, "system.health.value")).toBe(10);
});

test("five edits leave an effect's bonus out of the stored value @both", async ({ table }) => {
  const gm = await table.join();
  const uuid = await gm.createActor(hero("Iara", { strength: 2 }, { effects: [bonus(table, "Vigor", STRENGTH, 1)] }));
  const sheet = await gm.openSheet(uuid);
  await sheet.getByRole("button", { name: "Editar" }).click();
  for (const value of "12345") {
    await type(sheet.getByRole("spinbutton", { name: "Vontade" }), value);
    await table.settle();
  }
  await sheet.getByRole("button", { name: "Jogar" }).click();
  await expect(sheet.getByRole("button", { name: "Força 3" })).toBeVisible();
  expect(await gm.stored(uuid, "system.attributes")).toMatchObject({ strength: { value: 2 }, willpower: { value: 5 } });
});

test("two +1 effects give +2 in either order, on attributes and derived values @both", async ({ table }) => {
  const gm = await table.join();
  const keys = [STRENGTH, "system.defense.value", "system.health.max"];
  const effects = keys.flatMap((key) => [bonus(table, "Um", key, "+1"), bonus(table, "Dois", key, 1)]);
  for (const order of [effects, effects.toReversed()]) {
    const [first, ...rest] = order;
    const uuid = await gm.createActor(
      hero("Iara", { strength: 2 }, { effects: rest, items: [item("talent", "Dom", {}, { effects: [first] })] }),
    );
    expect(await Promise.all(keys.map((key) => gm.read(uuid, key)))).toEqual([4, 12, 12]);
  }
});

test("a blank, negative, fractional or huge number is refused with a reason, and the stored value stays", async ({
  table,
}) => {
  const gm = await table.join();
  const uuid = await gm.createActor(hero("Iara", { strength: 2 }));
  const sheet = await gm.openSheet(uuid);
  await sheet.getByRole("button", { name: "Editar" }).click();
  for (const [name, kept] of Object.entries({ Força: "2", Saúde: "10" })) {
    const input = sheet.getByRole("spinbutton", { name, exact: true });
    // A signed number moves a pool.
    for (const bad of ["", name === "Saúde" ? "dez" : "-1", "1.5", "999999999999"]) {
      await type(input, bad);
      await expect(input).toHaveValue(kept);
    }
    await expect(
      gm
        .notices()
        .filter({ hasText: `${name}: use um número inteiro de 0 a 10.` })
        .first(),
    ).toBeVisible();
  }
  await type(sheet.getByLabel("Nome"), "  ");
  await expect(sheet.getByLabel("Nome")).toHaveValue("Iara");
  expect(await gm.stored(uuid, "system")).toMatchObject({
    attributes: { strength: { value: 2 } },
    health: { value: 10 },
  });
});

test("a name holding HTML shows as text on the sheet, the dialog and the card", async ({ table }) => {
  const name = '<img src=x class="planted">{{name}}';
  const gm = await table.join();
  const uuid = await gm.createActor(hero(name, {}, { items: [item("focus", name)] }));
  const sheet = await gm.openSheet(uuid);
  await expect(sheet.locator(".fc-title")).toHaveText(name);
  await sheet.getByRole("button", { name: `Rolar ${name}` }).click();
  await gm.window(`${name}: Teste`).getByRole("button", { name: "Rolar" }).click();
  await expect(gm.lastCard().locator(".fc-card-who")).toHaveText(name);
  await expect(gm.page.locator(".planted")).toHaveCount(0);
});

test("items are dropped, added, edited and deleted, in English @both", async ({ table }) => {
  const gm = await table.join("Narrador", { language: "en" });
  const uuid = await gm.createActor(hero("Iara", { perception: 1 }));
  const loose = await gm.run(async (data) => (await Item.implementation.create(data)).uuid, item("talent", "Lucky"));
  const sheet = await gm.openSheet(uuid);
  await gm.drop({ type: "Item", uuid: loose }, sheet.locator(".fc-page"));
  await expect(sheet.getByRole("button", { name: "Lucky" })).toBeVisible();

  await sheet.getByRole("button", { name: "Add: Focus" }).click();
  await gm.page.getByRole("button", { name: "Create from scratch" }).click();
  await gm.window("Focus").getByLabel("Usual attribute").selectOption("perception");
  await type(gm.window("Focus").getByLabel("Name"), "Tracking");
  await expect(sheet.getByRole("button", { name: "Roll Tracking" })).toHaveText("+3");
  await gm.run(
    (id) =>
      fromUuidSync(id)
        .items.getName("Tracking")
        .sheet.close()
        .then(() => null),
    uuid,
  );

  await sheet.getByRole("button", { name: "Edit" }).click();
  await sheet.getByRole("button", { name: "Delete Lucky" }).click();
  await gm.window("Delete").getByRole("button", { name: "Delete" }).click();
  await expect.poll(async () => (await gm.stored(uuid, "items")).map(({ name }) => name)).toEqual(["Tracking"]);
});

test("a limited viewer sees the biography without secrets or numbers, and an observer cannot roll", async ({
  table,
}) => {
  const gm = await table.join();
  const system = { biography: '<p>Veio do norte.</p><section class="secret">É espiã.</section>' };
  const glimpsed = await gm.createActor(npc("Estranha", { strength: 4 }, { system, ownership: { default: 1 } }));
  const watched = await gm.createActor(hero("Iara", { strength: 2 }, { system, ownership: { default: 2 } }));
  const ana = await table.join("Ana");
  await expect((await ana.openSheet(glimpsed)).locator(".fc-page")).toHaveText(
    /^\s*Estranha\s+(PdN \(AGE\)\s+)?Veio do norte\.\s*$/,
  );

  const sheet = await ana.openSheet(watched);
  await expect(sheet.getByRole("button", { name: "Força 2" })).toBeDisabled();
  await sheet.getByRole("button", { name: "História" }).click();
  await expect(sheet.getByText("Veio do norte.")).toBeVisible();
  expect(await rollByMacro(ana, watched, { attribute: "strength" }, [])).toBeNull();
});
