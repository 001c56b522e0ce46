/** What some changes come to once they are settled, kept for the next character in the same stance. */
import { once } from "#engine/battle/appraisal.ts";
import type { Change, Step } from "#engine/change.ts";
import { POOLS, POOL_PATHS, poolOf, type Character, type Effect, type PoolName } from "#engine/character.ts";
import type { Game } from "#engine/game.ts";
import { sourceHolds } from "#engine/lasting.ts";
import { Plan } from "#engine/plan.ts";
import type { Settled } from "#engine/play.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { afterStep } from "#engine/steps.ts";
import { countsTurns, isDated, isTimer, type Reading } from "./stances.ts";

/** A list of changes, read once. */
interface Wish {
  /** Those that a fight may come to read. */
  changes: Change[];
  tags: string[];
  /** The pools that it moves. */
  pools: PoolName[];
  /** The most health that one of its changes takes. */
  harm: number;
  /** It notes a turn. */
  isTurn: boolean;
  /** It leaves an effect, which may name its bearer, so copies do not share what it comes to. */
  isOwn: boolean;
  /** Missing if what it comes to can never be kept. */
  record?: Results;
  /** If all that it does is move one pool: what followed from any such move in the same direction. */
  rough?: Results;
}

/** What equal lists of changes came to, by stance and pools; null where that cannot be kept. */
interface Results {
  id: string;
  results: Map<number, Known | null>;
}

interface Known {
  steps: Step[];
  /** What the character is like after it. */
  after: Pick<Reading, "stance" | "system" | "counts">;
  numbers: Character["numbers"];
  /** What it made of each list of items or effects. Sharing them saves reading their rules again. */
  lists?: WeakMap<object, readonly unknown[]>;
}

/** It names a moment, or begins something that is known by the write that began it. */
const DATED = /"(?:world":"[^"]|(?:turn|upkeep|summons)":|until":"damage")/;

/** Such a tag says who struck or what led to it. Triggers read those, and settle does not. */
export const isPlainTag = (tag: string): boolean => tag.startsWith("blow:") || tag.startsWith("chain:");

/** A key tells apart pools of so many points, and the sources of so many effects. */
const MOST_POINTS = 2048;
const MOST_EFFECTS = 10;

/** Time is charged whenever a character is next settled, so a countdown that has not run out can wait. */
const isTick = (step: Step): boolean =>
  step.op === "set" && isTimer(step.from) && isTimer(step.to) && step.to.left > 0 && step.to.left < step.from.left;

/** Whether a change or a step is about an effect that a stance does not hold whole. */
function namesDated({ effects }: Character, one: Change | Step): boolean {
  const id = one.op === "delete" && one.name === "ActiveEffect" ? one.id : "effect" in one && one.effect;
  return typeof id === "string" && !effects.some((effect) => effect.id === id && !isDated(effect));
}

export class KnownWrites {
  private readonly wishes = new WeakMap<readonly Change[], Wish>();
  private readonly records = new Map<string, Results>();
  private none?: Wish;
  size = 0;

  /** `felt` gives those of some changes that a fight may come to read. `read` reads a character that has just changed. */
  constructor(
    private readonly game: Game,
    private readonly felt: (changes: Change[]) => Change[],
    private readonly read: (character: Character, earlier: Reading) => Reading,
  ) {}

  private wishOf(all: Change[], character: Character): Wish {
    const changes = this.felt(all);
    const wish: Wish = {
      changes,
      tags: [],
      pools: [],
      harm: 0,
      isTurn: false,
      isOwn: false,
      record: undefined,
      rough: undefined,
    };
    for (const change of changes) {
      if (change.op === "tag") wish.tags.push(change.tag);
      else if (change.op === "create" || (change.op === "status" && change.effect)) wish.isOwn = true;
      else if (change.op === "set" && change.path === "system.turn") wish.isTurn = true;
      const pool = "path" in change ? POOLS.find((name) => POOL_PATHS[name] === change.path) : undefined;
      if (pool && !wish.pools.includes(pool)) wish.pools.push(pool);
      if (pool === "health" && change.op === "add") wish.harm = Math.max(wish.harm, -change.amount);
    }
    if (changes.some((change) => namesDated(character, change))) return wish;
    const settling = changes.filter((change) => change.op !== "tag" || !isPlainTag(change.tag));
    const text = JSON.stringify(settling) + (wish.isOwn ? character.id : "");
    if (DATED.test(text)) return wish;
    wish.record = this.recordOf(text);
    const [only, ...others] = changes.filter(({ op }) => op !== "tag");
    if (only?.op === "add" && wish.pools.length && !others.length)
      wish.rough = this.recordOf(text.replace(`"amount":${only.amount}`, `${Math.sign(only.amount)}`));
    return wish;
  }

  private recordOf(text: string): Results {
    return once(this.records, text, () => ({ id: `w${this.size++}w`, results: new Map() }));
  }

  /** Says that a list will be applied to a character again and again. */
  expect(changes: Change[], character: Character): void {
    this.wishes.set(changes, this.wishOf(changes, character));
  }

  /** A stance, with which of its effects have lost their source. */
  private keyOf(snapshot: Snapshot, { character: { effects, id }, stance }: Reading): number {
    let key = stance.id * 2 ** MOST_EFFECTS;
    for (let at = 0; at < effects.length; at++) if (!this.isHeldUp(snapshot, effects[at], id)) key += 2 ** at;
    return key;
  }

  /** Settle ends an effect whose source has gone, and that is no part of its bearer's stance. */
  private isHeldUp(snapshot: Snapshot, effect: Effect | undefined, bearer: string): boolean {
    const source = effect?.flags.source;
    return !source || source.who === bearer || sourceHolds(this.game, snapshot, source);
  }

  /** Gives the character's reading after the changes too, if that is known. */
  settled(snapshot: Snapshot, reading: Reading, all: Change[], id: string): Settled & { reading?: Reading } {
    const { character: before, stance } = reading;
    const wish = all.length
      ? (this.wishes.get(all) ?? this.wishOf(all, before))
      : (this.none ??= this.wishOf(all, before));
    const { changes, tags } = wish;
    const isRough = stance.isCalm && wish.rough !== undefined;
    const record = isRough ? wish.rough : wish.record;
    const isKept = before.effects.length <= MOST_EFFECTS && !(wish.isTurn && before.effects.some(countsTurns));
    if (!record || !isKept) return new Plan(this.game, snapshot, before, id).add(changes).settle();

    // What a write begins is named after it. With the same names each time, there are few stances.
    const name = wish.harm >= poolOf(before, "health").value ? `s${reading.system.id}s` : record.id;
    const plan = new Plan(this.game, snapshot, before, name);
    if (isRough) plan.add(changes);
    let key = this.keyOf(snapshot, reading);
    for (const pool of wish.pools) {
      const { value, max } = poolOf(plan.character, pool);
      // For the calm it only counts whether the pool is then empty or full.
      key = isRough ? 3 * key + Number(value > 0) + Number(value === max) : key * MOST_POINTS + (value % MOST_POINTS);
    }
    const known = record.results.get(key);
    if (known) {
      const after = replayed(plan.character, reading, known);
      const steps = isRough ? plan.steps.concat(known.steps) : known.steps;
      if (!known.lists || after.character.effects.every((effect) => this.isHeldUp(snapshot, effect, before.id)))
        return { character: after.character, steps, tags, reading: after };
    }
    const made = plan.steps.length;
    if (!isRough) plan.add(changes);
    plan.settle();
    if (known !== undefined || !this.isRepeatable(snapshot, wish, plan)) return plan;
    const after = this.read(plan.character, reading);
    record.results.set(key, plan.tags.length === tags.length ? knownFrom(before, plan.steps.slice(made), after) : null);
    this.size++;
    return { character: plan.character, steps: plan.steps, tags: plan.tags, reading: after };
  }

  /** Not if it left an effect whose source has gone, or one that names a bearer whose copies would get it too. */
  private isRepeatable(snapshot: Snapshot, { isOwn, pools }: Wish, { steps, character }: Settled): boolean {
    const created = steps.flatMap((step) => (step.op === "create" && step.name === "ActiveEffect" ? step.data : []));
    if (pools.some((pool) => character.numbers.max[pool] >= MOST_POINTS)) return false;
    return created.every((effect) => this.isHeldUp(snapshot, effect, character.id) && (isOwn || !effect.flags.bearer));
  }
}

function knownFrom(before: Character, made: readonly Step[], after: Reading): Known | null {
  const steps = made.filter((step) => !isTick(step));
  const isPlain = steps.every((step) => step.op === "add");
  if (!isPlain && (steps.some((step) => namesDated(before, step)) || DATED.test(JSON.stringify(steps)))) return null;
  const isOnSystem = steps.every((step) => "path" in step && !step.item && !("effect" in step));
  const { stance, system, counts, character } = after;
  const lists = isOnSystem ? undefined : new WeakMap();
  return { steps, after: { stance, system, counts }, numbers: character.numbers, lists };
}

function replayed(
  start: Character,
  { character: before, timers }: Reading,
  { steps, after, numbers, lists }: Known,
): Reading {
  const { stance, system, counts } = after;
  let character = start;
  for (const step of steps) character = afterStep(character, step);
  if (lists || numbers !== before.numbers) {
    const shared = <T>(was: readonly T[], now: readonly T[]): readonly T[] => {
      if (was !== now && !lists?.has(was)) lists?.set(was, now);
      // The cast: what is kept under a list is a list of the same.
      return was === now ? now : (lists?.get(was) as readonly T[]);
    };
    const [items, effects] = [shared(before.items, character.items), shared(before.effects, character.effects)];
    character = { ...character, items, effects, numbers };
  }
  // No step that is kept starts a timer or ends one.
  return { character, stance, system, timers, counts };
}
