import { eachCut } from "../cuts.js";
import { expect, test } from "../driver/index.js";
import { bringIn, button, cardsOf, openEncounter } from "./battle-support.js";
import { endFightAnyway } from "../panel-support.js";

const GAMES = {
  age: { foe: "Salteador", ally: "Guarda da Vila", gear: "Garrafada", earned: "system.evolutions", type: "AGE" },
  alpha: { foe: "Capanga de Terno", ally: "Ninja do Metrô", gear: "Poção de Cura", earned: "system.pe", type: "3D&T" },
};

const WORDS = {
  "pt-BR": {
    prepare: "Preparar",
    kind: "Encontro",
    addFoes: "Adicionar inimigos",
    add: "Adicionar",
    start: "Começar o encontro",
    band: /^(Trivial|Fácil)$/,
    hopeless: /^(Mortal|Sem esperança)$/,
    treasure: /Pôr o tesouro no baú/,
    award: /Dar 2 .* a cada herói/,
  },
  en: {
    prepare: "Prepare",
    kind: "Encounter",
    addFoes: "Add foes",
    add: "Add",
    start: "Start the encounter",
    band: /^(Trivial|Easy)$/,
    hopeless: /^(Deadly|Hopeless)$/,
    treasure: /Put the treasure in the stash/,
    award: /Give each hero 2/,
  },
};

const packed = (gm, pack, name) =>
  gm.run(([id, wanted]) => game.packs.get(`facanha.${id}`).index.find((one) => one.name === wanted).uuid, [pack, name]);

/** The fight's NPCs, as `name disposition health/max`, in order. */
const npcsIn = (gm) =>
  gm.run(() =>
    game.combat.combatants
      .filter(({ actor }) => actor.type.endsWith("npc"))
      .map(({ actor, token, initiative }) => {
        const { value, max } = actor.system.health;
        const state = `${value === max ? "whole" : "hurt"}${token?.hidden ? " hidden" : ""}${initiative === null ? " unrolled" : ""}`;
        return `${actor.name} ${(token ?? actor.prototypeToken).disposition} ${state}`;
      })
      .sort(),
  );

const stashOf = (gm) =>
  gm.run(() => {
    const stash = game.actors.find(({ img }) => img.includes("treasure-chest"));
    return [stash.system.money, ...stash.items.map(({ name, system }) => `${system.quantity} ${name}`)];
  });

const save = (gm, options) => gm.run(async (given) => (await game.facanha.saveEncounter(given))?.uuid ?? null, options);
const start = (gm, uuid) =>
  gm.run(async (one) => (await game.facanha.startEncounter(fromUuidSync(one), { configure: false }))?.round, uuid);

for (const [id, language] of [
  ["age", "pt-BR"],
  ["alpha", "en"],
]) {
  const [{ foe, ally, gear, earned, type }, words] = [GAMES[id], WORDS[language]];

  test(`${id}: an encounter is prepared, rated, started and paid out by clicking, in ${language} @both`, async ({
    table,
  }) => {
    const gm = await table.join("Narrador", { language, settings: { "facanha.quietChat": false } });
    const ana = await table.join("Ana", { language });
    const { heroes } = await bringIn(gm, id);
    const panel = await openEncounter(gm);
    const prepared = gm.page.locator("[data-prepared]");
    await button(prepared, words.prepare).click();
    await button(prepared, `${words.kind} (${type})`).click();
    const sheet = gm.page.locator(".fc-prepared");
    await button(sheet, words.addFoes).click();
    const dialog = gm.page.locator(".fc-dialog");
    await dialog.locator("[name=uuid]").selectOption({ label: foe });
    await dialog.locator("[name=count]").fill("40");
    await button(dialog, words.add).click();
    await expect(sheet.locator(".fc-grade")).toHaveText(words.hopeless, { timeout: 30_000 });
    const enter = async (name, value) => {
      await sheet.locator(`[name="system.${name}"]`).fill(value);
      await sheet.locator(`[name="system.${name}"]`).press("Tab");
    };
    await enter("foes.0.count", "2");
    const friend = { type: "Actor", uuid: await packed(gm, `${id}-adversaries`, ally) };
    await gm.drop(friend, sheet.locator("[data-drop=allies]"));
    const loot = { type: "Item", uuid: await packed(gm, `${id}-items`, gear) };
    for (const zone of ["treasure", "foes"]) await gm.drop(loot, sheet.locator(`[data-drop=${zone}]`));
    await expect(sheet.locator('[name="system.treasure.0.count"]')).toHaveValue("2");
    await enter("money", "30");
    await enter("award", "2");
    await expect(sheet.locator(".fc-grade")).toHaveText(words.band, { timeout: 30_000 });

    await button(sheet, words.start).click();
    await expect(panel.locator("[data-does=next]")).toBeAttached();
    expect(await npcsIn(gm)).toEqual([`${ally} 1 whole`, `${foe} -1 whole`, `${foe} -1 whole`].sort());
    expect(await gm.run(() => [game.combat.combatants.size, canvas.scene.tokens.size])).toEqual([7, 3]);
    await sheet.locator("[data-action=close]").click();

    await endFightAnyway(gm, panel);
    const [summary, theirs] = [cardsOf(gm, "core-summary"), cardsOf(ana, "core-summary")];
    const [treasure, award] = [words.treasure, words.award].map((name) => summary.getByRole("button", { name }));
    await expect(treasure).toContainText(`2 × ${gear}`);
    await expect(theirs).toBeVisible();
    expect(await theirs.innerHTML()).not.toMatch(new RegExp(`${gear}|data-click="(award|treasure)"`));
    const earnings = () => Promise.all(heroes.map((uuid) => gm.read(uuid, earned)));
    const before = await earnings();
    await treasure.dblclick();
    await expect(treasure).toHaveCount(0);
    await award.click();
    await expect(award).toHaveCount(0);
    await table.settle();
    expect(await stashOf(gm)).toEqual([30, `2 ${gear}`]);
    expect(await earnings()).toEqual(before.map((had) => had + 2));
    await expect(theirs).toContainText(gear);

    await summary.locator("[data-click=undo][data-entry*=treasure]").click();
    await expect(treasure).toBeVisible();
    expect(await stashOf(gm)).toEqual([0]);
    await summary.locator("[data-click=undo]:not([data-entry])").last().click();
    await expect.poll(earnings).toEqual(before);
    // The card is void by now, and a copy of it takes over.
    await expect(summary).toHaveCount(2);
    await award.click();
    await expect.poll(earnings).toEqual(before.map((had) => had + 2));
    await expect(award).toHaveCount(0);
    await treasure.click();
    await expect(treasure).toHaveCount(0);
    await table.settle();
    expect(await stashOf(gm)).toEqual([30, `2 ${gear}`]);

    await gm.run(async (hero) => {
      const stash = game.actors.find(({ img }) => img.includes("treasure-chest"));
      await game.facanha.giveMoney(stash, hero, 10);
    }, heroes[0]);
    await summary.last().locator("[data-click=undo][data-entry*=treasure]").click();
    await expect(dialog).toContainText(/já saiu do baú|has left the stash/);
  });

  test(`${id}: only a fresh token in plain view, and an import that nobody edited, stand for a foe`, async ({
    table,
  }) => {
    const gm = await table.join();
    const { foes } = await bringIn(gm, id, [foe]);
    const [hurt, , , fresh] = [
      await gm.placeToken(foes[0], { x: 0 }),
      await gm.placeToken(foes[0], { x: 1.5, hidden: true }),
      await gm.placeToken(foes[0], { x: 3, disposition: 1 }),
      await gm.placeToken(foes[0], { x: 4.5 }),
    ];
    await gm.update(hurt.actor, { "system.health.value": 1 });
    await table.settle();
    const own = await save(gm, { name: "Três", foes: [foes[0], hurt.token, foes[0]] });
    expect(await start(gm, own)).toBe(1);
    expect(await npcsIn(gm)).toEqual(Array(3).fill(`${foe} -1 whole`));
    const tokens = await gm.run(() => game.combat.combatants.contents.flatMap(({ token }) => token?.uuid ?? []));
    expect(tokens).toContain(fresh.token);
    expect(await gm.run(() => canvas.scene.tokens.size)).toBe(6);
    expect(await start(gm, own)).toBeUndefined();
    await expect(gm.notices().filter({ hasText: "já está em curso" })).toBeVisible();
    await gm.endCombat();

    const entry = await packed(gm, `${id}-adversaries`, ally);
    const shipped = await save(gm, { name: "Um", foes: [entry] });
    const fight = async () => {
      await start(gm, shipped);
      await table.settle();
      const { base, max } = await gm.run(() => {
        const { actor } = game.combat.combatants.find((one) => one.actor.isToken);
        return { base: `Actor.${actor.id}`, max: actor.system.health.max };
      });
      await gm.endCombat();
      return { base, max };
    };
    const first = await fight();
    expect(await fight()).toEqual(first);
    await gm.update(first.base, { "system.health.override": 500 });
    const second = await fight();
    expect(second.max).toBe(first.max);
    expect(second.base).not.toBe(first.base);
    expect(await fight()).toEqual(second);
  });

  test(`${id}: every ready adversary is imported once, and every ready encounter starts from its compendium`, async ({
    table,
  }) => {
    const gm = await table.join();
    await bringIn(gm, id);
    const all = await gm.run((pack) => game.packs.get(pack).index.map(({ uuid }) => uuid), `facanha.${id}-adversaries`);
    for (const foes of [all.slice(0, 40), all.slice(0, 40)]) {
      await start(gm, await save(gm, { foes }));
      await table.settle();
      await gm.endCombat();
      expect(await gm.run(() => game.actors.filter(({ type }) => type.endsWith("npc")).length)).toBe(foes.length);
    }
    const ready = await gm.run(
      (pack) => game.packs.get(pack).index.filter(({ type }) => type.endsWith("encounter")),
      `facanha.${id}-prepared`,
    );
    expect(ready.length).toBeGreaterThan(1);
    for (const { uuid, name } of ready) {
      expect(await gm.run(async (one) => (await game.facanha.startEncounter(one))?.round, uuid), name).toBe(1);
      await table.settle();
      await gm.endCombat();
    }
  });

  test(`${id}: the forecast opens on the scene's game, keeps its sides, saves them and starts them, in ${language}`, async ({
    table,
  }) => {
    const gm = await table.join("Narrador", { language });
    await bringIn(gm, id === "age" ? "alpha" : "age");
    const { heroes } = await bringIn(gm, id);
    for (const x of [0, 1]) await gm.placeToken(heroes[x], { x: 1.5 * x });
    const window = gm.page.locator(".fc-forecast");
    const open = () => gm.run(async () => void (await game.facanha.openForecast()));
    await open();
    await expect(window.locator("[data-count]")).toHaveCount(2);
    await expect(window.locator("[name=foes-aim]")).toBeHidden();
    await window.locator("[name=heroes-add]").selectOption({ label: ally });
    for (const label of [foe, foe]) await window.locator("[name=foes-add]").selectOption({ label });
    await expect(window.locator("[data-count]")).toHaveText(["1", "1", "1", "2"]);
    await window.locator("[data-action=close]").click();
    await gm.reload();
    await open();
    await expect(window.locator("[data-count]")).toHaveText(["1", "1", "1", "2"]);

    await window.locator("[data-does=save]").click();
    await gm.page.locator(".fc-dialog [name=name]").fill("Ponte <b>");
    await gm.page.locator(".fc-dialog .fc-primary").click();
    const sheet = gm.page.locator(".fc-prepared");
    await expect(sheet.locator("[name=name]")).toHaveValue("Ponte <b>");
    await expect(sheet.locator("[data-drop=allies] .fc-name")).toHaveText([ally]);
    await sheet.locator("[data-run=forecast]").click();
    await window.locator("[data-side=foes][data-does=plus]").click();
    await expect(window.locator("[data-count]").last()).toHaveText("3");
    await window.locator("[data-does=save]").click();
    await expect(sheet.locator('[name="system.foes.0.count"]')).toHaveValue("3");
    expect(await gm.run(() => game.items.size)).toBe(1);

    await sheet.locator("[data-run=forecast]").click();
    await window.locator("[data-does=begin]").click();
    // Escape leaves each kind's new tokens to the system.
    await expect(async () => {
      await gm.page.keyboard.press("Escape");
      expect(await gm.run(() => Boolean(game.combat?.started))).toBe(true);
    }).toPass();
    expect(await npcsIn(gm)).toEqual([`${ally} 1 whole`, ...Array(3).fill(`${foe} -1 whole`)].sort());
    expect(await gm.run(() => game.combat.combatants.size)).toBe(6);
  });
}

test("an encounter goes to its place, lends the scene its darkness, and may join a running fight @both", async ({
  table,
}) => {
  const gm = await table.join();
  const { foes } = await bringIn(gm, "age", ["Salteador", "Queixada"]);
  const uuid = await save(gm, { name: "Gruta", foes: [foes[0]], dark: true, money: 5 });
  const cave = await gm.run(async () => (await Scene.implementation.create({ name: "Gruta" })).uuid);
  await gm.update(uuid, { "system.place": { scene: cave, foes: { x: 1250, y: 850 }, party: { x: 650, y: 850 } } });
  await start(gm, uuid);
  const placed = () => gm.run(() => canvas.scene.tokens.map(({ x, y, actorLink }) => ({ x, y, actorLink })));
  expect(await gm.run(() => [canvas.scene.uuid, canvas.scene.active])).toEqual([cave, true]);
  expect((await placed()).filter(({ actorLink }) => !actorLink)).toEqual([{ x: 1200, y: 800, actorLink: false }]);
  const party = (await placed()).filter(({ actorLink }) => actorLink);
  expect(party.map(({ x, y }) => Math.abs(x - 600) <= 100 && Math.abs(y - 800) <= 100)).toEqual(Array(4).fill(true));
  expect(await gm.read(cave, "flags.facanha.dark")).toBe(true);

  const more = await save(gm, { name: "Reforço", foes: [foes[1]], money: 7 });
  await gm.dropOnMap({ type: "Item", uuid: more }, { x: 21.75, y: 9.75 });
  await expect.poll(() => npcsIn(gm)).toEqual(["Queixada -1 whole", "Salteador -1 whole"]);
  expect(await gm.run(() => game.combats.size)).toBe(1);
  await table.settle();
  await gm.endCombat();
  await gm.showTab("chat");
  await expect(cardsOf(gm, "core-summary").locator("[data-click=treasure]")).toContainText("12 moedas");
  expect(await gm.read(cave, "flags.facanha.dark")).toBe(false);
});

test("a journal's link and the hotbar start a prepared thing, which players never see and no sheet takes", async ({
  table,
}) => {
  const [gm, ana] = [await table.join(), await table.join("Ana")];
  const { heroes, foes } = await bringIn(gm, "alpha", ["Capanga de Terno"]);
  const uuid = await save(gm, { name: "Traição do mordomo", foes });
  const content = `<p>Sala. [[/iniciar ${uuid}]] [[/start o ultimo trem]]{Ninjas} [[/iniciar Dragão]]</p>`;
  const journal = await gm.run(async (text) => {
    const pages = [{ name: "Sala", type: "text", text: { content: text } }];
    return (
      await foundry.documents.JournalEntry.implementation.create({ name: "Casarão", pages, ownership: { default: 2 } })
    ).uuid;
  }, content);
  const theirs = await ana.openSheet(journal);
  await expect(theirs).toContainText("Sala.");
  expect(await theirs.innerHTML()).not.toMatch(/mordomo|Ninjas|trem|Dragão|Item\./i);
  for (const macro of ["startPrepared", "startEncounter"])
    expect(await ana.run(([name, one]) => game.facanha[name](one), [macro, uuid])).toBeNull();

  const page = await gm.openSheet(journal);
  await page.getByRole("button", { name: /Dragão/ }).click();
  await expect(gm.notices().filter({ hasText: "Não há nada preparado" })).toBeVisible();
  await button(page, "Ninjas").click();
  await expect.poll(() => gm.run(() => game.combat?.started)).toBe(true);
  expect(await npcsIn(gm)).toEqual(Array(3).fill("Ninja do Metrô -1 whole"));
  await table.settle();
  await gm.endCombat();

  await gm.run((one) => void Hooks.call("hotbarDrop", ui.hotbar, { type: "Item", uuid: one }, 1), uuid);
  await table.settle();
  await gm.clickHotbar(1);
  await expect.poll(() => gm.run(() => game.combat?.started)).toBe(true);
  expect(await npcsIn(gm)).toEqual(["Capanga de Terno -1 whole"]);
  await table.settle();
  await gm.endCombat();

  await gm.drop({ type: "Item", uuid }, await gm.openSheet(heroes[0]));
  await expect(gm.notices().filter({ hasText: "não entra na ficha" })).toBeVisible();
  expect(await gm.run((one) => fromUuidSync(one).items.some(({ type }) => /encounter/.test(type)), heroes[0])).toBe(
    false,
  );

  const beast = await gm.createActor({ name: "Onça", type: "age-npc" });
  for (const [options, refusal] of [
    [{ foes: [] }, "Falta ao menos um inimigo."],
    [{ foes: ["nada"] }, "lista de personagens"],
    [{ foes, allies: [beast] }, "do mesmo jogo"],
    [{ foes: [heroes[0]] }, "é um herói"],
    [{ foes: Array(100).fill(foes[0]) }, "no máximo 99"],
    [{ foes, treasure: [uuid] }, "só leva o que se carrega"],
  ]) {
    expect(await save(gm, options)).toBeNull();
    await expect(gm.notices().filter({ hasText: refusal })).toBeVisible();
  }
  await gm.remove(foes[0]);
  expect(await start(gm, uuid)).toBeUndefined();
  await expect(gm.notices().filter({ hasText: "Capanga de Terno não existe mais" })).toBeVisible();
  expect(await gm.run(() => [game.combats.size, game.items.size])).toEqual([0, 1]);
});

test("a forecast of a prepared combat starts with just its own creatures, as they are and on their sides", async ({
  table,
}) => {
  const gm = await table.join();
  const { heroes, foes } = await bringIn(gm, "age", ["Salteador", "Queixada"]);
  const tokens = [await gm.placeToken(heroes[0])];
  for (const [x, uuid] of [foes[0], foes[1]].entries()) tokens.push(await gm.placeToken(uuid, { x: 1.5 * (x + 1) }));
  await gm.update(tokens[1].actor, { "system.health.value": 1 });
  await gm.startCombat(
    tokens.map(({ token }) => token),
    { begin: false },
  );
  const captain = await gm.createActor({ name: "Capitão", type: "age-npc", prototypeToken: { actorLink: true } });
  await gm.placeToken(captain, { y: 1.5 });
  await gm.run(async () => void (await game.facanha.openForecast()));
  const window = gm.page.locator(".fc-forecast");
  await button(window, "Menos um: Queixada").click();
  await button(window, "Mais um: Salteador").click();
  await window.locator("[name=heroes-add]").selectOption({ label: "Capitão" });
  await expect(window.locator("[data-count]")).toHaveText(["1", "1", "2"]);
  await button(window, "Começar o combate").click();
  await gm.aim({ x: 6.5, y: 3.5 });
  await expect.poll(() => gm.run(() => game.combat.started)).toBe(true);
  expect(await npcsIn(gm)).toEqual(["Capitão 1 whole", "Salteador -1 hurt", "Salteador -1 whole"]);
  expect(await gm.run(() => game.combats.size)).toBe(1);
});

test("with Shift the narrator picks the heroes, whose own creatures come with them", async ({ table }) => {
  const gm = await table.join();
  const { heroes, foes } = await bringIn(gm, "alpha", ["Capanga de Terno"]);
  const names = [];
  for (const [at, name] of ["Rex", "Mimi"].entries()) {
    await gm.placeToken(heroes[at], { x: 1.5 * at });
    const data = {
      name,
      type: "alpha-npc",
      prototypeToken: { actorLink: true },
      flags: { facanha: { owner: heroes[at] } },
    };
    await gm.placeToken(await gm.createActor(data), { x: 1.5 * at, y: 1.5 });
    names.push(await gm.read(heroes[at], "name"));
  }
  const sheet = await gm.openSheet(await save(gm, { foes }));
  await button(sheet, "Marcar aqui").click();
  await button(sheet, "Começar o encontro").click({ modifiers: ["Shift"] });
  const dialog = gm.page.locator(".fc-dialog");
  await expect(dialog.getByRole("checkbox", { checked: true })).toHaveCount(2);
  await dialog.getByRole("checkbox", { name: names[1] }).uncheck();
  await button(dialog, "Rolar a iniciativa").click();
  await expect.poll(() => gm.run(() => game.combat?.started)).toBe(true);
  const fighters = await gm.run(() => game.combat.combatants.map(({ actor }) => actor.name).sort());
  expect(fighters).toEqual(["Capanga de Terno", names[0], "Rex"].sort());
});

test("a treasure and an award arrive once, wherever the narrator's tab is cut off", async ({ table }) => {
  const gm = await table.join("Narrador", { settings: { "facanha.quietChat": false } });
  const hero = await gm.createActor({ name: "Iara", type: "age-hero" });
  const foes = [await gm.createActor({ name: "Onça", type: "age-npc" })];
  const uuid = await save(gm, { foes, treasure: [await packed(gm, "age-items", "Garrafada")], money: 30, award: 2 });
  await gm.showTab("chat");
  const summary = cardsOf(gm, "core-summary");
  const press = async () => {
    for (const name of ["treasure", "award"]) {
      await summary.evaluate((card, click) => card.querySelector(`[data-click=${click}]`)?.click(), name);
      await table.settle();
    }
  };
  const whole = await eachCut(table, gm, {
    async arrange() {
      await gm.run(async () => {
        await ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id));
        await game.actors.find(({ img }) => img.includes("treasure-chest"))?.delete();
      });
      await gm.update(hero, { "system.evolutions": 0 });
      await start(gm, uuid);
      await table.settle();
      await gm.endCombat();
    },
    act: press,
    async observe() {
      await press();
      return [await stashOf(gm), await gm.read(hero, "system.evolutions")];
    },
  });
  expect(whole.result).toEqual([[30, "1 Garrafada"], 2]);
});

test("a forecast names what it could not play, foes first, and its sample tells a failure from an effect", async ({
  table,
}) => {
  const gm = await table.join("Narrador", { language: "en" });
  const power = (name, rule) => ({ name, type: "age-talent", system: { rules: [{ when: { type: "use" }, ...rule }] } });
  const idle = (name) => power(name, { do: [{ type: "remind", text: name }] });
  const weapon = { name: "Vara", type: "age-weapon", system: { parts: [{ formula: "1d6" }] } };
  const fury = power("Fúria", { do: [{ type: "add", value: "damage", amount: "20" }], until: { type: "fight" } });
  const system = { health: { override: 60 }, defense: { override: 13 } };
  await gm.createActor({ name: "Iara", type: "age-hero", system, items: [weapon, fury, idle("Assobio")] });
  await gm.createActor({ name: "Saci", type: "age-npc", system, items: [weapon, idle("Redemoinho")] });
  await gm.run(async () => void (await game.facanha.openForecast()));
  const window = gm.page.locator(".fc-forecast");
  await window.locator("[name=foes-add]").selectOption({ label: "Saci" });
  await expect(window.locator(".fc-unplayed")).toHaveText([/Of the foes.*Redemoinho/, /Of the heroes.*Assobio/]);
  await button(window, "Read one fight").click();
  const lines = window.locator(".fc-sample li");
  await expect(lines.filter({ hasText: "Iara: Fúria" }).first()).toContainText("Iara: + Fúria");
  await expect(lines.filter({ hasText: "Iara: Fúria" }).filter({ hasText: "failed" })).toHaveCount(0);
  await expect(lines.filter({ hasText: /Vara → \w+ failed/ }).first()).toBeVisible();
  await expect(lines.filter({ hasText: /Vara → Saci 60 → \d+/ })).toHaveCount(1);
});
