/**
 * An action is declared once, as its steps. The card's commands, the odds, a group's row and a forecast's move are all
 * derived from them, by code that knows no action.
 */
import { amountsIn } from "#engine/powers/reactions.ts";
import type { Data } from "#engine/system.ts";
import type { Offer } from "#engine/powers/offers.ts";
import { object, type Application, type Asking, type Procedure, type Result } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import type { Phrase } from "#engine/text.ts";

/** Who acts, and the id of this one performance: at the table, its card's. */
export interface Origin {
  who: string;
  key: string;
}

/** What an action uses up as it is made. */
export type Spending = Omit<Result<unknown>, "outcome">;

/** The row at a place waits for someone. */
export interface Wait {
  at: number;
  who: string;
  /** They need not answer, so the button that answers for everyone leaves it to them. */
  voluntary?: boolean;
}

/** One way to answer a step. */
export interface StepOption {
  id: string;
  /** How likely it is to work, where that is known beforehand. */
  chance?: number;
  /** The rule that it pays for and, where that has a range, the PM. */
  offer?: Offer;
  spent?: number;
  /** Only the narrator may choose it. */
  breaksRule?: boolean;
}

/** An option's id, and whatever else was chosen with it. It may have come from another client. */
export type Answer = { option: string; spent?: number } & Data;

/** A point at which an action waits for somebody: a dodge, a reaction, a resistance. */
export interface Step<State, S extends Snapshot = Snapshot> {
  waits(state: State): Wait[];
  /** The first that breaks no rule is what the odds and a forecast suppose. */
  options(snapshot: S, origin: Origin, state: State, at: number): StepOption[];
  /** Its changes are what the answer costs. */
  take(snapshot: S, origin: Origin, state: State, at: number, answer: Answer): Procedure<State>;
}

/** An action once it is rolled. `State` is JSON, and has a row for each target. */
export interface Rolled<State, S extends Snapshot = Snapshot> {
  /** Whom each row is about; null for a number that was typed in place of a target. */
  targets(state: State): (string | null)[];
  price?(snapshot: S, origin: Origin, state: State): Spending;
  /** In the order in which they come. */
  steps?: Record<string, Step<State, S>>;
  /** The key under which a row lands. */
  keyOf(at: number): string;
  /** What it does to those of some rows that are ready. `singly` says that the one row was asked for by itself. */
  lands(snapshot: S, origin: Origin, state: State, rows: readonly number[], singly?: boolean): Application[];
}

export interface Planned<Plan> {
  plan: Plan;
  objections: Phrase[];
}

export interface Action<Choices = never, Plan = unknown, State = unknown, S extends Snapshot = Snapshot> extends Rolled<
  State,
  S
> {
  /** All that follows from the choices before any die is rolled. */
  plan(snapshot: S, who: string, choices: Choices): Planned<Plan>;
  /** Rolls it, with every answer that a standing order gives. */
  roll(snapshot: S, who: string, plan: Plan): Asking<State>;
  /** For the odds: the plan as one row meets it, so that the other rows' dice need not be gone through. */
  narrow?(plan: Plan, at: number): Plan;
  /** For the odds: all that a row depends on, as text. Rows that give the same, as copies of a foe do, are played once. */
  rowAsText?(snapshot: S, plan: Plan, at: number): string;
  /** Whether a row came out as its maker wanted, once nobody is waited for. */
  succeeds(state: State, at: number, snapshot?: S): boolean;
}

/** Plans and rolls an action, once its objections are overruled. */
export function* begin<Choices, Plan, State, S extends Snapshot>(
  action: Action<Choices, Plan, State, S>,
  snapshot: S,
  who: string,
  choices: Choices,
): Asking<State> {
  const { plan, objections } = action.plan(snapshot, who, choices);
  yield* object(...objections);
  return yield* action.roll(snapshot, who, plan);
}

/** The same, with its price. */
export function* beginAndPay<Choices, Plan, State, S extends Snapshot>(
  action: Action<Choices, Plan, State, S>,
  snapshot: S,
  origin: Origin,
  choices: Choices,
): Procedure<State> {
  const outcome = yield* begin(action, snapshot, origin.who, choices);
  return { outcome, changes: [], ...action.price?.(snapshot, origin, outcome) };
}

/** The same, for an action that waits for nobody and lands as it is made. */
export function* beginAndLand<Choices, Plan, State, S extends Snapshot>(
  action: Action<Choices, Plan, State, S>,
  snapshot: S,
  origin: Origin,
  choices: Choices,
): Procedure<State> {
  const paid = yield* beginAndPay(action, snapshot, origin, choices);
  const landed = action.lands(snapshot, origin, paid.outcome, rowsOf(action, paid.outcome));
  return { ...paid, changes: [...paid.changes, ...landed] };
}

export const rowsOf = <State>(action: Pick<Rolled<State>, "targets">, state: State): number[] =>
  action.targets(state).map((_who, at) => at);

/** All that an action waits for, each with the name of its step. */
export function waitsOf<State, S extends Snapshot>(
  { steps = {} }: Rolled<State, S>,
  state: State,
): (Wait & { step: string })[] {
  const all = [];
  for (const [step, { waits }] of Object.entries(steps)) for (const wait of waits(state)) all.push({ ...wait, step });
  return all;
}

export function usualAmong(options: readonly StepOption[]): Answer {
  const { id = "", spent } = options.find(({ breaksRule }) => !breaksRule) ?? {};
  return { option: id, spent };
}

/** The next step, answered in the usual way; undefined once nobody who still exists is waited for. */
export function usualAnswer<State, S extends Snapshot>(
  action: Rolled<State, S>,
  snapshot: S,
  origin: Origin,
  state: State,
): (() => Procedure<State>) | undefined {
  const wait = waitsOf(action, state).find(({ who }) => snapshot.characters.has(who));
  const step = wait && action.steps?.[wait.step];
  if (!wait || !step) return undefined;
  const answer = usualAmong(step.options(snapshot, origin, state, wait.at));
  return () => step.take(snapshot, origin, state, wait.at, answer);
}

/** A step's options for some reactions: one for each, or for each amount of PM where it has a range. */
export const reactionOptions = (offers: readonly Offer[]): StepOption[] =>
  offers.flatMap((offer): StepOption[] => {
    const option = { id: offer.key, offer };
    return offer.range[0] === offer.range[1] ? [option] : amountsIn(offer.range).map((spent) => ({ ...option, spent }));
  });
