/** Purchases that are taken back late, twice or out of order. */
import { carrier, dialogOf, holdings, noticeOf } from "../belongings/support.js";
import { GAMES, cardsOf, enter } from "../both/games.js";
import { expect, test } from "../driver/index.js";
import { HANDS, offered, press, scores, seatAna } from "./support.js";

const { pick } = HANDS.mouse;

test("C5 C6 in English, a refund tells what it gives back, a debt needs the narrator, and a drop asks the cost", async ({
  table,
}) => {
  const system = { budget: { points: 7 }, characteristics: scores({ H: 2, PdF: 1 }) };
  const { ana, sheet } = await seatAna(table, { type: "alpha-hero", system }, { language: "en" });
  const [picker, dialog, audit] = [ana.window("Grow"), dialogOf(ana), sheet.locator(".fc-audit")];
  async function buy(spent) {
    await press(dialog, "Buy");
    await expect(audit).toContainText(`${spent} of 7`);
  }
  await press(sheet, "Grow");
  await picker.getByLabel("Only what is within reach").check();
  for (const name of ["Perto da Morte", "Invulnerabilidade"]) {
    await picker.getByRole("searchbox").fill(name);
    await expect(offered(picker).filter({ hasText: name })).toHaveCount(0);
  }
  await picker.getByLabel("Only what is within reach").uncheck();
  await pick(picker, "capoeirista", "Add Capoeirista");
  await buy(3);
  await pick(picker, "cangaceiro", "Add Cangaceiro");
  await buy(4);
  await pick(picker, "ataque especial", "Add Ataque Especial");
  await dialog.getByLabel(/level 3/i).check();
  await press(dialog, "Continue");
  await buy(7);
  await pick(picker, "perto da morte", "Add Perto da Morte");
  await buy(5);
  await press(picker, /^Strength 0 → 1/);
  await buy(6);
  await press(picker, "Done");

  await press(sheet, "Refund: Perto da Morte");
  await expect(noticeOf(ana, "leaves a debt of 1")).toBeVisible();
  for (const [name, back, spent] of [
    ["Capoeirista", 1, 5],
    ["Ataque Especial", 1, 4],
    ["Perto da Morte", 0, 4],
  ]) {
    await press(sheet, `Refund: ${name}`);
    await expect(dialog).toContainText(`get back ${back} pt?`);
    await press(dialog, "Refund");
    await table.settle();
    await expect(audit).toContainText(`${spent} of 7`);
  }

  const insano = await ana.run(
    async () => (await game.packs.get("facanha.alpha-items").getIndex()).getName("Insano").uuid,
  );
  await ana.drop({ type: "Item", uuid: insano }, sheet);
  await press(dialog, "Cancel");
  await ana.drop({ type: "Item", uuid: insano }, sheet);
  await dialog.getByLabel("−2 pt").check();
  await press(dialog, "Continue");
  await expect(audit).toContainText("2 of 7");
});

for (const rules of GAMES) {
  test(`${rules.id}: an unlinked token's purchase is undone once, and not if it was used or deleted`, async ({
    table,
  }) => {
    const gm = await table.join("Narrador", { language: "en" });
    const type = `${rules.id}-gear`;
    const { base, actor } = await enter(gm, carrier(rules, "npc", "Ogro", { money: 100 }));
    await gm.run(async (kind) => {
      const daily = { type: "uses", amount: "1", per: "day" };
      const rule = { when: { type: "use" }, if: [daily], do: [{ type: "mana", amount: "1" }] };
      await Item.implementation.create({ name: "Varinha", type: kind, system: { price: 30, rules: [rule] } });
    }, type);
    const sheet = await gm.openSheet(actor);
    await press(sheet, "Edit");
    await sheet.locator(`[data-run=addItem][data-type=${type}]`).click();
    const [picker, cards] = [gm.page.locator(".fc-workshop"), cardsOf(gm, "core-buy")];
    const held = () => holdings(gm, [actor, base], "Varinha");
    await pick(picker, "varinha", "Add Varinha");
    await expect.poll(held).toEqual([[70, 1], [100]]);
    await gm.run((id) => game.facanha.usePower(fromUuidSync(id), "Varinha", { configure: false }).then(Boolean), actor);
    await pick(picker, "varinha", "Add Varinha");
    await expect.poll(held).toEqual([[40, 1, 1], [100]]);
    await press(picker, "Done");

    const undo = (card) => card.getByRole("button", { name: "Undo", exact: true });
    await undo(cards.first()).dblclick();
    await expect.poll(held).toEqual([[70, 1], [100]]);
    await expect(undo(cards.first())).toHaveCount(0);
    await undo(cards.last()).click();
    await expect(noticeOf(gm, "has used, edited or passed on")).toBeVisible();
    await gm.run((id) => fromUuidSync(id).items.getName("Varinha").delete().then(Boolean), actor);
    await undo(cards.last()).click();
    await table.settle();
    expect(await held()).toEqual([[70], [100]]);
  });
}
