import { expect, test } from "../driver/index.js";
import { GAMES, HEALTH, MANA, SPELL_COST, cardsOf, enter, statusesOf, strike } from "./games.js";
import { BUTTONS, clickInPage, hangAt, hungBefore } from "./interruptions.js";

for (const rules of GAMES) {
  test(`${rules.id}: wherever in a felling blow the active GM leaves, the other finishes it once @tour`, async ({
    table,
  }) => {
    test.slow();
    const other = await table.join("Narradora");
    const foe = await enter(other, rules.fighter("npc", "Ogro"));
    const ana = await table.join("Ana");
    let [half, hung] = [0, true];
    for (; hung; half++) {
      const me = await enter(other, rules.fighter("hero", "Iara", { health: 5, max: 20 }), { owner: "Ana" });
      const id = await strike(other, rules, foe, me, 7);
      await table.join("Narrador");
      const activeName = await ana.run(() => game.users.activeGM.name);
      const active = table.seats.find(({ name }) => name === activeName);
      expect(activeName).toBe("Narrador");
      await active.run(hangAt, { half });
      const click = other.run(clickInPage, { id, selector: BUTTONS.apply });
      hung = await hungBefore(active, click);
      await active.leave();
      await click;
      await table.settle();

      const label = `left at half ${half}`;
      expect(await ana.read(me.actor, HEALTH), label).toBe(0);
      expect(await statusesOf(ana, me), label).toEqual(["defeated"]);
      expect(await ana.stored(me.actor, "effects"), label).toHaveLength(1);
      await expect(ana.card(id).locator(".fc-entry"), label).toHaveText([/5 → 0/]);
      await expect(cardsOf(ana, rules.fall.card), label).toHaveCount(half + 1);
    }
    // The numbers, the status, the settled receipt, the next card and the ledger are five writes.
    expect(half).toBeGreaterThan(10);
  });

  test(`${rules.id}: a spell is paid for even if its caster leaves as the card is posted`, async ({ table }) => {
    const gm = await table.join("Narrador");
    const me = await enter(gm, rules.fighter("hero", "Iara"), { owner: "Ana" });
    const foe = await enter(gm, rules.fighter("npc", "Ogro"));
    const ana = await table.join("Ana");
    await ana.run(hangAt, { half: 1, kinds: ["ChatMessage"] });
    expect(await hungBefore(ana, strike(ana, rules, me, foe, 5, true))).toBe(true);
    await table.settle();
    expect(await gm.read(me.actor, MANA)).toBe(10);
    await ana.leave();
    await expect(gm.lastCard()).toContainText(`PM 10 → ${10 - SPELL_COST}`);
    await gm.reload();
    await table.settle();
    expect(await gm.read(me.actor, MANA)).toBe(10 - SPELL_COST);
  });
}
