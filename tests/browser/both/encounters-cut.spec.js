/** Encounters where something is missing, is cut off or is cleared away. */
import { eachCut } from "../cuts.js";
import { expect, test } from "../driver/index.js";
import { button, cardsOf, openEncounter } from "./battle-support.js";

const save = (gm, options) => gm.run(async (given) => (await game.facanha.saveEncounter(given))?.uuid ?? null, options);
const start = (gm, uuid) => gm.run(async (one) => (await game.facanha.startEncounter(one))?.round, uuid);

const LINKED = { prototypeToken: { actorLink: true } };

/** A world with one hero, and an encounter of two foes whose tokens are secret, and so never in plain view. */
async function ambush(table, id = "age") {
  const gm = await table.join("Narrador", { settings: { "facanha.quietChat": false } });
  const hero = await gm.createActor({ name: "Iara", type: `${id}-hero` }, { owner: "Ana" });
  const foe = await gm.createActor({ name: "Onça", type: `${id}-npc`, prototypeToken: { disposition: -2 } });
  return { gm, hero, foe, uuid: await save(gm, { foes: [foe, foe], dark: true, money: 30, award: 2 }) };
}

/** Takes away the fights, and whoever was made for them. */
async function tidy(table, gm) {
  await gm.run(async () => {
    for (const combat of game.combats.contents) await combat.delete();
  });
  await table.settle();
  await gm.run(async () => {
    const tokens = game.scenes.current?.tokens.filter(({ actorLink }) => !actorLink) ?? [];
    for (const one of [...tokens, ...game.actors.filter(({ name }) => /Onça \d/.test(name))]) await one.delete();
  });
}

const fights = (gm) =>
  gm.run(() => ({
    combats: game.combats.map(({ started, combatants, flags }) => ({
      started,
      rolled: combatants.map(({ initiative }) => initiative !== null),
      encounters: Object.keys(flags.facanha?.encounters ?? {}).length,
    })),
    made: game.scenes.current?.tokens.filter(({ actorLink }) => !actorLink).length ?? game.actors.size - 2,
    dark: Boolean(game.scenes.current?.flags.facanha?.dark),
  }));

for (const [where, id] of [
  ["on a map", "age"],
  ["in a running fight", "age"],
  ["with no scene @table", "alpha"],
])
  test(`a start that is cut off is finished by starting again, with nobody twice, ${where}`, async ({ table }) => {
    const { gm, hero, uuid } = await ambush(table, id);
    if (id === "alpha") await gm.run(async () => void (await Promise.all(game.scenes.map((scene) => scene.delete()))));
    const own = where.includes("running") && (await gm.placeToken(hero));
    const { result } = await eachCut(table, gm, {
      async arrange() {
        await tidy(table, gm);
        if (own) await gm.startCombat([own.token], { initiatives: [9] });
      },
      act: () => start(gm, uuid),
      async observe() {
        await start(gm, uuid);
        await table.settle();
        return fights(gm);
      },
    });
    const combats = [{ started: true, rolled: [true, true, true], encounters: 1 }];
    expect(result).toEqual({ combats, made: 2, dark: id === "age" });
  });

test("an encounter on another scene brings the heroes and their creatures there @both", async ({ table }) => {
  const { gm, hero, uuid } = await ambush(table);
  const dog = await gm.createActor({ name: "Rex", type: "age-npc", ...LINKED, flags: { facanha: { owner: hero } } });
  for (const [x, one] of [hero, dog].entries()) await gm.placeToken(one, { x: 1.5 * x });
  const cave = await gm.run(async () => (await Scene.implementation.create({ name: "Gruta" })).uuid);
  await gm.update(uuid, { "system.place": { scene: cave, foes: { x: 1250, y: 850 } } });
  await start(gm, uuid);
  const fighters = await gm.run(() =>
    game.combat.combatants.map(({ actor, token }) => `${actor.name} ${token?.parent.name}`),
  );
  expect(fighters.sort()).toEqual(["Iara Gruta", "Onça Gruta", "Onça Gruta", "Rex Gruta"]);
  expect(await gm.run(() => new Set(canvas.scene.tokens.map(({ x, y }) => `${x} ${y}`)).size)).toBe(4);
});

test("the forecast offers only fights that can start: no hero or hero's creature as a foe, and nobody who is gone", async ({
  table,
}) => {
  const { gm, hero, foe, uuid } = await ambush(table);
  const name = "<img src=x onerror=alert(1)>";
  const other = await gm.createActor({ name, type: "age-npc" });
  await gm.update(foe, { "flags.facanha.owner": hero });
  await table.settle();
  expect(await start(gm, uuid)).toBeUndefined();
  await expect(gm.notices().filter({ hasText: "Onça pertence a um herói" })).toBeVisible();

  await gm.run(async () => void (await game.facanha.openForecast()));
  const window = gm.page.locator(".fc-forecast");
  const foes = window.locator("[name=foes-add]");
  await expect(foes.locator("optgroup").first().locator("option")).toHaveText([name]);
  await expect(foes.locator("option[value*=-heroes]")).toHaveCount(0);
  await foes.selectOption({ label: name });
  await expect(window.locator("[data-count]")).toHaveCount(2);
  await gm.remove(other);
  await button(window, "Começar o combate").click();
  await expect(gm.notices().filter({ hasText: `${name} não existe mais` })).toBeVisible();
  expect(await gm.run(() => [game.combats.size, canvas.scene.tokens.size])).toEqual([0, 0]);
});

const clearChat = (gm) =>
  gm.run(async () => void (await ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id))));

for (const [id, earned] of Object.entries({ age: "system.evolutions", alpha: "system.pe" }))
  test(`${id}: rewards that are not yet given outlive the chat, once each, until they are waived @both`, async ({
    table,
  }) => {
    const { gm, hero, uuid } = await ambush(table, id);
    const ana = await table.join("Ana");
    await start(gm, uuid);
    await table.settle();
    await gm.endCombat();
    await openEncounter(gm);
    const summary = gm.lastCard();
    await summary.locator("[data-click=award]").click();
    await table.settle();
    await clearChat(gm);
    expect(await ana.run(() => game.journal.filter(({ visible }) => visible).length)).toBe(0);

    await gm.page.getByRole("button", { name: /^Retomar: / }).click();
    await expect(summary.locator("[data-click=treasure]")).toBeVisible();
    await expect(summary.locator("[data-click=award]")).toHaveCount(0);
    await button(summary, "Dispensar o que falta dar").click();
    await table.settle();
    expect(await gm.run(() => game.journal.size)).toBe(0);
    await expect(ana.lastCard()).not.toContainText(/ispensa|moedas/);
    await button(summary, "Mostrar as recompensas dispensadas").click();
    await summary.locator("[data-click=treasure]").click();
    await table.settle();
    const money = await gm.run(() => game.actors.find(({ img }) => img.includes("treasure-chest")).system.money);
    expect([money, await gm.read(hero, earned), await gm.run(() => game.journal.size)]).toEqual([30, 2, 0]);
  });

test("an end that is cut off loses neither the rewards nor the scene's own light", async ({ table }) => {
  const { gm, uuid } = await ambush(table);
  await gm.showTab("chat");
  const end = () => gm.run(async () => void (await game.combat?.delete()));
  const { result } = await eachCut(table, gm, {
    async arrange() {
      await clearChat(gm);
      await tidy(table, gm);
      await start(gm, uuid);
    },
    act: end,
    async observe() {
      await end();
      await table.settle();
      return [await cardsOf(gm, "core-summary").locator("[data-click=treasure]").count(), (await fights(gm)).dark];
    },
  });
  expect(result).toEqual([1, false]);
});
