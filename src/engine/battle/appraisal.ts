/**
 * What each move does to each kind of fighter, worked out once by trying it. Trials start from the characters as the
 * forecast found them, so an answer is the same whichever fight first asks for it.
 */
import { isStanding, POOL_PATHS, poolOf, statusesOf, type Character, type Effect } from "#engine/character.ts";
import { withValue } from "#engine/json.ts";
import type { Memory } from "#engine/memory.ts";
import { prepared } from "#engine/plan.ts";
import type { Application } from "#engine/procedure.ts";
import { turnsLeft, type Clock } from "#engine/time.ts";
import { essenceOf, essenceText } from "./essence.ts";
import type { Move, Side, Simulation } from "./fighting.ts";
import { isRefused, meanHarm, tryMove, tryTurn, type Tried } from "./trial.ts";

/** Fighters of one side that are copies of one character. */
export interface Kind {
  side: Side;
  /** One of them, as it enters the fight. */
  character: Character;
  moves: readonly Move[];
}

/** What some effects do to their bearer. */
export interface Influence {
  /** By what they multiply the harm that it deals, and the harm that it takes. */
  dealt: number;
  taken: number;
  /** The health and the PM that it gains as each of its turns starts, and the chance that they outlast that. */
  health: number;
  mana: number;
  stays: number;
  /** The health that others gain then, as whoever drains it does. */
  feeds: number;
}

/** Effects that a move may leave, on its user or on its target. */
export interface Lasting {
  chance: number;
  onUser: boolean;
  effects: readonly Effect[];
  /** For how many turns they last at most. */
  turns: number;
  /** The character that holds them, in the trial. */
  bearer: Character;
  /** It is measured when it is first asked for. */
  influence(): Influence;
}

/** What a move is expected to do. */
export interface Appraisal {
  /** The health that its target may lose, or regain if that is below 0. */
  losses: { amount: number; chance: number }[];
  /** The mean health that its user gains on the way, if that is another. */
  ownHealth: number;
  /** The PM that it costs, and the mean PM that its target regains. */
  mana: number;
  restores: number;
  /** It uses up an item or one of a few uses. */
  spends: boolean;
  /** The chance that its target, who had fallen, can act again. */
  raises: number;
  lasting: Lasting[];
}

/** The mean health that a move's target loses, if it can lose or regain so much at most. */
export function meanLoss({ losses }: Appraisal, most = Infinity): number {
  let sum = 0;
  for (const { amount, chance } of losses) sum += chance * Math.max(-most, Math.min(amount, most));
  return sum;
}

/** For how many more turns an effect lasts in a fight, at most. */
export const turnsOf = ({ flags: { timer, idleInFight, until } }: Effect, clock: Clock): number =>
  timer && !idleInFight && until !== "turn" ? turnsLeft(timer, clock) : Infinity;

const hangsOn = ({ flags }: Effect, key: string | undefined): boolean => Boolean(key) && flags.source?.key === key;

/** So that a change from nothing to a little is not an endless gain. */
export const LITTLE = 0.25;

export function once<K, V>(known: Map<K, V>, key: K, make: () => V): V {
  if (!known.has(key)) known.set(key, make());
  // The cast: it has just been set.
  return known.get(key) as V;
}

const manaIn = (price: readonly Application[], who: string): number =>
  price
    .flatMap((one) => (one.who === who ? one.changes : []))
    .reduce((sum, one) => sum + (one.op === "add" && one.path === POOL_PATHS.mana ? Math.max(0, -one.amount) : 0), 0);

const usesUp = ({ changes }: Application): boolean =>
  changes.some((change) => change.op === "use" || (change.op === "add" && Boolean(change.item)));

/** Whom a kind's blows are measured against and who is taken to strike at it, each with the moves that it mostly makes. */
export type Sparring = (kind: Kind) => { foe: Kind; ours: readonly Move[]; theirs: readonly Move[] };

export class Appraiser {
  private readonly appraisals = new Map<Move, Map<Kind | string, Appraisal>>();
  private readonly byKind = new Map<Kind, Map<string, unknown>>();
  private readonly lifted = new Map<Move, Map<string, number>>();

  /** `arena` holds a fight that has just begun. */
  constructor(
    private readonly arena: Memory,
    private readonly simulation: Simulation,
    private readonly sparring: Sparring,
  ) {}

  /** What a move does to one of a kind. */
  of(user: Kind, move: Move, target: Kind): Appraisal {
    const known = once(this.appraisals, move, () => new Map<Kind | string, Appraisal>());
    return (
      known.get(target) ?? once(known, target, () => this.appraise(user, move, this.subjectOf(user, target), target))
    );
  }

  /** What a move does to one who has fallen as this one has. */
  onFallen(user: Kind, move: Move, target: Kind, fallen: Character): Appraisal {
    const known = once(this.appraisals, move, () => new Map<Kind | string, Appraisal>());
    const { id } = target.character;
    return once(known, `${id} ${statusesOf(fallen).sort().join()}`, () => {
      const effects = fallen.effects.filter(({ statuses }) => statuses.length).map((one, at) => this.copyOf(one, at));
      const system = { ...fallen.system, turn: target.character.system.turn };
      return this.appraise(user, move, this.ready({ ...target.character, system, effects }), target);
    });
  }

  /** The chance that a move rids one of a kind of an effect. */
  lifts(user: Kind, move: Move, target: Kind, effect: Effect): number {
    const known = once(this.lifted, move, () => new Map<string, number>());
    return once(known, `${target.character.id} ${essenceText(effect)}`, () => {
      const [subject, held] = this.bearing(target, effect);
      let chance = 0;
      tryMove(this.worldWith(user.character, subject), move, user.character.id, subject.id, (tried) => {
        const { effects } = tried.world.character(subject.id);
        if (!effects.some(({ id, name }) => id === held.id || name === held.name)) chance += tried.chance;
      });
      return chance;
    });
  }

  /** What one effect does to one of a kind. */
  influenceOf(kind: Kind, effect: Effect): Influence {
    return this.about(kind, `effect ${essenceText(effect)}`, () => {
      const [subject, held] = this.bearing(kind, effect);
      return this.influenceIn(this.worldWith(subject), kind, [held]);
    });
  }

  private about<T>(kind: Kind, key: string, make: () => T): T {
    // The cast: each key is only ever made by one function.
    return once(
      once(this.byKind, kind, () => new Map<string, unknown>()),
      key,
      make,
    ) as T;
  }

  private ready(character: Character): Character {
    return prepared(this.arena.game, character, this.arena.snapshot.settings);
  }

  private copyOf(effect: Effect, at: number): Effect {
    return { ...essenceOf(effect), id: `held${at}` };
  }

  private bearing({ character }: Kind, effect: Effect): [Character, Effect] {
    const held = this.copyOf(effect, 0);
    const others = character.effects.filter((one) => essenceText(one) !== essenceText(effect));
    return [this.ready({ ...character, effects: [...others, held] }), held];
  }

  /** A friend is hurt, so that healing has something to do. */
  private subjectOf(user: Kind, { side, character }: Kind): Character {
    if (side !== user.side || !isStanding(character)) return character;
    return this.ready(withValue(character, POOL_PATHS.health, Math.ceil(poolOf(character, "health").max / 3)));
  }

  /** The fight as it has just begun, with some characters put in. */
  worldWith(...characters: Character[]): Memory {
    const world = this.arena.fork(undefined);
    for (const character of characters) world.play.characters.set(character.id, character);
    return world;
  }

  private appraise(user: Kind, move: Move, subject: Character, target: Kind): Appraisal {
    const who = user.character.id;
    const start = this.worldWith(user.character, subject);
    const losses = new Map<number, number>();
    const lasting = new Map<string, Lasting>();
    const found = { ownHealth: 0, mana: 0, restores: 0, spends: false, raises: 0 };
    const gainedBy = ({ world }: Tried, { character: { id } }: Kind): Effect[] => {
      const [before, after] = [start.character(id), world.character(id)];
      // The statuses of the fallen are counted as the health that was lost.
      return isStanding(after) ? after.effects.filter((one) => !before.effects.some(({ id }) => id === one.id)) : [];
    };
    tryMove(start, move, who, subject.id, (tried, price) => {
      const { world, chance, asked } = tried;
      const [amount, mana] = [-asked(subject.id, "health"), manaIn(price, who)];
      if (amount) losses.set(amount, chance + (losses.get(amount) ?? 0));
      found.mana = Math.max(found.mana, mana);
      found.spends ||= price.some((one) => one.who === who && usesUp(one));
      if (!isStanding(subject) && world.game.canAct(world.character(subject.id))) found.raises += chance;
      if (subject.id === who) found.restores += chance * Math.max(0, asked(who, "mana") + mana);
      else found.ownHealth += chance * asked(who, "health");
      const gains = [...new Set([user, target])].map((kind) => ({ kind, effects: gainedBy(tried, kind) }));
      const text = gains.map(({ effects }) => effects.map(essenceText).join()).join(" ");
      for (const [at, { kind, effects }] of gains.entries())
        if (effects.length)
          once(lasting, `${at} ${text}`, () => this.lastingIn(world, user, kind, effects)).chance += chance;
    });
    const all = [...losses].map(([amount, chance]) => ({ amount, chance }));
    return { ...found, losses: all, lasting: [...lasting.values()] };
  }

  private lastingIn(world: Memory, user: Kind, kind: Kind, effects: readonly Effect[]): Lasting {
    // What is in a zone lasts as long as the zone, which its user holds.
    const { effects: own } = world.character(user.character.id);
    const sources = own.filter(({ flags }) => effects.some((one) => hangsOn(one, flags.key)));
    let measured: Influence | undefined;
    return {
      chance: 0,
      onUser: kind === user,
      effects,
      turns: Math.min(...[...effects, ...sources].map((effect) => turnsOf(effect, world.snapshot.clock))),
      bearer: world.character(kind.character.id),
      influence: () => (measured ??= this.influenceIn(world, kind, effects)),
    };
  }

  /** Compares a character that holds some effects with the same one without them. */
  private influenceIn(world: Memory, kind: Kind, effects: readonly Effect[]): Influence {
    const bearer = world.character(kind.character.id);
    const rid = world.fork(undefined);
    const others = bearer.effects.filter(({ id }) => !effects.some((one) => one.id === id));
    rid.play.characters.set(bearer.id, this.ready({ ...bearer, effects: others }));
    const [now, usual] = [world, rid].map((one) => this.turnIn(one, bearer.id, effects)) as [Turn, Turn];
    const own = kind.character.effects.filter((one) => !effects.some((held) => essenceText(held) === essenceText(one)));
    const [dealt, taken] = this.blowsOf(kind, [...own, ...effects]);
    const [usuallyDealt, usuallyTaken] = this.blowsOf(kind, own);
    return {
      dealt: dealt ? (dealt + LITTLE) / (usuallyDealt + LITTLE) : Number(!usuallyDealt),
      taken: (taken + LITTLE) / (usuallyTaken + LITTLE),
      health: now.health - usual.health,
      mana: now.mana - usual.mana,
      stays: now.stays,
      feeds: now.feeds - usual.feeds,
    };
  }

  private turnIn(start: Memory, who: string, effects: readonly Effect[]): Turn {
    const turn = { health: 0, mana: 0, stays: 0, feeds: 0 };
    const users = new Set(effects.flatMap(({ flags: { user } }) => (user && user !== who ? user : [])));
    tryTurn(start, this.simulation, who, ({ world, chance, asked }) => {
      turn.health += chance * asked(who, "health");
      turn.mana += chance * asked(who, "mana");
      for (const user of users) turn.feeds += chance * asked(user, "health");
      const held = world.character(who).effects;
      // A zone renews its effect in each turn.
      const remains = (effect: Effect): boolean =>
        held.some((one) => one.id === effect.id || essenceText(one) === essenceText(effect));
      if (effects.every(remains)) turn.stays += chance;
    });
    return turn;
  }

  /** The mean harm that one of a kind deals and takes, if it holds these effects. */
  private blowsOf(kind: Kind, effects: readonly Effect[]): [dealt: number, taken: number] {
    return this.about(kind, `blows ${effects.map(essenceText).join()}`, () => {
      const { foe, ours, theirs } = this.sparring(kind);
      const self = this.ready({ ...kind.character, effects: effects.map((one, at) => this.copyOf(one, at)) });
      // Out of the fight, so that nothing depends on whose turn it is.
      const snapshot = { ...this.worldWith(foe.character, self).snapshot, fights: [] };
      const harm = (moves: readonly Move[], who: string, target: string): number =>
        moves.reduce(
          (sum, move) => sum + (isRefused(snapshot, move, who, target) ? 0 : meanHarm(snapshot, move, who, target)),
          0,
        );
      return [harm(ours, self.id, foe.character.id), harm(theirs, foe.character.id, self.id)];
    });
  }
}

type Turn = Pick<Influence, "health" | "mana" | "stays" | "feeds">;
