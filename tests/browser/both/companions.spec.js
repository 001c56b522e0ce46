import * as age from "../age/fixtures.js";
import * as alpha from "../alpha/fixtures.js";
import { eachCut } from "../cuts.js";
import { expect, test } from "../driver/index.js";
import { writeRule } from "../driver/rule-editor.js";
import { button, openEncounter } from "./battle-support.js";

const tab = (sheet, id) => sheet.locator(`[data-action=tab][data-tab=${id}]`).click();
const mana = { mana: { override: 30 } };

const entries = (seat, game, ...names) =>
  seat.run(
    async ([pack, wanted]) => {
      const all = await game.packs.get(pack).getDocuments();
      return wanted.map((name) => all.find((one) => one.name === name).toObject());
    },
    [`facanha.${game}-items`, names],
  );

/** The names in the world's actors, on the map and in the tracker. */
const names = (seat) =>
  seat.run(() => ({
    actors: game.actors.map(({ name }) => name).sort(),
    tokens: canvas.scene.tokens.map(({ name }) => name).sort(),
    order: game.combat?.turns.map(({ actor }) => actor?.name) ?? [],
  }));

const uuidOf = (seat, name) => seat.run((wanted) => game.actors.getName(wanted).uuid, name);

/** Whether this user controls an actor, and the disposition of its token. */
const standing = (seat, uuid) =>
  seat.run((id) => {
    const actor = fromUuidSync(id);
    const token = actor.token ?? canvas.scene.tokens.find(({ actorId }) => actorId === actor.id);
    return [actor.isOwner, (token ?? actor.prototypeToken).disposition];
  }, uuid);

const usePower = (seat, uuid, power, options) =>
  seat.run(
    ([id, name, given]) => game.facanha.usePower(fromUuidSync(id), name, { configure: false, ...given }).then(() => {}),
    [uuid, power, options],
  );

/** A caster of Ana's and an orc, on the map and in a fight. */
async function fight(table, fixtures, items, { language, stats, last = false } = {}) {
  const [gm, ana] = [await table.join(), await table.join("Ana", { language })];
  const hero = fixtures.hero("Iara", stats, { system: mana, items: await items(gm) });
  const iara = await gm.createActor(hero, { owner: "Ana" });
  const own = await gm.placeToken(iara, { x: 12, y: 12 });
  const orc = await gm.placeToken(await gm.createActor(fixtures.npc("Orc", stats)), { x: 13.5, y: 12 });
  await gm.startCombat([own.token, orc.token], { initiatives: last ? [3, 9] : [9, 3] });
  return { gm, ana, iara, own, orc };
}

const KOBOLDS = (gm) => entries(gm, "alpha", "Arcano", "Praga de Kobolds");
const ALONE = { actors: ["Iara", "Orc"], tokens: ["Iara", "Orc"], order: ["Iara", "Orc"] };

test("a player summons kobolds, which go with the spell and come back as they were @both", async ({ table }) => {
  const { gm, ana, iara } = await fight(table, alpha, KOBOLDS, { stats: { R: 2, H: 2 } });
  await gm.addWalls([9, 12, 18, 12, { sight: 0 }]);
  const sheet = await ana.openSheet(iara);
  await tab(sheet, "magic");
  await sheet.getByRole("button", { name: /^(Lançar|Usar).*Praga de Kobolds/ }).click();
  const dialog = ana.window("Iara: Praga de Kobolds");
  await ana.dice(3);
  await button(dialog, "Usar").click();
  await table.settle();
  await expect(ana.lastCard()).toContainText("Invoca 3 × Kobold (F1 H0 R0 A1 PdF1)");
  const three = ["Kobold 1", "Kobold 2", "Kobold 3"];
  const all = ["Iara", ...three, "Orc"];
  expect(await names(ana)).toEqual({ actors: all, tokens: all, order: all });
  // Each has a space of its own next to her, on her side of the wall.
  const spaces = await gm.run(() => canvas.scene.tokens.map(({ x, y }) => [x / 100, y / 100]));
  expect(new Set(spaces.map(String)).size).toBe(5);
  for (const [x, y] of spaces) expect([Math.abs(x - 8) <= 1, [8, 9].includes(y)]).toEqual([true, true]);
  const first = await uuidOf(gm, "Kobold 1");
  expect([await standing(ana, first), await ana.read(first, "system.stats")]).toEqual([
    [true, 1],
    { F: 1, H: 0, R: 0, A: 1, PdF: 1 },
  ]);
  await tab(sheet, "main");
  await expect(sheet.getByRole("region", { name: "Aliados e criaturas" }).getByRole("listitem")).toHaveCount(3);
  await button(sheet, "Abrir Kobold 1").click();
  await expect(ana.window("Kobold 1")).toContainText("Invocação de Iara: some quando Praga de Kobolds acabar.");

  await ana.update(iara, { "system.money": 5 });
  await ana.run((ids) => game.facanha.giveMoney(...ids.map((id) => fromUuidSync(id)), 5).then(() => {}), [iara, first]);
  await expect(ana.notices().last()).toContainText("não dá nem recebe nada");
  expect(await ana.read(iara, "system.money")).toBe(5);

  // One falls, and the narrator deletes another.
  await ana.update(first, { "system.health.value": 0 });
  await gm.remove(await uuidOf(gm, "Kobold 3"));
  const left = all.filter((name) => name !== "Kobold 3");
  expect(await names(ana)).toEqual({ actors: left, tokens: left, order: left });
  const casting = await ana.cards().first().getAttribute("data-message-id");
  await ana.openSheet(iara);
  await tab(sheet, "status");
  await button(sheet, "Largar Praga de Kobolds").dispatchEvent("click");
  await expect.poll(() => names(ana)).toEqual(ALONE);
  await table.settle();
  await button(ana.lastCard(), "Anular o cartão").click();
  await expect.poll(() => names(ana)).toEqual({ actors: left, tokens: left, order: left });
  await table.settle();
  expect([await ana.read(first, "system.health.value"), await standing(ana, first)]).toEqual([0, [true, 1]]);
  await button(gm.card(casting), "Anular o cartão").click();
  await expect.poll(() => names(ana)).toEqual(ALONE);
  expect(await ana.read(iara, "system.mana.value")).toBe(30);
});

test("an AGE player's wolf counts in a forecast, bites, and goes when its spell is not kept up, in English", async ({
  table,
}) => {
  const items = (gm) => entries(gm, "age", "Chamado do Mato");
  const { gm, ana, iara, orc } = await fight(table, age, items, { language: "en", stats: { magic: 3 }, last: true });
  await gm.nextTurn();
  const outlook = await gm.run(
    ([heroes, foes]) => game.facanha.forecast({ heroes, foes, fights: 20, seed: 1 }),
    [iara, orc.actor],
  );
  // Neither has a weapon, so only her wolves can win it.
  expect([outlook.unplayed, outlook.win > 0.5]).toEqual([[], true]);
  const sheet = await ana.openSheet(iara);
  await tab(sheet, "magic");
  await ana.dice(6, 5, 4);
  await sheet.getByRole("button", { name: /^Cast Chamado do Mato/ }).click();
  await expect(ana.lastCard()).toContainText("1 × Lobo-guará (CON 1, DEX 2, STR 1, PER 3, WIL 0)");
  await ana
    .lastCard()
    .getByRole("button", { name: /^Apply/ })
    .click();
  await expect.poll(async () => (await names(ana)).order).toEqual(["Orc", "Iara", "Lobo-guará"]);
  await table.settle();
  await tab(sheet, "main");
  await button(sheet.getByRole("region", { name: "Allies and creatures" }), "Open Lobo-guará").click();
  const wolf = ana.window("Lobo-guará");
  await expect(wolf).toContainText("Summoned by Iara");
  await ana.nextTurn();
  await ana.target(orc.token);
  await ana.dice(6, 5, 4, 3);
  await wolf.getByRole("button", { name: /^Attack.*Dentes de Fera/ }).click();
  await expect(ana.lastCard()).toContainText("Hit");
  // The orc's turn, hers with no Manter, and its end.
  for (let turn = 0; turn < 3; turn++) await gm.nextTurn();
  expect(await names(ana)).toEqual({ ...ALONE, order: ["Orc", "Iara"] });
});

test("a hidden caster's copies of a world NPC, written in the editor, leak nothing and go with it", async ({
  table,
}) => {
  const [gm, ana] = [await table.join(), await table.join("Ana")];
  const iara = await gm.placeToken(await gm.createActor(alpha.hero("Iara", { R: 2 }), { owner: "Ana" }), {
    x: 9,
    y: 9,
  });
  const mould = await gm.createActor(alpha.npc("Morcego", { H: 3, R: 1 }, { system: { money: 50 } }));
  await gm.update(mould, { "system.health.value": 1 });
  const witch = await gm.createActor(alpha.npc("Bruxa", { R: 2 }, { items: [alpha.item("advantage", "Revoada")] }));
  const editor = await gm.openSheet(await gm.run((id) => fromUuidSync(id).items.contents[0].uuid, witch));
  const verb = { type: "summonActor", amount: "2", actors: ["Morcego"] };
  const rule = await writeRule(editor, { when: "use", do: verb, until: "fight" });
  await expect(rule).toContainText("invoca 2 × Morcego");
  const hidden = await gm.placeToken(witch, { x: 12, y: 9, hidden: true });
  await gm.startCombat([iara.token, hidden.token], { initiatives: [3, 9] });
  await usePower(gm, hidden.actor, "Revoada");
  await table.settle();
  expect((await names(gm)).order).toEqual(["Bruxa", "Morcego 1", "Morcego 2", "Iara"]);
  const bat = await uuidOf(gm, "Morcego 1");
  const own = ["stats.H", "health.value", "money"].map((path) => gm.read(bat, `system.${path}`));
  expect([await Promise.all(own), await standing(ana, bat)]).toEqual([
    [3, 5, 0],
    [false, -1],
  ]);
  expect(await ana.tokensSeen()).toEqual(["Iara"]);
  for (const name of ["chat", "combat", "actors"]) await expect(await ana.showTab(name)).not.toContainText("Morcego");
  await gm.remove(hidden.token);
  expect(await names(gm)).toEqual({ actors: ["Bruxa", "Iara", "Morcego"], tokens: ["Iara"], order: ["Iara"] });
});

test("a creature is dropped on a hero, linked to Aliado and released, and its player controls it meanwhile", async ({
  table,
}) => {
  const [gm, ana] = [await table.join(), await table.join("Ana")];
  const items = await entries(gm, "alpha", "Aliado", "Familiar");
  const iara = await gm.createActor(alpha.hero("Iara", { H: 4, R: 2 }, { items }), { owner: "Ana" });
  const robot = await gm.createActor(alpha.npc("Robô", { H: 1, R: 2 }, { system: { money: 9 } }));
  const sheet = await ana.openSheet(iara);
  await ana.drop({ type: "Actor", uuid: robot }, sheet);
  await expect(ana.notices().last()).toContainText("Só o narrador pode dar essa criatura");
  const narrators = await gm.openSheet(iara);
  await gm.drop({ type: "Actor", uuid: iara }, narrators);
  await expect(gm.notices().last()).toContainText("Só um PdN do mesmo jogo");
  await gm.drop({ type: "Actor", uuid: robot }, narrators);
  expect(await standing(ana, robot)).toEqual([true, 1]);
  const list = sheet.getByRole("region", { name: "Aliados e criaturas" });
  await expect(list).toContainText("Robô PV 10/10");

  // She links it to her trait herself, and the link outlives its name.
  await button(sheet, "Escolher a criatura de Aliado").click();
  await table.settle();
  await ana.update(robot, { name: "Lata Velha", "system.health.value": 7 });
  const trait = sheet.locator("[data-item-id]", { hasText: "Aliado" }).first();
  await expect(button(trait, "Abrir Lata Velha")).toBeVisible();
  await expect(trait).toContainText("ligado ao personagem Lata Velha");
  await expect(list).toContainText("Lata Velha PV 7/10");
  await usePower(ana, iara, "Comando de Aliado", { targets: [robot] });
  await expect.poll(() => ana.read(robot, "system.stats.H")).toBe(4);

  // One from a compendium is imported, for the trait that it is dropped on.
  const { uuid, name } = await gm.run(
    async () => (await game.packs.get("facanha.alpha-adversaries").getIndex()).contents[0],
  );
  await gm.drop({ type: "Actor", uuid }, narrators.locator("[data-item-id]", { hasText: "Familiar" }).first());
  await expect(button(sheet, `Abrir ${name}`)).toHaveCount(2);

  await button(list, "Liberar Lata Velha").click();
  await expect.poll(() => standing(ana, robot)).toEqual([false, -1]);
  await expect(list).not.toContainText("Lata Velha");
});

test("one token of several is made a mount on its own sheet, follows its rider's player, and is no loot", async ({
  table,
}) => {
  const [gm, ana] = [await table.join("Narrador", { language: "en" }), await table.join("Ana")];
  const iara = await gm.createActor(age.hero("Iara"), { owner: "Ana" });
  const horse = await gm.createActor(age.npc("Cavalo", {}, { system: { money: 5, extra: true } }));
  const [hers, wild] = [await gm.placeToken(horse, { x: 9, y: 9 }), await gm.placeToken(horse, { x: 12, y: 9 })];
  const sheet = await gm.openSheet(hers.actor);
  await button(sheet, "Edit").click();
  await sheet.getByLabel("Belongs to").selectOption({ label: "Iara" });
  await expect.poll(() => standing(ana, hers.actor)).toEqual([true, 1]);
  expect(await standing(ana, wild.actor)).toEqual([false, -1]);
  await expect((await ana.openSheet(iara)).getByRole("region", { name: "Aliados e criaturas" })).toContainText(
    "Cavalo",
  );

  // It comes to a fight with her, and the other does not.
  await gm.placeToken(iara, { x: 6, y: 9 });
  await button(await openEncounter(gm), "Forecast a fight").click();
  const forecast = gm.page.locator(".fc-forecast");
  await expect(forecast.getByRole("group", { name: /^Cavalo/ }).locator("[data-count]")).toHaveText(["1"]);

  for (const { actor } of [hers, wild]) await gm.update(actor, { "system.health.value": 0 });
  await gm.run(() => game.facanha.openStash("age").then(() => {}));
  await button(gm.page, "Allow all").click();
  await table.settle();
  const opened = await Promise.all([hers, wild].map(({ actor }) => gm.read(actor, "flags.facanha.loot")));
  expect(opened.map(Boolean)).toEqual([false, true]);

  await gm.update(iara, { [`ownership.${await ana.run(() => game.user.id)}`]: 0 });
  expect(await standing(ana, hers.actor)).toEqual([false, 1]);
});

test("a narrator's tab that is cut while creatures come, or go, leaves none astray", async ({ table }) => {
  const { gm, iara } = await fight(table, alpha, KOBOLDS, { stats: { R: 2 } });
  const cast = async () => {
    await gm.dice(2);
    await usePower(gm, iara, "Praga de Kobolds");
  };
  const drop = () =>
    gm.run(async (id) => {
      const actor = fromUuidSync(id);
      const ids = actor.effects.filter(({ flags }) => flags.facanha.keeps).map((one) => one.id);
      if (ids.length) await actor.deleteEmbeddedDocuments("ActiveEffect", ids);
    }, iara);
  const rested = async () => {
    await drop();
    await gm.update(iara, { "system.mana.value": 30 });
  };
  const observe = () => names(gm);
  const coming = await eachCut(table, gm, { arrange: rested, act: cast, observe });
  const all = ["Iara", "Kobold 1", "Kobold 2", "Orc"];
  expect(coming.result).toEqual({ actors: all, tokens: all, order: all });
  const going = await eachCut(table, gm, { arrange: () => rested().then(cast), act: drop, observe });
  expect(going.result).toEqual(ALONE);
});

test("with no narrator and no map, the creatures wait, then join the fight, and go with their caster", async ({
  table,
}) => {
  const [first, ana] = [await table.join(), await table.join("Ana")];
  const hero = alpha.hero("Iara", { R: 2 }, { items: await entries(first, "alpha", "Grunts") });
  const [iara, orc] = [await first.createActor(hero, { owner: "Ana" }), await first.createActor(alpha.npc("Orc"))];
  await first.run(
    async (uuids) => {
      const combatants = uuids.map((uuid, at) => ({ actorId: fromUuidSync(uuid).id, initiative: 9 - at }));
      const combat = await CONFIG.Combat.documentClass.create({ active: true });
      await combat.createEmbeddedDocuments("Combatant", combatants);
      await combat.startCombat();
    },
    [orc, iara],
  );
  await table.settle();
  await first.leave();
  await ana.dice(2);
  await usePower(ana, iara, "Grunts");
  await expect(ana.notices().last()).toContainText("as criaturas chegam quando um narrador estiver na mesa");
  const gm = await table.join();
  await table.settle();
  expect(await names(ana)).toMatchObject({ tokens: [], order: ["Orc", "Iara", "Capanga 1", "Capanga 2"] });
  // The last of the round has the turn as it goes.
  for (let turn = 0; turn < 3; turn++) await gm.nextTurn();
  await gm.remove(iara);
  const { actors, order } = await names(ana);
  expect([actors, order.filter(Boolean)]).toEqual([["Orc"], ["Orc"]]);
});
