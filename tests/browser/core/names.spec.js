import { hero, npc, rollByMacro } from "../age/fixtures.js";
import { expect, test } from "../driver/index.js";

const damage = (seat, copies) =>
  seat.run(
    async (uuids) =>
      (
        await game.facanha.damage(
          uuids.map((uuid) => fromUuidSync(uuid)),
          1,
        )
      ).id,
    copies.map(({ actor }) => actor),
  );
const ledger = (card) => card.locator(".fc-entry b");
const hovered = (seat) =>
  seat.run(() => canvas.tokens.placeables.filter(({ hover }) => hover).map(({ document }) => document.uuid));
const tracker = async (seat) => (await seat.showTab("combat")).locator(".combatant .name");

test("copies have one number in dialogs, cards and the tracker, and their names point at their tokens @both", async ({
  table,
}) => {
  const [gm, ana] = [await table.join(), await table.join("Ana")];
  await gm.createActor(npc("Abutre"));
  await gm.createActor(hero("Iara"), { owner: "Ana" });
  const base = await gm.createActor(npc("Goblin"));
  const first = await gm.placeToken(base);
  const lurker = await gm.placeToken(base, { hidden: true });
  const early = await damage(gm, [first]);
  await expect(ledger(ana.card(early))).toHaveText(["Goblin"]);
  const [second, third] = [await gm.placeToken(base), await gm.placeToken(base)];
  await expect(ledger(ana.card(early))).toHaveText(["Goblin 1"]);

  const id = await damage(gm, [third, first, lurker]);
  await expect(ledger(gm.card(id))).toHaveText(["Goblin 3", "Goblin 1", "Goblin A"]);
  await expect(ledger(ana.card(id))).toHaveText(["Goblin 3", "Goblin 1"]);
  await ledger(ana.card(id)).first().hover();
  expect(await hovered(ana)).toEqual([third.token]);
  await ledger(gm.card(id)).last().focus();
  expect(await hovered(gm)).toEqual([lurker.token]);
  await gm.page.keyboard.press("Tab");
  expect(await hovered(gm)).toEqual([]);

  await gm.remove(second.token);
  await gm.update(lurker.token, { hidden: false });
  await gm.startCombat([third.token, lurker.token], { initiatives: [9, 5] });
  await gm.say("/r 1d6");
  await gm.target(lurker.token);
  await gm.cardMenu(gm.lastCard(), "Aplicar dano");
  const offered = gm.window("Aplicar a rolagem").locator(".fc-chip:has([type=checkbox])");
  await expect(offered).toHaveText(["Goblin 4", "Goblin 3", "Goblin 1", "Iara", "Abutre"]);
  await expect(await tracker(ana)).toHaveText(["Goblin 3", "Goblin 4"]);
  await ana.reload();
  await expect(await tracker(ana)).toHaveText(["Goblin 3", "Goblin 4"]);
});

test("a mask, a disguise and a hidden hero give nothing away on cards, in lists or in the tracker", async ({
  table,
}) => {
  const [gm, ana] = [await table.join(), await table.join("Ana")];
  await gm.createActor(hero("Iara"), { owner: "Ana" });
  const masked = [];
  for (const name of ["Orc", "Troll"])
    masked.push(await gm.placeToken(await gm.createActor(npc(name)), { displayName: 0 }));
  const id = await damage(gm, masked);
  await expect(ledger(gm.card(id))).toHaveText(["Orc 1", "Troll 2"]);
  await expect(ledger(ana.card(id))).toHaveText(["Alguém 1", "Alguém 2"]);
  await ledger(ana.card(id)).last().hover();
  expect(await hovered(ana)).toEqual([masked[1].token]);

  const [face, disguise] = await gm.run(() =>
    ["age-npc", "age-hero"].map((type) => Actor.implementation.getDefaultArtwork({ type }).img),
  );
  const vampire = await gm.createActor(npc("Vampiro", {}, { img: face }));
  const peasant = await gm.placeToken(vampire, { name: "Camponês", texture: { src: disguise } });
  const rolled = await rollByMacro(gm, peasant.actor, { attribute: "strength" }, [1, 2, 3]);
  await expect(ana.card(rolled).locator(".fc-card-head img")).toHaveAttribute("src", disguise);
  await expect(ana.card(rolled).locator(".fc-card-who")).toHaveText("Camponês");

  const traitor = await gm.placeToken(await gm.createActor(hero("Traidor")), { hidden: true });
  const request = await gm.run(async () => (await game.facanha.requestTest("age", { attribute: "strength" })).id);
  await expect(ana.card(request).locator(".fc-name")).toHaveText(["Iara"]);
  await damage(gm, [traitor]);
  await gm.startCombat(
    masked.map(({ token }) => token),
    { initiatives: [9, null] },
  );
  await expect(await tracker(ana)).toHaveText(["Alguém 1", "Alguém 2"]);
  expect(
    await ana.page
      .locator("#sidebar #chat, #sidebar #combat")
      .evaluateAll((all) => all.map((one) => one.innerHTML).join()),
  ).not.toMatch(/Orc|Troll|Vampiro|Traidor/);
  expect(await ana.run(() => game.messages.map(({ content, speaker }) => content + speaker.alias).join())).not.toMatch(
    /Orc|Troll|Vampiro|Traidor/,
  );
});
