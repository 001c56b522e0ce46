import { expect, test } from "../driver/index.js";
import { cardsOf, clock, expectState, iara, press, roll } from "./harm-support.js";

test.use({ sample: "tests/fixtures/world-format-1.json" });

const IARA = "Actor.iaraVentania0000";

test("format 1: waiting cards work and are not posted again, and countdowns keep what was left", async ({ table }) => {
  const gm = await table.join();
  await table.settle();
  const week = cardsOf(gm, "age-trauma");
  await expect(week).toHaveCount(1);
  await roll(gm, week, "Teste semanal", [6, 6, 5]);
  await expect(week.first()).toContainText("Sucessos 1/10");
  const trauma = (await gm.stored(IARA, "items")).find(({ type }) => type === "age-trauma");
  expect(trauma.system.elapsed.seconds).toBe((await clock(gm)) - 600);

  await press(cardsOf(gm, "age-advanced").last(), "Desfazer a tentativa de Bento Aroeira");
  await expectState(gm, "Actor.bentoAroeira0000", { statuses: ["prone"] });

  // One who was left with a dying card to roll, and one who has been dying for 45 seconds.
  const since = (await clock(gm)) - 45;
  const down = (_id, effects) => ({
    ...iara({ format: 1, health: { value: 0 }, rest: { harmedAt: since } }),
    _id,
    effects: [{ name: "Derrotado", statuses: ["defeated"] }, ...effects],
  });
  const [waiting, dying] = [
    down("waitingIara00000", []),
    down("dyingIara0000000", [{ name: "Morrendo", statuses: ["dying"], flags: { facanha: { since } } }]),
  ];
  await gm.run(
    async (actors) => {
      const subject = { uuid: `Actor.${actors[0]._id}`, name: "Iara" };
      await CONFIG.ChatMessage.documentClass.create({ type: "age-dying", system: { format: 1, subject, state: {} } });
      await CONFIG.Actor.documentClass.createDocuments(actors, { keepId: true });
    },
    [waiting, dying],
  );
  await expect.poll(() => gm.stored(`Actor.${dying._id}`, "system.countdown.left")).toBe(75);
  expect(await gm.stored(`Actor.${dying._id}`, "system.rest.timer.left")).toBe(3601 - 45);
  await table.settle();
  await expect(cardsOf(gm, "age-dying")).toHaveCount(2);
  await roll(gm, gm.lastCard(), "Rolar o teste de morte", [6, 6, 5]);
  await expectState(gm, `Actor.${waiting._id}`, { statuses: ["defeated", "stable"] });
});
