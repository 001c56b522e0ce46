import { expect, test } from "../driver/index.js";
import { item } from "./fixtures.js";
import { HEALTH, MANA, byMacro, faceOff, goblin, iara, notice, openTab, press, stunt } from "./strike-fixtures.js";
import { damageRules, healingRules, keptRules } from "../../unit/support/rules.js";

const spell = (name, system) => item("spell", name, { target: 11, ...system });
const cast = (seat, ...rest) => byMacro(seat, "cast", ...rest);
const value = (seat, uuid, path) => expect.poll(() => seat.read(uuid, path));
const itemOf = (seat, uuid, name) => seat.run(([id, one]) => fromUuidSync(id).items.getName(one).uuid, [uuid, name]);

test("M1 M2 a tie fails and still costs, armour adds its RD, and too few PM roll nothing @both", async ({ table }) => {
  const items = [
    spell("Luz", { cost: 3 }),
    spell("Faísca", { cost: 2 }),
    item("armor", "Malha", { reduction: 3, equipped: false }),
  ];
  const { gm, seat: ana, uuid } = await faceOff(table, iara(items), goblin(), { player: true });
  await ana.dice(2, 3, 4);
  await press(await openTab(ana, uuid, "Magia"), "Conjurar Luz");
  await expect(ana.lastCard()).toContainText(/Falha\s+Margem \+0[^]*PM 10 → 7/);
  await cast(ana, uuid, "Faísca", [3, 4, 5]);
  await value(ana, uuid, MANA).toBe(5);
  await gm.update(await itemOf(gm, uuid, "Malha"), { "system.equipped": true });
  expect(await cast(ana, uuid, "Luz", [])).toBeNull();
  await expect(notice(ana, "Faltam PM: o feitiço custa 6, e há 5.")).toBeVisible();
  await cast(ana, uuid, "Faísca", [3, 4, 5]);
  await value(ana, uuid, MANA).toBe(0);
  await press(ana.lastCard(), "Anular o cartão");
  await value(ana, uuid, MANA).toBe(5);

  await press(await openTab(gm, uuid, "Magia"), "Conjurar Luz");
  await press(gm.window("A regra não permite"), "Fazer mesmo assim");
  await expect(gm.lastCard()).toContainText("PM 5 → 0");
});

test("M3 a raised cost heals more, cancelling spends nothing, and a stunt refunds PM, in English", async ({
  table,
}) => {
  const items = [
    spell("Mend", { cost: 1, maxCost: 3, rules: healingRules("1d6 + (PM - 1)d6") }),
    item("armor", "Leather", { reduction: 2 }),
    stunt("Thrift", 2, "mana", { kind: "spell" }),
  ];
  const gm = await table.join("Narrador", { language: "en" });
  const uuid = await gm.createActor(iara(items, { system: { health: { value: 5 } } }));
  const sheet = await openTab(gm, uuid, "Magic");
  const dialog = gm.window("Iara: Mend");
  await press(sheet, "Options for Mend");
  await dialog.getByLabel("MP put in").fill("4");
  await expect(dialog.getByRole("alert")).toHaveText("MP put in: use a whole number from 1 to 3.");
  await press(dialog, "Cancel");
  await expect(dialog).toHaveCount(0);
  expect(await gm.read(uuid, MANA)).toBe(10);

  await press(sheet, "Cast Mend");
  await dialog.getByLabel("Iara").check();
  await dialog.getByLabel("MP put in").fill("3");
  await expect(dialog).toContainText("Costs 5 MP (Spell 1, Raised +2, Armour +2)");
  await gm.dice(5, 5, 2, 1, 2, 3);
  await press(dialog, "Roll");
  await value(gm, uuid, MANA).toBe(5);
  await expect(sheet.getByText("3–5 MP")).toBeVisible();
  await press(gm.lastCard(), /^2 Thrift/);
  await value(gm, uuid, MANA).toBe(6);
  await expect(gm.lastCard().getByText("Costs 4 MP (Spell 1, Raised +2, Armour +2, Stunts −1)")).toBeVisible();
  await press(gm.lastCard(), "Apply healing");
  await value(gm, uuid, HEALTH).toBe(11);
});

test("M3 M4 each target's owner resists against Poder de Feitiço, whatever the focus is called", async ({ table }) => {
  const blast = { rules: damageRules("2d6 + Magia", { resist: "dexterity", status: "prone" }) };
  const items = [spell("Rajada", blast), item("focus", "Outro nome", { role: "spellpower" })];
  const foeData = goblin({ reduction: { natural: 1 } });
  const { gm, seat: ana, uuid, own, foe } = await faceOff(table, iara(items), foeData, { player: true });
  const card = await cast(ana, uuid, "Rajada", [3, 4, 5, 3, 4], { targets: [foe.token, own.token] });
  await expect(card).toContainText(/Destreza contra Poder de Feitiço 14[^]*Goblin\s+falta resistir[^]*Dano 9/);
  await expect(card.getByRole("button", { name: /^Aplicar/ })).toHaveCount(0);
  await ana.dice(3, 4, 5);
  await press(card, "Resistir: Iara");
  await press(ana.window("Resistir a Rajada"), "Rolar");
  await expect(card).toContainText("Não resistiu, com 13");
  await gm.dice(3, 4, 5);
  await gm
    .lastCard()
    .getByRole("button", { name: "Resistir: Goblin" })
    .click({ modifiers: ["Shift"] });
  await expect(card).toContainText("Resistiu com 14");
  await press(card, "Aplicar dano");
  await value(gm, uuid, "statuses").toEqual(["prone"]);
  expect(await gm.read(uuid, HEALTH)).toBe(11);
  expect(await gm.read(foe.actor, HEALTH)).toBe(12);
  expect(await gm.read(foe.actor, "statuses")).toEqual([]);
});

test("M1 M5 a spell may have to beat Defesa, and lasts only while it is kept up each turn", async ({ table }) => {
  const items = [spell("Treva", { rules: keptRules("blind"), upkeep: true, againstDefense: true })];
  const { gm, uuid, own, foe } = await faceOff(table, iara(items));
  await gm.startCombat([own.token, foe.token], { initiatives: [15, 10] });
  const missed = await cast(gm, uuid, "Treva", [2, 3, 5]);
  await expect(missed).toContainText(/Sucesso[^]*Erro\s+Goblin\s+12 contra Defesa 12/);
  const sheet = await openTab(gm, uuid, "Magia");
  await press(sheet, "Encerrar Treva");
  await expect(gm.lastCard()).toContainText("O feitiço foi encerrado.");

  const card = await cast(gm, uuid, "Treva", [3, 4, 5]);
  await press(card, "Aplicar efeito");
  await value(gm, foe.actor, "statuses").toEqual(["blind"]);
  await gm.nextTurn();
  await gm.nextTurn();
  await expect(sheet.getByRole("button", { name: "Manter Treva" })).toHaveClass(/fc-primary/);
  await press(card, "Manter Treva");
  await value(gm, uuid, "system.actions.minor").toBe(1);
  await gm.run(async () => void (await game.combat.previousTurn()));
  await gm.nextTurn();
  await table.settle();
  expect(await gm.read(uuid, "system.actions.minor")).toBe(1);
  await gm.nextTurn();
  await gm.nextTurn();
  expect(await gm.read(foe.actor, "statuses")).toEqual(["blind"]);
  await gm.nextTurn();
  await expect(gm.lastCard()).toContainText("O turno passou sem a ação Manter");
  await value(gm, foe.actor, "statuses").toEqual([]);
  await expect(sheet.getByRole("button", { name: "Manter Treva" })).toHaveCount(0);
  await press(gm.lastCard(), "Anular o cartão");
  await value(gm, foe.actor, "statuses").toEqual(["blind"]);
});

test("M5 H1 a caster who falls keeps nothing up and acts only if the narrator overrules; undoing the blow brings the spell back", async ({
  table,
}) => {
  const { gm, uuid, foe } = await faceOff(table, iara([spell("Treva", { rules: keptRules("blind"), upkeep: true })]));
  await press(await cast(gm, uuid, "Treva", [3, 4, 5]), "Aplicar efeito");
  await value(gm, foe.actor, "statuses").toEqual(["blind"]);
  const blow = gm.card(await gm.run(async (id) => (await game.facanha.damage(fromUuidSync(id), 20)).id, uuid));
  await expect(gm.cards().filter({ hasText: "a concentração se perdeu" })).toHaveCount(1);
  await value(gm, foe.actor, "statuses").toEqual([]);
  await press(await openTab(gm, uuid, "Magia"), "Opções de Treva");
  await press(gm.window("Iara: Treva"), "Rolar");
  await expect(gm.window("A regra não permite")).toContainText("Iara está com 0 de Saúde e não pode agir.");
  await press(gm.window("A regra não permite"), "Cancelar");
  await press(blow, "Desfazer: Iara");
  await press(gm.window("Desfazer"), "Desfazer tudo");
  await value(gm, foe.actor, "statuses").toEqual(["blind"]);
});

test("M5 a private spell stays private with the chat cleared, and ends with time or with its effect", async ({
  table,
}) => {
  const items = [spell("Treva", { rules: keptRules("blind"), upkeep: true })];
  const { gm, seat: ana, uuid, foe } = await faceOff(table, iara(items), goblin(), { player: true });
  const blind = async () => {
    await press(await cast(ana, uuid, "Treva", [3, 4, 5], { mode: "gm" }), "Aplicar efeito");
    await value(gm, foe.actor, "statuses").toEqual(["blind"]);
  };
  await blind();
  await gm.run(async () => {
    for (const message of game.messages.contents) await message.delete();
  });
  await press(await ana.openSheet(uuid), "Manter Treva");
  await expect(ana.lastCard()).toContainText("A concentração continua");
  await table.settle();
  await gm.advanceTime(30);
  await expect(ana.lastCard()).toContainText("O tempo passou sem a ação Manter");
  await value(gm, foe.actor, "statuses").toEqual([]);
  const readers = await gm.run(() => game.messages.map(({ whisper }) => whisper.map((id) => game.users.get(id).name)));
  expect(readers).toEqual([
    ["Narrador", "Narradora", "Ana"],
    ["Narrador", "Narradora", "Ana"],
  ]);

  await blind();
  await ana.run(async (id) => void (await fromUuidSync(id).effects.contents[0].delete()), uuid);
  await value(gm, foe.actor, "statuses").toEqual([]);
});
