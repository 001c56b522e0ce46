import { expect, test } from "../driver/index.js";
import { MELEE, enter, expectAt, expectPv, expectStatuses, lines, openAt, posted, press, strike } from "./duel.js";
import { hero, item, npc, trait } from "./fixtures.js";
import { cardsOfType } from "./support.js";
import { healingSpell } from "../../unit/support/rules.js";

const HOUR = 3600;
const kenji = (more) => hero("Kenji", { F: 2, H: 3, R: 2, A: 1 }, more);
const mei = (...items) => hero("Mei", { H: 2, R: 4 }, { items: [trait("Medicina", "medicine"), ...items] });

/** Types 0 PV, and gives the card that follows. */
const drop = (seat, { actor }) => posted(seat, () => seat.update(actor, { "system.health.value": 0 }));

async function rollDeath(seat, card, ...faces) {
  await seat.dice(faces);
  await press(card, "Rolar o teste de morte");
}

async function treat(seat, card, face) {
  await seat.dice(face);
  await press(card, "Medicina");
  await press(seat.window("Medicina"), "Rolar");
}

test("K1 K5 K3 D1 D4 a duel: initiative, a dodge, a critical, Quase Morto, Medicina, and all of it undone @both", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  const me = await enter(gm, kenji({ items: [trait("Vento", "acceleration")] }), { owner: "Ana" });
  const foe = await enter(gm, npc("Oni", { F: 4, H: 2, R: 4, A: 1 }), { x: 3 });
  await gm.createActor(mei(), { owner: "Bruno" });
  const [ana, bruno] = [await table.join("Ana"), await table.join("Bruno")];

  // Both come to 6, and the higher H goes first.
  await gm.startCombat([foe.token, me.token], { begin: false });
  await gm.dice(4, 2);
  await gm.rollInitiative();
  await gm.beginCombat();
  expect(await gm.run(() => game.combat.turns.map(({ name, initiative }) => `${name} ${initiative}`))).toEqual([
    "Kenji 6",
    "Oni 6",
  ]);
  await expect(ana.cards().locator("li")).toHaveText(["Kenji 6", "Oni 6"]);

  await ana.target(foe.token);
  const mine = await openAt(ana, me);
  await press(await strike(ana, mine, [4, 2]), "Aplicar dano");
  await expectPv(gm, foe).toBe(16);

  await gm.nextTurn();
  await gm.target(me.token);
  const sheet = await openAt(gm, foe, null);
  const missed = await strike(gm, sheet, [5]);
  await ana.dice(2);
  await press(ana.card(missed.id), "Esquivar (33,3%)");
  await expect(missed).toContainText("Esquivou");

  const blow = await strike(gm, sheet, [6]);
  await ana.dice(5, 1);
  await press(ana.card(blow.id), "Esquivar");
  await expect(lines(blow)).toHaveText(["FA 16 = F4×2 + H2 + 6", "Esquiva até 2: falha", "FD 5 = A1 + H3 + 1"]);
  const card = await posted(ana, () => press(ana.card(blow.id), "Aplicar dano"));
  await rollDeath(ana, card, 4, 1, 2);
  await expect(card).toContainText("Morre em 3 turnos");
  await expectStatuses(gm, me).toEqual(["defeated", "nearlyDead"]);
  // K12: he fell in the Oni's turn, so that is where his turns count.
  await gm.nextTurn();
  await table.settle();
  await expect(card).toContainText("Morre em 3 turnos");
  await gm.nextTurn();
  await expect(card).toContainText("Morre em 2 turnos");
  await expect(mine).toContainText("Quase Morto · Morre em 2 turnos");

  await treat(bruno, bruno.card(card.id), 3);
  await expect(card).toContainText(/Medicina de Mei até 3: sucesso[^]*Morre em 4 horas 20 segundos/);
  await expect(bruno.card(card.id).getByRole("button", { name: "Medicina" })).toHaveCount(0);

  await press(blow, "Desfazer: Kenji");
  await press(gm.window("Desfazer"), "Desfazer tudo");
  await expectPv(gm, me).toBe(10);
  await expectStatuses(gm, me).toEqual([]);
  await expectAt(gm, me, "system.death.state").toBe("none");
});

test("D2 D3 D5 the very weak cannot act, a medic who fails must wait, and the unconscious come round", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  const me = await enter(gm, kenji({ items: [trait("Fôlego", "extraEnergy")] }), { owner: "Ana" });
  const foe = await enter(gm, npc("Oni", { R: 1 }), { x: 3 });
  await gm.createActor(mei(), { owner: "Ana" });
  await table.join("Narradora");
  const ana = await table.join("Ana");
  const told = (hasText) => expect(ana.notices().filter({ hasText })).toHaveCount(1);

  let card = await drop(ana, me);
  await expect(ana.cards().filter({ hasText: "Teste de morte" })).toHaveCount(1);
  await rollDeath(ana, card, 1);
  await expectStatuses(gm, me).toEqual(["weak"]);
  const sheet = await openAt(ana, me);
  await ana.target(foe.token);
  await press(sheet, `Atacar: ${MELEE}`);
  await told("não está em condições de agir");
  await treat(ana, card, 4);
  await expect(card).toContainText("Medicina de Mei até 3: falha");
  await gm.advanceTime(HOUR - 1);
  await press(card, "Medicina");
  await told("precisa esperar");
  await gm.advanceTime(1);
  await treat(ana, card, 1);
  await expectPv(gm, me).toBe(1);
  await expectStatuses(gm, me).toEqual([]);

  await rollDeath(ana, await drop(ana, me), 1);
  await expectStatuses(gm, me).toEqual(["weak"]);
  await press(sheet, "Usar: Energia Extra");
  await expectPv(gm, me).toBe(10);
  await expectStatuses(gm, me).toEqual(["defenceless"]);

  card = await drop(ana, me);
  await rollDeath(ana, card, 3);
  await expect(card).toContainText("Acorda em 1 hora");
  await gm.advanceTime(HOUR - 1);
  await expectStatuses(gm, me).toEqual(["defeated", "unconscious"]);
  await expect(await posted(ana, () => gm.advanceTime(1))).toContainText(/Volta a si[^]*PV 0 → 1/);
  await expectStatuses(gm, me).toEqual([]);
});

test("D1 D4 an NPC's death test is the narrator's, until they show it for a hero's Medicina", async ({ table }) => {
  const gm = await table.join("Narrador");
  const foe = await enter(gm, npc("Oni", { R: 1 }));
  await gm.createActor(mei(), { owner: "Ana" });
  const ana = await table.join("Ana");
  await rollDeath(gm, await drop(gm, foe), 5, 2, 3);
  await expectStatuses(gm, foe).toEqual(["defeated", "nearlyDead"]);
  await expect(ana.page.locator(".fc-card")).toHaveCount(0);

  const sheet = await openAt(gm, foe, null);
  const card = await posted(ana, () => press(sheet, "Mostrar no chat"));
  await expect(card).toContainText("Quase Morto");
  await expect(card).not.toContainText("turnos");
  await treat(ana, card, 1);
  await expect(gm.card(card.id)).toContainText("Morre em 4 horas 50 segundos");
});

test("D1 D4 D5 D6 the worse result stands, the narrator is asked when time is up, and the dead need resurrection", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  const me = await enter(gm, kenji());
  const spell = (name, revives) => item("spell", name, healingSpell(1, "3", revives ? "resurrection" : "magic"));
  const medic = await enter(gm, mei(spell("Alívio", false), spell("Retorno", true)), { x: 3 });
  const sheet = await openAt(gm, medic);
  await gm.target(me.token);
  const hit = async () => {
    const blow = await strike(gm, sheet, [3]);
    await expect(lines(blow).last()).toHaveText("FD 1 = A1");
    return posted(gm, () => press(blow, "Aplicar dano"));
  };

  const card = await drop(gm, me);
  await card.getByText("Escolher o resultado").click();
  await press(card, "Inconsciente");
  await expectStatuses(gm, me).toEqual(["defeated", "unconscious"]);
  const second = await hit();
  await rollDeath(gm, second, 1);
  await expect(second).toContainText(/Muito Fraco[^]*Inconsciente\s+Acorda em 1 hora/);
  await expect(card).not.toContainText("Acorda em");
  await rollDeath(gm, await hit(), 5, 1, 1);
  await expectStatuses(gm, me).toEqual(["defeated", "nearlyDead"]);

  const question = await posted(gm, () => gm.advanceTime(20));
  await gm.advanceTime(HOUR);
  await expect(gm.lastCard()).toHaveAttribute("data-message-id", question.id);
  await press(question, "Resiste mais um turno");
  await expect(question).toContainText("Morre em 1 turno");
  await press(await posted(gm, () => gm.advanceTime(10)), "Morre");
  await expectStatuses(gm, me).toEqual(["dead", "defeated"]);

  await openAt(gm, medic, "magic");
  const weak = await posted(gm, () => press(sheet, "Lançar: Alívio"));
  await press(weak, "Aplicar cura");
  await expect(gm.window("A regra não permite")).toContainText("só ressurreição");
  await press(gm.window("A regra não permite"), "Cancelar");
  await press(await posted(gm, () => press(sheet, "Lançar: Retorno")), "Aplicar cura");
  await expectPv(gm, me).toBe(3);
  await expectStatuses(gm, me).toEqual([]);

  await rollDeath(gm, await drop(gm, me), 4, 6, 6);
  await expectStatuses(gm, me).toEqual(["defeated", "nearlyDead"]);
  await press(weak, "Aplicar cura");
  await expectPv(gm, me).toBe(3);
  await expectStatuses(gm, me).toEqual([]);
});

test("D1 D4 D5 with the chat cleared every step is on a sheet, and only the narrator erases a roll", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  const me = await enter(gm, kenji(), { owner: "Ana" });
  const medic = await gm.createActor(hero("Mei", { H: 2, R: 4 }, { items: [item("skill", "Medicina")] }), {
    owner: "Ana",
  });
  const ana = await table.join("Ana", { language: "en" });
  async function clearChat() {
    await table.settle();
    await gm.run(() => Promise.all(game.messages.contents.map((message) => message.delete())).then(() => null));
    await expect(cardsOfType(ana, "death")).toHaveCount(0);
  }
  await drop(gm, me);
  await clearChat();
  const sheet = await openAt(ana, me, "status");
  const card = await posted(ana, () => press(sheet, "Show in the chat: Death test"));
  await ana.dice(6);
  await press(card, "Roll the death test");
  await expectStatuses(gm, me).toEqual(["dead", "defeated"]);
  await expect(card).toContainText("rolled 6 on the death test");
  await expect(card.getByRole("button", { name: /Undo|Void/ })).toHaveCount(0);
  await press(gm.card(card.id), "Desfazer: Kenji");
  await expect(card.locator("s")).toContainText("rolled 6 on the death test");
  await ana.dice(4, 1, 1);
  await press(card, "Roll the death test");
  await expect(card).toContainText("Dies in 2 turns");

  await clearChat();
  await ana.dice(4);
  await press(await openAt(ana, { actor: medic }, "status"), "Treat someone at 0 HP");
  const aid = await posted(ana, () => press(ana.window("Medicine"), "Roll"));
  await expect(aid).toContainText(/Treats Kenji[^]*Mei's Medicine[^]*3[^]*Mei rolled 4 and failed to give aid/);
  await expect(aid.getByRole("button", { name: /Undo|Void/ })).toHaveCount(0);

  await posted(gm, () => gm.advanceTime(20));
  await clearChat();
  const own = await openAt(gm, me, "status");
  await press(await posted(gm, () => press(own, "Mostrar no chat: O tempo acabou")), "Morre");
  await expectStatuses(gm, me).toEqual(["dead", "defeated"]);
  await own.locator("[data-run=toggleStatus][data-value=dead]").click();
  await expectPv(gm, me).toBe(1);
  await expectStatuses(gm, me).toEqual([]);
});

for (const type of ["hero", "npc"]) {
  test(`D3 V5 one who bears the effect of a hungry ${type} comes round, and that can be undone`, async ({ table }) => {
    const gm = await table.join("Narrador");
    const giver = await enter(gm, { hero, npc }[type]("Mei", { R: 4 }), { x: 3 });
    const me = await enter(gm, kenji());
    await gm.update(giver.actor, { "system.marks.noFood": true });
    await gm.run(
      async ({ bearer, who }) => {
        const effect = { name: "Bênção", flags: { facanha: { source: { who } } } };
        await fromUuidSync(bearer).createEmbeddedDocuments("ActiveEffect", [effect]);
      },
      { bearer: me.actor, who: giver.actor },
    );
    await rollDeath(gm, await drop(gm, me), 2);
    await expectStatuses(gm, me).toContain("unconscious");
    await gm.advanceTime(HOUR);
    await expectPv(gm, me).toBe(1);
    await expectAt(gm, giver, "system.hardship.hunger").toBe(HOUR);
    await press(cardsOfType(gm, "time"), "Desfazer: Kenji");
    await expectPv(gm, me).toBe(0);
    await expectStatuses(gm, me).toContain("unconscious");
    await expect(gm.notices()).toHaveCount(0);
  });
}
