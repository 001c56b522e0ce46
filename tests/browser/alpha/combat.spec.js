import { hero as ageHero } from "../age/fixtures.js";
import { expect, test } from "../driver/index.js";
import {
  MELEE,
  RANGED,
  enter,
  expectPm,
  expectPv,
  expectStatuses,
  lines,
  openAt,
  posted,
  press,
  strike,
  strikeWith,
} from "./duel.js";
import { hero, item, npc, trait } from "./fixtures.js";
import { attackSpell, healingSpell } from "../../unit/support/rules.js";

const kenji = (more) => hero("Kenji", { F: 4, H: 2, R: 3, A: 1, PdF: 1 }, more);
const ogre = (more) => npc("Ogro", { F: 2, H: 2, R: 7, A: 1 }, more);

test("K2 K3 two clicks damage one copy of an NPC, and a player learns nothing of it @both", async ({ table }) => {
  const gm = await table.join("Narrador");
  const me = await enter(gm, kenji(), { owner: "Ana" });
  const first = await enter(gm, ogre(), { x: 3 });
  const second = await gm.placeToken(first.base, { x: 6, displayName: 0 });
  const ana = await table.join("Ana");
  const sheet = await openAt(ana, me);
  await ana.target(second.token);
  await ana.run(() => {
    Object.assign(globalThis, { clicks: 0, heard: [] });
    document.addEventListener("click", () => globalThis.clicks++, true);
    Hooks.on("facanha.alpha.attack", ({ actor, item, targets, outcome }) =>
      globalThis.heard.push([actor.name, item, targets.map(({ uuid }) => uuid), outcome.fa, outcome.results[0].damage]),
    );
  });

  const card = await strike(ana, sheet, [6, 3]);
  await press(card, "Aplicar dano");
  await expectPv(gm, second).toBe(25);
  expect(await ana.run(() => [globalThis.clicks, globalThis.heard])).toEqual([
    2,
    [["Kenji", null, [second.actor], [16], 10]],
  ]);
  await expectPv(gm, first).toBe(35);
  await expectPv(gm, { actor: first.base }).toBe(35);

  await expect(lines(gm.card(card.id))).toHaveText(["FA 16 = F4×2 + H2 + 6", "FD 6 = A1 + H2 + 3"]);
  await expect(gm.card(card.id)).toContainText(/10 de dano[^]*PV 35 → 25/);
  await ana.reload();
  await expect(lines(card)).toHaveText(["FA 16 = F4×2 + H2 + 6"]);
  await expect(card.getByRole("group", { name: "Alguém" })).toHaveText(/Alguém\s+Atingido/);
  expect(await card.locator(".fc-card").innerHTML()).not.toMatch(/Ogro|FD |Dado: 3|\b(10|25|35)\b/);
  await expect(card.getByRole("button", { name: "Aplicar dano" })).toHaveCount(0);
  await press(card, "Desfazer: Alguém");
  await expectPv(gm, second).toBe(35);
  await card.getByRole("button", { name: "Aplicar dano" }).dblclick();
  await table.settle();
  await expectPv(gm, second).toBe(25);
});

test("K5 dodges follow the standing order, are given back with their card, and stay spent with the chat cleared", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  const me = await enter(gm, kenji({ items: [trait("Piscar", "teleport")] }), { owner: "Ana" });
  const foe = await enter(gm, ogre(), { x: 3 });
  await gm.startCombat([foe.token, me.token], { initiatives: [9, 5] });
  const ana = await table.join("Ana");
  const mine = await openAt(ana, me);
  const sheet = await openAt(gm, foe, null);
  await gm.target(me.token);

  // H2 − H2 + 2 for Teleporte.
  let card = await strike(gm, sheet, [4]);
  const asked = card;
  await ana.reload();
  await ana.dice(2);
  await press(ana.card(card.id), "Esquivar (33,3%)");
  await expect(card).toContainText("Esquivou");
  await expect(lines(ana.card(card.id))).toHaveText(["FA 8", "Esquiva até 2: sucesso"]);

  await openAt(ana, me);
  await expect(mine).toContainText("1 esquiva nesta rodada");
  await mine.getByLabel("Sempre").check();
  await table.settle();
  const ordered = await strike(gm, sheet, [4, 3, 1]);
  await expect(lines(ordered)).toHaveText(["FA 8 = F2 + H2 + 4", "Esquiva até 2: falha", "FD 4 = A1 + H2 + 1"]);
  await expect(mine).toContainText("0 esquivas nesta rodada");
  await expect(lines(await strike(gm, sheet, [4, 6]))).toHaveText([/FA 8/, "FD 10 = A1×2 + H2 + 6"]);

  await mine.getByLabel("Perguntar").check();
  await table.settle();
  card = await strike(gm, sheet, [5]);
  await expect(ana.card(card.id).getByRole("button")).toHaveText(["Defender"]);
  await gm.dice(1);
  await press(card, "Esquivar");
  await press(gm.window("A regra não permite"), "Fazer mesmo assim");
  await expect(card).toContainText("Esquivou");

  const redo = async (one) => {
    await one.getByText("Ajustar o dano").click();
    await press(one, "Refazer a defesa de Kenji");
    await expect(one).toContainText("Aguardando a defesa");
  };
  await redo(card);
  await redo(ordered);
  await expect(mine).toContainText("1 esquiva nesta rodada");
  await press(asked, "Anular o cartão");
  await expect(mine).toContainText("2 esquivas nesta rodada");
  await ana.dice(1);
  await press(ana.card(card.id), "Esquivar");
  await expect(card).toContainText("Esquivou");
  await gm.run(() => Promise.all(game.messages.map((message) => message.delete())));
  await gm.nextTurn();
  await ana.reload();
  await openAt(ana, me);
  await expect(mine).toContainText("1 esquiva nesta rodada");
  await gm.nextTurn();
  await expect(mine).toContainText("2 esquivas nesta rodada");
});

test("K4 K9 K10 with no map: the defenceless, attacks from behind, damage types, scales and the narrator's number", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  const me = { actor: await gm.createActor(kenji()) };
  const items = [
    trait("Couro", "extraArmour", { damageTypes: ["cutting"] }),
    trait("Palha", "vulnerability", { damageTypes: ["fire"] }),
    trait("Runas", "invulnerability", { damageTypes: ["magic"] }),
  ];
  const foe = { actor: await gm.createActor(npc("Troll", { H: 2, R: 7, A: 3 }, { items })) };
  await gm.createActor(npc("Titã", { R: 2 }, { system: { scale: "sugoi" } }));
  const sheet = await openAt(gm, me);
  const against = (name, faces, { label, type } = {}) =>
    strikeWith(gm, sheet, faces, async (dialog) => {
      await dialog.getByLabel(name).check();
      await dialog.getByText("Mais", { exact: true }).click();
      if (label) await dialog.getByLabel(label).check();
      if (type) await dialog.getByLabel("Tipo de dano").selectOption(type);
    });

  await press(sheet, `Atacar: ${MELEE}`);
  await gm.window(MELEE).getByLabel("Troll").check();
  await gm.window(MELEE).getByLabel("Alvo indefeso").check();
  // FA 7 to 11, or 16, against FD 3.
  await expect(gm.window(MELEE).locator(".fc-chance")).toHaveText(/Ferir Troll \(dano médio 7,2\)\s*100%/);
  await press(gm.window(MELEE), "Cancelar");

  const behind = await against("Troll", [2, 5], { label: "Pelas costas" });
  await expect(lines(behind)).toHaveText([/FA 8/, "Teste de A+1 até 4: falha", "FD 4 = A3 + 1"]);
  await expect(await against("Troll", [2, 1], { type: "fire" })).toContainText(/5 de dano[^]*Vulnerabilidade/);
  await expect(await against("Troll", [6, 1], { label: "Ataque mágico" })).toContainText(
    /1 de dano[^]*Invulnerabilidade/,
  );
  await expect(await against("Titã", [6, 1])).toContainText(/1 de dano[^]*Escala ÷10/);

  await behind.getByText("Ajustar o dano").click();
  await behind.getByLabel("Dano em Troll").fill("-2");
  await press(behind, "Ajustar");
  await expect(gm.notices().first()).toContainText("Dano: use um número inteiro de 0");
  await behind.getByLabel("Dano em Troll").fill("9");
  await press(behind, "Ajustar");
  await expect(behind).toContainText("9 de dano");
  await behind.getByLabel("Dano em Troll").fill("12");
  await press(behind, "Aplicar dano");
  await expectPv(gm, foe).toBe(23);
  await expect(behind).toContainText("12 de dano");
});

test("K6 K7 K8 several special shots cost PM and ammunition, lose PdF beyond range, and can be voided", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  await gm.setting("alpha-limitedRange", true);
  const items = [trait("Rajada", "multipleShot"), trait("Carga", "specialAttack"), trait("Pente", "limitedAmmo")];
  const me = await enter(gm, kenji({ items }), { owner: "Ana" });
  const near = await enter(gm, ogre(), { x: 3 });
  const far = await gm.placeToken(near.base, { x: 15 });
  const ana = await table.join("Ana");
  const sheet = await openAt(ana, me);
  await ana.target(near.token, far.token);
  const fill = async (dialog) => {
    await dialog.getByLabel("Número de ataques").fill("3");
    await expect(dialog.getByRole("alert")).toContainText("vão até a Habilidade");
    await dialog.getByLabel("Número de ataques").fill("2");
    await dialog.getByLabel("Ataque Especial").fill("1");
    await expect(dialog.locator(".fc-odds")).toContainText(/Custo em PM\s*4[^]*segredo do Narrador/);
    await expect(dialog.locator(".fc-chance")).toHaveCount(0);
  };
  const card = await strikeWith(ana, sheet, [4, 6, 1, 2], fill, RANGED);
  await expect(lines(card)).toHaveText(["FA 9 = PdF1 + 2 + H2 + 4", "FA 14 = PdF1×2 + 2×2 + H2 + 6"]);
  await press(card, "Aplicar dano");
  await expectPv(gm, near).toBe(35 - (9 - 4));
  await expectPv(gm, far).toBe(35 - (12 - 5));
  await expectPm(gm, me).toBe(11);
  await expect(sheet).toContainText("Munição 1/3");

  await press(sheet, `Opções: ${RANGED}`);
  await ana.window(RANGED).getByLabel("Número de ataques").fill("2");
  await expect(ana.window(RANGED).getByRole("alert")).toContainText("Não há munição suficiente");
  await press(ana.window(RANGED), "Cancelar");
  await press(card, "Anular o cartão");
  await expect(sheet).toContainText("Munição 3/3");
  await expectPm(gm, me).toBe(15);
  await expectPv(gm, far).toBe(35);

  await strike(ana, sheet, [1, 1, 1], RANGED);
  await expect(sheet).toContainText("Munição 2/3");
  await press(sheet, "Recarregar");
  await expect(sheet).toContainText("Munição 3/3");
});

test("C5 K11 in English, spells attack and heal for their MP, and Extra Energy restores all HP", async ({ table }) => {
  const gm = await table.join("Narrador");
  const items = [
    item("spell", "Brasa", attackSpell(3, 3, "1d6+1", "fire")),
    item("spell", "Alívio", healingSpell(2, "1d6+1")),
    item("spell", "Cometa", { cost: 99 }),
    trait("Fôlego", "extraEnergy"),
  ];
  const me = await enter(gm, kenji({ items }), { owner: "Ana" });
  const foe = await enter(gm, ogre(), { x: 3 });
  await gm.update(me.actor, { "system.health.value": 4 });
  const ana = await table.join("Ana", { language: "en" });
  const sheet = await openAt(ana, me, "magic");

  await ana.run(() => {
    globalThis.heard = [];
    Hooks.on("facanha.alpha.cast", ({ item, targets, outcome }) =>
      globalThis.heard.push([item.name, targets[0].name, outcome]),
    );
  });
  await expect(sheet.locator(".tab.active .fc-name")).toHaveText(["Brasa 3 MP", "Alívio 2 MP", "Cometa 99 MP"]);
  await press(sheet, "Cast: Cometa");
  await expect(ana.notices().first()).toContainText("There are not enough MP");
  await press(sheet, "Cast: Alívio");
  await ana.window("Alívio").getByLabel("Kenji").check();
  await ana.window("Alívio").getByLabel("Cost in MP").fill("1");
  await ana.dice(4);
  const healing = await posted(ana, () => press(ana.window("Alívio"), "Cast"));
  await press(healing, "Apply healing");
  await expect(healing).toContainText(/Cost changed: 1 MP, instead of 2[^]*MP 15 → 14[^]*HP 4 → 9/);
  expect(await ana.run(() => globalThis.heard)).toEqual([["Alívio", "Kenji", { cost: 1, healing: 5 }]]);

  await ana.target(foe.token);
  await ana.dice(2, 1);
  const bolt = await posted(ana, () => press(sheet, "Cast: Brasa"));
  await expect(bolt).toContainText(/FA 8 = PdF3 \+ H2 \+ 2 \+ 1\s+Fire\s*Magic/);
  await press(bolt, "Apply damage");
  await expectPv(gm, foe).toBe(31);

  await openAt(ana, me);
  await press(sheet, "Use: Extra Energy");
  await expect(ana.notices().filter({ hasText: "only when Near Death" })).toHaveCount(1);
  await gm.update(me.actor, { "system.health.value": 3 });
  await press(sheet, "Use: Extra Energy");
  await expectPv(gm, me).toBe(15);
  await expectPm(gm, me).toBe(9);
  await expect(sheet.locator(".fc-move", { hasText: "FD" })).toHaveText(/FD = A1\s*Defenseless\s*$/);
  await gm.advanceTime(10);
  await expectStatuses(gm, me).toEqual([]);
});

test("K1 K2 K4 K8 with no map, the sheet joins a combat, rolls an FD alone and readies each manoeuvre", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  const items = [
    trait("Ataque Especial: Punho do Sol", "specialAttack", { level: 2, mode: "melee" }),
    trait("Combo", "multipleAttack"),
    trait("Vento", "acceleration"),
  ];
  const me = { actor: await gm.createActor(kenji({ items })) };
  await gm.createActor(ogre());
  const sheet = await openAt(gm, me);
  await expect(sheet.locator(".fc-manoeuvre")).toHaveText([
    "Ataque ConcentradoCada turno indefeso dá F+1 ou PdF+1 no próximo ataque, até +3.",
    "IniciativaTotal = H2 + 1 + 1d",
    "Punho do SolF+4 em um ataque, por 2 PM",
    "Ataque MúltiploAté 2 ataques no turno, a 1 PM cada",
    "EsquivaPassa com até 3, menos a H do atacante",
  ]);
  await gm.dice(5);
  await expect(lines(await posted(gm, () => press(sheet, "Entrar no combate")))).toHaveText("Total 8 = H2 + 1 + 5");
  await expect(sheet).toContainText("Total 8");

  const use = async (name, faces) => {
    await press(sheet, `${name}: Corpo a corpo`);
    await gm.window(MELEE).getByLabel("Ogro").check();
    await gm.dice(faces);
    return posted(gm, () => press(gm.window(MELEE), "Atacar"));
  };
  const special = await use("Punho do Sol", [6, 1]);
  await expect(special.locator(".fc-card-title")).toHaveText("Punho do Sol");
  await expect(lines(special).first()).toHaveText("FA 24 = F4×2 + 4×2 + H2 + 6");
  await expectPm(gm, me).toBe(13);
  await expect(await use("Ataque Múltiplo", [1, 2, 1, 1])).toContainText("7 de dano");
  await expectPm(gm, me).toBe(11);

  const defend = async () => lines(await posted(gm, () => press(sheet, "Rolar FD")));
  await gm.dice(6);
  await expect(await defend()).toHaveText("FD 10 = A1×2 + H2 + 6");
  await press(await openAt(gm, me, "status"), "Surpreso");
  await expect(sheet.locator(".fc-moves")).toContainText("Indefeso");
  await expect(await defend()).toHaveText("FD 1 = A1");
});

test("bad targets and options are refused, and a card waits for the narrator", async ({ table }) => {
  let gm = await table.join("Narrador");
  const me = await enter(gm, kenji(), { owner: "Ana" });
  const foe = await enter(gm, ogre(), { x: 3 });
  const stranger = await enter(gm, ageHero("Iara"), { x: 6 });
  const ana = await table.join("Ana");
  const sheet = await openAt(ana, me);
  const told = (hasText) => expect(ana.notices().filter({ hasText })).toHaveCount(1);
  await ana.target(stranger.token);
  await press(sheet, `Atacar: ${MELEE}`);
  await told("Iara usa outro conjunto de regras");
  await ana.target(foe.token);
  const macro = (options) =>
    ana.run(([uuid, given]) => game.facanha.alpha.attack(fromUuidSync(uuid), given), [me.actor, options]);
  expect(await macro({ attacks: 1.5 })).toBeNull();
  await told("Número de ataques: use um número inteiro");
  expect(await macro({ targets: ["ninguém"] })).toBeNull();
  await told("Um dos alvos não existe");
  await ana.run(() => Hooks.once("facanha.alpha.preAttack", () => false));
  expect(await macro({ configure: false })).toBeNull();

  await gm.leave();
  const [card, late] = [await strike(ana, sheet, [5, 1]), await strike(ana, sheet, [5, 1])];
  await press(card, "Aplicar dano");
  await told("precisa de um Narrador");
  gm = await table.join("Narrador");
  await ana.reload();
  await press(card, "Aplicar dano");
  await expectPv(gm, foe).toBe(28);
  await gm.remove(foe.token);
  await press(late, "Aplicar dano");
  await told("Ogro não existe mais");
});

test("K2 melee at a target far off needs the narrator, and a deleted target holds up no other", async ({ table }) => {
  const gm = await table.join("Narrador");
  const me = await enter(gm, kenji(), { owner: "Ana" });
  const near = await enter(gm, ogre(), { x: 1 });
  const far = await gm.placeToken(near.base, { x: 40 });
  const ana = await table.join("Ana");
  await ana.target(far.token);
  await press(await openAt(ana, me), `Atacar: ${MELEE}`);
  await expect(ana.notices().first()).toContainText("longe demais para o corpo a corpo (até 10 m)");

  await gm.target(far.token);
  await press(await openAt(gm, me), `Opções: ${MELEE}`);
  await expect(gm.window(MELEE).getByLabel("Ogro 2")).toBeChecked();
  await gm.window(MELEE).getByLabel("Ogro 1").check();
  await press(gm.window(MELEE), "Atacar");
  await expect(gm.window("A regra não permite")).toContainText("Ogro 2 está a");
  await gm.dice(6, 3, 3);
  const card = await posted(gm, () => press(gm.window("A regra não permite"), "Fazer mesmo assim"));
  await gm.remove(far.token);
  await press(card, "Aplicar dano");
  await expectPv(gm, near).toBe(25);
  await expect(card.getByRole("button", { name: "Aplicar dano" })).toHaveCount(0);
});

test("an attack on 20 targets writes all their dodges at once, and once to each actor that it damages", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  const me = await enter(gm, kenji());
  const crowd = await gm.run(
    async (data) => {
      const actors = await CONFIG.Actor.documentClass.createDocuments(
        Array.from({ length: 20 }, () => structuredClone(data)),
      );
      globalThis.written = [];
      Hooks.on("updateActor", ({ uuid }) => globalThis.written.push(uuid));
      return actors.map(({ uuid }) => uuid);
    },
    ogre({ items: [trait("Vento", "acceleration")] }),
  );
  await gm.run(async (uuids) => {
    const combatants = uuids.map((uuid) => ({ actorId: fromUuidSync(uuid).id }));
    const combat = await CONFIG.Combat.documentClass.create({ active: true });
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.startCombat();
  }, crowd);
  await table.settle();
  await gm.run(() => {
    globalThis.written = [];
    Hooks.on("updateCombat", () => globalThis.written.push("combat"));
    Hooks.on("updateChatMessage", () => globalThis.written.push("card"));
  });
  await gm.dice(1, Array(19).fill([6, 1]).flat(), 1);
  const card = await posted(gm, () =>
    gm.run(
      async ([uuid, ids]) => {
        const targets = ids.map((id) => fromUuidSync(id));
        await game.facanha.alpha.attack(fromUuidSync(uuid), { targets, configure: false });
      },
      [me.actor, crowd],
    ),
  );
  await expect(lines(card).nth(2)).toBeHidden();
  await card.getByText("Soma").first().click();
  await expect(lines(card).nth(2)).toBeVisible();
  await press(card, "Aplicar dano");
  await expect(card.locator(".fc-entry")).toHaveText(Array(19).fill(/PV 35 → 32/));
  await table.settle();
  const written = await gm.run(() => globalThis.written);
  expect(written.filter((one) => crowd.includes(one))).toEqual(crowd.slice(0, 19));
  // The dodges, and then the fight's account.
  expect(written.filter((one) => one === "combat")).toHaveLength(2);
  expect(written.filter((one) => one === "card").length).toBeLessThanOrEqual(2);
});

test.describe("a world of format 1", () => {
  test.use({ sample: "tests/fixtures/world-format-1.json" });

  test("an attack left waiting is still defended and applied, and its hold and healing are drawn", async ({
    table,
  }) => {
    const gm = await table.join();
    const card = (type, hasText) => gm.page.locator(`#chat .fc-card[data-card="alpha-${type}"]`, { hasText });
    await expect(card("hold", "Segurar Dandara")).toContainText("Dandara Relâmpago escapa.");
    await expect(card("power", "Sopro de Mãe")).not.toContainText("Custo alterado");
    const waiting = card("attack", "Trovoada");
    await gm.dice(1);
    await press(waiting, "Defender");
    await expect(lines(waiting)).toHaveText(["FA 7 = PdF4 + H2 + 1", /^FD \d/]);
    await waiting.getByText("Ajustar o dano").click();
    await waiting.getByLabel("Dano em Dandara").fill("1");
    await press(waiting, "Aplicar dano");
    await expect(waiting.locator(".fc-entry").last()).toContainText(/Dandara Relâmpago\s*PV/);
  });
});
