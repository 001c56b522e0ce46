/** The scenes in the manual's pictures. `UPDATE=1 npx playwright test pictures` takes them again. */
import { expect, test } from "../driver/index.js";
import { writeRule } from "../driver/rule-editor.js";

test.use({ sample: true });

const viewport = { width: 1400, height: 860 };

const WORDS = {
  "pt-BR": {
    combat: "Combate",
    age: "Dano 7",
    alpha: "FA 13",
    panel: "Pedir um teste",
    power: "Clarão",
    dazzle: "Ofuscar",
  },
  en: { combat: "Combat", age: "Damage 7", alpha: "FA 13", panel: "Ask for a test", power: "Flash", dazzle: "Dazzle" },
};

const tokenNamed = (seat, name) => seat.run((wanted) => canvas.scene.tokens.getName(wanted).uuid, name);

const place = (window, position) =>
  window.evaluate(({ id }, to) => void foundry.applications.instances.get(id).setPosition(to), position);

/** Runs in the page: puts the heroes in the ruin and the foes around it, and brings that into view beside the panel. */
async function layAmbush() {
  const heroes = [
    [3, 5],
    [5, 5],
    [3, 6],
    [4, 6],
  ];
  const foes = [
    [6, 2],
    [2, 3],
    [4, 3],
    [5, 2],
    [7, 5],
    [7, 7],
    [9, 5],
  ];
  const { tokens, grid } = canvas.scene;
  const moves = tokens.map(({ id, actor }) => {
    const [column, row] = (actor.type === "age-hero" ? heroes : foes).shift();
    return { _id: id, x: column * grid.size, y: row * grid.size };
  });
  await canvas.scene.updateEmbeddedDocuments("Token", moves);
  canvas.pan({ x: 240, y: 450, scale: 0.8 });
}

async function take(subject, name) {
  if (process.env.UPDATE) await subject.screenshot({ path: `docs/images/${name}.png` });
}

for (const [language, words] of Object.entries(WORDS)) {
  test(`the manual's scenes can be reached in ${language} @table @tour`, async ({ table }) => {
    const gm = await table.join("Narrador", { language, viewport });
    const ana = await table.join("Ana", { language, viewport });
    await ana.target(await tokenNamed(ana, "Jagunço"));
    const sheet = await ana.openSheet("Actor.iaraVentania0000");
    await place(sheet, { left: 6, top: 56, width: 640 });
    await sheet.getByRole("button", { name: words.combat, exact: true }).click();
    await ana.dice(5, 5, 4, 1);
    await sheet.locator("[data-run=attack]").first().click();
    await expect(ana.lastCard()).toContainText(words.age);
    await sheet.locator(".fc-tile[data-value=perception]").click();
    const dialog = ana.page.locator(".fc-dialog");
    await place(dialog, { left: 654, top: 200 });
    await dialog.getByRole("radio", { name: /13$/ }).check();
    await ana.page.mouse.move(0, 0);
    await take(ana.page, `age-${language}`);

    const elisa = await table.join("Elisa", { language, viewport });
    await gm.run(
      async () => void (await ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id))),
    );
    await elisa.target(await tokenNamed(elisa, "Ninja do Metrô"));
    const other = await elisa.openSheet("Actor.dandaraRelampago");
    await place(other, { left: 380, top: 56, width: 660 });
    await elisa.dice(6, 5, 2);
    await other.locator("[data-run=melee]").first().click();
    await expect(elisa.lastCard()).toContainText(words.alpha);
    await elisa.page.mouse.move(0, 0);
    await take(elisa.page, `alpha-${language}`);

    await gm.update("Actor.bentoAroeira0000", { "system.health.value": 17, "system.fatigue": 1 });
    await gm.run(async () => void (await game.facanha.openPanel()));
    const panel = gm.page.locator(".application:has(.fc-party)");
    await expect(panel).toContainText(words.panel);
    await place(panel, { top: 10, left: 10, width: 1180, height: 640 });
    await take(panel, `panel-${language}`);

    const power = await gm.run(
      async (name) => (await Item.implementation.create({ name, type: "age-talent" })).uuid,
      words.power,
    );
    const editor = await gm.openSheet(power);
    await place(editor, { width: 540, height: 560 });
    const rule = await writeRule(editor, {
      when: "use",
      cost: { type: "mana", amount: 3 },
      do: { type: "condition", status: "blind" },
      to: { type: "foes", metres: 6 },
      until: { type: "turns", amount: 2 },
      name: words.dazzle,
    });
    await editor.locator("[data-do=examples]").click();
    await editor.locator("[data-example]").first().click();
    await rule.locator(".fc-word[data-part=until]").click();
    await expect(rule.getByRole("textbox")).toHaveValue("2");
    await gm.page.mouse.move(0, 0);
    await take(editor, `power-${language}`);
  });

  test(`the manual's battle can be reached in ${language} @table @tour`, async ({ table }) => {
    const settings = { "facanha.quietChat": true };
    const gm = await table.join("Narrador", { language, settings, viewport: { width: 1600, height: 900 } });
    await gm.run(async () => {
      const of = (actor) => actor.type === "age-hero";
      const gone = canvas.scene.tokens.filter(({ actor }) => !of(actor));
      await canvas.scene.deleteEmbeddedDocuments(
        "Token",
        gone.map(({ id }) => id),
      );
      await Actor.implementation.deleteDocuments(game.actors.filter((actor) => !of(actor)).map(({ id }) => id));
      await ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id));
      await game.facanha.openForecast();
    });
    const forecast = gm.page.locator(".fc-forecast");
    for (const label of ["Mapinguari", ...Array(6).fill("Salteador")])
      await forecast.locator("[name=foes-add]").selectOption({ label });
    await expect(forecast.locator("[data-count]").last()).toHaveText("6");
    await forecast.locator("[data-does=begin]").click();
    // Escape leaves each kind's new tokens to the system.
    await expect(async () => {
      await gm.page.keyboard.press("Escape");
      expect(await gm.run(() => Boolean(game.combat?.started))).toBe(true);
    }).toPass();
    await gm.run(async () => void (await game.facanha.openPanel()));
    await gm.showTab("chat");
    const panel = gm.page.locator(".application:has(.fc-encounter)");
    await expect(panel.locator("[data-does=next]")).toBeVisible();
    await place(panel, { top: 62, left: 6, width: 560, height: 828 });
    await gm.run(layAmbush);
    await gm.dice([6, 5, 4, 3], [1, 2, 3], [5, 5, 4, 2], [2, 2, 1], [6, 4, 3, 5], [1, 4, 2]);
    await panel.getByRole("button", { name: "Funda", exact: true }).click();
    await expect(gm.lastCard().getByRole("group", { name: /→/ })).toHaveCount(6);
    // A click on the ground puts the last move's ruler away.
    await gm.page.mouse.click(700, 160);
    await gm.run(() => ui.notifications.clear());
    await gm.page.mouse.move(0, 0);
    await take(gm.page, `battle-${language}`);

    await gm.run(async () => void (await game.facanha.openForecast()));
    await place(forecast, { top: 62, left: 600, width: 580, height: 820 });
    await expect(forecast.locator("[data-win]")).toBeVisible();
    if (process.env.UPDATE) await expect(forecast.locator("[data-does=more]")).toBeVisible({ timeout: 100_000 });
    await take(forecast, `forecast-${language}`);
  });
}
