import { hero, npc } from "../age/fixtures.js";
import { expect, test } from "../driver/index.js";

/** Deletes a collection's documents as a hook next fires, while the executor still has more to write. */
const deleteAtNext = (gm, hook, collection) =>
  gm.run(
    ([name, key]) => {
      const all = game[key];
      Hooks.once(name, () => void all.documentClass.deleteDocuments(all.map(({ id }) => id)));
    },
    [hook, collection],
  );

for (const [collection, hook] of Object.entries({ combats: "updateChatMessage", messages: "updateActor" })) {
  test(`a blow lands with no error if the narrator deletes the ${collection} as it does`, async ({ table }) => {
    const gm = await table.join();
    const iara = await gm.placeToken(await gm.createActor(hero("Iara")));
    const ogre = await gm.placeToken(await gm.createActor(npc("Ogro")), { x: 1.5 });
    await gm.startCombat([iara.token, ogre.token]);
    const health = () => gm.run((uuid) => fromUuidSync(uuid).system.health.value, iara.actor);
    const before = await health();

    await deleteAtNext(gm, hook, collection);
    await gm.run(async (uuid) => void (await game.facanha.damage(fromUuidSync(uuid), 3)), iara.actor);
    await table.settle();

    expect(await health()).toBe(before - 3);
    expect(await gm.run((name) => game[name].size, collection)).toBe(0);
  });
}
