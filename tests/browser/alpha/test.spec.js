import { bonus } from "../age/fixtures.js";
import { expect, test } from "../driver/index.js";
import { hero, item, npc, rollByMacro, trait } from "./fixtures.js";
import { QUICK, openPanel, press, sitDown } from "./support.js";

const verdict = (seat) => seat.lastCard().locator(".fc-verdict");

test("T1 a player rolls under a characteristic, a 6 fails, and the card survives a reload @both", async ({ table }) => {
  const effects = [bonus(table, "Bênção", "system.bonuses.tests", 1)];
  const { gm, ana, uuid } = await sitDown(table, hero("Kai", { F: 2, H: 7 }, { effects }));
  const sheet = await ana.openSheet(uuid);
  await press(sheet, "Força 2");
  const dialog = ana.window("Kai: Teste");
  await dialog.getByLabel("Modificador").fill("1.5");
  await expect(dialog.getByRole("alert")).toContainText("número inteiro");
  await dialog.getByLabel("Modificador").fill("1");
  await expect(dialog.locator(".fc-odds")).toHaveText(
    /1d ≤ 4\s*Força\s*\+2\s*Bênção\s*\+1\s*Modificador\s*\+1\s*Sucesso\s*66,7%/,
  );
  await ana.dice(4);
  await press(dialog, "Rolar");
  await expect(gm.lastCard()).toContainText(/F2 \+2\s*4ou menos\s*Sucesso/);

  await ana.dice(6);
  await press(sheet, "Habilidade 7", QUICK);
  await expect(verdict(ana)).toHaveText(/Falha\s+Um 6 sempre falha/);
  await ana.reload();
  await expect(ana.lastCard().getByRole("img", { name: "Dado: 6" })).toBeVisible();
  expect(await ana.run(() => game.messages.contents.at(-1).rolls[0].constructor.name)).toBe("UnderRoll");
});

test("T1 S15 S26 secrets stay out of a player's card, and a macro's bad input posts nothing", async ({ table }) => {
  const { gm, ana, uuid } = await sitDown(table, hero("Kai", { R: 3 }), { language: "en" });
  const ogre = await gm.createActor(npc("Ogro", { R: 4 }));
  for (const [who, options] of [
    [uuid, { modifier: -1, hidden: true }],
    [ogre, {}],
  ]) {
    const id = await rollByMacro(gm, who, { characteristic: "R", ...options }, 2);
    await expect(ana.card(id).locator(".fc-roll")).toHaveText(/^\s*R\s*\?or less\s*$/);
    await expect(ana.card(id).locator(".fc-terms")).toHaveCount(0);
    await expect(gm.card(id).locator(".fc-total")).toHaveText(who === ogre ? "4ou menos" : "2ou menos");
  }
  const blind = await rollByMacro(ana, uuid, { characteristic: "R", mode: "blind" }, 4);
  await expect(gm.card(blind).locator(".fc-verdict")).toHaveText("Falha");
  await expect(ana.card(blind).locator(".fc-card")).toHaveCount(0);

  expect(await rollByMacro(ana, uuid, { characteristic: "DES" }, [])).toBeNull();
  await expect(ana.notices().filter({ hasText: "Use one of: F, H, R, A, PdF" })).toHaveCount(1);
  expect(await rollByMacro(ana, ogre, { characteristic: "R" }, [])).toBeNull();
  expect(await gm.run(() => game.messages.size)).toBe(3);
});

test("T2 each preset brings its characteristic and modifier, and a weight picks its own", async ({ table }) => {
  const gm = await table.join("Narrador");
  const items = [trait("Faro", "specialSenses")];
  const sheet = await gm.openSheet(await gm.createActor(hero("Kai", { F: 2, H: 3, A: 1, PdF: 4 }, { items })));
  await press(sheet, "Proeza ou perigo");
  const dialog = gm.window("Kai: Teste");
  const target = dialog.locator(".fc-formula > b");
  await dialog.getByLabel("Peso em kg").fill("900");
  await expect(target).toHaveText("1d ≤ 5");
  await dialog.getByLabel("Peso em kg").fill("901");
  await expect(target).toHaveText("1d ≤ 1");
  await dialog.getByRole("radio", { name: "−3" }).check();
  await expect(dialog.locator(".fc-odds")).toContainText(/1d ≤ −1[^]*0%/);

  const targets = { breakWood: 4, breakBrick: 2, breakArmoured: 1, bendJail: 2, bendCage: 1 };
  Object.assign(targets, { fromBehind: 2, aim: 3, trap: 3, senseEnemy: 1, catchFriend: 4 });
  for (const [id, value] of Object.entries(targets)) {
    await dialog.getByLabel("Situação").selectOption(id);
    await expect(target).toHaveText(`1d ≤ ${value}`);
  }
  await gm.dice(5);
  await press(dialog, "Rolar");
  await expect(gm.lastCard()).toContainText(/Salvar amigo da queda[^]*H3 \+1[^]*Falha[^]*Os dois caem/);
});

test("T4 training decides a skill test, and only the narrator allows a hard one without it", async ({ table }) => {
  const items = [item("skill", "Crime"), item("skill", "Esporte", { specialisations: [{ name: "Natação" }] })];
  const { gm, ana, uuid } = await sitDown(table, hero("Kai", { H: 4 }, { items }));
  await press(await ana.openSheet(uuid), "Rolar Crime");
  const dialog = ana.window("Kai: Teste");
  const skill = dialog.getByLabel("Perícia", { exact: true });
  await expect(skill.locator("option")).toHaveText(["Sem treino", "Crime", "Natação"]);
  for (const [name, difficulty, value] of [
    ["Crime", "Média", 5],
    ["Natação", "Difícil", 2],
    ["Sem treino", "Fácil", 3],
    ["Sem treino", "Média", 1],
  ]) {
    await skill.selectOption(name);
    await dialog.getByRole("radio", { name: difficulty }).check();
    await expect(dialog.locator(".fc-formula > b")).toHaveText(`1d ≤ ${value}`);
  }
  await dialog.getByRole("radio", { name: "Difícil" }).check();
  await expect(dialog.getByRole("alert")).toHaveText("Uma tarefa difícil exige treino na perícia.");
  await skill.selectOption("Crime");
  await dialog.getByRole("radio", { name: "Fácil" }).check();
  await ana.dice(6);
  await press(dialog, "Rolar");
  await expect(verdict(ana)).toHaveText(/Sucesso.*não precisa rolar/);

  await press(await gm.openSheet(uuid), "Teste de perícia");
  await gm.window("Kai: Teste").getByRole("radio", { name: "Difícil" }).check();
  await gm.dice(1);
  await press(gm.window("Kai: Teste"), "Rolar");
  await press(gm.window("A regra não permite"), "Fazer mesmo assim");
  await expect(ana.lastCard()).toContainText(/H4 −3\s*1ou menos\s*Sucesso/);
});

test("T3 a hold goes on turn by turn until the enemy breaks free, and can be undone", async ({ table }) => {
  const { gm, ana, uuid } = await sitDown(table, hero("Kai", { F: 3 }));
  const rival = await gm.createActor(hero("Rin", { F: 3 }), { owner: "Ana" });
  const statuses = () => gm.read(rival, "statuses");
  await press(await ana.openSheet(uuid), "Segurar inimigo");
  const dialog = ana.window("Kai: Segurar inimigo");
  // 2 faces of 6 against 3 of 6: 6, 12 and 18 of the 36 pairs.
  await expect(dialog.locator(".fc-chance")).toHaveText([/Segura\s*16,7%/, /Escapa\s*33,3%/, /Nada muda\s*50%/]);
  await ana.dice(2, 4, 3, 5, 3, 3);
  await press(dialog, "Rolar");
  const resist = async (turn, result) => {
    await expect(ana.cards()).toHaveCount(turn);
    await press(ana.lastCard(), "Tentar se soltar", QUICK);
    await expect(ana.lastCard()).toContainText(result);
  };
  await resist(1, "Rin não consegue se soltar.");
  expect(await statuses()).toEqual(["held"]);
  await press(ana.lastCard(), "Próximo turno", QUICK);
  await resist(2, "Empate: Rin ainda não se solta.");
  await press(ana.lastCard(), "Próximo turno", QUICK);
  await resist(3, "Rin escapa.");
  expect(await statuses()).toEqual([]);
  await press(ana.lastCard(), "Desfazer: Rin");
  await expect(ana.lastCard().getByRole("button", { name: "Tentar se soltar" })).toBeVisible();
  expect(await statuses()).toEqual(["held"]);
  await press(ana.cards().nth(1), "Soltar");
  await expect.poll(statuses).toEqual([]);
});

test("T1 S20 the narrator asks the party for a test with a hidden difficulty", async ({ table }) => {
  const { gm, ana } = await sitDown(table, hero("Kai", { R: 3 }));
  await press(await openPanel(gm), "Pedir um teste");
  const dialog = gm.window("Pedir um teste");
  await dialog.getByRole("radio", { name: "Resistência" }).check();
  await dialog.getByLabel("Modificador").fill("-1");
  await dialog.getByLabel("Esconder a dificuldade").check();
  await press(dialog, "Pedir");
  await expect(ana.lastCard().locator(".fc-card-title")).toHaveText("Resistência");
  await press(ana.lastCard(), "Rolar por Kai");
  await expect(ana.window("Kai: Teste").locator(".fc-odds")).toHaveText(
    /^\s*O Narrador mantém a dificuldade em segredo.\s*$/,
  );
  await ana.dice(3);
  await press(ana.window("Kai: Teste"), "Rolar");
  await expect(ana.lastCard()).toContainText(/\?ou menos\s*Falha/);
  await expect(gm.lastCard()).toContainText(/R3 −1\s*2ou menos\s*Falha/);
});

test("T4 the narrator names a skill, and each hero rolls it trained or not", async ({ table }) => {
  const gm = await table.join("Narrador");
  await gm.createActor(hero("Kai", { H: 4 }, { items: [item("skill", "Sobrevivência")] }));
  const rin = await gm.createActor(hero("Rin", { H: 4 }));
  await press(await openPanel(gm), "Pedir um teste");
  const dialog = gm.window("Pedir um teste");
  await dialog.getByLabel("Situação").selectOption("skill");
  await dialog.getByLabel("Perícia", { exact: true }).fill("sobrevivencia");
  await press(dialog, "Pedir");
  await expect(gm.lastCard().locator(".fc-card-title")).toHaveText("sobrevivencia (Média)");
  for (const [name, result] of [
    ["Kai", /H4 \+1[^]*Sucesso/],
    ["Rin", /H4 −3[^]*Falha/],
  ]) {
    await gm.dice(2);
    await press(gm.lastCard(), `Rolar por ${name}`);
    await press(gm.window(`${name}: Teste`), "Rolar");
    await expect(gm.lastCard().getByRole("group", { name })).toContainText(result);
  }

  const id = await rollByMacro(gm, rin, { skill: "Crime", difficulty: "easy" }, 3);
  await expect(gm.card(id)).toContainText(/Crime[^]*H4 −1[^]*Sucesso/);
});
