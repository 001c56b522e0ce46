import { expect, test } from "../driver/index.js";
import { item } from "./fixtures.js";
import {
  BOW,
  HEALTH,
  SWORD,
  byMacro,
  faceOff,
  goblin,
  iara,
  notice,
  openTab,
  parts,
  press,
} from "./strike-fixtures.js";

const health = (seat, uuid) => expect.poll(() => seat.read(uuid, HEALTH));
const attack = (seat, ...rest) => byMacro(seat, "attack", ...rest);

test("K4 K5 two clicks take a player from the sheet to an NPC's damage @both", async ({ table }) => {
  const foeData = goblin({ reduction: { natural: 3 } }, { prototypeToken: { displayName: 0 } });
  const { gm, seat: ana, uuid, foe } = await faceOff(table, iara(), foeData, { player: true });
  const sheet = await openTab(ana, uuid, "Combate");
  await expect(sheet.locator(".fc-row", { hasText: "Espada" }).first()).toContainText(/1d6\+2\s*\+2/);
  await ana.run(() => {
    Object.assign(globalThis, { clicks: 0, heard: [] });
    document.addEventListener("click", () => globalThis.clicks++, true);
    Hooks.on("facanha.age.attack", ({ actor, item, targets, outcome }) =>
      globalThis.heard.push([actor.name, item.name, targets.map(({ uuid }) => uuid), outcome]),
    );
  });
  await ana.dice(3, 4, 5, 5);
  await press(sheet, "Atacar com Espada");
  const card = ana.lastCard();
  await expect(card).toContainText(/Acerto\s+Alguém\s+14 contra Defesa 12\s+Margem \+2\s+Dano 7/);
  await expect(gm.lastCard()).toContainText(/Goblin[^]*Perde 4 de Saúde/);
  const secrets = /Goblin|Saúde|RD|→/;
  expect(await card.innerHTML()).not.toMatch(secrets);
  await press(card, "Aplicar dano");
  await health(gm, foe.actor).toBe(11);
  expect(await ana.run(() => globalThis.clicks)).toBe(2);
  expect(await ana.run(() => globalThis.heard)).toMatchObject([
    ["Iara", "Espada", [foe.actor], { total: 14, success: true, hits: [true], amount: 7 }],
  ]);
  await expect(card).toContainText("Alguém aplicado");
  expect(await card.innerHTML()).not.toMatch(secrets);

  await press(card, "Desfazer: Alguém");
  await health(gm, foe.actor).toBe(15);
  await gm.leave();
  await press(card, "Aplicar dano");
  await expect(notice(ana, "precisa de um Narrador conectado")).toBeVisible();
  expect(await ana.read(foe.actor, HEALTH)).toBe(15);
  await table.join("Narrador");
  await press(card, "Aplicar dano");
  await health(ana, foe.actor).toBe(11);
});

test("K6 K8 K9 the dialog knows the scene, and cover and Mirar last one attack, in English", async ({ table }) => {
  const { gm, uuid, foe } = await faceOff(table, iara([SWORD], { system: { aim: 2 } }), goblin(), { language: "en" });
  await gm.run(async (id) => void (await fromUuidSync(id).toggleStatusEffect("prone")), foe.actor);
  const sheet = await openTab(gm, uuid, "Combat");
  const dialog = gm.window("Iara: Espada");
  await press(sheet, "Options for Espada");
  await expect(dialog.getByLabel("Target prone")).toBeChecked();
  await expect(dialog.locator(".fc-formula")).toContainText(/3d6 \+5.*Aim\+2.*Target prone\+1/);
  await dialog.getByLabel("Target prone").uncheck();
  await dialog.getByLabel("50%").check();
  // +4 against 14 needs 11 or more: half of all rolls.
  await expect(dialog.locator(".fc-chance").first()).toHaveText(/Goblin · Defense 14\s*50%/);
  await gm.dice(2, 3, 5);
  await press(dialog, "Roll");
  await expect(gm.lastCard()).toContainText(/Miss\s+Goblin\s+14 against Defense 14[^]*Aim 2 → 0/);
  await expect(gm.lastCard().getByRole("button", { name: /Apply/ })).toHaveCount(0);

  await expect(await attack(gm, uuid, "Espada", [3, 4, 5, 1], { cover: "half" })).toContainText(
    /Hit[^]*15 against Defense 14/,
  );
  await expect(await attack(gm, uuid, "Espada", [2, 3, 5, 1])).toContainText(/Hit[^]*13 against Defense 12/);
  await press(gm.cards().first(), "Void this card");
  await expect.poll(() => gm.read(uuid, "system.aim")).toBe(2);
});

test("K7 each target has its own verdict and damage, and one write", async ({ table }) => {
  const { gm, uuid, base, foe } = await faceOff(table, iara([BOW]));
  const far = await gm.placeToken(base, { x: 16 });
  const third = await gm.placeToken(base, { x: 4 });
  await gm.update(foe.actor, { "system.reduction.natural": 2 });
  await gm.target(foe.token, far.token, third.token);
  const card = await attack(gm, uuid, "Arco", [3, 4, 6, 5]);
  await expect(card.locator(".fc-target")).toHaveText([
    /Acerto[^]*14 contra[^]*Perde 4/,
    /Erro[^]*12 contra[^]*Longa distância −2/,
    /Acerto[^]*Perde 6/,
  ]);
  await gm.run(() => {
    globalThis.writes = [];
    Hooks.on("updateActor", ({ uuid }) => globalThis.writes.push(uuid));
  });
  const all = () => Promise.all([foe.actor, far.actor, third.actor, base].map((one) => gm.read(one, HEALTH)));
  await press(card.locator(".fc-target").last(), "Aplicar só em Goblin");
  await expect.poll(all).toEqual([15, 15, 9, 15]);
  await press(card, "Aplicar dano");
  await expect.poll(all).toEqual([11, 15, 9, 15]);
  expect(await gm.run(() => globalThis.writes)).toEqual([third.actor, foe.actor]);
});

test("a double click applies once across a reload, and a deleted target holds up nobody else", async ({ table }) => {
  const weapons = [item("weapon", "Clava", { damageAttribute: "none", parts: parts("8"), attack: 9, nonLethal: true })];
  const foeData = goblin({ health: { override: 20 } }, { items: [item("armor", "Malha", { reduction: 3 })] });
  const { gm, uuid, base, foe } = await faceOff(table, iara(weapons), foeData);
  const card = await attack(gm, uuid, "Clava", [1, 2, 3]);
  await expect(card).toContainText("15 contra Defesa 12");
  await gm.reload();
  await card.getByRole("button", { name: "Aplicar dano" }).dblclick();
  await health(gm, foe.actor).toBe(15);
  await gm.reload();
  await expect(card).toContainText("Saúde 20 → 15");
  await expect(card.getByRole("button", { name: "Aplicar dano" })).toHaveCount(0);
  await expect(card).toContainText("Não letal");
  expect(await gm.run(() => game.messages.contents.at(-1).rolls[1].constructor.name)).toBe("DamageRoll");

  const targets = [foe.token];
  await gm.update(await gm.run((id) => fromUuidSync(id).items.contents[0].uuid, foe.actor), {
    "system.equipped": false,
  });
  await press(await attack(gm, uuid, "Clava", [1, 2, 3], { targets }), "Aplicar dano");
  await health(gm, foe.actor).toBe(7);

  const other = await gm.placeToken(base, { x: 2 });
  const orphan = await attack(gm, uuid, "Clava", [4, 5, 6], { targets });
  const both = await attack(gm, uuid, "Clava", [4, 5, 6], { targets: [foe.token, other.token] });
  await gm.remove(foe.token);
  await press(orphan, "Aplicar dano");
  await expect(notice(gm, /Goblin.* não existe mais/)).toBeVisible();
  await press(both, "Aplicar dano");
  await health(gm, other.actor).toBe(15);
  await expect(both.locator(".fc-target").first()).toContainText("não existe mais");
  await expect(both.getByRole("button", { name: /^Aplicar/ })).toHaveCount(0);
});

test("with no map a target is picked or a Defesa typed, and the narrator adjusts the numbers", async ({ table }) => {
  const gm = await table.join();
  const uuid = await gm.createActor(iara());
  const foe = await gm.createActor(goblin());
  const sheet = await openTab(gm, uuid, "Combate");
  const dialog = gm.window("Iara: Espada");
  await press(sheet, "Atacar com Espada");
  await dialog.getByRole("spinbutton", { name: "Defesa" }).fill("9");
  await gm.dice(1, 2, 5, 4);
  await press(dialog, "Rolar");
  await expect(gm.lastCard()).toContainText(/Acerto\s+10 contra Defesa 9[^]*Dano 6/);

  await press(sheet, "Atacar com Espada");
  await dialog.getByLabel("Goblin").check();
  await gm.dice(1, 2, 5, 4);
  await press(dialog, "Rolar");
  const card = gm.lastCard();
  await expect(card).toContainText(/Erro\s+Goblin/);
  await card.getByText("Ajustar números").click();
  await card.getByLabel("Defesa").fill("9");
  await press(card, "Definir");
  await press(card, "Rolar o dano");
  await expect(card).toContainText("Perde 6 de Saúde");
  await card.getByLabel("Valor final").fill("-1");
  await press(card, "Definir");
  await expect(notice(gm, "use um número inteiro de 0 a")).toBeVisible();
  await card.getByLabel("Valor final").fill("2");
  await press(card, "Definir");
  await expect(card).toContainText("Perde 2 de Saúde");
  await press(card, "Aplicar dano");
  await health(gm, foe).toBe(13);

  await press(card, "Desfazer: Goblin");
  await health(gm, foe).toBe(15);
  await card.locator("[data-fold=adjust]").evaluate((details) => (details.open = true));
  await card.getByLabel("Valor final").fill("9");
  await press(card, "Aplicar dano");
  await health(gm, foe).toBe(6);
});

test("K7 K10 a player is refused out of range and the narrator overrules; a hidden Defesa gives no odds", async ({
  table,
}) => {
  const { gm, seat: ana, uuid, base, foe } = await faceOff(table, iara([BOW]), goblin(), { player: true });
  const far = await gm.placeToken(base, { x: 30 });
  expect(await attack(ana, uuid, "Arco", [], { targets: [far.token] })).toBeNull();
  await expect(notice(ana, /Goblin.* está fora de alcance, a 30 m\./)).toBeVisible();

  await gm.setting("age-showDefense", false);
  await press(await openTab(ana, uuid, "Combate"), "Opções de Arco");
  const dialog = ana.window("Iara: Arco");
  await dialog.getByText("Mais", { exact: true }).click();
  await expect(dialog.getByLabel("Distância")).toHaveValue("3");
  await dialog.getByLabel("Distância").fill("15");
  await expect(dialog.locator(".fc-formula")).toContainText("Longa distância−2");
  await dialog.getByLabel("Debaixo d’água").check();
  await expect(dialog.getByRole("alert")).toContainText("fora de alcance, a 15 m");
  await dialog.getByLabel("Distância").fill("5");
  await expect(dialog.locator(".fc-formula")).toContainText("Debaixo d’água−1");
  await expect(dialog.locator(".fc-chance")).toHaveCount(0);
  await ana.dice(4, 5, 6, 1);
  await press(dialog, "Rolar");
  await expect(ana.lastCard().locator(".fc-target")).toHaveText(/^\s*Acerto\s+Goblin( 1)?\s+15 contra Defesa \?\s*$/);
  await expect(gm.lastCard()).toContainText(/15 contra Defesa 12\s+Margem \+3/);

  await gm.target(foe.token, far.token);
  await gm.dice(4, 5, 6, 1);
  await press(await openTab(gm, uuid, "Combate"), "Atacar com Arco");
  await press(gm.window("A regra não permite"), "Fazer mesmo assim");
  await expect(gm.lastCard().locator(".fc-target")).toHaveText([/16 contra/, /14 contra/]);
});

test("a bad formula, option or target is refused with its reason, and rolls nothing", async ({ table }) => {
  const planted = item("weapon", "Maldita", { parts: parts("alert(1)") });
  const { gm, uuid } = await faceOff(table, iara([SWORD, planted]));
  const stranger = await gm.createActor({ name: "Ninja", type: "alpha-npc" });
  const refusals = [
    ["Maldita", {}, "“alert(1)” não serve como fórmula"],
    ["Machado", {}, "não tem a arma Machado"],
    ["Espada", { targets: [stranger] }, "Ninja usa outro conjunto de regras"],
    ["Espada", { targets: [null] }, "Um dos alvos não existe"],
    ["Espada", { cover: "wall" }, "Cobertura desconhecida: wall"],
    ["Espada", { situation: { lucky: true } }, "Situação desconhecida: lucky"],
    ["Espada", { defense: 1.5 }, "Defesa: use um número inteiro"],
  ];
  for (const [name, options, reason] of refusals) {
    expect(await attack(gm, uuid, name, [], options)).toBeNull();
    await expect(notice(gm, reason)).toBeAttached();
  }
  await expect(gm.cards()).toHaveCount(0);
  await expect(await openTab(gm, uuid, "Combate")).toContainText("fórmula inválida");

  const sword = await gm.run((id) => fromUuidSync(id).items.getName("Espada").uuid, uuid);
  const formula = (await gm.openSheet(sword)).getByLabel("Fórmula");
  await formula.fill("1d6 * 2");
  await formula.blur();
  await expect(notice(gm, "“1d6 * 2” não serve como fórmula: use só dados e números")).toBeAttached();
  expect(await gm.stored(sword, "system.parts")).toEqual(parts("1d6"));
});

test("a stowed weapon and far melee need the narrator, and a module may change or cancel an attack", async ({
  table,
}) => {
  const items = [SWORD, item("weapon", "Faca", { equipped: false })];
  const { gm, seat: ana, uuid, base } = await faceOff(table, iara(items), goblin(), { player: true });
  expect(await attack(ana, uuid, "Faca", [])).toBeNull();
  await expect(notice(ana, "A arma Faca está guardada.")).toBeVisible();

  await gm.target((await gm.placeToken(base, { x: 39 })).token);
  await gm.dice(4, 5, 6, 1);
  await press(await openTab(gm, uuid, "Combate"), "Atacar com Espada");
  await expect(gm.window("A regra não permite")).toContainText("fora de alcance, a 39 m");
  await press(gm.window("A regra não permite"), "Fazer mesmo assim");
  await expect(gm.lastCard()).toContainText("17 contra Defesa 12");

  await ana.run(() => {
    Hooks.on("facanha.age.preAttack", ({ item, options }) => item.name === "Espada" && ++options.modifier < 5);
  });
  expect(await attack(ana, uuid, "Espada", [], { modifier: 4 })).toBeNull();
  await expect(await attack(ana, uuid, "Espada", [1, 2, 3])).toContainText("9 contra Defesa 12");
});
