import * as alpha from "../alpha/fixtures.js";
import { GAMES } from "../both/games.js";
import { expect, test } from "../driver/index.js";

const power = (name, ...rules) => alpha.item("advantage", name, { rules });
const always = (amount, value, more) => ({ when: { type: "always" }, do: [{ type: "add", amount, value }], ...more });

test("a sheet's number follows health, and sixteen nines leave the sheet standing, in both games", async ({
  table,
}) => {
  const gm = await table.join();
  const HALF = { if: [{ type: "health", percent: 50 }] };
  for (const [game, type, strength, path] of [
    [GAMES[0], "age-talent", "strength", "system.attributes.strength.value"],
    [GAMES[1], "alpha-advantage", "F", "system.characteristics.F.value"],
  ]) {
    const data = game.fighter("hero", `Iara ${type}`);
    const rules = [always("+1", strength, HALF), always("9".repeat(16), "maxMana")];
    const iara = await gm.createActor({ ...data, items: [{ name: "Brio", type, system: { rules } }] });
    const before = await gm.read(iara, path);
    await gm.update(iara, { "system.health.value": 1 });
    expect([await gm.read(iara, path), await gm.read(iara, "system.mana.max")]).toEqual([before + 1, 999_999]);
    await expect(await gm.openSheet(iara)).toContainText("Esse número é grande demais");
  }
});

test("cards and the editor say what a rule does, and why it does nothing", async ({ table }) => {
  const [gm, ana] = [await table.join(), await table.join("Ana")];
  const items = [
    power("Fechar o corpo", {
      when: { type: "damaged" },
      cost: [{ type: "manaRange", least: "1", most: "5" }],
      do: [{ type: "heal", amount: "PM" }],
    }),
    power("Desmanche", { when: { type: "use" }, do: [{ type: "dispel", amount: "2" }] }),
    power("Ninar", {
      when: { type: "use" },
      do: [{ type: "condition", status: "asleep" }],
      resisted: { type: "test", modifier: "1" },
    }),
    power("Guarda", { ...always("+1", "defence"), when: { type: "attacking" } }),
    power("Torto", { when: { type: "use" }, do: [{ type: "mana", amount: "sorte" }] }),
    power("Lata", { when: { type: "always" }, do: [{ type: "tireless" }] }),
  ];
  const system = { mana: { value: 3 }, marks: { noFood: true } };
  const iara = await gm.createActor(alpha.hero("Iara", { R: 2 }, { items, system }), { owner: "Ana" });

  await gm.run((id) => game.facanha.damage([fromUuidSync(id)], 5), iara);
  const amounts = ana.lastCard().getByRole("group", { name: "PM em Fechar o corpo" }).getByRole("button");
  await expect(amounts).toHaveText(["1 PM", "2 PM", "3 PM"]);
  await amounts.nth(1).click();
  await expect.poll(() => gm.read(iara, "system.health.value")).toBe(7);
  expect(await gm.read(iara, "system.mana.value")).toBe(1);

  const sheet = await ana.openSheet(iara);
  await expect(sheet).toContainText("Sem comida ou água: não precisa comer");
  await ana.run((id) => game.facanha.usePower(fromUuidSync(id), "Desmanche"), iara);
  await expect(ana.lastCard()).toContainText("Falhou: não há magia para desfazer em Iara.");
  await ana.run((id) => game.facanha.usePower(fromUuidSync(id), "Ninar"), iara);
  await expect(ana.lastCard()).toContainText("Um teste de R +1 anula");
  await ana.run((id) => game.facanha.usePower(fromUuidSync(id), "Torto"), iara);
  await expect(ana.notices().last()).toContainText("Não há um valor chamado “sorte”.");
  await expect(sheet.locator('[data-value="blind"]')).toHaveCount(1);

  const editor = await ana.openSheet(await ana.run((id) => fromUuidSync(id).items.getName("Guarda").uuid, iara));
  await expect(editor.getByRole("status").first()).toContainText("+1 em FD: Nesse momento, esse valor é do oponente.");
});
