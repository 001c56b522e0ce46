import { expect, test } from "../driver/index.js";

test("new actors get their token's defaults, and keep what was given or copied @both", async ({ table }) => {
  const gm = await table.join();
  const token = async (data) => {
    const { actorLink, displayName, sight } = await gm.stored(await gm.createActor(data), "prototypeToken");
    return [actorLink, displayName, sight.enabled];
  };
  expect(await token({ name: "Iara", type: "alpha-hero" })).toEqual([true, 30, true]);
  expect(await token({ name: "Iara", type: "age-hero", "prototypeToken.actorLink": false })).toEqual([false, 30, true]);
  const masked = await gm.createActor({ name: "Vulto", type: "age-npc", prototypeToken: { displayName: 0 } });
  expect(await token(await gm.stored(masked))).toEqual([false, 0, false]);
});

test("a blind card with no rolls is hidden from its author, and cards work by Tab and Space", async ({ table }) => {
  const gm = await table.join();
  const ana = await table.join("Ana");
  const iara = await gm.createActor({ name: "Iara", type: "age-hero" }, { owner: "Ana" });
  const full = await gm.read(iara, "system.health.value");
  await ana.mode("blind");
  await ana.run(async (uuid) => void (await game.facanha.damage(fromUuidSync(uuid), 3)), iara);
  await expect(gm.lastCard()).toContainText("Dano: 3");
  await expect(ana.cards()).toHaveCount(1);
  await expect(ana.lastCard()).not.toContainText("Dano");

  await gm.lastCard().locator("[data-entry]").focus();
  await gm.page.keyboard.press("Tab");
  await expect(gm.lastCard().locator(".fc-link[data-click=undo]")).toBeFocused();
  await gm.page.keyboard.press("Space");
  await expect.poll(() => gm.read(iara, "system.health.value")).toBe(full);
});

test("the panel's button appears in an Actors tab that has no row of actions", async ({ table }) => {
  const gm = await table.join();
  const drawn = await gm.run(() => {
    const element = document.createElement("section");
    Hooks.callAll("renderActorDirectory", ui.actors, element, {}, {});
    return element.textContent;
  });
  expect(drawn).toContain("Painel do Narrador");
});
