import { expect, test } from "../driver/index.js";
import { rollByMacro } from "./fixtures.js";
import { HEALTH, SWORD, byMacro, faceOff, goblin, iara, notice, press, stunt } from "./strike-fixtures.js";

const STUNTS = [
  stunt("Pancada", 2, "damage"),
  stunt("Brecha", 2, "pierce"),
  stunt("Rasteira", 2, "condition", { condition: "prone" }),
  stunt("Guarda alta", 2, "defense", { amount: 2 }),
  stunt("De novo", 2, "extraAction"),
];

test("K11 a stunt adds its die once, in either view, and buying it again rolls nothing @both", async ({ table }) => {
  const { gm, seat: ana, uuid, foe } = await faceOff(table, iara([SWORD, ...STUNTS]), goblin(), { player: true });
  const card = await byMacro(ana, "attack", uuid, "Espada", [4, 4, 3, 1]);
  await expect(card).toContainText(/Dano 3[^]*3 PF/);
  const popped = await ana.popOut(await card.getAttribute("data-message-id"));
  const pierce = await card.getByRole("button", { name: /^2 Brecha/ }).getAttribute("data-stunt");
  await ana.dice(5, 6);
  await press(popped, /^2 Pancada/);
  await expect(card).toContainText(/Dano 8[^]*Aplicar dano \(1 PF sem gastar\)/);
  await expect(card.getByRole("button", { name: /^2 / })).toHaveCount(0);

  // A view that has fallen behind still shows buttons that can no longer be paid for.
  const clickStale = (id) =>
    card.locator(".fc-card").evaluate((root, stunt) => {
      const button = root.appendChild(document.createElement("button"));
      Object.assign(button.dataset, { click: "buy", stunt });
      button.click();
    }, id);
  await clickStale(pierce);
  await expect(notice(ana, "Não há PF suficientes")).toBeVisible();
  await clickStale("Item.0000000000000000");
  await expect(notice(ana, "não está disponível")).toBeVisible();

  await press(popped, "Devolver Pancada");
  await expect(card).toContainText("Dano 3");
  await press(popped, /^2 Pancada/);
  await expect(card).toContainText("Dano 8");
  await press(popped, /^Aplicar dano/);
  await expect.poll(() => gm.read(foe.actor, HEALTH)).toBe(7);
  await expect(card).toContainText("Ficou sem uso: 1 PF.");
  await expect(card.locator("[data-click=buy], [data-click=takeBack]")).toHaveCount(0);
});

test("K11 a stunt's effect on its buyer needs no Aplicar, and goes if it is taken back or left unpaid", async ({
  table,
}) => {
  const { gm, seat: ana, uuid, foe } = await faceOff(table, iara([SWORD, ...STUNTS]), goblin(), { player: true });
  const defense = () => expect.poll(() => gm.read(uuid, "system.defense.value"));
  const card = await byMacro(ana, "attack", uuid, "Espada", [4, 4, 6, 6]);
  await press(card, /^2 Guarda alta/);
  await defense().toBe(13);
  await press(card, "Devolver Guarda alta");
  await defense().toBe(11);
  await press(card, /^2 Guarda alta/);
  await defense().toBe(13);
  expect(await gm.read(foe.actor, HEALTH)).toBe(15);

  await gm.lastCard().getByText("Ajustar números").click();
  await gm.lastCard().getByLabel("Defesa", { exact: true }).fill("20");
  await press(gm.lastCard(), "Definir");
  await defense().toBe(11);
});

test("T4 PF lapse at the next test that no stunt granted, and a plain test offers its own kinds once each", async ({
  table,
}) => {
  const mine = [stunt("Lábia", 1, "none", { kind: "social" })];
  const { gm, uuid } = await faceOff(table, iara([SWORD, ...STUNTS, ...mine]));
  await gm.run(
    async (list) => {
      for (const data of list) await Item.implementation.create(data);
    },
    [stunt("labia", 3, "none", { kind: "social" }), stunt("Faro", 2, "none", { kind: "exploration" })],
  );
  const card = await byMacro(gm, "attack", uuid, "Espada", [4, 4, 6, 1]);
  await expect(card.getByRole("button", { name: /Golpe Poderoso/i })).toHaveCount(1);
  await press(card, /^2 De novo/);
  await expect(card).toContainText("Gastar 4 PF");
  await byMacro(gm, "attack", uuid, "Espada", [1, 2, 3]);
  await table.settle();
  await expect(card).toContainText("Gastar 4 PF");

  const plain = gm.card(await rollByMacro(gm, uuid, { attribute: "strength", target: 9 }, [4, 4, 3]));
  await expect(card).toContainText("Ficou sem uso: 4 PF.");
  await plain.getByText("Gastar 3 PF").click();
  await expect(plain.getByRole("button", { name: /l[aá]bia|Faro|Pancada/i })).toHaveText(["1 Lábia", "2 Faro"]);
  await press(plain, "2 Faro");
  await expect(plain).toContainText(/Faro\s+2 PF\s+Gastar 1 PF/);
});
