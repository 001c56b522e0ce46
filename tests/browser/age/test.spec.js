import { expect, test } from "../driver/index.js";
import { hero, item, rollByMacro } from "./fixtures.js";

const IARA = hero(
  "Iara",
  { strength: 2, dexterity: 3, constitution: 2 },
  { items: [item("focus", "Escalar", { attribute: "strength" })] },
);

async function sitDown(table, data = IARA, options = {}) {
  const gm = await table.join("Narrador");
  const uuid = await gm.createActor(data, { owner: "Ana" });
  return { gm, uuid, ana: await table.join("Ana", options) };
}

test("C1 T1 T4 a player goes from sheet to card while the narrator watches, and reloads @both", async ({ table }) => {
  const { gm, ana, uuid } = await sitDown(table);
  const shown = await ana.watchDice3d();
  await (await ana.openSheet(uuid)).getByRole("button", { name: "Força 2" }).click();
  const dialog = ana.window("Iara: Teste");
  await dialog.getByLabel("Médio").check();
  // +2 against 11 needs 9 or more: 160 of 216 rolls, 64 of them with doubles.
  await expect(dialog.locator(".fc-chance")).toHaveText([/Sucesso\s*74,1%/, /Façanha\s*29,6%/]);
  await ana.dice(4, 4, 5);
  await dialog.getByRole("button", { name: "Rolar" }).click();

  const check = async (seat) => {
    const card = seat.lastCard();
    await expect(card.locator(".fc-card-title")).toHaveText("Força");
    await expect(card.getByRole("img", { name: "Dado: 4" })).toHaveCount(2);
    await expect(card.getByRole("img", { name: "Dado de Façanha: 5" })).toBeVisible();
    await expect(card.locator(".fc-total")).toHaveText("15NA 11");
    await expect(card.locator(".fc-verdict")).toHaveText(/Sucesso\s+Margem \+4\s+Nível 4, certo\s+5 PF/);
  };
  await check(ana);
  await check(gm);
  expect((await shown()).colorsets.map(({ name }) => name)).toEqual(["facanha-stunt"]);

  await ana.reload();
  await check(ana);
  const revived = await ana.run(() => {
    const [roll] = game.messages.contents.at(-1).rolls;
    return [
      roll.constructor.name,
      roll.faces,
      roll.total,
      roll.dice.map((die) => die.options.appearance?.colorset ?? null),
    ];
  });
  expect(revived).toEqual(["StuntRoll", [4, 4, 5], 15, [null, "facanha-stunt"]]);
});

test("C2 T2 T6 plain clicks reach every modifier, in English, and each viewer reads their own language", async ({
  table,
}) => {
  const { gm, ana, uuid } = await sitDown(table, IARA, { language: "en" });
  await (await ana.openSheet(uuid)).getByRole("button", { name: "Strength 2" }).click();
  const dialog = ana.window("Iara: Test");
  await dialog.getByLabel("Attribute").selectOption("dexterity");
  await dialog.getByLabel("Focus").selectOption({ label: "Escalar" });
  await dialog.getByLabel("TN", { exact: true }).fill("23");
  await dialog.getByLabel("+2").check();
  await dialog.getByLabel("Modifier").fill("-1");
  // 3 + 2 + 2 − 1 against 23 needs 17 or 18: 4 rolls of 216.
  await expect(dialog.locator(".fc-odds")).toContainText(/3d6 \+6[^]*Success\s*1\.9%/);
  await ana.dice(1, 1, 6);
  await dialog.getByRole("button", { name: "Roll" }).click();
  await expect(ana.lastCard().locator(".fc-verdict")).toHaveText(/^\s*Failure\s+Margin −9\s*$/);
  await expect(gm.lastCard()).toContainText(/Destreza \(Escalar\)[^]*Falha\s+Margem −9/);
});

test("T8 Shift skips the dialog, and the narrator sets the NA afterwards", async ({ table }) => {
  const { gm, ana, uuid } = await sitDown(table);
  await ana.dice(3, 3, 4);
  await (await ana.openSheet(uuid)).getByRole("button", { name: "Rolar Escalar" }).click({ modifiers: ["Shift"] });
  await expect(ana.lastCard()).toContainText(/14[^]*4 PF, se passar/);
  await expect(ana.lastCard().getByRole("button", { name: "Definir NA" })).toHaveCount(0);

  await gm.lastCard().getByRole("button", { name: "Definir NA" }).click();
  await expect(gm.notices()).toContainText("NA: use um número inteiro de 1 a 99.");
  await gm.lastCard().getByRole("spinbutton").fill("13");
  await gm.lastCard().getByRole("button", { name: "Definir NA" }).click();
  await expect(ana.lastCard().locator(".fc-verdict")).toHaveText(/Sucesso\s+Margem \+1\s+Nível 1, incerto\s+4 PF/);
});

test("a setting swaps click and Shift + click", async ({ table }) => {
  const { ana, uuid } = await sitDown(table, IARA, { settings: { "facanha.skipDialogs": true } });
  const strength = (await ana.openSheet(uuid)).getByRole("button", { name: "Força 2" });
  await strength.click();
  await expect(ana.cards()).toHaveCount(1);
  await strength.click({ modifiers: ["Shift"] });
  await ana.window("Iara: Teste").getByRole("button", { name: "Cancelar" }).click();
  await table.settle();
  await expect(ana.cards()).toHaveCount(1);
});

test("T3 T5 the rulings are settings, and old cards keep their result", async ({ table }) => {
  const gm = await table.join();
  const uuid = await gm.createActor(IARA);
  const tie = async () => gm.card(await rollByMacro(gm, uuid, { attribute: "strength", target: 11 }, [2, 3, 4]));
  const first = await tie();
  await gm.setting("age-capLevel", false);
  await expect(await tie()).toContainText("Nível 4, certo");
  await gm.setting("age-ties", "fail");
  await expect(await tie()).toContainText("Falha");
  await gm.reload();
  await expect(first).toContainText(/Sucesso\s+Margem \+0\s+Nível 1, incerto/);
});

test("Fadiga 2 is −2 from the sheet and from a macro", async ({ table }) => {
  const gm = await table.join();
  const uuid = await gm.createActor(IARA);
  const sheet = await gm.openSheet(uuid);
  await sheet.getByRole("button", { name: "Fadiga 2" }).click();
  await expect(sheet).toContainText("Fadiga −2");
  await gm.dice(1, 2, 3);
  await sheet.getByRole("button", { name: "Destreza 3" }).click({ modifiers: ["Shift"] });
  await expect(gm.cards()).toHaveCount(1);
  await rollByMacro(gm, uuid, { attribute: "dexterity" }, [1, 2, 3]);
  await expect(gm.cards().locator(".fc-total")).toHaveText(["7", "7"]);
  await expect(gm.cards().locator(".fc-terms")).toContainText(["Fadiga−2", "Fadiga−2"]);
});

test("each visibility mode shows the roll only to those who may see it @both", async ({ table }) => {
  const { gm, ana, uuid } = await sitDown(table);
  const bruno = await table.join("Bruno");
  const readers = { public: [gm, ana, bruno], gm: [gm, ana], blind: [gm], self: [ana] };
  for (const [mode, allowed] of Object.entries(readers)) {
    await ana.mode(mode);
    const id = await rollByMacro(ana, uuid, { attribute: "strength", target: 11 }, [4, 4, 5]);
    for (const seat of [gm, ana, bruno]) {
      const content = seat.card(id).locator(".message-content");
      await expect(content).toBeAttached();
      if (allowed.includes(seat)) await expect(content).toContainText("5 PF");
      else expect(await content.innerHTML(), `${seat.name} in ${mode}`).not.toMatch(/fc-|Sucesso|PF|15|\dd6/);
    }
  }
});

test("a hidden NA shows players no NA, margin or level, and their dialog has no field for it", async ({ table }) => {
  const { gm, ana, uuid } = await sitDown(table);
  const id = await rollByMacro(gm, uuid, { attribute: "strength", target: 12, hidden: true }, [4, 4, 5]);
  await expect(gm.card(id)).toContainText("Margem +3");
  await expect(ana.card(id)).toContainText(/NA \?\s+Sucesso\s+5 PF/);
  expect(await ana.card(id).locator(".message-content").innerHTML()).not.toMatch(/12|Margem|Nível|parcial/);

  await ana.run((actor) => {
    void game.facanha.age.rollTest(fromUuidSync(actor), { attribute: "strength", target: 87, hidden: true });
  }, uuid);
  const dialog = ana.window("Iara: Teste");
  await dialog.getByLabel("Modificador").fill("1");
  await expect(dialog.locator(".fc-formula")).toContainText("3d6 +3");
  await expect(dialog.locator("[name=target], [name=difficulty], [name=hidden], .fc-chance")).toHaveCount(0);
  await ana.dice(1, 2, 3);
  await dialog.getByRole("button", { name: "Rolar" }).click();
  await expect(gm.lastCard()).toContainText(/NA 87\s+Falha/);
  await expect(ana.lastCard()).toContainText(/NA \?\s+Falha/);
});

test("bad input in the dialog or a macro is explained, and rolls nothing", async ({ table }) => {
  const gm = await table.join();
  const uuid = await gm.createActor(IARA);
  await (await gm.openSheet(uuid)).getByRole("button", { name: "Força 2" }).click();
  const dialog = gm.window("Iara: Teste");
  for (const value of ["", "1.5", "1e9"]) {
    await dialog.getByLabel("Modificador").fill(value);
    await expect(dialog.getByRole("alert")).toHaveText("Modificador: use um número inteiro de -99 a 99.");
    await expect(dialog.getByRole("button", { name: "Rolar" })).toBeDisabled();
  }
  await dialog.getByLabel("Modificador").fill("0");
  await dialog.getByLabel("NA", { exact: true }).fill("-3");
  await expect(dialog.getByRole("alert")).toHaveText("NA: use um número inteiro de 1 a 99.");

  expect(await rollByMacro(gm, uuid, { attribute: "<b>luck</b>" }, [])).toBeNull();
  await expect(gm.notices().filter({ hasText: "Atributo desconhecido: <b>luck</b>." })).toBeVisible();
  expect(await rollByMacro(gm, uuid, { attribute: "strength", target: 2.5 }, [])).toBeNull();
  expect(await rollByMacro(gm, "Actor.0000000000000000", { attribute: "strength" }, [])).toBeNull();
  await expect(gm.notices().filter({ hasText: "Isso precisa de um personagem de AGE." })).toBeVisible();
  await expect(gm.cards()).toHaveCount(0);
});
