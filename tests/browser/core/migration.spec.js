import { hero, item } from "../age/fixtures.js";
import { readWorld, worldFile } from "../../fixtures/worlds/saved.js";
import { cardsOf } from "../both/games.js";
import { hangAt, hungBefore } from "../both/interruptions.js";
import { expect, test } from "../driver/index.js";

/** Runs a made-up format 4, which marks each document's text once and fails on any text in `failing`. */
const migrate = (seat, failing = []) =>
  seat.run((refused) => {
    const mark = ({ system }) => {
      if (refused.includes(system.concept)) throw new Error("Made to fail");
      for (const key of ["concept", "description"]) if (key in system) system[key] += "!";
    };
    return game.facanha.migrate([{ format: 4, item: mark, actor: mark }]);
  }, failing);

for (const type of ["age-npc", "alpha-npc"]) {
  const trait = {
    type: type === "age-npc" ? "age-talent" : "alpha-advantage",
    name: "Dom",
    system: { description: "dom" },
  };
  const ogre = { name: "Ogro", type, system: { concept: "base", health: { value: 20, override: 20 } }, items: [trait] };

  test(`migrating twice reaches each ${type}, token and item once, and the token keeps its 7 @both`, async ({
    table,
  }) => {
    const gm = await table.join();
    const base = await gm.createActor(ogre);
    const [hurt, plain] = [await gm.placeToken(base), await gm.placeToken(base)];
    await gm.update(hurt.actor, { "system.health.value": 7, "system.concept": "token" });
    await gm.run(
      async ([uuid, data]) => void (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [data])),
      [hurt.actor, trait],
    );

    expect(await migrate(gm)).toEqual({ migrated: 5, failures: [] });
    expect(await migrate(gm)).toEqual({ migrated: 0, failures: [] });
    const summary = async (uuid) => {
      const { system, items } = await gm.stored(uuid);
      return [system.format, system.health.value, system.concept, ...items.map((one) => one.system.description)];
    };
    expect(await summary(base)).toEqual([4, 20, "base!", "dom!"]);
    expect(await summary(hurt.actor)).toEqual([4, 7, "token!", "dom!", "dom!"]);
    expect(await summary(plain.actor)).toEqual([4, 20, "base!", "dom!"]);
    expect(await gm.setting("format")).toBe(4);
  });
}

test("world items and locked world packs are migrated, and a failure is reported and tried again", async ({
  table,
}) => {
  const gm = await table.join();
  const base = await gm.createActor({ name: "Ogro", type: "age-npc", system: { concept: "base" } });
  const copy = await gm.placeToken(base, { name: "Ogro" });
  await gm.update(copy.actor, { "system.concept": "stubborn" });
  const [loose, packed] = await gm.run(
    async (data) => {
      const { CompendiumCollection } = foundry.documents.collections;
      const pack = await CompendiumCollection.createCompendium({ name: "mine", label: "Mine", type: "Item" });
      const made = [
        await Item.implementation.create(data),
        await Item.implementation.create(data, { pack: pack.collection }),
      ];
      await pack.configure({ locked: true });
      return made.map(({ uuid }) => uuid);
    },
    item("talent", "Dom", { description: "dom" }),
  );

  expect((await migrate(gm, ["stubborn"])).failures).toEqual(["Ogro"]);
  await expect(gm.notices()).toContainText(["a conversão mudaria algo ou falhou: Ogro."]);
  expect(await gm.setting("format")).toBe(3);

  expect(await migrate(gm)).toEqual({ migrated: 2, failures: [] });
  const texts = [
    [loose, "description"],
    [packed, "description"],
    [copy.actor, "concept"],
    [base, "concept"],
  ];
  expect(await Promise.all(texts.map(([uuid, key]) => gm.stored(uuid, `system.${key}`)))).toEqual([
    "dom!",
    "dom!",
    "stubborn!",
    "base!",
  ]);
  expect(await gm.run(() => game.packs.get("world.mine").locked)).toBe(true);
});

test("data from a newer format is refused, and left as it is", async ({ table }) => {
  const gm = await table.join();
  const uuid = await gm.createActor(hero("Iara"));
  await migrate(gm);
  await gm.reload();
  await expect(gm.notices()).toContainText(["salvo por uma versão mais nova do Façanha (formato 4; esta lê até o 3)"]);
  expect(await gm.run(() => game.facanha.migrate())).toBeNull();
  await gm.update(uuid, { "system.health.value": 3 });
  await expect(gm.notices().filter({ hasText: "Iara vem de uma versão mais nova" })).toBeVisible();
  expect(await gm.stored(uuid, "system")).toMatchObject({ format: 4, health: { value: 10 } });
  expect(await gm.setting("format")).toBe(4);
});

const tough = { when: { type: "always" }, do: [{ type: "extra", effect: "extraPv", level: 1 }] };
const brute = (name) => ({
  name,
  type: "alpha-npc",
  system: { concept: "base", characteristics: { R: { value: 3 } } },
  items: [{ type: "alpha-advantage", name: "Couro", system: { description: "dom", rules: [tough] } }],
});

test("a document that a step would change, or whose write is tampered with, is left as it was and named", async ({
  table,
}) => {
  const gm = await table.join();
  const names = ["Sem regra", "Sem item", "Mais fraco", "Adulterado", "Inteiro"];
  const uuids = [];
  for (const name of names) uuids.push(await gm.createActor(brute(name)));
  const stored = () => Promise.all(uuids.slice(0, 4).map((uuid) => gm.stored(uuid)));
  const before = await stored();
  const report = await gm.run(() => {
    Hooks.on("preUpdateItem", (item, changes) => {
      if (item.actor.name === "Adulterado" && changes.system.format === 4) changes.system.rules = [];
    });
    const spoil = (actor) => {
      if (actor.name === "Sem regra") actor.items[0].system.rules = [];
      if (actor.name === "Sem item") actor.items.pop();
      if (actor.name === "Mais fraco") actor.system.characteristics.F.value = 1;
    };
    return game.facanha.migrate([{ format: 4, actor: spoil }]);
  });
  expect(report).toEqual({ migrated: 2, failures: names.slice(0, 4) });
  await expect(gm.notices()).toContainText([
    `Ficou como estava, porque a conversão mudaria algo ou falhou: ${names.slice(0, 4).join(", ")}.`,
  ]);
  await gm.reload();
  expect(await stored()).toEqual(before);
  expect(await gm.setting("format")).toBe(3);
});

/** Runs in the page: an actor, a token with an item of its own, and a locked pack, in place of any that were there. */
async function makeSmallWorld(data) {
  for (const one of [...canvas.scene.tokens, ...game.actors]) await one.delete();
  await game.settings.set("facanha", "format", 3);
  const actor = await Actor.implementation.create(data);
  const [token] = await canvas.scene.createEmbeddedDocuments("Token", [(await actor.getTokenDocument()).toObject()]);
  await token.actor.update({ "system.concept": "token" });
  await token.actor.createEmbeddedDocuments("Item", data.items);
  const { CompendiumCollection } = foundry.documents.collections;
  const pack =
    game.packs.get("world.mine") ??
    (await CompendiumCollection.createCompendium({ name: "mine", label: "Mine", type: "Item" }));
  await pack.configure({ locked: false });
  for (const one of await pack.getDocuments()) await one.delete();
  const packed = await Item.implementation.create(data.items[0], { pack: pack.collection });
  await pack.configure({ locked: true });
  return [actor.uuid, token.actor.uuid, packed.uuid];
}

test("a migration that is cut after any write is finished by the next, and nothing is converted twice @tour", async ({
  table,
}) => {
  const gm = await table.join();
  let [half, hung] = [1, true];
  for (; hung; half += 2) {
    const [base, token, packed] = await gm.run(makeSmallWorld, brute("Ogro"));
    await table.settle();
    await gm.run(hangAt, { half, kinds: ["Actor", "Item"] });
    hung = await hungBefore(gm, migrate(gm));
    await gm.reload();
    expect((await migrate(gm)).failures).toEqual([]);
    const texts = async (uuid) => {
      const { system, items = [] } = await gm.stored(uuid);
      return [system, ...items.map((one) => one.system)].map(
        (one) => `${one.format} ${one.concept ?? one.description}`,
      );
    };
    expect([await texts(base), await texts(token), await texts(packed)], `cut at ${half}`).toEqual([
      ["4 base!", "4 dom!"],
      ["4 token!", "4 dom!", "4 dom!"],
      ["4 dom!"],
    ]);
    expect(await gm.run(() => game.packs.get("world.mine").locked)).toBe(true);
  }
  // The token's item, the token, the actor's item, the actor and the pack's item.
  expect(half).toBeGreaterThan(10);
});

const exported = (world, name) => readWorld(world).documents.Actor.find((actor) => actor.name === name);
const verbsOf = ({ system }) => system.rules.flatMap((rule) => rule.do);

for (const world of ["format-1", "format-1-damaged"]) {
  test(`${world}: exported actors and items arrive whole, however they come @both`, async ({ table }) => {
    const gm = await table.join();
    const baron = exported(world, "Barão Voltagem");
    const bolt = exported(world, "Grimório age").items.find(({ name }) => name === "Corisco");
    const armour = exported(world, "Remendada").items[0];
    const owner = await gm.createActor(hero("Iara"));
    const uuids = await gm.run(
      async ([actor, spell, trait, iara]) => {
        const [Actors, Items] = [Actor.implementation, Item.implementation];
        const { CompendiumCollection } = foundry.documents.collections;
        const pack = await CompendiumCollection.createCompendium({ name: "mine", label: "Mine", type: "Actor" });
        // Importing over a document replaces its data in one update.
        const replaced = await Items.create({ name: "Velho", type: trait.type });
        const { name, system } = new Items(trait).toObject();
        await replaced.update({ name, system }, { diff: false, recursive: false });
        const made = [
          await Actors.create(structuredClone(actor)),
          await Actors.create(structuredClone(actor), { pack: pack.collection }),
          await Items.create(structuredClone(spell)),
          await Items.create(new Items(spell), { parent: fromUuidSync(iara) }),
          await Items.create(structuredClone(trait)),
          replaced,
        ];
        return made.map(({ uuid }) => uuid);
      },
      [baron, bolt, armour, owner],
    );
    await table.settle();
    const check = async () => {
      const all = await Promise.all(uuids.map((uuid) => gm.stored(uuid)));
      expect(
        all.flatMap(({ items = [], ...one }) => [one, ...items]).filter(({ system }) => system.format !== 3),
      ).toEqual([]);
      for (const uuid of uuids.slice(0, 2))
        expect(await gm.read(uuid, "system")).toMatchObject({
          health: { max: 25 },
          profile: { extraArmour: ["electric"] },
        });
      for (const spell of all.slice(2, 4))
        expect(verbsOf(spell)).toMatchObject([{ type: "damage", amount: "3d6", armor: "ignores" }]);
      for (const trait of all.slice(4))
        expect(verbsOf(trait)).toMatchObject([{ effect: "extraArmour", damageTypes: ["electric"] }]);
    };
    await check();
    await gm.reload();
    await check();
  });
}

test("format 1's fields can be neither written nor read, and an update with them leaves the rules alone", async ({
  table,
}) => {
  const gm = await table.join();
  const uuid = await gm.createActor(brute("Ogro"));
  const [{ _id }] = await gm.stored(uuid, "items");
  const trait = `${uuid}.Item.${_id}`;
  for (const effects of [[], [{ effect: "flight" }]]) await gm.update(trait, { "system.effects": effects });
  expect(await gm.stored(trait, "system.rules")).toEqual([tough]);
  expect(await gm.read(trait, "system.effects")).toBeUndefined();
  const told = (name, field) => gm.notices().filter({ hasText: new RegExp(`${name}: uma macro.*\\(${field}\\)`) });
  await expect(told("Couro", "effects").first()).toContainText("isso agora fica em system.rules");

  // With a name and a type it looks like a whole item of format 1.
  const system = { cost: 2, effects: [{ effect: "flight" }] };
  await gm.update(trait, { name: "Couro", type: "alpha-advantage", system });
  expect(await gm.stored(trait, "system")).toMatchObject({ format: 3, cost: 2, rules: [tough] });

  const spell = await gm.run(async () => {
    const made = await Item.implementation.create({ name: "Raio", type: "alpha-spell", system: { effect: "attack" } });
    const copy = made.toObject();
    await game.facanha.idle();
    await Item.implementation.create({
      ...copy,
      name: "Cura",
      system: { ...copy.system, format: 3, effect: "healing" },
    });
    return made.uuid;
  });
  await expect(told("Cura", "effect")).toBeVisible();
  await expect(told("Raio", ".*")).toHaveCount(0);
  await gm.update(spell, { "system.cost": 5 });
  await expect(told("Raio", "cost")).toBeVisible();
});

test("an item that format 2 exported with format 1's fields still in use keeps what they say", async ({ table }) => {
  const gm = await table.join();
  const trait = (name, effect) => ({
    type: "alpha-advantage",
    name,
    system: { format: 2, effects: [effect], rules: [] },
  });
  const items = [
    trait("Armadura Extra", { effect: "extraArmour", damageTypes: ["cold"] }),
    trait("Asas de Cera", { effect: "flight" }),
  ];
  const uuid = await gm.createActor({ name: "Kai", type: "alpha-npc", system: { format: 2 }, items });
  await gm.reload();
  expect(await gm.read(uuid, "system.profile")).toMatchObject({ extraArmour: ["cold"], flight: true });
  await expect(cardsOf(gm, "core-mended")).toHaveCount(0);
});

test.describe(() => {
  test.use({ sample: worldFile("format-1-damaged") });

  /** Runs in the page. */
  const outcome = () => ({
    format: game.settings.get("facanha", "format"),
    health: game.actors.getName("Barão Voltagem").system.health.max,
    cards: game.messages.filter(({ type }) => type === "core-mended").length,
    locked: game.packs.get("world.mesa-item").locked,
  });
  const DONE = { format: 3, health: 25, cards: 1, locked: true };

  test("a player who comes first is told to wait, and of two narrator tabs one converts the world", async ({
    table,
  }) => {
    const ana = await table.join("Ana");
    await expect(ana.notices()).toHaveText([/será convertido quando o Narrador entrar/]);
    const tabs = await Promise.all([table.join(), table.join()]);
    await table.settle();
    expect(await ana.run(outcome)).toEqual(DONE);
    const notices = await Promise.all(tabs.map((tab) => tab.notices().allTextContents()));
    expect(notices.flat().filter((text) => !text.startsWith("Mundo atualizado"))).toEqual([]);
  });

  test("a narrator who is left alone converts the world without joining again", async ({ table }) => {
    const [first, second] = [await table.join(), await table.join("Narradora")];
    await table.settle();
    const [active, other] = (await first.run(() => game.user.isActiveGM)) ? [first, second] : [second, first];
    // As if the active narrator had got no further than this.
    await active.run(() => game.settings.set("facanha", "format", 2).then(Boolean));
    await other.reload();
    await active.leave();
    await expect.poll(() => other.run(outcome)).toEqual(DONE);
  });
});

test("an erased trait comes back with the choice that its name shows, and only if 0.1.0 shipped it", async ({
  table,
}) => {
  const gm = await table.join();
  const cases = {
    "Armadura Extra (elétrico)": [{ effect: "extraArmour", damageTypes: ["electric"] }],
    "Invulnerabilidade: Corte e Perfuração": [{ damageTypes: ["cutting", "piercing"] }],
    "Armadura Extra (Poder de Fogo)": [{ damageTypes: ["fire"] }],
    "Pontos de Magia Extras ×3": [{ effect: "extraPm", level: 3 }],
    "Energia Extra 2": [{ effect: "extraEnergy", level: 2 }],
    "Ataque Especial II (PdF)": [{ level: 2, mode: "ranged" }],
    "Ataque Especial: Força dos 7 Mares": [{ level: 1, mode: "any" }],
    ACELERACAO: [{ effect: "acceleration" }],
    "Voo Rasante": [],
  };
  const erased = (name) => ({ type: "alpha-advantage", name, system: { format: 2 } });
  const system = { format: 2, characteristics: { R: { value: 1 } }, mana: { value: 5 } };
  const uuid = await gm.createActor({ name: "Kai", type: "alpha-npc", system, items: Object.keys(cases).map(erased) });
  const items = await gm.stored(uuid, "items");
  expect(Object.fromEntries(items.map((one) => [one.name, verbsOf(one)]))).toMatchObject(cases);
  // It was full at 5, and three purchases count as R+6.
  expect(await gm.read(uuid, "system.mana")).toMatchObject({ value: 35, max: 35 });
  await expect(gm.lastCard().locator("details").first()).toContainText(
    "Kai: Armadura Extra (Poder de Fogo), Ataque Especial: Força dos 7 Mares",
  );

  // An item that format 1 left with no effect has lost nothing.
  const plain = { type: "alpha-advantage", name: "Voo", system: { format: 1, effects: [] } };
  const other = await gm.createActor({ name: "Mei", type: "alpha-npc", system: { format: 1 }, items: [plain] });
  expect((await gm.stored(other, "items"))[0].system).toMatchObject({ format: 3, rules: [] });
});
