/** Runs a procedure over every way in which its dice can fall. */
import { run, sidesOf, type Ask, type Asking, type Dice, type DiceAsk } from "#engine/procedure.ts";

/** Faces that stand for all those that come to the same, and how likely those are together. */
interface Fall {
  faces: number[];
  chance: number;
}

/** Every pairing of one fall from each list. */
const combined = (first: readonly Fall[], second: readonly Fall[]): Fall[] =>
  first.flatMap((a) => second.map((b) => ({ faces: [...a.faces, ...b.faces], chance: a.chance * b.chance })));

function merged(falls: readonly Fall[], keyOf: (faces: readonly number[]) => unknown): Fall[] {
  const byKey = new Map<unknown, Fall>();
  for (const { faces, chance } of falls) {
    const key = keyOf(faces);
    const first = byKey.get(key);
    if (first) first.chance += chance;
    else byKey.set(key, { faces, chance });
  }
  return [...byKey.values()];
}

const NO_DICE: Fall[] = [{ faces: [], chance: 1 }];

const oneDie = (sides: number): Fall[] =>
  Array.from({ length: sides }, (_, index) => ({ faces: [index + 1], chance: 1 / sides }));

const sumOf = (faces: readonly number[]): number => faces.reduce((sum, face) => sum + face, 0);

function bySum({ count, faces }: Dice): Fall[] {
  let falls = NO_DICE;
  for (let die = 0; die < count; die++) falls = merged(combined(falls, oneDie(faces)), sumOf);
  return falls;
}

/** Faces that add up to the mean, as nearly as whole numbers can. */
const middling = (sides: readonly number[]): number[] =>
  sides.map((most, index) => (index % 2 ? Math.floor : Math.ceil)((most + 1) / 2));

const known = new Map<string, Fall[]>();

function remembered(key: string, make: () => Fall[]): Fall[] {
  if (!known.has(key)) known.set(key, make());
  return known.get(key) ?? [];
}

function fallsOf(ask: DiceAsk): Fall[] {
  if (ask.alike) {
    const sides = sidesOf(ask);
    const all = remembered(sides.join(), () => sides.map(oneDie).reduce(combined, NO_DICE));
    return merged(all, ask.alike);
  }
  return ask.dice.map((dice) => remembered(`${dice.count}d${dice.faces}`, () => bySum(dice))).reduce(combined, NO_DICE);
}

/** So many falls, equally likely, that are spread evenly over some. `offset` says where in its share each lies. */
function thinned(falls: readonly Fall[], length: number, offset: number): Fall[] {
  if (falls.length <= length) return [...falls];
  let [at, passed] = [0, 0];
  return Array.from({ length }, (_, share) => {
    while (at < falls.length - 1 && passed + (falls[at]?.chance ?? 0) <= (share + offset) / length)
      passed += falls[at++]?.chance ?? 0;
    return { faces: falls[at]?.faces ?? [], chance: 1 / length };
  });
}

/** The falls that are gone through for some dice, which are reached with a chance. */
export type Grain = (ask: DiceAsk, chance: number) => Fall[];

/** Every fall of the dice that decide a verdict, and a middling one of those that only say how much. */
const EXACT: Grain = (ask) => (ask.sizeOnly ? [{ faces: middling(sidesOf(ask)), chance: 1 }] : fallsOf(ask));

/** Every face of every die, for a question that the procedure's own `alike` does not foresee. */
export const EVERY_FACE: Grain = (ask) => fallsOf({ ...ask, alike: String });

/** Its multiples fill the range from 0 to 1 most evenly. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/**
 * A grain that visits about so many endings at most, however many dice are rolled. A pool is taken at six of its sums,
 * and dice that only say how much at a low and a high one.
 */
export function roughly(endings: number): Grain {
  let turn = 0;
  return (ask, chance) => {
    const wanted = ask.alike ? Infinity : ask.sizeOnly ? 2 : 6;
    const room = Math.max(1, Math.floor(chance * endings));
    // Where there is no room for all, each visit takes other falls, so that together they still cover the dice.
    const offset = room < wanted ? (0.5 + turn++ * GOLDEN) % 1 : 0.5;
    return thinned(fallsOf(ask), Math.min(wanted, room), offset);
  };
}

/**
 * Visits each way in which something that asks for dice can end, with its chance. `play` is called anew for each.
 * Choices take their first option, and objections are passed over.
 */
export function everyWay<T>(
  play: (answer: (ask: Ask) => unknown) => T,
  visit: (value: T, chance: number) => void,
  grain = EXACT,
): void {
  const path: { falls: Fall[]; index: number }[] = [];
  let [depth, chance] = [0, 1];
  function answer(ask: Ask): unknown {
    if (ask.kind !== "dice") return ask.kind === "choice" ? ask.options[0] : true;
    const { falls, index } = (path[depth++] ??= { falls: grain(ask, chance), index: 0 });
    const { faces = [], chance: share = 0 } = falls[index] ?? {};
    chance *= share;
    return faces.slice();
  }
  do {
    [depth, chance] = [0, 1];
    const value = play(answer);
    visit(value, chance);
    for (let last; (last = path.at(-1)) && ++last.index === last.falls.length;) path.pop();
  } while (path.length);
}

/** The same for a procedure. A generator cannot be forked, so `start` is called anew for each ending. */
export const enumerate = <T>(start: () => Asking<T>, visit: (value: T, chance: number) => void, grain = EXACT): void =>
  everyWay((answer) => run(start(), answer), visit, grain);
