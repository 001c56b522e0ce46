import * as age from "../age/fixtures.js";
import * as alpha from "../alpha/fixtures.js";
import { eachCut } from "../cuts.js";
import { expect, test } from "../driver/index.js";
import { HEALTH, cardsOf, enter, press } from "./games.js";
import { packed, prepare, startFor } from "./prepared-support.js";

const HOUR = 3600;
const clockOf = (seat) => seat.run(() => game.time.worldTime);
const hurt = (value, more) => ({ system: { health: { value }, ...more } });

async function undo(table, gm, card, followers = false) {
  await table.settle();
  await card.locator("[data-click=undo]:not([data-entry])").last().click();
  if (followers) await gm.page.locator(".fc-dialog [data-button=all]").click();
  await table.settle();
}

test("age: a journey shows its time, rests each night, and is undone with its clock", async ({ table }) => {
  const [gm, ana] = [await table.join(), await table.join("Ana", { language: "en" })];
  const iara = await gm.createActor(age.hero("Iara", { dexterity: 5, constitution: 2 }, hurt(3, { fatigue: 3 })), {
    owner: "Ana",
  });
  await gm.createActor(age.hero("Bento", { dexterity: 2 }));
  const start = await clockOf(gm);
  const sheet = await gm.openSheet(await packed(gm, "age", "Estrada das Tropas"));
  // 80 km at 4 km/h are two days of 8 hours, and 4 hours more.
  await expect(sheet).toContainText(/2 dias 4 horas[^]*4 km\/h, no passo de Bento[^]*2 noites/);
  await press(sheet, "Começar a viagem");
  const [card, theirs] = [cardsOf(gm, "core-journey"), cardsOf(ana, "core-journey")];
  await expect(theirs).toContainText("2 days 4 hours");
  await expect(theirs.getByRole("button")).toHaveCount(0);
  const now = async () => [
    (await clockOf(gm)) - start,
    await gm.read(iara, HEALTH),
    await gm.read(iara, "system.fatigue"),
  ];
  expect(await now()).toEqual([0, 3, 3]);

  await gm.dice(1, 4);
  await press(card, "Só um dia");
  await expect(theirs).toContainText("32 of 80 km");
  expect(await now()).toEqual([24 * HOUR, 9, 2]);
  await gm.dice(1, 6);
  await press(card, "Seguir até o fim");
  await expect(theirs).toContainText("Arrived");
  expect(await now()).toEqual([52 * HOUR, 17, 1]);
  await undo(table, gm, card);
  expect(await now()).toEqual([0, 3, 3]);
});

test("age: hunger tires until someone falls, which stops the journey", async ({ table }) => {
  const gm = await table.join();
  const iara = await gm.createActor(age.hero("Iara", { dexterity: 2, constitution: 2 }, hurt(15, { fatigue: 1 })));
  const start = await clockOf(gm);
  const card = gm.card(
    await startFor(gm, await prepare(gm, "age-journey", "Seca", { distance: 320, fed: false }), [iara]),
  );
  const now = async () => [
    (await clockOf(gm)) - start,
    await gm.read(iara, HEALTH),
    await gm.read(iara, "system.fatigue"),
  ];
  await press(card, "Partir");
  await expect(card).toContainText(/96 de 320 km[^]*Iara caiu/);
  await table.settle();
  expect(await now()).toEqual([72 * HOUR, 0, 3]);
  await press(card, "Desistir");
  await expect(card).toContainText("interrompida");
  await table.settle();
  expect(await gm.run(() => game.journal.size), "it no longer waits on the panel").toBe(0);
  await undo(table, gm, card, true);
  expect(await now()).toEqual([0, 15, 1]);
  expect(await gm.read(iara, "statuses")).toEqual([]);
});

test("alpha: a journey with no food weakens after R days, and is undone whole", async ({ table }) => {
  const gm = await table.join("Narrador", { language: "en" });
  const luna = await gm.createActor(alpha.hero("Luna", { H: 1, R: 2 }, hurt(3)), { owner: "Ana" });
  const start = await clockOf(gm);
  const now = async () => {
    const { health, hardship, marks } = await gm.stored(luna, "system");
    return [(await clockOf(gm)) - start, health.value, hardship.lostR, hardship.hunger, marks.noFood];
  };
  const sheet = await gm.openSheet(await packed(gm, "alpha", "Travessia do Sertão"));
  // 150 km at 5 km/h are three days of 8 hours, and 6 hours more.
  await expect(sheet).toContainText("3 days 6 hours");
  await press(sheet, "Start the journey");
  const card = cardsOf(gm, "core-journey");
  await press(card, "Set out");
  await expect.poll(now).toEqual([78 * HOUR, 5, 1, 78 * HOUR, true]);
  await undo(table, gm, card, true);
  expect(await now()).toEqual([0, 3, 0, 0, false]);
});

test("alpha: a forced march tests against sleep, and a short trip only moves the clock", async ({ table }) => {
  const gm = await table.join();
  const luna = await gm.createActor(alpha.hero("Luna", { H: 1, R: 1 }, hurt(3)));
  const start = await clockOf(gm);
  const go = async (system) => {
    const card = gm.card(await startFor(gm, await prepare(gm, "alpha-journey", "Ida", system), [luna]));
    await press(card, "Partir");
    await table.settle();
    return card;
  };
  const trip = await go({ distance: 15 });
  expect([await clockOf(gm), await gm.read(luna, HEALTH)]).toEqual([start + 1.5 * HOUR, 3]);
  await undo(table, gm, trip);
  expect(await clockOf(gm)).toBe(start);

  // R1 stays awake for 12 hours, and then has R−1 to roll under.
  await gm.dice(1, 6, 6);
  await go({ distance: 140, hours: 24 });
  expect(await gm.read(luna, "statuses")).toEqual(["asleep"]);
  expect([await clockOf(gm), await gm.read(luna, HEALTH)]).toEqual([start + 14 * HOUR, 3]);
});

test("alpha: the narrator may carry the fallen all the way, and a deleted traveller holds up nobody", async ({
  table,
}) => {
  const gm = await table.join();
  const heroes = [];
  for (const name of ["Luna", "Tato", "Zeca"])
    heroes.push(await gm.createActor(alpha.hero(name, { H: 1, R: 1 }, hurt(2))));
  const card = gm.card(await startFor(gm, await prepare(gm, "alpha-journey", "Volta", { distance: 200 }), heroes));
  await gm.update(heroes[0], { [HEALTH]: 0 });
  await gm.remove(heroes[2]);
  await press(card, "Partir");
  await expect(gm.page.locator(".fc-dialog")).toContainText("Luna caiu");
  await gm.page.locator(".fc-dialog [data-button=yes]").click();
  await expect(card).toContainText("Chegaram");
  expect([await gm.read(heroes[0], HEALTH), await gm.read(heroes[1], HEALTH)]).toEqual([0, 5]);
});

for (const { id, hero, system, dice, after } of [
  { id: "age", hero: age.hero("Iara", { constitution: 2 }, hurt(3)), system: {}, dice: [4], after: 9 },
  {
    id: "alpha",
    hero: alpha.hero("Luna", { H: 1, R: 2 }, hurt(3, { marks: { noFood: true }, hardship: { hunger: 48 * HOUR } })),
    system: { fed: false },
    dice: [],
    after: 5,
  },
]) {
  test(`${id}: a day of a journey that is cut after any write is passed once, and can be undone`, async ({ table }) => {
    const gm = await table.join();
    const journey = await prepare(gm, `${id}-journey`, "Longe", { distance: 500, ...system });
    const { result } = await eachCut(table, gm, {
      async arrange() {
        const actor = await gm.createActor(hero);
        const card = gm.card(await startFor(gm, journey, [actor]));
        await gm.dice(...dice);
        return { actor, card, start: await clockOf(gm) };
      },
      act: ({ card }) => press(card, "Só um dia"),
      async observe({ actor, card, start }) {
        const now = async () => [(await clockOf(gm)) - start, await gm.read(actor, HEALTH)];
        const [passed, covered] = [await now(), await card.locator(".fc-covered").count()];
        await undo(table, gm, card, id === "alpha");
        const undone = await now();
        await gm.remove(actor);
        return { passed, covered, undone };
      },
    });
    expect(result).toEqual({ passed: [24 * HOUR, after], covered: 1, undone: [0, 3] });
  });
}

test("age: giving up stops a journey that is running, which goes on after the clock is put back @both", async ({
  table,
}) => {
  const gm = await table.join();
  const heroes = [];
  for (const name of ["<i>Iara</i>", "Bento"]) heroes.push(await gm.createActor(age.hero(name, { dexterity: 2 })));
  const start = await clockOf(gm);
  const id = await startFor(gm, await prepare(gm, "age-journey", "Longe", { distance: 320 }), heroes);
  const card = gm.card(id);
  await gm.remove(heroes[1]);
  await expect(card).toContainText("<i>Iara</i>");
  await card.evaluate((element) => {
    Hooks.once("updateWorldTime", () => element.querySelector("[data-click=stop]").click());
  });
  await press(card, "Partir");
  await expect(card).toContainText("interrompida");
  await table.settle();
  await expect(card).toContainText(/32 de 320 km[^]*interrompida/);
  expect(await clockOf(gm)).toBe(start + 24 * HOUR);

  await gm.advanceTime(-24 * HOUR);
  await press(card, "Só um dia");
  await expect(card).toContainText("64 de 320 km");
  await undo(table, gm, card);
  expect(await clockOf(gm)).toBe(start);
});

for (const [id, hero] of [
  ["age", age.hero("Iara", { dexterity: 2, constitution: 2 }, hurt(3))],
  ["alpha", alpha.hero("Iara", { H: 1, R: 2 }, hurt(3))],
]) {
  test(`${id}: a journey asks before leaving a fight, and nobody rests in one`, async ({ table }) => {
    const gm = await table.join();
    const { actor, token } = await enter(gm, hero);
    await gm.startCombat([token], { initiatives: [1] });
    const start = await clockOf(gm);
    const card = gm.card(await startFor(gm, await prepare(gm, `${id}-journey`, "Fuga", { distance: 320 }), [actor]));
    await press(card, "Só um dia");
    await expect(gm.page.locator(".fc-dialog")).toContainText("Iara está em combate");
    await gm.page.locator(".fc-dialog [data-button=yes]").click();
    await expect(card.locator(".fc-covered")).toBeVisible();
    await table.settle();
    expect([(await clockOf(gm)) - start, await gm.read(actor, HEALTH)]).toEqual([24 * HOUR, 3]);
  });
}
