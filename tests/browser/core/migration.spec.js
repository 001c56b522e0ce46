import { hero, item } from "../age/fixtures.js";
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
  await expect(gm.notices()).toContainText(["Não foi possível converter: Ogro."]);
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
