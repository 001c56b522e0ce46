import * as age from "../age/fixtures.js";
import { fromPanel } from "../age/advanced-fixtures.js";
import * as alpha from "../alpha/fixtures.js";
import { expect, test } from "../driver/index.js";
import { cardsOf, enter, press } from "./games.js";
import { clearChat, packed, prepare, startFor } from "./prepared-support.js";

const QUICK = { language: "en", settings: { "facanha.skipDialogs": true } };
const rowOf = (card, name) => card.getByRole("group", { name, exact: true });

const RACES = [
  {
    id: "age",
    make: (kind, name) => age[kind](name, { dexterity: 2, constitution: 0 }),
    system: { choices: ["constitution", "dexterity"], target: 11, level: 1, rounds: 1 },
    best: /Dexterity.*74\.1%/,
    weak: /Constitution.*50%/,
    // It passes with the better attribute alone.
    narrow: [2, 2, 5],
    fail: [1, 2, 3],
    score: "5/5",
  },
  {
    id: "alpha",
    make: (kind, name) => alpha[kind](name, { H: 3, R: 1 }),
    system: { choices: ["R", "H"], goal: 1, rounds: 1 },
    best: /Ability.*50%/,
    weak: /Resistance.*16\.7%/,
    narrow: [3],
    fail: [6],
    score: "1/1",
  },
];

for (const { id, make, system, best, weak, narrow, fail, score } of RACES) {
  test(`${id}: a player picks a test in a race, which outlives the chat and can be taken back`, async ({ table }) => {
    const [gm, ana] = [await table.join(), await table.join("Ana", QUICK)];
    await gm.createActor(make("hero", "Iara"), { owner: "Ana" });
    const thief = await gm.createActor(make("npc", "Gatuno"));
    const sheet = await gm.openSheet(await prepare(gm, `${id}-challenge`, "Na feira", system));
    await sheet.getByLabel("Tipo de desafio").selectOption("race");
    await press(sheet, "Começar o desafio");
    await expect(gm.notices().last()).toContainText("precisa de um rival");
    await sheet.getByLabel("Contra quem").selectOption(thief);
    await expect(sheet).toContainText("Os heróis vencem");
    await press(sheet, "Começar o desafio");

    const [mine, theirs] = [cardsOf(gm, "core-challenge"), cardsOf(ana, "core-challenge")];
    await expect(rowOf(theirs, "Iara").getByRole("button")).toHaveText([best, weak]);
    await expect(theirs.getByRole("button")).toHaveCount(2);
    await expect(theirs).not.toContainText("The heroes win");
    await ana.dice(...narrow);
    await press(theirs, weak);
    await expect(mine).toContainText("Iara: Falha");
    await press(mine, "Desfazer a última rolagem");
    await ana.dice(...narrow);
    await press(theirs, best);
    await expect(mine).toContainText(score);
    await table.settle();

    await clearChat(gm);
    await table.settle();
    await fromPanel(gm, "Retomar: Na feira");
    await expect(theirs).toContainText(score);
    await gm.dice(...fail);
    await rowOf(mine, "Gatuno").locator("[data-click=answer]").first().click();
    await expect(mine).toContainText("Iara vence");
    await expect(theirs).toContainText("Iara wins");
    await expect(theirs.locator(".fc-dice"), "the rival's dice stay with the narrator").toHaveCount(1);
    await table.settle();
    expect(await gm.run(() => game.journal.size)).toBe(0);
  });
}

test("age: a saved social interaction takes its numbers from its target, and is an advanced test", async ({
  table,
}) => {
  const [gm, ana] = [await table.join(), await table.join("Ana", QUICK)];
  await gm.createActor(age.hero("Iara", { communication: 3 }), { owner: "Ana" });
  const opponent = await gm.createActor(age.npc("Coronel", { communication: 2, willpower: 1 }));
  const sheet = await gm.openSheet(await prepare(gm, "age-challenge", "Um favor", { kind: "social", opponent }));
  await expect(sheet).toContainText("Meta 5, 3 tentativas");
  await press(sheet, "Começar o desafio");
  const card = cardsOf(ana, "age-advanced");
  await expect(cardsOf(gm, "age-advanced")).toContainText("NA 13");
  await expect(card).not.toContainText("13");
  await ana.dice(2, 3, 5);
  await card.locator("[data-click=roll]").click();
  await expect(cardsOf(gm, "age-advanced").locator(".fc-closing")).toHaveAttribute("data-verdict", "success");
});

test("alpha: a task takes turns, passes over a deleted hero, and is rolled to its end", async ({ table }) => {
  const [gm, ana] = [await table.join(), await table.join("Ana")];
  const heroes = [];
  for (const name of ["Luna", "Tato"]) heroes.push(await gm.createActor(alpha.hero(name, { R: 2 }), { owner: "Ana" }));
  const sheet = await gm.openSheet(await packed(gm, "alpha", "Lábia na Portaria"));
  await expect(sheet, "17 in 81").toContainText("21%");
  await press(sheet, "Começar o desafio");
  const card = cardsOf(gm, "core-challenge");
  await ana.dice(2);
  await press(cardsOf(ana, "core-challenge"), /Resistência/);
  await ana.page.locator(".fc-dialog [type=submit]").first().click();
  await expect(rowOf(card, "Tato")).toBeVisible();
  await table.settle();
  await gm.remove(heroes[1]);
  await press(card, "Deixar Tato de fora");
  await expect(rowOf(card, "Luna")).toBeVisible();
  await gm.dice(1, 3, 4, 5);
  await press(card, "Rolar até o fim");
  await expect(card).toContainText(/2\/3[^]*Desafio perdido/);
});

test("every shipped challenge and journey starts, and a compendium's rival is imported once", async ({ table }) => {
  const gm = await table.join();
  const heroes = {
    age: await gm.createActor(age.hero("Iara", { dexterity: 2 })),
    alpha: await gm.createActor(alpha.hero("Luna", { H: 2, R: 2 })),
  };
  for (const [id, hero] of Object.entries(heroes)) {
    const things = await gm.run(
      (pack) => game.packs.get(pack).index.contents.filter(({ type }) => /challenge|journey/.test(type)),
      `facanha.${id}-prepared`,
    );
    expect(things.length).toBeGreaterThan(2);
    for (const { uuid, name } of [...things, ...things])
      await expect(gm.card(await startFor(gm, uuid, [hero])), name).toContainText(name);
  }
  const names = await gm.run(() => game.actors.map(({ name }) => name));
  expect(names).toEqual([...new Set(names)]);
  expect(names).toContain("Salteador");
});

test("age: a hidden race tells players no difficulty, runs against the targeted token, and can be dropped", async ({
  table,
}) => {
  const [gm, ana] = [await table.join(), await table.join("Ana", QUICK)];
  const hero = await gm.createActor(age.hero("Iara", { dexterity: 2 }), { owner: "Ana" });
  await gm.target((await enter(gm, age.npc("Gatuno"))).token);
  await startFor(gm, await prepare(gm, "age-challenge", "No escuro", { kind: "race", target: 17, hidden: true }), [
    hero,
  ]);
  const [mine, theirs] = [cardsOf(gm, "core-challenge"), cardsOf(ana, "core-challenge")];
  await expect(mine).toContainText(/NA 17[^]*Gatuno/);
  await expect(theirs).not.toContainText(/17|25|%/);
  await ana.dice(6, 6, 4);
  await press(theirs, "Dexterity");
  await expect(theirs).toContainText("Iara: +4");
  await expect(theirs).not.toContainText(/17|25|Margin|%/);
  await press(mine, "Anular o cartão");
  await table.settle();
  await expect(theirs.locator("[data-click=answer]")).toHaveCount(0);
  expect(await gm.run(() => game.journal.size)).toBe(0);
});

for (const { id, make, system, fail } of RACES) {
  test(`${id}: a dropped rival races those picked with Shift, unnamed while hidden @both`, async ({ table }) => {
    const [gm, ana] = [await table.join(), await table.join("Ana", QUICK)];
    await enter(gm, make("hero", "<i>Iara</i>"), { owner: "Ana" });
    const bento = await enter(gm, make("hero", "Bento"), { owner: "Ana", x: 1 });
    const thief = await enter(gm, make("npc", "<i>Gatuno</i>"), { hidden: true, x: 2 });
    const race = await prepare(gm, `${id}-challenge`, "<i>Feira</i>", { ...system, kind: "race" });
    const sheet = await gm.openSheet(race);
    const drop = (uuid) => gm.drop({ type: "Actor", uuid }, sheet.getByLabel("Tipo de desafio"));
    await drop(bento.actor);
    await expect(gm.notices().last()).toContainText("Bento");
    const model = await gm.run((uuid) => fromUuidSync(uuid).baseActor.uuid, thief.token);
    await drop(model);
    await expect(sheet.getByLabel("Contra quem")).toHaveValue(model);

    await sheet.getByLabel("Contra quem").selectOption("");
    await gm.target(thief.token);
    await press(sheet, "Começar o desafio", { modifiers: ["Shift"] });
    const dialog = gm.page.locator(".fc-dialog");
    await expect(dialog.getByRole("checkbox")).toHaveCount(2);
    await dialog.getByLabel("Bento").uncheck();
    await dialog.locator("[type=submit]").first().click();
    const [mine, theirs] = [cardsOf(gm, "core-challenge"), cardsOf(ana, "core-challenge")];
    await expect(rowOf(theirs, "<i>Iara</i>").getByRole("button")).toHaveCount(2);
    await gm.dice(...fail, ...fail);
    await press(mine, "Rolar até o fim");
    await expect(mine).toContainText(/<i>Feira<\/i>[^]*<i>Gatuno<\/i>[^]*Empate/);
    await expect(theirs).toContainText("A draw");
    expect(await ana.lastCard().innerHTML()).not.toMatch(/Gatuno|Bento/);
    expect(await ana.run(() => game.messages.contents.at(-1).content)).not.toMatch(/Gatuno|<i>/);
  });
}

test("alpha: a dialog left open rolls for nobody else, and the odds leave out the deleted", async ({ table }) => {
  const [gm, ana] = [await table.join(), await table.join("Ana")];
  const heroes = [];
  for (const name of ["Luna", "Tato", "Zeca"])
    heroes.push(await gm.createActor(alpha.hero(name, { H: 3 }, { system: { pe: 1 } }), { owner: "Ana" }));
  const task = await prepare(gm, "alpha-challenge", "Tranca", { goal: 1, failures: 1 });
  const card = gm.card(await startFor(gm, task, heroes));
  await press(cardsOf(ana, "core-challenge"), /Habilidade/);
  const dialog = ana.page.locator(".fc-dialog");
  await dialog.getByLabel("1 PE", { exact: true }).check();
  await press(card, "Deixar Luna de fora");
  await expect(rowOf(cardsOf(ana, "core-challenge"), "Tato")).toBeVisible();
  await dialog.locator("[type=submit]").first().click();
  await table.settle();
  await expect(card).toContainText("0/1");
  expect(await Promise.all(heroes.map((uuid) => gm.read(uuid, "system.pe")))).toEqual([1, 1, 1]);

  await gm.remove(heroes[1]);
  await expect(card.getByRole("button", { name: "Rolar até o fim" })).toHaveCount(0);
  await expect(card, "Zeca's H3").toContainText("Chance de vencer 50%");
});
