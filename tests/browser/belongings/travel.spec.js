/** What belongs to an item goes with it. */
import { worldFile } from "../../fixtures/worlds/saved.js";
import { GAMES } from "../both/games.js";
import { expect, test } from "../driver/index.js";
import { GIVE_BACK, giveInPage, twoHeroes } from "./support.js";

const ONCE_A_DAY = {
  when: { type: "use" },
  if: [{ type: "uses", amount: "1", per: "day" }],
  do: [{ type: "mana", amount: "1" }],
};

const usesLeft = (seat, uuid) =>
  seat.run(async (id) => {
    const powers = await game.facanha.powersOf(fromUuidSync(id));
    return powers.flatMap(({ name, left }) => (left === null ? [] : `${name} ${left}`)).sort();
  }, uuid);

const use = (seat, uuid, name) =>
  seat.run(
    ([id, one]) => game.facanha.usePower(fromUuidSync(id), one, { configure: false }).then(Boolean),
    [uuid, name],
  );

const add = (seat, uuid, items) =>
  seat.run(async ([id, all]) => void (await fromUuidSync(id).createEmbeddedDocuments("Item", all)), [uuid, items]);

for (const rules of GAMES) {
  const gear = (name, system = {}, more = {}) => ({ type: `${rules.id}-gear`, name, system, ...more });
  const trait = rules.id === "age" ? "age-talent" : "alpha-advantage";

  test(`${rules.id}: rings that differ in an effect or a module's flag stay apart, and like ones stack`, async ({
    table,
  }) => {
    const gm = await table.join();
    const changes = [{ key: "system.health.max", mode: 2, value: "5" }];
    const rings = [
      gear("Anel", {}, { effects: [{ name: "Sumiço", transfer: true, statuses: ["prone"] }] }),
      gear("Anel", {}, { effects: [{ name: "Vigor", transfer: true, disabled: true, changes }] }),
      gear("Anel", {}, { flags: { world: { engraved: "I+T" } } }),
      gear("Anel"),
    ];
    const [iara, tito] = await twoHeroes(gm, rules, { items: rings });
    await add(gm, tito, [gear("Anel")]);
    for (let given = 0; given < rings.length; given++) await gm.run(giveInPage, { from: iara, to: tito, name: "Anel" });
    const held = await gm.run(
      (id) =>
        fromUuidSync(id)
          .items.filter(({ name }) => name === "Anel")
          .map(
            ({ system, effects, flags }) =>
              `${system.quantity} ${effects.contents[0]?.name ?? flags.world?.engraved ?? "liso"}`,
          ),
      tito,
    );
    expect(held.sort()).toEqual(["1 I+T", "1 Sumiço", "1 Vigor", "2 liso"]);
  });

  test(`${rules.id}: a wand's spent use travels by gift, split, stash and undo, and comes back in a day`, async ({
    table,
  }) => {
    const gm = await table.join();
    const wand = (quantity) => gear("Varinha", { quantity, rules: [ONCE_A_DAY] });
    const [iara, tito] = await twoHeroes(gm, rules, { items: [wand(2)] });
    const give = (from, to) => gm.run(giveInPage, { from, to, name: "Varinha", quantity: 1 });
    const both = async () => [await usesLeft(gm, iara), await usesLeft(gm, tito)];

    const lent = await give(iara, tito);
    await use(gm, tito, "Varinha");
    await gm.card(lent).locator(GIVE_BACK).click();
    await expect.poll(both).toEqual([["Varinha 0", "Varinha 1"], []]);

    await gm.run(
      (id) =>
        fromUuidSync(id)
          .items.find((one) => one.flags.facanha?.uses)
          .update({ name: "Gasta" })
          .then(Boolean),
      iara,
    );
    await gm.run(giveInPage, { from: iara, to: tito, name: "Gasta" });
    expect(await both()).toEqual([["Varinha 1"], ["Gasta 0"]]);
    await gm.advanceTime(80_000);
    await gm.run(giveInPage, { from: tito, to: "stash", name: "Gasta" });
    const stash = await gm.run(() => game.actors.find(({ items }) => items.getName("Gasta")).uuid);
    await gm.run(giveInPage, { from: stash, to: iara, name: "Gasta" });
    expect(await both()).toEqual([["Gasta 0", "Varinha 1"], []]);
    await gm.advanceTime(6400);
    expect(await both()).toEqual([["Gasta 1", "Varinha 1"], []]);

    await add(gm, tito, [wand(1)]);
    await give(iara, tito);
    expect(await usesLeft(gm, tito)).toEqual(["Varinha 1", "Varinha 1"]);
  });

  test(`${rules.id}: what a ring grants sleeps while it is stowed, and goes with it as it is`, async ({ table }) => {
    const gm = await table.join();
    const [iara, tito] = await twoHeroes(gm, rules);
    const items = await gm.run(
      async (all) => (await Item.implementation.createDocuments(all)).map(({ uuid, name }) => ({ uuid, name })),
      ["Faísca", "Brisa"].map((name) => ({ type: trait, name, system: { rules: [ONCE_A_DAY] } })),
    );
    await add(gm, iara, [
      gear("Anel", { rules: [{ when: { type: "always" }, do: [{ type: "grantChoice", count: 1, items }] }] }),
    ]);
    const dialog = gm.page.locator(".fc-dialog");
    await dialog.getByLabel("Brisa").check();
    await dialog.getByRole("button", { name: "Escolher" }).click();
    await expect.poll(() => usesLeft(gm, iara)).toEqual(["Brisa 1"]);

    const ring = await gm.run((id) => fromUuidSync(id).items.getName("Anel").uuid, iara);
    await gm.update(ring, { "system.equipped": false });
    expect(await usesLeft(gm, iara)).toEqual([]);
    await gm.update(ring, { "system.equipped": true });
    await use(gm, iara, "Brisa");
    const gift = await gm.run(giveInPage, { from: iara, to: tito, name: "Anel" });
    await table.settle();
    expect([await usesLeft(gm, iara), await usesLeft(gm, tito)]).toEqual([[], ["Brisa 0"]]);
    await gm.card(gift).locator(GIVE_BACK).click();
    await table.settle();
    expect([await usesLeft(gm, iara), await usesLeft(gm, tito)]).toEqual([["Brisa 0"], []]);
    await expect(dialog).toHaveCount(0);
  });

  test(`${rules.id}: uses that format 2 counted on the character move to the item, and into its code`, async ({
    table,
  }) => {
    const gm = await table.join();
    const _id = "varinha000000000";
    const timer = { at: 0, world: "elsewhere", left: 600, unit: "second" };
    const system = { format: 2, uses: [{ key: `${_id}:1`, count: 1, per: "day", timer }] };
    const wand = gear(
      "Varinha",
      { format: 2, rules: ["Luz", "Raio"].map((name) => ({ ...ONCE_A_DAY, name })) },
      { _id },
    );
    const old = await gm.createActor({ type: `${rules.id}-hero`, name: "Velha", system, items: [wand] });
    const [, tito] = await twoHeroes(gm, rules);
    await gm.run(giveInPage, { from: old, to: tito, name: "Varinha" });
    const pasted = await gm.run(async (id) => {
      const { copyForForum, pasteStatBlock } = game.facanha;
      const code = await copyForForum(fromUuidSync(id), { configure: false });
      return (await pasteStatBlock(code, { configure: false })).uuid;
    }, tito);
    for (const holder of [tito, pasted]) expect(await usesLeft(gm, holder)).toEqual(["Luz 1", "Raio 0"]);
    await gm.advanceTime(600);
    expect(await usesLeft(gm, tito)).toEqual(["Luz 1", "Raio 1"]);

    // Luz was used before any narrator had opened the world.
    const flags = { facanha: { uses: [{ rule: 0, count: 1, per: "day", timer }] } };
    const early = await gm.createActor({ type: `${rules.id}-hero`, name: "Cedo", system, items: [{ ...wand, flags }] });
    expect(await usesLeft(gm, early)).toEqual(["Luz 0", "Raio 0"]);
  });

  test(`${rules.id}: a duplicate and an unlinked token keep up nothing of the original's`, async ({ table }) => {
    const gm = await table.join();
    const kept = { when: { type: "use" }, do: [{ type: "condition", status: "blind" }], until: { type: "kept" } };
    const data = rules.fighter("npc", "Bruxa");
    const base = await gm.createActor({ ...data, items: [{ type: trait, name: "Véu", system: { rules: [kept] } }] });
    const earlier = await gm.placeToken(base);
    await use(gm, base, "Véu");
    const later = await gm.placeToken(base);
    const copy = await gm.run(
      async (id) => (await Actor.implementation.create(fromUuidSync(id).toObject())).uuid,
      base,
    );
    await table.settle();
    const effects = (all) => all.map((id) => fromUuidSync(id).effects.size);
    expect(await gm.run(effects, [base, earlier.actor, later.actor, copy])).toEqual([2, 0, 0, 0]);
  });
}

test.describe(() => {
  test.use({ sample: worldFile("format-2") });

  test("voiding a card of format 2 gives its use back to the item", async ({ table }) => {
    const gm = await table.join();
    await table.settle();
    for (const { id } of GAMES) {
      const uuid = await gm.run((name) => game.actors.getName(name).uuid, `Maga ${id}`);
      const card = gm
        .cards()
        .filter({ hasText: "+ Bênção" })
        .filter({ hasText: `Maga ${id}` })
        .last();
      expect(await usesLeft(gm, uuid)).toContain("Bênção 1");
      await card.getByRole("button", { name: "Anular o cartão" }).click();
      await expect.poll(() => usesLeft(gm, uuid)).toContain("Bênção 2");
    }
  });
});
