import { readFileSync } from "node:fs";
import { GAMES, HEALTH, cardsOf, press } from "../both/games.js";
import { expect, test } from "../driver/index.js";

// This world was saved on v13 in format 1, and is never saved again. It holds every type of actor, item and card.
const FILE = "tests/fixtures/world-format-1.json";
const SAVED = JSON.parse(readFileSync(FILE, "utf8"));

test.use({ sample: FILE });

const essence = ({ _id, name, type, system, items = [], effects = [] }) => ({
  ...{ _id, name, type, system },
  items: items.map(essence),
  effects: effects.map((effect) => [effect.name, effect.statuses]),
});

test("a world of format 1 opens whole, and every sheet and card is drawn @both", async ({ table }) => {
  const gm = await table.join();
  await table.settle();
  const now = await gm.run(() => [game.actors, game.messages].map((all) => all.map((one) => one.toObject())));
  expect(now.map((all) => all.map(essence))).toMatchObject([SAVED.Actor.map(essence), SAVED.ChatMessage.map(essence)]);
  expect([await gm.setting("age-ties"), await gm.setting("alpha-points")]).toEqual(["succeed", 17]);
  expect(await gm.run(() => game.combat.turns.map(({ initiative }) => initiative))).toEqual([12, 9]);

  await expect(gm.cards().locator(".fc-card")).toHaveCount(SAVED.ChatMessage.length);
  for (const { _id, name } of SAVED.Actor)
    await expect((await gm.openSheet(`Actor.${_id}`)).locator(".fc-title")).toHaveText(name);
  await expect(gm.notices()).toHaveCount(0);
});

for (const { id } of GAMES) {
  test(`${id}: in a world of format 1, a waiting card still applies and an applied one is undone @both`, async ({
    table,
  }) => {
    const gm = await table.join();
    const ogre = await gm.run((name) => canvas.scene.tokens.getName(name).actor.uuid, `Ogro ${id}`);
    // Its 20 took blows of 8 and 5, and one of 6 is waiting.
    expect(await gm.read(ogre, HEALTH)).toBe(7);
    const blows = cardsOf(gm, `${id}-attack`).filter({ hasText: `Duelista ${id}` });
    await press(blows.nth(2), "Aplicar dano");
    await expect.poll(() => gm.read(ogre, HEALTH)).toBe(1);
    await press(blows.nth(0), `Desfazer: Ogro ${id}`);
    await expect.poll(() => gm.read(ogre, HEALTH)).toBe(9);
  });
}
