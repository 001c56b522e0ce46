import { expect, test } from "../driver/index.js";
import { GAMES, HEALTH, cardsOf, enter, press, statusesOf, strike } from "./games.js";

const APPLY = "Aplicar dano";

/** Runs in the page. */
const hurt = async ([uuid, amount]) => (await game.facanha.damage(fromUuidSync(uuid), amount))?.id ?? null;

for (const rules of GAMES) {
  test.describe(rules.id, () => {
    test("a narrator in two tabs applies a blow once, and a fall and a turn happen once", async ({ table }) => {
      const [first, second] = [await table.join("Narrador"), await table.join("Narrador")];
      const me = await enter(first, rules.fighter("hero", "Iara", { health: 11, max: 20 }), { owner: "Ana" });
      const foe = await enter(first, rules.fighter("npc", "Ogro"), { x: 1.5 });
      for (const seat of [first, second])
        await seat.run(() => {
          globalThis.applied = 0;
          Hooks.on("facanha.applied", ({ receipt }) => (globalThis.applied += receipt.steps.length > 0));
        });
      await press(first.card(await strike(first, rules, foe, me, 5)), APPLY);
      await expect.poll(() => second.read(me.actor, HEALTH)).toBe(6);
      await second.update(me.actor, { [HEALTH]: 0 });
      await expect.poll(() => statusesOf(first, me)).toEqual(["defeated"]);
      await table.settle();
      for (const seat of [first, second]) await expect(cardsOf(seat, rules.fall.card)).toHaveCount(1);
      expect(await first.stored(me.actor, "effects")).toHaveLength(1);
      const applied = await Promise.all([first, second].map((seat) => seat.run(() => globalThis.applied)));
      expect(applied.sort()).toEqual([0, 1]);

      await second.leave();
      await first.run(hurt, [foe.actor, 3]);
      await expect.poll(() => first.read(foe.actor, HEALTH)).toBe(17);
    });

    test("an NPC at 10 that takes 7 and 6 stands at 4 once the first blow is undone", async ({ table }) => {
      const gm = await table.join();
      const me = await enter(gm, rules.fighter("hero", "Iara"));
      const foe = await enter(gm, rules.fighter("npc", "Ogro", { health: 10 }), { x: 1.5 });
      const blows = [await strike(gm, rules, me, foe, 7), await strike(gm, rules, me, foe, 6)];
      for (const id of blows) await press(gm.card(id), APPLY);
      await expect.poll(() => statusesOf(gm, foe)).toEqual(["defeated"]);
      await press(gm.card(blows[0]), "Desfazer: Ogro");
      await expect.poll(() => gm.read(foe.actor, HEALTH)).toBe(4);
      await expect.poll(() => statusesOf(gm, foe)).toEqual([]);
      await expect(gm.card(blows[1]).locator(".fc-entry")).toContainText("10 → 4");
    });

    test("a point of damage sends under 3,000 bytes after 120 changes, and a module may change or stop it", async ({
      table,
    }) => {
      const gm = await table.join();
      const uuid = await gm.createActor(rules.fighter("hero", "Iara", { health: 500 }));
      await gm.run(async (id) => {
        for (let count = 0; count < 120; count++) await game.facanha.damage(fromUuidSync(id), 1);
      }, uuid);
      await table.settle();
      const sent = await gm.bytesSent(() => gm.run(hurt, [uuid, 1]));
      expect(sent).toBeGreaterThan(300);
      expect(sent).toBeLessThan(3000);
      expect(await gm.read(uuid, HEALTH)).toBe(379);

      await gm.run(() => void Hooks.once("facanha.preDamage", (detail) => void (detail.amount /= 2)));
      await gm.run(hurt, [uuid, 9]);
      await gm.run(() => void Hooks.once("facanha.preDamage", () => false));
      await gm.run(hurt, [uuid, 100]);
      expect(await gm.read(uuid, HEALTH)).toBe(375);
    });
  });
}
