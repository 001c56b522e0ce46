import * as age from "../age/fixtures.js";
import { expect, test } from "../driver/index.js";
import { begun, bringIn, button, cardsOf, openEncounter } from "./battle-support.js";

for (const [language, words] of Object.entries({
  "pt-BR": {
    open: "Prever combate",
    add: "Adicionar inimigo…",
    more: "Mais um: Salteador",
    trivial: "Trivial",
    sample: "Ler um combate",
    end: "Os heróis vencem.",
    begin: "Começar o combate",
  },
  en: {
    open: "Forecast a fight",
    add: "Add a foe…",
    more: "One more: Salteador",
    trivial: "Trivial",
    sample: "Read one fight",
    end: "The heroes win.",
    begin: "Start the fight",
  },
})) {
  test(`the narrator forecasts a fight against a compendium's foes, and starts it, in ${language}`, async ({
    table,
  }) => {
    const gm = await table.join("Narrador", { language });
    await bringIn(gm, "age");
    const panel = await openEncounter(gm);
    const stored = () => gm.run(() => JSON.stringify([game.actors.contents, game.messages.size, game.combats.size]));
    const before = await stored();
    await button(panel, words.open).click();
    const window = gm.page.locator(".fc-forecast");
    await window.getByLabel(words.add).selectOption({ label: "Salteador" });
    await expect(window.locator("[data-win]")).toHaveText(/^100\s?%$/);
    await button(window, words.more).click();
    await expect(window.getByRole("group", { name: "Salteador" }).locator("[data-count]")).toHaveText("2");
    await expect(window.locator(".fc-outlook")).toContainText(words.trivial);
    await expect(window.locator(".fc-table tbody tr")).toHaveCount(4);
    await button(window, words.sample).click();
    await expect(window.locator(".fc-sample")).toContainText(words.end);
    expect(await stored()).toBe(before);
    await button(window, words.begin).click();
    await gm.aim({ x: 3.5, y: 3.5 });
    await gm.aim({ x: 5, y: 3.5 });
    await expect(panel.getByRole("group", { name: "Salteador ×2" })).toBeVisible();
    await expect.poll(() => gm.run(() => [game.combat.round, game.combat.combatants.size])).toEqual([1, 6]);
  });
}

test("in a dark scene, a forecast is that of fighters whose attacks are all at −1 (K8)", async ({ table }) => {
  const gm = await table.join();
  const pair = (bonus) =>
    Promise.all(
      [age.hero, age.npc].map((make) =>
        gm.createActor(make("Iara", {}, { items: [age.item("weapon", "Facão", { attack: bonus })] })),
      ),
    );
  const rounds = (uuids) =>
    gm.run(async ([heroes, foes]) => {
      const { win, rounds } = await game.facanha.forecast({ heroes, foes, fights: 200, seed: 7 });
      return { win, rounds };
    }, uuids);
  const [plain, clumsy] = [await pair(0), await pair(-1)];
  const [lit, penalised] = [await rounds(plain), await rounds(clumsy)];
  expect(penalised).not.toEqual(lit);
  await gm.run(async () => void (await game.scenes.current.setFlag("facanha", "dark", true)));
  expect(await rounds(plain)).toEqual(penalised);
});

test("a forecast can be cancelled, and adjusted to a difficulty", async ({ table }) => {
  test.setTimeout(240_000);
  const { gm, panel } = await begun(table, "age", { minions: 3 });
  await button(panel, "Prever combate").click();
  const window = gm.page.locator(".fc-forecast");
  await button(window, "Jogar mais combates").click({ timeout: 60_000 });
  await button(window, "Cancelar").click();
  await expect(button(window, "Jogar mais combates")).toBeVisible();
  await expect(window.locator("figcaption")).not.toContainText("10.000");
  await button(window, "Menos um: Mapinguari").click();
  await button(window, "Ajustar para… Salteador").click();
  await gm.page.locator(".fc-dialog").getByRole("radio", { name: "Difícil" }).check();
  await button(gm.page.locator(".fc-dialog"), "Procurar").click();
  await expect(window.locator("[data-count]").last()).not.toHaveText("3", { timeout: 200_000 });
  await expect(window.locator(".fc-outlook .fc-badge")).toHaveText("Difícil", { timeout: 60_000 });
});

test("the forecast macro repeats for a seed, and refuses what it cannot play @both", async ({ table }) => {
  const [gm, ana] = [await table.join(), await table.join("Ana")];
  const { heroes, foes } = await bringIn(gm, "alpha", ["Ninja do Metrô"]);
  const other = await gm.createActor({ name: "Onça", type: "age-npc" });
  const forecast = (seat, options) =>
    seat.run(
      ({ heroes: own, foes: theirs, ...rest }) =>
        game.facanha.forecast({
          heroes: own.map((id) => fromUuidSync(id)),
          foes: theirs.map((id) => fromUuidSync(id)),
          ...rest,
        }),
      { heroes, foes: Array(4).fill(foes[0]), fights: 20, seed: 7, ...options },
    );
  const first = await forecast(gm);
  expect(first.fights).toBe(20);
  expect(first.win + first.lose + first.draw).toBeCloseTo(1);
  expect(await forecast(gm)).toEqual(first);
  for (const [options, refusal] of [
    [{ foes: [] }, "Falta ao menos um inimigo."],
    [{ foes: [other] }, "do mesmo jogo"],
    [{ foes: Array(97).fill(foes[0]) }, "no máximo 100"],
    [{ fights: 1_000_001 }, "1.000.000"],
    [{ tactics: { heroes: { aim: "all" } } }, "táticas"],
  ]) {
    expect(await forecast(gm, options)).toBeNull();
    await expect(gm.notices().filter({ hasText: refusal })).toBeVisible();
  }
  expect(await forecast(ana)).toBeNull();
});

test("with no scene, a fight is started from the forecast with copies that have pools of their own @table", async ({
  table,
}) => {
  const gm = await table.join();
  await gm.run(async () => void (await Promise.all(game.scenes.map((scene) => scene.delete()))));
  await bringIn(gm, "alpha");
  const panel = await openEncounter(gm);
  await button(panel, "Prever combate").click();
  const window = gm.page.locator(".fc-forecast");
  await window.getByLabel("Adicionar inimigo…").selectOption({ label: "Capanga de Terno" });
  await button(window, "Mais um: Capanga de Terno").click();
  await expect(window.locator("[data-count]").last()).toHaveText("2");
  await button(window, "Começar o combate").click();
  const group = panel.getByRole("group", { name: "Capanga de Terno ×2" });
  await expect(panel).toContainText("Rodada 1");
  await button(group, "Corpo a corpo").click();
  await expect(cardsOf(gm, "core-volley").getByRole("group", { name: /→/ })).toHaveCount(2);
  await gm.run(async () => void (await game.actors.getName("Capanga de Terno 1").update({ "system.health.value": 0 })));
  await expect(group).toContainText("1 de pé");
});

for (const [id, foe] of Object.entries({ age: "Mapinguari", alpha: "Ninja do Metrô" })) {
  test(`a forecast that workers share comes to the same figures as the page's own, in ${id} @table`, async ({
    table,
  }) => {
    const gm = await table.join();
    const lineup = await bringIn(gm, id, [foe]);
    const forecastWith = (cores) =>
      gm.run(
        async ({ heroes, foes, value }) => {
          Object.defineProperty(navigator, "hardwareConcurrency", { value, configurable: true });
          const { Worker } = window;
          let answers = 0;
          window.Worker = class extends Worker {
            constructor(...given) {
              super(...given);
              this.addEventListener("message", () => answers++);
            }
          };
          const actors = (ids) => ids.map((one) => fromUuidSync(one));
          const outlook = await game.facanha.forecast({
            heroes: actors(heroes),
            foes: actors([foes[0], foes[0]]),
            fights: 1000,
            seed: 7,
          });
          window.Worker = Worker;
          return { outlook, answers };
        },
        { ...lineup, value: cores },
      );
    const [alone, shared] = [await forecastWith(1), await forecastWith(2)];
    expect([alone.answers, alone.outlook.fights]).toEqual([0, 1000]);
    expect(shared.answers).toBeGreaterThan(0);
    expect(shared.outlook).toEqual(alone.outlook);
    await expect.poll(() => gm.page.workers().length).toBe(0);
  });
}
