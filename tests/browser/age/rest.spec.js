import { expect, test } from "../driver/index.js";
import { item } from "./fixtures.js";
import { bento, cardsOf, clock, damage, expectState, iara, press, roll, statusTab } from "./harm-support.js";
import { pressInPanel } from "../panel-support.js";

const WORN = { health: { value: 2 }, mana: { value: 1 }, fatigue: 3 };

test("H9 H10 H11 a player reaches all three rests by plain clicks, and each moves the clock once @both", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  const uuid = await gm.createActor(iara(WORN, [item("wound", "Corte")]), { owner: "Ana" });
  await gm.createActor(bento(), { owner: "Ana" });
  const ana = await table.join("Ana", { language: "en" });
  const start = await clock(ana);
  const sheet = await statusTab(ana, uuid, "Status");

  await press(sheet, "Short rest");
  await expect(ana.window("Short rest").getByLabel("Bento")).toBeChecked();
  await press(ana.window("Short rest"), "Continue");
  // Bento heals at +5 against 11: all but the 10 rolls under 6.
  await expect(ana.window("Short rest").locator(".fc-chance").first()).toHaveText(/95.4%/);
  await ana.dice(1, 2, 4);
  await press(ana.window("Short rest"), "Rest");
  await expect(ana.lastCard()).toContainText("The clock moved on 10 minutes.");
  await expectState(ana, uuid, { health: 9, mana: 1, fatigue: 3 });

  await press(sheet, "Long rest");
  await ana.dice(3);
  await press(ana.window("Long rest"), "Rest");
  await expect(ana.lastCard()).toContainText("Iara Rested · Health 9 → 14 · MP 1 → 10 · Fatigue 3 → 2");

  await press(sheet, "Total rest");
  await press(ana.window("Total rest"), "Rest");
  await expect(ana.lastCard()).toContainText("The clock moved on 5 days.");
  await expectState(ana, uuid, { health: 20, mana: 10, fatigue: 0, wounds: [] });
  expect((await clock(ana)) - start).toBe(600 + 8 * 3600 + 5 * 86400);

  await press(ana.lastCard(), "Void this card");
  await expect(ana.lastCard()).toContainText("The clock went back 5 days.");
  await expectState(ana, uuid, { health: 14, fatigue: 2, wounds: ["strength"] });
  expect((await clock(ana)) - start).toBe(600 + 8 * 3600);
});

test("H9 a second or a late short rest is refused to a player, and the narrator can overrule", async ({ table }) => {
  const gm = await table.join("Narrador");
  const uuid = await gm.createActor(bento(), { owner: "Ana" });
  const ana = await table.join("Ana");
  await damage(gm, uuid, 14);
  const sheet = await statusTab(ana, uuid);
  await roll(ana, sheet, "Descanso curto", [1, 1, 2]);
  await expect(ana.lastCard()).toContainText("O relógio avançou 10 minutos.");
  await expectState(ana, uuid, { health: 1 });
  await roll(ana, sheet, "Descanso curto", []);
  await expect(ana.notices().last()).toContainText("Bento já fez um descanso curto");

  await roll(gm, await statusTab(gm, uuid), "Descanso curto", [3, 4, 5]);
  await press(gm.window("A regra não permite"), "Fazer mesmo assim");
  await expectState(ana, uuid, { health: 9 });

  await damage(gm, uuid, 1);
  await gm.advanceTime(3601);
  await roll(ana, sheet, "Descanso curto", []);
  await expect(ana.notices().last()).toContainText("Bento se feriu há mais de uma hora");
  await expect(cardsOf(ana, "age-rest")).toHaveCount(2);
});

test("H10 the party rests on one card; with no narrator a player rests and is told that the clock stood still", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  const uuid = await gm.createActor(iara(WORN), { owner: "Ana" });
  const other = await gm.createActor(bento({ health: { value: 1 } }), { owner: "Bruno" });
  const start = await clock(gm);
  await press(await statusTab(gm, uuid), "Descanso longo");
  await gm.window("Descanso longo").getByLabel("Bento").check();
  await gm.dice(1, 6);
  await press(gm.window("Descanso longo"), "Descansar");
  await expect(gm.lastCard()).toContainText("O relógio avançou 8 horas.");
  await expect(gm.cards()).toHaveCount(1);
  await expectState(gm, uuid, { health: 5 });
  await expectState(gm, other, { health: 8 });

  // As if the card's own write had been cut off: the retry heals nobody again and leaves the clock where it is.
  const card = await gm.run(() => game.messages.contents.at(-1).uuid);
  await gm.update(card, { "system.state.clock": null });
  await press(gm.lastCard(), "Descansar");
  await expect(gm.lastCard()).toContainText("O relógio avançou 8 horas.");
  await expectState(gm, uuid, { health: 5, fatigue: 2 });

  const ana = await table.join("Ana");
  await gm.leave();
  const rest = (id, kind) =>
    ana.run(
      async ([at, which]) => (await game.facanha.age.rest(fromUuidSync(at), which, { configure: false }))?.id ?? null,
      [id, kind],
    );
  expect([await rest(other, "total"), await rest(uuid, "nap")]).toEqual([null, null]);
  await expect(ana.notices().filter({ hasText: "Descanso desconhecido: nap" })).toBeVisible();
  await rest(uuid, "total");
  await expect(ana.lastCard()).toContainText("Sem Narrador conectado, o relógio não avançou");
  await expectState(ana, uuid, { health: 20 });
  expect((await clock(ana)) - start).toBe(8 * 3600);
});

test("H10 two players who take the same night move the clock once, and a rest in a fight is refused", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  const uuids = [await gm.createActor(iara(WORN), { owner: "Ana" }), await gm.createActor(bento(), { owner: "Bruno" })];
  const [ana, bruno] = [await table.join("Ana"), await table.join("Bruno")];
  const start = await clock(gm);
  const sheet = await statusTab(ana, uuids[0]);
  await roll(ana, sheet, "Descanso longo", [3]);
  await expect(bruno.lastCard()).toContainText("O relógio avançou 8 horas.");
  await roll(bruno, await statusTab(bruno, uuids[1]), "Descanso longo", [3]);
  await expect(ana.lastCard()).toContainText("O relógio não avança de novo.");
  expect((await clock(gm)) - start).toBe(8 * 3600);

  await gm.startCombat([(await gm.placeToken(uuids[0])).token], { initiatives: [10] });
  await table.settle();
  await roll(ana, sheet, "Descanso longo", []);
  await expect(ana.notices().last()).toContainText(/Iara.*combate/);
  await expect(cardsOf(ana, "age-rest")).toHaveCount(2);
});

test("H11 the narrator's panel shows harm and countdowns, and rests those of the party who can", async ({ table }) => {
  const gm = await table.join("Narrador");
  const uuid = await gm.createActor(iara(WORN, [item("trauma", "Amnésia", { kind: "amnesia" })]));
  await damage(gm, await gm.createActor(bento()), 15);
  await roll(gm, cardsOf(gm, "age-dying"), "Rolar o teste de morte", [1, 2, 3]);
  await press(await gm.showTab("actors"), "Painel do Narrador");
  const panel = gm.window("Painel do Narrador");
  const member = (name) => panel.getByRole("listitem").filter({ hasText: name });
  await expect(member("Bento")).toContainText(/Derrotado, Morrendo[^]*Força −1[^]*restam 4 rodadas \(1 minuto\)/);

  await pressInPanel(panel, "Descanso total");
  const dialog = gm.window("Descanso total");
  await expect(dialog).toContainText("Bento está morrendo");
  await expect(dialog.getByLabel("Bento")).not.toBeChecked();
  await press(dialog, "Descansar");
  await expectState(gm, uuid, { health: 20, fatigue: 0 });
  await expect(member("Iara")).toContainText("Amnésia: teste em 2 dias");
  await expect(member("Bento")).toContainText("o tempo acabou");
});
