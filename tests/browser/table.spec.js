import { once } from "node:events";
import { cp, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { test as base, expect } from "./driver/index.js";

const ROPE = { _id: "rope000000000000", _key: "!items!rope000000000000", name: "Rope", type: "gear" };
const HERO = { name: "Iara", type: "hero", prototypeToken: { actorLink: true } };

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern
  dist: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), "probe-"));
    await cp(new URL("probe-system", import.meta.url), folder, { recursive: true });
    await mkdir(join(folder, "source"));
    await writeFile(join(folder, "source/rope.json"), JSON.stringify(ROPE));
    await compilePack(join(folder, "source"), join(folder, "packs/gear"));
    await use(folder);
    await rm(folder, { recursive: true });
  },
});

test("another page cannot show the table in a frame @table", async ({ table, page }) => {
  const other = createServer((_request, response) => {
    response.setHeader("Content-Type", "text/html");
    response.end(`<iframe src="${new URL("/", table.host.blank)}"></iframe>`);
  });
  await once(other.listen(0, "127.0.0.1"), "listening");
  try {
    const refused = page.waitForEvent("requestfailed");
    await page.goto(`http://127.0.0.1:${other.address().port}`);
    expect((await refused).failure().errorText).toBe("net::ERR_BLOCKED_BY_RESPONSE");
  } finally {
    other.close();
  }
});

test("the table says it is not Foundry, and a player's roll reaches the narrator and survives a reload @both @table", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  const ana = await table.join("Ana", { settings: { "probe.tone": "sharp" } });
  await expect(ana.page.getByRole("banner").first()).toContainText("não é o Foundry");
  expect(await ana.setting("tone")).toBe("sharp");
  const sheet = await ana.openSheet(await gm.createActor(HERO, { owner: "Ana" }));
  await expect(sheet).toContainText("Hello, Iara");
  await sheet.getByRole("button", { name: "Roll" }).hover();
  await expect(ana.page.getByRole("tooltip")).toHaveText("<b>1d6</b>");

  await sheet.getByRole("button", { name: "Roll" }).click();
  await expect(ana.window("Bonus")).toBeVisible();
  await ana.page.keyboard.press("Escape");
  await expect(ana.window("Bonus")).toHaveCount(0);

  await ana.dice(5);
  await sheet.getByRole("button", { name: "Roll" }).click();
  await ana.window("Bonus").getByLabel("Bonus").fill("2");
  await ana.page.keyboard.press("Enter");
  await expect(gm.lastCard().locator(".dice-total")).toHaveText("7");
  await gm.reload();
  await expect(gm.cards().locator(".dice-total")).toHaveText(["7"]);
  await ana.leave();
  expect(await gm.run(() => game.users.filter((user) => user.active).map((user) => user.name))).toEqual(["Narrador"]);
});

test("a sheet saves typed values, refuses invalid ones, and is read-only for an observer @table", async ({ table }) => {
  const gm = await table.join("Narrador");
  const bruno = await table.join("Bruno", { viewport: { width: 380, height: 700 } });
  const notes = '<p>Known</p><section class="secret">Hidden</section>';
  const hero = await gm.createActor({ ...HERO, ownership: { default: 2 }, system: { notes } });
  const sheet = await gm.openSheet(hero);
  const watched = await bruno.openSheet(hero);
  await sheet.getByLabel("Health").fill("4");
  await sheet.getByLabel("Health").press("Enter");
  await expect(watched.getByLabel("Health")).toHaveValue("4");
  await expect(watched.getByLabel("Health")).toBeDisabled();
  await expect(watched).toBeInViewport({ ratio: 1 });
  await expect(watched).not.toContainText("Hidden");
  await expect(sheet.getByLabel("Health")).toBeFocused();
  expect(await gm.read(hero, "system")).toMatchObject({ hurt: true, health: { value: 4 } });

  await sheet.getByRole("button", { name: "notes" }).click();
  await sheet.getByRole("button", { name: "Editar texto" }).click();
  await sheet.getByRole("textbox", { name: "Texto" }).fill("Rewritten");
  await sheet.getByRole("button", { name: "Salvar texto" }).click();
  await expect(watched).toContainText("Rewritten");

  await gm.update(hero, { name: "<i>Iara</i>" });
  await expect(sheet.locator(".window-title")).toHaveText("Hero: <i>Iara</i>");

  table.allowErrors(/health/);
  await sheet.getByLabel("Health").fill("");
  await sheet.getByLabel("Health").blur();
  await expect(gm.notices()).toContainText("health");
  expect(await gm.stored(hero, "system.health.value")).toBe(4);
});

test("a card is enriched, follows its message in both views, and respects the roll mode @both @table", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  const ana = await table.join("Ana");
  await gm.say("<b>@Ping</b>");
  await expect(ana.lastCard()).toContainText("<b>Ping</b>");
  await ana.lastCard().locator("a", { hasText: "Ping" }).click();
  await expect(ana.notices()).toHaveText("Pong");

  await gm.update(await gm.run(() => game.messages.contents.at(-1).uuid), { "flags.core.canPopout": true });
  const popOut = await ana.popOut(await ana.lastCard().getAttribute("data-message-id"));
  await gm.cardMenu(gm.lastCard(), "Edit");
  await expect(popOut).toContainText("Edited");
  await expect(ana.cards()).toHaveText([/Edited/]);
  await gm.cardMenu(gm.lastCard(), "Excluir");
  await expect(popOut).toHaveCount(0);
  await expect(ana.cards()).toHaveCount(0);

  await gm.mode("gm");
  await gm.dice(1, 6);
  await gm.say("/r 2d6 + 40");
  await expect(gm.lastCard().locator(".dice-total")).toHaveText("47");
  await expect(ana.lastCard().locator(".dice-total")).toHaveText("?");
});

test("the narrator creates, shares, equips and places an actor from the sidebar @both @table", async ({ table }) => {
  const gm = await table.join("Narrador");
  const actors = await gm.showTab("actors");
  await actors.getByRole("button", { name: "Criar ator" }).click();
  await expect(gm.window("Criar ator").getByRole("option")).toHaveText(["Hero"]);
  await gm.window("Criar ator").getByLabel("Nome").fill("Caio");
  await gm.page.keyboard.press("Enter");
  const sheet = gm.window("Caio");
  await expect(sheet).toBeVisible();
  const hero = await gm.run(() => game.actors.getName("Caio").uuid);

  await (await gm.showTab("compendium")).getByRole("button", { name: "Gear" }).click();
  await gm.window("Gear").getByRole("listitem").dragTo(sheet.getByText("Hello"));
  await expect(sheet.locator(".draggable")).toHaveText(["Rope"]);
  await gm.run(async (uuid) => {
    await fromUuidSync(uuid).createEmbeddedDocuments("Item", [{ name: "Lamp", type: "gear", sort: 5 }]);
  }, hero);
  await gm.drag(sheet.getByText("Lamp"), sheet.getByText("Rope"));
  await expect(sheet.locator(".draggable")).toHaveText(["Lamp", "Rope"]);
  await gm.dragToHotbar(sheet.getByText("Rope"), 3);
  await gm.clickHotbar(3);
  await expect(gm.notices()).toHaveText("Used Rope");
  await gm.window("Gear").getByRole("button", { name: "Importar: Rope" }).click();
  await expect(await gm.showTab("items")).toContainText("Rope");
  await gm.page.keyboard.press("Escape");
  await expect(gm.window(/./)).toHaveCount(0);

  await gm.showTab("actors");
  await actors.getByRole("button", { name: "Opções: Caio" }).click();
  await gm.page.keyboard.press("Enter");
  await gm.window("Permissões").getByLabel("Ana").selectOption("Dono");
  await gm.window("Permissões").getByRole("button", { name: "Salvar" }).click();
  await expect.poll(() => gm.run((uuid) => fromUuidSync(uuid).hasPlayerOwner, hero)).toBe(true);

  await actors.getByRole("button", { name: "Pôr na cena: Caio" }).click();
  await gm.page.locator("#board").getByRole("button", { name: "Caio" }).click();
  await gm.page.getByRole("button", { name: "Alvo: Caio" }).click();
  await gm.page.getByText("Condições").click();
  await gm.page.getByRole("button", { name: "Prone" }).click();
  await expect(gm.page.getByText("Condições: Prone")).toBeVisible();
  expect(await gm.run(() => [...game.user.targets].map((token) => token.name))).toEqual(["Caio"]);

  await (await gm.showTab("settings")).getByLabel("Loud").check();
  await expect.poll(() => gm.setting("loud")).toBe(true);
});

test("a combat runs in initiative order, and the clock advances for everyone @both @table", async ({ table }) => {
  const gm = await table.join("Narrador");
  const ana = await table.join("Ana");
  const iara = await gm.placeToken(await gm.createActor(HERO, { owner: "Ana" }));
  const wolf = await gm.placeToken(await gm.createActor({ name: "Lobo", type: "hero" }), { x: 3 });
  expect(await ana.stored(wolf.token, "x")).toBe(200);
  await ana.target(wolf.token);
  await ana.select(iara.token);
  await expect(ana.token(wolf.token)).toHaveAccessibleDescription("alvo");
  await expect(ana.token(iara.token)).toHaveAttribute("aria-pressed", "true");

  await gm.startCombat([iara.token, wolf.token], { begin: false });
  await gm.dice(2, 6);
  await gm.rollInitiative();
  await (await gm.showTab("combat")).getByRole("button", { name: "Começar combate" }).click();
  const tracker = await ana.showTab("combat");
  await expect(tracker.locator(".combatant .name")).toHaveText(["Lobo", "Iara"]);
  await expect(tracker.locator(".combatant.active")).toContainText("Lobo");
  await gm.nextTurn();
  await tracker.getByRole("button", { name: "Encerrar turno" }).click();
  await expect(tracker).toContainText("Rodada 2");
  await gm.endCombat();
  await expect(tracker).toContainText("Nenhum combate");
  await gm.advanceTime(86_400 + 3600);
  await expect(ana.page.getByLabel("Relógio")).toContainText("Dia 2, 01:00");
});

test("an effect's changes are edited in each generation's shape @both @table", async ({ table }) => {
  const gm = await table.join("Narrador");
  const hero = await gm.createActor({ ...HERO, effects: [{ name: "Blessing" }] });
  const sheet = await gm.openSheet(await gm.run((uuid) => fromUuidSync(uuid).effects.contents[0].uuid, hero));
  await sheet.getByRole("button", { name: "Adicionar mudança" }).click();
  await sheet.getByLabel("Chave").fill("system.health.max");
  await sheet.getByLabel("Valor").fill("5");
  await sheet.getByRole("button", { name: "Salvar" }).click();
  await expect(sheet).toHaveCount(0);
  expect(await gm.read(hero, "system.health.max")).toBe(15);
  expect(await gm.stored(hero, "system.health.max")).toBe(10);
});

test("a journal entry shows its pages, with links that open documents @table", async ({ table }) => {
  const gm = await table.join("Narrador");
  const hero = await gm.createActor(HERO);
  await gm.run(async (uuid) => {
    const pages = [{ name: "Cast", type: "text", text: { content: `<p>Meet @UUID[${uuid}].</p>` } }];
    await CONFIG.JournalEntry.documentClass.create({ name: "Notes", pages });
  }, hero);
  await (await gm.showTab("journal")).getByRole("button", { name: "Notes", exact: true }).click();
  await gm.window("Notes").getByText("Iara").click();
  await expect(gm.window("Hero: Iara")).toBeVisible();
});

test("a window is dragged by its header and stays inside the viewport @table", async ({ table }) => {
  const gm = await table.join("Narrador");
  const sheet = await gm.openSheet(await gm.createActor(HERO));
  await sheet.locator(".window-title").hover();
  await gm.page.mouse.down();
  await gm.page.mouse.move(1, 1);
  await gm.page.mouse.up();
  expect(await sheet.boundingBox()).toMatchObject({ x: 0, y: 0, width: 600 });
});

test("the stand-in for Dice So Nice records what it is shown @table", async ({ table }) => {
  const ana = await table.join("Ana");
  const shown = await ana.watchDice3d();
  await ana.dice(3, 4);
  await ana.run(async () => game.dice3d.showForRoll(await new Roll("2d6").evaluate(), game.user, true));
  expect((await shown()).rolls).toMatchObject([{ user: "Ana", dice: [{ faces: [3, 4] }] }]);
});

test("axe finds nothing on the table's own screen, in either theme @table", async ({ table }) => {
  const gm = await table.join("Narrador");
  const { token } = await gm.placeToken(await gm.createActor(HERO));
  await gm.startCombat([token]);
  await gm.page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  for (const [tab, theme] of [
    ["chat", "Claro"],
    ["combat", "Escuro"],
    ["actors", "Claro"],
    ["settings", "Escuro"],
  ]) {
    await gm.page.getByLabel("Tema").selectOption(theme);
    await gm.showTab(tab);
    const { violations } = await gm.run(() => globalThis.axe.run());
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  }
});
