import { expect, test } from "../driver/index.js";
import { FaultRun } from "./fault-run.js";
import { GAMES, HEALTH, enter, press, strike } from "./games.js";

/** The host logs its own refusal of a write to a token that was just deleted. */
const HOST_REFUSAL = /^\w+: Token "\w+" does not exist! \(/;

const ACTIONS = Number(process.env.FAULT_ACTIONS ?? 150);
const SEED = Number(process.env.FAULT_SEED ?? 2026);

test(`2 GMs and 5 players do ${ACTIONS} random actions: nothing twice, nothing lost, and all agree @tour`, async ({
  table,
}) => {
  test.setTimeout(120_000 + ACTIONS * 3000);
  table.allowErrors(HOST_REFUSAL);
  const crowd = new FaultRun(table, SEED);
  await crowd.setUp();
  await crowd.run(ACTIONS);
  console.log(`Seed ${SEED}:`, JSON.stringify(crowd.counts));
  for (const [what, count] of Object.entries(crowd.counts)) expect(count, what).toBeGreaterThan(0);
});

/** Runs in the page: the next write to an actor waits for a token to be deleted. */
function deleteUnderWrite(uuid) {
  const Class = CONFIG.Actor.documentClass;
  const { updateDocuments } = Class;
  Class.updateDocuments = async function (...parameters) {
    Class.updateDocuments = updateDocuments;
    await fromUuidSync(uuid).delete();
    return updateDocuments.apply(this, parameters);
  };
}

for (const rules of GAMES) {
  test(`${rules.id}: a target deleted during the write gives a plain notice, and the others keep their undo`, async ({
    table,
  }) => {
    table.allowErrors(HOST_REFUSAL);
    const gm = await table.join();
    const me = await enter(gm, rules.fighter("hero", "Iara"));
    const ogre = await enter(gm, rules.fighter("npc", "Ogro"));
    const [second, third] = [await gm.placeToken(ogre.base), await gm.placeToken(ogre.base)];
    const card = gm.card(await strike(gm, rules, me, ogre, 5));
    await gm.run(deleteUnderWrite, ogre.token);
    await press(card, "Aplicar dano");
    await expect(gm.notices().filter({ hasText: "Ogro 1 não existe mais" })).toBeVisible();

    await gm.run(deleteUnderWrite, second.token);
    const both = [third.actor, second.actor];
    await gm.run(
      async (uuids) =>
        void (await game.facanha.damage(
          uuids.map((one) => fromUuidSync(one)),
          5,
        )),
      both,
    );
    expect(await gm.read(third.actor, HEALTH)).toBe(15);
    await press(gm.lastCard(), "Desfazer: Ogro");
    await expect.poll(() => gm.read(third.actor, HEALTH)).toBe(20);
  });
}
