import { expect, test } from "../driver/index.js";
import { HANDS, itemNames, press } from "./support.js";

for (const [ruleset, highest] of Object.entries({ age: "boss", alpha: "legend" })) {
  test(`${ruleset}: in every role, two quick NPCs of the lowest level lose to two ready heroes, and of the highest win`, async ({
    table,
  }) => {
    const gm = await table.join();
    for (const role of ["brute", "guard", "skirmisher", "shooter", "caster"]) {
      const winAgainst = (level) =>
        gm.run(
          async (options) => {
            const heroes = (await game.packs.get(`facanha.${options.ruleset}-heroes`).getDocuments()).slice(0, 2);
            const foe = await game.facanha.quickNpc({ ...options, configure: false });
            return (await game.facanha.forecast({ heroes, foes: [foe, foe], fights: 40, seed: 1 })).win;
          },
          { ruleset, role, level },
        );
      expect(await winAgainst("extra"), role).toBeGreaterThan(0.9);
      expect(await winAgainst(highest), role).toBeLessThan(0.5);
    }
  });
}

test("the picker adds to one copy of an NPC, and closes when that token is deleted", async ({ table }) => {
  const gm = await table.join();
  const base = await gm.run(
    async () =>
      (await game.facanha.quickNpc({ ruleset: "alpha", level: "extra", role: "brute", configure: false })).uuid,
  );
  const copies = [await gm.placeToken(base), await gm.placeToken(base), await gm.placeToken(base)];
  const sheet = await gm.openSheet(copies[1].actor);
  await press(sheet, "Editar");
  await press(sheet, "Adicionar: Vantagem");
  const picker = gm.window("Adicionar: Vantagem");
  await HANDS.mouse.pick(picker, "deflexao", "Adicionar Deflexão");
  await table.settle();
  const has = async (uuid) => (await itemNames(gm, uuid)).includes("Deflexão");
  expect(await Promise.all([base, ...copies.map(({ actor }) => actor)].map(has))).toEqual([false, false, true, false]);
  await gm.remove(copies[1].token);
  await expect(picker).toHaveCount(0);
});
