import { hero, npc } from "../age/fixtures.js";
import { expect, test } from "../driver/index.js";

const HEALTH = "system.health.value";
const healthOf = (seat, uuids) => Promise.all(uuids.map((uuid) => seat.read(uuid, HEALTH)));

test("K5 the narrator applies a plain roll to targets, adjusts it first, and undoes it @both", async ({ table }) => {
  const [gm, ana] = [await table.join(), await table.join("Ana")];
  await gm.createActor(hero("Iara"), { owner: "Ana" });
  const base = await gm.createActor(npc("Guarda", { constitution: 1 }, { system: { reduction: { natural: 2 } } }));
  const copies = [await gm.placeToken(base), await gm.placeToken(base), await gm.placeToken(base)];
  const all = [...copies.map(({ actor }) => actor), base];
  await ana.dice(3, 4);
  await ana.say("/r 2d6");
  await gm.select(copies[0].token);
  await gm.target(copies[1].token, copies[2].token);
  await gm.cardMenu(gm.cards().first(), "Aplicar dano");
  const dialog = gm.window("Aplicar a rolagem");
  await expect(dialog.getByLabel("Quantidade")).toHaveValue("7");
  await dialog.getByLabel("Quantidade").fill("8");
  await dialog.getByRole("button", { name: "Aplicar" }).click();
  await expect.poll(() => healthOf(gm, all)).toEqual([15, 9, 9, 15]);
  await expect(ana.lastCard()).toContainText("Dano: 8");
  await expect(ana.lastCard()).not.toContainText("→");

  await gm.lastCard().getByRole("button", { name: "Desfazer" }).first().click();
  await expect.poll(() => healthOf(gm, all)).toEqual([15, 15, 9, 15]);
  await expect(gm.lastCard().getByRole("button", { name: "Aplicar" })).toBeVisible();
  await expect(ana.lastCard().getByRole("button")).toHaveCount(0);
  await gm.lastCard().getByRole("button", { name: "Aplicar" }).click();
  await expect.poll(() => healthOf(gm, all)).toEqual([15, 9, 9, 15]);

  await gm.target();
  await gm.select(copies[1].token);
  await gm
    .cards()
    .first()
    .getByRole("button", { name: "Aplicar cura" })
    .click({ modifiers: ["Shift"] });
  await expect.poll(() => healthOf(gm, all)).toEqual([15, 15, 9, 15]);
  await expect((await gm.cardMenu(gm.lastCard())).filter({ hasText: "Aplicar" })).toHaveCount(0);
});

test("in English, a player applies a roll only to their own characters, of either game, and never a blind roll", async ({
  table,
}) => {
  const [gm, ana] = [await table.join(), await table.join("Ana", { language: "en" })];
  const iara = await gm.createActor(hero("Iara", {}, { system: { reduction: { natural: 3 } } }), { owner: "Ana" });
  const kai = { name: "Kai", type: "alpha-hero", system: { health: { override: 10 } } };
  const mine = [iara, await gm.createActor(kai, { owner: "Ana" })];
  const guard = await gm.placeToken(await gm.createActor(npc("Guarda")));
  await ana.say("/br 1d6");
  await expect(ana.lastCard().getByRole("button")).toHaveCount(0);

  await ana.dice(4);
  await ana.say("/r 1d6");
  await ana.target(guard.token);
  await ana.lastCard().getByRole("button", { name: "Apply damage" }).click();
  const dialog = ana.window("Apply the roll");
  await expect(dialog.getByRole("checkbox")).toHaveCount(2);
  await expect(dialog.getByRole("button", { name: "Apply" })).toBeDisabled();
  for (const text of ["Penetrating damage", "Iara", "Kai"]) await dialog.getByLabel(text).check();
  await dialog.getByRole("button", { name: "Apply" }).click();
  await expect.poll(() => healthOf(gm, mine)).toEqual([6, 6]);
  await expect(ana.lastCard()).toContainText("Health 10 → 6");

  const refused = await ana.run(
    async ([own, other]) => [
      await game.facanha.damage([fromUuidSync(own), fromUuidSync(other).actor], 5),
      await game.facanha.heal(fromUuidSync(own), -1),
      await game.facanha.heal(null, 1),
    ],
    [iara, guard.token],
  );
  expect(refused).toEqual([null, null, null]);
  for (const text of ["You do not control Guarda", "Amount: use a whole number", "Choose at least one"])
    await expect(ana.notices().filter({ hasText: text })).toHaveCount(1);
  expect(await healthOf(gm, [iara, guard.actor])).toEqual([6, 10]);
});
