import { Inspector } from "../access/inspector.js";
import { GAMES, cardsOf, enter, press } from "../both/games.js";
import { expect, test } from "../driver/index.js";
import { carrier, dialogOf, giveInPage, holdings, noticeOf, openGear, rowOf, twoHeroes } from "./support.js";
import { pressInPanel } from "../panel-support.js";

const stashWindow = (seat) => seat.page.locator(".fc-stash");
const hoard = (seat, name) => stashWindow(seat).getByRole("group", { name });
const stashUuid = (seat) => seat.run(() => game.actors.getName("Baú do grupo").uuid);
const mark = (gm, uuid, active) =>
  gm.run(async ([id, on]) => void (await fromUuidSync(id).toggleStatusEffect("dead", { active: on })), [uuid, active]);

/** Three copies of an ogre with 7 coins and 2 potions. The first two are dead. */
async function ogres(gm, rules, token) {
  const first = await enter(gm, carrier(rules, "npc", "Ogro", { money: 7, potions: 2 }), token);
  const all = [first, await gm.placeToken(first.base, token), await gm.placeToken(first.base, token)].map(
    ({ actor }) => actor,
  );
  for (const uuid of all.slice(0, 2)) await mark(gm, uuid, true);
  return [...all, first.base];
}

for (const rules of GAMES) {
  test(`${rules.id}: the fallen are looted once the narrator allows, each copy by itself`, async ({ table }) => {
    const gm = await table.join();
    const [iara, tito] = await twoHeroes(gm, rules);
    const foes = await ogres(gm, rules);
    const ana = await table.join("Ana");
    expect(await ana.run(giveInPage, { from: foes[0], to: iara })).toBeNull();
    await expect(noticeOf(ana, "Você não pode tirar isso de Ogro 1")).toBeVisible();

    await gm.run(async () => void (await game.facanha.openPanel()));
    await pressInPanel(gm.page.locator(".fc-panel"), "Baú e saque");
    await expect(stashWindow(gm).locator(".fc-row .fc-name")).toHaveText(["Ogro 1", "Ogro 2"]);
    await press(stashWindow(gm), "Permitir todos");
    await press(cardsOf(ana, "core-loot"), "Ver o saque");
    // AGE's fighter also has a weapon that is ticked as natural.
    await expect(hoard(ana, "Ogro 1").locator(".fc-name")).toHaveText(["7 moedas", "2 × Poção 25 moedas"]);
    await press(hoard(ana, "Ogro 1"), "Pegar Poção");
    await press(dialogOf(ana), /^Pegar$/);
    await expect(hoard(ana, "Ogro 1")).toContainText("1 × Poção");
    await hoard(ana, "Ogro 1").getByRole("button", { name: "Tudo para o baú" }).dblclick();
    await expect(hoard(ana, "Baú do grupo").locator(".fc-name")).toHaveText(["7 moedas", "1 × Poção 25 moedas"]);
    await table.settle();
    expect(await holdings(ana, [iara, tito, ...foes])).toEqual([[100, 6], [0], [0], [7, 2], [7, 2], [7, 2]]);

    await gm.run(
      async () => void (await ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id))),
    );
    await expect(hoard(ana, "Ogro 2")).toBeVisible();
    await press(hoard(gm, "Ogro 2"), "Encerrar o saque");
    await expect(hoard(ana, "Ogro 2")).toHaveCount(0);
    await press(stashWindow(gm), "Permitir saque: Ogro 2");
    await expect(hoard(ana, "Ogro 2")).toBeVisible();
    await mark(gm, foes[1], false);
    await gm.update(foes[1], { "system.health.value": 5 });
    await expect(cardsOf(ana, "core-loot")).toContainText("Não há mais o que pegar");
    expect(await ana.run(giveInPage, { from: foes[1], to: iara, money: 7 })).toBeNull();
  });

  test(`${rules.id}: of two who grab the same loot at once, one gets it`, async ({ table }) => {
    const gm = await table.join();
    const heroes = await twoHeroes(gm, rules, { potions: 0, money: 0 });
    const [ogre] = await ogres(gm, rules);
    await gm.run(async (uuid) => void (await game.facanha.allowLoot(uuid)), ogre);
    const seats = [await table.join("Ana"), await table.join("Bruno")];
    for (const wanted of [{ quantity: 2 }, { money: 7 }]) {
      const got = await Promise.all(
        seats.map((seat, at) => seat.run(giveInPage, { from: ogre, to: heroes[at], ...wanted })),
      );
      expect(got.filter(Boolean)).toHaveLength(1);
    }
    await table.settle();
    expect((await holdings(gm, [...heroes, ogre])).flat().filter(Boolean).sort()).toEqual([2, 7]);
    await expect(cardsOf(gm, "core-give")).toHaveCount(2);

    await gm.remove(ogre.split(".Actor.")[0]);
    await press(cardsOf(gm, "core-give").first(), "Desfazer");
    await expect(noticeOf(gm, "não existe mais")).toBeVisible();
    expect((await holdings(gm, heroes)).flat().filter(Boolean).sort()).toEqual([2, 7]);
  });

  test(`${rules.id}: the stash holds what is shared, and splits money evenly`, async ({ table }) => {
    const gm = await table.join();
    const heroes = await twoHeroes(gm, rules);
    const [ana, bruno] = [await table.join("Ana"), await table.join("Bruno")];
    const sheet = await openGear(ana, heroes[0]);
    await press(sheet, "Dar dinheiro");
    await dialogOf(ana).getByLabel("Para quem").selectOption("Baú do grupo");
    await dialogOf(ana).getByLabel("Moedas").fill("45");
    await press(dialogOf(ana), "Passar");
    await press(sheet, "Baú e saque");
    await ana.drag(rowOf(sheet, "Poção"), stashWindow(ana));
    await press(dialogOf(ana), "Passar tudo");
    await expect(hoard(ana, "Baú do grupo")).toContainText("5 × Poção");
    const all = [...heroes, await stashUuid(gm)];

    await press(await openGear(bruno, heroes[1]), "Baú e saque");
    await press(stashWindow(bruno), "Pegar Poção");
    await press(dialogOf(bruno), /^Pegar$/);
    await press(stashWindow(bruno), "Dividir");
    await expect(dialogOf(bruno)).toContainText("22 moedas para cada. O resto, 1 moeda, fica onde está.");
    await press(dialogOf(bruno), "Dividir");
    await expect(bruno.lastCard()).toContainText(/De Baú do grupo para Iara, Tito\s+22 moedas para cada\s+Desfazer/);
    expect(await holdings(gm, all)).toEqual([[77], [22, 1], [1, 4]]);

    await gm.update(heroes[1], { "system.money": 21 });
    await press(gm.lastCard(), "Desfazer");
    await expect(noticeOf(gm, "Tito já usou")).toBeVisible();
    expect(await holdings(gm, all)).toEqual([[77], [21, 1], [1, 4]]);
    await gm.update(heroes[1], { "system.money": 22 });
    await press(gm.lastCard(), "Desfazer");
    await expect.poll(() => holdings(gm, all)).toEqual([[55], [0, 1], [45, 4]]);
  });
}

test("the narrator stocks the stash from a compendium, and its sheet shows belongings alone", async ({ table }) => {
  const gm = await table.join();
  await gm.run(async () => void (await game.facanha.openStash("age")));
  await expect(stashWindow(gm)).toContainText("Vazio");
  for (const id of ["espadaLonga00000", "espadaLonga00000", "ginga00000000000"])
    await gm.drop({ type: "Item", uuid: `Compendium.facanha.age-items.Item.${id}` }, stashWindow(gm));
  await expect(noticeOf(gm, "Ginga não é algo que se possa dar")).toBeVisible();
  await expect(stashWindow(gm).locator(".fc-name")).toHaveText(["2 × Espada Longa 35 moedas"]);
  await press(stashWindow(gm), "Abrir a ficha");
  await expect(gm.window(/^Baú do grupo$/).locator(".fc-heading h2")).toHaveText(["Dinheiro", "Armas"]);
});

test("looting tells players no name that the token keeps from them", async ({ table }) => {
  const gm = await table.join();
  await twoHeroes(gm, GAMES[0]);
  const [ogre] = await ogres(gm, GAMES[0], { displayName: 0 });
  const ana = await table.join("Ana");
  await gm.run(async (uuid) => void (await game.facanha.allowLoot(uuid)), ogre);
  await press(cardsOf(ana, "core-loot"), "Ver o saque");
  await press(hoard(ana, "Alguém 1"), "Pegar tudo");
  await expect(cardsOf(ana, "core-give")).toContainText(/De Alguém 1 para Iara\s+2 × Poção\s+7 moedas\s+Desfazer/);
  for (const place of [stashWindow(ana), cardsOf(ana, "core-give"), cardsOf(ana, "core-loot")])
    expect(await place.innerHTML()).not.toContain("Ogro");
});

for (const [rules, { width, ...look }] of GAMES.flatMap((one) => [
  [one, { theme: "light", language: "pt-BR" }],
  [one, { theme: "dark", language: "en", width: 380 }],
])) {
  test(`${rules.id}: gear, the stash, their dialogs and cards pass axe-core and fit, in the ${look.theme} theme`, async ({
    table,
  }) => {
    const gm = await table.join("Narrador", look);
    await gm.setting("coins", "ouro = 100, prata = 10, cobre = 1");
    const [iara] = await twoHeroes(gm, rules, { money: 1234 });
    const [ogre] = await ogres(gm, rules);
    await gm.run(async (uuid) => void (await game.facanha.allowLoot(uuid)), ogre);
    for (const given of [{ money: 125 }, { quantity: 2 }])
      await gm.run(giveInPage, { from: iara, to: "stash", ...given });
    const inspector = new Inspector(`belongings-${rules.id}-${look.theme}`, width);
    const visitDialogs = async (place, selectors) => {
      for (const selector of selectors) {
        await place.locator(`${selector}:visible`).last().click();
        await inspector.visit("dialog", dialogOf(gm));
        await dialogOf(gm).locator("[data-action=dismiss]").click();
        await expect(dialogOf(gm)).toHaveCount(0);
      }
    };
    for (const card of await gm.cards().locator(".fc-card").all()) await inspector.visit("card", card);
    const sheet = await openGear(gm, iara);
    await inspector.visit("sheet", sheet);
    await visitDialogs(
      sheet,
      ["give", "earn", "giveMoney"].map((run) => `[data-run=${run}]`),
    );
    await sheet.locator("[data-run=stash]").click();
    await inspector.visit("stash", stashWindow(gm));
    await visitDialogs(
      stashWindow(gm),
      ["take", "money", "split"].map((verb) => `[data-verb=${verb}]`),
    );
    await stashWindow(gm).locator("[data-verb=sheet]").click();
    await inspector.visit("sheet", gm.window(/^(Baú do grupo|Party stash)$/));
    await inspector.visit(
      "item",
      await gm.openSheet(await gm.run((id) => fromUuidSync(id).items.getName("Poção").uuid, iara)),
    );
    expect(inspector.faults).toEqual([]);
  });
}

test("a fight's summary lets the narrator open the fallen to looting", async ({ table }) => {
  const gm = await table.join();
  const [, rules] = GAMES;
  const iara = await enter(gm, carrier(rules, "hero", "Iara"), { owner: "Ana" });
  const ogre = await enter(gm, carrier(rules, "npc", "Ogro", { money: 7, potions: 2 }));
  const tito = await enter(gm, carrier(rules, "hero", "Tito"));
  await gm.startCombat([iara.token, tito.token, ogre.token], { initiatives: [9, 6, 3] });
  await mark(gm, ogre.actor, true);
  await press(cardsOf(gm, "core-summary"), "Encerrar o combate");
  await press(cardsOf(gm, "core-summary").last(), "Permitir saque");
  await expect(cardsOf(gm, "core-loot")).toContainText("Ogro");
  await press(hoard(gm, "Ogro"), "Pegar tudo");
  await expect.poll(() => holdings(gm, [iara.actor, ogre.actor])).toEqual([[7, 2], [0]]);
});
