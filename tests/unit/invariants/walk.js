/** A table that does anything in any order. A game brings its cast, its own moves and its own checks. */
import { rowsOf, usualAnswer } from "#engine/action/action.ts";
import { rollVolley, volleyOf } from "#engine/battle/volley.ts";
import assert from "node:assert/strict";
import { addEffect, adjust, set, setStatus } from "#engine/change.ts";
import { POOLS, poolOf } from "#engine/character.ts";
import { lastingFor } from "#engine/lasting.ts";
import { seeded } from "#engine/memory.ts";
import { Impossible } from "#engine/procedure.ts";
import { clockOf, fightOf } from "#engine/snapshot.ts";

const SPANS = [1, 5, 6, 15, 30, 120, 3600, 8 * 3600, 86_400, 8 * 86_400];

class Walk {
  /** What was done and can be voided, and the cards that wait for a click. */
  cards = [];
  waiting = [];
  /** The fights whose last event was a turn that passed. */
  passed = new Set();

  constructor(game, seed) {
    this.game = game;
    this.random = seeded(seed);
    this.world = game.world(game.cast(), { seed });
    // A player's move may be refused, but time and turns always pass.
    for (const name of ["advance", "startFight", "nextTurn"]) {
      const pass = this.world[name].bind(this.world);
      this.world[name] = (...given) => {
        try {
          return pass(...given);
        } catch (cause) {
          throw new Error(`${name} was refused: ${cause.message}`, { cause });
        }
      };
    }
  }

  int = (least, most) => least + Math.floor(this.random() * (most - least + 1));
  chance = (odds = 0.5) => this.random() < odds;
  someone = () => this.pick([...this.world.snapshot.characters.keys()]);
  those = (fits) => [...this.world.snapshot.characters.values()].filter(fits);

  pick(list) {
    if (!list.length) throw new Impossible("Notice.Outdated");
    return list[this.int(0, list.length - 1)];
  }

  run(procedure, ...args) {
    const done = this.world.run(procedure(this.world.snapshot, ...args));
    this.cards.push(done);
    return done.outcome;
  }

  /** Applies what a rule gives without asking for anything. */
  apply(changes) {
    const result = { next: () => ({ done: true, value: { outcome: null, changes } }) };
    this.cards.push(this.world.run(result));
  }

  /** Clicks a card's next button now, or leaves it for later. */
  later(click) {
    if (this.chance(0.7)) click();
    else this.waiting.push(click);
  }

  stored = () => JSON.stringify(this.those(() => true).map(({ system, items, effects }) => [system, items, effects]));
}

const take = (walk, list) => list.splice(list.indexOf(walk.pick(list)), 1)[0];

/** Each move is [weight, what it does]. */
const MOVES = {
  clickOldCard: [4, (walk) => take(walk, walk.waiting)()],
  damage: [6, ({ world, someone, int }) => world.apply(someone(), [adjust("health", -int(1, 20))])],
  heal: [4, ({ world, someone, int }) => world.apply(someone(), [adjust("health", int(1, 20))])],
  groupAttack: [
    4,
    (walk) => {
      const { world } = walk;
      const target = walk.someone();
      const members = walk.those((one) => one.id !== target && world.game.canAct(one) && walk.chance(0.8));
      const orders = members.map((one) => ({ who: one.id, choices: walk.game.plainAttack(one, target) }));
      const [action, origin] = [volleyOf(world.game), { who: "", key: world.nextId() }];
      let volley = world.ask(rollVolley(world.game, world.snapshot, orders));
      walk.cards.push(world.commit({ outcome: null, ...volley.price }));
      walk.later(() => {
        for (const { attacker } of volley.rows) world.character(attacker.uuid);
        for (let answer; (answer = usualAnswer(action, world.snapshot, origin, volley));) volley = walk.run(answer);
        const wasDown = !poolOf(world.character(target), "health").value;
        const changes = action.lands(world.snapshot, origin, volley, rowsOf(action, volley));
        assert(!wasDown || !changes.length, "a group struck someone who had fallen");
        walk.apply(changes);
      });
    },
  ],
  undo: [
    12,
    (walk) => walk.world.undo(walk.pick(walk.world.play.receiptsOf(walk.someone()).filter(({ undone }) => !undone))),
  ],
  voidCard: [4, (walk) => walk.world.void(take(walk, walk.cards))],
  typePool: [
    3,
    (walk) => {
      const [who, pool] = [walk.someone(), walk.pick(POOLS)];
      const { max } = poolOf(walk.world.character(who), pool);
      walk.world.edit(who, [set(`system.${pool}.value`, walk.chance(0.3) ? 0 : walk.int(0, max))]);
    },
  ],
  typeNumber: [2, (walk) => walk.world.edit(walk.someone(), [set(walk.pick(walk.game.numbers), walk.int(0, 5))])],
  clickStatus: [
    3,
    (walk) => walk.world.edit(walk.someone(), [setStatus(walk.pick(walk.game.statuses), walk.chance())]),
  ],
  clockOn: [5, (walk) => walk.world.advance(walk.pick(SPANS))],
  clockBack: [2, (walk) => walk.world.advance(-walk.pick(SPANS))],
  clockBackAndOn: [
    3,
    (walk) => {
      // Someone who has just joined a fight is settled as the clock next moves, by however little.
      walk.world.advance(0);
      const [before, span] = [walk.stored(), walk.pick(SPANS)];
      walk.world.advance(-span);
      walk.world.advance(span);
      assert.deepEqual(JSON.parse(walk.stored()), JSON.parse(before), "time was charged twice");
    },
  ],
  startFight: [
    2,
    (walk) => {
      const free = walk.those(({ id }) => !fightOf(walk.world.snapshot, id) && walk.chance(0.7));
      if (free.length) walk.world.startFight(free.map(({ id }) => id));
    },
  ],
  nextTurn: [
    12,
    (walk) => {
      const { id } = walk.pick(walk.world.fights);
      walk.world.nextTurn(id);
      walk.passed.add(id);
    },
  ],
  previousTurn: [
    2,
    (walk) => {
      const { id } = walk.pick(walk.world.fights);
      walk.passed.delete(id);
      walk.world.previousTurn(id);
    },
  ],
  turnBackAndOn: [
    3,
    (walk) => {
      const [id, before] = [walk.pick([...walk.passed]), walk.stored()];
      const { now } = walk.world.snapshot.clock;
      walk.world.previousTurn(id);
      walk.world.nextTurn(id);
      assert.equal(walk.world.snapshot.clock.now, now, "a round moved the clock twice");
      assert.deepEqual(JSON.parse(walk.stored()), JSON.parse(before), "a turn was played twice");
    },
  ],
  lastForRounds: [
    1,
    (walk) => {
      const { world } = walk;
      const { id, members } = walk.pick(world.fights);
      const [who, rounds] = [walk.pick(members), walk.int(1, 2)];
      const flags = { ...lastingFor(world.snapshot, who, rounds, "turn"), power: "walk" };
      const lasts = () => world.character(who).effects.some((one) => one.flags.power === "walk");
      world.apply(who, [addEffect({ name: "Timed", flags })]);
      for (let turn = 0; turn < rounds * members.length; turn++) {
        assert(lasts(), `what lasts ${rounds} rounds of ${members.length} turns ended after ${turn}`);
        world.nextTurn(id);
      }
      assert(!lasts(), "an effect outlived its rounds");
    },
  ],
  turnsWithNoNarrator: [
    1,
    (walk) => {
      const { world } = walk;
      const { id } = walk.pick(world.fights.filter((one) => walk.passed.has(one.id)));
      world.tracker.withoutNarrator(() => {
        for (let turns = walk.int(1, 5); turns; turns--) world.nextTurn(id);
      });
      const [who, { round }] = [world.current(id), world.fights.find((one) => one.id === id)];
      if (who) assert(world.character(who).system.turn.started >= round, "a turn was never played");
    },
  ],
  joinOrLeave: [
    2,
    (walk) => {
      const who = walk.someone();
      const fight = fightOf(walk.world.snapshot, who);
      walk.passed.clear();
      if (fight) walk.world.leave(fight.id, who);
      else walk.world.join(walk.pick(walk.world.fights).id, who);
    },
  ],
  endFight: [
    1,
    (walk) => {
      walk.passed.clear();
      walk.world.endFight(walk.pick(walk.world.fights).id);
    },
  ],
  replaceSomeone: [
    1,
    (walk) => {
      walk.passed.clear();
      walk.world.remove(walk.someone());
      walk.world.add({ ...walk.pick(walk.game.cast()), id: walk.world.nextId() });
    },
  ],
};

function checkPools(character) {
  for (const name of POOLS) {
    const { value, max } = poolOf(character, name);
    assert(Number.isInteger(value) && value >= 0 && value <= max, `${name} is ${value} of ${max}`);
  }
}

function checkEffects({ world, game }, { id, effects }) {
  const { snapshot } = world;
  for (const { flags, name, statuses } of effects) {
    const { source, timer, until, encounter } = flags;
    const what = name || statuses.join();
    if (source) {
      const giver = snapshot.characters.get(source.who);
      assert(giver, `${what} outlives the character who gave it`);
      assert(!source.key || giver.effects.some((one) => one.flags.key === source.key), `${what} outlives its spell`);
      assert(!source.able || game.isUp(giver), `${what} outlives its giver's fall`);
    }
    if (until === "fight" && encounter)
      assert.equal(fightOf(snapshot, id)?.id, encounter, `${what} outlives its fight`);
    if (until === "fight") assert(encounter || timer, `${what} waits for the end of no fight`);
    if (!timer || ((until === "turn" || flags.idleInFight) && fightOf(snapshot, id))) continue;
    const { now, point, roundsBack, ...clock } = clockOf(snapshot, id);
    // Until it is next settled, a timer of this fight counts in turns as long as they were.
    const turnSeconds = (point && timer.point?.fight === point.fight && timer.point.turnSeconds) || clock.turnSeconds;
    // K12: in the fight where it began, its round starts only at its own place in the order.
    const waits = point && timer.point?.fight === point.fight ? roundsBack + (point.rank[0] > timer.point.rank[0]) : 0;
    assert(
      timer.at + timer.left * (timer.unit === "turn" ? turnSeconds : 1) > now - waits * turnSeconds,
      `${what} outlives its time`,
    );
  }
}

/** Plays so many steps from a seed, checks everyone after each, and counts in `made` the moves that went through. */
export function playWalk(game, seed, steps, made) {
  const walk = new Walk(game, seed);
  const moves = Object.entries({ ...MOVES, ...game.moves });
  const bag = moves.flatMap(([name, [weight, move]]) => Array(weight).fill({ name, move }));
  const played = [];
  for (const [name] of moves) made[name] ??= 0;
  while (played.length < steps) {
    const { name, move } = walk.pick(bag);
    walk.world.overrules = walk.chance(0.2);
    let who = "";
    try {
      try {
        move(walk);
        played.push(name);
        made[name]++;
      } catch (error) {
        if (!(error instanceof Impossible)) throw error;
      }
      for (const character of walk.world.snapshot.characters.values()) {
        who = character.id;
        checkPools(character);
        checkEffects(walk, character);
        game.check(character);
      }
    } catch (error) {
      error.message = `Seed ${seed}, step ${played.length} (${played.slice(-6)}; ${name}) ${who}: ${error.message}`;
      throw error;
    }
  }
}
