import { readFileSync } from "node:fs";
import { offer, press, scores, seatAna } from "../builder/support.js";
import { expect, test } from "../driver/index.js";
import { create, paste } from "../paste/support.js";

const adds = (amount) => [{ when: { type: "always" }, do: [{ type: "add", value: "A", amount }] }];
const grants = (uuid, name) => [{ when: { type: "always" }, do: [{ type: "grant", items: [{ uuid, name }] }] }];
const advantage = (name, text, more = {}, rules = []) => ({
  name,
  type: "alpha-advantage",
  system: { description: `<p>${text}</p>`, rules },
  ...more,
});
const VISIBLE = { ownership: { default: 2 } };
const VOO = "Compendium.facanha.alpha-items.Item.voo0000000000000";

const textsOn = (seat, uuid) =>
  seat.run(
    (id) => Object.fromEntries(fromUuidSync(id).items.map(({ name, system }) => [name, system.description])),
    uuid,
  );

/** A world with namesakes of ours in the sidebar and in a compendium, some of them hidden from players. */
async function stock(gm) {
  const own = [
    advantage("Voo", "Voo da casa", VISIBLE),
    advantage("Torcida", "Segredo do Narrador"),
    advantage("Aliado Gigante", "Gigante da casa", VISIBLE),
    advantage("Asas", "Concede", VISIBLE, grants(VOO, "Voo")),
    { name: "Febre", type: "alpha-encounter", ...VISIBLE },
  ];
  const packs = {
    open: [advantage("Voo", "Voo do pacote"), advantage("Arena", "Arena do pacote")],
    hidden: [advantage("Mentor", "Segredo do pacote")],
  };
  await gm.run(
    async ([items, packed]) => {
      await Item.createDocuments(items);
      for (const [name, entries] of Object.entries(packed)) {
        const ownership = { PLAYER: name === "open" ? "OBSERVER" : "NONE" };
        const data = { type: "Item", name, label: name, ownership };
        const pack = await foundry.documents.collections.CompendiumCollection.createCompendium(data);
        await Item.createDocuments(entries, { pack: pack.collection });
      }
    },
    [own, packs],
  );
}

const BLOCK = "Harpia\nF1, H2, R1, A0, PdF0\nVantagens: Voo, Torcida, Arena, Mentor, Aliado Gigante, Febre";

test("paste, the picker and grants take the world's items first, and show players only theirs @table", async ({
  table,
}) => {
  const { gm, ana, uuid, sheet } = await seatAna(table, {
    type: "alpha-hero",
    system: { characteristics: scores({ H: 2 }) },
  });
  await stock(gm);
  await table.settle();
  const harpy = await create(gm, await paste(gm, BLOCK), "Harpia");
  const shared = {
    Voo: "<p>Voo da casa</p>",
    Arena: "<p>Arena do pacote</p>",
    "Aliado Gigante": "<p>Gigante da casa</p>",
    Febre: "",
  };
  const secrets = { Torcida: "<p>Segredo do Narrador</p>", Mentor: "<p>Segredo do pacote</p>" };
  expect(await textsOn(gm, harpy.uuid)).toEqual({ ...shared, ...secrets });

  await press(sheet, "Adicionar: Vantagem");
  const picker = ana.window("Adicionar: Vantagem");
  await picker.getByRole("searchbox").fill("segredo do");
  await expect(picker).not.toContainText("Segredo do");
  await picker.getByRole("searchbox").fill("voo");
  await expect(offer(picker, "Voo")).toHaveText([/Voo da casa/]);
  await picker.getByRole("searchbox").fill("asas");
  await press(picker, "Adicionar Asas");
  await expect.poll(() => textsOn(ana, uuid)).toEqual({ Asas: "<p>Concede</p>", Voo: shared.Voo });

  await ana.run(
    async ([text, id]) => void (await game.facanha.pasteStatBlock(text, { configure: false, into: fromUuidSync(id) })),
    [BLOCK, uuid],
  );
  const hers = await textsOn(ana, uuid);
  expect(hers).toMatchObject({ ...shared, Torcida: expect.any(String), Mentor: expect.any(String) });
  expect(JSON.stringify(hers)).not.toContain("Segredo");

  // A sheet's code carries the home-made items to a world that lacks them.
  const copied = await gm.run(async (id) => {
    const text = await game.facanha.copyForForum(fromUuidSync(id), { configure: false });
    await Item.deleteDocuments(game.items.map((item) => item.id));
    return (await game.facanha.pasteStatBlock(text, { configure: false })).uuid;
  }, harpy.uuid);
  expect(await textsOn(gm, copied)).toEqual({ ...shared, ...secrets });
});

test("Atualizar pelo compêndio follows a home-made item and a namesake, but no mere copy of ours", async ({
  table,
}) => {
  const gm = await table.join();
  const make = (data) => gm.run(async (one) => (await Item.create(one)).uuid, data);
  const shell = await make(advantage("Casco", "Duro", {}, adds("1")));
  const { uuid, sheet } = await create(
    gm,
    await paste(gm, "Jabuti\nF1, H0, R1, A1, PdF0\nVantagens: Casco, Voo"),
    "Jabuti",
  );
  await gm.update(shell, { "system.rules": adds("3") });
  await make(advantage("Voo", "Voo da casa"));
  // An import of Arena as an older release had it, on the sheet and in the sidebar.
  await gm.run(async (id) => {
    const old = (await fromUuid("Compendium.facanha.alpha-items.Item.arena00000000000")).toObject();
    const stamp = JSON.parse(old.flags.facanha.shipped);
    old.system.description = stamp.system.description = "<p>Antiga</p>";
    old.flags.facanha.shipped = JSON.stringify(stamp);
    await Item.create(old);
    await Item.create(old, { parent: fromUuidSync(id) });
  }, uuid);

  await press(sheet, "Editar");
  await press(sheet, "Atualizar pelo compêndio");
  const dialog = gm.page.locator(".fc-dialog");
  await expect(dialog).toContainText("Origem: Deste mundo.");
  await press(dialog, "Atualizar");
  await expect.poll(() => textsOn(gm, uuid)).toMatchObject({ Voo: "<p>Voo da casa</p>" });
  await table.settle();
  expect((await textsOn(gm, uuid)).Arena).not.toContain("Antiga");
  expect(await gm.read(uuid, "system.stats.A")).toBe(3);
  await press(sheet, "Atualizar pelo compêndio");
  await expect(gm.notices().last()).toContainText("Já está tudo como no compêndio");
});

const WORDS = {
  "pt-BR": {
    ...{ export: "Exportar pasta", save: "Salvar arquivo", import: "Importar itens", go: "Importar" },
    ...{ count: "2 itens.", visible: "Os jogadores podem ver", replace: "Substituir", nothing: "já tem tudo" },
    refusals: [
      "não é uma pasta de itens",
      "incompleto ou danificado",
      "não é válido",
      "versão mais nova",
      "passa do limite",
    ],
  },
  en: {
    ...{ export: "Export a folder", save: "Save the file", import: "Import items", go: "Import" },
    ...{ count: "2 items.", visible: "Players may see", replace: "Replace", nothing: "already has everything" },
    refusals: ["is not a folder of", "incomplete or damaged", "is not valid", "newer version", "over the limit"],
  },
};

for (const [language, words] of Object.entries(WORDS))
  test(`a folder goes out as one file and comes back whole, once, in ${language}`, async ({ table }) => {
    const gm = await table.join("Narrador", { language });
    const effects = [{ name: "Brilho", disabled: true }];
    const made = [
      advantage("Casco", "Duro", { _id: "casco00000000000", folder: "sub0000000000000", effects }, adds("2")),
      advantage("Jabuti", "Lento", { folder: "top0000000000000" }, grants("Item.casco00000000000", "Casco")),
      advantage("De fora", "Fica"),
    ];
    await gm.run(async (items) => {
      const folder = (_id, name, parent) => ({ _id, name, type: "Item", folder: parent });
      const { Folder } = foundry.documents;
      await Folder.createDocuments([folder("top0000000000000", "Sertão", null)], { keepId: true });
      await Folder.createDocuments([folder("sub0000000000000", "Bichos", "top0000000000000")], { keepId: true });
      await Item.createDocuments(items, { keepId: true });
    }, made);
    const world = () =>
      gm.run(() =>
        game.items
          .map(({ name, folder, effects, _source }) => ({
            name,
            path: [folder?.folder?.name, folder?.name].join("/"),
            effects: effects.map((effect) => effect.name),
            system: _source.system,
          }))
          .sort((a, b) => a.name.localeCompare(b.name)),
      );
    const before = (await world()).filter(({ name }) => name !== "De fora");

    const tab = await gm.showTab("items");
    const dialog = gm.page.locator(".fc-dialog");
    await tab.getByRole("button", { name: words.export }).click();
    await expect(dialog).toContainText(words.count);
    const [download] = await Promise.all([gm.page.waitForEvent("download"), press(dialog, words.save)]);
    expect(download.suggestedFilename()).toBe("facanha-sertao.json");
    const saved = readFileSync(await download.path(), "utf8");
    await gm.run(async () => {
      await Item.deleteDocuments(game.items.map(({ id }) => id));
      await foundry.documents.Folder.deleteDocuments(game.folders.map(({ id }) => id));
    });

    async function choose(text) {
      const chooser = gm.page.waitForEvent("filechooser");
      await tab.getByRole("button", { name: words.import }).click();
      await (await chooser).setFiles({ name: "sertao.json", mimeType: "application/json", buffer: Buffer.from(text) });
    }
    const bad = [
      '{"name":"Ogro"}',
      saved.slice(0, -30),
      saved.replace("alpha-advantage", "weapon"),
      saved.replace(/"format":\d+/, '"format":99'),
      saved.padEnd(10_000_001),
    ];
    for (const [index, text] of bad.entries()) {
      await choose(text);
      await expect(gm.notices().filter({ hasText: words.refusals[index] })).toHaveCount(1);
    }
    expect(await gm.run(() => game.items.size + game.folders.size)).toBe(0);

    await choose(saved);
    await dialog.getByLabel(words.visible).check();
    await press(dialog, words.go);
    await expect.poll(world).toEqual(before);
    expect(await gm.run(() => game.items.map(({ ownership }) => ownership.default))).toEqual([2, 2]);
    await table.settle();
    await choose(saved);
    await expect(gm.notices().filter({ hasText: words.nothing })).toHaveCount(1);

    await gm.update("Item.casco00000000000", { name: "Casca", "system.rules": [] });
    await choose(saved);
    await dialog.getByLabel(words.replace).check();
    await press(dialog, words.go);
    await table.settle();
    expect(await world()).toEqual(before);
    expect(await gm.run(() => game.folders.size)).toBe(2);

    const jabuti = await gm.run(() => game.items.getName("Jabuti").toObject());
    const hero = await gm.createActor({
      name: "Kai",
      type: "alpha-hero",
      system: { characteristics: scores({ A: 1 }) },
      items: [jabuti],
    });
    expect(await gm.read(hero, "system.stats.A")).toBe(3);
  });
