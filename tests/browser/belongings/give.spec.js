import * as age from "../age/fixtures.js";
import { GAMES, HEALTH, cardsOf, enter, press } from "../both/games.js";
import { clickInPage } from "../both/interruptions.js";
import { expect, test } from "../driver/index.js";
import {
  GIVE_BACK,
  MONEY,
  carrier,
  dialogOf,
  giveInPage,
  holdings,
  noticeOf,
  openGear,
  rowOf,
  twoHeroes,
} from "./support.js";

const FROM_PACK = {
  age: ["Compendium.facanha.age-items.Item.garrafada0000000", "Garrafada", 15],
  alpha: ["Compendium.facanha.alpha-items.Item.pocaoDeCura00000", "Poção de Cura", 25],
};

const drink = (seat, uuid) =>
  seat.run(async (id) => (await fromUuidSync(id).items.getName("Poção").use({ configure: false })).id, uuid);

for (const rules of GAMES) {
  test(`${rules.id}: gear that is dropped again stacks, and the compendium keeps its own`, async ({ table }) => {
    const [iara] = await twoHeroes(await table.join(), rules);
    const ana = await table.join("Ana");
    const [uuid, name, price] = FROM_PACK[rules.id];
    const sheet = await openGear(ana, iara);
    await Promise.all([1, 2, 3].map(() => ana.drop({ type: "Item", uuid }, sheet)));
    await expect(sheet.getByRole("spinbutton", { name: `Quantidade de ${name}` })).toHaveValue("3");
    const stacks = (await ana.stored(iara, "items")).filter((one) => one.name === name);
    expect(stacks).toMatchObject([{ system: { quantity: 3, price }, _stats: { compendiumSource: uuid } }]);
  });

  test(`${rules.id}: a player drags gear to a friend's sheet, gives more by its button, and undoes the first`, async ({
    table,
  }) => {
    const both = await twoHeroes(await table.join(), rules);
    const ana = await table.join("Ana");
    const friend = await ana.openSheet(both[1]);
    const sheet = await openGear(ana, both[0]);
    await ana.drag(rowOf(sheet, "Poção"), friend);
    await expect(dialogOf(ana)).toContainText("De Iara para Tito");
    await dialogOf(ana).getByLabel("Quantidade").fill("6");
    await expect(dialogOf(ana).getByRole("alert")).toContainText("5");
    await dialogOf(ana).getByLabel("Quantidade").fill("2");
    await dialogOf(ana).getByRole("button", { name: "Passar", exact: true }).dblclick();
    const cards = cardsOf(ana, "core-give");
    await expect(cards).toHaveText([/De Iara para Tito\s+2 × Poção\s+Desfazer/]);
    expect(await holdings(ana, both)).toEqual([
      [100, 3],
      [0, 2],
    ]);

    await press(sheet, "Dar Poção");
    await expect(dialogOf(ana).getByLabel("Para quem").locator("option")).toHaveText(["Tito", "Baú do grupo"]);
    await press(dialogOf(ana), "Passar tudo (3)");
    await expect.poll(() => holdings(ana, both)).toEqual([[100], [0, 5]]);
    await press(cards.first(), "Desfazer");
    await expect(cards.first()).toContainText("Anulado");
    expect(await holdings(ana, both)).toEqual([
      [100, 2],
      [0, 3],
    ]);
  });

  test(`${rules.id}: a gift that was drunk cannot go back until the drink is undone`, async ({ table }) => {
    const gm = await table.join();
    const both = await twoHeroes(gm, rules);
    const [ana, bruno] = [await table.join("Ana"), await table.join("Bruno")];
    const gift = await ana.run(giveInPage, { from: both[0], to: both[1], quantity: 2 });
    await table.settle();
    const drunk = await drink(bruno, both[1]);
    await expect.poll(() => gm.read(both[1], HEALTH)).toBe(13);
    await expect(bruno.card(gift).locator(GIVE_BACK)).toHaveCount(0);
    await press(ana.card(gift), "Desfazer");
    await expect(noticeOf(ana, "Tito já usou, alterou ou passou adiante")).toBeVisible();
    expect(await holdings(gm, both)).toEqual([
      [100, 3],
      [0, 1],
    ]);

    await press(bruno.card(drunk), "Anular o cartão");
    await expect.poll(() => gm.read(both[1], HEALTH)).toBe(10);
    await Promise.all(
      [ana, gm].map((seat) => seat.run(clickInPage, { id: gift, selector: GIVE_BACK, times: 2, shared: true })),
    );
    await table.settle();
    expect(await holdings(gm, both)).toEqual([[100, 5], [0]]);
  });

  test(`${rules.id}: money is gained, spent and given in the narrator's coins, in English`, async ({ table }) => {
    const gm = await table.join();
    const both = await twoHeroes(gm, rules);
    const ana = await table.join("Ana", { language: "en" });
    const sheet = await openGear(ana, both[0]);
    const [purse, dialog] = [sheet.locator(".fc-purse b"), dialogOf(ana)];
    await expect(purse).toHaveText("100 coins");
    await gm.setting("coins", "ouro = 10");
    await expect(noticeOf(gm, "Uma delas precisa valer 1")).toBeVisible();
    await gm.setting("coins", "<i>gold</i> = 100, silver = 10, copper");
    await expect(purse).toHaveText("1 <i>gold</i>");

    await press(sheet, "Gain or spend");
    await dialog.getByLabel("silver").fill("11");
    await press(dialog, /^Spend/);
    await expect(dialog.getByRole("alert")).toHaveText(
      "It costs 1 <i>gold</i>, 1 silver, and the purse is 1 silver short.",
    );
    await dialog.getByLabel("copper").fill("4");
    await press(dialog, /^Gain/);
    await expect(purse).toHaveText("2 <i>gold</i>, 1 silver, 4 copper");

    await press(sheet, "Give money");
    await dialog.getByLabel("silver").fill("3");
    await press(dialog, "Hand over");
    await expect(cardsOf(ana, "core-give")).toContainText(/From Iara to Tito\s+3 silver\s+Undo/);
    expect(await holdings(gm, both)).toEqual([[184, 5], [30]]);
  });

  test(`${rules.id}: a player never takes, and a refusal leaves no card`, async ({ table }) => {
    const gm = await table.join();
    const [iara, tito] = await twoHeroes(gm, rules);
    const other = await gm.createActor(GAMES.find((one) => one !== rules).fighter("hero", "Zé"));
    const [ana, bruno] = [await table.join("Ana"), await table.join("Bruno")];
    for (const [seat, given, notice] of [
      [bruno, { quantity: 1 }, "Você não pode tirar isso de Iara"],
      [bruno, { money: 1 }, "Você não pode tirar isso de Iara"],
      [ana, { quantity: 6 }, "Iara não tem mais essa quantidade"],
      [ana, { quantity: -1 }, "Quantidade"],
      [ana, { money: 101 }, "Iara não tem tanto dinheiro"],
      [ana, { name: "Raio" }, "Raio não é algo que se possa dar"],
      [ana, { to: iara }, "Escolha outro personagem"],
      [ana, { to: other }, "Zé usa outro conjunto de regras"],
      [ana, { to: "ninguém" }, "Indique um personagem"],
    ]) {
      expect(await seat.run(giveInPage, { from: iara, to: tito, ...given })).toBeNull();
      await expect(noticeOf(seat, notice)).toBeVisible();
    }
    await expect(gm.cards()).toHaveCount(0);

    // The executor checks for itself: this card asks for what Bruno's own browser has just refused.
    await bruno.run(
      async ([from, to]) => {
        const [giver, subject] = [from, to].map((uuid) => ({ uuid, name: "?", img: "", masked: false }));
        const state = { from: giver, to: [subject], money: 50, items: [], sent: false };
        await ChatMessage.implementation.create({ type: "core-give", system: { subject, state, unopened: true } });
      },
      [iara, tito],
    );
    await bruno.leave();
    await expect(gm.lastCard()).toContainText("A entrega não foi concluída");
    expect(await holdings(gm, [iara, tito])).toEqual([[100, 5], [0]]);
  });

  test(`${rules.id}: with no narrator, a player gives only between their own characters`, async ({ table }) => {
    const gm = await table.join();
    const [iara, tito] = await twoHeroes(gm, rules);
    const mule = await gm.createActor(carrier(rules, "npc", "Mula"), { owner: "Ana" });
    const ana = await table.join("Ana");
    await gm.leave();
    expect(await ana.run(giveInPage, { from: iara, to: tito })).toBeNull();
    await expect(noticeOf(ana, "precisa de um Narrador")).toBeVisible();
    await ana.run(giveInPage, { from: iara, to: mule, quantity: 4 });
    expect(await holdings(ana, [iara, tito, mule])).toEqual([[100, 1], [0], [0, 4]]);
    await expect(ana.cards()).toHaveCount(1);
  });
}

test("an item travels with its effects and flags, a hero gets armour stowed, and undo gives back what left", async ({
  table,
}) => {
  const gm = await table.join();
  const [iara] = await twoHeroes(gm, GAMES[0]);
  const extras = { flags: { world: { runa: 7 } }, effects: [age.bonus(table, "Afiada", "system.defense.value", 2)] };
  const items = [
    age.item("weapon", "Alfanje", { attack: 9, weight: 1 }, extras),
    age.item("armor", "Cota", { reduction: 4 }),
  ];
  const { actor: ogre } = await enter(gm, age.npc("Ogro", {}, { items }));
  const defense = await gm.read(iara, "system.defense.value");
  const named = async (uuid, name) => (await gm.stored(uuid, "items")).find((one) => one.name === name);
  const cards = [];
  for (const name of ["Alfanje", "Cota"]) cards.push(await gm.run(giveInPage, { from: ogre, to: iara, name }));
  expect(await named(iara, "Alfanje")).toMatchObject({ system: { attack: null }, flags: extras.flags });
  expect(await gm.read(iara, "system")).toMatchObject({ defense: { value: defense + 2 }, reduction: { value: 0 } });

  for (const id of cards) await gm.run(clickInPage, { id, selector: GIVE_BACK });
  expect(await named(ogre, "Alfanje")).toMatchObject({ system: { attack: 9 }, effects: [{ name: "Afiada" }] });
  expect(await gm.read(ogre, "system.reduction.value")).toBe(4);
  expect(await gm.read(iara, "system.defense.value")).toBe(defense);
});

test("3D&T: a magic item counts while it is equipped, and a potion from the compendium heals", async ({ table }) => {
  const gm = await table.join();
  const [, tito] = await twoHeroes(gm, GAMES[1]);
  const sheet = await openGear(gm, tito);
  for (const id of ["mantoProtetor000", "pocaoDeCura00000"])
    await gm.drop({ type: "Item", uuid: `Compendium.facanha.alpha-items.Item.${id}` }, sheet);
  await expect.poll(() => gm.read(tito, "system.stats.A")).toBe(1);
  await press(sheet, "Equipar Manto Protetor");
  await expect(rowOf(sheet, "Manto")).toContainText("fora de uso");
  expect(await gm.read(tito, "system.stats.A")).toBe(0);
  await press(rowOf(sheet, "Poção de Cura"), /^Usar/, { modifiers: ["Shift"] });
  await expect.poll(() => gm.read(tito, HEALTH)).toBe(15);
  await expect(sheet.getByLabel("Quantidade de Poção de Cura")).toHaveValue("0");
});

test("Item Piles is told which types are gear, and where quantities, prices and money are", async ({ table }) => {
  const gm = await table.join();
  await gm.setting("coins", "ouro = 10, prata");
  const told = await gm.run(() => {
    let given;
    game.itempiles = { API: { addSystemIntegration: (data) => (given = data) } };
    Hooks.callAll("item-piles-ready");
    const barred = given.ITEM_FILTERS[0].filters.split(",");
    return { ...given, gear: Object.keys(CONFIG.Item.dataModels).filter((type) => !barred.includes(type)) };
  });
  expect(told).toMatchObject({
    ACTOR_CLASS_TYPE: "age-npc",
    ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
    ITEM_PRICE_ATTRIBUTE: "system.price",
    CURRENCIES: [{ type: "attribute", name: "prata", data: { path: MONEY }, primary: true, exchangeRate: 1 }],
  });
  expect(told.gear.join(" ")).toBe(
    "age-weapon age-armor age-shield age-gear age-consumable alpha-gear alpha-consumable alpha-magic-item",
  );
});
