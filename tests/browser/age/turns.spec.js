import { expect, test } from "../driver/index.js";
import { bonus, hero, item, npc } from "./fixtures.js";

const DEFENSE = "system.defense.value";

async function combatTab(seat, uuid, name = "Combate") {
  const sheet = await seat.openSheet(uuid);
  await sheet.getByRole("button", { name, exact: true }).click();
  return sheet;
}

const order = (seat) => seat.run(() => game.combat.turns.map(({ name, initiative }) => `${name} ${initiative}`));

test("K2 initiative is a DES test with focus, Fadiga and effects, and no PF, rolled from the sheet @both", async ({
  table,
}) => {
  const [gm, ana] = [await table.join(), await table.join("Ana")];
  const more = {
    system: { fatigue: 2 },
    items: [item("focus", "Reflexos", { role: "initiative" })],
    effects: [bonus(table, "Alerta", "system.bonuses.initiative", 1)],
  };
  const iara = await gm.createActor(hero("Iara", { dexterity: 3 }, more), { owner: "Ana" });
  await gm.placeToken(iara);
  const sheet = await combatTab(ana, iara);
  await sheet.getByRole("button", { name: "Entrar no combate" }).click();
  await expect(ana.notices()).toContainText("Ainda não há combate");

  // With no token and no combat, the narrator's click opens one.
  const guard = await gm.openSheet(await gm.createActor(npc("Guarda", { dexterity: 1 })));
  await gm.dice(1, 2, 3);
  await guard.getByRole("button", { name: "Entrar no combate" }).click();
  await expect(guard.getByText("Iniciativa 7")).toBeVisible();
  await table.settle();

  await ana.dice(4, 4, 5);
  await sheet.getByRole("button", { name: "Entrar no combate" }).click();
  await expect(sheet.getByText("Iniciativa 17")).toBeVisible();
  await table.settle();
  expect(await order(gm)).toEqual(["Iara 17", "Guarda 7"]);
  await expect(gm.lastCard()).toContainText(/Iniciativa[^]*Fadiga\s*−2/);
  await expect(gm.lastCard()).not.toContainText("PF");
});

test("K2 equal totals go by the stunt die, then by DES @table", async ({ table }) => {
  const gm = await table.join();
  const rolls = { Lenta: [1, [4, 5, 3]], Agil: [3, [3, 4, 3]], Sortuda: [0, [3, 4, 6]], Melhor: [0, [6, 6, 2]] };
  const tokens = [];
  for (const [name, [dexterity]] of Object.entries(rolls))
    tokens.push((await gm.placeToken(await gm.createActor(hero(name, { dexterity })))).token);
  await gm.startCombat(tokens, { begin: false });
  const tracker = await gm.showTab("combat");
  for (const [name, [, faces]] of Object.entries(rolls)) {
    await gm.dice(faces);
    await tracker.getByRole("button", { name: `Rolar iniciativa: ${name}` }).click();
    await table.settle();
  }
  expect(await order(gm)).toEqual(["Melhor 14", "Sortuda 13", "Agil 13", "Lenta 13"]);
});

test("K1 K6 actions are counted and warned of, Defender lasts until the next turn, and a round is 15 seconds @both", async ({
  table,
}) => {
  const [gm, ana] = [await table.join(), await table.join("Ana")];
  const iara = await gm.createActor(hero("Iara", { dexterity: 2 }), { owner: "Ana" });
  const tokens = [await gm.placeToken(iara), await gm.placeToken(await gm.createActor(npc("Guarda")))];
  const sheet = await combatTab(ana, iara);
  await gm.startCombat(
    tokens.map(({ token }) => token),
    { initiatives: [15, 5] },
  );
  const count = (name) => sheet.getByRole("group", { name });
  const take = async (name) => {
    await sheet.getByRole("button", { name: new RegExp(`^${name}\\b`) }).click();
    await table.settle();
  };
  await expect(count("Ação menor")).toContainText("usadas: 0 · restantes: 2");
  await take("Defender");
  await expect(ana.lastCard()).toContainText("+ Defendendo");
  await take("Mover");
  await expect(count("Ação menor")).toContainText("usadas: 1 · restantes: 0");
  await expect(ana.notices()).toHaveCount(0);

  await take("Defender");
  await expect(ana.notices()).toContainText("Iara já não tem ação maior");
  await expect(sheet.getByText("Ações demais")).toBeVisible();
  expect(await gm.read(iara, DEFENSE)).toBe(14);
  await ana.lastCard().getByRole("button", { name: "Anular o cartão" }).click();
  await expect(count("Ação maior")).toContainText("usadas: 1 · restantes: 0");

  const start = await gm.run(() => game.time.worldTime);
  await gm.nextTurn();
  expect(await gm.read(iara, DEFENSE)).toBe(14);
  await gm.nextTurn();
  await expect(count("Ação maior")).toContainText("usadas: 0 · restantes: 1");
  await expect.poll(() => gm.read(iara, DEFENSE)).toBe(12);
  expect(await gm.run(() => game.time.worldTime)).toBe(start + 15);

  await take("Defender");
  await take("Mirar");
  await gm.endCombat();
  await expect
    .poll(() => gm.read(iara, "system"))
    .toMatchObject({ defense: { value: 12 }, aim: 0, actions: { major: 0 } });
  await expect(count("Ação maior")).not.toContainText("usadas");
});

test("K6 out of combat, in English: Aim stops at +3 and can be undone, and Defend lasts one round however it is set @both", async ({
  table,
}) => {
  const gm = await table.join("Narrador", { language: "en" });
  const iara = await gm.createActor(hero("Iara"));
  const sheet = await combatTab(gm, iara, "Combat");
  for (const shown of ["Aim:", "Aim (+1)", "Aim (+2)", "Aim (+3)"]) {
    await sheet.getByRole("button", { name: shown }).click();
    await table.settle();
  }
  expect(await gm.stored(iara, "system")).toMatchObject({ aim: 3, actions: { major: 0 } });
  // The fourth Aim counts once the third is gone, so both must go.
  await gm.lastCard().getByRole("button", { name: "Void this card" }).click();
  await gm.cards().filter({ hasText: "Aim 2 → 3" }).getByRole("button", { name: "Void this card" }).click();
  await expect(sheet.getByRole("button", { name: "Aim (+2)" })).toBeVisible();

  await gm.run(async (uuid) => void (await fromUuidSync(uuid).toggleStatusEffect("defending")), iara);
  await expect.poll(() => gm.read(iara, DEFENSE)).toBe(12);
  await table.settle();
  await gm.advanceTime(14);
  expect(await gm.read(iara, DEFENSE)).toBe(12);
  await gm.advanceTime(1);
  await expect.poll(() => gm.read(iara, DEFENSE)).toBe(10);

  expect(await gm.run((uuid) => game.facanha.age.act(fromUuidSync(uuid), "dance"), iara)).toBeNull();
  await expect(gm.notices()).toContainText("Unknown action: dance");
});
