import { expect, test } from "../driver/index.js";
import { startByMacro } from "./advanced-fixtures.js";
import { hero, item, npc } from "./fixtures.js";
import { pressInPanel } from "../panel-support.js";

async function roll(seat, name, faces, verb = "Rolar por") {
  await seat.dice(faces);
  await seat
    .lastCard()
    .getByRole("button", { name: `${verb} ${name}` })
    .click({ modifiers: ["Shift"] });
  await expect(seat.lastCard().getByRole("button", { name: `${verb} ${name}` })).toHaveCount(0);
}

const macro = (seat, name, uuids, options) =>
  seat.run(
    async ([called, ids, given]) =>
      (await game.facanha.age[called](...ids.map((id) => fromUuidSync(id)), given))?.id ?? null,
    [name, uuids, options],
  );

test("T7 a player opposes a target from the sheet, and learns only what is rolled @both", async ({ table }) => {
  const gm = await table.join("Narrador");
  const iara = await gm.createActor(hero("Iara", { strength: 2 }), { owner: "Ana" });
  await gm.createActor(hero("Caio"));
  const ogre = await gm.placeToken(await gm.createActor(npc("Ogro", { constitution: 3 })), { displayName: 0 });
  const ana = await table.join("Ana");
  await ana.target(ogre.token);
  await (await ana.openSheet(iara)).getByRole("button", { name: "Teste oposto" }).click();
  const dialog = ana.window("Teste oposto");
  await dialog.getByLabel("Atributo do oponente").selectOption("constitution");
  await expect(dialog).toContainText("números que você não vê");
  await dialog.getByRole("button", { name: "Começar" }).click();
  await expect(ana.lastCard().locator(".fc-card").getByRole("button")).toHaveText(["Rolar"]);
  await expect(ana.lastCard().locator(".fc-chance")).toHaveCount(0);

  // To pass 12 with a stunt die of 4, Iara needs 11 or more on the dice (108 rolls), or 10 with a 5 or 6 (7).
  await roll(gm, "Ogro", [2, 3, 4]);
  await expect(ana.lastCard().locator(".fc-chance")).toHaveText([/Iara\s*53,2%/, /Alguém\s*46,8%/]);
  await roll(ana, "Iara", [2, 2, 6]);
  await expect(ana.lastCard().locator(".fc-verdict")).toHaveText(/Iara vence\s+Pelo Dado de Façanha[^]*6 PF/);
  expect(await ana.lastCard().innerHTML()).not.toContain("Ogro");

  await gm.lastCard().getByRole("button", { name: "Apagar a rolagem de Iara" }).click();
  await roll(ana, "Iara", [1, 5, 4]);
  await expect(gm.lastCard().locator(".fc-verdict")).toHaveText(/Ogro vence\s+Pelo maior atributo/);

  // one secret roll hides the verdict.
  await gm.lastCard().getByRole("button", { name: "Apagar a rolagem de Ogro" }).click();
  await gm.mode("gm");
  await roll(gm, "Ogro", [6, 6, 6]);
  await expect(gm.lastCard().locator(".fc-verdict")).toContainText("Margem +9");
  await expect(ana.lastCard()).toContainText("rolou em segredo");
  await expect(ana.lastCard().locator(".fc-verdict, .fc-chance")).toHaveCount(0);
  await gm.lastCard().getByRole("button", { name: "Revelar a todos" }).click();
  await expect(ana.lastCard().locator(".fc-verdict")).toContainText("Margem +9");

  // In a private mode, shared cards reach only those who must roll, until the narrator reveals them.
  const bruno = await table.join("Bruno");
  const id = await macro(gm, "opposedTest", [iara, ogre.actor], { attribute: "strength" });
  await expect(ana.card(id)).toContainText("Teste oposto");
  const advanced = await startByMacro(gm, [iara], {});
  await expect(ana.card(advanced)).toContainText("Teste avançado");
  await table.settle();
  await expect(bruno.cards().locator(".fc-card")).toHaveCount(1);
  await gm.card(id).getByRole("button", { name: "Revelar a todos" }).click();
  await expect(bruno.card(id)).toContainText("Teste oposto");
});

test("K3 an interruption is Dexterity against Dexterity, and the winner acts first", async ({ table }) => {
  const gm = await table.join("Narrador", { language: "en" });
  const caio = await gm.createActor(hero("Caio", { dexterity: 1, strength: 5 }));
  const iara = await gm.createActor(hero("Iara", { dexterity: 3, strength: 5 }));
  await gm.run(async () => void (await game.facanha.openPanel()));
  await pressInPanel(gm.window("Narrator's panel"), "Opposed test");
  const dialog = gm.window("Opposed test");
  await dialog.getByLabel("Who acts").selectOption(caio);
  await dialog.getByLabel("Opponent", { exact: true }).selectOption(caio);
  await expect(dialog.getByRole("alert")).toContainText("two different characters");
  await dialog.getByLabel("Opponent", { exact: true }).selectOption(iara);
  // Equals draw when the stunt dice and the sums of the other two match: 1/6 × 146/1296.
  await expect(dialog.locator(".fc-chance")).toHaveText([/49\.1%/, /49\.1%/, /Draw\s*1\.9%/]);
  await dialog.getByLabel("Interruption").check();
  await dialog.getByRole("button", { name: "Start" }).click();
  await roll(gm, "Caio", [3, 4, 5], "Roll for");
  await roll(gm, "Iara", [2, 4, 5], "Roll for");
  await expect(gm.lastCard().locator(".fc-verdict")).toHaveText(/Iara acts first\s+Margin \+1/);

  const id = await macro(gm, "opposedTest", [caio, iara], { attribute: "strength" });
  await expect(gm.card(id)).toBeVisible();
  await roll(gm, "Caio", [1, 2, 3], "Roll for");
  await roll(gm, "Iara", [2, 1, 3], "Roll for");
  await expect(gm.lastCard().locator(".fc-verdict")).toHaveText("Draw");
  expect(await macro(gm, "opposedTest", [caio, iara], { attribute: "luck" })).toBeNull();
  expect(await macro(gm, "opposedTest", [caio, iara], { interrupt: true, focus: "Running" })).toBeNull();
  await expect(gm.cards()).toHaveCount(2);
});

test("A8 a hazard rolls by difficulty, meets RD unless penetrating, and can be adjusted and undone", async ({
  table,
}) => {
  const gm = await table.join("Narrador");
  const items = [item("armor", "Malha", { reduction: 3, equipped: true })];
  const iara = await gm.createActor(hero("Iara", { constitution: 2 }, { items }), { owner: "Ana" });
  const caio = await gm.createActor(hero("Caio"));
  const ogre = await gm.createActor(npc("Ogro", { constitution: 4 }, { system: { reduction: { natural: 2 } } }));
  const ana = await table.join("Ana");
  const health = async () => {
    await table.settle();
    return Promise.all([iara, ogre].map((uuid) => gm.stored(uuid, "system.health.value")));
  };
  await gm.run(async () => void (await game.facanha.openPanel()));
  await pressInPanel(gm.window("Painel do Narrador"), "Perigo");
  const dialog = gm.window("Perigo");
  await dialog.getByLabel("O que acontece").fill("<b>Desabamento</b>");
  await dialog.getByLabel("Desafiador").check();
  for (const name of ["Iara", "Caio", "Ogro"]) await dialog.getByLabel(name).check();
  await expect(dialog.locator(".fc-odds")).toContainText("3d6");
  await gm.dice(2, 3, 6);
  await dialog.getByRole("button", { name: "Rolar" }).click();

  const card = gm.lastCard();
  await expect(card.locator(".fc-card-title")).toHaveText("<b>Desabamento</b>");
  await expect(ana.lastCard().locator(".fc-total")).toHaveText("11de dano");
  await expect(ana.lastCard()).toContainText("NA 13: 3d6");
  await expect(ana.lastCard().locator(".fc-card")).not.toContainText(/RD|Aplicar/);
  await gm.remove(caio);
  await card.getByLabel("Dano").fill("5");
  await card.getByRole("button", { name: "Aplicar a Iara" }).click();
  expect(await health()).toEqual([18, 30]);
  await expect(card.getByLabel("Dano")).toHaveValue("5");
  await card.getByLabel("Dano").fill("11");
  await card.getByRole("button", { name: "Aplicar", exact: true }).dblclick();
  expect(await health()).toEqual([18, 21]);
  await expect(ana.lastCard().locator(".fc-entry")).toHaveText([/Iara Saúde 20 → 18/, /Ogro aplicado/]);
  await card.getByRole("button", { name: "Desfazer: Iara" }).click();
  expect(await health()).toEqual([20, 21]);

  await gm.dice(4);
  const id = await macro(gm, "rollHazard", [iara], { target: 7, penetrating: true });
  await gm.card(id).getByRole("button", { name: "Aplicar" }).click();
  expect(await health()).toEqual([16, 21]);
  expect(await macro(gm, "rollHazard", [iara], { target: "muito" })).toBeNull();
  expect(await macro(ana, "rollHazard", [iara], { target: 9 })).toBeNull();
  await expect(gm.cards()).toHaveCount(2);
});
