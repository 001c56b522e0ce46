import { expect, test } from "../driver/index.js";
import { startByMacro } from "./advanced-fixtures.js";
import { hero, item, npc } from "./fixtures.js";
import { bento, cardsOf, damage, expectState, iara, press, roll, statusTab } from "./harm-support.js";
import { byMacro, faceOff } from "./strike-fixtures.js";
import { keptRules } from "../../unit/support/rules.js";

/** +2 on any test, for 2 PM. */
const effort = item("talent", "Esforço", {
  rules: [
    {
      when: { type: "testing" },
      cost: [{ type: "mana", amount: "2" }],
      do: [{ type: "add", amount: "+2", value: "test" }],
    },
  ],
});

const macro = (seat, name, uuids, ...rest) =>
  seat.run(
    async ([called, ids, more]) =>
      (await game.facanha.age[called](...ids.map((id) => fromUuidSync(id)), ...more))?.id ?? null,
    [name, uuids, rest],
  );

test("every action that holds a test offers the sheet's picks, counts what it charges, and fires the sheet's hooks", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  const twos = { strength: 2, constitution: 2, intelligence: 2, magic: 3 };
  const uuid = await gm.createActor(hero("Lia", twos, { items: [effort] }), { owner: "Ana" });
  const other = await gm.createActor(iara());
  const ana = await table.join("Ana");
  await ana.run(() => {
    globalThis.totals = [];
    Hooks.on("facanha.age.preTest", ({ options }) => void (options.modifier += 1));
    Hooks.on("facanha.age.test", ({ record }) => void globalThis.totals.push(record.outcome.total));
  });
  let mana = 15;
  /** 9 on the dice, 2 of the attribute, 2 paid for and 1 from the listener. */
  async function withEffort(title, button = "Rolar") {
    await ana.window(title).getByLabel("Esforço").check();
    await expect(ana.window(title).locator(".fc-formula > b")).toHaveText("3d6 +4");
    await ana.dice(2, 3, 4);
    await press(ana.window(title), button);
    await expectState(gm, uuid, { mana: (mana -= 2) });
    await table.settle();
  }

  await gm.update(uuid, { "system.health.value": 5 });
  await press(await statusTab(ana, uuid), "Descanso curto");
  await withEffort("Descanso curto", "Descansar");
  await expect(cardsOf(gm, "age-rest")).toContainText("+5 → 14");
  await expectState(gm, uuid, { health: 11 });

  await damage(gm, other, 30);
  await roll(gm, cardsOf(gm, "age-dying"), "Rolar o teste de morte", [1, 2, 3]);
  await press(cardsOf(ana, "age-dying"), "Primeiros socorros");
  await withEffort("Primeiros socorros");
  await expectState(gm, other, { statuses: ["defeated", "stable"] });

  await press(ana.card(await macro(gm, "opposedTest", [uuid, other], { attribute: "strength" })), "Rolar por Lia");
  await withEffort("Teste oposto");
  await expect(cardsOf(gm, "age-opposed").locator(".fc-total")).toHaveText("14");

  await ana
    .card(await startByMacro(gm, [uuid], { attribute: "strength" }))
    .locator("[data-click=roll]")
    .click();
  await withEffort("Teste avançado");
  await expect(cardsOf(gm, "age-advanced").locator(".fc-modifier")).toHaveText("14");

  await damage(gm, uuid, 30);
  await press(cardsOf(ana, "age-dying").last(), "Rolar o teste de morte");
  await withEffort("Teste de morte");
  await expect(cardsOf(gm, "age-dying").last().locator(".fc-total")).toHaveText("14NA 11");
  expect(await ana.run(() => globalThis.totals)).toEqual([14, 14, 14, 14, 14]);
});

test("H2 what an NPC pays for its dying test is as private as the test", async ({ table }) => {
  const gm = await table.join("Narrador");
  const uuid = await gm.createActor(npc("Chefe", { constitution: 1, magic: 1 }, { items: [effort] }));
  await damage(gm, uuid, 30);
  await press(cardsOf(gm, "age-dying"), "Rolar o teste de morte");
  await gm.window("Teste de morte").getByLabel("Esforço").check();
  await gm.dice(2, 3, 4);
  await press(gm.window("Teste de morte"), "Rolar");
  await expectState(gm, uuid, { mana: 3 });
  expect(await gm.run(() => game.messages.contents.at(-1).whisper.length)).toBeGreaterThan(0);
});

test("H2 H3 M5 no card goes on telling of what an undo took the ground from", async ({ table }) => {
  const gloom = item("spell", "Treva", { target: 7, rules: keptRules("blind"), upkeep: true });
  const { gm, uuid } = await faceOff(table, iara({}, [gloom]));
  const healer = await gm.createActor(bento());
  await press(await byMacro(gm, "cast", uuid, "Treva", [3, 4, 5]), "Aplicar efeito");
  const blow = gm.card(await damage(gm, uuid, 30));
  const [fall, aid, upkeep] = ["dying", "aid", "upkeep"].map((type) => cardsOf(gm, `age-${type}`));
  await roll(gm, fall, "Rolar o teste de morte", [1, 2, 3]);
  await roll(gm, fall, "Rolar o trauma", [3]);
  await table.settle();
  await gm.dice(3, 4, 5);
  await macro(gm, "firstAid", [healer, uuid], { configure: false });
  await expect(aid).toContainText("estabilizou Iara");
  await expect(upkeep).toContainText("a concentração se perdeu");

  await press(blow, "Desfazer: Iara");
  await press(gm.window("Desfazer"), "Só isto");
  await expectState(gm, uuid, { health: 20, statuses: [], wounds: [], traumas: [] });
  await expect(fall).toContainText("Esta queda já passou.");
  await expect(fall).not.toContainText(/Ferimento:|Amnésia/);
  await expect(aid).not.toContainText("estabilizou");
  await expect(upkeep).not.toContainText("se perdeu");

  // The narrator erases only the test, after the aid.
  await damage(gm, uuid, 30);
  await table.settle();
  await expect(fall).toHaveCount(2);
  await roll(gm, fall.last(), "Rolar o teste de morte", [1, 2, 3]);
  await table.settle();
  await gm.dice(3, 4, 5);
  await macro(gm, "firstAid", [healer, uuid], { configure: false });
  await expect(aid.last()).toContainText("estabilizou Iara");
  await press(fall.last(), "Desfazer: Iara");
  await expectState(gm, uuid, { statuses: ["defeated"] });
  await expect(aid.last()).not.toContainText("estabilizou");
  await expect(upkeep.first()).not.toContainText("se perdeu");
});
