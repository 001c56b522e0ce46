import { expect, test } from "../driver/index.js";
import { hero, item, npc } from "./fixtures.js";

const row = (card, name) => card.getByRole("group", { name });
const quick = { modifiers: ["Shift"] };

const request = (seat, question, uuids, ruleset = "age") =>
  seat.run(
    async ([id, asked, who]) =>
      (
        await game.facanha.requestTest(
          id,
          asked,
          who?.map((uuid) => fromUuidSync(uuid)),
        )
      )?.id ?? null,
    [ruleset, question, uuids],
  );

test("the narrator asks from the panel, two answer at once, and each counts once @both", async ({ table }) => {
  const gm = await table.join("Narrador");
  await gm.createActor(hero("Iara", { dexterity: 3 }, { system: { fatigue: 2 } }), { owner: "Ana" });
  const items = [item("focus", "Furtividade", { attribute: "dexterity" })];
  await gm.createActor(hero("Caio", { dexterity: 1 }, { items }), { owner: "Bruno" });
  await gm.createActor(hero("Lia", { dexterity: 2 }), { owner: "Carla" });
  await gm.createActor(hero("Rui"));
  const [ana, bruno] = [await table.join("Ana"), await table.join("Bruno", { language: "en" })];

  await (await gm.showTab("actors")).getByRole("button", { name: "Painel do Narrador" }).click();
  await gm.window("Painel do Narrador").getByRole("button", { name: "Pedir um teste" }).click();
  const dialog = gm.window("Pedir um teste");
  await dialog.getByLabel("Atributo").selectOption("dexterity");
  await dialog.getByLabel("Foco").selectOption("Furtividade");
  await dialog.getByLabel("Desafiador").check();
  await dialog.getByLabel("Rui").uncheck();
  await dialog.getByRole("button", { name: "Pedir" }).click();
  await gm.showTab("chat");

  await expect(ana.lastCard().locator(".fc-card-title")).toHaveText("Teste de Destreza (Furtividade), NA 13");
  await expect(ana.lastCard().locator(".fc-card").getByRole("button")).toHaveText(["Rolar"]);
  await Promise.all([ana.dice(2, 3, 4), bruno.dice(4, 4, 5)]);
  await Promise.all([
    ana.lastCard().getByRole("button", { name: "Rolar por Iara" }).dblclick(quick),
    bruno.lastCard().getByRole("button", { name: "Roll for Caio" }).click(quick),
  ]);
  const card = gm.lastCard();
  await expect(card).toContainText("Sucessos: 1 de 2");
  await expect(row(card, "Iara")).toContainText(/10NA 13[^]*Falha[^]*Fadiga−2/);
  await expect(row(card, "Caio")).toContainText(/16NA 13[^]*Sucesso[^]*5 PF[^]*Foco\+2/);
  await expect(bruno.lastCard()).toContainText("Successes: 1 of 2");

  // Carla is away, so the narrator rolls for her, clears that, and closes the request.
  await gm.dice(3, 4, 5);
  await card.getByRole("button", { name: "Rolar por Lia" }).click(quick);
  await expect(card).toContainText("Sucessos: 2 de 3");
  await card.getByRole("button", { name: "Apagar a rolagem de Iara" }).click();
  await expect(ana.lastCard().getByRole("button", { name: "Rolar por Iara" })).toBeVisible();
  await card.getByRole("button", { name: "Encerrar" }).click();
  await ana.reload();
  await expect(row(ana.lastCard(), "Iara")).toHaveText(/Iara\s+não rolou/);
  await expect(ana.lastCard().locator(".fc-card").getByRole("button")).toHaveCount(0);
  await expect(ana.cards()).toHaveCount(1);
});

test("a private answer shows nothing, and no 3D dice, to those who may not see it @both", async ({ table }) => {
  const gm = await table.join("Narrador");
  const iara = await gm.createActor(hero("Iara", { strength: 2 }), { owner: "Ana" });
  const [ana, bruno] = [await table.join("Ana"), await table.join("Bruno")];
  const shown = await ana.watchDice3d();
  const modes = { public: [gm, ana, bruno], gm: [gm, ana], blind: [gm], self: [ana] };
  for (const [mode, viewers] of Object.entries(modes)) {
    const id = await request(gm, { attribute: "strength", target: 11 }, [iara]);
    await ana.mode(mode);
    await ana.dice(4, 4, 5);
    await ana.card(id).getByRole("button", { name: "Rolar por Iara" }).click(quick);
    for (const seat of [gm, ana, bruno]) {
      const answer = row(seat.card(id), "Iara");
      await expect(answer).toHaveText(viewers.includes(seat) ? /15NA 11[^]*5 PF/ : /^\s*Iara\s+rolou em segredo\s*$/);
      await expect(answer.locator(".fc-die")).toHaveCount(viewers.includes(seat) ? 3 : 0);
    }
    await table.settle();
    const { whisper, blind } = (await shown()).rolls.at(-1);
    const names = await gm.run((ids) => ids?.map((user) => game.users.get(user).name).sort(), whisper);
    expect(names).toEqual(
      { gm: ["Ana", "Narrador", "Narradora"], blind: ["Narrador", "Narradora"], self: ["Ana"] }[mode],
    );
    expect(blind).toBe(mode === "blind");
  }
});

test("a hidden NA and a hidden name stay secret, and a deleted participant breaks nothing", async ({ table }) => {
  const gm = await table.join("Narrador");
  const iara = await gm.createActor(hero("Iara", { perception: 2 }), { owner: "Ana" });
  const caio = await gm.createActor(hero("<b>Caio</b>"));
  const spy = await gm.placeToken(await gm.createActor(npc("Espiã")), { displayName: 0 });
  const ana = await table.join("Ana");
  await request(gm, { attribute: "perception", target: 17, hidden: true }, [iara, caio, spy.actor]);
  await gm.remove(caio);

  const card = ana.lastCard();
  await card.getByRole("button", { name: "Rolar por Iara" }).click();
  const dialog = ana.window("Iara: Percepção");
  await expect(dialog).toContainText("em segredo");
  await expect(dialog.locator(".fc-chance")).toHaveCount(0);
  await ana.dice(1, 2, 3);
  await dialog.getByRole("button", { name: "Rolar" }).click();
  await expect(row(card, "Iara")).toContainText(/8NA \?\s+Falha/);
  expect(await card.locator(".fc-card").innerHTML()).not.toMatch(/17|Margem|Espiã/);
  await expect(row(card, "Alguém")).toContainText("aguardando");
  await expect(row(gm.lastCard(), "Caio")).toHaveText(/<b>Caio<\/b>\s+não existe mais/);
  await expect(row(gm.lastCard(), "Iara")).toContainText("Margem −9");
});

test("a bad request is refused with its reason, and an answer waits for a narrator", async ({ table }) => {
  const gm = await table.join("Narrador");
  const iara = await gm.createActor(hero("Iara"), { owner: "Ana" });
  const ana = await table.join("Ana");
  const refusals = [
    [gm, [{ attribute: "luck" }], "Atributo desconhecido: luck"],
    [gm, [{ attribute: "strength", target: 1.5 }], "NA: use um número inteiro"],
    [gm, ["strength"], "Descreva o teste com um objeto"],
    [gm, [{ attribute: "strength" }, []], "Escolha ao menos um personagem"],
    [gm, [{ attribute: "strength" }, ["Actor.0000000000000000"]], "personagens de AGE"],
    [gm, [{ attribute: "strength" }, [iara], "gurps"], "Conjunto de regras desconhecido: gurps"],
    [ana, [{ attribute: "strength" }], "Só o Narrador"],
  ];
  for (const [seat, args, reason] of refusals) {
    expect(await request(seat, ...args)).toBeNull();
    await expect(seat.notices().filter({ hasText: reason })).toHaveCount(1);
  }
  await expect(gm.cards()).toHaveCount(0);

  await request(gm, { attribute: "strength" });
  await gm.leave();
  await ana.lastCard().getByRole("button", { name: "Rolar por Iara" }).click(quick);
  await expect(ana.notices().filter({ hasText: "Narrador conectado" })).toHaveCount(1);
  await table.join("Narrador");
  await table.settle();
  await ana.dice(1, 2, 3);
  await ana.lastCard().getByRole("button", { name: "Rolar por Iara" }).click(quick);
  await expect(ana.lastCard().locator(".fc-total")).toHaveText("6");
});
