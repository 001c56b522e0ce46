import { byMacro } from "../age/strike-fixtures.js";
import { expect, test } from "../driver/index.js";
import { actorCount, block, blocksOf, create, figure, paste } from "./support.js";

const itemsOf = (seat, uuid) =>
  seat.run((id) => Object.fromEntries(fromUuidSync(id).items.map((item) => [item.name, item.toObject().system])), uuid);

test("a published AGE block is mapped, lists its changes, and attacks as printed @both", async ({ table }) => {
  const gm = await table.join("Narrador", { language: "en" });
  const text = block("age", "Toll Road Ruffian");
  const window = await paste(gm, text, "Paste a stat block");
  await expect(window.getByRole("region", { name: "Preview" })).toContainText("NPC (AGE) English text");
  await expect(window.getByRole("listitem")).toContainText([
    "Accuracy 1 is dropped",
    "The Accuracy focus Brawling is kept",
    "Fighting 2 is dropped",
    "The Fighting focus Bludgeons is kept",
    "Intelligence rises from -1 to 0",
    "Magic is not given",
    "Health stays 18, as printed; the rules would give 20",
  ]);
  expect(await actorCount(gm)).toBe(0);

  const { sheet, uuid } = await create(gm, window, "Toll Road Ruffian");
  expect(await gm.read(uuid, "system.health")).toMatchObject({ value: 18, max: 18 });
  expect(await gm.stored(uuid, "system.defense.override")).toBeNull();
  expect(await gm.read(uuid, "system.reduction.value")).toBe(3);
  expect(await gm.stored(uuid, "system.biography")).toContain(text.replaceAll("\n", "<br>"));

  const foe = await gm.placeToken(await gm.createActor({ name: "Dummy", type: "age-npc" }));
  await gm.target(foe.token);
  await gm.dice(3, 4, 5, 2);
  await sheet.getByRole("button", { name: "Attack with Iron Cudgel" }).click();
  await expect(gm.lastCard().locator(".fc-total b")).toHaveText("16");
  await expect(gm.lastCard().locator(".fc-amount")).toContainText(/Damage 7\s+1d6\+5/);
});

test("AGE totals hold a shield, armour and talents once", async ({ table }) => {
  const gm = await table.join();
  const window = await paste(
    gm,
    `Capitã do Forte
COM 1, CON 3, DES 2, FOR 3, INT 1, MAG 0, PER 1, VON 2
Saúde 20/33, Defesa 15, RD 5
Arma Ataque Dano
Espada Longa +9 2d6+8
Chicote Farpado +3 1d6
Focos: Lâminas Pesadas, Lanças e Bastões
Talentos: Ginga, Duro na Queda, Mão Certeira, Mão Pesada, Olho Gordo
Equipamento: Broquel, Cota de Malha, Espada Longa`,
  );
  await window.getByLabel("Herói").check();
  await expect(window).toContainText("sem efeito automático: Olho Gordo");
  const { sheet, uuid } = await create(gm, window, "Capitã do Forte");
  expect(await gm.read(uuid, "type")).toBe("age-hero");
  expect(await gm.read(uuid, "system.health")).toMatchObject({ value: 20, max: 33 });
  expect(await gm.read(uuid, "system.defense.value")).toBe(15);
  expect(await gm.read(uuid, "system.reduction")).toMatchObject({ value: 5, worn: 4, natural: 1 });
  expect(Object.keys(await itemsOf(gm, uuid))).toContain("Lanças e Bastões");
  await sheet.getByRole("button", { name: "Combate", exact: true }).click();
  await expect(sheet.locator(".fc-row:visible", { hasText: "Espada Longa" })).toHaveText(/2d6\+8\s*\+9\s*$/);
  await expect(sheet.locator(".fc-row:visible", { hasText: "Chicote" })).toHaveText(/1d6\s*\+3\s*$/);
});

test("3D&T traits work as the compendium's do, and printed PV hold their Extras once", async ({ table }) => {
  const gm = await table.join();
  const window = await paste(
    gm,
    `Sentinela <img src=x> de Latão, 19S
F3 (corte), H1, R3, A4, PdF2; 35 PVs, 12 PMs; Golem; Pontos de Vida Extras ×2, Armadura Extra (frio e luz), Apito (chama reforços) e Voo; Vulnerabilidade.`,
  );
  await expect(window.getByRole("alert")).toHaveText(
    "Tipo de dano de Vulnerabilidade: o texto não diz. Escolha uma opção.",
  );
  await window.getByLabel("Elétrico").check();
  await expect(window).toContainText("“luz” não é um tipo de dano");
  const { uuid } = await create(gm, window, "Sentinela <img src=x> de Latão");
  expect(await gm.read(uuid, "system.health")).toMatchObject({ value: 35, max: 35, override: null });
  expect(await gm.read(uuid, "system.mana")).toMatchObject({ value: 12, max: 12 });
  expect(await gm.read(uuid, "system.scale")).toBe("sugoi");
  expect(await gm.read(uuid, "system.damageTypes.F")).toBe("cutting");
  expect(await gm.read(uuid, "system.profile")).toMatchObject({
    extraPv: 2,
    flight: true,
    breathless: true,
    extraArmour: ["cold", "magic"],
    vulnerability: ["electric"],
  });
  expect((await itemsOf(gm, uuid)).Apito.description).toBe("<p>chama reforços</p>");
  expect(await gm.stored(uuid, "system.biography")).not.toContain("<img");
});

for (const [language, title, unrecognised, tooLong, range] of [
  [
    "pt-BR",
    "Colar ficha",
    "Não há atributos reconhecíveis",
    "passa de 1.000.000",
    "Força: o texto dá uma faixa, de 2 a 4",
  ],
  ["en", "Paste a stat block", "No attributes can be", "over 1,000,000", "Strength: the text gives a range, 2 to 4"],
]) {
  test(`a bad paste gives its reason in ${language} and creates nothing until it is put right`, async ({ table }) => {
    const gm = await table.join("Narrador", { language });
    const window = await paste(gm, "Receita de bolo: 3 ovos, 2 xícaras de farinha.", title);
    const [alert, submit, text] = [
      window.getByRole("alert"),
      window.locator("[type=submit]"),
      window.locator("textarea"),
    ];
    await expect(alert).toContainText(unrecognised);
    await expect(submit).toBeDisabled();
    await text.fill("Lobo\nF2, H3, R2, A1, PdF0 ".padEnd(1_000_001, "x"));
    await expect(alert).toContainText(tooLong);

    await text.fill("Javali das Dunas\nF2-4, H1, R3, A1, PdF0");

    await expect(alert).toContainText(range);
    const strength = range.split(":")[0];
    await expect(figure(window, strength)).toHaveText("?");
    const fix = window.getByRole("textbox", { name: strength });
    await fix.fill("300");
    await expect(alert).toContainText(/0 (e|to) 99/);
    await fix.press("Enter");
    await expect(submit).toBeDisabled();
    expect(await actorCount(gm)).toBe(0);

    await fix.fill("3");
    await expect(figure(window, strength)).toHaveText("3");
    const { uuid } = await create(gm, window, "Javali das Dunas");
    expect(await gm.stored(uuid, "system.characteristics.F.value")).toBe(3);
    expect(await actorCount(gm)).toBe(1);
  });
}

test("the macro refuses bad input, and a player who may not create actors has no button", async ({ table }) => {
  const gm = await table.join();
  const call = (seat, text, options) =>
    seat.run(async (args) => (await game.facanha.pasteStatBlock(...args))?.type ?? null, [text, options]);
  const quick = { configure: false };
  expect(await call(gm, block("alpha", "Espantalho Vigia"), quick)).toBeNull();
  await expect(gm.notices().filter({ hasText: "Armadura: não aparece no texto" })).toHaveCount(1);
  expect(await call(gm, 42)).toBeNull();
  expect(await call(gm, block("alpha", "Rato-de-Adega"), { ...quick, ruleset: "age" })).toBeNull();
  expect(await call(gm, block("alpha", "Rato-de-Adega"), { ...quick, kind: "dragon" })).toBeNull();
  expect(await actorCount(gm)).toBe(0);
  expect(await call(gm, block("alpha", "Espantalho Vigia"), { ...quick, kind: "hero", corrections: { A: 1 } })).toBe(
    "alpha-hero",
  );

  const ana = await table.join("Ana");
  await expect((await ana.showTab("actors")).getByRole("button", { name: "Colar ficha" })).toHaveCount(0);
  expect(await call(ana, block("alpha", "Rato-de-Adega"), quick)).toBeNull();
  await expect(ana.notices()).toContainText("permissão");
});

test("every sample block becomes an actor with its printed totals", async ({ table }) => {
  const gm = await table.join();
  const blocks = [...blocksOf("age"), ...blocksOf("alpha")].filter(({ expected }) => !expected.problem);
  for (const { text, expected } of blocks) {
    const made = await gm.run(async (pasted) => {
      const actor = await game.facanha.pasteStatBlock(pasted, { configure: false });
      const { health, mana, defense, reduction, speed, stats } = actor.system;
      const printed = await game.facanha.copyForForum(actor, { configure: false, format: "plain", code: false });
      const totals = { health: health.max, pv: health.max, pm: mana.max, ...stats };
      return {
        name: actor.name,
        printed,
        ...totals,
        defense: defense?.value,
        armor: reduction?.value,
        speed: speed?.value,
      };
    }, text);
    const numbers = Object.entries(expected).filter(([, value]) => typeof value === "number");
    expect(made).toMatchObject({ name: expected.name, ...Object.fromEntries(numbers) });
    for (const { name, bonus, damage } of expected.attacks ?? [])
      expect(made.printed.toLowerCase()).toContain(`${name}: ${bonus < 0 ? "" : "+"}${bonus}, ${damage}`.toLowerCase());
  }
});

test("an attack's missing cell is asked for, and odd attacks keep what is printed", async ({ table }) => {
  const gm = await table.join();
  const window = await paste(
    gm,
    `Aranha do Sótão
COM 0, CON 1, DES 3, FOR 2, INT 0, MAG 0, PER 2, VON 1
Arma Ataque Dano
Pata +2 1d6+FOR
Teia +4 especial
Ferrão +5 1d6+3 + 1d6 penetrante
Bafo - 2d6`,
  );
  await expect(window.getByRole("alert")).toContainText("Dano de Pata");
  await window.getByLabel("Dano de Pata").fill("1d1000");
  await expect(window.getByRole("alert")).toContainText("este valor não serve");
  await window.getByLabel("Dano de Pata").fill("1d6+2");
  await expect(window).toContainText("Bafo não tem rolagem de ataque");
  const { uuid } = await create(gm, window, "Aranha do Sótão");
  const items = await itemsOf(gm, uuid);
  expect(items.Pata).toMatchObject({ attack: 2, parts: [{ formula: "1d6+2" }] });
  expect(items.Ferrão.parts).toEqual([
    { formula: "1d6+3", penetrating: false, type: "physical" },
    { formula: "1d6", penetrating: true, type: "physical" },
  ]);
  expect(items.Bafo.description).toBe("<p>2d6</p>");
  const card = await byMacro(gm, "attack", uuid, "Teia", [3, 4, 5], { defense: 10 });
  await expect(card.locator(".fc-total b")).toHaveText("16");
  await expect(card).not.toContainText("Dano");
});
