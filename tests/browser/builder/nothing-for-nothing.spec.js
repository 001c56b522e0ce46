import { carrier, dialogOf, holdings, noticeOf, openGear, twoHeroes } from "../belongings/support.js";
import { GAMES, cardsOf, enter } from "../both/games.js";
import { expect, test } from "../driver/index.js";
import { button, expectFigures, HANDS, itemNames, offer, press, scores, seatAna } from "./support.js";

const { pick } = HANDS.mouse;
const shot = (place, name) => process.env.SHOTS && place.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
const attributes = scores({ constitution: 3, strength: 3, dexterity: 3, perception: 3 });
const poolOf = (seat, uuid, name) => seat.read(uuid, `system.${name}`).then(({ value, max }) => `${value}/${max}`);
async function grade(seat, label) {
  await dialogOf(seat).getByLabel(label).check();
  await press(dialogOf(seat), "Continuar");
}

test("C5 the builder prices options, kits and levels, keeps what is not for sale, and keeps what is typed", async ({
  table,
}) => {
  const { ana, uuid, builder } = await seatAna(table, { type: "alpha-hero", system: { budget: { points: 12 } } });
  const left = (points) => expectFigures(builder, { "Pontos livres": `${points} / 12` });
  await press(builder, "Vantagens");
  await pick(builder, "perto da morte", "Adicionar Perto da Morte");
  await expect(offer(builder, "Perto da Morte").getByRole("button", { name: /^Tirar/ })).toBeVisible();
  await pick(builder, "lento", "Adicionar Lento");
  await expect(builder.locator(".fc-basket")).toContainText(/Perto da Morte não conta[^]*Lento não conta/);
  await left(12);

  await pick(builder, "invulnerab", "Adicionar Invulnerabilidade");
  await expect(offer(builder, "Invulnerabilidade")).toContainText("não se compra");
  await expect(noticeOf(ana, "Invulnerabilidade não se compra com pontos")).toBeVisible();

  await pick(builder, "insano", "Adicionar Insano");
  await expect(offer(builder, "Insano")).toContainText("0 a −3 pt");
  await grade(ana, "−2 pt");
  await left(14);
  await pick(builder, "ataque especial", "Adicionar Ataque Especial");
  await shot(dialogOf(ana), "grade");
  await grade(ana, /nível 2/i);
  await left(13);
  await button(builder, /^Mudar Ataque Especial/).click();
  await grade(ana, /nível 5/i);
  await left(12);
  await shot(builder, "builder");

  await press(builder, "Origem");
  for (const kit of ["Capoeirista", "Cangaceiro", "Gambiarreiro", "Repentista"])
    await pick(builder, kit, `Adicionar ${kit}`);
  await left(6);

  await press(builder, "Nome");
  await builder.getByLabel("Conceito").pressSequentially("Mestre de roda");
  await table.settle();
  await ana.reload();
  await ana.run(async (id) => void (await game.facanha.buildHero(fromUuidSync(id))), uuid);
  await press(builder, "Nome");
  await expect(builder.getByLabel("Conceito")).toHaveValue("Mestre de roda");
  await press(builder, "Concluir");
  await table.settle();
  expect(await itemNames(ana, uuid)).not.toContain("Invulnerabilidade");
  await expect((await ana.openSheet(uuid)).locator(".fc-audit")).toContainText("6 de 12");
});

test("C6 Evoluir raises a level, sells no idle option, and lets no player keep a point whose PE came back", async ({
  table,
}) => {
  const system = { pe: 30, characteristics: scores({ F: 1, H: 2, R: 2 }) };
  const { gm, ana, uuid, sheet } = await seatAna(table, { type: "alpha-hero", system });
  await press(sheet, /^Comprar um ponto/);
  await expect.poll(() => ana.stored(uuid, "system.earned")).toBe(1);
  await press(ana.lastCard(), "Desfazer: Nova");
  await expect.poll(() => ana.stored(uuid, "system")).toMatchObject({ pe: 30, earned: 0 });

  await press(sheet, "Evoluir");
  const [picker, dialog] = [ana.window("Evoluir"), dialogOf(ana)];
  await pick(picker, "perto da morte", "Adicionar Perto da Morte");
  await expect(noticeOf(ana, "Perto da Morte não conta")).toBeVisible();
  await pick(picker, "energia extra", "Adicionar Energia Extra");
  await grade(ana, /nível 1/i);
  await press(dialog, "Comprar");
  await expect(button(picker, "Energia Extra 1 → 2")).toBeVisible();
  await shot(picker, "grow");
  await press(picker, "Energia Extra 1 → 2");
  await expect(dialog.locator("tbody tr")).toHaveText(["PE 20 10"]);
  await press(dialog, "Comprar");
  const level = () => ana.read(uuid, "system.profile.extraEnergy");
  await expect.poll(level).toBe(2);
  await press(picker, "Pronto");

  await press(ana.lastCard(), "Desfazer: Nova");
  await expect(noticeOf(ana, "Nova já gastou isso")).toBeVisible();
  expect(await ana.stored(uuid, "system")).toMatchObject({ pe: 10, earned: 2 });
  await press(gm.lastCard(), "Desfazer: Nova");
  await expect(dialogOf(gm)).toContainText("dívida de 1");
  await dialogOf(gm)
    .getByRole("button", { name: /mesmo assim/ })
    .click();
  await expect(sheet.locator(".fc-audit")).toContainText("Dívida de 1 pt, por Energia Extra 1 → 2.");
  await shot(sheet.locator(".fc-audit"), "debt-alpha");
  await press(sheet, "Devolver: Energia Extra 1 → 2");
  await press(dialog, "Devolver");
  await expect(sheet.locator(".fc-audit")).toContainText(/6 de 6[^]*20 PE/);
  expect(await level()).toBe(1);
});

test("C10 H8 a lost point stays lost, a draft keeps a purchase, and a voided award shows as a debt", async ({
  table,
}) => {
  const { gm, ana, uuid, sheet, builder } = await seatAna(table, {
    type: "age-hero",
    system: { attributes: { ...attributes, dexterity: { value: 2 } }, lost: { dexterity: 1 } },
  });
  await press(sheet, "Evoluir");
  const [picker, dialog] = [ana.window("Evoluir"), dialogOf(ana)];
  await press(picker, "Destreza 2 → 3");
  await expect(noticeOf(ana, "Isso custa 2 Evoluções, e o saldo é 0.")).toBeVisible();

  const strength = "system.attributes.strength.value";
  await ana.run(async (id) => void (await game.facanha.buildHero(fromUuidSync(id))), uuid);
  await expect(builder).toContainText("conta como pontos gastos: Destreza −1");
  for (const way of ["less", "more"]) await builder.locator(`[id$=strength-${way}]`).click();
  await table.settle();
  await builder.locator("[data-action=close]").click();
  await press(await gm.openSheet(uuid), "Dar Evoluções");
  await gm.window("Dar Evoluções").getByLabel("Evoluções", { exact: true }).fill("2");
  await press(gm.window("Dar Evoluções"), "Dar Evoluções");
  await expectFigures(picker, { "Evoluções livres": "2" });
  await press(picker, "Força 3 → 4");
  await press(dialog, "Comprar");
  await press(picker, "Pronto");
  await press(sheet, "Continuar no construtor");
  await press(builder, "Concluir");
  await table.settle();
  expect(await ana.stored(uuid, strength)).toBe(4);

  await press(gm.lastCard(), "Desfazer: Nova");
  await dialogOf(gm)
    .getByRole("button", { name: /mesmo assim/ })
    .click();
  await expect(sheet).toContainText("Dívida de 2 Evoluções, por Força 3 → 4.");
  await sheet.locator(".fc-history").scrollIntoViewIfNeeded();
  await shot(sheet, "debt-age");
  await press(sheet, "Devolver: Força 3 → 4");
  await press(dialog, "Devolver");
  await expect(sheet).not.toContainText("Dívida");
  expect(await ana.stored(uuid, strength)).toBe(3);
});

test("a wound survives a ring that is switched off and on, and R that is refunded and bought", async ({ table }) => {
  const system = { pe: 10, characteristics: scores({ H: 2, R: 3 }) };
  const { gm, ana, uuid, sheet } = await seatAna(table, { type: "alpha-hero", system });
  async function buy() {
    await press(sheet, "Evoluir");
    await press(ana.window("Evoluir"), "Resistência 3 → 4");
    await press(dialogOf(ana), "Comprar");
    await table.settle();
    await press(ana.window("Evoluir"), "Pronto");
  }
  await buy();
  await gm.update(uuid, { "system.health.value": 15 });
  await press(sheet, "Devolver: Resistência 3 → 4");
  await press(dialogOf(ana), "Devolver");
  await table.settle();
  await buy();
  expect([await poolOf(ana, uuid, "health"), await poolOf(ana, uuid, "mana")]).toEqual(["15/20", "20/20"]);

  await gm.run(async (id) => {
    const ring = (await game.packs.get("facanha.alpha-items").getDocuments()).find(
      ({ name }) => name === "Anel de Reserva",
    );
    await fromUuidSync(id).update({ "system.characteristics.R.value": 6 });
    await fromUuidSync(id).createEmbeddedDocuments("Item", [ring.toObject()]);
  }, uuid);
  await table.settle();
  await gm.update(uuid, { "system.mana.value": 30 });
  await openGear(ana, uuid);
  for (const shown of ["30/30", "30/35"]) {
    await press(sheet, "Equipar Anel de Reserva");
    await table.settle();
    expect(await poolOf(ana, uuid, "mana")).toBe(shown);
  }
  // The narrator's browser lags, and settles these edits only when all are made.
  await gm.run(() => {
    const gate = new Promise((resolve) => (globalThis.letGo = resolve));
    const { prototype } = CONFIG.Actor.documentClass;
    const { update } = prototype;
    prototype.update = function (...args) {
      return gate.then(() => update.apply(this, args));
    };
  });
  await ana.run(async (id) => {
    const ring = fromUuidSync(id).items.getName("Anel de Reserva");
    for (const on of [false, true, false, true]) await ring.update({ "system.equipped": on });
  }, uuid);
  await gm.run(() => globalThis.letGo());
  await table.settle();
  expect(await poolOf(ana, uuid, "mana")).toBe("30/35");
});

test("a purchase has a card whose undo needs the goods, an empty purse is asked, and 1.000 is a thousand", async ({
  table,
}) => {
  const { gm, ana, uuid, sheet } = await seatAna(table, { type: "age-hero", system: { attributes } });
  await gm.run(() => {
    window.heard = [];
    for (const name of ["applied", "undone"])
      Hooks.on(`facanha.${name}`, ({ actor, receipt }) => window.heard.push([name, actor.name, receipt.id]));
  });
  await openGear(ana, uuid);
  await press(sheet, "Adicionar: Arma");
  const [picker, dialog] = [ana.window("Adicionar: Arma"), dialogOf(ana)];
  const held = () => holdings(ana, [uuid], "Peixeira").then(([one]) => one);
  await pick(picker, "peixeira", "Adicionar Peixeira");
  await expect(dialog).toContainText("a diferença é de 6 moedas");
  await press(dialog, "Cancelar");
  await press(picker, "Pronto");

  await press(sheet, "Ganhar ou gastar");
  await dialog.getByLabel("Moedas").pressSequentially("1.000");
  await press(dialog, "Ganhar");
  await expect.poll(held).toEqual([1000]);
  await press(sheet, "Adicionar: Arma");
  for (const after of [
    [994, 1],
    [988, 2],
  ]) {
    await pick(picker, "peixeira", "Adicionar Peixeira");
    await expect.poll(held).toEqual(after);
  }
  const cards = cardsOf(ana, "core-buy");
  await expect(cards.first()).toContainText(/1 × Peixeira\s+por 6 moedas/);
  await press(picker, "Pronto");
  await shot(cards.first(), "buy");
  await press(cards.first(), "Desfazer");
  await expect.poll(held).toEqual([994, 1]);

  const other = await gm.createActor({ name: "Bento", type: "age-hero" });
  await ana.run(
    async ([id, to]) => void (await game.facanha.give(fromUuidSync(id).items.contents[0], to)),
    [uuid, other],
  );
  await press(cards.last(), "Desfazer");
  await expect(noticeOf(ana, "já usou, alterou ou passou adiante")).toBeVisible();
  expect(await held()).toEqual([994]);
  await press(cardsOf(ana, "core-give"), "Desfazer");
  await expect.poll(held).toEqual([994, 1]);
  await table.settle();
  const heard = await gm.run(() => window.heard);
  expect(heard.map(([name, who]) => `${name} ${who}`)).toEqual([
    ...["applied Nova", "applied Nova", "undone Nova"],
    ...["applied Nova", "applied Bento", "undone Bento", "undone Nova"],
  ]);
  expect([2, 5, 6].map((index) => heard[index][2])).toEqual([0, 4, 3].map((index) => heard[index][2]));

  await ana.run(async (id) => void (await game.facanha.buildHero(fromUuidSync(id))), uuid);
  const builder = ana.window("Construtor");
  await press(builder, "Equipamento");
  await pick(builder, "peixeira", "Adicionar Peixeira");
  await press(builder, "Concluir");
  await expect.poll(held).toEqual([994, 2]);
});

for (const rules of GAMES) {
  test(`${rules.id}: leave to loot ends on standing, is not for heroes or the hidden, and the sheet's hero takes`, async ({
    table,
  }) => {
    const gm = await table.join();
    const [iara] = await twoHeroes(gm, rules);
    const zeca = (await enter(gm, carrier(rules, "hero", "Zeca"), { owner: "Ana" })).actor;
    const foe = (name, token) => enter(gm, carrier(rules, "npc", name, { money: 7 }), token);
    const [seen, hidden] = [await foe("Ogro"), await foe("Vulto")];
    await gm.update(hidden.token, { hidden: true });
    const setHealth = async (uuid, value) => (await gm.update(uuid, { "system.health.value": value }), table.settle());
    for (const uuid of [iara, seen.actor, hidden.actor]) await setHealth(uuid, 0);
    const ana = await table.join("Ana");
    await press(await openGear(ana, zeca), "Baú e saque");
    const [window, hoards] = [gm.page.locator(".fc-stash"), ana.page.locator(".fc-stash").getByRole("group")];
    await gm.run(async (id) => void (await game.facanha.openStash(id)), rules.id);
    await press(window, "Permitir todos");
    await expect(hoards).toHaveText([/Ogro/, /Baú do grupo/]);
    await expect(button(window, "Permitir todos")).toHaveCount(0);
    await press(hoards.first(), "Pegar tudo");
    await expect.poll(() => holdings(ana, [zeca])).toEqual([[7]]);

    await press(window, "Permitir saque: Iara");
    await expect(hoards).toHaveText([/Iara/, /Baú do grupo/]);
    await setHealth(iara, 5);
    await setHealth(iara, 0);
    await expect(button(window, "Permitir saque: Iara")).toBeVisible();
    await expect(hoards).toHaveText([/Baú do grupo/]);
  });
}

test("format 2's natural weapons, lost points, prices and stale leave to loot are brought up to date", async ({
  table,
}) => {
  const gm = await table.join();
  const found = await gm.run(async () => {
    const old = (type, name, system) => ({ type, name, system: { format: 2, ...system } });
    const ruled = (word) => [{ when: { type: "always" }, do: [word] }];
    const [_id, path] = ["velhaGuerreira00", "system.attributes.dexterity.value"];
    const loss = {
      ...{ id: "card.loss.0", order: 0, actor: `Actor.${_id}`, by: game.user.id, at: 0, tags: [], undone: false },
      changes: [{ op: "add", path, amount: -1 }],
      steps: [{ op: "add", path, asked: -1, stored: 3, from: 3, to: 2, min: 0, max: 10 }],
    };
    const actors = await Actor.implementation.createDocuments(
      [
        {
          ...old("age-hero", "Velha", { attributes: { dexterity: { value: 2 } } }),
          _id,
          flags: { facanha: { loot: `Actor.${_id}`, history: { slot0: JSON.stringify(loss) } } },
          items: [old("age-weapon", "Garras"), old("age-weapon", "Clava", { weight: 2 })],
        },
        {
          ...old("alpha-hero", "Velho"),
          items: [
            old("alpha-advantage", "Fôlego", { rules: ruled({ type: "extra", effect: "extraEnergy", level: 1 }) }),
            old("alpha-advantage", "Couraça", {
              cost: 0,
              rules: ruled({ type: "protection", effect: "invulnerability", damageTypes: ["fire"] }),
            }),
          ],
        },
      ],
      { keepId: true },
    );
    return actors.map(({ uuid }) => uuid);
  });
  await table.settle();
  const [age, alpha] = await gm.run((ids) => ids.map((id) => fromUuidSync(id).toObject()), found);
  expect(age).toMatchObject({
    system: { format: 3, attributes: { dexterity: { value: 2 } }, lost: { dexterity: 1, strength: 0 } },
    flags: { facanha: { loot: "" } },
    items: [{ system: { natural: true } }, { system: { natural: false } }],
  });
  expect(alpha.items.map(({ system }) => system)).toMatchObject([
    { cost: 1, reserved: false, grades: { least: 1, most: 2 } },
    { cost: 0, reserved: true, grades: { least: null, most: null } },
  ]);
});
