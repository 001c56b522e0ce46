import { GAMES, HEALTH, cardsOf, enter, statusesOf } from "../both/games.js";
import { expect, test } from "../driver/index.js";

/** Runs in the page: the key that moves the focus towards an element, or null once it is there. */
function keyTowards(element) {
  if (element === document.activeElement) return null;
  return document.activeElement.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING
    ? "Shift+Tab"
    : "Tab";
}

/** Tabs to a control, in whichever direction it lies, and presses a key on it. */
async function reach({ page }, control, key = "Enter") {
  for (let presses = 0, next; (next = await control.evaluate(keyTowards)); presses++) {
    if (presses >= 80) throw new Error(`Tab does not reach ${control}.`);
    await page.keyboard.press(next);
  }
  await page.keyboard.press(key);
}

const named = (place, name) => place.getByRole("button", { name }).first();

const WORDS = {
  age: { fall: "Rolar o teste de morte", fallDialog: "Rolar" },
  alpha: { fall: "Rolar o teste de morte" },
};

for (const rules of GAMES) {
  test(`${rules.id}: a fight is played from initiative to a fall, and undone, by keyboard alone`, async ({ table }) => {
    const gm = await table.join();
    const hero = await enter(gm, rules.fighter("hero", "Iara", { health: 5, max: 20 }), { owner: "Ana" });
    const ogre = await enter(gm, rules.fighter("npc", "Ogro"), { x: 1.5 });
    const ana = await table.join("Ana");
    const [hers, his] = [await ana.openSheet(hero.actor), await gm.openSheet(ogre.token)];
    const dialog = (seat) => seat.page.locator(".fc-dialog");
    const jump = async (seat) => {
      await table.settle();
      await seat.page.keyboard.press("Alt+j");
    };
    /** Attacks with no target on the map, choosing one in the dialog, and applies the damage. */
    const strike = async (seat, sheet, target, amount) => {
      await seat.dice(rules.blow(amount));
      await reach(seat, named(sheet, rules.attackButton));
      await reach(seat, dialog(seat).getByRole("checkbox", { name: target }), "Space");
      await reach(seat, named(dialog(seat), /^(Atacar|Rolar)$/));
      await expect(named(seat.lastCard(), "Aplicar dano")).toBeVisible();
      await jump(seat);
      await reach(seat, named(seat.lastCard(), "Aplicar dano"));
    };

    await gm.dice(1, 2, 3);
    await gm.page.keyboard.press("Alt+j");
    await reach(gm, named(his, "Entrar no combate"));
    await expect(ana.cards()).toHaveCount(1);
    await gm.run(() => void (globalThis.driver.faces.length = 0));
    await jump(ana);
    await expect(ana.lastCard().locator(".fc-card")).toBeFocused();
    await jump(ana);
    await reach(ana, hers.getByRole("button", { name: "Combate", exact: true }));
    await reach(ana, named(hers, "Entrar no combate"), "Space");
    await expect(ana.cards()).toHaveCount(2);
    await gm.beginCombat();

    await strike(ana, hers, "Ogro", 7);
    await expect.poll(() => gm.read(ogre.actor, HEALTH)).toBe(13);
    await expect(ana.lastCard().locator(".fc-card")).toBeFocused();
    await jump(ana);
    await expect(named(hers, rules.attackButton)).toBeFocused();

    await strike(gm, his, "Iara", 6);
    const fall = cardsOf(ana, rules.fall.card);
    await expect(fall).toBeVisible();
    await ana.dice(rules.fall.mild.faces);
    await jump(ana);
    await reach(ana, named(fall, WORDS[rules.id].fall));
    if (WORDS[rules.id].fallDialog) await reach(ana, named(dialog(ana), WORDS[rules.id].fallDialog));
    await expect.poll(() => statusesOf(gm, hero)).toEqual(rules.fall.mild.statuses);

    await jump(gm);
    await jump(gm);
    await gm.page.keyboard.press("ArrowUp");
    const blow = cardsOf(gm, `${rules.id}-attack`).last();
    await expect(blow).toBeFocused();
    await reach(gm, named(blow, "Anular o cartão"));
    await reach(gm, dialog(gm).locator("[data-button=all]"));
    await expect.poll(() => gm.read(hero.actor, HEALTH)).toBe(5);
    await expect.poll(() => statusesOf(gm, hero)).toEqual([]);
  });
}
