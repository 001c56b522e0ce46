/**
 * A crowd at one table, and a model of what it should have done. Actions run in batches, all at once. The model knows
 * each amount from the dice, and takes a card's word only for an action whose own browser or target went away.
 */
import fc from "fast-check";
import { carrier } from "../belongings/support.js";
import { expect } from "../driver/index.js";
import { STOCK, Trade } from "./fault-trade.js";
import { GAMES, SPELL_COST, enter, strikeInPage } from "./games.js";
import { BUTTONS, clickInPage, hangAt, hungBefore } from "./interruptions.js";

const GMS = ["Narrador", "Narradora"];
const PLAYERS = ["Ana", "Bruno", "Carla", "Davi", "Elisa"];
/** Pools so deep that no blow is cut short by 0. */
const DEEP = { health: 50_000, mana: 5000 };
/** The narrator clears older cards from the log. */
const CARDS_KEPT = 40;

/** Runs in the page. */
function observe(uuids) {
  const cards = game.messages
    .filter(({ type }) => type !== "core-give")
    .map(({ id, author, system }) => {
      const live = Object.values(system.entries).filter(({ undone }) => !undone);
      const count = (cost) => live.filter((entry) => entry.cost === cost).length;
      return { id, author: author.name, voided: system.voided, applied: count(false), paid: count(true) };
    });
  const pools = uuids.map((uuid) => fromUuidSync(uuid).system).map(({ health, mana }) => [health.value, mana.value]);
  const whole = [...game.messages, ...uuids.map((uuid) => fromUuidSync(uuid))].map((one) => one.toObject());
  const sorted = (_key, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  const text = JSON.stringify(whole, sorted);
  let digest = 0;
  for (let at = 0; at < text.length; at++) digest = (digest * 31 + text.charCodeAt(at)) | 0;
  return { cards, pools, digest };
}

export class FaultRun {
  counts = {
    actions: 0,
    doubleClicks: 0,
    reloads: 0,
    deletions: 0,
    departures: 0,
    cutShort: 0,
    gifts: 0,
    giftsUndone: 0,
  };
  #fighters = [];
  #cards = [];
  #cleared = 0;
  #trade = new Trade(this, () => this.#fighters.filter(({ owner }) => owner));

  constructor(table, seed) {
    this.table = table;
    const stream = fc.sample(fc.infiniteStream(fc.noBias(fc.nat(1e9))), { seed, numRuns: 1 })[0];
    this.below = (limit) => stream.next().value % limit;
  }

  pick = (list) => list[this.below(list.length)];
  seat = (name) => this.table.seats.find((seat) => seat.name === name);
  gms = () => GMS.filter(this.seat);
  alive = () => this.#fighters.filter(({ gone }) => !gone);

  async #add(rules, owner) {
    const data = carrier(rules, owner ? "hero" : "npc", owner ?? "Ogro", { ...DEEP, ...STOCK });
    this.#fighters.push({ ...(await enter(this.seat(this.gms()[0]), data, { owner })), rules, owner });
  }

  async setUp() {
    await this.table.join(GMS[0]);
    for (const [index, name] of PLAYERS.entries()) await this.#add(GAMES[index % 2], name);
    for (const rules of [...GAMES, ...GAMES]) await this.#add(rules);
    for (const name of [GMS[1], ...PLAYERS]) await this.table.join(name);
  }

  #strike(name) {
    const attacker = this.pick(this.alive().filter(({ owner }) => GMS.includes(name) || owner === name));
    const target = this.pick(this.alive().filter((one) => one.rules === attacker.rules && one !== attacker));
    const [{ id, weapon, blow }, amount, spell] = [attacker.rules, 5 + this.below(6), this.below(2) === 0];
    const card = { author: name, attacker, target, amount, voided: false, applied: 0, paid: Number(spell) };
    const run = async () => {
      await this.seat(name).run(() => void (globalThis.driver.faces.length = 0));
      await this.seat(name).dice(blow(amount));
      card.id = await this.seat(name).run(strikeInPage, {
        id,
        weapon,
        spell,
        attacker: attacker.actor,
        target: target.actor,
      });
    };
    return { name, card, posts: true, runs: [{ name, run }] };
  }

  /** Applies, undoes or voids a card, sometimes with a double click, or with a GM clicking at the same moment. */
  #click(name, card) {
    const mayVoid = (GMS.includes(name) || name === card.author) && card.applied + card.paid > 0;
    const step = card.applied ? "undo" : "apply";
    const verb = mayVoid && this.below(5) === 0 ? "void" : step;
    const times = this.below(3) === 0 ? 2 : 1;
    this.counts.doubleClicks += times - 1;
    const after = {
      apply: { applied: card.target.gone ? 0 : 1 },
      undo: { applied: 0 },
      void: { applied: 0, paid: 0, voided: true },
    }[verb];
    const names = new Set([name, ...(this.below(4) === 0 ? [this.pick(this.gms())] : [])]);
    const click = { id: card.id, selector: BUTTONS[verb], times, shared: names.size > 1, target: card.target.token };
    const runs = [...names].map((one) => ({ name: one, run: () => this.seat(one).run(clickInPage, click) }));
    return { name, card, after, runs };
  }

  #plan(size) {
    const names = this.table.seats.map(({ name }) => name).sort();
    const actions = [];
    while (actions.length < size) {
      const [name] = names.splice(this.below(names.length), 1);
      const free = this.#cards.slice(-20).filter((card) => !card.voided && !actions.some((one) => one.card === card));
      // A player acts only on their own cards, and undoes only what they applied.
      const mine = ({ author, applied, attacker }) => author === name && attacker.owner === name && !applied;
      const usable = free.filter(
        (card) =>
          !card.attacker.gone && (GMS.includes(name) || mine(card) || (card.author === name && card.by === name)),
      );
      actions.push(usable.length && this.below(5) > 1 ? this.#click(name, this.pick(usable)) : this.#strike(name));
    }
    return actions;
  }

  /** What goes wrong during a batch: `{ name }` for a browser that goes, `{ doomed }` for a token, or nothing. */
  #fault(actions) {
    const roll = this.below(10);
    if (this.gms().length < 2) return roll < 5 ? { returning: GMS.find((name) => !this.seat(name)) } : {};
    if (roll < 2) return { name: GMS[0], half: this.below(20) };
    const player = actions.find(({ name }) => PLAYERS.includes(name))?.name;
    if (roll < 4 && player) return { name: player, half: this.below(3) };
    const idle = (one) => !one.owner && !one.gone && !actions.some(({ card }) => card.attacker === one);
    return roll < 7 ? { doomed: actions.map(({ card }) => card.target).find(idle) } : {};
  }

  async #play(actions, { name, half, doomed, returning }) {
    const victim = this.seat(name);
    await victim?.run(hangAt, { half });
    const runs = [...this.#trade.plan(), ...actions.flatMap((action) => action.runs)].map((one) => ({
      ...one,
      done: one.run(),
    }));
    const own = Promise.allSettled(runs.filter((one) => one.name === name).map(({ done }) => done));
    const others = Promise.all(runs.filter((one) => one.name !== name).map(({ done }) => done));
    others.catch(() => {});
    if (returning) await this.table.join(returning);
    if (doomed) {
      await this.seat(GMS[1]).run(async (uuid) => void (await fromUuidSync(uuid).delete()), doomed.token);
      doomed.gone = true;
      this.counts.deletions++;
    }
    if (victim) {
      this.counts.cutShort += Number(await hungBefore(victim, Promise.all([own, others])));
      await (name === GMS[0] ? victim.leave() : victim.reload());
      this.counts[name === GMS[0] ? "departures" : "reloads"]++;
    }
    await others;
    if (doomed) await this.#add(doomed.rules);
    await this.table.settle();
  }

  #learn(actions, fault, seen) {
    for (const { name, card, posts, after } of actions) {
      const doubtful = name === fault.name || card.target === fault.doomed;
      if (posts && doubtful) {
        card.id = seen.find(({ id, author }) => author === name && !this.#cards.some((one) => one.id === id))?.id;
      }
      if (posts && (card.id || !doubtful)) this.#cards.push(card);
      if (posts) continue;
      const { applied, paid, voided } = seen.find(({ id }) => id === card.id);
      Object.assign(card, doubtful ? { applied, paid, voided } : after);
    }
  }

  async #check(actions, fault) {
    const uuids = this.alive().map(({ actor }) => actor);
    const [first, ...rest] = await Promise.all(this.table.seats.map((seat) => seat.run(observe, uuids)));
    const label = `after ${this.counts.actions} actions`;
    for (const other of rest) expect(other, `all clients agree ${label}`).toEqual(first);
    this.#learn(actions, fault, first.cards);
    for (const { card, after, runs, name } of actions)
      if (after) card.by = runs.length === 1 && card.applied ? name : null;

    const byId = (a, b) => (a.id < b.id ? -1 : 1);
    const kept = this.#cards.slice(this.#cleared);
    const wanted = kept.map(({ id, author, voided, applied, paid }) => ({ id, author, voided, applied, paid }));
    expect(first.cards.toSorted(byId), `cards ${label}`).toEqual(wanted.sort(byId));
    const sum = (amountOf) => this.#cards.reduce((total, card) => total + amountOf(card), 0);
    const pools = this.alive().map((one) => [
      DEEP.health - sum((card) => (card.target === one ? card.applied * card.amount : 0)),
      DEEP.mana - sum((card) => (card.attacker === one ? card.paid * SPELL_COST : 0)),
    ]);
    expect(first.pools, `pools ${label}`).toEqual(pools);
    await this.#trade.check(label);
  }

  async #clearLog() {
    const old = this.#cards.slice(this.#cleared, -CARDS_KEPT).map(({ id }) => id);
    if (old.length < 10) return;
    await this.seat(GMS[1]).run(async (ids) => void (await ChatMessage.implementation.deleteDocuments(ids)), old);
    this.#cleared += old.length;
  }

  async run(total) {
    while (this.counts.actions < total) {
      const actions = this.#plan(Math.min(5, total - this.counts.actions));
      const fault = this.#fault(actions);
      await this.#play(actions, fault);
      this.counts.actions += actions.length;
      await this.#check(actions, fault);
      await this.#clearLog();
    }
  }
}
