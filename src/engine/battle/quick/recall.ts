/**
 * A pure procedure comes to the same for the same dice and the same answers to what it reads. So each run is kept as a
 * path in a tree, and a later one that follows that path to its end is not run at all.
 */
import type { Ask, DiceAsk } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import type { Both, Question, Watch } from "./watch.ts";

/** What is known from one point on: nothing yet, what is asked there, or the end. Null ends what cannot be kept. */
export interface Tree<T> {
  ask?: DiceAsk;
  question?: Question;
  branches?: Map<unknown, Tree<T>>;
  end?: T | null;
}

export const newTree = <T>(): Tree<T> => ({ ask: undefined, question: undefined, branches: undefined, end: undefined });

/** The world that a procedure is run in. */
export interface Thrower {
  readonly snapshot: Snapshot;
  /** Faces that are thrown before any new ones. */
  readonly dice: number[];
  throwDice(ask: DiceAsk): number[];
  reply(ask: Ask): unknown;
}

/** Works something out on a watched world; null if that cannot be kept. */
export type Work<T> = (snapshot: Snapshot, answer: (ask: Ask) => unknown) => T | null;

/** The same for faces that come to the same, as the odds count them. */
function classOf({ alike, dice }: DiceAsk, faces: readonly number[]): unknown {
  if (alike) return alike(faces);
  let [key, at] = [0, 0];
  for (const { count, faces: sides } of dice) {
    key *= count * sides + 1;
    for (const end = at + count; at < end; at++) key += faces[at] ?? 0;
  }
  return key;
}

export class Recall {
  size = 0;

  constructor(private readonly watch: Watch) {}

  /**
   * What some work comes to with the world's next dice, done now unless it was before. Null says that the real steps
   * must be played, and they then meet the same dice.
   */
  of<T>(root: Tree<T>, world: Thrower, both: Both, work: Work<T>, keyOf = classOf): T | null {
    const drawn: number[] = [];
    let tree: Tree<T> | undefined = root;
    while (tree?.branches) {
      const { ask, question, branches }: Tree<T> = tree;
      if (ask) {
        const faces = world.throwDice(ask);
        for (const face of faces) drawn.push(face);
        tree = branches?.get(keyOf(ask, faces));
      } else tree = branches?.get(question?.(both, world.snapshot.fights[0]));
    }
    if (tree?.end) return tree.end;
    if (drawn.length) world.dice.unshift(...drawn);
    return tree?.end === null ? null : this.learn(root, world, both, work, keyOf);
  }

  private learn<T>(root: Tree<T>, world: Thrower, both: Both, work: Work<T>, keyOf: typeof classOf): T | null {
    const drawn: number[] = [];
    let [tree, strayed] = [root, false];
    function branch(answer: unknown): void {
      const branches = (tree.branches ??= new Map<unknown, Tree<T>>());
      tree = branches.get(answer) ?? newTree();
      branches.set(answer, tree);
    }
    // Past a point at which it strayed, another run might ask for other things, so the path ends there.
    const watched = this.watch.over(world.snapshot, [both[0].id, both[1].id], (question) => {
      strayed ||= !question;
      if (strayed) return;
      tree.question ??= question;
      branch(question?.(both, world.snapshot.fights[0]));
    });
    const result = work(watched, (ask) => {
      if (ask.kind !== "dice") return world.reply(ask);
      const faces = world.throwDice(ask);
      drawn.push(...faces);
      if (strayed) return faces;
      tree.ask ??= ask;
      branch(keyOf(ask, faces));
      return faces;
    });
    this.size++;
    tree.end = strayed ? null : result;
    if (!tree.end) world.dice.unshift(...drawn);
    return tree.end;
  }
}
