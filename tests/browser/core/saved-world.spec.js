import { readFileSync } from "node:fs";
import { GAMES, HEALTH, cardsOf, press } from "../both/games.js";
import { expect, test } from "../driver/index.js";
import { everyonesNumbers } from "./numbers.js";

// This world was saved on v13 in format 1, and is never saved again. It holds every type of actor, item and card.
const FILE = "tests/fixtures/world-format-1.json";
const SAVED = JSON.parse(readFileSync(FILE, "utf8"));
// What release 0.1.0 itself makes of it.
const NUMBERS = JSON.parse(readFileSync("tests/fixtures/world-format-1-numbers.json", "utf8"));

test.use({ sample: FILE });

test("a world of format 1 opens whole with the same numbers and items, and every sheet and card is drawn @both", async ({
  table,
}) => {
  const gm = await table.join();
  await table.settle();
  expect(await gm.run(everyonesNumbers)).toEqual(NUMBERS);
  expect(await gm.setting("format")).toBe(3);
  await gm.reload();
  expect(await gm.run(everyonesNumbers)).toEqual(NUMBERS);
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
    await table.settle();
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
