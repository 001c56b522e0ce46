import { expect, test } from "../driver/index.js";
import {
  bringIn,
  openEncounter,
  FIGHTS,
  battlefield,
  begun,
  button,
  cardsOf,
  healthOf,
  toughen,
  rowsOf,
} from "./battle-support.js";

const current = (seat) => seat.run(() => [game.combat.round, game.combat.combatant.actor.uuid]);
const idle = (table) => table.settle();

/** Ana answers whatever waits for her on a card. */
async function answerAll(table, card) {
  const choice = card.locator("[data-click=answer]");
  for (await idle(table); await choice.count(); await idle(table)) {
    const before = await choice.count();
    await choice.first().click();
    await expect.poll(() => choice.count()).toBeLessThan(before);
  }
}

for (const [id, { minion, chief, attack, chiefAttack }] of Object.entries(FIGHTS)) {
  test(`${id}: four heroes against eight minions and a chief take 8 narrator clicks a round, and 3,000 px in three @table`, async ({
    table,
  }) => {
    test.setTimeout(300_000);
    const { gm, ana, heroes, minions, panel, chief: boss } = await battlefield(table, id, { quiet: true });
    // Nobody falls, so that every round has all thirteen turns.
    await toughen(gm, [...heroes, ...minions.map(({ actor }) => actor), boss.actor]);
    const clicks = [0, 0, 0];
    const click = async (round, locator) => {
      clicks[round - 1]++;
      await locator.click();
    };
    const posted = async (action) => {
      const count = () => gm.run(() => game.messages.size);
      const before = await count();
      await action();
      await expect.poll(count).toBeGreaterThan(before);
      await idle(table);
      return gm.run((at) => game.messages.contents[at].id, before);
    };
    await posted(() => click(1, button(panel, "Rolar a iniciativa de todos")));
    await expect(cardsOf(ana, "core-initiative").locator("li")).toHaveCount(6);
    await expect(panel).toContainText("Rodada 1");

    for (let [round, who] = await current(gm); round <= 3; [round, who] = await current(gm)) {
      if (heroes.includes(who)) {
        const card = ana.card(
          await posted(() =>
            ana.run(
              async ([game_, uuid, target]) => {
                const actor = fromUuidSync(uuid);
                const options = { configure: false, targets: [target], distance: 1 };
                const weapon = actor.items.find(({ type }) => type === "age-weapon");
                await (game_ === "age"
                  ? game.facanha.age.attack(actor, weapon, options)
                  : game.facanha.alpha.attack(actor, options));
              },
              [id, who, minions[round].actor],
            ),
          ),
        );
        if (await card.locator("[data-click=apply]").count()) await card.locator("[data-click=apply]").click();
        await idle(table);
        await gm.nextTurn();
        continue;
      }
      const isChief = who === boss.actor;
      const row = panel.getByRole("group", { name: isChief ? chief : `${minion} ×8`, exact: true });
      const card = await posted(() => click(round, button(row, isChief ? chiefAttack : attack)));
      await answerAll(table, ana.card(card));
      const apply = gm.card(card).locator("[data-click=apply]");
      if (await apply.count()) await click(round, apply);
      await expect(apply).toHaveCount(0);
      await click(round, button(panel, "Próximo"));
      await expect
        .poll(async () => {
          const [, next] = await current(gm);
          return isChief ? next !== who : !minions.some(({ actor }) => actor === next);
        })
        .toBe(true);
    }
    await expect(cardsOf(gm, "core-volley")).toHaveCount(3);
    expect(Math.max(...clicks)).toBeLessThanOrEqual(8);
    const height = await gm
      .cards()
      .evaluateAll((all) => all.at(-1).getBoundingClientRect().bottom - all[0].getBoundingClientRect().top);
    test.info().annotations.push({ type: "figures", description: `${clicks} clicks, ${Math.round(height)} px` });
    expect(height).toBeLessThanOrEqual(3000);
  });
}

test("a group attacks one hero, outnumbers her, remembers, and its rows are undone singly @both", async ({ table }) => {
  const { gm, ana, heroes, group, minions, chief } = await begun(table, "age");
  await gm.moveToken(chief.token, { x: 15, y: 9 });
  const iara = await gm.run((all) => all.find((uuid) => fromUuidSync(uuid).name === "Iara Ventania"), heroes);
  await toughen(gm, [iara]);
  await button(group, "Escolher os alvos: Facão").click();
  const dialog = gm.window("Salteador: Facão");
  await dialog.getByRole("radio", { name: "Todos em um" }).check();
  await dialog.getByLabel("Alvo", { exact: true }).selectOption("Iara Ventania");
  await expect(dialog.locator(".fc-chance")).toHaveText([/Iara Ventania.*×3/]);
  await gm.dice([6, 5, 4, 1], [1, 2, 3], [6, 5, 4, 3]);
  await button(dialog, "Atacar").click();
  const card = cardsOf(gm, "core-volley").last();
  // FOR 2, a focus and +1 for three on one.
  await expect(rowsOf(card)).toContainText([/20.*\+1/s, /Erro/, /20/]);
  await expect(button(cardsOf(ana, "core-volley"), "Aplicar tudo")).toHaveCount(0);
  await button(card, "Aplicar tudo").click();
  await expect(card.locator(".fc-entry")).toHaveCount(2);
  const [both] = await healthOf(gm, [iara]);
  await card.locator(".fc-entry [data-click=undo]").last().click();
  await expect(button(card, "Aplicar de novo")).toBeVisible();
  const [first] = await healthOf(gm, [iara]);
  // The second die was 2 higher than the first.
  expect(first - both).toBe(200 - first + 2);

  await gm.update(minions[0].actor, { "system.health.value": 0 });
  await expect(group).toContainText("2 de pé");
  await gm.dice([1, 2, 3], [1, 2, 3]);
  await button(group, "Facão").click();
  await expect(cardsOf(gm, "core-volley")).toHaveCount(2);
  await expect(rowsOf(card)).toContainText([/Salteador 2 → Iara/, /Salteador 3 → Iara/]);
  await expect(card).not.toContainText("+1");
});

test("in English, players answer their own dodges, damage applies at once, and minions fall with no test", async ({
  table,
}) => {
  const { gm, ana, heroes, group, minions, tokens } = await begun(table, "alpha", { language: "en" });
  await gm.setting("autoApply", true);
  const at = await gm.run((all) => all.findIndex((uuid) => fromUuidSync(uuid).name === "Zé Parafuso"), heroes);
  await gm.target(tokens[at].token);
  await gm.dice(5, 5, 1);
  await button(group, "Melee").click();
  const card = cardsOf(ana, "core-volley");
  // FA 7, 7 and 3, against A1 + H2 + 1d and a dodge on a 1.
  await ana.dice(1, 1, 1);
  await rowsOf(card)
    .nth(0)
    .getByRole("button", { name: /^Dodge/ })
    .click();
  await expect(rowsOf(card).nth(0)).toContainText("Dodged");
  await button(rowsOf(card).nth(1), "Defend").click();
  await expect(rowsOf(card).nth(1)).toContainText("FA 7 × FD 4");
  expect(await healthOf(gm, [heroes[at]])).toEqual([10]);
  await button(rowsOf(card).nth(2), "Defend").click();
  await expect.poll(() => healthOf(gm, [heroes[at]])).toEqual([7]);

  await ana.dice(6, 1);
  await ana.run(
    async ([uuid, target]) =>
      void (await game.facanha.alpha.attack(fromUuidSync(uuid), {
        configure: false,
        targets: [target],
        approach: "surprise",
      })),
    [heroes[at], minions[0].actor],
  );
  await expect.poll(() => gm.read(minions[0].actor, "statuses")).toEqual(["defeated"]);
  await expect(cardsOf(gm, "alpha-death")).toHaveCount(0);
  await group.locator("[data-action=group]").click();
  await group.getByRole("button", { name: /^Call for a death test/ }).click();
  await expect(cardsOf(gm, "alpha-death")).toHaveCount(1);
});

test("K7 K13 a group's members meet the range as they would alone, and spare a hero who has fallen", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  const { foes } = await bringIn(gm, "age", ["Jagunço"]);
  const data = { name: "Alvo", type: "age-hero", system: { health: { override: 3 }, defense: { override: 5 } } };
  const hero = await gm.placeToken(await gm.createActor(data, { owner: "Ana" }));
  const gang = [];
  for (const x of [9, 9, 90]) gang.push(await gm.placeToken(foes[0], { x }));
  await gm.startCombat(
    [...gang, hero].map(({ token }) => token),
    { initiatives: [9, 9, 9, 1] },
  );
  const gun = await gm.run(
    (uuid) => fromUuidSync(uuid).items.find(({ system }) => system.range?.normal === 8).name,
    foes[0],
  );
  await gm.dice(3, 4, 5);
  const alone = await gm.run(
    async ([uuid, name, target]) =>
      (await game.facanha.age.attack(fromUuidSync(uuid), name, { targets: [target], configure: false })).id,
    [gang[0].actor, gun, hero.actor],
  );
  // 3 + 4 + 5, +4 for the weapon and −2 beyond its normal range.
  await expect(gm.card(alone)).toContainText("14 contra Defesa");

  await button((await openEncounter(gm)).getByRole("group", { name: "Jagunço ×3", exact: true }), gun).click();
  const question = gm.window("A regra não permite");
  await expect(question).toContainText("Jagunço 3: Alvo está fora de alcance, a 90 m.");
  const dice = await gm.run(
    ([uuid, name]) => Number(fromUuidSync(uuid).items.getName(name).system.damage().at(0).dice[0].count),
    [foes[0], gun],
  );
  const blow = [3, 4, 5, ...Array(dice).fill(6)];
  await gm.dice(blow, blow);
  await button(question, "Atacar só com os outros").click();
  const card = cardsOf(gm, "core-volley");
  await expect(rowsOf(card)).toContainText([/14 contra Defesa.*Longa distância −2/s, /14 contra Defesa/]);

  await button(card, "Aplicar tudo").click();
  await expect(card.locator(".fc-entry")).toHaveCount(1);
  await expect(rowsOf(card).last()).toContainText("O alvo já caiu");
  await expect(button(card, "Aplicar tudo")).toHaveCount(0);
  await card.locator(".fc-entry [data-click=undo]").click();
  await button(gm.window("Desfazer"), "Desfazer tudo").click();
  await expect(rowsOf(card).first()).toContainText("Desfeito");
  await expect(rowsOf(card).first().locator("strong")).not.toContainText("Perde");
  await button(card, "Aplicar mesmo assim").click();
  await expect.poll(() => healthOf(gm, [hero.actor])).toEqual([0]);
});

test("a late arrival rolls alone and leaves the turn where it is", async ({ table }) => {
  const { gm, panel, minions } = await begun(table, "age");
  await gm.nextTurn();
  const before = await current(gm);
  const late = await gm.placeToken(await gm.run((uuid) => `Actor.${fromUuidSync(uuid).id}`, minions[0].actor));
  await gm.run(async (uuid) => {
    const { id, actorId, parent } = fromUuidSync(uuid);
    await game.combat.createEmbeddedDocuments("Combatant", [{ tokenId: id, actorId, sceneId: parent.id }]);
  }, late.token);
  await gm.dice(6, 6, 6);
  await button(panel, "Rolar a iniciativa de todos").click();
  await expect(cardsOf(gm, "age-initiative")).toHaveCount(1);
  await expect(panel.getByRole("group", { name: "Salteador 4" })).toContainText("19");
  expect(await current(gm)).toEqual(before);
});

test("a finished card folds to a line with its undo, and opens on a click @both", async ({ table }) => {
  const { gm, heroes, group } = await begun(table, "age", { quiet: true });
  const before = await healthOf(gm, heroes);
  await gm.dice([6, 5, 4, 6], [1, 2, 3], [1, 2, 3]);
  await button(group, "Facão").click();
  const card = cardsOf(gm, "core-volley");
  await gm.say("Adiante");
  await button(card, "Aplicar tudo").click();
  await expect(card.getByRole("group", { name: /→/ })).toHaveCount(0);
  await expect(card.locator(".fc-line summary")).toHaveText("Salteador ×3: Facão 1 de 3 acertaram");
  await card.locator(".fc-line summary").click();
  await expect(card.getByRole("group", { name: /→/ })).toHaveCount(3);
  await card.locator(".fc-line summary").click();
  expect(await healthOf(gm, heroes)).not.toEqual(before);
  await card.locator(".fc-line [data-click=undo]").click();
  await expect.poll(() => healthOf(gm, heroes)).toEqual(before);
});

test("when a side is down the fight is offered an end, and summed up without the foes' numbers for players", async ({
  table,
}) => {
  const { gm, ana, heroes, minions, chief } = await begun(table, "alpha");
  await gm.setting("autoApply", true);
  const ze = await gm.run((all) => all.find((uuid) => fromUuidSync(uuid).name === "Zé Parafuso"), heroes);
  await gm.update(chief.actor, { "system.health.value": 0 });
  await gm.dice(6);
  await gm.run(
    async ([uuid, targets]) =>
      void (await game.facanha.alpha.attack(fromUuidSync(uuid), { configure: false, targets, approach: "surprise" })),
    [ze, minions.map(({ actor }) => actor)],
  );
  await expect(cardsOf(gm, "core-summary")).toHaveCount(1);
  await expect(cardsOf(ana, "core-summary")).toHaveCount(0);
  await button(cardsOf(gm, "core-summary"), "Encerrar o combate").click();
  const row = (seat, name) => cardsOf(seat, "core-summary").last().getByRole("row", { name }).getByRole("cell");
  await expect(row(gm, /Zé Parafuso/)).toHaveText(["15", "0", ""]);
  await expect(row(gm, /Capanga de Terno ×3/)).toHaveText(["0", "15", "3"]);
  await expect(row(ana, /Zé Parafuso/)).toHaveText(["?", "0", ""]);
  await expect(row(ana, /Capanga de Terno ×3/)).toHaveText(["0", "?", "3"]);
  expect(await gm.run(() => game.combats.size)).toBe(0);
  await cardsOf(gm, "core-summary").last().locator("[data-click=after]").first().click();
  await expect(gm.page.locator(".fc-dialog")).toContainText("Zé Parafuso");
});

test("an NPC spends its stunt points by its favourites, which are set on its sheet", async ({ table }) => {
  const { gm, panel, chief } = await begun(table, "age");
  const sheet = await gm.openSheet(chief.actor);
  await button(sheet, "Editar").click();
  await button(sheet, "Façanhas favoritas").click();
  await gm.page.locator(".fc-dialog").getByLabel("1ª escolha").selectOption("Derrubar");
  await button(gm.page.locator(".fc-dialog"), "Salvar").click();
  await expect(sheet).toContainText("Façanhas favoritas: Derrubar");
  await sheet.locator("[data-action=close]").click();
  await gm.dice(6, 6, 2, 1, 1);
  await button(panel, "Garras").click();
  await expect(cardsOf(gm, "age-attack")).toContainText("Derrubar");
  await cardsOf(gm, "age-attack").locator("[data-click=apply]").click();
  await expect(panel).toContainText("Caído");
});

test("Token Action HUD is given a token's tests, attacks and powers @both", async ({ table }) => {
  const gm = await table.join();
  const { heroes } = await bringIn(gm, "alpha");
  const listed = await gm.run(async (uuids) => {
    const groups = {};
    class ActionHandler {
      actor = uuids.map((uuid) => fromUuidSync(uuid)).find(({ name }) => name === "Dandara Relâmpago");
      addActions(actions, { id }) {
        groups[id] = actions;
      }
    }
    let system;
    Hooks.on("tokenActionHudSystemReady", ({ api }) => (system = new api.SystemManager()));
    Hooks.callAll("tokenActionHudCoreApiReady", {
      api: { SystemManager: class {}, RollHandler: class {}, ActionHandler },
    });
    await system.getActionHandler().buildSystemActions();
    void groups.tests[0].onClick();
    return system.registerDefaults().groups.map(({ id, name }) => [name, groups[id].map((one) => one.name)]);
  }, heroes);
  expect(listed).toEqual([
    ["Testes", ["Força", "Habilidade", "Resistência", "Armadura", "Poder de Fogo"]],
    ["Ataques", ["Corpo a corpo"]],
    ["Poderes", ["Rasteira"]],
  ]);
  await expect(gm.window("Dandara Relâmpago")).toBeVisible();
});
