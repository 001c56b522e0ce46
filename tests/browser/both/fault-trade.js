/** The fault run's heroes also pass potions and coins around, and undo that, in the same batches. */
import { GIVE_BACK, giveInPage, holdingsInPage } from "../belongings/support.js";
import { expect } from "../driver/index.js";
import { clickInPage } from "./interruptions.js";

/** So few potions that stacks keep being emptied, made again and fought over. */
export const STOCK = { money: 1000, potions: 3 };

/** Runs in the page. */
const giftsInPage = () =>
  game.messages
    .filter(({ type }) => type === "core-give")
    .map(({ id, author, system: { state, voided } }) => ({
      id,
      author: author.name,
      from: state.from.uuid,
      to: state.to[0].uuid,
      money: state.money,
      quantity: state.items[0]?.quantity ?? 0,
      stands: state.sent && !voided,
      voided,
    }));

export class Trade {
  #gifts = [];
  /** The gifts of this batch that their senders saw carried out. */
  #confirmed = [];

  /** `run` is the fault run, and `heroes` gives those of its fighters whom players own. */
  constructor(run, heroes) {
    Object.assign(this, { run, heroes });
  }

  #give(name, giver) {
    const { pick, below, seat } = this.run;
    const receiver = pick(this.heroes().filter((one) => one.rules === giver.rules && one !== giver));
    const goods = below(3) ? { money: 0, quantity: 1 + below(3) } : { money: 1 + below(9), quantity: 0 };
    const gift = { from: giver.actor, to: receiver.actor, ...goods };
    const run = async () => {
      const id = await seat(name).run(giveInPage, gift);
      if (id) this.#confirmed.push({ id, ...gift, stands: true });
    };
    return { name, run };
  }

  /** A player and a narrator at once, either giving from one hero or undoing one gift with a double click. */
  plan() {
    const { pick, below, seat, gms, counts } = this.run;
    const standing = this.#gifts.filter(({ stands, author }) => stands && seat(author)).slice(-3);
    if (standing.length && below(3) === 0) {
      const { id, author } = pick(standing);
      const click = { id, selector: GIVE_BACK, times: 2, shared: true };
      counts.doubleClicks++;
      return [...new Set([author, pick(gms())])].map((name) => ({
        name,
        run: () => seat(name).run(clickInPage, click),
      }));
    }
    const giver = pick(this.heroes());
    return [giver.owner, pick(gms())].map((name) => this.#give(name, giver));
  }

  /** Each hero holds the first stock, and just what the cards that stand have brought and taken. */
  async check(label) {
    const [seat] = this.run.table.seats;
    const uuids = this.heroes().map(({ actor }) => actor);
    this.#gifts = await seat.run(giftsInPage);
    for (const gift of this.#confirmed.splice(0))
      expect(this.#gifts, `gifts ${label}`).toContainEqual(expect.objectContaining(gift));
    const standing = this.#gifts.filter(({ stands }) => stands);
    const net = (uuid, key) =>
      standing.reduce((sum, one) => sum + one[key] * ((one.to === uuid) - (one.from === uuid)), 0);
    const wanted = uuids.map((uuid) => [
      STOCK.money + net(uuid, "money"),
      ...[STOCK.potions + net(uuid, "quantity")].filter(Boolean),
    ]);
    expect(await seat.run(holdingsInPage, [uuids]), `belongings ${label}`).toEqual(wanted);
    Object.assign(this.run.counts, {
      gifts: standing.length,
      giftsUndone: this.#gifts.filter(({ voided }) => voided).length,
    });
  }
}
