import { GAMES, cardsOf } from "../both/games.js";
import { clickInPage, hangAt, hungBefore } from "../both/interruptions.js";
import { expect, test } from "../driver/index.js";
import { GIVE_BACK, giveInPage, holdings, twoHeroes } from "./support.js";

const [AGE, ALPHA] = GAMES;

const clearChat = async () =>
  void (await ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id)));

test("wherever in a player's gift the active GM leaves, the other finishes it once @tour", async ({ table }) => {
  test.slow();
  const both = await twoHeroes(await table.join("Narradora"), AGE, { potions: 50 });
  const ana = await table.join("Ana");
  let [half, hung] = [0, true];
  for (; hung; half++) {
    const active = await table.join("Narrador");
    await active.run(hangAt, { half });
    const gift = ana.run(giveInPage, { from: both[0], to: both[1] });
    hung = await hungBefore(active, gift);
    await active.leave();
    await expect(ana.card(await gift).locator(GIVE_BACK)).toBeVisible();
    await table.settle();
    expect(await holdings(ana, both), `left at half ${half}`).toEqual([
      [100, 49 - half],
      [0, half + 1],
    ]);
  }
  // Each side's receipt, item and finished receipt, the mark of delivery and the card are eight writes.
  expect(half).toBeGreaterThan(16);
});

test("wherever the only narrator drops out of an undo, and the chat is cleared, nothing is made or lost @tour", async ({
  table,
}) => {
  test.slow();
  let gm = await table.join();
  const both = await twoHeroes(gm, ALPHA);
  const ana = await table.join("Ana");
  let [half, hung] = [0, true];
  for (; hung; half++) {
    const id = await ana.run(giveInPage, { from: both[0], to: both[1], quantity: 5 });
    await gm.run(hangAt, { half });
    hung = await hungBefore(gm, gm.run(clickInPage, { id, selector: GIVE_BACK }));
    await gm.leave();
    if (half % 2) await ana.run(clearChat);
    gm = await table.join();
    await table.settle();
    // Cut off before its first write, the undo never began.
    if (!half) await gm.run(clickInPage, { id, selector: GIVE_BACK });
    expect(await holdings(gm, both), `left at half ${half}`).toEqual([[100, 5], [0]]);
    if (half % 2 === 0) await expect(gm.card(id)).toContainText("Anulado");
  }
  expect(half).toBeGreaterThan(16);
});

test("what has left a hero cannot be used while the narrator is away, and arrives with the next", async ({ table }) => {
  const gm = await table.join();
  const both = await twoHeroes(gm, ALPHA);
  const ana = await table.join("Ana");
  await gm.run(hangAt, { half: 1, kinds: ["Actor"] });
  await hungBefore(gm, gm.run(giveInPage, { from: both[0], to: both[1], quantity: 2 }));
  await gm.leave();
  await expect.poll(() => holdings(ana, both)).toEqual([[100, 3], [0]]);
  await ana.run(async (id) => void (await fromUuidSync(id).items.getName("Poção").use({ configure: false })), both[0]);
  await table.join();
  await expect
    .poll(() => holdings(ana, both))
    .toEqual([
      [100, 2],
      [0, 2],
    ]);
  await expect(cardsOf(ana, "core-give")).not.toContainText("A caminho");
});

test("a gift whose receiver is deleted on the way goes back", async ({ table }) => {
  const gm = await table.join();
  const [iara, tito] = await twoHeroes(gm, AGE);
  const other = await table.join("Narradora");
  await gm.run(hangAt, { half: 5, kinds: ["Actor", "Item"] });
  await hungBefore(gm, gm.run(giveInPage, { from: iara, to: tito, quantity: 2 }));
  await other.remove(tito);
  expect(await holdings(other, [iara])).toEqual([[100, 3]]);
  await gm.leave();
  await expect.poll(() => holdings(other, [iara])).toEqual([[100, 5]]);
});
