/** What some changes come to once they are settled, kept for the next character in the same stance. */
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
    const wish: Wish = { changes, tags: [], pools: [], harm: 0, isTurn: false, isOwn: false, record: undefined };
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
    wish.record = this.records.get(text);
    if (!wish.record) this.records.set(text, (wish.record = { id: `w${this.size++}w`, results: new Map() }));
    return wish;
  }

  /** Says that a list will be applied to a character again and again. */
  expect(changes: Change[], character: Character): void {
    this.wishes.set(changes, this.wishOf(changes, character));
  }

  private keyOf(snapshot: Snapshot, { pools, isTurn }: Wish, { character, stance }: Reading): number | undefined {
    if (isTurn && character.effects.some(countsTurns)) return undefined;
    const { effects, id } = character;
    if (effects.length > MOST_EFFECTS) return undefined;
    let key = stance.id * 2 ** MOST_EFFECTS;
    for (let at = 0; at < effects.length; at++) if (!this.isHeldUp(snapshot, effects[at], id)) key += 2 ** at;
    for (const pool of pools) {
      const { value } = poolOf(character, pool);
      if (value >= MOST_POINTS) return undefined;
      key = key * MOST_POINTS + value;
    }
    return key;
  }

  /** Settle ends an effect whose source has gone, and that is no part of its bearer's stance. */
  private isHeldUp(snapshot: Snapshot, effect: Effect | undefined, bearer: string): boolean {
    const source = effect?.flags.source;
    return !source || source.who === bearer || sourceHolds(this.game, snapshot, source);
  }

  /** Gives the character's reading after the changes too, if that is known. */
  settled(snapshot: Snapshot, reading: Reading, all: Change[], id: string): Settled & { reading?: Reading } {
    const { character: before } = reading;
    const wish = all.length
      ? (this.wishes.get(all) ?? this.wishOf(all, before))
      : (this.none ??= this.wishOf(all, before));
    const { changes, tags, record } = wish;
    const key = record && this.keyOf(snapshot, wish, reading);
    const known = key === undefined ? null : record?.results.get(key);
    if (known) {
      const after = replayed(reading, known);
      if (!known.lists || after.character.effects.every((effect) => this.isHeldUp(snapshot, effect, before.id)))
        return { character: after.character, steps: known.steps, tags, reading: after };
    }
    // What a write begins is named after it. With the same names each time, there are few stances.
    const isAboutFall = wish.harm >= poolOf(before, "health").value;
    const name = record && (isAboutFall ? `s${reading.system.id}s` : record.id);
    const plan = new Plan(this.game, snapshot, before, name ?? id).add(changes).settle();
    if (known !== undefined || key === undefined) return plan;
    const created = plan.steps.flatMap((step) =>
      step.op === "create" && step.name === "ActiveEffect" ? step.data : [],
    );
    if (!created.every((effect) => this.isHeldUp(snapshot, effect, before.id))) return plan;
    if (!wish.isOwn && created.some(({ flags }) => flags.bearer)) return plan;
    const after = this.read(plan.character, reading);
    record?.results.set(key, knownFrom(before, plan, tags, after));
    this.size++;
    return { character: plan.character, steps: plan.steps, tags: plan.tags, reading: after };
  }
}

function knownFrom(before: Character, plan: Settled, tags: readonly string[], after: Reading): Known | null {
  const steps = plan.steps.filter((step) => !isTick(step));
  const isPlain = steps.every((step) => step.op === "add");
  if (plan.tags.length !== tags.length) return null;
  if (!isPlain && (steps.some((step) => namesDated(before, step)) || DATED.test(JSON.stringify(steps)))) return null;
  const isOnSystem = steps.every((step) => "path" in step && !step.item && !("effect" in step));
  const { stance, system, counts, character } = after;
  const lists = isOnSystem ? undefined : new WeakMap();
  return { steps, after: { stance, system, counts }, numbers: character.numbers, lists };
}

function replayed({ character: before, timers }: Reading, { steps, after, numbers, lists }: Known): Reading {
  const { stance, system, counts } = after;
  let character = before;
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
