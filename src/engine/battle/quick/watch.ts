/** A view of a world that notes what a rule reads of it, besides the stances of two characters. */
import { isStanding, poolOf, type Character, type PoolName } from "#engine/character.ts";
import type { Snapshot } from "#engine/snapshot.ts";

/** Who acts, and on whom. They may be the same. */
export type Pair = readonly [actor: string, target: string];

/** Something that can be read again in another fight, to see whether it is the same there. */
export type Question = (snapshot: Snapshot, pair: Pair) => string | number;

const poolQuestion =
  (role: 0 | 1, pool: PoolName): Question =>
  ({ characters }, pair) => {
    const character = characters.get(pair[role]);
    return character ? poolOf(character, pool).value : 0;
  };

const TALLIES: Question = ({ fights }, pair) => {
  let text = "";
  for (const { who, name, count } of fights[0]?.tallies ?? [])
    if (pair.includes(who)) text += `${pair.indexOf(who)}${name}${count}`;
  return text;
};

const ROUND: Question = ({ fights }) => fights[0]?.round ?? 0;
const REACHED: Question = ({ fights }) => fights[0]?.reached ?? 0;

/** An object whose listed values are read anew each time. */
function live<T extends object>(readers: { [K in keyof T]: () => T[K] }): T {
  const properties = Object.entries<() => unknown>(readers).map(([key, get]) => [key, { get, enumerable: true }]);
  return Object.defineProperties({}, Object.fromEntries(properties) as PropertyDescriptorMap) as T;
}

export class Watch {
  private readonly snapshot: Snapshot;
  private readonly fights: Snapshot["fights"];
  // The cast: `start` gives it before anything is read.
  private real = undefined as unknown as Snapshot;
  private pair: Pair = ["", ""];
  private watched: (Character | undefined)[] = [];
  private asked: Question[] = [];
  private tell: (question?: Question) => void = () => {};
  private readonly pools = ([0, 1] as const).map((role) => ({
    health: this.pool(role, "health"),
    mana: this.pool(role, "mana"),
  }));

  constructor() {
    const stray =
      <T>(read: () => T) =>
      (): T => {
        this.tell();
        return read();
      };
    const fight = (): Snapshot["fights"][number] => this.real.fights[0] as Snapshot["fights"][number];
    const everyone = stray(() => this.real.characters);
    const characters: Snapshot["characters"] = {
      get: (who) =>
        this.pair.includes(who) ? this.watched[this.pair.indexOf(who)] : who ? everyone().get(who) : undefined,
      has: (who) => this.pair.includes(who) || everyone().has(who),
      forEach: (visit) => everyone().forEach(visit),
      entries: () => everyone().entries(),
      keys: () => everyone().keys(),
      values: () => everyone().values(),
      [Symbol.iterator]: () => everyone().entries(),
      get size() {
        return everyone().size;
      },
    };
    const clock = live<Snapshot["clock"]>({
      now: stray(() => this.real.clock.now),
      world: () => this.real.clock.world,
      turnSeconds: () => this.real.clock.turnSeconds,
    });
    const first = live<Snapshot["fights"][number]>({
      id: () => fight().id,
      members: () => fight().members,
      round: () => this.aboutTurn(ROUND, fight().round),
      reached: () => this.aboutTurn(REACHED, fight().reached),
      point: stray(() => fight().point),
      roundsBack: () => fight().roundsBack,
      lag: () => fight().lag,
      tallies: () => this.answer(TALLIES, fight().tallies),
    });
    const alliesOn: Snapshot["alliesOn"] = (...given) => stray(() => this.real.alliesOn?.(...given) ?? [])();
    this.fights = [first];
    this.snapshot = { characters, clock, fights: [], settings: undefined, alliesOn };
  }

  private answer<T>(question: Question, value: T): T {
    if (!this.asked.includes(question)) {
      this.asked.push(question);
      this.tell(question);
    }
    return value;
  }

  /** The turn may be compared with one that an effect remembers, which no question asks. */
  private aboutTurn(question: Question, value: number): number {
    if (this.watched.some((one) => one?.effects.some(({ flags }) => flags.turn !== undefined))) this.tell();
    return this.answer(question, value);
  }

  private pool(role: 0 | 1, name: PoolName): Character["system"][PoolName] {
    const question = poolQuestion(role, name);
    const stored = (): Character["system"][PoolName] | undefined =>
      this.real.characters.get(this.pair[role])?.system[name];
    return live({
      value: () => this.answer(question, stored()?.value ?? null),
      override: () => stored()?.override ?? null,
    });
  }

  /**
   * Starts on a world with one fight at most. `tell` is told of each question as it is first asked. It is told with none when
   * something is read that is not worth comparing: the time, or somebody else.
   */
  start(real: Snapshot, pair: Pair, tell: (question?: Question) => void): Snapshot {
    this.real = real;
    this.pair = pair;
    this.tell = tell;
    this.asked = [];
    this.snapshot.settings = real.settings;
    this.snapshot.fights = real.fights.length ? this.fights : [];
    this.watched = pair.map((who, role) => {
      const character = real.characters.get(who);
      if (!character) return undefined;
      const { health, mana } = this.pools[role] ?? character.system;
      return { ...character, standing: isStanding(character), system: { ...character.system, health, mana } };
    });
    return this.snapshot;
  }
}
