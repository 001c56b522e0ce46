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

test("T1 secrets stay out of a player's card, and a macro's bad input posts nothing", async ({ table }) => {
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
  await ana.run(() => Hooks.once("facanha.alpha.preTest", () => false));
  expect(await rollByMacro(ana, uuid, { characteristic: "R" }, [])).toBeNull();
  expect(await gm.run(() => game.messages.size)).toBe(3);

  await ana.run((id) => {
    void game.facanha.alpha.rollTest(fromUuidSync(id), { characteristic: "R", modifier: -2, hidden: true });
  }, uuid);
  const dialog = ana.window("Kai: Test");
  await expect(dialog.getByLabel("Modifier")).toHaveValue("0");
  expect(await dialog.locator("[name]").evaluateAll((all) => all.map(({ name }) => name))).toEqual([
    "modifier",
    "mode",
  ]);
  await expect(dialog.locator(".fc-odds")).not.toContainText(/\d/);
  await dialog.getByLabel("Modifier").fill("1");
  await ana.dice(3);
  await press(dialog, "Roll");
  await expect(gm.lastCard()).toContainText(/R3 −1\s*2ou menos\s*Falha/);
});

test("T2 a preset brings its characteristic and modifier, and a weight picks its own", async ({ table }) => {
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

  await dialog.getByLabel("Situação").selectOption("senseEnemy");
  await expect(target).toHaveText("1d ≤ 1");
  await dialog.getByLabel("Situação").selectOption("catchFriend");
  await gm.dice(5);
  await press(dialog, "Rolar");
  await expect(gm.lastCard()).toContainText(/Salvar amigo da queda[^]*H3 \+1[^]*Falha[^]*Os dois caem/);
});

test("T4 training decides a skill test, and only the narrator allows a hard one without it", async ({ table }) => {
  const items = [item("skill", "Crime"), item("skill", "Esporte", { specialisations: [{ name: "Natação" }] })];
  const { gm, ana, uuid } = await sitDown(table, hero("Kai", { H: 4 }, { items }));
  const dialog = ana.window("Kai: Teste");
  await ana.run((id) => void fromUuidSync(id).items.getName("Esporte").use(), uuid);
  await expect(dialog.getByLabel("Perícia", { exact: true })).toHaveValue("Natação");
  await press(dialog, "Cancelar");
  await expect(dialog).toHaveCount(0);
  await press(await ana.openSheet(uuid), "Rolar Crime");
  const skill = dialog.getByLabel("Perícia", { exact: true });
  await expect(skill.locator("option")).toHaveText(["Sem treino", "Crime", "Natação"]);
  for (const [name, difficulty, value] of [
    ["Natação", "Difícil", 2],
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

test("T3 with the chat cleared, both sides reach a hold from their sheets, and it ends when the holder falls", async ({
  table,
}) => {
  const { gm, ana, uuid } = await sitDown(table, hero("Kai", { F: 2, R: 1 }), { language: "en" });
  const brute = await gm.createActor(hero("Bo", { F: 3, R: 1 }));
  const statuses = () => expect.poll(() => gm.read(uuid, "statuses"));
  const [mine, his] = [await ana.openSheet(uuid), await gm.openSheet(brute)];
  const grab = async () => {
    await press(his, "Segurar inimigo");
    await gm.dice(1);
    await press(gm.window("Bo: Segurar inimigo"), "Rolar");
    await ana.dice(6);
    await press(ana.lastCard(), "Try to break free", QUICK);
    await statuses().toEqual(["held"]);
  };
  await grab();
  await expect(ana.lastCard()).toContainText("Kai is held fast.");
  await expect(ana.lastCard().getByRole("button", { name: /Undo/ })).toHaveCount(0);
  await gm.run(() => Promise.all(game.messages.map((message) => message.delete())));

  await ana.dice(5);
  await press(mine, "Try to break free of Bo", QUICK);
  await gm.dice(2);
  await press(gm.lastCard(), "Manter preso", QUICK);
  await expect(gm.lastCard()).toContainText(/Soltar-se de Bo[^]*Bo segura[^]*Kai não consegue se soltar/);
  await gm.dice(2);
  await press(his, "Continuar segurando Kai", QUICK);
  await expect(gm.lastCard().locator(".fc-card-title")).toHaveText("Segurar Kai");
  await press(his, "Soltar Kai");
  await statuses().toEqual([]);
  await expect(ana.lastCard()).toContainText("Lets Kai go.");
  await expect(his.getByRole("button", { name: "Soltar Kai" })).toHaveCount(0);

  await grab();
  await gm.update(brute, { "system.health.value": 0 });
  await statuses().toEqual([]);
  await press(his, "Força 3", QUICK);
  await expect(gm.window("A regra não permite")).toContainText("não está em condições de agir");
});

test("T1 the narrator asks the party for a test with a hidden difficulty", async ({ table }) => {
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
