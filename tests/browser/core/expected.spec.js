// The ways in that Foundry's users look for: a scene button, keys, drops on tokens, sizes and a manual.
import { GAMES, enter, strike } from "../both/games.js";
import { expect, test } from "../driver/index.js";

test("the panel, the manual and the self-check open from where users look, and keys can change @table @both", async ({
  table,
}) => {
  const gm = await table.join();
  const ana = await table.join("Ana", { language: "en" });
  const panel = gm.window("Painel do Narrador");
  await gm.sceneButton("fc-open-panel").click();
  await panel.locator("[data-action=close]").click();
  await gm.page.keyboard.press("Alt+p");
  await panel.locator("[data-action=close]").click();
  await expect(ana.sceneButton("fc-open-panel")).toHaveCount(0);

  await gm.run(() => game.keybindings.set("facanha", "panel", [{ key: "KeyK", modifiers: ["Alt", "Shift"] }]));
  const name = (await gm.openSheet(await gm.createActor({ name: "Ogro", type: "age-npc" }))).locator("input").first();
  await name.press("Alt+p");
  await table.settle();
  await expect(panel).toHaveCount(0);
  await name.press("Alt+Shift+K");
  await panel.locator("[data-action=close]").click();

  await gm.run(() => game.facanha.welcome().then(Boolean));
  await gm.lastCard().getByRole("button", { name: "Manual do Façanha" }).click();
  const manual = gm.window("Manual do Façanha");
  await expect(manual.getByRole("heading", { name: "A primeira noite" })).toBeVisible();
  await expect(manual.getByRole("cell", { name: "Alt + J" })).toHaveCount(1);
  await expect(manual.locator("a.content-link", { hasText: "Pertences" }).first()).toHaveAttribute("data-uuid", /Page/);
  await expect(manual.locator(".broken, .fc-broken, button[data-verb]")).toHaveCount(0);
  await manual.locator("[data-action=close]").click();
  await gm.lastCard().getByRole("button", { name: "Verificar o sistema" }).click();
  await expect(gm.window("Autoverificação").getByRole("button", { name: "Começar" })).toBeVisible();

  await (await ana.showTab("settings")).getByRole("button", { name: "Façanha's manual" }).click();
  await expect(ana.window("manual (English)").getByRole("heading", { name: "The first night" })).toBeVisible();
});

for (const rules of GAMES)
  test(`${rules.id}: on a token, gear is added or given, and a spell is cast at it @table`, async ({ table }) => {
    const gm = await table.join();
    const ana = await table.join("Ana");
    const iara = await enter(gm, rules.fighter("hero", "Iara"), { owner: "Ana" });
    const foe = await enter(gm, rules.fighter("npc", "Goblin"), { x: 1.5 });
    const loose = (type) =>
      gm.run(async (type) => (await Item.create({ name: "Corda", type, ownership: { default: 2 } })).uuid, type);
    const held = ({ actor }, name) => gm.run(([id, name]) => fromUuidSync(id).items.getName(name)?.uuid, [actor, name]);
    const drop = (uuid, { token }) => ana.dropOnMap({ type: "Item", uuid }, token);
    const told = (text) => expect(ana.notices().filter({ hasText: text })).toBeVisible();
    const [rope, foreign] = [
      await loose(`${rules.id}-gear`),
      await loose(rules.id === "age" ? "alpha-gear" : "age-gear"),
    ];
    await table.settle();

    await drop(foreign, iara);
    await told("é de outro conjunto de regras");
    await drop(rope, foe);
    await told("Você não tem permissão");
    expect([await held(iara, "Corda"), await held(foe, "Corda")]).toEqual([undefined, undefined]);
    await drop(rope, iara);
    await told("Iara recebeu Corda.");

    await drop(await held(iara, "Corda"), foe);
    await expect(ana.lastCard()).toContainText("1 × Corda");
    await table.settle();
    expect([await held(iara, "Corda"), await held(foe, "Corda")]).toEqual([undefined, expect.any(String)]);
    await drop(await held(iara, "Raio"), foe);
    await expect(ana.page.locator(".fc-dialog")).toContainText("Raio");
    expect(await ana.run(() => [...game.user.targets].map(({ name }) => name))).toEqual(["Goblin"]);
  });

test("tokens follow a creature's size unless sized by hand, and animations get English names", async ({ table }) => {
  const gm = await table.join();
  const beast = await gm.createActor({ name: "Fera", type: "age-npc", system: { size: "large" } });
  const [plain, byHand, grown] = [
    await gm.placeToken(beast),
    await gm.placeToken(beast, { width: 4, height: 1 }),
    await gm.placeToken(beast),
  ];
  const sides = async () => [
    await gm.stored(beast, "prototypeToken.height"),
    ...(await Promise.all([plain, byHand, grown].map(({ token }) => gm.stored(token, "width")))),
  ];
  expect(await sides()).toEqual([2, 2, 4, 2]);
  await gm.update(grown.actor, { "system.size": "huge" });
  expect(await sides()).toEqual([2, 2, 4, 3]);
  await gm.update(beast, { "system.size": "small" });
  expect(await sides()).toEqual([1, 1, 4, 3]);

  const rules = GAMES.find(({ id }) => id === "age");
  const iara = await enter(gm, rules.fighter("hero", "Iara"), { x: 9 });
  const foe = await enter(gm, rules.fighter("npc", "Goblin"), { x: 10.5 });
  await gm.run(() => {
    game.modules.set("autoanimations", { id: "autoanimations", active: true });
    Hooks.on("aa.workflow", (_token, _item, { extraNames, targets }) => {
      globalThis.played = [extraNames, targets.length];
    });
  });
  await strike(gm, rules, iara, foe, 5, true);
  await expect.poll(() => gm.run(() => globalThis.played)).toEqual([["Witch Bolt"], 1]);
  // A beam would show where a hidden target stands.
  await gm.update(foe.token, { hidden: true });
  await strike(gm, rules, iara, foe, 5);
  await expect.poll(() => gm.run(() => globalThis.played)).toEqual([["Sword"], 0]);
});
