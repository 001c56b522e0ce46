import { expect, test } from "../driver/index.js";
import { button, chosen, expectFigures, HANDS, itemNames, offer, press, scores, seatAna } from "./support.js";

for (const [how, hands] of Object.entries(HANDS)) {
  const steer = (builder, add) => ({
    async step(name) {
      await hands.press(builder, name);
      await expect(button(builder, name)).toHaveAttribute("aria-current", "step");
    },
    async take(...searches) {
      for (const [search, name] of searches) {
        await hands.pick(builder, search, `${add} ${name}`);
        await expect(offer(builder, name).first()).toHaveClass(/fc-owned/);
      }
    },
  });

  test(`3D&T: a player builds a caster from nothing, by ${how}`, async ({ table }) => {
    const { ana, uuid, sheet, builder } = await seatAna(table, { type: "alpha-hero" });
    const { step, take } = steer(builder, "Adicionar");
    await expectFigures(builder, { "Pontos livres": "5 / 5", PV: "1", PM: "1" });
    await step("Patamar");
    await hands.check(builder, /Lutador/);
    await expectFigures(builder, { "Pontos livres": "7 / 7", Desvantagens: "0 / −4" });
    await step("Características");
    for (const name of ["Habilidade", "Habilidade", "Resistência", "Resistência", "Poder de Fogo"])
      await hands.press(builder, `Somar 1 a ${name}`);
    await step("Origem");
    await take(["anfibio", "Anfíbio"]);
    await step("Vantagens");
    await take(
      ["magia elem", "Magia Elemental"],
      ["pontos de magia", "Pontos de Magia Extras"],
      ["fetiche", "Fetiche"],
    );
    await step("Magias");
    await take(["bola de", "Bola de Fogo"]);
    await step("Nome");
    await hands.type(builder.getByLabel("Nome", { exact: true }), "Iracema <b>");

    // 5 in characteristics, 2 + 1 in advantages, and 1 back. Anfíbio is free, and gives R+1: PV 5 × 3, PM 5 × (3 + 2).
    const numbers = { PV: "15", PM: "25", "FA (F)": "2 + 1d", "FA (PdF)": "3 + 1d", FD: "2 + 1d" };
    await expectFigures(builder, { "Pontos livres": "0 / 7", Desvantagens: "−1 / −4", ...numbers });
    expect(await itemNames(ana, uuid)).toEqual([]);
    expect(await ana.stored(uuid, "system.characteristics.H.value")).toBe(0);

    await hands.press(builder, "Concluir");
    await expect(builder).toHaveCount(0);
    await table.settle();
    await expect(sheet.locator("h2.fc-title")).toHaveText("Iracema <b>");
    await expect(sheet.locator(".fc-audit")).toContainText(/Lutador\s*Pontos: 7 de 7/);
    await expect(sheet.locator(".fc-warning")).toHaveCount(0);
    expect(await ana.read(uuid, "system")).toMatchObject({
      stats: { F: 0, H: 2, R: 3, A: 0, PdF: 1 },
      health: { value: 15, max: 15 },
      mana: { value: 25, max: 25 },
      budget: { points: 7, disadvantageLimit: 4 },
    });
    const origin = ["Anfíbio", "Ambiente Especial", "Vulnerabilidade"];
    const school = [
      "Ataque Mágico",
      "Cancelamento de Magia",
      "Detecção de Magia",
      "Pequenos Desejos",
      "Força Mágica",
      "Proteção Mágica",
    ];
    const picked = ["Magia Elemental", "Pontos de Magia Extras", "Fetiche", "Bola de Fogo"];
    expect((await itemNames(ana, uuid)).sort()).toEqual([...origin, ...school, ...picked].sort());
    expect(await ana.stored(uuid, "flags.facanha.draft")).toBeNull();
  });

  test(`AGE: a player builds a caster from nothing, in English, by ${how}`, async ({ table }) => {
    const { ana, uuid, sheet, builder } = await seatAna(table, { type: "age-hero" }, { language: "en" });
    const { step, take } = steer(builder, "Add");
    await step("Spells");
    await expect(offer(builder, "Dardo de Brasa")).toContainText("It costs 1 MP, and the maximum is 0.");
    await take(["dardo", "Dardo de Brasa"]);
    await step("Attributes");
    for (const [name, value] of Object.entries({
      Constitution: 2,
      Dexterity: 2,
      Intelligence: 2,
      Magic: 3,
      Willpower: 3,
    }))
      for (let count = 0; count < value; count++) await hands.press(builder, `Add 1 to ${name}`);
    await step("Focuses");
    await take(["arcan", "Arcanismo"], ["magia el", "Magia Elemental"]);
    await step("Talents");
    await take(["poco", "Poço de Mana"], ["ginga", "Ginga"]);
    await step("Equipment");
    await take(["gibao de c", "Gibão de Couro"]);

    // Health 10 + 5 × 2; MP 5 × 3 + 5; Defense 10 + 2 + 1; Spellpower 10 + 3 + 2; 5 kg of armour counts 1, of 0 + 2.
    await expectFigures(builder, {
      ...{ "Points left": "0 / 12", "Focuses left": "4 / 6", "Talents left": "2 / 4" },
      ...{ Health: "20", MP: "20", Defense: "13", DR: "2", Speed: "12 m", Spellpower: "15", Load: "1 / 2" },
    });
    await hands.press(builder, "Finish");
    await expect(builder).toHaveCount(0);
    await table.settle();
    expect(await ana.read(uuid, "system")).toMatchObject({
      ...{ health: { value: 20, max: 20 }, mana: { value: 20, max: 20 }, defense: { value: 13 } },
      ...{ reduction: { value: 2 }, speed: { value: 12 }, spellpower: { value: 15 }, load: { count: 1, limit: 2 } },
    });
    await sheet.locator("[data-action=tab][data-tab=magic]").click();
    await expect(sheet.locator("[data-run=cast]").first()).toHaveText("+5");
  });
}

for (const [game, concept, attack, health] of [
  ["age", /Ferreiro/, "[data-run=attack]", 30],
  ["alpha", /Capoeirista/, "[data-run=melee]", 5],
]) {
  test(`${game}: two clicks lead from an archetype to a hero that can fight`, async ({ table }) => {
    const { ana, uuid, sheet, builder } = await seatAna(table, { type: `${game}-hero` });
    await builder.getByRole("button", { name: concept }).click();
    await press(builder, "Concluir");
    await expect(sheet.locator(".fc-concept")).toHaveText(concept);
    await expect(sheet.locator("h2.fc-title")).toHaveText("Nova");
    await expect(sheet.locator(attack).first()).toBeAttached();
    await expect(sheet.locator(".fc-warning")).toHaveCount(0);
    await table.settle();
    expect(await ana.read(uuid, "system.health")).toMatchObject({ value: health, max: health });
    expect(await ana.stored(uuid, "prototypeToken.texture.src")).toBe(await ana.stored(uuid, "img"));
  });

  test(`${game}: rolled heroes spend their budget and draw no warning, and a roll can be undone`, async ({ table }) => {
    const { ana, uuid, builder } = await seatAna(table, { type: `${game}-hero` });
    const rolls = [];
    for (let roll = 0; roll < 6; roll++) {
      await press(builder, "Sortear um herói");
      await expect.poll(() => ana.stored(uuid, "flags.facanha.draft")).not.toBe(rolls.at(-1));
      await table.settle();
      rolls.push(await ana.stored(uuid, "flags.facanha.draft"));
      await expectFigures(builder, { "Pontos livres": game === "age" ? "0 / 12" : "0 / 5" });
      await expect(builder.locator(".fc-basket .fc-note")).toHaveCount(0);
    }
    await press(builder, "Desfazer");
    await expect.poll(() => ana.stored(uuid, "flags.facanha.draft")).toBe(rolls.at(-2));
  });
}

test("a draft outlives closing, a reload and its item's deletion, and keeps what the narrator changed meanwhile", async ({
  table,
}) => {
  const gm = await table.join();
  const power = await gm.run(
    async () => (await Item.create({ name: "Pulo", type: "alpha-advantage", ownership: { default: 2 } })).uuid,
  );
  const uuid = await gm.createActor({ name: "Nova", type: "alpha-hero" }, { owner: "Ana" });
  const ana = await table.join("Ana");
  await ana.openSheet(uuid);
  const builder = ana.window("Construtor");
  await press(builder, "Vantagens");
  await HANDS.mouse.pick(builder, "pulo", "Adicionar Pulo");
  await press(builder, "Nome");
  await builder.getByLabel("Nome", { exact: true }).fill(" ");
  await builder.getByLabel("Conceito").fill("Saltadora");
  await expect(ana.notices()).toContainText("O nome não pode ficar em branco");
  await ana.page.keyboard.press("Escape");
  await expect(builder).toHaveCount(0);
  await table.settle();

  await gm.remove(power);
  await gm.update(uuid, { "system.characteristics.R.value": 2 });
  await ana.reload();
  const sheet = await ana.openSheet(uuid);
  await press(sheet, "Continuar no construtor");
  await expectFigures(builder, { "Pontos livres": "2 / 5", PV: "10" });
  await press(builder, "Nome");
  await press(builder, "Outra imagem…");
  await ana.window("Escolher imagem").getByRole("textbox").fill("systems/facanha/icons/oni.svg");
  await ana.window("Escolher imagem").getByRole("button", { name: "Usar" }).click();
  await expect.poll(() => ana.stored(uuid, "flags.facanha.draft")).toContain("oni.svg");
  expect(await ana.stored(uuid, "img")).not.toContain("oni.svg");
  await button(builder, "Concluir").dblclick();
  await expect(sheet.locator(".fc-concept")).toHaveText("Saltadora");
  expect(await itemNames(ana, uuid)).toEqual(["Pulo"]);
  expect(await ana.stored(uuid, "")).toMatchObject({ name: "Nova", img: "systems/facanha/icons/oni.svg" });
});

test("it advises and never blocks, swaps a unique advantage with what it grants, and can be discarded", async ({
  table,
}) => {
  const system = { characteristics: scores({ H: 2, R: 2 }), health: { value: 4 } };
  const { ana, uuid, sheet, builder } = await seatAna(table, {
    type: "alpha-hero",
    system,
    items: [{ name: "Sorte", type: "alpha-advantage" }],
  });
  await press(sheet, "Editar");
  await expect(builder).toHaveCount(0);
  await press(sheet, "Abrir o construtor");
  await press(builder, "Vantagens");
  await press(builder.locator(".fc-basket"), "Tirar Sorte");
  await expect(builder).toContainText("Ao concluir, sai da ficha: Sorte.");
  await press(builder, "Descartar");
  await press(ana.page.locator(".fc-dialog"), "Descartar");
  await expect(chosen(builder)).toHaveText([/Sorte/]);

  await press(builder, "Origem");
  await HANDS.mouse.pick(builder, "anf", "Adicionar Anfíbio");
  await expect(chosen(builder)).toHaveCount(3);
  await HANDS.mouse.pick(builder, "alien", "Adicionar Alien");
  await press(builder.locator(".fc-basket"), "Resistência de outro mundo");
  await expect(builder.locator(".fc-basket")).not.toContainText("Ambiente Especial");
  await expect(builder).toContainText("Pontos além do limite: 2.");
  await expectFigures(builder, { "Pontos livres": "−2 / 5", PV: "15" });
  await press(builder, "Concluir");
  await expect(sheet.locator(".fc-audit")).toContainText("Pontos: 7 de 5");
  await table.settle();
  expect(await ana.read(uuid, "system")).toMatchObject({ health: { value: 4, max: 15 }, mana: { value: 15 } });
});

test("the builder opens for a hero made in Foundry's dialog, and a quick NPC is ready to fight", async ({ table }) => {
  const gm = await table.join();
  await gm.run(
    async () => void (await Actor.implementation.create({ name: "Nova", type: "age-hero" }, { renderSheet: true })),
  );
  await expect(gm.window("Construtor")).toBeVisible();
  await gm.run(() =>
    game.actors
      .getName("Nova")
      .delete()
      .then(() => {}),
  );
  await expect(gm.window("Construtor")).toHaveCount(0);

  await press(await gm.showTab("actors"), "PdN rápido");
  const dialog = gm.window("PdN rápido");
  await dialog.getByLabel("Nome").fill("Jagunço");
  await dialog.getByLabel("3D&T Alpha").check();
  await dialog.getByLabel(/Lutador/).check();
  // 7 points: Ataque Especial, and F2 H1 R3 A0.
  await expectFigures(dialog, { PV: "15", "FA (F)": "3 + 1d", FD: "1 + 1d" });
  await press(dialog, "Criar");
  await press(gm.window("Jagunço"), "Editar");
  await expect(gm.window("Jagunço").locator(".fc-audit")).toContainText("Pontos: 7");

  const make = (options) =>
    gm.run(async (given) => (await game.facanha.quickNpc({ configure: false, ...given }))?.uuid, options);
  expect(await itemNames(gm, await make({ ruleset: "age", level: "extra", role: "guard" }))).toEqual([
    "Espada Longa",
    "Broquel",
    "Lâminas Pesadas",
  ]);
  expect(await make({ ruleset: "age", role: "bardo" })).toBeUndefined();
  await expect(gm.notices()).toContainText("Papel: bardo não existe");
});

test("a player who may not create actors pastes a sheet into their own hero, from the builder", async ({ table }) => {
  const { ana, uuid, sheet, builder } = await seatAna(table, { type: "alpha-hero" });
  expect(await ana.run(() => game.user.can("ACTOR_CREATE"))).toBe(false);
  await press(builder, "Sortear um herói");
  await press(builder, "Colar uma ficha pronta");
  const paste = ana.page.locator(".fc-paste");
  await paste.locator(".fc-source").fill("Jaci\nF1, H2, R1, A0, PdF0, 5 PV, 5 PM\nVantagens: Aceleração");
  await paste.locator("[type=submit]").click();
  await expect(builder).toHaveCount(0);
  await expect(sheet.locator(".fc-audit")).toContainText("Pontos: 5 de 5");
  expect(await itemNames(ana, uuid)).toEqual(["Aceleração"]);
  expect(await ana.stored(uuid, "")).toMatchObject({ name: "Jaci", flags: { facanha: { draft: null } } });
});
