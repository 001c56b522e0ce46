import { pressInPanel } from "../panel-support.js";
import { expect, test } from "../driver/index.js";
import { hero, npc, trait } from "./fixtures.js";
import { cardsOfType, openPanel, press, sitDown } from "./support.js";

const [HOUR, DAY] = [3600, 86_400];

const pools = async (seat, uuid) => [
  await seat.read(uuid, "system.health.value"),
  await seat.read(uuid, "system.mana.value"),
];

const receipts = async (seat, uuid) => Object.keys((await seat.stored(uuid, "flags.facanha.history")) ?? {}).length;

const marked = (marks, more) => ({ system: { marks, ...more } });

async function statusTab(seat, uuid, name = "Estado") {
  const sheet = await seat.openSheet(uuid);
  await press(sheet, name);
  return sheet;
}

async function pass(gm, amount, unit) {
  const dialog = gm.window("Passar o tempo");
  await dialog.getByLabel("Quanto").fill(String(amount));
  await dialog.getByLabel(unit).check();
  await press(dialog, "Avançar");
}

test("V5 hunger takes R, PV and PM, is undone, and mends with a meal and a night @both", async ({ table }) => {
  const { gm, ana, uuid } = await sitDown(table, hero("Kai", { R: 3 }));
  const sheet = await statusTab(gm, uuid);
  await press(sheet, "Sem comida ou água");
  await press(sheet, "Passar o tempo");
  await pass(gm, 3, "Dias");
  await expect(sheet).toContainText("Sem comida ou água há 3 dias: perde 1 de R em 1 dia");
  await expect(gm.cards()).toHaveCount(0);

  await gm.advanceTime(2 * DAY);
  await expect(ana.lastCard()).toContainText(/O tempo passa: 2 dias[^]*Resistência para 1[^]*PV 15 → 5 · PM 15 → 5/);
  await expect(sheet.getByRole("button", { name: "Resistência 1" })).toBeVisible();
  expect(await gm.stored(uuid, "system.characteristics.R.value")).toBe(3);
  await press(gm.lastCard(), "Desfazer: Kai");
  await expect(sheet).toContainText("Sem comida ou água há 3 dias: perde 1 de R em 1 dia");
  await expect(ana.lastCard()).not.toContainText("Resistência para 1");
  expect(await pools(gm, uuid)).toEqual([15, 15]);

  await gm.advanceTime(DAY);
  await expect(ana.lastCard()).toContainText("PV 15 → 10");
  await press(sheet, "Sem comida ou água");
  await expect(sheet.locator(".fc-warning", { hasText: /comer|comida/ })).toHaveText([
    "R−1 até comer e dormir uma noite",
  ]);
  await table.settle();
  await press(await statusTab(ana, uuid), "Descansar 8 horas");
  await expect(ana.lastCard()).toContainText(/Descanso de 8 horas[^]*PV 10 → 15 · PM 10 → 15/);
  await expect(sheet.getByRole("button", { name: "Resistência 3" })).toBeVisible();
});

test("V4 V6 the narrator marks the party from the panel, and one card tells what befalls each", async ({ table }) => {
  const gm = await table.join("Narrador");
  const kai = await gm.createActor(hero("Kai", { R: 1 }));
  const rin = await gm.createActor(hero("Rin", { R: 2 }));
  const golem = await gm.createActor(hero("Golem", { R: 1 }, { items: [trait("Construto", "breathless")] }));
  const panel = await openPanel(gm);
  await pressInPanel(panel, "Privações");
  const dialog = gm.window("Privações");
  const tick = (mark, name) => dialog.getByRole("group", { name: mark }).getByLabel(name).check();
  await tick("Sem ar, em repouso", "Kai");
  await tick("Sem ar, em repouso", "Golem");
  await tick("Sem dormir", "Rin");
  await press(dialog, "Marcar e passar o tempo");
  // Rin passes R2−1 in hour 25, fails R2−2 in hour 26, and sleeps 3 + 4 hours.
  await gm.dice(1, 1, 3, 4);
  await pass(gm, 27, "Horas");
  const card = cardsOfType(gm, "time");
  await expect(card.locator(".fc-note")).toHaveText([
    /Kai\s*Após 5 minutos O fôlego acaba[^]*Sufoca e perde 5 PV.\s*Após 6 minutos Morre sem ar/,
    /Rin\s*Após 1 dia 2 horas Luta contra o sono 2 vezes[^]*R2 −2.\s*Cai no sono por 7 horas/,
  ]);
  await expect(panel).toContainText("Dorme por mais 6 horas");
  await table.settle();
  await expect(gm.cards()).toHaveCount(1);
  expect(await gm.read(kai, "system.death.state")).toBe("dead");
  expect(await gm.read(kai, "statuses")).toContain("dead");
  expect(await gm.read(rin, "statuses")).toEqual(["asleep"]);
  expect(await pools(gm, golem)).toEqual([5, 5]);

  await press(card, "Anular o cartão");
  await expect(card).toContainText("Anulado");
  expect([await gm.read(kai, "statuses"), await gm.read(rin, "statuses")]).toEqual([[], []]);
  expect(await gm.read(kai, "system.death.state")).toBe("none");
  expect(await pools(gm, kai)).toEqual([5, 5]);
});

test("V4 a fight under water keeps to one card, with a receipt only for the last breath and each PV lost", async ({
  table,
}) => {
  const { gm, ana, uuid } = await sitDown(table, hero("Kai", { R: 2 }, marked({ air: "strained", noFood: true })));
  const base = await gm.createActor(npc("Ogro", { R: 3 }, marked({ air: "strained" })));
  const [kai, ogre] = [await gm.placeToken(uuid), await gm.placeToken(base, { x: 3 })];
  await gm.startCombat([kai.token, ogre.token], { initiatives: [9, 3] });
  const rounds = async (count) => {
    for (let turn = 0; turn < 2 * count; turn++) await gm.nextTurn();
  };
  await rounds(1);
  await expect.poll(() => gm.read(uuid, "system.hardship.hunger")).toBe(10);
  expect([await gm.cards().count(), await receipts(gm, uuid)]).toEqual([0, 0]);
  await rounds(4);
  await expect(cardsOfType(ana, "time")).toHaveText([/O fôlego acaba[^]*Sufoca e perde 3 PV/]);
  await expect(cardsOfType(gm, "time")).toHaveText([/Ogro[^]*Sufoca e perde 2 PV/]);
  await expect(ana.lastCard()).not.toContainText("Ogro");
  expect([await pools(gm, uuid), await pools(gm, ogre.actor), await pools(gm, base)]).toEqual([
    [7, 10],
    [13, 15],
    [15, 15],
  ]);
  expect(await receipts(gm, uuid)).toBe(4);
  await gm.page.getByRole("button", { name: "Desfazer: Kai" }).last().click();
  await expect(cardsOfType(ana, "time")).toContainText("Sufoca e perde 2 PV");
});

test("V3 a fall deals a die for each full 10 m against A alone, and can be undone", async ({ table }) => {
  const { ana, uuid } = await sitDown(table, hero("Kai", { H: 4, R: 3, A: 2 }), { language: "en" });
  await press(await statusTab(ana, uuid, "Status"), "Fall");
  const dialog = ana.window("Fall");
  await dialog.getByLabel("Height in metres").fill("9");
  await expect(dialog.getByRole("alert")).toHaveText("A fall of under 10 m does no damage.");
  await dialog.getByLabel("Height in metres").fill("39");
  await ana.dice(6, 2, 3);
  await press(dialog, "Roll");
  await expect(ana.lastCard()).toContainText(/A fall of 39 m[^]*9 damage\s*impact 11 − A2[^]*HP 15 → 6/);
  await press(ana.lastCard(), "Undo: Kai");
  await expect(ana.lastCard().getByRole("button", { name: "Apply" })).toBeVisible();
  await expect(ana.lastCard()).not.toContainText("9 damage");
  expect(await pools(ana, uuid)).toEqual([15, 15]);
});

test("D7 the party rests from the panel, the clock moves once, and 0 PV does not mend", async ({ table }) => {
  const gm = await table.join("Narrador");
  const hurt = (value, more) => ({ system: { health: { value }, mana: { value: 1 }, ...more } });
  const kai = await gm.createActor(hero("Kai", { R: 3 }, hurt(2, { marks: { noSleep: true } })));
  const rin = await gm.createActor(hero("Rin", { R: 2 }, hurt(0, { death: { state: "weak" } })));
  const clock = () => gm.run(() => game.time.worldTime);
  const panel = await openPanel(gm);
  await press(panel, "Descansar");
  await expect(gm.window("Descansar").getByRole("radio")).toHaveCount(1);
  await press(gm.window("Descansar"), "Descansar");
  const card = cardsOfType(gm, "rest").last();
  await expect(card).toContainText(/Rin estava com 0 PV[^]*Kai PV 2 → 15 · PM 1 → 15/);
  expect([await clock(), await pools(gm, rin)]).toEqual([8 * HOUR, [0, 1]]);
  expect(await gm.read(kai, "system.marks.noSleep")).toBe(false);
  await press(card, "Recuperar Rin mesmo assim");
  await expect(card).toContainText("Rin PV 0 → 10 · PM 1 → 10");
  await press(card, "Anular o cartão");
  await expect(card).toContainText("Anulado");
  expect([await clock(), await pools(gm, kai), await pools(gm, rin)]).toEqual([0, [2, 1], [0, 1]]);

  await gm.setting("alpha-shortRest", true);
  await press(await statusTab(gm, kai), "Descansar 2 horas");
  await expect(card).toContainText("PV 2 → 5 · PM 1 → 4");
  await press(card, "Avançar o relógio");
  await expect.poll(clock).toBe(2 * HOUR);
});

test("D7 V5 two players take one night, voiding it puts hunger back, and a rest in a fight is questioned", async ({
  table,
}) => {
  const { gm, ana, uuid } = await sitDown(table, hero("Kai", { R: 3 }, marked({ noFood: true })));
  const rin = await gm.createActor(hero("Rin", { R: 2 }), { owner: "Ana" });
  const clock = () => gm.run(() => game.time.worldTime);
  const hunger = () => gm.read(uuid, "system.hardship.hunger");
  const rests = cardsOfType(gm, "rest");
  const sheet = await statusTab(ana, uuid);
  await press(sheet, "Descansar 8 horas");
  await press(rests.first(), "Avançar o relógio");
  await expect.poll(hunger).toBe(8 * HOUR);
  await ana.run((id) => game.facanha.alpha.rest(fromUuidSync(id)).then(() => null), rin);
  await expect(rests.nth(1)).toContainText("Rin descansou, sem nada a recuperar");
  await expect(rests.getByRole("button", { name: "Avançar o relógio" })).toHaveCount(0);
  expect(await clock()).toBe(8 * HOUR);
  await press(rests.nth(1), "Anular o cartão");
  await expect(rests.nth(1)).toContainText("Anulado");
  await press(rests.first(), "Anular o cartão");
  await expect.poll(async () => [await clock(), await hunger()]).toEqual([0, 0]);

  await gm.startCombat([(await gm.placeToken(uuid)).token], { initiatives: [5] });
  await press(sheet, "Descansar 8 horas");
  await expect(ana.notices().filter({ hasText: "Kai está no meio de um combate" })).toHaveCount(1);
  await press(await statusTab(gm, uuid), "Descansar 8 horas");
  await press(gm.window("A regra não permite"), "Fazer mesmo assim");
  await expect(rests.nth(2)).toContainText("Kai descansou");
});
