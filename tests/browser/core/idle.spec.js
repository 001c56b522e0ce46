import { GAMES, HEALTH, enter } from "../both/games.js";
import { expect, test } from "../driver/index.js";
import { Table } from "../driver/table.js";

const [AGE] = GAMES;

test("idle() waits for what follows an edit and for a macro that nobody awaited, and not for an open dialog", async ({
  table,
}) => {
  const gm = await table.join();
  const { actor } = await enter(gm, AGE.fighter("hero", "Iara", { health: 20, max: 20 }), { owner: "Ana" });
  const ana = await table.join("Ana");

  const shown = await ana.run(async (uuid) => {
    void game.facanha.damage(fromUuidSync(uuid), 3, { penetrating: true });
    await game.facanha.idle();
    return [fromUuidSync(uuid).system.health.value, document.querySelector("#chat .fc-entry")?.textContent];
  }, actor);
  expect(shown).toEqual([17, expect.stringContaining("20 → 17")]);

  const [dialogs, statuses] = await gm.run(
    async ([uuid, path]) => {
      const hero = fromUuidSync(uuid);
      void game.facanha.age.rollTest(hero, { attribute: "strength", configure: true });
      await game.facanha.idle();
      const open = document.querySelectorAll(".fc-dialog").length;
      await hero.update({ [path]: 0 });
      await game.facanha.idle();
      return [open, [...hero.statuses]];
    },
    [actor, HEALTH],
  );
  expect(dialogs).toBe(1);
  expect(statuses).toEqual(["defeated"]);
});

test("the driver's dice repeat for a seed, and differ by seat, load and seed @table", async ({ table, browser }) => {
  const roll = (seat) =>
    seat.run(async () => (await new Roll("20d6").evaluate()).dice[0].results.map(({ result }) => result).join(""));
  const play = async (seed) => {
    const other = new Table(browser, table.host, table.generation, seed);
    const ana = await other.join("Ana");
    await ana.dice(6, 6, 6);
    const faces = [await roll(ana)];
    await ana.reload();
    faces.push(await roll(ana), await roll(await other.join("Bruno")));
    await other.clear({ reuse: true });
    return faces;
  };
  const first = await play("one");
  expect(first[0]).toMatch(/^666/);
  expect(await play("one")).toEqual(first);
  const stretches = [first[0].slice(3), ...first.slice(1), (await play("two"))[1]].map((faces) => faces.slice(0, 17));
  expect(new Set(stretches).size).toBe(4);
});
