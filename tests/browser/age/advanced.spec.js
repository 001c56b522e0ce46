import { expect, test } from "../driver/index.js";
import { BENTO, CECI, IARA, button, fromPanel, rollFor, startByMacro } from "./advanced-fixtures.js";

test("A1 A2 A3 A4 a player sets up a solo test with live odds, reloads midway and finishes it, in English", async ({
  table,
}) => {
  const gm = await table.join();
  const uuid = await gm.createActor(IARA, { owner: "Ana" });
  await gm.leave();
  const ana = await table.join("Ana", { language: "en" });
  await button(await ana.openSheet(uuid), "Advanced test").click();
  const dialog = ana.window("Advanced test");
  const odds = dialog.locator(".fc-odds");
  await expect(dialog.getByLabel("Hide TN and goal")).toHaveCount(0);

  // +2 against 17 fails critically on half of all rolls.
  await dialog.getByLabel("Very Hard").check();
  await expect(odds).toContainText(/Goal 25, 2 attempts[^]*at most 12 of 25[^]*critical failures rule it out/);

  // +4 against 9, once: a stunt die of 5 or 6 always succeeds, and only the 4 rolls under 5 fail.
  await dialog.getByLabel("Focus").selectOption("Escalar");
  await dialog.getByLabel(/^Easy/).check();
  await dialog.getByLabel("Number of attempts").fill("1");
  await expect(odds).toContainText(/Goal 5, 1 attempt[^]*Reaching the goal\s*33\.3%/);
  await expect(odds.locator(".fc-results > span")).toHaveText([
    "1.9% failure",
    "15.3% uncertain",
    "49.5% partial",
    "16.7% certain",
    "16.7% exceptional",
  ]);
  await dialog.getByLabel("Use 2 attempts").click();
  await expect(dialog.getByLabel("Number of attempts")).toHaveValue("2");

  await dialog.getByLabel("Challenging").check();
  await dialog.getByLabel("Number of attempts").fill("3");
  await dialog.getByLabel("Name").fill("<i>The cliff</i>");
  await button(dialog, "Start").click();
  await expect(ana.lastCard().locator(".fc-card-title")).toHaveText("<i>The cliff</i>");
  const id = await ana.lastCard().getAttribute("data-message-id");
  const card = ana.card(id);

  // A margin of 0 still adds the whole stunt die.
  await rollFor(ana, id, "Iara", [1, 2, 6]);
  await ana.reload();
  await expect(card.locator(".fc-tracker")).toHaveText(/6 \/ 15\s+Attempts left: 2 of 3/);
  await expect(card.locator(".fc-bar")).toHaveAttribute("style", "--fill: 40%");
  await rollFor(ana, id, "Iara", [3, 3, 4]);
  await expect(card.locator(".fc-attempt summary").last()).toHaveText("Success +4 · Margin +1 4 SP");
  await rollFor(ana, id, "Iara", [3, 5, 4]);
  await expect(card.locator(".fc-closing")).toContainText(/Partial success\s+The limit ran out\. Part of the task/);
  await expect(card.getByRole("button")).toHaveCount(0);
});

test("A6 A8 A9 three players finish a dangerous group test, two of them rolling at once with one attempt left @both", async ({
  table,
}) => {
  const gm = await table.join();
  const bento = await gm.createActor(BENTO, { owner: "Bruno" });
  await gm.createActor(IARA, { owner: "Ana" });
  await gm.createActor(CECI, { owner: "Carla" });
  const [ana, bruno, carla] = [await table.join("Ana"), await table.join("Bruno"), await table.join("Carla")];
  await fromPanel(gm, "Teste avançado");
  const dialog = gm.window("Teste avançado");
  await dialog.getByLabel("Foco").selectOption("Escalar");
  await dialog.getByLabel("Perigoso").check();
  await expect(dialog.locator(".fc-formula")).toHaveText(/Meta 10, 3 tentativas\s*Bento\+5Ceci\+3Iara\+4/);
  await button(dialog, "Começar").click();
  await expect(carla.lastCard()).toContainText("O foco Escalar de Iara vale para todos.");
  await expect(carla.lastCard().getByRole("button")).toHaveText(["Rolar por Ceci"]);
  const id = await carla.lastCard().getAttribute("data-message-id");

  await rollFor(bruno, id, "Bento", [1, 2, 2]);
  await bruno.dice(3, 4);
  await button(bruno.card(id), "Sofrer 2d6 de dano").click();
  await expect(ana.card(id).locator(".fc-entry")).toHaveText(/Bento Saúde 25 → 20/);
  await rollFor(carla, id, "Ceci", [1, 2, 5]);
  await expect(ana.card(id).locator(".fc-tracker")).toHaveText(/5 \/ 10\s+Tentativas restantes: 1 de 3/);

  // Both have the dialog open before either rolls, so only the executor can tell them apart.
  const racers = [ana, bruno];
  for (const seat of racers) {
    await seat.dice(1, 2, 5);
    await seat
      .card(id)
      .getByRole("button", { name: /^Rolar por/ })
      .click();
    await expect(seat.window("Teste avançado").getByText("Ajuda")).toHaveCount(0);
    await expect(button(seat.window("Teste avançado"), "Rolar")).toBeEnabled();
  }
  await Promise.all(racers.map((seat) => button(seat.window("Teste avançado"), "Rolar").click()));
  const refusals = () => Promise.all(racers.map((seat) => seat.notices().filter({ hasText: "já terminou" }).count()));
  await expect.poll(async () => (await refusals()).sort()).toEqual([0, 1]);
  for (const seat of table.seats) {
    await expect(seat.card(id).locator(".fc-attempt")).toHaveCount(3);
    await expect(seat.card(id).locator(".fc-tracker")).toHaveText(/10 \/ 10\s+Tentativas restantes: 0 de 3/);
    await expect(seat.card(id).locator(".fc-closing")).toContainText(/Sucesso certo\s+A meta foi alcançada/);
  }
  expect(await gm.stored(bento, "system.health.value")).toBe(20);
});

test("two players roll at once, each with their own modifiers, and each counts once", async ({ table }) => {
  const gm = await table.join();
  const iara = await gm.createActor({ ...IARA, system: { ...IARA.system, fatigue: 2 } }, { owner: "Ana" });
  const bento = await gm.createActor(BENTO, { owner: "Bruno" });
  const [ana, bruno] = [await table.join("Ana"), await table.join("Bruno")];
  const id = await startByMacro(gm, [iara, bento], { attribute: "dexterity", target: 11 });
  await ana.dice(4, 5, 2);
  await bruno.dice(4, 5, 3);
  await Promise.all([
    button(ana.card(id), "Rolar por Iara").dblclick({ modifiers: ["Shift"] }),
    button(bruno.card(id), "Rolar por Bento").click({ modifiers: ["Shift"] }),
  ]);
  await expect(gm.card(id).locator(".fc-attempt")).toHaveCount(2);
  await table.settle();
  await expect(gm.card(id).locator(".fc-tracker")).toHaveText(/5 \/ 10\s+Tentativas restantes: 1 de 3/);
  await expect(gm.card(id).locator(".fc-attempt", { hasText: "Iara" })).toContainText(/12[^]*Destreza\+3Fadiga−2/);
});

test("A3 a time limit moves the clock, and with no limit the test simply succeeds", async ({ table }) => {
  const gm = await table.join();
  const bento = await gm.createActor(BENTO);
  const now = () => gm.run(() => game.time.worldTime);
  const start = await now();
  const sheet = await gm.openSheet(bento);
  await button(sheet, "Teste avançado").click();
  const dialog = gm.window("Teste avançado");
  await dialog.getByLabel("Tempo", { exact: true }).check();
  await dialog.getByLabel("Tempo total").fill("5");
  await expect(dialog.getByRole("alert")).toHaveText("Nem uma tentativa cabe nesse tempo.");
  await dialog.getByLabel("Tempo total").fill("25");
  await dialog.getByLabel("Avançar o relógio").check();
  await button(dialog, "Começar").click();
  const id = await gm.lastCard().getAttribute("data-message-id");
  const card = gm.card(id);

  await rollFor(gm, id, "Bento", [4, 5, 1]);
  await expect(card.locator(".fc-tracker")).toContainText("Tempo restante: 15 minutos");
  expect(await now()).toBe(start + 600);
  await gm.advanceTime(86_400);
  await rollFor(gm, id, "Bento", [4, 5, 1]);
  await expect(card.locator(".fc-closing")).toContainText(/Resultado incerto\s+O limite se esgotou/);
  expect(await now()).toBe(start + 87_600);
  await button(card, "Desfazer a tentativa de Bento").last().click();
  await expect.poll(now).toBe(start + 87_000);

  await button(sheet, "Teste avançado").click();
  await dialog.getByLabel("Nenhum", { exact: true }).check();
  await button(dialog, "Começar").click();
  await expect(gm.lastCard().locator(".fc-closing")).toContainText(/Sucesso certo\s+Sem limite/);
  await expect(button(gm.lastCard(), "Rolar por Bento")).toHaveCount(0);
});

test("attempts that the rules forbid are refused and can be overruled, and a deleted participant breaks nothing", async ({
  table,
}) => {
  const gm = await table.join();
  const iara = await gm.createActor(IARA, { owner: "Ana" });
  const bento = await gm.createActor(BENTO, { owner: "Bruno" });
  const ceci = await gm.createActor(CECI, { owner: "Ana" });
  const ana = await table.join("Ana");
  const id = await startByMacro(gm, [iara, bento], { attempts: 2 });
  const card = gm.card(id);
  const refused = async (uuid, reason) => {
    const attempt = ([actor, message]) =>
      game.facanha.age.advancedAttempt(fromUuidSync(actor), game.messages.get(message), { configure: false });
    expect(await ana.run(attempt, [uuid, id])).toBeNull();
    await expect(ana.notices().filter({ hasText: reason })).toBeVisible();
  };
  await refused(ceci, "Ceci não participa deste teste.");
  await refused(bento, "Você não tem permissão");

  await rollFor(gm, id, "Bento", [1, 2, 3]);
  await gm.remove(bento);
  await button(card, "Encerrar").click();
  await expect(ana.card(id)).toContainText(/Bento \(não existe mais\)[^]*O teste foi encerrado/);
  await refused(iara, "Este teste já terminou");
  await button(card, "Retomar").click();
  await rollFor(ana, id, "Iara", [4, 5, 2]);
  await refused(iara, "O limite deste teste já se esgotou");

  await button(card, "Tentativa extra").click();
  await gm.window("Tentativa extra").getByLabel("Ceci").check();
  await button(gm.window("Tentativa extra"), "Continuar").click();
  await gm.dice(3, 4, 4);
  await button(gm.window("Ceci: Teste avançado"), "Rolar").click();
  await button(gm.window("A regra não permite"), "Fazer mesmo assim").click();
  await expect(ana.card(id).locator(".fc-tracker")).toContainText("6 / 10");
  await button(card, "Desfazer a tentativa de Bento").click();
  await expect(ana.card(id).locator(".fc-attempt")).toHaveText([/Iara/, /Ceci/]);

  for (const [seat, uuids, options, reason] of [
    [gm, [], {}, "Escolha ao menos um participante."],
    [gm, [iara], { level: 0 }, "Nível: use um número inteiro de 1 a 100."],
    [gm, [iara], { limit: "luck" }, "Limite desconhecido: luck."],
    [ana, [iara, ceci], {}, "Só o Narrador abre testes em grupo"],
  ]) {
    expect(await startByMacro(seat, uuids, options)).toBeNull();
    await expect(seat.notices().filter({ hasText: reason })).toBeVisible();
  }
  await expect(gm.cards()).toHaveCount(1);
});
