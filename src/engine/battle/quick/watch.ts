/** A view of a world that notes what a rule reads of it, besides the items and effects of two characters. */
import { POOLS, isStanding, poolOf, type Character, type PoolName } from "#engine/character.ts";
import { present } from "#engine/procedure.ts";
import type { Fight, Snapshot } from "#engine/snapshot.ts";
import type { Data } from "#engine/system.ts";

/** Who acts, and on whom. They may be the same. */
export type Pair = readonly [actor: string, target: string];

/** The same two, as they are now. */
export type Both = readonly [actor: Character, target: Character];

/** Something that can be read again in another fight, to see whether it is the same there. */
export type Question = (both: Both, fight: Fight | undefined) => unknown;

const TALLIES: Question = ([actor, target], fight) => {
  let text = "";
  for (const { who, name, count } of fight?.tallies ?? [])
    if (who === actor.id || who === target.id) text += `${Number(who === actor.id)}${name}${count}`;
  return text;
};

const OF_FIGHT: Partial<Record<string, Question>> = {
  tallies: TALLIES,
  round: (_both, fight) => fight?.round,
  reached: (_both, fight) => fight?.reached,
};

/** The same object, but that `onRead` is told of each key that is read. */
const noting = <T extends object>(real: T, onRead: (key: string) => void): T =>
  new Proxy(real, {
    get(_real, key) {
      if (typeof key === "string") onRead(key);
      return real[key as keyof T];
    },
  });

/** The pair are given as they are watched. Asking for anyone else strays. */
class Cast extends Map<string, Character> {
  constructor(
    private readonly real: Snapshot["characters"],
    private readonly stray: () => void,
  ) {
    super();
  }

  private get everyone(): Snapshot["characters"] {
    this.stray();
    return this.real;
  }

  override get(who: string): Character | undefined {
    return who ? (super.get(who) ?? this.everyone.get(who)) : undefined;
  }

  override has(who: string): boolean {
    return this.get(who) !== undefined;
  }

  override keys(): MapIterator<string> {
    return this.everyone.keys();
  }

  override values(): MapIterator<Character> {
    return this.everyone.values();
  }

  override [Symbol.iterator](): MapIterator<[string, Character]> {
    return this.everyone.entries();
  }
}

export class Watch {
  private readonly questions = new Map<string, Question>();

  /** `idOf` gives the same for equal objects. */
  constructor(private readonly idOf: (data: object) => number) {}

  private questionAbout(role: 0 | 1, part: "system" | "numbers", key: string): Question {
    const name = `${role} ${part} ${key}`;
    let question = this.questions.get(name);
    if (question) return question;
    const pool: PoolName | undefined = part === "system" ? POOLS.find((one) => one === key) : undefined;
    if (pool) question = (both) => poolOf(both[role], pool).value;
    else
      question = (both) => {
        // The cast: any key may be asked for.
        const value = (both[role][part] as object as Data)[key];
        return typeof value === "object" && value ? this.idOf(value) : value;
      };
    this.questions.set(name, question);
    return question;
  }

  /**
   * A world with one fight at most. `tell` is told of each question as it is first asked. It is told with none when
   * something is read that is not worth comparing: the time, or somebody else.
   */
  over(real: Snapshot, pair: Pair, tell: (question?: Question) => void): Snapshot {
    const asked = new Set<Question>();
    const ask = (question: Question): void => {
      if (!asked.has(question)) tell(question);
      asked.add(question);
    };
    // The turn may be compared with one that an effect remembers, which no question asks.
    const remembers = pair.some((who) => present(real, who).effects.some(({ flags }) => flags.turn !== undefined));
    const characters = new Cast(real.characters, tell);
    for (const role of [1, 0] as const) {
      const character = present(real, pair[role]);
      const system = noting(character.system, (key) => {
        if (key !== "turn") ask(this.questionAbout(role, "system", key));
        else if (remembers) tell();
      });
      const numbers = noting(character.numbers, (key) => ask(this.questionAbout(role, "numbers", key)));
      characters.set(character.id, { standing: isStanding(character), ...character, system, numbers });
    }
    const fights = real.fights.map((fight) =>
      noting(fight, (key) => {
        const question = OF_FIGHT[key];
        if (key === "point" || (question && question !== TALLIES && remembers)) tell();
        else if (question) ask(question);
      }),
    );
    const clock = noting(real.clock, (key) => void (key === "now" && tell()));
    const alliesOn: Snapshot["alliesOn"] = (...given) => {
      tell();
      return real.alliesOn?.(...given) ?? [];
    };
    return { characters, fights, clock, settings: real.settings, alliesOn };
  }
}
