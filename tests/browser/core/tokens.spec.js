import * as age from "../age/fixtures.js";
import * as alpha from "../alpha/fixtures.js";
import { GAMES, HEALTH, enter, press, statusesOf } from "../both/games.js";
import { expect, test } from "../driver/index.js";

const sceneOf = ({ token }) => token.split(".").slice(0, 2).join(".");

test("distances are in metres, whatever the units, the elevation, the tokens' sizes or the grid @both", async ({
  table,
}) => {
  const gm = await table.join();
  const bow = age.item("weapon", "Arco", {
    kind: "ranged",
    range: { normal: 20, maximum: 40 },
    parts: [{ formula: "1d6" }],
  });
  const iara = await enter(gm, age.hero("Iara", {}, { items: [bow] }));
  const ogre = await enter(gm, age.npc("Ogro"));
  await gm.target(ogre.token);
  /** The distance that the attack's dialog shows, with squares of 100 pixels. */
  const measured = async (grid, token) => {
    await gm.update(sceneOf(iara), { grid: { type: 1, distance: 1.5, units: "m", ...grid } });
    await gm.update(ogre.token, { x: 0, y: 0, elevation: 0, width: 1, height: 1, ...token });
    await gm.run((uuid) => void game.facanha.age.attack(fromUuidSync(uuid), "Arco", { configure: true }), iara.actor);
    const dialog = gm.page.locator(".fc-dialog");
    const value = await dialog.locator("[name=distance]").inputValue();
    await dialog.locator("[data-action=dismiss]").click();
    await dialog.waitFor({ state: "detached" });
    return Number(value.replace(",", "."));
  };
  expect.soft(await measured({ distance: 5, units: "ft" }, { x: 1000 }), "50 feet").toBe(15);
  expect.soft(await measured({}, { x: 200, elevation: 9 }), "overhead").toBe(9);
  expect.soft(await measured({ distance: 5, units: "Pés" }, { x: 200, elevation: 40 }), "40 feet up").toBe(12);
  expect.soft(await measured({}, { x: 100, width: 4, height: 4 }), "beside a giant").toBe(1.5);
  expect.soft(await measured({ type: 0 }, { x: 300, y: 400 }), "gridless").toBe(7.5);
  expect.soft(await measured({ type: 0 }, { x: 300, y: 400, width: 3, height: 3 }), "a giant, gridless").toBe(7.5);
});

test("the fallen are marked in the tracker and on the token, and the skull agrees both ways @both @table", async ({
  table,
}) => {
  const gm = await table.join();
  const marks = ({ actor }) =>
    gm.run((uuid) => {
      const found = fromUuidSync(uuid);
      const overlays = found.effects
        .filter(({ flags }) => flags.core?.overlay)
        .flatMap(({ statuses }) => [...statuses]);
      return [game.combat.combatants.find((one) => one.actor === found).defeated, ...overlays];
    }, actor);
  const toggle = ({ actor }, id) =>
    gm.run(async ([uuid, status]) => void (await fromUuidSync(uuid).toggleStatusEffect(status)), [actor, id]);
  for (const rules of GAMES) {
    const foe = await enter(gm, rules.fighter("npc", "Ogro", { health: 5 }));
    const twin = await gm.placeToken(foe.base, { name: "Irmão" });
    const late = await gm.placeToken(foe.base, { name: "Tardio" });
    await toggle(late, "dead");
    await gm.startCombat([foe.token, twin.token, late.token], { initiatives: [3, 2, 1] });
    // The dead are at 0, and so are defeated too.
    await expect.poll(() => marks(late)).toEqual([true, "dead", "defeated"]);

    await gm.update(foe.actor, { [HEALTH]: 0 });
    await expect.poll(() => marks(foe)).toEqual([true, "defeated"]);
    await expect(gm.token(foe.token).locator(".overlay")).toBeVisible();
    expect(await marks(twin)).toEqual([false]);
    await gm.update(foe.actor, { [HEALTH]: 3 });
    await expect.poll(() => marks(foe)).toEqual([false]);

    const tracker = await gm.showTab("combat");
    for (const expected of [[true, "defeated"], [false]]) {
      await press(tracker, "Derrotado: Irmão");
      await table.settle();
      expect(await marks(twin)).toEqual(expected);
    }
    await gm.run(async () => void (await game.combat.turns[1].update({ defeated: true })));
    await expect.poll(() => statusesOf(gm, twin)).toEqual(["defeated"]);
    await toggle(twin, "defeated");
    await expect.poll(() => marks(twin)).toEqual([false]);

    await press(tracker, "Derrotado: Tardio");
    await expect(gm.notices().last()).toContainText("Tardio morreu");
    expect(await marks(late)).toEqual([true, "dead", "defeated"]);
    await toggle(late, "dead");
    await gm.update(late.actor, { [HEALTH]: 3 });
    await expect.poll(() => marks(late)).toEqual([false]);
    await gm.endCombat();
  }
  const special = () =>
    ["DEFEATED", "BLIND", "INVISIBLE"].map((key) =>
      CONFIG.statusEffects.find(({ id }) => id === CONFIG.specialStatusEffects[key]),
    );
  expect((await gm.run(special)).map((status) => status?.id)).toEqual(["defeated", "blind", "invisible"]);
});

test("formulas know a character's numbers in both languages, and a combatant gives its game's initiative @both", async ({
  table,
}) => {
  const gm = await table.join();
  const items = [age.item("focus", "Iniciativa", { role: "initiative" }), age.item("gear", "Corda", { quantity: 7 })];
  const iara = await enter(
    gm,
    age.hero("Iara", { strength: 4, dexterity: 3 }, { items, system: { bonuses: { initiative: 1 } } }),
  );
  const kai = await enter(
    gm,
    alpha.hero("Kai", { F: 2, H: 3, R: 1, PdF: 4 }, { system: { bonuses: { initiative: -1 } } }),
  );
  const typed = async ({ token }, formula) => {
    await gm.select(token);
    await gm.dice(1);
    await gm.say(`/r 1d6+${formula}`);
    return gm.run(() => game.messages.contents.at(-1).rolls[0].total - 1);
  };
  expect.soft(await typed(kai, "@F+@PdF*10+@PV*100")).toBe(542);
  expect.soft(await typed(iara, "@FOR+@STR+@forca+@strength+@attributes.strength.value+@des*100")).toBe(320);
  const ofItem = (uuid) =>
    Roll.replaceFormulaData(
      "@DEX @item.quantity @defense.value",
      fromUuidSync(uuid).items.getName("Corda").getRollData(),
    );
  expect.soft(await gm.run(ofItem, iara.actor)).toBe("3 7 13");

  await gm.startCombat([iara.token, kai.token], { begin: false });
  await gm.dice(1, 2, 4, 5);
  const rolled = await gm.run(async () => {
    const rolls = game.combat.combatants.map((one) => one.getInitiativeRoll());
    for (const roll of rolls) await roll.evaluate();
    return rolls.map((roll) => [roll.constructor.name, roll.total]);
  });
  // K2: 3d6, DES 3, the focus's 2 and the bonus. K1: 1d, H 3 and the bonus.
  expect(rolled).toEqual([
    ["StuntRoll", 13],
    ["Roll", 7],
  ]);
  await gm.dice(1, 2, 4, 5);
  await gm.rollInitiative();
  expect(await gm.run(() => game.combat.combatants.map(({ initiative }) => initiative))).toEqual([13, 7]);

  if (table.generation < 14) return;
  const effect = {
    name: "Fúria",
    system: { changes: [{ key: "system.characteristics.F.value", type: "add", value: "@H" }] },
  };
  await gm.run(
    async ([uuid, data]) => void (await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [data])),
    [kai.actor, effect],
  );
  expect(await typed(kai, "@F")).toBe(5);
});

test("numbers float over tokens, and the ruler shows speed, only for those who may know them @both @table", async ({
  table,
}) => {
  const gm = await table.join();
  const [AGE, ALPHA] = GAMES;
  const iara = await enter(gm, AGE.fighter("hero", "Iara"), { owner: "Ana" });
  const kai = await enter(gm, ALPHA.fighter("hero", "Kai"), { owner: "Bruno" });
  const ogre = await enter(gm, ALPHA.fighter("npc", "Ogro"));
  const ana = await table.join("Ana", { theme: "dark" });
  for (const seat of [gm, ana]) {
    await seat.run(() => {
      globalThis.floated = [];
      Hooks.on("table.scrollingText", ({ name }, text) => globalThis.floated.push(`${name} ${text}`));
    });
  }
  /** What each of the two saw since the last look. */
  const floated = async () => {
    await table.settle();
    return Promise.all([gm, ana].map((seat) => seat.run(() => globalThis.floated.splice(0).join())));
  };
  await ana.run(async (uuid) => void (await game.facanha.damage(fromUuidSync(uuid), 7)), iara.actor);
  await expect(ana.page.locator('#board .floating [data-text="−7"]')).toBeVisible();
  expect(await floated()).toEqual(["Iara −7", "Iara −7"]);
  await press(gm.lastCard(), "Desfazer");
  await expect.poll(() => gm.read(iara.actor, HEALTH)).toBe(20);
  expect(await floated()).toEqual(["Iara +7", "Iara +7"]);
  await gm.update(ogre.actor, { [HEALTH]: 16 });
  await gm.update(ogre.token, { [`delta.${HEALTH}`]: 15 });
  expect(await floated()).toEqual(["Ogro −4,Ogro −1", ""]);
  await gm.update(kai.actor, { [HEALTH]: 18 });
  await gm.update(kai.actor, { name: "Kai II" });
  expect(await floated()).toEqual(["Kai −2", "Kai −2"]);
  for (const [health, token] of [
    [17, { hidden: true }],
    [16, { hidden: false, disposition: -2 }],
  ]) {
    await gm.update(kai.token, token);
    await gm.update(kai.actor, { [HEALTH]: health });
    expect(await floated()).toEqual(["Kai II −1", ""]);
  }

  const [GREEN, YELLOW, RED, PLAIN] = [
    "rgb(46, 184, 92)",
    "rgb(240, 200, 50)",
    "rgb(230, 60, 50)",
    "rgb(136, 136, 136)",
  ];
  const rulerOf = (seat) => seat.page.locator("#board .ruler");
  const walk = async (seat, who, x, text, colour) => {
    await seat.moveToken(who.token, { x, y: 0 });
    await expect(rulerOf(seat)).toHaveText(text);
    await expect(rulerOf(seat)).toHaveCSS("border-bottom-color", colour);
  };
  // C5: 10 + DES 2 metres. V1: 5 metres at H0.
  await walk(ana, iara, 12, "12 m", GREEN);
  await walk(ana, iara, 36, "24 m", YELLOW);
  await walk(ana, iara, 0, "36 m", RED);
  await walk(gm, ogre, 6, "6 m", YELLOW);
  await expect(rulerOf(ana)).toHaveText("6 m");
  await expect(rulerOf(ana)).toHaveCSS("border-bottom-color", PLAIN);
  await gm.update(sceneOf(iara), { grid: { distance: 5, units: "ft" } });
  await walk(ana, iara, 40, "40 ft", GREEN);
});
