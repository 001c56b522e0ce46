import * as age from "../age/fixtures.js";
import * as alpha from "../alpha/fixtures.js";
import { expect, test } from "../driver/index.js";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const pools = { health: { override: 50 }, mana: { override: 50 } };
const friendly = { disposition: 1, actorLink: true, sight: { enabled: true } };
const hostile = { disposition: -1, displayName: 50 };
const use = (rule) => ({ rules: [{ when: { type: "use" }, ...rule }] });
const ticked = (dialog) => dialog.locator("label:has([name=targets]:checked)");

/** Iara at the left, and foes by name at their places. `lost` gives the health that each has lost. */
async function stage(table, fixtures, items, places) {
  const [gm, ana] = [await table.join(), await table.join("Ana")];
  const hero = fixtures.hero("Iara", {}, { system: pools, items, prototypeToken: friendly });
  const iara = await gm.createActor(hero, { owner: "Ana" });
  const tokens = { Iara: await gm.placeToken(iara, { x: 0, y: 6 }) };
  for (const [name, at] of Object.entries(places))
    tokens[name] = await gm.placeToken(
      await gm.createActor(fixtures.npc(name, {}, { system: pools, prototypeToken: hostile })),
      at,
    );
  const lost = () =>
    Promise.all(
      Object.keys(places).map(async (name) => 50 - (await gm.read(tokens[name].actor, "system.health.value"))),
    );
  const start = async (name) => {
    await ana.run(
      ([id, power]) => void game.facanha.usePower(fromUuidSync(id), power, { configure: true }),
      [iara, name],
    );
    return ana.window(`Iara: ${name}`);
  };
  const aim = async (dialog, at) => {
    await button(dialog, "Mirar no mapa").click();
    await ana.aim(at);
    await expect(dialog).toBeVisible();
  };
  return { gm, ana, iara, tokens, lost, start, aim };
}

test("a cone is aimed, stops at a wall, and its unseen creature is the narrator's to add @both", async ({ table }) => {
  const rule = { do: [{ type: "damage", amount: "2d6" }], to: { type: "cone", metres: 9 } };
  const items = [age.item("spell", "Bafo", { cost: 2, target: 5, ...use(rule) })];
  const { gm, ana, tokens, lost, start, aim } = await stage(table, age, items, {
    Orc: { x: 3, y: 6 },
    Sombra: { x: 4.5, y: 4.5, hidden: true },
    Abrigado: { x: 7.5, y: 6 },
    Lobo: { x: 0, y: 10.5 },
  });
  await gm.addWalls([6, 0, 6, 12, { sight: 0 }]);
  await ana.select(tokens.Iara.token);
  const dialog = await start("Bafo");
  await aim(dialog, tokens.Lobo.token);
  await expect(ticked(dialog)).toHaveText(["Lobo"]);
  await button(dialog, "Mirar no mapa").click();
  await ana.cancelAim();
  await expect(dialog).toBeVisible();
  await expect(ticked(dialog)).toHaveText(["Lobo"]);
  await aim(dialog, tokens.Orc.token);
  await expect(ticked(dialog)).toHaveText(["Orc"]);
  await expect(dialog).not.toContainText("Sombra");
  expect(await ana.run(() => canvas.tokens.controlled.length)).toBe(1);
  await ana.dice(6, 5, 4, 3, 4);
  await button(dialog, "Rolar").click();
  await ana
    .lastCard()
    .getByRole("button", { name: /^Aplicar/ })
    .click();
  await expect.poll(lost).toEqual([7, 0, 0, 0]);

  const offer = gm.cards().filter({ hasText: "há mais alguém na área" });
  await expect(gm.cards()).toHaveCount(2);
  await expect(offer.getByRole("button", { name: /^Incluir/ })).toHaveText(["Incluir Sombra"]);
  await button(offer, "Incluir Sombra").click();
  await expect(gm.cards()).toHaveCount(3);
  await gm
    .lastCard()
    .getByRole("button", { name: /^Aplicar/ })
    .click();
  await expect.poll(lost).toEqual([7, 7, 0, 0]);
  await expect(ana.cards()).toHaveCount(1);
  expect(await ana.run(() => JSON.stringify(game.messages.contents[0]))).not.toContain(tokens.Sombra.actor);
  expect([await gm.read(tokens.Iara.actor, "system.mana.value"), await gm.areas()]).toEqual([48, []]);
  // She is not asked about the cards that followed, which would tell of them.
  await button(ana.lastCard(), "Anular o cartão").click();
  await expect.poll(lost).toEqual([0, 0, 0, 0]);
});

test("an area passes an open door, and stops at a closed or a locked one", async ({ table }) => {
  const rule = { do: [{ type: "damage", amount: "5" }], to: { type: "cone", metres: 9 } };
  const items = [age.item("spell", "Bafo", { cost: 2, target: 5, ...use(rule) })];
  const { gm, tokens, start, aim } = await stage(table, age, items, { Orc: { x: 3, y: 6 }, Lobo: { x: 7.5, y: 6 } });
  await gm.addWalls([6, 0, 6, 12, { door: 1, sight: 0 }]);
  const dialog = await start("Bafo");
  for (const [ds, inside] of [
    [0, ["Orc"]],
    [1, ["Lobo", "Orc"]],
    [2, ["Orc"]],
  ]) {
    await gm.run((state) => canvas.scene.walls.contents[0].update({ ds: state }).then(() => {}), ds);
    await table.settle();
    await aim(dialog, tokens.Orc.token);
    await expect
      .poll(async () => (await ticked(dialog).allInnerTexts()).map((name) => name.trim()).sort())
      .toEqual(inside);
  }
});

test("a zone and an aura act on those who meet them, and their pictures go with them @both", async ({ table }) => {
  const lasting = (to) => use({ do: [{ type: "damage", amount: "5" }], to, until: { type: "lifted" } });
  const items = [
    alpha.item("advantage", "Brasas", lasting({ type: "zone", metres: 2 })),
    alpha.item("advantage", "Calor", lasting({ type: "aura", metres: 2, whom: "foes" })),
    alpha.item(
      "advantage",
      "Bomba",
      use({ do: [{ type: "attack", amount: "1d + 6" }], to: { type: "area", metres: 2 } }),
    ),
  ];
  const { gm, ana, tokens, lost, start, aim } = await stage(table, alpha, items, {
    Orc: { x: 9, y: 6 },
    Lobo: { x: 15, y: 6 },
    Sombra: { x: 9, y: 7.5, hidden: true },
  });
  const pictures = async () => (await gm.areas()).length;
  await gm.startCombat(
    ["Iara", "Orc", "Lobo"].map((name) => tokens[name].token),
    { initiatives: [3, 2, 1] },
  );
  let dialog = await start("Brasas");
  await aim(dialog, tokens.Orc.token);
  await button(dialog, "Usar").click();
  await expect.poll(lost).toEqual([5, 0, 0]);
  await expect.poll(pictures).toBe(1);
  const laid = await ana.lastCard().getAttribute("data-message-id");
  await button(gm.cards(), "Incluir Sombra").click();
  await button(gm.lastCard(), "Aplicar: Sombra").click();
  await expect.poll(lost).toEqual([5, 0, 5]);
  await gm.nextTurn();
  await expect.poll(lost).toEqual([10, 0, 5]);
  await gm.nextTurn();
  for (const x of [10.5, 15, 10.5]) await gm.moveToken(tokens.Lobo.token, { x, y: 6 });
  expect(await lost()).toEqual([10, 5, 5]);
  // Passing by is harmless. Passing through is not, and leaves nothing of the zone on whoever did.
  await gm.moveToken(tokens.Lobo.token, { x: 15, y: 6 });
  await gm.nextTurn();
  for (const [x, y] of [
    [15, 1.5],
    [3, 1.5],
    [3, 6],
  ])
    await gm.moveToken(tokens.Lobo.token, { x, y });
  expect(await lost()).toEqual([10, 5, 5]);
  await gm.moveToken(tokens.Lobo.token, { x: 15, y: 6 });
  expect(await lost()).toEqual([10, 10, 5]);
  expect(await gm.run((who) => fromUuidSync(who).effects.size, tokens.Lobo.actor)).toBe(0);
  await gm.moveToken(tokens.Lobo.token, { x: 10.5, y: 6 });
  const told = await ana.cards().count();
  for (const y of [12, 7.5]) await gm.moveToken(tokens.Sombra.token, { x: 9, y });
  expect([await lost(), await ana.cards().count()]).toEqual([[10, 10, 10], told]);

  // A picture that is lost, as when a tab closes midway, is drawn again from the effect.
  await gm.run(() => canvas.scene[game.release.generation < 14 ? "templates" : "regions"].contents[0].delete());
  await gm.reload();
  await expect.poll(pictures).toBe(1);
  await button(gm.card(laid), "Anular o cartão").click();
  await gm.page.locator(".fc-dialog [data-button]").first().click();
  await expect.poll(lost).toEqual([0, 0, 0]);
  await expect.poll(pictures).toBe(0);

  dialog = await start("Bomba");
  await aim(dialog, tokens.Orc.token);
  await expect(ticked(dialog)).toHaveText(["Lobo", "Orc"]);
  await button(dialog, "Atacar").click();
  await button(gm.cards(), "Incluir Sombra").click();
  await expect(gm.lastCard().locator("[data-click=answer]").first()).toBeVisible();

  await button(await start("Calor"), "Usar").click();
  await expect.poll(pictures).toBe(1);
  await ana.moveToken(tokens.Iara.token, { x: 7.5, y: 6 });
  await expect.poll(lost).toEqual([5, 0, 0]);
  const [aura] = await gm.areas();
  expect(aura.shapes?.[0] ?? aura).toMatchObject({ x: 550, y: 450 });
  await gm.remove(tokens.Iara.token);
  await expect.poll(pictures).toBe(0);
  const effects = (uuids) => uuids.flatMap((uuid) => fromUuidSync(uuid).effects.contents).length;
  expect(await gm.run(effects, [tokens.Iara.actor, tokens.Orc.actor])).toBe(0);
});

test("a zone grows with the PM spent on it, and an aura may take in its bearer", async ({ table }) => {
  const burning = (to, cost) => use({ cost, do: [{ type: "damage", amount: "5" }], to, until: { type: "lifted" } });
  const items = [
    alpha.item(
      "advantage",
      "Lodo",
      burning({ type: "zonePerMana", metres: 0.5 }, [{ type: "manaSteps", step: 2, most: "20" }]),
    ),
    alpha.item("advantage", "Geada", burning({ type: "aura", metres: 2, whom: "all" }, [])),
  ];
  const places = { Orc: { x: 9, y: 6 }, Lobo: { x: 12, y: 6 }, Rato: { x: 18, y: 6 } };
  const { gm, iara, tokens, lost, start, aim } = await stage(table, alpha, items, places);
  const dialog = await start("Lodo");
  await aim(dialog, tokens.Orc.token);
  await expect(ticked(dialog)).toHaveText(["Orc"]);
  await dialog.locator("[name=spent]").fill("9");
  await expect(ticked(dialog)).toHaveText(["Lobo", "Orc"]);
  await expect(dialog).toContainText("8 PM");
  await button(dialog, "Usar").click();
  await expect.poll(lost).toEqual([5, 5, 0]);
  await gm.moveToken(tokens.Rato.token, { x: 13.5, y: 6 });
  expect(await lost()).toEqual([5, 5, 0]);
  await gm.moveToken(tokens.Rato.token, { x: 9, y: 9 });
  expect(await lost()).toEqual([5, 5, 5]);

  await button(await start("Geada"), "Usar").click();
  await expect.poll(() => gm.read(iara, "system.health.value")).toBe(45);
});

test("a circle keeps to its range and its side of a wall, and its unseen wait for the narrator @both", async ({
  table,
}) => {
  const rule = { do: [{ type: "damage", amount: "2d6" }], to: { type: "area", metres: 2 } };
  const items = [age.item("spell", "Bola", { cost: 2, target: 5, range: 6, ...use(rule) })];
  const { gm, ana, tokens, start, aim } = await stage(table, age, items, {
    Orc: { x: 3, y: 6 },
    Sombra: { x: 3, y: 7.5, hidden: true },
    Abrigado: { x: 0, y: 1.5 },
  });
  await gm.addWalls([0, 3, 6, 3, { sight: 0 }]);
  await gm.run(
    ([who, target]) => void game.facanha.age.cast(fromUuidSync(who), "Bola", { targets: [target], configure: false }),
    [tokens.Iara.actor, tokens.Abrigado.actor],
  );
  const question = gm.page.locator(".fc-dialog");
  await expect(question).toContainText("Há uma parede");
  await gm.dice(6, 5, 4, 3, 4);
  await question.locator("[data-button]").first().click();
  await expect(gm.cards()).toHaveCount(1);
  await gm.leave();

  const dialog = await start("Bola");
  await aim(dialog, tokens.Abrigado.token);
  await expect(dialog).toContainText("Há uma parede");
  await aim(dialog, { x: 15, y: 6 });
  await expect(dialog).toContainText("além do alcance de 6 m");
  await aim(dialog, tokens.Orc.token);
  await ana.dice(6, 5, 4, 3, 4);
  await button(dialog, "Rolar").click();
  await expect(ana.cards()).toHaveCount(2);

  const back = await table.join();
  await expect(button(back.cards(), "Incluir Sombra")).toBeVisible();
  await table.settle();
  await back.run(async () => void (await game.messages.find(({ type }) => type === "core-unseen").delete()));
  await back.reload();
  await table.settle();
  await expect(back.cards()).toHaveCount(2);
});
