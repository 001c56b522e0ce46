import { packDocuments } from "../../../tools/build/packs-documents.js";
import { Inspector } from "../access/inspector.js";
import { comeBack, cutAfter } from "../cuts.js";
import { expect, test } from "../driver/index.js";
import { ADVENTURES, startAdventure } from "./adventure-support.js";
import { button, cardsOf } from "./battle-support.js";

test.use({ sample: "new" });

const IARA = "Actor.iaraVentania0000";

const worldOf = (seat) =>
  seat.run(() => {
    const kinds = ["actors", "items", "scenes", "journal", "folders", "messages"];
    return Object.fromEntries(kinds.map((kind) => [kind, game[kind].map((one) => one.toObject())]));
  });

const onMap = (seat) =>
  seat.run(() => [canvas.scene.name, ...canvas.scene.tokens.map(({ actor }) => actor.name).sort()]);

for (const [id, { name, maps, archer }] of Object.entries(ADVENTURES)) {
  test(`${name}: from a new world to the first roll in at most 4 clicks, and players see no secret @both`, async ({
    table,
  }) => {
    const [gm, ana] = [await table.join(), await table.join("Ana")];
    await gm.run(() => {
      globalThis.input = { click: 0, keydown: 0 };
      for (const type of Object.keys(globalThis.input))
        document.addEventListener(type, (event) => (globalThis.input[type] += Number(event.isTrusted)), true);
    });
    const journal = await startAdventure(table, gm, id);
    await expect(gm.page.locator(".fc-panel")).toContainText(archer);
    const first = journal.locator("button[data-verb]").first();
    await expect(first).toBeInViewport();
    await first.click();
    await button(cardsOf(gm, "core-request").getByRole("group", { name: archer }), /^Rolar/).click();
    await table.settle();
    const confirm = gm.page.locator(".fc-dialog .fc-primary[data-button]");
    if (await confirm.count()) await confirm.click();
    await expect(cardsOf(ana, "core-request").locator("summary [data-verdict]")).toBeVisible();
    const { click, keydown } = await gm.run(() => globalThis.input);
    expect(click).toBeLessThanOrEqual(4);
    expect(keydown).toBe(0);

    expect(await onMap(ana)).toEqual([maps[0], ...Array(4).fill(expect.any(String))]);
    const { items } = packDocuments({ name: "adventures", type: "Adventure" }).find((one) => one.name === name);
    const stored = await gm.run(() =>
      Object.fromEntries(game.items.map((item) => [item.name, item.toObject().system])),
    );
    expect(stored).toMatchObject(
      Object.fromEntries(items.map((item) => [item.name, JSON.parse(JSON.stringify(item.system))])),
    );
    const picture = () => canvas.scene.toObject().levels?.[0].background.src ?? canvas.scene.background.src;
    expect(await ana.run(picture)).toMatch(/^systems\/facanha\/maps\/.+\.svg$/);
    const readable = await ana.run(() => [
      ...[...game.journal, ...game.items, ...game.scenes, ...game.actors]
        .filter((one) => one.testUserPermission(game.user, "LIMITED"))
        .map(({ type }) => type),
      game.packs.get("facanha.adventures").visible,
    ]);
    expect(readable).toEqual([...Array(4).fill(`${id}-hero`), false]);
    await expect(ana.cards()).toHaveCount(2);
  });
}

for (const [id, fights] of [
  ["age", { "Briga no Largo": "Fácil", "O Terreiro do Engenho": "Difícil" }],
  ["alpha", { "Arrastão na Quadra": "Fácil", "O Dono da Luz": "Difícil" }],
]) {
  test(`${id}: the encounters' sheets rate them as the journal does @tour`, async ({ table }) => {
    const gm = await table.join();
    const journal = await startAdventure(table, gm, id);
    for (const [fight, grade] of Object.entries(fights)) {
      await journal.locator(".fc-prepared-link", { hasText: fight }).locator("[data-open]").click();
      await expect(gm.window(fight).locator(".fc-grade")).toHaveText(grade, { timeout: 50_000 });
      await gm.window(fight).locator("[data-action=close]").click();
    }
  });
}

test("starting again adds only what is missing, keeps every edit, and leaves the party where it is", async ({
  table,
}) => {
  const gm = await table.join("Narrador", { language: "en" });
  // Foundry's new worlds may have no scene.
  await gm.remove(await gm.run(() => canvas.scene.uuid));
  // A hero that was dragged from the compendium, and so has an id of her own.
  const own = await gm.run(async () => {
    const entry = await game.packs.get("facanha.age-heroes").getDocument("iaraVentania0000");
    return (await Actor.implementation.create({ ...game.actors.fromCompendium(entry), name: "Iara, a Velha" })).uuid;
  });
  const journal = await startAdventure(table, gm, "age");
  const party = ["Bento Aroeira", "Firmino das Ervas", "Iara, a Velha", "Luzia Fogaréu"];
  expect(await onMap(gm)).toEqual(["Largo da Capela", ...party]);
  expect(await gm.stored(own, "ownership.default")).toBe(0);

  await gm.update("Actor.bentoAroeira0000", { "system.health.value": 3 });
  await gm.update("Item.brigaNoLargo0000", { "system.money": 7 });
  await gm.update(await gm.run(() => game.journal.contents[0].pages.contents[5].uuid), { "text.content": "Fim" });
  await gm.moveToken(await gm.run(() => canvas.scene.tokens.contents[0].uuid), { x: 15, y: 12 });
  const edited = await worldOf(gm);
  await startAdventure(table, gm, "age");
  expect(await worldOf(gm)).toEqual(edited);

  await button(journal, "O Terreiro do Engenho").click();
  await gm.endCombat();
  await gm.remove("Item.mataBurroSerrado");
  await startAdventure(table, gm, "alpha");
  expect((await onMap(gm))[0]).toBe("Quadra da Escola");
  await startAdventure(table, gm, "age");
  expect(await onMap(gm)).toEqual(expect.arrayContaining(["Engenho Seco", ...party]));
  expect(await gm.read("Item.mataBurroSerrado", "name")).toBe("Mata-Burro Serrado");
  await expect(cardsOf(gm, "core-heroes")).toHaveCount(2);

  const welcome = cardsOf(gm, "core-welcome");
  await button(welcome, "AGE").click();
  await button(welcome, "Bring in the sample party").click();
  await expect(welcome).toContainText("keep their owners");
});

test("players take heroes from the card, each hero once, and can give them back", async ({ table }) => {
  const [gm, ana] = [await table.join(), await table.join("Ana")];
  await startAdventure(table, gm, "age");
  const bruno = await table.join("Bruno", { language: "en" });
  const holds = (seat) =>
    seat.run(() => [
      game.user.character?.name,
      ...game.actors.filter(({ isOwner }) => isOwner).map(({ name }) => name),
    ]);
  const click = async (seat, label) => {
    await button(seat.cards(), label).click();
    await table.settle();
  };
  await click(ana, "Jogar: Iara Ventania");
  await click(ana, "Jogar: Luzia Fogaréu");
  expect(await holds(ana)).toEqual(["Iara Ventania", "Iara Ventania", "Luzia Fogaréu"]);
  await expect(bruno.lastCard()).toContainText("With Ana");
  await expect(button(bruno.cards(), /: Iara Ventania$/)).toHaveCount(0);

  // As if he had clicked at the same moment as she did.
  await button(bruno.cards(), "Play: Bento Aroeira").evaluate((element, uuid) => {
    element.dataset.uuid = uuid;
    element.click();
  }, IARA);
  await expect(bruno.notices()).toContainText("Iara Ventania is already with Ana.");

  await click(ana, "Liberar: Iara Ventania");
  await click(bruno, "Play: Iara Ventania");
  expect([await holds(ana), await holds(bruno)]).toEqual([
    ["Luzia Fogaréu", "Luzia Fogaréu"],
    ["Iara Ventania", "Iara Ventania"],
  ]);
  await click(gm, "Liberar: Luzia Fogaréu");
  expect(await holds(ana)).toEqual([undefined]);

  // The same card gives nothing when a player posts it.
  await ana.run(async () => {
    const { type, system } = game.messages.contents.at(-1).toObject();
    await ChatMessage.implementation.create({ type, system });
  });
  await table.settle();
  await button(ana.lastCard(), "Jogar: Bento Aroeira").click();
  await expect(ana.notices()).toHaveCount(1);
  expect(await holds(ana)).toEqual([undefined]);
});

test("a hero of the sample party, who is open to all, can be given back too", async ({ table }) => {
  const [gm, ana] = [await table.join(), await table.join("Ana")];
  await button(gm.lastCard(), "AGE").click();
  await button(gm.lastCard(), "Trazer o grupo de exemplo").click();
  await expect(gm.lastCard()).toContainText("Qualquer jogador pode usar");
  await startAdventure(table, gm, "age");
  await button(ana.cards(), "Jogar: Iara Ventania").click();
  await button(ana.cards(), "Liberar: Iara Ventania").click();
  await table.settle();
  await expect(button(ana.cards(), "Jogar: Iara Ventania")).toBeVisible();
  await expect(cardsOf(gm, "core-heroes")).not.toContainText("Ana");
});

test("the second fight waits until the first has been ended", async ({ table }) => {
  const gm = await table.join();
  const journal = await startAdventure(table, gm, "alpha");
  const follow = async (link) => {
    await button(journal, link).click();
    await table.settle();
    return gm.run(() => [canvas.scene.name, ...game.combats.map(({ scene }) => scene.name)]);
  };
  await follow("Arrastão na Quadra");
  expect(await follow("O Dono da Luz")).toEqual(["Quadra da Escola", "Quadra da Escola"]);
  await expect(gm.notices()).toContainText("ainda está num combate, na cena Quadra da Escola");
  await gm.endCombat();
  expect(await follow("O Dono da Luz")).toEqual(["Ferro-Velho", "Ferro-Velho"]);
});

test("a start that is cut off after any write is finished by clicking again", async ({ table }) => {
  const gm = await table.join();
  for (let cuts = 0; !(await cardsOf(gm, "core-heroes").count()); cuts++) {
    expect(cuts).toBeLessThan(12);
    // Each try gets one write further, unless it repeats one that adds nothing.
    await cutAfter(gm, cuts);
    await startAdventure(table, gm, "age");
    await comeBack(table, gm);
  }
  expect(await onMap(gm)).toHaveLength(5);
  const { actors, items, journal } = await worldOf(gm);
  expect([actors.length, items.length, journal.length]).toEqual([4, 5, 1]);
});

test("an adventure imported from its compendium gets its party too, and overwrites no hero @table", async ({
  table,
}) => {
  const gm = await table.join();
  await button(gm.lastCard(), "AGE").click();
  await expect(gm.lastCard().locator(".fc-cover")).toHaveCount(1);
  await button(gm.lastCard(), "Trazer o grupo de exemplo").click();
  await gm.update(IARA, { "system.health.value": 3 });
  await button(await gm.showTab("compendium"), "Aventuras").click();
  await button(gm.window("Aventuras"), ADVENTURES.age.name).click();
  await button(gm.page, "Importar aventura").click();
  await expect(gm.page.locator(".fc-story")).toHaveCount(6);
  expect(await onMap(gm)).toEqual([
    "Largo da Capela",
    "Bento Aroeira",
    "Firmino das Ervas",
    "Iara Ventania",
    "Luzia Fogaréu",
  ]);
  expect(await gm.read(IARA, "system.health.value")).toBe(3);
});

for (const [id, theme] of [
  ["age", "light"],
  ["age", "dark"],
  ["alpha", "light"],
  ["alpha", "dark"],
]) {
  test(`${id}: the adventure's journal and cards pass axe-core in the ${theme} theme @table @tour`, async ({
    table,
  }) => {
    const [gm, ana] = [await table.join("Narrador", { theme }), await table.join("Ana", { theme })];
    const inspector = new Inspector(`adventure-${id}-${theme}`, 1500);
    const journal = await startAdventure(table, gm, id);
    await inspector.visit("journal", journal.locator(".fc-story").first());
    await inspector.visit("heroes", cardsOf(ana, "core-heroes"));
    expect(inspector.faults).toEqual([]);
  });
}

test("the manual's pictures: an adventure can be reached @table @tour", async ({ table }) => {
  const gm = await table.join();
  const journal = await startAdventure(table, gm, "age");
  await expect(journal.locator("blockquote").first()).toBeInViewport();
  if (process.env.UPDATE) await gm.page.screenshot({ path: "docs/images/adventure.png" });
});
