import { readFileSync } from "node:fs";
import { Inspector } from "../access/inspector.js";
import { button } from "../both/battle-support.js";
import { press } from "../builder/support.js";
import { expect, test } from "../driver/index.js";
import { create, paste } from "./support.js";

const itemsOn = (seat, uuid) =>
  seat.run(
    (id) =>
      Object.fromEntries(
        fromUuidSync(id).items.map(({ name, type, system, flags }) => [
          name,
          {
            type,
            acting: system.rules.filter(({ off }) => !off).map((rule) => rule.name || rule.when.type),
            draft: flags.facanha?.prose?.draft?.map(({ when }) => when.type),
          },
        ]),
      ),
    uuid,
  );

const MULE = `Mula de Brejo
F2, H2, R3, A1, PdF0
Vantagens: Invisibilidade, Armadura Extra (fogo), Imunidades (sono)
Magias: Paralisia
Coice: gastando 1 PM, ataca com FA=F+3d.
Teia de Megalokk: o alvo testa H ou fica paralisado.
Corpo Vegetal: é feita de junco, e torna a brotar.
Sangue <b>Vivo</b>: recupera 2 PVs por turno.`;

test("a creature gets the trait, the spell or its own power, whichever its text means @both", async ({ table }) => {
  const gm = await table.join();
  const inspector = new Inspector("namesakes", 380);
  const window = await paste(gm, MULE);
  await expect(window).toContainText("O compêndio tem outro poder chamado Coice");
  await inspector.visit("asked", window);
  const { uuid } = await create(gm, window, "Mula de Brejo");
  expect(await itemsOn(gm, uuid)).toMatchObject({
    Invisibilidade: { type: "alpha-advantage" },
    "Armadura Extra": { type: "alpha-advantage" },
    "Imunidades: sono": { acting: ["Sono"] },
    Paralisia: { type: "alpha-spell" },
    Coice: { acting: [], draft: ["use"] },
    "Teia de Megalokk": { type: "alpha-advantage", acting: [], draft: ["use"] },
    "Corpo Vegetal": { acting: ["turnStart", "damaged", "always"] },
  });

  const again = await paste(gm, MULE.replace("Brejo", "Carga"));
  await again
    .getByRole("group", { name: /chamado Coice/ })
    .getByRole("radio", { name: "O do compêndio" })
    .click();
  const other = await create(gm, again, "Mula de Carga");
  expect((await itemsOn(gm, other.uuid)).Coice).toMatchObject({ acting: ["parried"] });
  expect(inspector.faults).toEqual([]);
});

test("an entry with damage types of its own keeps them", async ({ table }) => {
  const gm = await table.join();
  const types = await gm.run(async () => {
    const hide = { type: "protection", effect: "extraArmour", damageTypes: ["cold"] };
    await Item.create({
      name: "Pelame",
      type: "alpha-advantage",
      system: { rules: [{ when: { type: "always" }, do: [hide] }] },
    });
    const text = "Brasa\nF1, H1, R1, A1, PdF0\nVantagens: Pelame, Feito de Fogo (fogo, químico)";
    const { items } = await game.facanha.pasteStatBlock(text, { configure: false });
    const verbsOf = (name) => items.getName(name).system.rules.flatMap((rule) => rule.do);
    return ["Pelame", "Feito de Fogo"].map((name) =>
      verbsOf(name).flatMap(({ damageTypes }) => damageTypes?.join() ?? []),
    );
  });
  expect(types).toEqual([["cold"], ["fire", "chemical"]]);
});

test("a regeneration pasted into an unlinked token heals only that token, and only once it is accepted", async ({
  table,
}) => {
  const gm = await table.join();
  const system = { characteristics: { R: { value: 2 } }, health: { value: 3 } };
  const troll = await gm.createActor({ name: "Troll", type: "alpha-npc", system });
  const [one, two] = [
    await gm.placeToken(troll, { actorLink: false, x: 1, y: 1 }),
    await gm.placeToken(troll, { actorLink: false, x: 3, y: 1 }),
  ];
  const sheet = await gm.openSheet(one.actor);
  await sheet.locator("[data-action=toggleControls]").click();
  await gm.page.getByText("Colar poderes").filter({ visible: true }).click();
  const window = gm.window("Colar poderes");
  await window.locator("textarea").fill("Carne Teimosa: no início de cada turno, recupera 2 PVs.");
  await button(window, "Criar item").click();
  await expect(window).toHaveCount(0);
  await table.settle();
  expect([await itemsOn(gm, troll), await itemsOn(gm, two.actor)]).toEqual([{}, {}]);

  await gm.startCombat([one.token, two.token], { initiatives: [9, 3] });
  async function healthAfterRound() {
    for (let turn = 0; turn < 2; turn++) {
      await gm.run(async () => void (await game.combat.nextTurn()));
      await table.settle();
    }
    return [await gm.read(one.actor, "system.health.value"), await gm.read(two.actor, "system.health.value")];
  }
  expect(await healthAfterRound()).toEqual([3, 3]);
  await button(sheet, "Aceitar: Carne Teimosa").click();
  await table.settle();
  expect(await healthAfterRound()).toEqual([5, 3]);
});

test("a book's text takes no rules from a hero, and its drafts travel in a folder's file", async ({ table }) => {
  const gm = await table.join();
  const { uuid } = await create(gm, await paste(gm, "Lebre\nF0, H2, R1, A0, PdF0\nVantagens: Aceleração"), "Lebre");
  const before = await itemsOn(gm, uuid);
  const chapter = "Aceleração (1 ponto): você corre muito.\n\nMurro (1 ponto): por 2 PMs, ataca com FA=F+2d.";
  const window = gm.window("Colar poderes");
  async function pasteChapter() {
    await button(await gm.showTab("items"), "Colar poderes").click();
    await window.locator("textarea").fill(chapter);
    await expect(window.locator(".fc-creatures li")).toHaveCount(2);
  }
  await pasteChapter();
  await expect(window.locator("[name=tick]").first()).not.toBeChecked();
  await button(window, "Criar item").click();
  await expect(window).toHaveCount(0);
  await pasteChapter();
  await window.locator("[name=tick]").first().check();
  await button(window, "Criar item").click();
  await expect(window).toHaveCount(0);
  await table.settle();
  expect(await gm.run(() => [game.items.size, game.folders.size])).toEqual([2, 1]);
  await gm.run(async () => {
    for (const { sheet } of [...game.items, ...game.actors]) await sheet.close();
  });

  const sheet = await gm.openSheet(uuid);
  await press(sheet, "Editar");
  await press(sheet, "Atualizar pelo compêndio");
  await expect(gm.notices().last()).toContainText("Já está tudo como no compêndio");
  expect(await itemsOn(gm, uuid)).toEqual(before);

  await gm.run(
    (id) =>
      fromUuidSync(id)
        .sheet.close()
        .then(() => null),
    uuid,
  );
  const tab = await gm.showTab("items");
  await button(tab, "Exportar pasta").click();
  const download = gm.page.waitForEvent("download");
  await press(gm.page.locator(".fc-dialog"), "Salvar arquivo");
  const text = readFileSync(await (await download).path(), "utf8");
  async function choose(content) {
    const chooser = gm.page.waitForEvent("filechooser");
    await button(tab, "Importar itens").click();
    await (await chooser).setFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(content) });
  }
  await choose(text.replace('"amount":"2"', '"amount":"5"').replace('"draft":[', '"draft":[null,'));
  const asked = gm.page.locator(".fc-dialog");
  await asked.getByRole("checkbox").check();
  await press(asked, "Importar");
  await expect(asked).toHaveCount(0);
  await table.settle();
  // What a careless edit of the file left in the draft is passed over.
  const murro = await gm.run(() => game.items.getName("Murro").uuid);
  expect(await gm.stored(murro, "system.rules")).toEqual([]);
  await button(await gm.openSheet(murro), "Aceitar").click();
  await table.settle();
  expect(await gm.stored(murro, "system.rules")).toMatchObject([{ cost: [{ amount: "5" }] }]);
});
