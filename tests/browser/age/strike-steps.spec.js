import { expect, test } from "../driver/index.js";
import { damageRules, keptRules } from "../../unit/support/rules.js";
import { item, npc } from "./fixtures.js";
import { HEALTH, MANA, SWORD, byMacro, faceOff, goblin, iara, openTab, press } from "./strike-fixtures.js";

const talent = (name, when, verb, cost) =>
  item("talent", name, { rules: [{ when: { type: when }, cost, do: [verb] }] });
const add = (amount, value) => ({ type: "add", amount, value });
const ONE_PM = [{ type: "mana", amount: "1" }];
const value = (seat, uuid, path) => expect.poll(() => seat.read(uuid, path));

test("K4 the odds count a standing reaction, and an undone hit claims no damage anywhere", async ({ table }) => {
  const guard = talent("Guarda", "defending", add("+2", "defense"), ONE_PM);
  const foeData = npc("Goblin", { dexterity: 2, constitution: 1, magic: 2 }, { items: [guard] });
  const { gm, uuid, foe } = await faceOff(table, iara(), foeData);
  await press(await openTab(gm, uuid, "Combate"), "Opções de Espada");
  const dialog = gm.window("Iara: Espada");
  // 3d6 + 2 must beat Defesa 12 + 2, as 56 of the 216 rolls do. With no reaction, half would.
  await expect(dialog.locator(".fc-chance").first()).toContainText(/Goblin.*Defesa 12 · com reação\s*25,9%/);
  await expect(dialog.getByLabel("Atributo")).toBeHidden();
  await gm.dice(4, 5, 6, 5);
  await press(dialog, "Rolar");
  const card = gm.lastCard();
  await press(card, "Aplicar dano");
  await value(gm, foe.actor, HEALTH).toBe(8);
  const told = () =>
    gm.run(async () => {
      const message = game.messages.contents.at(-1);
      return [message.content, await game.facanha.copyForForum(message, { configure: false, format: "plain" })];
    });
  for (const text of await told()) expect(text).toContain("Dano 7");

  await card
    .getByRole("button", { name: /^Desfazer: Goblin/ })
    .last()
    .click();
  await value(gm, foe.actor, HEALTH).toBe(15);
  await expect(card.locator(".fc-target")).toContainText("Desfeito");
  await expect(card).not.toContainText(/Acerto|Dano 7|Perde/);
  await table.settle();
  for (const text of await told()) expect(text).not.toMatch(/Acerto|Dano 7|Perde/);
  await press(card, "Aplicar dano");
  await expect(card).toContainText(/Acerto[^]*Dano 7/);
});

test("K4 a reaction with a range of PM has a button for each amount that would help", async ({ table }) => {
  const shield = talent("Escudo", "defending", add("PM", "defense"), [{ type: "manaRange", least: "1", most: "3" }]);
  const {
    gm,
    seat: ana,
    uuid,
    foe,
  } = await faceOff(table, iara([shield]), goblin({}, { items: [SWORD] }), { player: true });
  // 13 against Defesa 11: a tie misses, so 1 PM would change nothing and 2 are enough.
  await byMacro(gm, "attack", foe.actor, "Espada", [3, 4, 6, 5], { targets: [uuid] });
  const card = ana.lastCard();
  await expect(card.getByRole("button", { name: /^Escudo/ })).toHaveText([/2 PM/, /3 PM/]);
  await press(card, /^Escudo.*2 PM/);
  await expect(card).toContainText(/Erro\s+Iara\s+13 contra Defesa 13/);
  await value(ana, uuid, MANA).toBe(8);
});

test("M4 a spell's odds count resistance only for who may know it, and each pick is paid once", async ({ table }) => {
  const items = [
    item("spell", "Rajada", { target: 11, cost: 4, rules: damageRules("2d6", { resist: "dexterity" }) }),
    talent("Sorte", "testing", add("+2", "test"), ONE_PM),
    talent("Economia", "paying", { type: "multiply", amount: "1/2", value: "manaCost" }, [
      { type: "health", amount: "1" },
    ]),
  ];
  const { gm, seat: ana, uuid, foe } = await faceOff(table, iara(items), goblin(), { player: true });
  await gm.target(foe.token);
  await press(await openTab(gm, uuid, "Magia"), "Opções de Rajada");
  // 135 of 216 rolls beat NA 11 with +2, and 81 of 216 fall short of Poder de Feitiço 12 with +2.
  await expect(gm.window("Iara: Rajada").locator(".fc-chance").last()).toContainText(/Goblin.*não resiste\s*23,4%/);
  await press(gm.window("Iara: Rajada"), "Cancelar");

  await ana.target();
  const sheet = await openTab(ana, uuid, "Magia");
  await sheet.getByRole("button", { name: "Conjurar Rajada" }).click({ modifiers: ["Shift"] });
  const dialog = ana.window("Iara: Rajada");
  await expect(dialog).toContainText("Nenhum alvo marcado");
  await dialog.getByLabel("Goblin").check();
  await expect(dialog).toContainText("não contam a resistência");
  await expect(dialog.locator(".fc-chance")).toHaveText([/Sucesso\s*62,5%/, /Façanha/]);
  await dialog.getByLabel(/^Iara/).check();
  await dialog.getByLabel(/^Economia/).check();
  await ana.dice(3, 4, 5, 3, 4);
  await press(dialog, "Rolar");
  const card = ana.cards().filter({ hasText: "Poder de Feitiço" });
  await value(ana, uuid, MANA).toBe(8);
  expect(await ana.read(uuid, HEALTH)).toBe(19);

  await press(card, "Resistir: Iara");
  await ana
    .window("Resistir a Rajada")
    .getByLabel(/^Sorte/)
    .check();
  await ana.dice(2, 3, 4);
  await press(ana.window("Resistir a Rajada"), "Rolar");
  await expect(card).toContainText("Resistiu com 12");
  await value(ana, uuid, MANA).toBe(7);
  await value(ana, uuid, "system.testsRolled").toBe(2);
});

test("M5 a card stops saying that concentration broke once the fall is undone", async ({ table }) => {
  const gloom = item("spell", "Treva", { target: 11, rules: keptRules("blind"), upkeep: true });
  const { gm, uuid, foe } = await faceOff(table, iara([gloom]));
  await press(await byMacro(gm, "cast", uuid, "Treva", [3, 4, 5]), "Aplicar efeito");
  const blow = gm.card(await gm.run(async (id) => (await game.facanha.damage(fromUuidSync(id), 20)).id, uuid));
  const broken = gm.cards().filter({ hasText: "a concentração se perdeu" });
  await expect(broken).toHaveCount(1);
  await press(blow, "Desfazer: Iara");
  await gm.window("Desfazer").locator("[data-button=only]").click();
  await value(gm, foe.actor, "statuses").toEqual(["blind"]);
  await expect(broken).toHaveCount(0);
});
