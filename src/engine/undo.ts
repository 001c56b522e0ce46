/**
 * Undoing a receipt leaves what would be there had it never happened. The character is taken back to just before
 * it, and the later receipts are played again. Whatever changed between receipts, by hand or by the clock, shows as
 * a mismatch on the way back, and is played again in its place.
 */
import type { Change, Place, Receipt, Step } from "./change.ts";
import { POOLS, POOL_PATHS, type Character } from "./character.ts";
import type { Game } from "./game.ts";
import { sameJson } from "./json.ts";
import { Plan, meets, prepared } from "./plan.ts";
import { actedWith, actingAgain } from "./powers/many-turns.ts";
import type { Snapshot } from "./snapshot.ts";
import {
  afterStep,
  beforeStep,
  findHeld,
  heldBy,
  holderOf,
  stepsBetween,
  valueAtPlace,
  withHeld,
  withPlace,
} from "./steps.ts";
import { TICKING } from "./time.ts";

/** A receipt, how the character stood just before it, and what changed without one just after. */
interface Moment<C> {
  receipt: Receipt;
  before: C;
  since: Change[];
  /** Timers that have only run on. They count if the receipt still leaves them as it did. */
  ticks: { place: Place; from: unknown; to: unknown }[];
}

const isPool = (path: string): boolean => POOLS.some((name) => POOL_PATHS[name] === path);

const placeOf = ({ path, item, effect }: Place): Place => ({ path, ...(item && { item }), ...(effect && { effect }) });

/** Notes how the character differs from what a step left. */
function noteMismatch(character: Character, step: Step, moment: Moment<Character>): void {
  if (!("path" in step)) {
    const { op, name, id } = step;
    if (op === "create" && !findHeld(character, name, id)) moment.since.push({ op: "delete", name, id });
    else if (op === "create" && step.name === "Item") {
      const place = { item: id, path: "system.quantity" } as const;
      const amount = Number(valueAtPlace(character, place)) - Number(step.data.system.quantity);
      if (amount) moment.since.push({ op: "add", ...place, amount });
    }
    return;
  }
  const value = valueAtPlace(character, step);
  if (step.op === "add") {
    const { path, item, min, max, from, to, stored } = step;
    const amount = value === (from === to ? stored : to) ? 0 : Number(value ?? max) - to;
    if (amount) moment.since.push({ op: "add", path, item, amount, min, ...(!isPool(path) && { max }) });
  } else if (holderOf(character, step) && !sameJson(value, step.to)) {
    if (sameJson(value, step.to, TICKING)) moment.ticks.push({ place: placeOf(step), from: step.to, to: value });
    else moment.since.push({ op: "set", ...placeOf(step), value });
  }
}

function rewind<C extends Character>(present: C, receipts: readonly Receipt[]): Moment<C>[] {
  let character = present;
  const moments = receipts.toReversed().map((receipt) => {
    const moment: Moment<C> = { receipt, before: character, since: [], ticks: [] };
    for (const step of receipt.steps.toReversed()) {
      noteMismatch(character, step, moment);
      character = beforeStep(character, step);
    }
    moment.before = character;
    return moment;
  });
  return moments.reverse();
}

const carriers = ({ effects }: Character, status: string): string[] =>
  effects.flatMap(({ id, statuses }) => (statuses.includes(status) ? id : [])).sort();

/** Whether a change or a step finds the same in two states of a character. */
function findsSame(a: Character, b: Character, one: Change | Step): boolean {
  if ("path" in one) return sameJson(valueAtPlace(a, one), valueAtPlace(b, one));
  if (one.op === "status" || one.op === "require") {
    const status = one.op === "status" ? one.id : one.status;
    return sameJson(carriers(a, status), carriers(b, status));
  }
  if (!("id" in one)) return true;
  const statuses = "data" in one && one.name === "ActiveEffect" ? one.data.statuses : [];
  const power = "data" in one && one.name === "ActiveEffect" && one.data.flags.power;
  const leftBy = ({ effects }: Character): unknown =>
    effects
      .filter(({ flags }) => flags.power === power)
      .map(({ id }) => id)
      .sort();
  return (
    (!power || sameJson(leftBy(a), leftBy(b))) &&
    !findHeld(a, one.name, one.id) === !findHeld(b, one.name, one.id) &&
    statuses.every((status) => sameJson(carriers(a, status), carriers(b, status)))
  );
}

/** A pool is filled no further than it could be at the time. */
function withOldLimits({ changes, steps }: Receipt): Change[] {
  return changes.map((change) => {
    const step =
      change.op === "add" && change.amount > 0 && steps.find((one) => one.op === "add" && one.path === change.path);
    return step && step.op === "add" ? { ...change, max: step.max } : change;
  });
}

/** Items and effects that are held both now and after the undo keep whatever was edited in them since. */
function keepEdits<C extends Character>(played: C, present: C, steps: readonly Step[]): C {
  let character = played;
  for (const name of ["Item", "ActiveEffect"] as const) {
    const kept = heldBy(present, name).filter(({ id }) => findHeld(played, name, id));
    const others = heldBy(played, name).filter(({ id }) => !findHeld(present, name, id));
    character = withHeld(character, name, [...kept, ...others]);
  }
  for (const step of steps) {
    if ("path" in step && (step.item || (step.op === "set" && step.effect)))
      character = withPlace(character, step, valueAtPlace(played, step));
  }
  return character;
}

export interface Undoing<C> {
  character: C;
  /** From the present to that. */
  steps: Step[];
  /** The later receipts that now come to something else. */
  rewritten: Receipt[];
}

/** The character without one of the receipts that stand, which are given in order. */
export function without<C extends Character>(
  game: Game<C>,
  snapshot: Snapshot<C>,
  present: C,
  standing: readonly Receipt[],
  undone: Receipt,
): Undoing<C> {
  const group = actedWith(undone, standing);
  const left = group.filter((one) => one !== undone);
  const moments = rewind(present, standing.slice(standing.findIndex((one) => group.includes(one))));
  const [first] = moments;
  if (!first) return { character: present, steps: [], rewritten: [] };
  const rewritten: Receipt[] = [];
  const altered = [...first.receipt.steps];
  const ready = (character: C): C => prepared(game, character, snapshot.settings);
  let character = first.before;

  for (const { receipt, before, since, ticks } of moments) {
    const then = { ...snapshot, clock: { ...snapshot.clock, now: receipt.at } };
    if (receipt === undone) {
      // It never happened.
    } else if (left.includes(receipt)) {
      const changes = actingAgain(game, then, ready(character), left, receipt);
      const plan = new Plan(game, then, ready(character), receipt.id).add(changes).settle();
      character = plan.character;
      altered.push(...plan.steps);
      rewritten.push({ ...receipt, changes, steps: plan.steps, lapsed: false });
    } else if ([...receipt.changes, ...receipt.steps].every((one) => findsSame(before, character, one))) {
      character = receipt.steps.reduce(afterStep, character);
    } else {
      const plan = new Plan(game, then, ready(character), receipt.id);
      const lapsed = !meets(plan.character, receipt.changes);
      if (!lapsed) plan.add(withOldLimits(receipt)).settle();
      character = plan.character;
      altered.push(...receipt.steps, ...plan.steps);
      if (lapsed !== Boolean(receipt.lapsed) || !sameJson(plan.steps, receipt.steps))
        rewritten.push({ ...receipt, steps: plan.steps, lapsed });
    }
    for (const { place, from, to } of ticks) {
      if (sameJson(valueAtPlace(character, place), from)) character = withPlace(character, place, to);
    }
    if (!since.length) continue;
    const plan = new Plan(game, then, ready(character), `${receipt.id}.since`).add(since);
    const moves = plan.steps.some(
      (step) => step.op === "add" && altered.some((one) => "path" in one && one.path === step.path),
    );
    character = (moves ? plan.settle() : plan).character;
  }

  character = ready(keepEdits(character, present, altered));
  const last = new Plan(game, snapshot, character, `${undone.id}.undo`, present);
  last.tags.push("undo");
  last.settle(stepsBetween(present, character));
  return { character: last.character, steps: stepsBetween(present, last.character), rewritten };
}
