import { readFileSync } from "node:fs";
import { Inspector } from "../access/inspector.js";
import { expect, test } from "../driver/index.js";
import { actorCount, create, figure, paste } from "./support.js";

const EXPORTS = JSON.parse(readFileSync(new URL("../../fixtures/statblocks/exports.json", import.meta.url), "utf8"));
const itemsOf = (seat, uuid) =>
  seat.run((id) => Object.fromEntries(fromUuidSync(id).items.map((item) => [item.name, item.toObject()])), uuid);
const file = (name, content) => ({ name, mimeType: "application/json", buffer: Buffer.from(content) });

const HERO = `Zefa do Cordel, 12N
F2, H4, R2, A1, PdF1; 10 PVs, 10 PMs
Raça: Alien
Kit: Capoeirista.
Vantagens: Acelerasão, Ataque Especial (F; poderoso e preciso).
Magias: Bola de Fogo.
Equipamento: 2 poções de cura, Viola <b> e 30 moedas.
Na roda, o berimbau dela causa 2d6 de dano.
Medo de Galinha`;

const BESTIARY = `Lobo-Guará: F1-3, H3, R1-3, A0, PdF0, Aceleração
Anda sozinho pelo cerrado.

Tatu Torto: F2, H1, R2, PdF0

Urubu-Rei: F1, H4, R1, A1, PdF0, Voo
A bicada dele vale 1d6+1.

Sucuri: F4, H1, R3, A1, PdF0`;

for (const { width, words, ...look } of [
  {
    theme: "light",
    language: "pt-BR",
    words: ["Colar ficha", "Desvantagem", "Usar Aceleração", "2d6", "Máximo", "Criar", "Armadura", "Pasta"],
  },
  {
    theme: "dark",
    language: "en",
    width: 380,
    words: ["Paste a stat block", "A disadvantage", "Use Aceleração", "2d6", "Highest", "Create", "Armour", "Folder"],
  },
]) {
  const [title, role, match, dice, highest, tick, armour, folder] = words;

  test(`a block is coloured, mended by clicks and brought in whole, then a bestiary, in ${look.language}`, async ({
    table,
  }) => {
    test.slow();
    const inspector = new Inspector(`paste-${look.theme}`, width);
    const gm = await table.join("Narrador", look);
    let window = await paste(gm, HERO, title);
    await expect(window.locator(".fc-marked [data-meaning=unknown]")).toHaveText(["Medo de Galinha"]);
    await expect(window.locator(".fc-cautions")).toContainText(dice);
    await window.getByRole("button", { name: "Medo de Galinha" }).click();
    await window.locator(".fc-assign").waitFor();
    await inspector.visit("reading", window);
    await window.getByRole("button", { name: role, exact: true }).click();
    await expect(window.locator(".fc-marked [data-meaning=unknown]")).toHaveCount(0);
    await window.getByLabel(match).check();
    await expect(window.locator(".fc-proof")).not.toContainText("Acelerasão");

    const { uuid } = await create(gm, window, "Zefa do Cordel");
    const items = await itemsOf(gm, uuid);
    expect(items).toMatchObject({
      Capoeirista: { type: "alpha-kit" },
      "Medo de Galinha": { type: "alpha-disadvantage" },
      "Poção de Cura": { type: "alpha-consumable", system: { quantity: 2 } },
      "Viola <b>": { type: "alpha-gear" },
    });
    for (const name of [
      "Capoeirista",
      "Aceleração",
      "Poderoso",
      "Preciso",
      "Bola de Fogo",
      "Habilidade de outro mundo",
    ])
      expect(items[name].system.rules.length, name).toBeGreaterThan(0);
    expect(await gm.read(uuid, "system")).toMatchObject({ money: 30, stats: { F: 2, H: 4, R: 2 } });
    expect(await gm.stored(uuid, "system.biography")).toContain("Na roda, o berimbau");
    const [before, ...after] = await gm.run(async (id) => {
      const quick = { configure: false };
      for (const application of foundry.applications.instances.values())
        if (application.id.includes("acanha")) await application.close();
      const actor = fromUuidSync(id);
      const copies = [true, false].map(async (code) =>
        game.facanha.pasteStatBlock(await game.facanha.copyForForum(actor, { ...quick, code }), quick),
      );
      const brief = ({ system, items }) => [
        system.money,
        system.stats,
        items.map(({ name, type, system }) => `${type} ${name} ${system.quantity}`).sort(),
      ];
      return [actor, ...(await Promise.all(copies))].map(brief);
    }, uuid);
    expect(after).toEqual([before, before]);

    await gm.reload();
    window = await paste(gm, BESTIARY, title);
    const row = (name) => window.locator(".fc-creatures li", { hasText: name });
    await expect(window.getByLabel(`${tick} Lobo-Guará`)).toBeDisabled();
    await window.getByLabel(highest).check();
    await expect(window.getByLabel(`${tick} Lobo-Guará`)).toBeChecked();
    await expect(row("Urubu-Rei")).toContainText("1d6+1");
    await window.getByLabel(`${tick} Sucuri`).uncheck();
    await window.getByLabel(folder).fill("Cerrado");
    await inspector.visit("bestiary", window);
    await window.locator("[type=submit]").click();

    // The entry that lacks a number stays, to be mended.
    await expect(window.locator("[data-state=made]")).toHaveCount(2);
    await row("Tatu Torto").getByRole("button").click();
    await window.getByRole("textbox", { name: armour }).fill("4");
    await expect(figure(window, armour)).toHaveText("4");
    await window.locator("[type=submit]").click();
    await expect(window).toHaveCount(0);
    const made = await gm.run(() =>
      game.actors
        .filter((one) => one.folder)
        .map(({ name, folder, system }) => [name, folder.name, system.stats.F])
        .sort(),
    );
    expect(made).toEqual([
      ["Lobo-Guará", "Cerrado", 3],
      ["Tatu Torto", "Cerrado", 2],
      ["Urubu-Rei", "Cerrado", 1],
    ]);
    expect(await gm.run(() => game.folders.size)).toBe(1);
    expect(inspector.faults).toEqual([]);
  });
}

test("other systems' exports are pasted, chosen or dropped, and other JSON is refused", async ({ table }) => {
  test.slow();
  const gm = await table.join();
  const window = await paste(gm, '{"name":"Goblin","system":{"hp":7}}');
  await expect(window.getByRole("alert")).toContainText("não é um personagem exportado");
  await window.evaluate((element, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "warden.json"));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, JSON.stringify(EXPORTS.age));
  await expect(window.locator(".fc-proof")).toContainText(
    /exportado do age-system[^]*Spear: \+5, 2d6\+3[^]*Não foi trazido[^]*Blessed/,
  );

  const files = Object.entries(EXPORTS).map(([name, actor]) => file(`${name}.json`, JSON.stringify(actor)));
  await window.locator("[type=file]").setInputFiles([...files, file("roto.json", '{"name":')]);
  await expect(window.locator(".fc-creatures b")).toHaveText(["Moss Warden", "Gato de Forno", "roto.json"]);
  await window.locator("[type=submit]").click();
  await expect(window.locator("[data-state=made]")).toHaveCount(2);
  expect(await actorCount(gm)).toBe(2);

  const [warden, cat] = await gm.run(() =>
    ["Moss Warden", "Gato de Forno"].map((name) => game.actors.getName(name).uuid),
  );
  expect(await gm.read(warden, "system")).toMatchObject({
    health: { value: 20, max: 26 },
    defense: { value: 11 },
    reduction: { value: 3 },
    money: 12,
  });
  const biography = await gm.stored(warden, "system.biography");
  expect(biography).toMatch(/^<p>Keeps the <b>old grove[^]*class="secret"[^]*Flees from fire[^]*Is the grove/);
  expect(biography).not.toContain("onerror");
  expect((await itemsOf(gm, warden))["Sap Bolt"].system).toMatchObject({ target: 12, cost: 3, rules: [{}] });
  expect(await gm.read(cat, "system")).toMatchObject({
    stats: { H: 3, A: 1 },
    health: { value: 7, max: 10 },
    mana: { max: 30 },
    pe: 6,
  });
  expect((await itemsOf(gm, cat))["Má Fama"].system).toMatchObject({
    cost: -1,
    description: expect.stringContaining("sardinha"),
  });
});
