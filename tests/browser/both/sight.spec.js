import { expect, test } from "../driver/index.js";
import { bringIn, button, cardsOf, FIGHTS, openEncounter, rowsOf } from "./battle-support.js";
import { endFightAnyway } from "../panel-support.js";

const SHOWN = { displayName: 30, disposition: -1 };
const SIGHTED = { sight: { enabled: true } };
const tokensOf = (placed) => placed.map(({ token }) => token);
const npc = (id, name) => ({ name, type: `${id}-npc`, prototypeToken: { ...SHOWN, actorLink: true } });

/** Everything that the chat tells a user: each card, its `content`, and its forum post. */
const everythingTold = (seat) =>
  seat.run(async () => {
    const texts = [];
    for (const message of game.messages.filter(({ visible }) => visible)) {
      const post = await game.facanha.copyForForum(message, { configure: false });
      texts.push(message.content, (await message.renderHTML()).textContent, post);
    }
    return texts.join("\n");
  });

/** Opens a first weapon's dialog, or makes its attack. */
function attack([id, who, options]) {
  const actor = fromUuidSync(who);
  const { weapon = actor.items.find(({ type }) => type === "age-weapon"), ...given } = options;
  const made = id === "age" ? game.facanha.age.attack(actor, weapon, given) : game.facanha.alpha.attack(actor, given);
  return options.configure ? undefined : made.then((message) => message.id);
}

for (const id of ["age", "alpha"]) {
  const { minion, attack: blow } = FIGHTS[id];

  test(`${id}: a dungeon's unseen are in no list, fight, group attack, card or summary of a player's`, async ({
    table,
  }) => {
    const gm = await table.join("Narrador", { settings: { "facanha.quietChat": false } });
    const { heroes, foes } = await bringIn(gm, id, [minion]);
    const hero = await gm.placeToken(heroes[0], SIGHTED);
    await gm.update(hero.actor, { "system.health.override": 200, "system.health.value": 200 });
    const [door] = await gm.addWalls([9, 0, 9, 15, { door: 1, ds: 0 }]);
    const place = async (name, data) => gm.placeToken(await gm.createActor(npc(id, name)), data);
    const behind = await gm.placeToken(foes[0], { ...SHOWN, x: 12 });
    const gang = [];
    for (const [x, y, hidden] of [
      [1.5, 0],
      [1.5, 1.5],
      [0, 1.5, true],
    ])
      gang.push(await gm.placeToken(foes[0], { ...SHOWN, x, y, hidden: Boolean(hidden) }));
    await place("Dragão", { x: 15 });
    const mimic = await place("Mímico", { x: 3, disposition: -2 });
    await place("Taverneiro", { x: 4.5, disposition: 0 });
    await place("Baú", { x: 6 });
    await gm.placeToken(await gm.createActor(npc(id === "age" ? "alpha" : "age", "Forasteiro")), { y: 3 });
    await gm.run(async () => {
      game.modules.set("item-piles", { id: "item-piles", active: true });
      game.itempiles = { API: { isValidItemPile: ({ name }) => name === "Baú" } };
      await Combat.implementation.create({ scene: canvas.scene.id, active: true });
    });

    const ana = await table.join("Ana", { settings: { "facanha.quietChat": false } });
    const listed = async () => {
      await ana.run(attack, [id, hero.actor, { configure: true }]);
      const dialog = ana.page.locator(".fc-dialog");
      await expect(dialog).toContainText("Taverneiro");
      const text = await dialog.textContent();
      await button(dialog, "Cancelar").click();
      await expect(dialog).toHaveCount(0);
      return text.match(new RegExp(`${minion} \\w|Dragão|Mímico`, "g")).sort();
    };
    expect(await listed()).toEqual([`${minion} 1`, `${minion} 2`]);
    await gm.update(door, { ds: 1 });
    expect(await listed()).toEqual([`${minion} 1`, `${minion} 2`, `${minion} 3`, "Dragão"].sort());
    await gm.update(door, { ds: 0 });

    const panel = await openEncounter(gm);
    await button(panel, "Começar um combate").click();
    const muster = gm.window("Quem entra no combate?");
    await expect(muster.getByRole("checkbox", { checked: true })).toHaveCount(3);
    await expect(muster).not.toContainText(/Baú|Forasteiro/);
    for (const name of ["Taverneiro", "Dragão", `${minion} 3`])
      await expect(muster.getByRole("checkbox", { name })).not.toBeChecked();
    await muster.getByRole("checkbox", { name: new RegExp(`${minion} [A-Z]$`) }).check();
    await muster.getByRole("checkbox", { name: "Mímico" }).check();
    await button(muster, "Rolar a iniciativa").click();
    const group = panel.getByRole("group", { name: `${minion} ×3`, exact: true });
    await expect(group).toContainText("1 espera fora de vista");
    await expect(panel.locator("[data-does=next]")).toBeVisible();
    expect(await gm.run(() => game.combats.map(({ combatants }) => combatants.size))).toEqual([5]);

    await gm.dice(Array(id === "age" ? 6 : 2).fill(1));
    await button(group, blow).click();
    await expect(cardsOf(ana, "core-volley")).toContainText(`${minion} ×2`);
    await expect(rowsOf(cardsOf(gm, "core-volley"))).toHaveCount(2);
    // Two beside the hero are not three, whoever else lurks there.
    await expect(cardsOf(gm, "core-volley")).not.toContainText("Três contra um");

    const targets = [gang[0].actor, gang[2].actor, mimic.actor];
    const card = await gm.run(attack, [id, hero.actor, { targets, configure: false }]);
    await expect(gm.card(card)).toContainText("Mímico");
    await endFightAnyway(gm, panel);
    await expect(cardsOf(gm, "core-summary")).toContainText(`${minion} ×3`);
    for (const token of tokensOf([gang[2], mimic, behind])) await gm.remove(token);
    const told = await everythingTold(ana);
    expect(told).toContain(`${minion} 1`);
    expect(told.match(/.*(Mímico|Alguém|×3|\b[0-3] de 3\b).*/g)).toBeNull();
    await expect(cardsOf(ana, "core-summary")).toContainText(`${minion} ×2`);
    expect(await gm.run((one) => game.messages.get(one).content, card)).not.toMatch(/Mímico|Alguém|de 3/);
  });

  test(`${id}: the blind can attack a fighter at hand, and no prepared fight or list of names tells of the unseen`, async ({
    table,
  }) => {
    const gm = await table.join("Narrador", { settings: { "facanha.quietChat": false } });
    const { heroes } = await bringIn(gm, id);
    const hero = await gm.placeToken(heroes[0], SIGHTED);
    await gm.addWalls([9, 0, 9, 15]);
    const place = async (name, data) => gm.placeToken(await gm.createActor(npc(id, name)), data);
    const [orc, archer] = [await place("Orc", { x: 1.5 }), await place("Arqueiro", { x: 12 })];
    const [lurker, guard] = [await place("Espião", { x: 3, hidden: true }), await place("Guarda", { x: 15 })];
    await place("Taverneiro", { x: 4.5 });
    await gm.startCombat(tokensOf([hero, orc, archer, lurker]), { initiatives: [4, 3, 2, 1] });
    const bosses = [await gm.createActor(npc(id, "Dragão")), await gm.createActor(npc(id, "Lacaio"))];
    await gm.run(
      async ([next, uuids]) => {
        const prepare = async (scene, tokens, active) => {
          const combat = await Combat.implementation.create({ scene: scene.id, active });
          const combatants = tokens.map(({ id: tokenId, actorId }) => ({ tokenId, actorId, sceneId: scene.id }));
          await combat.createEmbeddedDocuments("Combatant", combatants);
        };
        const lair = await Scene.implementation.create({ name: "Covil", tokenVision: false });
        const data = uuids.map((uuid, at) => ({
          name: fromUuidSync(uuid).name,
          actorId: uuid.slice(6),
          actorLink: !at,
          displayName: 30,
        }));
        await prepare(lair, await lair.createEmbeddedDocuments("Token", data), false);
        await prepare(canvas.scene, [fromUuidSync(next)], false);
      },
      [guard.token, bosses],
    );

    const ana = await table.join("Ana", { settings: { "facanha.quietChat": false } });
    const listed = async () => {
      await ana.run(attack, [id, hero.actor, { configure: true }]);
      const dialog = ana.page.locator(".fc-dialog");
      await expect(dialog).toContainText("Orc");
      const text = await dialog.textContent();
      await button(dialog, "Cancelar").click();
      await expect(dialog).toHaveCount(0);
      return text.match(/Orc|Arqueiro|Espião|Guarda|Taverneiro|Dragão|Lacaio/g);
    };
    expect(await listed()).toEqual(["Orc", "Taverneiro"]);
    await gm.run(async (who) => {
      await fromUuidSync(who).createEmbeddedDocuments("ActiveEffect", [{ name: "Venda", statuses: ["blind"] }]);
    }, hero.actor);
    await table.settle();
    expect(await ana.tokensSeen()).not.toContain("Orc");
    expect(await listed()).toEqual(["Orc"]);
    if (id === "age") {
      await ana.run(async (who) => {
        const system = { kind: "ranged", range: { maximum: 1 } };
        await fromUuidSync(who).createEmbeddedDocuments("Item", [{ name: "Dardo", type: "age-weapon", system }]);
      }, hero.actor);
      await ana.run(attack, [id, hero.actor, { weapon: "Dardo", targets: [orc.actor], configure: true }]);
      const dialog = ana.page.locator(".fc-dialog");
      await expect(dialog.locator("[name=distance]")).toHaveValue("");
      await expect(dialog).toContainText("Orc está fora de alcance.");
      await button(dialog, "Cancelar").click();
    }
    await gm.endCombat();

    await gm.run(
      async ([game_, uuids]) => {
        const [all, { facanha }, configure] = [uuids.map((uuid) => fromUuidSync(uuid)), game, false];
        await facanha.damage(all, 1);
        await facanha.requestTest(game_, game_ === "age" ? { attribute: "strength" } : { characteristic: "H" }, all);
        if (game_ === "alpha") return void (await facanha.alpha.rest(all, { hours: 8, configure }));
        await facanha.age.rest(all, "long", { configure });
        await facanha.age.rollHazard(all, { target: 12 });
        await facanha.age.advancedTest({ participants: all, attribute: "strength", configure });
      },
      [id, [hero, orc, lurker, guard].map(({ actor }) => actor)],
    );
    await table.settle();
    await expect(cardsOf(ana, "core-request")).toContainText("Orc");
    await expect(cardsOf(gm, "core-request")).toContainText("Espião");

    // On a scene that the narrator is not viewing, its own walls decide.
    await gm.run(
      async ([party, stranger]) => {
        const crypt = await Scene.implementation.create({ name: "Cripta", tokenVision: true });
        await crypt.createEmbeddedDocuments("Wall", [{ c: [600, 0, 600, 1000] }]);
        const common = { actorId: fromUuidSync(stranger).id, actorLink: false, displayName: 30 };
        await crypt.createEmbeddedDocuments("Token", [
          { name: "Herói", actorId: fromUuidSync(party).id, actorLink: true },
        ]);
        const tokens = await crypt.createEmbeddedDocuments("Token", [
          { ...common, name: "Bardo", x: 300 },
          { ...common, name: "Espião", x: 400, hidden: true },
          { ...common, name: "Guarda", x: 900 },
        ]);
        await game.facanha.damage(
          tokens.map(({ actor }) => actor),
          1,
        );
      },
      [heroes[0], bosses[1]],
    );
    await expect(ana.lastCard()).toContainText("Bardo");
    expect((await everythingTold(ana)).match(/.*(Espião|Guarda|Alguém).*/g)).toBeNull();
  });
}

test("a linked NPC keeps its token's name once the token is gone, and an older card keeps its secret", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  const hero = await gm.createActor({ name: "Iara", type: "age-hero" }, { owner: "Ana" });
  const count = await gm.createActor(npc("age", "Conde Vampiro"));
  const butler = await gm.placeToken(count, { name: "Mordomo" });
  const lurker = await gm.placeToken(await gm.createActor(npc("age", "Espião")), { hidden: true, actorLink: false });
  await gm.run(
    async ([who, user, old]) => {
      const flags = { facanha: { power: "Olhar", user } };
      await fromUuidSync(who).createEmbeddedDocuments("ActiveEffect", [{ name: "Olhar", flags }]);
      const subject = { uuid: old, name: "Espião", img: "", masked: true };
      const state = { game: "age", fight: "gone", rounds: 2, rows: [{ subject, side: "foes", dealt: 0, taken: 0 }] };
      await ChatMessage.implementation.create({ type: "core-summary", system: { format: 2, state } });
    },
    [hero, count, lurker.actor],
  );
  for (const token of tokensOf([butler, lurker])) await gm.remove(token);
  const ana = await table.join("Ana");
  const sheet = await ana.openSheet(hero);
  await expect(sheet).toContainText("Mordomo");
  await gm.run(async (who) => {
    await game.facanha.age.rollTest(fromUuidSync(who), { attribute: "strength", configure: false });
  }, count);
  await expect(gm.lastCard()).toContainText("Conde Vampiro");
  const told = await everythingTold(ana);
  expect(told).toContain("Mordomo");
  expect(told + (await sheet.textContent())).not.toMatch(/Conde|Espião|Alguém/);
});

test("a circle that is aimed at a wall stays on the aimer's side of it @both", async ({ table }) => {
  const gm = await table.join("Narrador");
  const rules = [{ when: { type: "use" }, do: [{ type: "damage", amount: "5" }], to: { type: "area", metres: 3 } }];
  const items = [{ name: "Bomba", type: "alpha-advantage", system: { rules } }];
  const hero = await gm.placeToken(await gm.createActor({ name: "Iara", type: "alpha-hero", items }), { y: 6 });
  for (const [name, x] of Object.entries({ Aquém: 7.5, Além: 9 }))
    await gm.placeToken(await gm.createActor(npc("alpha", name)), { x, y: 6 });
  await gm.addWalls([9, 0, 9, 15]);
  await gm.run((who) => void game.facanha.usePower(fromUuidSync(who), "Bomba", { configure: true }), hero.actor);
  const dialog = gm.window("Iara: Bomba");
  await button(dialog, "Mirar no mapa").click();
  await gm.aim({ x: 9, y: 6 });
  await expect(dialog.locator("label:has([name=targets]:checked)")).toHaveText(["Aquém"]);
});

test("K7 K8 K10 the map and the scene count alike alone, in a group and in the odds, in a unit asked about once", async ({
  table,
}) => {
  const gm = await table.join("Narrador", { language: "en", settings: { "facanha.quietChat": false } });
  const { foes } = await bringIn(gm, "age", ["Salteador"]);
  const data = { name: "Alvo", type: "age-hero", system: { health: { override: 200 }, defense: { override: 10 } } };
  const hero = await gm.placeToken(await gm.createActor(data, { owner: "Ana" }), { x: 1.5, y: 1.5 });
  const gang = [];
  for (const x of [0, 1.5, 3]) gang.push(await gm.placeToken(foes[0], { x, disposition: -1 }));
  await gm.placeToken(foes[0], { x: 18, disposition: -1 });
  await gm.select(...tokensOf([hero, ...gang]));
  const panel = await openEncounter(gm);
  await button(panel, "Start a fight").click();
  const group = panel.getByRole("group", { name: "Salteador ×3", exact: true });
  await expect(panel.locator("[data-does=next]")).toBeVisible();

  /** What 1, 2 and 3 come to with a weapon, alone and in the group. */
  const totals = async (weapon) => {
    await gm.dice(Array(4).fill([1, 2, 3]).flat());
    const alone = await gm.run(attack, ["age", gang[0].actor, { weapon, targets: [hero.actor], configure: false }]);
    const before = await cardsOf(gm, "core-volley").count();
    await button(group, weapon).click();
    await expect(cardsOf(gm, "core-volley")).toHaveCount(before + 1);
    const texts = [gm.card(alone), rowsOf(cardsOf(gm, "core-volley").last()).first()];
    return Promise.all(texts.map(async (one) => Number(/(\d+) against/.exec(await one.textContent())[1])));
  };
  // FOR 2 and a focus, and three on one.
  expect(await totals("Facão")).toEqual([11, 11]);
  for (const name of ["Darkness", "Under water"]) {
    await button(gm.page.locator(".fc-panel"), name).click();
    await expect(button(gm.page.locator(".fc-panel"), name)).toHaveAttribute("aria-pressed", "true");
  }
  expect(await totals("Facão")).toEqual([9, 9]);

  await gm.run(attack, ["age", gang[0].actor, { weapon: "Funda", targets: [hero.actor], configure: true }]);
  const dialog = gm.page.locator(".fc-dialog");
  for (const name of ["Target in melee", "Poor sight", "Under water"])
    await expect(dialog.getByRole("checkbox", { name })).toBeChecked();
  await expect(dialog.getByRole("checkbox", { name: "Three to one" })).not.toBeChecked();
  await button(dialog, "Cancel").click();

  await gm.updateScene({ grid: { units: "varas" } });
  const question = gm.window("This scene's scale");
  await question.getByLabel("Metres in one space").fill("6");
  await button(question, "Continue").click();
  await table.settle();
  await gm.reload();
  await gm.run(attack, ["age", gang[1].actor, { weapon: "Funda", targets: [hero.actor], configure: true }]);
  await expect(dialog).toHaveCount(1);
  await expect(dialog.locator("[name=distance]")).toHaveValue("6");
});

test("new tokens go near the view's centre, snapped and apart, unless the narrator places them @both", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  await bringIn(gm, "age");
  await gm.run(async () => {
    if (canvas.level) await canvas.scene.view({ level: "upperFloor000000" });
    canvas.pan({ x: 1030, y: 720 });
    await game.facanha.openForecast();
  });
  const window = gm.page.locator(".fc-forecast");
  for (const label of Array(3).fill("Salteador")) await window.locator("[name=foes-add]").selectOption({ label });
  await expect(window.locator("[data-count]").last()).toHaveText("3");
  await window.locator("[data-does=begin]").click();
  await expect(async () => {
    await gm.page.keyboard.press("Escape");
    expect(await gm.run(() => Boolean(game.combat?.started))).toBe(true);
  }).toPass();
  const drawn = await gm.run(() => canvas.tokens.placeables.map(({ document: { x, y } }) => [x, y]));
  expect(new Set(drawn.map(String)).size).toBe(3);
  for (const [x, y] of drawn) expect([900, 1000, 1100].includes(x) && [600, 700, 800].includes(y)).toBe(true);
});
