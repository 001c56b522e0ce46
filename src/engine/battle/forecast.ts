/** Many fights between the same sides, and what they come to. Nothing is written. */
import type { Data } from "#engine/system.ts";
import { poolOf, type Character } from "#engine/character.ts";
import type { Game } from "#engine/game.ts";
import { stableId } from "#engine/json.ts";
import { Memory } from "#engine/memory.ts";
import { NO_TURN } from "#engine/turns.ts";
import { summonedBy } from "#engine/powers/summon.ts";
import type { Moulds } from "#engine/powers/summon-in-memory.ts";
import { once, type Kind } from "./appraisal.ts";
import { Arena } from "./arena.ts";
import { SIDES, type Side, type Simulation } from "./fighting.ts";
import { Playbook } from "./playbook.ts";
import { USUAL_TACTICS, type Tactics } from "./prospects.ts";
import { Lore } from "./quick/lore.ts";
import { QuickArena } from "./quick/quick-arena.ts";
import { Battle, type FightResult, type Setup, type Told } from "./simulated-fight.ts";

export const MOST_FIGHTERS = 100;
export const MOST_FIGHTS = 1_000_000;
export const MOST_ROUNDS = 30;

/** All but `game` and `simulation` is plain data, so that it can be sent to a worker. */
export interface Lineup {
  game: Game;
  simulation: Simulation;
  settings: unknown;
  /** A character may be there several times, for copies. */
  sides: Record<Side, readonly Character[]>;
  tactics?: Partial<Record<Side, Partial<Tactics>>>;
  /** By each character's id. */
  supplies?: Data;
  /** What its fighters may summon. */
  moulds?: Moulds;
  /** Whether copies share an initiative roll. They do unless this is false. */
  grouped?: boolean;
  /** By each character's id: what copies have in common, if not that id. */
  kinds?: Record<string, string>;
  seed: number;
}

export const DIFFICULTIES = ["trivial", "easy", "fair", "hard", "deadly", "hopeless"] as const;
export type FightDifficulty = (typeof DIFFICULTIES)[number];

/** The least chance of winning of each. */
export const LEAST_WIN: Record<FightDifficulty, number> = {
  trivial: 0.99,
  easy: 0.9,
  fair: 0.7,
  hard: 0.4,
  deadly: 0.1,
  hopeless: 0,
};

export const difficultyOf = (win: number): FightDifficulty =>
  DIFFICULTIES.find((one) => win >= LEAST_WIN[one]) ?? "hopeless";

/** The standard errors of a 95% interval. */
const Z = 1.96;

/** Half the width of the Wilson interval of a chance. */
const marginOf = (win: number, fights: number): number =>
  (Z * Math.sqrt(fights * win * (1 - win) + (Z * Z) / 4)) / (fights + Z * Z);

/** A chance that lies so near the edge of a band that these fights cannot place it is as well named by either. */
export const ENOUGH_FIGHTS = 400;
/** Each look is another chance for a run of luck to mislead, so there are few. */
const LOOK_EVERY = 50;

/** Whether the whole 95% interval of a chance lies in one band. */
export function isCertain(win: number, fights: number): boolean {
  const [middle, margin] = [(fights * win + (Z * Z) / 2) / (fights + Z * Z), marginOf(win, fights)];
  return fights >= ENOUGH_FIGHTS || difficultyOf(middle - margin) === difficultyOf(middle + margin);
}

export interface Outlook {
  fights: number;
  /** Each from 0 to 1. */
  win: number;
  lose: number;
  draw: number;
  /** Half the width of the 95% Wilson interval of `win`. */
  margin: number;
  difficulty: FightDifficulty;
  /** Enough fights have been played to name the difficulty. */
  certain: boolean;
  /** The share of fights that ended in each round, from the first. */
  rounds: number[];
  heroes: { name: string; fall: number; die: number; mana: number }[];
  /** The powers that were not played, the foes' first, and the same by side. */
  unplayed: string[];
  unplayedBy: Record<Side, string[]>;
}

/** What is counted of one fight. */
export interface Ending extends Pick<FightResult, "winner" | "rounds"> {
  heroes: { fall: boolean; die: boolean; mana: number }[];
}

/** A character as it enters a fight of its own: in no other, and with nobody to ask. */
const entering = (character: Character, id: string): Character => ({
  ...character,
  id,
  played: false,
  system: { ...character.system, turn: NO_TURN },
  effects: character.effects.map((effect) => ({ ...effect, flags: { ...effect.flags, encounter: undefined } })),
});

/** A summoned creature's actor has the id that its summoner's effect gives it. */
function summonedAmong({ vocabulary }: Game, characters: readonly Character[]): Setup["summoned"] {
  return [...new Set(characters)].flatMap(({ id: by, effects }) =>
    effects.flatMap((effect) =>
      summonedBy(vocabulary, by, effect).flatMap((creature) => {
        const id = characters.find((one) => one.id.endsWith(creature.id))?.id;
        return id ? { id, by, effect: effect.id } : [];
      }),
    ),
  );
}

export class Forecast {
  private readonly start: Memory;
  private readonly setup: Setup;
  private readonly sides: ReadonlyMap<string, Side>;
  private lore: Lore;
  private unplayed?: Record<Side, string[]>;
  /** Of the creatures that were summoned in the fights that were told. */
  private readonly names = new Map<string, string>();
  private readonly ends = { heroes: 0, foes: 0, draw: 0 };
  private readonly rounds: number[] = [];
  private readonly heroes: { id: string; fall: number; die: number; mana: number }[];
  /** By each fight's index, whether it has been counted. */
  private readonly counted = new Uint8Array(MOST_FIGHTS);
  private first = 0;
  private certain = false;
  fights = 0;

  constructor(readonly lineup: Lineup) {
    const { game, simulation, settings, sides, supplies, moulds = {}, grouped = true, kinds } = lineup;
    const start = (this.start = new Memory(game, settings));
    const all = SIDES.flatMap((side) => sides[side].map((character) => ({ side, character })));
    const entered = all.map(({ side, character }, at) => {
      const id =
        all.findIndex((one) => one.character.id === character.id) === at ? character.id : `${character.id}#${at}`;
      start.play.characters.set(id, entering(character, id));
      return {
        id,
        side,
        original: character.id,
        group: grouped ? `${side} ${kinds?.[character.id] ?? character.id}` : id,
      };
    });
    // All are there before any is settled, so that no effect loses its source.
    for (const { id } of entered) start.add(start.character(id));
    const idsOf = (side: Side): string[] => entered.flatMap((one) => (one.side === side ? one.id : []));
    this.sides = new Map(entered.map(({ id, side }) => [id, side]));
    const trials = new Arena(start, simulation, this.sides, 0);
    trials.startFight(entered.map(({ id }) => id));
    const playbook = new Playbook(trials, simulation, { heroes: idsOf("heroes"), foes: idsOf("foes") }, moulds);
    const known = new Map<string, Kind>();
    // So that a seed gives the same fights in whatever order a side was listed.
    const byName = (a: { id: string }, b: { id: string }): number => {
      const [first, second] = [start.character(a.id).name, start.character(b.id).name];
      return Number(first > second) - Number(first < second);
    };
    const seated = SIDES.flatMap((side) => entered.filter((one) => one.side === side).sort(byName));
    const fighters = seated.map(({ original, ...one }) => {
      const { length } = entered.filter((other) => other.side === one.side && other.original === original);
      const enter = (): Kind => playbook.enter(one.side, trials.character(one.id), length, supplies?.[original]);
      return { ...one, kind: once(known, `${one.side} ${original}`, enter) };
    });
    const tactics = {
      heroes: { ...USUAL_TACTICS.heroes, ...lineup.tactics?.heroes },
      foes: { ...USUAL_TACTICS.foes, ...lineup.tactics?.foes },
    };
    this.setup = {
      simulation,
      playbook,
      fighters,
      tactics,
      summoned: summonedAmong(
        game,
        all.map(({ character }) => character),
      ),
    };
    const distinct = [...known.values()];
    this.lore = new Lore(start, simulation, new Map(fighters.map(({ id, kind }) => [id, distinct.indexOf(kind)])));
    this.heroes = idsOf("heroes").map((id) => ({ id, fall: 0, die: 0, mana: 0 }));
  }

  /** Each fight has dice of its own, so the result does not depend on how the work is cut up. */
  private fight(index: number, everyStep: boolean, told?: Told[]): FightResult & { world: Memory } {
    const seed = parseInt(stableId(`${this.lineup.seed} ${index}`).slice(0, 8), 16);
    const { start, sides } = this;
    const { simulation } = this.lineup;
    if (this.lore.isFull) this.lore = new Lore(start, simulation, this.lore.kinds);
    const world = everyStep
      ? new Arena(start, simulation, sides, seed)
      : new QuickArena(start, simulation, sides, seed, this.lore);
    const battle = new Battle(world, this.setup, told);
    const result = battle.play(MOST_ROUNDS);
    for (const [id, name] of told ? battle.names : []) this.names.set(id, name);
    return { ...result, world };
  }

  /** Plays a fight, and does not count it. With `everyStep` it draws on no earlier fight, and ends the same. */
  endingOf(index: number, everyStep = false): Ending {
    const { winner, rounds, fell, world } = this.fight(index, everyStep);
    const heroes = this.heroes.map(({ id }) => {
      const first = this.start.character(id);
      // One who was summoned may be gone.
      const last = world.snapshot.characters.get(id) ?? first;
      const mana = Math.max(0, poolOf(first, "mana").value - poolOf(last, "mana").value);
      return { fall: fell.has(id), die: this.lineup.simulation.isDying(last), mana };
    });
    return { winner, rounds, heroes };
  }

  /** Counts a fight once, wherever it was played. */
  count(index: number, { winner, rounds, heroes }: Ending): void {
    if (this.counted[index]) return;
    this.counted[index] = 1;
    this.fights++;
    this.ends[winner ?? "draw"]++;
    if (this.fights % LOOK_EVERY === 0) this.certain ||= isCertain(this.ends.heroes / this.fights, this.fights);
    this.rounds[rounds - 1] = (this.rounds[rounds - 1] ?? 0) + 1;
    for (const [at, hero] of this.heroes.entries())
      for (const name of ["fall", "die", "mana"] as const) hero[name] += Number(heroes[at]?.[name]);
  }

  /** Plays the first fight that is not yet counted, and counts it. */
  next(): void {
    while (this.counted[this.first]) this.first++;
    this.count(this.first, this.endingOf(this.first));
  }

  /** One of the fights, blow by blow. */
  sample(index: number): { told: Told[]; winner: Side | null } {
    const told: Told[] = [];
    return { told, winner: this.fight(index, true, told).winner };
  }

  /** Copies are numbered. */
  nameOf(id: string): string {
    const summoned = this.names.get(id);
    if (summoned !== undefined) return summoned;
    const { name } = this.start.character(id);
    const namesakes = this.setup.fighters.filter((one) => this.start.character(one.id).name === name);
    return namesakes.length > 1 ? `${name} ${namesakes.findIndex((one) => one.id === id) + 1}` : name;
  }

  /** Whether enough fights have been played to name the difficulty. Once they have, that stays so. */
  get isCertain(): boolean {
    return this.certain;
  }

  get outlook(): Outlook {
    const { fights, ends } = this;
    const share = (count = 0): number => count / (fights || 1);
    const win = share(ends.heroes);
    const { playbook } = this.setup;
    const { foes, heroes } = (this.unplayed ??= {
      foes: playbook.unplayed("foes"),
      heroes: playbook.unplayed("heroes"),
    });
    return {
      fights,
      win,
      lose: share(ends.foes),
      draw: share(ends.draw),
      margin: marginOf(win, fights),
      difficulty: difficultyOf(win),
      certain: this.isCertain,
      rounds: Array.from(this.rounds, (count) => share(count)),
      heroes: this.heroes.map(({ id, fall, die, mana }) => ({
        name: this.nameOf(id),
        fall: share(fall),
        die: share(die),
        mana: share(mana),
      })),
      unplayed: [...new Set([...foes, ...heroes])],
      unplayedBy: { foes: [...foes], heroes: [...heroes] },
    };
  }
}

/** The count from 1 to `most` whose chance of winning is nearest the middle of a difficulty. More foes never make it easier. */
export async function countFor(
  difficulty: FightDifficulty,
  most: number,
  winWith: (count: number) => Promise<number> | number,
): Promise<number> {
  const easier = DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) - 1];
  const wanted = (LEAST_WIN[difficulty] + (easier ? LEAST_WIN[easier] : 1)) / 2;
  const wins = new Map<number, number>();
  const tooEasy = async (count: number): Promise<boolean> =>
    (wins.set(count, await winWith(count)).get(count) ?? 0) > wanted;
  let [low, high] = [0, 1];
  while (high < most && (await tooEasy(high))) [low, high] = [high, Math.min(most, 2 * high)];
  if (!wins.has(high)) await tooEasy(high);
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (await tooEasy(middle)) low = middle;
    else high = middle;
  }
  const gap = (count: number): number => {
    const win = wins.get(count) ?? Infinity;
    return Math.abs(win - wanted) + Number(difficultyOf(win) !== difficulty);
  };
  return low && gap(low) < gap(high) ? low : high;
}
