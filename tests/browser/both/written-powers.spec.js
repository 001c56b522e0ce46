/** Powers that are written in the editor alone, and then played. */
import * as age from "../age/fixtures.js";
import { HEALTH, MANA, SWORD, faceOff, goblin, iara, openTab, press } from "../age/strike-fixtures.js";
import { enter, expectPm, expectPv, lines, openAt, strike } from "../alpha/duel.js";
import * as alpha from "../alpha/fixtures.js";
import { expect, test } from "../driver/index.js";
import { writeRules } from "../driver/rule-editor.js";

const HIT = [6, 5, 4];
const itemOf = (seat, uuid, name) =>
  seat.run(([id, wanted]) => fromUuidSync(id).items.getName(wanted).uuid, [uuid, name]);
const effectsOf = (seat, uuid) => seat.run((id) => fromUuidSync(id).effects.map(({ name }) => name), uuid);

async function swing(seat, sheet, ...faces) {
  const before = await seat.cards().count();
  await seat.dice(HIT, faces);
  await sheet.locator("[data-run=attack]").first().click();
  await expect(seat.cards()).toHaveCount(before + 1);
  return seat.cards().nth(before);
}

for (const [language, words] of Object.entries({
  "pt-BR": {
    tab: "Combate",
    sentence: "Ao atacar, se o oponente for morto-vivo: causa mais 1d6 de dano (fogo).",
    part: "1d6 de fogo (Espada)",
    weak: "Fraqueza: fogo",
  },
  en: {
    tab: "Combat",
    sentence: "When attacking, if the opponent is morto-vivo: deals 1d6 more damage (fire).",
    part: "1d6 fire (Espada)",
    weak: "Weakness: fire",
  },
})) {
  test(`a sword deals +1d6 fire to the undead, in ${language}`, async ({ table }) => {
    const dry = age.item("talent", "Seco", {
      rules: [{ when: { type: "always" }, do: [{ type: "affinity", how: "weak" }] }],
    });
    const { gm, uuid, foe } = await faceOff(table, iara(), goblin({}, { items: [dry] }), { language });
    const rule = {
      when: "attacking",
      if: { type: "kind", kinds: "morto-vivo" },
      do: { type: "extraDamage", amount: "1d6", damageType: "fire" },
    };
    expect(await writeRules(gm, await itemOf(gm, uuid, "Espada"), rule)).toEqual([words.sentence]);
    const sheet = await openTab(gm, uuid, words.tab);
    await expect(sheet.locator(".tab.active")).toContainText(words.sentence);

    await (await swing(gm, sheet, 1)).locator("[data-click=apply]").click();
    await expect.poll(() => gm.read(foe.actor, HEALTH)).toBe(12);
    await gm.update(foe.actor, { "system.kinds": "Mortos-vivos" });
    const card = await swing(gm, sheet, 1, 3);
    await expect(card).toContainText(words.part);
    await expect(card).toContainText(words.weak);
    await card.locator("[data-click=apply]").click();
    // 1 + FOR 2, and twice the 3 of fire.
    await expect.poll(() => gm.read(foe.actor, HEALTH)).toBe(3);
  });
}

test("a blessing gives +1 to allies' attacks for 3 rounds @both", async ({ table }) => {
  const {
    gm,
    seat: ana,
    uuid,
    own,
    foe,
  } = await faceOff(table, iara([age.item("spell", "Bênção", { cost: 2, target: 7 })]), goblin(), { player: true });
  const friend = await gm.createActor(age.hero("Bento", { strength: 1 }, { items: [SWORD] }), { owner: "Ana" });
  const near = await gm.placeToken(friend, { x: 1 });
  await writeRules(ana, await itemOf(ana, uuid, "Bênção"), {
    when: "use",
    do: { type: "add", amount: "+1", value: "attack" },
    to: { type: "allies", metres: 10 },
    until: { type: "turns", amount: 3 },
  });
  await gm.startCombat([own.token, near.token, foe.token], { initiatives: [3, 2, 1] });
  const sheet = await ana.openSheet(uuid);
  await sheet.locator("[data-action=tab][data-tab=magic]").click();
  await sheet.locator(".tab.active [data-run=cast]").first().click();
  const dialog = ana.window("Iara: Bênção");
  await expect(dialog.getByRole("checkbox", { name: "Bento" })).toBeChecked();
  await expect(dialog.getByRole("checkbox", { name: "Goblin" })).not.toBeChecked();
  await ana.dice(HIT);
  await press(dialog, "Rolar");
  await expect(ana.lastCard()).toContainText("+1 em ataques, por 3 rodadas");
  await press(ana.lastCard(), /^Aplicar efeito/);
  await expect.poll(() => effectsOf(gm, friend)).toEqual(["Bênção"]);
  expect([await gm.read(uuid, MANA), await effectsOf(gm, foe.actor)]).toEqual([8, []]);

  const other = await openTab(ana, friend, "Combate");
  const bonus = other.locator("[data-run=attack]").first();
  await expect(bonus).toHaveText("+2");
  await expect((await swing(ana, other, 1)).locator("[data-fold=sum]")).toContainText("Bênção");
  for (let turn = 0; turn < 8; turn++) await gm.nextTurn();
  await expect(bonus).toHaveText("+2");
  await gm.nextTurn();
  await expect(bonus).toHaveText("+1");
});

test("a venom, resisted by a test, takes 2 a turn, and goes when its blow is undone @both", async ({ table }) => {
  const { gm, uuid, own, foe } = await faceOff(table);
  await writeRules(gm, await itemOf(gm, uuid, "Espada"), {
    when: "hit",
    do: { type: "damage", amount: 2, each: "turn", damageType: "poison" },
    to: "other",
    resisted: { type: "test", attribute: "constitution", target: 13 },
    until: { type: "turns", amount: 3 },
    name: "Peçonha",
  });
  await gm.startCombat([own.token, foe.token], { initiatives: [2, 1] });
  const sheet = await openTab(gm, uuid, "Combate");
  const hitThen = async (...test) => {
    const card = await swing(gm, sheet, 1);
    await gm.dice(test);
    await card.locator("[data-click=apply]").click();
    return card;
  };
  await hitThen(6, 5, 1);
  await expect(gm.lastCard()).toContainText("13 contra 13");
  expect(await effectsOf(gm, foe.actor)).toEqual([]);
  const card = await hitThen(6, 4, 1);
  await expect.poll(() => effectsOf(gm, foe.actor)).toEqual(["Peçonha"]);
  await gm.nextTurn();
  await expect.poll(() => gm.read(foe.actor, HEALTH)).toBe(15 - 3 - 3 - 2);
  await gm.nextTurn();
  await gm.nextTurn();
  await expect.poll(() => gm.read(foe.actor, HEALTH)).toBe(5);
  await press(card, "Anular o cartão");
  await press(gm.page.locator(".fc-dialog"), "Desfazer tudo");
  await expect.poll(() => effectsOf(gm, foe.actor)).toEqual([]);
});

async function arena(table, items) {
  const gm = await table.join();
  const kai = await enter(gm, alpha.hero("Kai", { F: 2, H: 2, R: 2, A: 1 }, { items }), { owner: "Ana" });
  const oni = await enter(gm, alpha.npc("Oni", { F: 5, H: 2, R: 4 }, { system: { dodge: { order: "never" } } }), {
    x: 1,
  });
  const ana = await table.join("Ana");
  await ana.target(oni.token);
  await gm.target(kai.token);
  return { gm, ana, kai, oni };
}

test("a rage can be used once between rests", async ({ table }) => {
  const { gm, ana, kai } = await arena(table, [alpha.item("advantage", "Raiva")]);
  await writeRules(ana, await itemOf(ana, kai.actor, "Raiva"), {
    when: "use",
    if: { type: "uses", amount: 1, per: "rest" },
    do: { type: "add", amount: "+2", value: "F" },
    until: { type: "turns", amount: 3 },
  });
  const sheet = await openAt(ana, kai);
  const rage = () => press(sheet.getByRole("region", { name: "Poderes" }), "Usar Raiva");
  await rage();
  await expect(sheet.locator("[data-run=melee]").first()).toContainText("FA = F4 + H2 + 1d");
  await rage();
  await expect(ana.notices().last()).toContainText("os usos acabaram");
  await gm.run(
    async (id) =>
      void (await game.facanha.alpha.rest([fromUuidSync(id)], { hours: 8, advance: true, configure: false })),
    kai.actor,
  );
  await expect(sheet.locator("[data-run=melee]").first()).toContainText("FA = F2 + H2 + 1d");
  await rage();
  await expect(sheet.locator("[data-run=melee]").first()).toContainText("FA = F4 + H2 + 1d");
});

const SHIELD = {
  when: "defending",
  cost: { type: "mana", amount: 2 },
  do: { type: "multiply", amount: "1/2", value: "damageTaken" },
};

test("in 3D&T a shield spends 2 PM to halve a blow, by a click or by a standing order @both", async ({ table }) => {
  const { gm, ana, kai, oni } = await arena(table, [alpha.item("advantage", "Escudo")]);
  expect(await writeRules(ana, await itemOf(ana, kai.actor, "Escudo"), SHIELD)).toEqual([
    "Ao defender, pode pagar 2 PM: dano sofrido conta pela metade.",
  ]);
  const foe = await openAt(gm, oni, null);
  const { id } = await strike(gm, foe, [4]);
  await ana.dice(2);
  await press(ana.card(id), "Escudo (2 PM)");
  await expect(lines(ana.card(id)).last()).toContainText("FD 5");
  await expectPm(gm, kai).toBe(8);
  await press(ana.card(id), "Aplicar");
  await expectPv(gm, kai).toBe(7);
  await press(gm.card(id), "Anular o cartão");
  await expectPm(gm, kai).toBe(10);

  await press(await openAt(ana, kai), "Escudo: Sempre");
  await expect.poll(() => gm.read(kai.actor, "system.orders")).toHaveLength(1);
  const next = await strike(gm, foe, [4, 2]);
  await expect(next).toContainText("3 de dano");
  await expectPm(gm, kai).toBe(8);
});

test("in AGE the same shield holds the blow until its owner answers", async ({ table }) => {
  const {
    gm,
    seat: ana,
    uuid,
    own,
    foe,
  } = await faceOff(table, iara([age.item("talent", "Escudo")]), goblin({}, { items: [SWORD] }), { player: true });
  await writeRules(ana, await itemOf(ana, uuid, "Escudo"), SHIELD);
  await gm.target(own.token);
  const sheet = await gm.openSheet(foe.actor);
  const card = await swing(gm, sheet, 6);
  await expect(card.locator("[data-click=apply]")).toHaveCount(0);
  await press(ana.lastCard(), "Escudo (2 PM)");
  await card.locator("[data-click=apply]").click();
  await expect.poll(async () => [await gm.read(uuid, HEALTH), await gm.read(uuid, MANA)]).toEqual([17, 8]);
  const second = await swing(gm, sheet, 6);
  await press(ana.lastCard(), "Não reagir");
  await second.locator("[data-click=apply]").click();
  await expect.poll(async () => [await gm.read(uuid, HEALTH), await gm.read(uuid, MANA)]).toEqual([11, 8]);
});
