import { expect, test } from "../driver/index.js";
import { hero, item, npc } from "./fixtures.js";
import { cardsOf, clock, expectState, press, roll } from "./harm-support.js";
import { openTab, parts } from "./strike-fixtures.js";
import { damageRules } from "../../unit/support/rules.js";
import { pressInPanel } from "../panel-support.js";

/** Saúde 20, Defesa 13, RD 2. Attacks at +4 for 2d6+2. */
const IARA = hero(
  "Iara",
  { strength: 2, dexterity: 3, constitution: 2 },
  {
    items: [
      item("focus", "Espadas", { key: "swords" }),
      item("weapon", "Espada", { focus: "swords", parts: parts("2d6") }),
      item("armor", "Couro", { reduction: 2 }),
    ],
  },
);

/** Saúde 15, 15 PM, Defesa 11, Poder de Feitiço 13. Casts at +3 and heals at +4. */
const BENTO = hero(
  "Bento",
  { constitution: 1, dexterity: 1, intelligence: 2, magic: 3 },
  {
    items: [
      item("focus", "Cura", { role: "healing" }),
      item("spell", "Raio", { target: 11, cost: 4, rules: damageRules("3d6", { resist: "dexterity" }) }),
    ],
  },
);

/** An extra with Saúde 30, Defesa 10 and RD 1. Attacks at +4 for 3d6+4. */
const OGRE = npc(
  "Ogro",
  { strength: 4, constitution: 4 },
  {
    system: { extra: true, size: "large", reduction: { natural: 1 } },
    items: [item("weapon", "Tronco", { parts: parts("3d6") })],
  },
);

test("a narrator and two players play a whole fight, from initiative to the morning after @both", async ({ table }) => {
  test.slow();
  const gm = await table.join();
  const iara = await gm.placeToken(await gm.createActor(IARA, { owner: "Ana" }));
  const bento = await gm.placeToken(await gm.createActor(BENTO, { owner: "Bruno" }), { x: -3 });
  const ogre = await gm.placeToken(await gm.createActor(OGRE), { x: 1.5 });
  const [ana, bruno] = [await table.join("Ana"), await table.join("Bruno", { language: "en" })];
  const ogreSheet = await gm.openSheet(ogre.token);
  const iaraSheet = await openTab(ana, iara.actor, "Combate");
  const bentoSheet = await openTab(bruno, bento.actor, "Combat");
  const start = await clock(gm);
  const tab = (sheet, name) => sheet.locator("[data-action=tab]", { hasText: name }).click();
  /** A plain click that rolls these faces and posts a card. Gives the card's id. */
  const post = async (seat, scope, name, faces) => {
    const before = await seat.cards().count();
    await seat.dice(faces);
    await scope.getByRole("button", { name }).click();
    await expect(seat.cards()).toHaveCount(before + 1);
    await table.settle();
    return seat.lastCard().getAttribute("data-message-id");
  };

  await test.step("initiative", async () => {
    await post(gm, ogreSheet, "Entrar no combate", [3, 4, 5]);
    await post(ana, iaraSheet, "Entrar no combate", [3, 4, 6]);
    await post(bruno, bentoSheet, "Join the combat", [1, 2, 5]);
    await gm.beginCombat();
    const order = await gm.run(() => game.combat.turns.map(({ name, initiative }) => `${name} ${initiative}`));
    expect(order).toEqual(["Iara 16", "Ogro 12", "Bento 9"]);
  });

  await test.step("Iara hits, and spends her PF on a die and a fall", async () => {
    await ana.target(ogre.token);
    const card = ana.card(await post(ana, iaraSheet, "Atacar com Espada", [3, 3, 4, 2, 4]));
    await expect(card).toContainText(/Acerto\s+Ogro\s+14 contra Defesa 10[^]*Dano 8[^]*4 PF/);
    await ana.dice(5);
    await card.getByRole("button", { name: /^2 Golpe Poderoso/ }).click();
    await expect(card).toContainText("Dano 13");
    await card.getByRole("button", { name: /^2 Derrubar/ }).click();
    await press(card, "Aplicar dano");
    await expectState(gm, ogre.actor, { health: 18, statuses: ["prone"] });
    await expect(card).not.toContainText("Saúde");
    await expect(iaraSheet.getByRole("group", { name: "Ação maior" })).toContainText("usadas: 1 · restantes: 0");
    await gm.nextTurn();
  });

  await test.step("the ogre strikes the wrong hero, which is undone, and then fells Iara", async () => {
    await gm.target(bento.token);
    const mistake = gm.card(await post(gm, ogreSheet, "Atacar com Tronco", [2, 4, 5, 1, 2, 3]));
    await press(mistake, "Aplicar dano");
    await expectState(bruno, bento.actor, { health: 5 });
    await press(mistake, "Anular o cartão");
    await expectState(bruno, bento.actor, { health: 15 });

    await gm.target(iara.token);
    await press(gm.card(await post(gm, ogreSheet, "Atacar com Tronco", [2, 4, 5, 6, 6, 6])), "Aplicar dano");
    const fall = cardsOf(ana, "age-dying");
    await roll(ana, fall, "Rolar o teste de morte", [1, 2, 4]);
    await roll(ana, fall, "Rolar o trauma", [5]);
    await expectState(gm, iara.actor, {
      health: 0,
      statuses: ["defeated", "dying", "unconscious"],
      wounds: ["strength"],
      traumas: ["unconscious"],
    });
    await expect(iaraSheet).toContainText("Morrendo: restam 8 rodadas");
    await gm.nextTurn();
  });

  await test.step("Bento's first spell is resisted, and the next round his second ends the fight", async () => {
    await bruno.target(ogre.token);
    await tab(bentoSheet, "Magic");
    const cast = async (faces, resistance) => {
      const id = await post(bruno, bentoSheet, "Cast Raio", faces);
      await roll(gm, gm.card(id), "Resistir: Ogro", resistance);
      await press(bruno.card(id), "Apply damage");
    };
    await cast([2, 4, 5, 3, 4, 5], [3, 4, 6]);
    await expectState(gm, ogre.actor, { health: 13 });
    for (let turn = 0; turn < 3; turn++) await gm.nextTurn();
    await expect(cardsOf(bruno, "age-dying")).toContainText("7 rounds left");
    await cast([2, 4, 5, 4, 5, 6], [1, 2, 3]);
    await expectState(gm, ogre.actor, { health: 0, statuses: ["defeated", "prone"] });
    await expectState(gm, bento.actor, { mana: 7 });
    await expect(cardsOf(gm, "age-dying")).toHaveCount(1);
    await gm.endCombat();
  });

  await test.step("Bento stops the bleeding, and tends Iara for ten minutes", async () => {
    await roll(bruno, cardsOf(bruno, "age-dying"), "First aid", [2, 3, 4]);
    await expectState(ana, iara.actor, { statuses: ["defeated", "stable", "unconscious"] });
    await tab(bentoSheet, "Status");
    await press(bentoSheet, "Short rest");
    const dialog = bruno.window("Short rest");
    await dialog.getByRole("checkbox", { name: "Iara" }).check();
    await dialog.getByRole("checkbox", { name: "Bento" }).uncheck();
    await post(bruno, dialog, /^Rest$/, [1, 2, 6]);
    await expectState(ana, iara.actor, { health: 8, statuses: ["unconscious"], wounds: ["strength"] });
  });

  await test.step("the party sleeps, and everyone sees the same morning", async () => {
    await press(await gm.showTab("actors"), "Painel do Narrador");
    await gm.showTab("chat");
    await pressInPanel(gm.window("Painel do Narrador"), "Descanso longo");
    await post(gm, gm.window("Descanso longo"), "Descansar", [4, 4]);
    await ana.reload();
    await expect(ana.lastCard()).toContainText("Iara Descansou · Saúde 8 → 14");
    for (const seat of table.seats) {
      await expectState(seat, iara.actor, { health: 14, statuses: ["unconscious"], wounds: ["strength"] });
      await expectState(seat, bento.actor, { health: 15, mana: 15, statuses: [] });
      expect((await clock(seat)) - start).toBe(15 + 10 * 60 + 8 * 3600);
    }
  });
});
