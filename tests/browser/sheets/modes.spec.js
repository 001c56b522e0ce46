import { carrier } from "../belongings/support.js";
import { GAMES } from "../both/games.js";
import { expect, test } from "../driver/index.js";

/** Runs in the page: all that a sheet tells, in every tab, with what its fields hold. */
const contentsOf = (page) => [
  page.textContent.replace(/\s+/g, " "),
  ...[...page.querySelectorAll("input, select")].map((one) => (one.type === "checkbox" ? one.checked : one.value)),
];

for (const rules of GAMES) {
  test(`${rules.id}: neither mode is stale after another user, an effect or the clock changes a hero`, async ({
    table,
  }) => {
    const gm = await table.join();
    const hero = carrier(rules, "hero", "Iara", { money: 100, potions: 5 });
    const uuid = await gm.createActor(hero, { owner: "Ana" });
    const ana = await table.join("Ana");
    const sheet = await ana.openSheet(uuid);
    async function bothModes() {
      const shown = [];
      for (const label of ["Editar", "Jogar"]) {
        await sheet.locator(".fc-mode").filter({ hasText: label }).click();
        await expect(sheet.locator(".fc-mode")).not.toContainText(label);
        shown.push(await sheet.locator(".fc-page").evaluate(contentsOf));
      }
      return shown;
    }
    const score = rules.id === "age" ? "system.attributes.strength.value" : "system.characteristics.F.value";
    const changes = {
      edit: ([id, path]) => {
        const actor = fromUuidSync(id);
        const potions = actor.items.getName("Poção");
        return Promise.all([actor.update({ [path]: 4 }), potions.update({ "system.quantity": 2 })]).then(Boolean);
      },
      effect: ([id, key]) => {
        const effect = { name: "Fúria", duration: { seconds: 600 }, changes: [{ key, mode: 2, value: "3" }] };
        return fromUuidSync(id).createEmbeddedDocuments("ActiveEffect", [effect]).then(Boolean);
      },
      clock: () => game.time.advance(601).then(Boolean),
    };
    let last = await bothModes();
    for (const [name, change] of Object.entries(changes)) {
      await gm.run(change, [uuid, score]);
      await table.settle();
      const shown = await bothModes();
      for (const mode of [0, 1]) expect(shown[mode], name).not.toEqual(last[mode]);
      await ana.reload();
      await ana.openSheet(uuid);
      last = await bothModes();
      expect(shown, name).toEqual(last);
    }
  });
}
