/** The compendium's powers at the table: grants, kits, special attacks, reactions, consumables and updating. */
import { HEALTH, faceOff, iara } from "../age/strike-fixtures.js";
import {
  RANGED,
  enter,
  expectPm,
  expectPv,
  expectStatuses,
  lines,
  openAt,
  posted,
  press,
  strike,
  strikeWith,
} from "../alpha/duel.js";
import { hero, item, npc, trait } from "../alpha/fixtures.js";
import { openPanel } from "../alpha/support.js";
import { expect, test } from "../driver/index.js";
import { pressInPanel } from "../panel-support.js";

const entry = (seat, name, game = "alpha") =>
  seat.run(
    async ([wanted, pack]) =>
      (await globalThis.game.packs.get(pack).getDocuments()).find((one) => one.name === wanted).uuid,
    [name, `facanha.${game}-items`],
  );

/** As a macro would. */
async function give(seat, actor, names, game) {
  const uuids = [];
  for (const name of names) uuids.push(await entry(seat, name, game));
  await seat.run(
    async ([id, all]) => {
      const items = await Promise.all(all.map(async (uuid) => (await fromUuid(uuid)).toObject()));
      await fromUuidSync(id).createEmbeddedDocuments("Item", items);
    },
    [actor, uuids],
  );
}

const namesOn = (seat, uuid) =>
  seat.run(
    (id) =>
      fromUuidSync(id)
        .items.map(({ name }) => name)
        .sort(),
    uuid,
  );
const remove = (seat, uuid, name) =>
  seat.run(async ([id, wanted]) => void (await fromUuidSync(id).items.getName(wanted).delete()), [uuid, name]);

test("a unique advantage brings its traits at no cost, and takes them away @both", async ({ table }) => {
  const gm = await table.join();
  const uuid = await gm.createActor(hero("Tauro", { F: 1, H: 2, R: 2, A: 1 }), { owner: "Ana" });
  const ana = await table.join("Ana");
  const sheet = await ana.openSheet(uuid);
  await ana.drop({ type: "Item", uuid: await entry(ana, "Minotauro") }, sheet.locator(".fc-page"));
  await expect(sheet.locator(".fc-granted .fc-name")).toHaveText(["Código de Honra", "Má Fama", "Fobia"]);
  expect([await gm.read(uuid, "system.stats"), await gm.read(uuid, "system.health.value")]).toEqual([
    { F: 3, H: 2, R: 3, A: 1, PdF: 0 },
    15,
  ]);
  await expect(sheet.locator(".fc-audit")).toContainText("Pontos: 6 de 5");
  await remove(ana, uuid, "Minotauro");
  await expect.poll(() => namesOn(gm, uuid)).toEqual([]);
});

for (const [language, words] of Object.entries({
  "pt-BR": {
    choose: "Escolher",
    open: "Escolher o que Fada concede",
    barred: "Fada não permite Monstruoso.",
    needs: "Gambiarreiro exige Máquinas.",
    points: "Pontos: 3 de 5",
  },
  en: {
    choose: "Choose",
    open: "Choose what Fada grants",
    barred: "Fada does not allow Monstruoso.",
    needs: "Gambiarreiro requires Máquinas.",
    points: "Points: 3 of 5",
  },
})) {
  test(`a choice is asked and may wait, and what is barred or required is refused, in ${language}`, async ({
    table,
  }) => {
    const gm = await table.join();
    const uuid = await gm.createActor(hero("Lia"), { owner: "Ana" });
    const ana = await table.join("Ana", { language });
    const sheet = await ana.openSheet(uuid);
    await ana.page.locator(".fc-workshop [data-action=close]").click();
    await give(ana, uuid, ["Fada"]);
    const dialog = ana.window("Lia: Fada");
    await dialog.locator("[data-action=close]").click();
    await press(sheet, words.open);
    await dialog.getByRole("radio", { name: "Magia Negra" }).check();
    await dialog.getByRole("button", { name: words.choose, exact: true }).click();
    await expect.poll(() => namesOn(gm, uuid)).toContain("Magia Negra");
    // Two schools bring the starting spells once.
    expect((await namesOn(gm, uuid)).filter((name) => name === "Ataque Mágico")).toHaveLength(1);
    await expect(sheet.locator(".fc-audit")).toContainText(words.points);
    for (const [name, refusal] of [
      ["Monstruoso", words.barred],
      ["Gambiarreiro", words.needs],
    ]) {
      await ana.drop({ type: "Item", uuid: await entry(ana, name) }, sheet.locator(".fc-page"));
      await expect(ana.notices().last()).toContainText(refusal);
      expect(await namesOn(gm, uuid)).not.toContain(name);
    }
  });
}

test("the audit knows what is cheaper, and a beast's traits sleep until its switch is on", async ({ table }) => {
  const gm = await table.join();
  const [elf, wolf] = [await gm.createActor(hero("Elfa")), await gm.createActor(hero("Lobo"))];
  await give(gm, elf, ["Elfo", "Magia Elemental"]);
  await expect((await gm.openSheet(elf)).locator(".fc-audit")).toContainText("Pontos: 2 de 5");
  await give(gm, wolf, ["Licantropo"]);
  expect(await gm.read(wolf, "system.profile.vulnerability")).toEqual([]);
  await press(await gm.openSheet(wolf), "Licantropo: em forma de fera");
  await expect.poll(() => gm.read(wolf, "system.profile.vulnerability")).toEqual(["magic"]);
  expect(await gm.read(wolf, "system.stats.F")).toBe(2);
});

async function arena(table, own, foe = []) {
  const gm = await table.join();
  const kai = await enter(gm, hero("Kai", { F: 3, H: 3, R: 2, A: 1, PdF: 2 }), { owner: "Ana" });
  const base = await gm.createActor(
    npc("Oni", { F: 2, H: 2, R: 4, A: 1, PdF: 2 }, { system: { dodge: { order: "never" } } }),
  );
  await give(gm, kai.actor, own);
  await give(gm, base, foe);
  const copies = [];
  for (const x of [2, 4, 30]) copies.push(await gm.placeToken(base, { x }));
  const ana = await table.join("Ana");
  await ana.target(copies[0].token);
  await gm.target(kai.token);
  return { gm, ana, kai, copies, oni: copies[0], sheet: await openAt(ana, kai) };
}

test("a switch is a tick in the dialog, and a special attack has its options @both", async ({ table }) => {
  const { gm, ana, kai, oni, sheet } = await arena(table, ["Arena", "Ataque Especial", "Poderoso", "Paralisante"]);
  const card = await strikeWith(ana, sheet, [6, 1], async (dialog) => {
    await dialog.getByLabel("Arena: na sua arena").check();
    await dialog.getByLabel("Ataque Especial").fill("1");
    await expect(dialog).toContainText("FA = F3 + 2 + H5 + 1d");
    await expect(dialog.locator(".fc-odds, .fc-preview").first()).toContainText("Arena");
  });
  await expect(lines(card).first()).toContainText("FA 26");
  await expect(card).toContainText("Arena H+2");
  await expectPm(gm, kai).toBe(7);
  await gm.update(oni.actor, { "system.health.override": 40, "system.health.value": 40 });
  await gm.dice(6);
  await press(card, "Aplicar");
  await expectStatuses(gm, oni).toEqual(["paralysed"]);
  await expectPv(gm, oni).toBe(18);
});

test("Reflexão is offered only against a shot, and sends it back", async ({ table }) => {
  const { gm, ana, kai, oni } = await arena(table, ["Reflexão"]);
  const foe = await openAt(gm, oni, null);
  await expect(ana.card((await strike(gm, foe, [4])).id).getByRole("button", { name: /Reflexão/ })).toHaveCount(0);
  const card = await strike(gm, foe, [4], RANGED);
  // The NPC meets its own shot at once, by its standing order.
  await ana.dice(2, 1);
  await press(ana.card(card.id), "Reflexão (2 PM, uma esquiva)");
  await expect(card).toContainText("Refletido");
  await press(card, "Aplicar");
  await expectPv(gm, oni).toBe(16);
  await expectPv(gm, kai).toBe(10);
  await expectPm(gm, kai).toBe(8);
});

test("a fireball picks those in its radius, and a spell with no school is refused", async ({ table }) => {
  const { gm, ana, kai, copies, sheet } = await arena(table, [
    "Magia Elemental",
    "Elementalista",
    "Bola de Fogo",
    "Cura Total",
  ]);
  await sheet.locator("[data-action=tab][data-tab=magic]").click();
  await press(sheet, "Lançar: Cura Total");
  await expect(ana.notices().last()).toContainText("não tem nenhuma das escolas de Cura Total");
  await press(sheet, "Lançar: Bola de Fogo");
  const dialog = ana.window("Kai: Bola de Fogo");
  await dialog.getByLabel("Custo em PM").fill("5");
  await ana.dice(3, 1, 1);
  const card = await posted(ana, () => press(dialog, "Atacar"));
  await expect(lines(card).first()).toContainText("FA 11");
  await press(card, "Aplicar");
  await expect.poll(() => Promise.all(copies.map(({ actor }) => gm.read(actor, HEALTH)))).toEqual([13, 13, 20]);
  await expectPm(gm, kai).toBe(7);
});

test("a paid rule of a test is a tick, and its price can be undone", async ({ table }) => {
  const { gm, ana, kai, sheet } = await arena(table, ["Telepatia", "Manipulação"]);
  await sheet.locator("[data-action=tab][data-tab=main]").click();
  await sheet.locator("[data-run=skill]").first().click();
  const dialog = ana.page.locator(".fc-dialog");
  await dialog.getByLabel("Ler intenções (2 PM)").check();
  await press(dialog, "Rolar");
  await expectPm(gm, kai).toBe(8);
  await press(ana.cards().filter({ hasText: "Usado em um teste" }), "Anular o cartão");
  await expectPm(gm, kai).toBe(10);
});

test("a potion takes one click, and undoing it gives the bottle back @both", async ({ table }) => {
  const {
    gm,
    seat: ana,
    uuid,
  } = await faceOff(table, iara([], { system: { health: { value: 5 } } }), undefined, { player: true });
  await give(ana, uuid, ["Garrafada"], "age");
  const sheet = await ana.openSheet(uuid);
  await sheet.locator("[data-action=tab][data-tab=gear]").click();
  await ana.dice(3, 4);
  await press(sheet.locator(".tab.active"), "Usar Garrafada");
  const state = () =>
    gm.run(
      (id) => [fromUuidSync(id).system.health.value, fromUuidSync(id).items.getName("Garrafada").system.quantity],
      uuid,
    );
  await expect.poll(state).toEqual([12, 0]);
  await press(ana.lastCard(), "Anular o cartão");
  await expect.poll(state).toEqual([5, 1]);
});

test("the narrator updates characters from the compendium, keeping names and choices, and undoes it @both", async ({
  table,
}) => {
  const gm = await table.join();
  const renamed = { _stats: { compendiumSource: await entry(gm, "Regeneração") } };
  const items = [
    item("unique", "Minotauro"),
    item("advantage", "Couro que fecha", {}, renamed),
    item("advantage", "Arena: no cais"),
    trait("Armadura Extra", "extraArmour", { damageTypes: ["cold"] }),
  ];
  const uuid = await gm.createActor(hero("Tauro", { F: 1, R: 2 }, { items }));
  const before = await namesOn(gm, uuid);
  await pressInPanel(await openPanel(gm), "Atualizar pelo compêndio");
  const dialog = gm.page.locator(".fc-dialog");
  await expect(dialog.getByRole("checkbox")).toHaveCount(3);
  await expect(dialog).toContainText("PV 10 → 15");
  await expect(dialog).toContainText("Nova: No começo do turno, se tiver algum PV: cura 1 PV sem magia.");
  await dialog.getByLabel("Arena: no cais").uncheck();
  expect(await gm.read(uuid, "system.health.max")).toBe(10);
  await dialog.getByRole("button", { name: "Atualizar", exact: true }).click();
  await expect.poll(() => namesOn(gm, uuid)).toEqual([...before, "Código de Honra", "Fobia", "Má Fama"].sort());
  expect([await gm.read(uuid, "system.health.max"), await gm.read(uuid, "system.profile.extraArmour")]).toEqual([
    15,
    ["cold"],
  ]);
  await press(gm.lastCard(), "Anular o cartão");
  await expect.poll(() => namesOn(gm, uuid)).toEqual(before);
  expect(await gm.read(uuid, "system.health.max")).toBe(10);
});
