import { enter } from "../both/games.js";

export const MONEY = "system.money";

/** A fighter with `money`, and with `potions` that heal 3 each. */
export function carrier(rules, kind, name, { money = 0, potions = 0, items = [], ...pools } = {}) {
  const data = rules.fighter(kind, name, pools);
  const heals = { when: { type: "use" }, cost: [{ type: "unit" }], do: [{ type: "heal", amount: "3" }] };
  const system = { quantity: potions, price: 25, rules: [heals] };
  const stack = potions ? [{ type: `${rules.id}-consumable`, name: "Poção", system }] : [];
  return { ...data, system: { ...data.system, money }, items: [...data.items, ...stack, ...items] };
}

/** Ana's Iara has 5 potions and 100 coins, and Bruno's Tito has nothing. Anyone may look at either. */
export async function twoHeroes(gm, rules, own = {}) {
  const hero = (name, owner, has) =>
    enter(gm, { ...carrier(rules, "hero", name, has), ownership: { default: 2 } }, { owner });
  const iara = await hero("Iara", "Ana", { money: 100, potions: 5, ...own });
  return [iara.actor, (await hero("Tito", "Bruno", { health: 10, max: 20 })).actor];
}

/** Runs in the page: for each actor, its coins and then the quantity of each stack of a name. */
export const holdingsInPage = ([uuids, name = "Poção"]) =>
  uuids
    .map((uuid) => fromUuidSync(uuid))
    .map(({ system, items }) => [
      system.money,
      ...items.filter((one) => one.name === name).map((one) => one.system.quantity),
    ]);

export const holdings = (seat, uuids, name) => seat.run(holdingsInPage, name ? [uuids, name] : [uuids]);

/** Runs in the page: gives an item or else money by macro, and resolves to the card's id or to null. */
export async function giveInPage({ from, to, quantity, money, name = "Poção" }) {
  const { give, giveMoney } = game.facanha;
  const giver = fromUuidSync(from);
  const message = await (money ? giveMoney(giver, to, money) : give(giver.items.getName(name), to, quantity));
  return message?.id ?? null;
}

export const GIVE_BACK = "[data-click=giveBack]";

export async function openGear(seat, uuid) {
  const sheet = await seat.openSheet(uuid);
  await sheet.locator("button[data-tab=gear]").click();
  return sheet;
}

export const rowOf = (place, name) => place.locator(".fc-row:visible").filter({ hasText: name });

export const dialogOf = (seat) => seat.page.locator(".fc-dialog");

export const noticeOf = (seat, text) => seat.notices().filter({ hasText: text }).first();
