/** Whatever changes a character's items in several writes, cut after each of them. */
import { GAMES, enter } from "../both/games.js";
import { carrier, giveInPage, holdings, twoHeroes } from "../belongings/support.js";
import { cutAfter, eachCut } from "../cuts.js";
import { expect, test } from "../driver/index.js";
import { HANDS, press, scores } from "./support.js";

const OGRE = "Compendium.facanha.alpha-items.Item.ogre000000000000";
const OF_AN_OGRE = ["Inculto", "Modelo Especial", "Monstruoso", "Má Fama", "Ogre"];

const seen = (seat) => (uuid) =>
  seat.run((id) => {
    const { name, system, items } = fromUuidSync(id);
    return {
      name,
      health: `${system.health.value}/${system.health.max}`,
      stored: fromUuidSync(id).toObject().system.health.value,
      money: system.money,
      items: items.map((one) => one.name + (one.system.quantity > 1 ? ` ×${one.system.quantity}` : "")).sort(),
      bought: (system.growth ?? []).map(({ refunded }) => !refunded),
    };
  }, uuid);

const entry = (seat, uuid) => seat.run(async (id) => (await fromUuid(id)).toObject(), uuid);
const alphaHero = (more, system) => ({
  name: "Nova",
  type: "alpha-hero",
  system: { characteristics: scores({ R: 2 }), ...system },
  ...more,
});

async function closeAll(seat) {
  await seat.run(async () => {
    for (const app of [...foundry.applications.instances.values()])
      if (app.hasFrame) await app.close({ animate: false });
  });
}

test.beforeEach(() => test.slow());

test("a race that is added or deleted by a player @tour", async ({ table }) => {
  const narrator = await table.join();
  const ana = await table.join("Ana");
  const ogre = await entry(narrator, OGRE);
  const added = await eachCut(table, ana, {
    narrator,
    arrange: () => narrator.createActor(alphaHero(), { owner: "Ana" }),
    act: (uuid) =>
      ana.run(
        async ([id, item]) => void (await fromUuidSync(id).createEmbeddedDocuments("Item", [item])),
        [uuid, ogre],
      ),
    observe: seen(narrator),
  });
  expect(added.result).toMatchObject({ health: "25/25", items: OF_AN_OGRE });
  const deleted = await eachCut(table, ana, {
    narrator,
    arrange: () => narrator.createActor(alphaHero({ items: [ogre] }), { owner: "Ana" }),
    act: (uuid) => ana.run(async (id) => void (await fromUuidSync(id).items.getName("Ogre").delete()), uuid),
    observe: seen(narrator),
  });
  expect(deleted.result).toMatchObject({ health: "10/10", items: [] });
});

test("with no narrator, a player who comes back finishes their own", async ({ table }) => {
  const gm = await table.join();
  const [uuid, ogre] = [await gm.createActor(alphaHero(), { owner: "Ana" }), await entry(gm, OGRE)];
  await gm.leave();
  const ana = await table.join("Ana");
  await cutAfter(ana, 1);
  await ana.run(
    ([id, item]) =>
      fromUuidSync(id)
        .createEmbeddedDocuments("Item", [item])
        .catch(() => null),
    [uuid, ogre],
  );
  await ana.reload();
  await expect.poll(() => seen(ana)(uuid)).toMatchObject({ health: "25/25", items: OF_AN_OGRE });
});

test("the builder's Concluir @tour", async ({ table }) => {
  const gm = await table.join();
  const draft = {
    values: { name: "Brutus", "system.characteristics.R.value": 1 },
    added: [await entry(gm, OGRE)],
    dropped: [],
    chosen: [],
  };
  const builder = gm.window(/Construtor/);
  const { result } = await eachCut(table, gm, {
    async arrange() {
      await closeAll(gm);
      const uuid = await gm.createActor({
        name: "Nova",
        type: "alpha-hero",
        flags: { facanha: { draft: JSON.stringify(draft) } },
      });
      await gm.run(async (id) => void (await game.facanha.buildHero(fromUuidSync(id))), uuid);
      return uuid;
    },
    act: () => press(builder, "Concluir"),
    observe: seen(gm),
  });
  expect(result).toMatchObject({ name: "Brutus", health: "20/20", stored: 20, items: OF_AN_OGRE });
});

test("Evoluir, and its refund @tour", async ({ table }) => {
  const gm = await table.join();
  const dialog = gm.page.locator(".fc-dialog");
  const items = ["A", "B", "C", "D"].map((name) => ({ name, type: "age-talent" }));
  async function offer() {
    await closeAll(gm);
    const uuid = await gm.createActor({
      name: "Nova",
      type: "age-hero",
      system: { evolutions: 1, attributes: scores({ strength: 1 }) },
      items,
    });
    await press(await gm.openSheet(uuid), "Evoluir");
    await HANDS.mouse.pick(gm.window("Evoluir"), "duro na", "Adicionar Duro na Queda");
    return uuid;
  }
  const bought = await eachCut(table, gm, { arrange: offer, act: () => press(dialog, "Comprar"), observe: seen(gm) });
  expect(bought.result).toMatchObject({
    health: "15/15",
    items: ["A", "B", "C", "D", "Duro na Queda"],
    bought: [true],
  });
  const refunded = await eachCut(table, gm, {
    async arrange() {
      const uuid = await offer();
      await press(dialog, "Comprar");
      await table.settle();
      await closeAll(gm);
      await press(await gm.openSheet(uuid), "Devolver: Duro na Queda");
      return uuid;
    },
    act: () => press(dialog, "Devolver"),
    observe: seen(gm),
  });
  expect(refunded.result).toMatchObject({ health: "10/10", items: ["A", "B", "C", "D"], bought: [false] });
});

for (const rules of GAMES) {
  test(`${rules.id}: a gift of a ring that grants @tour`, async ({ table }) => {
    const gm = await table.join();
    const talent = { type: rules.id === "age" ? "age-talent" : "alpha-advantage", name: "Brisa" };
    const uuid = await gm.run(async (data) => (await Item.implementation.create(data)).uuid, talent);
    const grant = { when: { type: "always" }, do: [{ type: "grant", items: [{ uuid, name: "Brisa" }] }] };
    const items = [{ type: `${rules.id}-gear`, name: "Anel", system: { rules: [grant] } }];
    const { result } = await eachCut(table, gm, {
      arrange: () => twoHeroes(gm, rules, { items }),
      act: ([from, to]) => gm.run(giveInPage, { from, to, name: "Anel" }),
      observe: (both) =>
        Promise.all(both.map(async (one) => (await seen(gm)(one)).items.filter((name) => /Anel|Brisa/.test(name)))),
    });
    expect(result).toEqual([[], ["Anel", "Brisa"]]);
  });
}

test("a purchase, and a paste into a character @tour", async ({ table }) => {
  const gm = await table.join();
  const picker = gm.window("Adicionar: Arma");
  const purchase = await eachCut(table, gm, {
    async arrange() {
      await closeAll(gm);
      const uuid = await gm.createActor({
        name: "Nova",
        type: "age-hero",
        system: { attributes: scores({ strength: 1 }), money: 15 },
      });
      const sheet = await gm.openSheet(uuid);
      await sheet.locator("[data-action=tab][data-tab=gear]").click();
      await press(sheet, "Adicionar: Arma");
      await picker.getByRole("searchbox").fill("peixeira");
      return uuid;
    },
    act: () => press(picker, "Adicionar Peixeira"),
    observe: seen(gm),
  });
  expect(purchase.result).toMatchObject({ money: 9, items: ["Peixeira"] });

  const ogre = await entry(gm, OGRE);
  const text = "Iracema\nF1, H3, R3, A0, PdF2; 15 PVs, 15 PMs; Aceleração.";
  const paste = await eachCut(table, gm, {
    arrange: () => gm.createActor(alphaHero({ items: [ogre] })),
    act: (uuid) =>
      gm.run(
        ([id, block]) => game.facanha.pasteStatBlock(block, { configure: false, into: fromUuidSync(id) }).then(Boolean),
        [uuid, text],
      ),
    observe: seen(gm),
  });
  expect(paste.result).toMatchObject({ name: "Iracema", health: "15/15", items: ["Aceleração"] });
});

test("taking loot from a fallen token @tour", async ({ table }) => {
  const gm = await table.join();
  const ana = await table.join("Ana");
  const [, alpha] = GAMES;
  const { result } = await eachCut(table, gm, {
    async arrange() {
      const iara = await enter(gm, carrier(alpha, "hero", "Iara", { potions: 1 }), { owner: "Ana" });
      const foe = await enter(gm, carrier(alpha, "npc", "Bandido", { potions: 2 }));
      await gm.update(foe.actor, { "system.health.value": 0 });
      await gm.run(async (id) => void (await game.facanha.allowLoot([fromUuidSync(id)])), foe.actor);
      return [foe.actor, iara.actor];
    },
    act: ([from, to]) => ana.run(giveInPage, { from, to, quantity: 2 }),
    observe: (both) => holdings(gm, both),
  });
  expect(result).toEqual([[0], [0, 3]]);
});

test("Evoluir in 3D&T, where PE that a cut left as points pay for the next try @tour", async ({ table }) => {
  const gm = await table.join();
  const dialog = gm.page.locator(".fc-dialog");
  async function offer(uuid) {
    await closeAll(gm);
    await press(await gm.openSheet(uuid), "Evoluir");
    await press(gm.window("Evoluir"), "Resistência 2 → 3");
    return uuid;
  }
  const system = { pe: 15, characteristics: scores({ H: 3, R: 2 }) };
  const { result } = await eachCut(table, gm, {
    arrange: async () => offer(await gm.createActor(alphaHero({}, system))),
    act: () => press(dialog, "Comprar"),
    async observe(uuid) {
      if (!(await seen(gm)(uuid)).bought.length) {
        await offer(uuid);
        await press(dialog, "Comprar");
        await table.settle();
      }
      return { ...(await seen(gm)(uuid)), pe: await gm.stored(uuid, "system.pe") };
    },
  });
  expect(result).toMatchObject({ health: "15/15", pe: 5, bought: [true] });
});

test("a token's own copy of a granted item goes when its base actor loses the granter", async ({ table }) => {
  const gm = await table.join();
  const base = await gm.createActor({ name: "Bruto", type: "alpha-npc", items: [await entry(gm, OGRE)] });
  const { actor } = await gm.placeToken(base);
  await gm.run(async (id) => void (await fromUuidSync(id).items.getName("Má Fama").update({ name: "Pior" })), actor);
  await gm.run(async (id) => void (await fromUuidSync(id).items.getName("Ogre").delete()), base);
  await table.settle();
  expect((await seen(gm)(actor)).items).toEqual([]);
});
