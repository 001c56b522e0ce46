import * as age from "../age/fixtures.js";
import * as alpha from "../alpha/fixtures.js";
import { GAMES, cardsOf, enter, press } from "../both/games.js";
import { expect, test } from "../driver/index.js";

const itemNamed = (seat, uuid, name) =>
  seat.run(([id, wanted]) => fromUuidSync(id).items.getName(wanted).uuid, [uuid, name]);
const namesOn = async (seat, uuid) => (await seat.stored(uuid, "items")).map(({ name }) => name).sort();
const use = (seat, uuid, options) =>
  seat.run(async ([id, given]) => (await fromUuidSync(id).use(given))?.type ?? null, [uuid, options]);

async function dropNew(gm, seat, sheet, data) {
  const uuid = await gm.run(
    async (given) => (await Item.implementation.create({ ...given, ownership: { default: 2 } })).uuid,
    data,
  );
  await seat.page.waitForFunction((id) => fromUuidSync(id), uuid);
  await seat.drop({ type: "Item", uuid }, sheet.locator(".fc-page"));
}

test("any item is shown in the chat without its secrets, and use() does what its button does @both", async ({
  table,
}) => {
  const [gm, ana] = [await table.join(), await table.join("Ana", { language: "en", theme: "dark" })];
  const description = '<p>Brilha no escuro.</p><section class="secret">É amaldiçoado.</section>';
  const data = GAMES[0].fighter("hero", "Iara");
  data.items.push(age.item("gear", "Anel", { description, weight: 0.5 }), age.item("focus", "Escalar"));
  const iara = await enter(gm, data, { owner: "Ana" });
  const sheet = await gm.openSheet(iara.actor);
  await sheet.getByRole("button", { name: "Itens", exact: true }).click();
  await sheet.locator(".fc-name", { hasText: "Anel" }).click();
  await press(sheet, "Mostrar no chat");
  await expect(gm.lastCard()).toContainText(/Anel[^]*Iara[^]*0,5 kg[^]*Brilha no escuro/);
  await expect(ana.lastCard()).toContainText(/Anel[^]*Iara[^]*0\.5 kg[^]*Brilha no escuro/);
  const ring = await itemNamed(gm, iara.actor, "Anel");
  const stored = await ana.run(() => JSON.stringify(game.messages.contents.at(-1).toObject()));
  expect(stored).not.toMatch(new RegExp(`amaldiçoado|data-item|${ring.split(".").at(-1)}`));

  await press(await ana.openSheet(ring), "Show in chat");
  await expect(cardsOf(gm, "core-item")).toHaveCount(2);
  expect(await use(ana, ring, { mode: "gm" })).toBe("core-item");
  expect(await ana.run(() => game.messages.contents.at(-1).whisper.length)).toBeGreaterThan(0);
  await gm.dragToHotbar(sheet.locator(".fc-row", { hasText: "Anel" }), 1);
  await gm.clickHotbar(1);
  await expect(cardsOf(gm, "core-item")).toHaveCount(4);
  await gm.remove(ring);
  await ana.reload();
  await expect(cardsOf(ana, "core-item").first()).toContainText("Brilha no escuro");

  const targets = [(await enter(gm, GAMES[0].fighter("npc", "Ogro"))).token];
  expect(await use(ana, await itemNamed(gm, iara.actor, "Escalar"), { configure: false })).toBe("age-test");
  expect(await use(ana, await itemNamed(gm, iara.actor, "Espada"), { configure: false, targets })).toBe("age-attack");

  const items = [alpha.item("advantage", "Arena"), alpha.item("spell", "Brisa", { cost: 1 })];
  const kai = await gm.createActor(alpha.hero("Kai", { R: 2 }, { items }));
  const arena = await itemNamed(gm, kai, "Arena");
  expect(await use(ana, arena)).toBeNull();
  expect(await use(gm, arena)).toBe("core-item");
  await expect(ana.lastCard()).toContainText(/Arena[^]*Advantage\s+1 pt/);
  expect(await use(gm, await itemNamed(gm, kai, "Brisa"), { configure: false })).toBe("alpha-power");

  // A card's state is whatever its author sent.
  await ana.run(async () => {
    const { type, system } = game.messages.find((one) => one.type === "core-item").toObject();
    system.state.item.system.description = '<b onclick="alert(1)">Forjado</b>';
    await ChatMessage.implementation.create({ type, system });
  });
  await expect(gm.lastCard().getByText("Forjado")).not.toHaveAttribute("onclick");
});

test("a sheet refuses a player a repeated item or a reversed range, and asks the narrator", async ({ table }) => {
  const [gm, ana] = [await table.join(), await table.join("Ana")];
  const bow = age.item("weapon", "Arco", { kind: "ranged", range: { normal: 5, maximum: 10 } });
  const items = [age.item("talent", "Ginga"), age.item("focus", "Subir", { key: "escalar" }), bow];
  const iara = await gm.createActor(age.hero("Iara", {}, { items }), { owner: "Ana" });
  const notice = (text) => expect(ana.notices().filter({ hasText: text }).first()).toBeAttached();
  const question = gm.page.locator(".fc-dialog");

  const hers = await ana.openSheet(iara);
  await dropNew(gm, ana, hers, age.item("talent", "ginga"));
  await notice("ginga já está nesta ficha");
  await dropNew(gm, ana, hers, age.item("focus", "Escalar", { key: "escalar" }));
  await notice("como Subir");
  await dropNew(gm, ana, hers, bow);
  await dropNew(gm, gm, await gm.openSheet(iara), items[0]);
  await question.locator("[data-button=yes]").click();
  await expect.poll(() => namesOn(gm, iara)).toEqual(["Arco", "Ginga", "Ginga", "Subir"]);

  const weapon = await itemNamed(gm, iara, "Arco");
  expect(await gm.stored(weapon, "system.quantity")).toBe(2);
  const enterRange = async (seat) => {
    const normal = (await seat.openSheet(weapon)).locator('[name="system.range.normal"]');
    await normal.fill("40");
    await normal.press("Enter");
    return normal;
  };
  await expect(await enterRange(ana)).toHaveValue("5");
  await notice("O alcance normal (40 m) passaria do máximo (10 m)");
  const normal = await enterRange(gm);
  await press(question, "Cancelar");
  await expect(normal).toHaveValue("5");
  await enterRange(gm);
  await question.locator("[data-button=yes]").click();
  await expect.poll(() => gm.stored(weapon, "system.range")).toEqual({ normal: 40, maximum: 10 });

  const scales = (type) => alpha.trait("Escamas", "extraArmour", { damageTypes: [type] });
  const again = [alpha.trait("Vigor", "extraPv"), alpha.item("advantage", "Aliado", { repeatable: true })];
  const owned = [alpha.item("unique", "Elfo"), alpha.trait("Voo", "flight"), scales("fire"), ...again];
  const kai = await gm.createActor(alpha.hero("Kai", {}, { items: owned }), { owner: "Ana" });
  const his = await ana.openSheet(kai);
  for (const data of [alpha.item("unique", "Anão"), ...owned.slice(1), scales("cutting")])
    await dropNew(gm, ana, his, data);
  expect(await namesOn(gm, kai)).toEqual(["Aliado", "Aliado", "Elfo", "Escamas", "Escamas", "Vigor", "Vigor", "Voo"]);
  await press(his, "Adicionar: Vantagem única");
  await press(ana.page, "Criar do zero");
  await notice("uma só vantagem única, e este já tem Elfo");

  await ana.run(
    ([id, data]) =>
      fromUuidSync(id)
        .createEmbeddedDocuments("Item", data)
        .then(() => null),
    [kai, owned],
  );
  expect(await namesOn(ana, kai)).toHaveLength(13);
});

for (const rules of GAMES) {
  test(`${rules.id}: tokens and cards follow a renamed NPC, but for one named otherwise @both`, async ({ table }) => {
    const gm = await table.join();
    const base = await gm.createActor(rules.fighter("npc", "Goblin"));
    const copies = [];
    for (const name of ["Goblin", "Goblin (2)", "Vulto", "Goblin"]) {
      copies.push(await gm.placeToken(base));
      await gm.update(copies.at(-1).token, { name });
    }
    const names = () => Promise.all(copies.map(({ token }) => gm.stored(token, "name")));
    await gm.update(copies[3].actor, { name: "Chefe" });
    expect(await names()).toEqual(["Goblin", "Goblin (2)", "Vulto", "Chefe"]);

    const sheet = await gm.openSheet(base);
    await press(sheet, "Editar");
    await sheet.getByLabel("Nome").fill("Orc");
    await sheet.getByLabel("Nome").press("Enter");
    await expect.poll(names).toEqual(["Orc", "Orc (2)", "Vulto", "Chefe"]);
    expect(await gm.stored(base, "prototypeToken.name")).toBe("Orc");
    await gm.run(
      ([id, uuid, options]) =>
        game.facanha[id].rollTest(fromUuidSync(uuid), { ...options, configure: false }).then(() => null),
      [rules.id, copies[0].actor, rules.test.options],
    );
    await expect(gm.lastCard().locator(".fc-card-who")).toContainText("Orc");

    for (const [name, token, expected] of [
      ["Orc (Copy)", "Orc", "Troll"],
      ["Rei", "Mendigo", "Mendigo"],
    ]) {
      const other = await gm.createActor({ name, type: `${rules.id}-npc`, prototypeToken: { name: token } });
      await gm.update(other, { name: "Troll" });
      expect(await gm.stored(other, "prototypeToken.name")).toBe(expected);
    }
  });
}
