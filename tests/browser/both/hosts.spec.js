import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";
import { expect, test } from "../driver/index.js";
import { GAMES, cardsOf, enter, press, strikeInPage } from "./games.js";

const facesFrom = (seed) => Array.from({ length: 400 }, () => ((seed = (seed * 48271) % 2147483647) % 6) + 1);

/** Runs in the page. */
const tableNow = ([uuids, began]) => ({
  standing: uuids.map((uuid) => {
    const { system, statuses, items } = fromUuidSync(uuid);
    const pools = [system.health.value, system.mana.value];
    return { pools, statuses: [...statuses].sort(), items: items.map(({ type }) => type).sort() };
  }),
  seconds: game.time.worldTime - began,
  diceLeft: globalThis.driver.faces.length,
});

/** Armour, and in 3D&T a dodge against every blow, so that more than the attack's dice count. */
const TOUGHER = {
  age: { reduction: { natural: 1 } },
  alpha: { dodge: { order: "always" }, characteristics: { F: { value: 4 }, H: { value: 2 }, A: { value: 1 } } },
};

for (const rules of GAMES) {
  test(`${rules.id}: on the same dice, whole fights go turn by turn the same in memory and at the table`, async ({
    table,
  }) => {
    const { module: memory } = await runnerImport(fileURLToPath(new URL("in-memory.js", import.meta.url)));
    const gm = await table.join();
    const fighters = [rules.fighter("hero", "Iara", { health: 22 }), rules.fighter("npc", "Ogro", { health: 18 })];
    Object.assign(fighters[1].system, TOUGHER[rules.id]);

    for (const seed of [7, 2026]) {
      const turns = memory.duel(rules.id, fighters, facesFrom(seed));
      expect(turns.length).toBeGreaterThan(4);
      const both = [await enter(gm, fighters[0], { owner: "Ana" }), await enter(gm, fighters[1], { x: 1.5 })];
      const tokens = both.map(({ token }) => token);
      await gm.startCombat(tokens, { initiatives: [20, 10] });
      const began = await gm.run(() => ((globalThis.driver.faces.length = 0), game.time.worldTime));
      await gm.dice(facesFrom(seed));
      for (const [index, { by, spell, hurts, falls, after }] of turns.entries()) {
        const [attacker, target] = [both[by].actor, both[1 - by].actor];
        const id = await gm.run(strikeInPage, { id: rules.id, weapon: rules.weapon, spell, attacker, target });
        if (hurts) await press(gm.card(id), /^Aplicar/);
        await table.settle();
        if (falls) {
          await press(cardsOf(gm, rules.fall.card).last(), "Rolar o teste de morte", { modifiers: ["Shift"] });
          await table.settle();
        }
        await gm.nextTurn();
        const uuids = both.map(({ actor }) => actor);
        expect(await gm.run(tableNow, [uuids, began]), `seed ${seed}, turn ${index + 1}`).toEqual(after);
      }
      await gm.endCombat();
      for (const token of tokens) await gm.remove(token);
    }
  });
}
