import { castEverySpell, everyone } from "../../fixtures/worlds/observe.js";
import { readWorld, worldFile } from "../../fixtures/worlds/saved.js";
import { GAMES, HEALTH, cardsOf, press, strike } from "../both/games.js";
import { expect, test } from "../driver/index.js";

const [FIRST, SECOND] = [readWorld("format-1"), readWorld("format-2")];

/** Every item that a world file holds, by UUID. */
function itemsOf({ documents, packs }) {
  const under = (prefix, items = []) => items.map((item) => [`${prefix}Item.${item._id}`, item]);
  const owned = (prefix, actors) => actors.flatMap(({ _id, items }) => under(`${prefix}Actor.${_id}.`, items));
  const inPack = ({ metadata: { id, type }, documents: all }) =>
    (type === "Item" ? under : owned)(`Compendium.${id}.`, all);
  const onTokens = documents.Scene.flatMap(({ _id: scene, tokens }) =>
    tokens.flatMap(({ _id, actorId, delta }) => under(`Scene.${scene}.Token.${_id}.Actor.${actorId}.`, delta?.items)),
  );
  return [...under("", documents.Item), ...owned("", documents.Actor), ...onTokens, ...packs.flatMap(inPack)];
}

const storedRules = (gm, items) =>
  gm.run(
    (uuids) => Promise.all(uuids.map(async (uuid) => (await fromUuid(uuid)).toObject().system.rules ?? [])),
    items.map(([uuid]) => uuid),
  );

const STUNT_VERBS = {
  damage: ({ amount }) => ({ type: "add", value: "damage", amount: `+${amount}d6` }),
  pierce: () => ({ type: "multiply", value: "otherReduction", amount: "1/2" }),
  condition: ({ condition }) => ({ type: "condition", status: condition }),
  defense: ({ amount }) => ({ type: "add", value: "defense", amount: `+${amount}` }),
  move: ({ amount }) => ({ type: "move", amount: `${amount}` }),
  spellpower: ({ amount }) => ({ type: "add", value: "spellpower", amount: `+${amount}` }),
  mana: ({ amount }) => ({ type: "add", value: "manaCost", amount: `-${amount}` }),
  extraAction: ({ amount }) => ({ type: "extraAction", amount: `${amount}` }),
};

/** What the rules of an item must say, given format 1's fields. The amounts of spells are checked by casting them. */
function rulesFor({ type, system }) {
  const { effect = "none", effects = [], resist = "none", condition = "none" } = system;
  if (type === "age-stunt") return STUNT_VERBS[effect.type] ? [{ do: [STUNT_VERBS[effect.type](effect)] }] : [];
  if (type === "alpha-spell") {
    const attack = { type: "attack", damageType: system.attack?.damageType };
    const heal = { type: "heal", source: system.healing?.revives ? "resurrection" : "magic" };
    return effect === "none"
      ? []
      : [{ cost: [{ amount: `${system.cost}` }], do: [effect === "attack" ? attack : heal] }];
  }
  if (type === "age-spell") {
    const verb = ({ penetrating }) =>
      effect === "healing" ? { type: "heal" } : { type: "damage", armor: penetrating ? "ignores" : "counts" };
    const verbs = [...(system.parts ?? []).map(verb), ...(condition === "none" ? [] : [{ status: condition }])];
    const result = { none: "cancels", half: "halves" }[system.resisted];
    return verbs.length ? [{ do: verbs, resisted: resist === "none" ? null : { attribute: resist, result } }] : [];
  }
  return effects.map(({ effect: name, level = 1, damageTypes = [] }) => {
    if (name === "specialAttack") return { do: [{ type: name, level }] };
    if (damageTypes.length) return { do: [{ effect: name, damageTypes }] };
    return { do: [name.startsWith("extra") ? { effect: name, level } : { effect: name }] };
  });
}

const keyed = (items, values) =>
  Object.fromEntries(items.map(([uuid, { name }], at) => [`${name} ${uuid}`, values[at]]));

async function expectRules(gm, items, expected) {
  const wanted = items.map(([, item]) => expected(item));
  expect(keyed(items, await storedRules(gm, items))).toMatchObject(keyed(items, wanted));
}

/** Opens the world, and opens it again, so that what is checked is what was stored. */
async function open(table) {
  const gm = await table.join();
  await table.settle();
  await expect(gm.notices()).toHaveText([/Mundo atualizado para o formato 3/]);
  await gm.reload();
  await table.settle();
  expect(await gm.setting("format")).toBe(3);
  return gm;
}

/** Format 1 had no powers to list. */
const withoutPowers = (seen) =>
  Object.fromEntries(Object.entries(seen).map(([uuid, one]) => [uuid, { ...one, powers: undefined }]));

/** Runs in the page: draws the messages that are too old for the chat log, as scrolling up would. */
async function drawOlder() {
  const log = document.querySelector("#chat .chat-log");
  for (const message of game.messages.contents.toReversed())
    if (!log.querySelector(`[data-message-id="${message.id}"]`)) log.prepend(await message.renderHTML());
  await game.facanha.idle();
}

async function expectCardsDrawn(gm, { documents }) {
  await gm.run(drawOlder);
  const drawn = await gm
    .cards()
    .evaluateAll((all) => all.filter((one) => one.querySelector(".fc-card")).map(({ dataset }) => dataset.messageId));
  expect(documents.ChatMessage.filter(({ _id }) => !drawn.includes(_id)).map(({ type }) => type)).toEqual([]);
  const texts = await gm.cards().allTextContents();
  expect(texts.filter((text) => /undefined|NaN|\[object|FACANHA\./.test(text))).toEqual([]);
}

const standing = (gm, name) =>
  gm.run((wanted) => {
    const { uuid, actor } = canvas.scene.tokens.getName(wanted);
    return { token: uuid, actor: actor.uuid };
  }, name);

/** In each game an Ogre of 20 took blows of 8 and 5, and one of 6 is waiting. */
async function playOn(table, gm) {
  const victim = "Actor.salteador0000000";
  expect(await gm.run(() => game.combat.turns.map(({ initiative }) => initiative))).toEqual([12, 9, 7, 5]);
  for (const rules of GAMES) {
    const { id } = rules;
    const ogre = await standing(gm, `Ogro ${id}`);
    const blows = cardsOf(gm, `${id}-attack`).filter({ hasText: `Duelista ${id}` });
    await press(blows.nth(2), "Aplicar dano");
    await expect.poll(() => gm.read(ogre.actor, HEALTH)).toBe(1);
    await press(blows.nth(0), `Desfazer: Ogro ${id}`);
    await expect.poll(() => gm.read(ogre.actor, HEALTH)).toBe(9);
  }
  // The spell that is kept up ends when its caster's next turn passes without Manter.
  expect(await gm.read(victim, "statuses")).toContain("blind");
  for (let turn = 0; turn < 5; turn++) await gm.nextTurn();
  expect(await gm.read(victim, "statuses")).not.toContain("blind");
  await gm.endCombat();
  for (const rules of GAMES) {
    const [duelist, ogre] = [await standing(gm, `Duelista ${rules.id}`), await standing(gm, `Ogro ${rules.id}`)];
    await gm.startCombat([duelist.token, ogre.token], { initiatives: [12, 9] });
    await press(gm.card(await strike(gm, rules, duelist, ogre, 10)), "Aplicar dano");
    await expect.poll(() => gm.read(ogre.actor, HEALTH)).toBe(0);
    await table.settle();
    await gm.endCombat();
  }
}

async function expectSpells(gm) {
  const { spells } = readWorld("format-1-seen");
  for (const { id } of GAMES) expect(await gm.run(castEverySpell, id)).toEqual(spells[id]);
}

test.describe(() => {
  test.use({ sample: worldFile("format-1") });

  test("a world of format 1 has the numbers, items, spells and cards that 0.1.0 gave it, and plays on @both", async ({
    table,
  }) => {
    const gm = await open(table);
    expect(withoutPowers(await gm.run(everyone))).toEqual(readWorld("format-1-seen").everyone);
    await expectRules(gm, itemsOf(FIRST), rulesFor);
    await expectCardsDrawn(gm, FIRST);
    await expect(cardsOf(gm, "core-mended")).toHaveCount(0);
    expect(await gm.run(() => game.packs.get("world.mesa-item").locked)).toBe(true);
    await playOn(table, gm);
    await expectSpells(gm);
  });
});

test.describe(() => {
  test.use({ sample: worldFile("format-2") });

  test("a world of format 2 has the numbers, rules, uses and cards that it had, and plays on", async ({ table }) => {
    const gm = await open(table);
    expect(await gm.run(everyone)).toEqual(readWorld("format-2-seen").everyone);
    await expectRules(gm, itemsOf(SECOND), ({ system }) => system.rules ?? []);
    await expectCardsDrawn(gm, SECOND);
    await expect(cardsOf(gm, "core-mended")).toHaveCount(0);

    // Of five potions one was given away, and two more were on their way.
    const potions = (name) => game.actors.getName(name).items.getName("Poção").system.quantity;
    expect([await gm.run(potions, "Maga alpha"), await gm.run(potions, "Duelista alpha")]).toEqual([2, 2]);
    await playOn(table, gm);

    const novice = await gm.run(
      () => (game.facanha.buildHero(game.actors.getName("Novata")), game.actors.getName("Novata").uuid),
    );
    await gm.window("Construtor").getByRole("button", { name: "Nome", exact: true }).click();
    await gm.window("Construtor").getByRole("button", { name: "Concluir", exact: true }).click();
    // R1 and Pontos de Vida Extras: 5 × (1 + 2).
    await expect.poll(() => gm.read(novice, "system.health.max")).toBe(15);
    await table.settle();
    expect((await gm.stored(novice, "items")).map(({ system }) => system.format)).toEqual([3]);
  });
});

test.describe(() => {
  test.use({ sample: worldFile("format-1-damaged") });

  // Nothing tells what these did: they are home-made, and the migration to format 2 left no trace of it.
  const LOST = ["Casca de Jabuti", "Asas de Cera", "Urro", "Treva", "Raio"];
  const isLost = ([, { type, name }]) => LOST.includes(name) && type !== "alpha-spell";

  test("a world that lost its items' effects in the migration to format 2 gets them back, and the narrator is told", async ({
    table,
  }) => {
    const gm = await open(table);
    const expected = readWorld("format-1-seen").everyone;
    const named = (name) =>
      Object.entries(expected).find(([uuid, one]) => uuid.startsWith("Actor") && one.name === name)[1];
    // It took 3 while its maximum was 15.
    named("Barão Voltagem")["health.value"] = 22;
    named("Inventor").traits = {};
    expect(withoutPowers(await gm.run(everyone))).toEqual(expected);
    await expectRules(
      gm,
      itemsOf(FIRST).filter((one) => !isLost(one)),
      rulesFor,
    );
    await expectCardsDrawn(gm, FIRST);

    const card = cardsOf(gm, "core-mended");
    const list = (title) => card.locator("details").filter({ has: gm.page.locator("summary", { hasText: title }) });
    await expect(list("Consertados")).toContainText(
      "Barão Voltagem: Ciborgue, Ataque Especial, Energia Extra, Pontos de Vida Extras, Armadura Extra",
    );
    await expect(list("Consertados")).toContainText("Inventor: Rojão");
    await expect(list("Confira a escolha")).toContainText("Portador: Armadura Extra: Armadura Extra");
    await expect(list("Confira a escolha")).not.toContainText("Remendada");
    await expect(list("Feitos na mesa")).toContainText("Inventor: Casca de Jabuti, Asas de Cera");
    await expect(list("Feitos na mesa")).toContainText("Ogro age: Urro, Raio");
    const english = await table.join("Narradora", { language: "en" });
    await expect(cardsOf(english, "core-mended")).toContainText(
      /Items mended[^]*Check the choice[^]*Home-made, with no rules/,
    );
    await english.leave();
    expect(
      await gm.run(() =>
        game.messages.find(({ type }) => type === "core-mended").whisper.map((id) => game.users.get(id).name),
      ),
    ).toEqual(["Narrador", "Narradora"]);

    await playOn(table, gm);
    await expectSpells(gm);
  });
});
