/** A procedure is the rules of one step of play. It asks its host for dice and choices, and writes nothing. */
import type { Json } from "./system.ts";
import type { Change } from "./change.ts";
import type { Character } from "./character.ts";
import type { Snapshot, Tally } from "./snapshot.ts";
import type { Phrase, Slots } from "./text.ts";

export interface Dice {
  count: number;
  faces: number;
}

/** Answered with the faces, in order. `purpose` lets the table pick a Roll class. */
export interface DiceAsk {
  kind: "dice";
  who: string;
  purpose: string;
  dice: readonly Dice[];
  /** What the Roll adds, for those who read it. The procedure does its own sums. */
  modifier?: number;
  /** Kept in the Roll's options. */
  options?: object;
  /** Nobody chose to roll these, so nobody is asked to throw them by hand. */
  automatic?: boolean;
  /** For the odds: faces that give the same key come to the same. Unless given, each kind of dice counts by its sum. */
  alike?(faces: readonly number[]): unknown;
  /** For the odds: these dice only say how much, and decide no verdict. */
  sizeOnly?: boolean;
}

/** Answered with one of the options. The first is what happens if nobody has a preference. */
export interface ChoiceAsk {
  kind: "choice";
  who: string;
  purpose: string;
  options: readonly Json[];
}

/** A rule says no. The procedure goes on only if the narrator overrules it. */
export interface ObjectionAsk extends Phrase {
  kind: "objection";
}

export type Ask = DiceAsk | ChoiceAsk | ObjectionAsk;

/** A part of a procedure, for `yield*`. */
export type Asking<T> = Generator<Ask, T, unknown>;

/** What a procedure does to one character. On a card, a key is applied once until it is undone. */
export interface Application {
  who: string;
  key: string;
  changes: Change[];
  /** A price of the action, such as PM: it is undone only with the whole card. */
  cost?: boolean;
  /** It holds a roll that went against a player. Only the narrator can undo it, and the card shows that they did. */
  locked?: boolean;
  /** It is left out, rather than refused, if what it requires no longer holds. */
  optional?: boolean;
  /** What the card's ledger says of it, besides the numbers, items and statuses that changed. */
  note?: Phrase;
}

export interface Result<Outcome> {
  /** What happened, as JSON with every labelled term. A card stores it. */
  outcome: Outcome;
  /** What the time that it takes does. These, and the rules that they set off, are played before `changes`. */
  meanwhile?: Application[];
  changes: Application[];
  /** What it uses up in this round of a fight. */
  tallies?: Tally[];
  /** The moment to which it moves the world clock. */
  clock?: number;
}

export type Procedure<Outcome = unknown> = Asking<Result<Outcome>>;

/** Thrown when a procedure cannot go on, whatever the narrator says. */
export class Impossible extends Error {
  constructor(
    readonly key: TextKey,
    readonly slots: Slots = {},
    readonly about?: string,
  ) {
    super(key);
  }
}

/** A character of the snapshot, who must still exist. */
export function present<C extends Character>({ characters }: Snapshot<C>, who: string): C {
  const character = characters.get(who);
  if (!character) throw new Impossible("Notice.Missing");
  return character;
}

/** Rolls so many d6, or other dice. */
export function* roll(
  who: string,
  purpose: string,
  dice: number | readonly Dice[],
  more?: Omit<DiceAsk, "kind" | "who" | "purpose" | "dice">,
): Asking<number[]> {
  const list = typeof dice === "number" ? [{ count: dice, faces: 6 }] : dice;
  return (yield { kind: "dice", who, purpose, dice: list, ...more }) as number[];
}

export function* choose<T extends Json>(who: string, purpose: string, options: readonly T[]): Asking<T> {
  return (yield { kind: "choice", who, purpose, options }) as T;
}

/** Stops at each reason given, unless the narrator overrules it. */
export function* object(...reasons: (Phrase | false | null | undefined)[]): Asking<void> {
  for (const reason of reasons) if (reason) yield { kind: "objection", ...reason };
}

/** The sides of each die that is asked for, in order. */
export const sidesOf = ({ dice }: DiceAsk): number[] =>
  dice.flatMap(({ count, faces }) => Array<number>(count).fill(faces));

/** Runs a procedure to its end with a host that answers at once. */
export function run<T>(procedure: Asking<T>, answer: (ask: Ask) => unknown): T {
  let step = procedure.next();
  while (!step.done) step = procedure.next(answer(step.value));
  return step.value;
}
