import * as age from "../age/fixtures.js";
import * as alpha from "../alpha/fixtures.js";
import { eachCut } from "../cuts.js";
import { expect, test } from "../driver/index.js";
import { writeRule } from "../driver/rule-editor.js";
import { HEALTH, press } from "./games.js";

const QUICK = { settings: { "facanha.skipDialogs": true } };
const NAMES = ["Bento", "Caio", "Dora", "Iara"];

/** Heroes of 20 with 2 of armour, and the faces that pass and fail each test of the game's trap. */
const GAMES = [
  {
    id: "age",
    hero: (name) =>
      age.hero(name, { constitution: 2, dexterity: 2, perception: 2 }, { system: { reduction: { natural: 2 } } }),
    trap: "Besta Escondida",
    sign: "Um fio esticado",
    asked: /Perception \(Prontidão\)/,
    odds: "50%",
    pass: [6, 5, 4],
    fail: [1, 2, 3],
    blow: [3, 4],
  },
  {
    id: "alpha",
    hero: (name) => alpha.hero(name, { H: 4, R: 4, A: 2 }),
    trap: "Alçapão",
    sign: "O tapete",
    asked: /Ability/,
    odds: "33,3%",
    pass: [1],
    fail: [6],
    blow: [3, 4],
  },
];

async function partyOf(gm, { hero }, owners = {}) {
  const uuids = [];
  for (const name of NAMES) uuids.push(await gm.createActor(hero(name), { owner: owners[name] ?? "Ana" }));
  return uuids;
}

const healthOf = (seat, uuids) => Promise.all(uuids.map((uuid) => seat.read(uuid, HEALTH)));
const rowOf = (card, name) => card.getByRole("group", { name, exact: true });

const run = (gm, name, victims) =>
  gm.run(
    async ([hazard, uuids]) =>
      (
        await game.facanha.runHazard(
          hazard,
          uuids?.map((id) => fromUuidSync(id)),
        )
      )?.id ?? null,
    [name, victims],
  );

const packed = (gm, id, name) =>
  gm.run(
    ([pack, wanted]) => game.packs.get(pack).index.find((one) => one.name === wanted).uuid,
    [`facanha.${id}-prepared`, name],
  );

for (const rules of GAMES) {
  const { id, trap, sign, pass, fail, blow } = rules;

  test(`${id}: four heroes meet a trap on one card in four clicks of the narrator, and it is undone`, async ({
    table,
  }) => {
    const gm = await table.join();
    const heroes = await partyOf(gm, rules);
    const sheet = await gm.openSheet(await packed(gm, id, trap));
    await expect(sheet.getByRole("row", { name: /Bento/ })).toContainText(rules.odds);
    await gm.run(() => {
      globalThis.clicks = 0;
      document.addEventListener("click", () => globalThis.clicks++, { capture: true });
    });

    await press(sheet, "Pôr em jogo");
    const card = gm.lastCard();
    await expect(rowOf(card, "Iara")).toContainText(rules.odds);
    await gm.dice(...pass, ...pass, ...fail, ...fail);
    await press(card, "Rolar por todos");
    await expect(card).toContainText("Descoberto");
    await gm.dice(...fail);
    await press(rowOf(card, "Bento"), "Desarmar");
    await expect(card).toContainText("Disparou");
    await gm.dice(...fail, ...blow, ...pass, ...fail, 6, 6);
    await press(card, "Rolar por todos");
    await expect.poll(() => healthOf(gm, heroes)).toEqual([15, 20, 20, 10]);
    expect(await gm.run(() => globalThis.clicks)).toBe(4);
    await expect(card).toContainText(
      /Bento[^]*Não escapa[^]*Caio[^]*Fica longe[^]*Dora[^]*Escapa[^]*Iara[^]*Não escapa/,
    );
    await expect(gm.cards()).toHaveCount(1);

    await table.settle();
    await card.locator("[data-click=undo][data-entry]").first().click();
    await expect.poll(() => healthOf(gm, heroes)).toEqual([20, 20, 20, 10]);
    await expect(rowOf(card, "Bento")).not.toContainText("Não escapa");
    await press(rowOf(card, "Bento"), /Aplicar/);
    await expect.poll(() => healthOf(gm, heroes)).toEqual([15, 20, 20, 10]);
    await table.settle();
    await card.locator("[data-click=undo]:not([data-entry])").last().click();
    await expect.poll(() => healthOf(gm, heroes)).toEqual([20, 20, 20, 20]);
  });

  test(`${id}: players roll their own rows, and learn of a trap only as they notice it or it springs`, async ({
    table,
  }) => {
    const gm = await table.join();
    const [ana, bruno] = [await table.join("Ana", { language: "en" }), await table.join("Bruno", QUICK)];
    const [bento, caio, dora, iara] = await partyOf(gm, rules, { Bento: "Bruno" });
    const message = await run(gm, trap, [bento, caio, iara]);
    const [hers, his, own] = [ana, bruno, gm].map((seat) => seat.card(message));
    const secrets = new RegExp(`${trap}|${sign}|%|Disarm|Found|Notices\\b(?! nothing)`);
    await expect(hers).toContainText(rules.asked);
    await expect(rowOf(hers, "Bento").getByRole("button")).toHaveCount(0);
    await press(own, "Deixar Caio de fora");

    await bruno.dice(...pass);
    await press(rowOf(his, "Bento"), "Rolar");
    await expect(his).toContainText(sign);
    await ana.dice(...fail);
    await press(rowOf(hers, "Iara"), "Roll");
    const dialog = ana.page.locator(".fc-dialog");
    await expect(dialog).not.toContainText(secrets);
    await press(dialog, "Roll");
    await expect(rowOf(hers, "Iara")).toContainText("Notices nothing");
    await expect(rowOf(his, "Bento").getByRole("button", { name: "Desarmar" })).toBeVisible();
    expect(await hers.innerHTML()).not.toMatch(secrets);
    expect(await ana.run((one) => game.messages.get(one).content, message)).not.toMatch(secrets);

    await press(own, "Disparar");
    await expect(hers).toContainText(trap);
    await ana.dice(...fail, ...blow);
    await press(rowOf(hers, "Iara"), "Resist");
    await press(dialog, "Roll");
    await expect(rowOf(hers, "Iara")).toContainText("Is caught");
    await expect.poll(() => healthOf(gm, [bento, caio, dora, iara])).toEqual([20, 20, 20, 15]);
    await expect(hers.locator("[data-click=undo]")).toHaveCount(0);
    expect(await run(ana, trap)).toBeNull();
  });
}

test("a hazard is written on its sheet, with only the words that it can play, and its test gives stunts", async ({
  table,
}) => {
  const gm = await table.join("Narrador", QUICK);
  const iara = await gm.createActor(GAMES[0].hero("Iara"), { owner: "Ana" });
  const uuid = await gm.run(
    async () => (await CONFIG.Item.documentClass.create({ name: "Brasas", type: "age-hazard" })).uuid,
  );
  const sheet = await gm.openSheet(uuid);
  await press(sheet, "Pôr em jogo");
  await expect(gm.notices()).toContainText("ainda não faz nada");
  await sheet.locator("[name='system.notice.attribute']").selectOption("perception");
  await sheet.locator("[name='system.notice.target']").fill("15");
  await sheet.locator("[name='system.notice.target']").press("Tab");
  const rule = await writeRule(sheet, {
    when: "use",
    do: { type: "hazardDamage", target: 13, damageType: "fire" },
    resisted: { type: "test", attribute: "constitution", target: 11, result: "halves" },
  });
  await expect(rule.locator(".fc-sentence")).toHaveText(
    "Ao disparar: causa dano (fogo) como um perigo de NA 13; um teste de Constituição contra 11 reduz à metade.",
  );
  await expect(rule.locator("[data-part=cost], [data-part=to]")).toHaveCount(0);

  await press(sheet, "Pôr em jogo");
  const card = gm.cards().first();
  await gm.dice(3, 4, 5);
  await press(card, "Rolar");
  await gm.dice(4, 4, 3, 4, 4, 4);
  await press(card, "Resistir");
  await expect(card).toContainText("Escapa em parte");
  await expect.poll(() => gm.read(iara, HEALTH)).toBe(16);
  await press(card, /3 PF/);
  await expect(gm.cards()).toHaveCount(2);
});

test("a hazard's damage lands once, wherever the narrator's tab is cut off, and a deleted victim holds up nobody", async ({
  table,
}) => {
  const gm = await table.join("Narrador", QUICK);
  const [, { hero, fail }] = GAMES;
  const { result } = await eachCut(table, gm, {
    orUntouched: true,
    async arrange() {
      const [who, gone] = [await gm.createActor(hero("Kai")), await gm.createActor(hero("Sumido"))];
      const message = await run(gm, "Beira do Abismo", [who, gone]);
      await table.settle();
      await gm.remove(gone);
      return { who, message };
    },
    async act({ message }) {
      await gm.dice(...fail, 3, 4, 5);
      await press(gm.card(message), "Resistir");
    },
    observe: async ({ who, message }) => [
      await gm.read(who, HEALTH),
      await gm.card(message).getByRole("button", { name: "Resistir" }).count(),
    ],
  });
  expect(result).toEqual([10, 0]);
});

test("3D&T: a failed catch offers the fall, and a failed escape the trap's damage", async ({ table }) => {
  const [gm, ana] = [await table.join("Narrador", QUICK), await table.join("Ana", { ...QUICK, language: "en" })];
  const kai = await gm.createActor(GAMES[1].hero("Kai"), { owner: "Ana" });
  await alpha.rollByMacro(ana, kai, { preset: "catchFriend" }, 1);
  await expect(ana.lastCard().getByRole("button", { name: "Roll the fall" })).toHaveCount(0);
  await alpha.rollByMacro(ana, kai, { preset: "catchFriend" }, 6);
  await press(ana.lastCard(), "Roll the fall");
  await ana.dice(5);
  await press(ana.page.locator(".fc-dialog"), "Roll");
  await expect.poll(() => gm.read(kai, HEALTH)).toBe(17);

  await gm.run(() => game.facanha.requestTest("alpha", { preset: "trap" }).then(() => null));
  await ana.dice(6);
  await press(ana.lastCard(), /Roll.*Kai/);
  await press(gm.lastCard(), "Rolar o dano da armadilha");
  await expect(ana.lastCard().getByRole("button", { name: /trap's damage/ })).toHaveCount(0);
  await gm.dice(3, 4);
  await press(gm.page.locator(".fc-dialog"), "Rolar");
  await expect.poll(() => gm.read(kai, HEALTH)).toBe(12);

  await alpha.rollByMacro(ana, kai, { preset: "senseEnemy" }, 6);
  await press(gm.lastCard(), "Pegar de surpresa");
  await expect.poll(() => gm.read(kai, "statuses")).toEqual(["surprised"]);
});

test("a hazard claims nothing that it did not do, and tells players nothing of a hidden victim", async ({ table }) => {
  const [gm, ana] = [await table.join("Narrador", QUICK), await table.join("Ana", QUICK)];
  const immune = alpha.item("advantage", "Sangue frio", {
    rules: [{ when: { type: "always" }, do: [{ type: "immune", status: "poisoned" }] }],
  });
  const kai = await gm.createActor(alpha.hero("Kai", { H: 1, R: 4, A: 5 }, { items: [immune] }), { owner: "Ana" });
  const spy = await gm.placeToken(await gm.createActor(alpha.npc("Espião", { R: 4 })), { hidden: true });
  const message = await run(gm, "Dardos na Parede", [kai, spy.actor]);
  const [own, hers] = [gm.card(message), ana.card(message)];
  await press(own, "Disparar");
  await gm.dice(6, 1, 6, 1, 6, 6);
  await press(own, "Rolar por todos");
  await expect.poll(() => gm.read(spy.actor, "statuses")).toEqual(["poisoned"]);
  await table.settle();
  expect(await healthOf(gm, [kai, spy.actor])).toEqual([20, 17]);
  await expect(rowOf(hers, "Kai")).toContainText("Tira 0 PV");
  await expect(hers).not.toContainText(/Envenenado|Espião|Desconhecido/);
  await expect(own.getByRole("button", { name: /Aplicar|Resistir/ })).toHaveCount(0);
});

test("players are told neither what an NPC lost to a hazard, nor what only a hidden victim rolls and suffers", async ({
  table,
}) => {
  const [gm, ana] = [await table.join("Narrador", QUICK), await table.join("Ana", QUICK)];
  const kai = await gm.createActor(GAMES[1].hero("Kai"), { owner: "Ana" });
  await gm.placeToken(kai);
  const orc = await gm.placeToken(await gm.createActor(alpha.npc("Orc", { R: 4, A: 1 })), { x: 1.5 });
  const spy = await gm.placeToken(await gm.createActor(alpha.npc("Espião", { R: 4 })), { x: 3, hidden: true });
  const rules = [
    { when: { type: "use" }, do: [{ type: "impact", amount: "14" }], resisted: { type: "trap" } },
    {
      when: { type: "use", whom: "caught" },
      do: [{ type: "remind", text: "Deixa pegadas de tinta." }],
      resisted: { type: "test", characteristic: "R" },
    },
  ];
  // An encounter of the same name is no obstacle.
  const kinds = [{ type: "alpha-encounter" }, { type: "alpha-hazard", system: { rules } }];
  await gm.run(
    (all) => Item.implementation.createDocuments(all.map((one) => ({ name: "Balde", ...one }))).then(() => {}),
    kinds,
  );
  const message = await run(gm, "Balde", [kai, orc.actor, spy.actor]);
  const [own, hers] = [gm.card(message), ana.card(message)];
  for (const [name, face] of [
    ["Kai", 1],
    ["Orc", 6],
    ["Orc", 1],
    ["Espião", 6],
  ]) {
    await gm.dice(face);
    await press(rowOf(own, name), "Resistir");
    await table.settle();
  }
  await expect(own.locator(".fc-hazard-call")).toHaveCount(1);
  await expect(hers.locator(".fc-hazard-call")).toHaveCount(0);
  await gm.dice(6);
  await press(rowOf(own, "Espião"), "Resistir");
  await expect(own.locator(".fc-note")).toContainText("pegadas");
  await expect(rowOf(own, "Orc")).toContainText("13 PV");
  await table.settle();
  await expect(hers).toContainText("Não escapa");
  await expect(hers).not.toContainText(/13|pegadas/);
});
