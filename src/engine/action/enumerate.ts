/** Runs a procedure over every way in which its dice can fall. */
import { sidesOf, type Asking, type Dice, type DiceAsk } from "#engine/procedure.ts";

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
  const sides = sidesOf(ask);
  if (ask.sizeOnly) return [{ faces: middling(sides), chance: 1 }];
  if (ask.alike) {
    const all = remembered(sides.join(), () => sides.map(oneDie).reduce(combined, NO_DICE));
    return merged(all, ask.alike);
  }
  return ask.dice.map((dice) => remembered(`${dice.count}d${dice.faces}`, () => bySum(dice))).reduce(combined, NO_DICE);
}

/**
 * Visits each ending with its chance. A generator cannot be forked, so `start` is called anew for each. Choices take
 * their first option, and objections are passed over.
 */
export function enumerate<T>(start: () => Asking<T>, visit: (value: T, chance: number) => void): void {
  const path: { falls: Fall[]; index: number }[] = [];
  do {
    const procedure = start();
    let [depth, chance, step] = [0, 1, procedure.next()];
    while (!step.done) {
      const ask = step.value;
      if (ask.kind === "dice") {
        const { falls, index } = (path[depth++] ??= { falls: fallsOf(ask), index: 0 });
        const { faces = [], chance: share = 0 } = falls[index] ?? {};
        chance *= share;
        step = procedure.next(faces.slice());
      } else step = procedure.next(ask.kind === "choice" ? ask.options[0] : true);
    }
    visit(step.value, chance);
    for (let last; (last = path.at(-1)) && ++last.index === last.falls.length;) path.pop();
  } while (path.length);
}
