/** An action's odds come from playing its real steps over the dice, with the other side's standing orders. */
import { POOL_PATHS } from "#engine/character.ts";
import type { Application } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { usualAnswer, type Action } from "./action.ts";
import { enumerate, type Grain } from "./enumerate.ts";

export interface Odds {
  chance: number;
  /** The mean Saúde or PV that the target loses, with dice marked `sizeOnly` at a middling roll. */
  harm: number;
}

/** Visits each way in which a plan can end, with its chance. Whoever is waited for gives the usual answer. */
export function eachEnding<Choices, Plan, State, S extends Snapshot>(
  action: Action<Choices, Plan, State, S>,
  snapshot: S,
  who: string,
  plan: Plan,
  visit: (state: State, chance: number) => void,
  grain?: Grain,
): void {
  const origin = { who, key: "" };
  const finish = (state: State, chance: number): void => {
    const answer = usualAnswer(action, snapshot, origin, state);
    if (!answer) return visit(state, chance);
    const within: Grain | undefined = grain && ((ask, share) => grain(ask, chance * share));
    enumerate(answer, ({ outcome }, share) => finish(outcome, chance * share), within);
  };
  enumerate(() => action.roll(snapshot, who, plan), finish, grain);
}

/** The chance that a plan ends in a state of which something holds. */
export function chanceOf<Choices, Plan, State, S extends Snapshot>(
  action: Action<Choices, Plan, State, S>,
  snapshot: S,
  who: string,
  plan: Plan,
  holds: (state: State) => boolean,
): number {
  let sum = 0;
  eachEnding(action, snapshot, who, plan, (state, chance) => void (sum += holds(state) ? chance : 0));
  return sum;
}

function harmIn(applications: readonly Application[], target: string | null | undefined): number {
  let harm = 0;
  for (const { who, changes } of applications)
    for (const change of who === target ? changes : [])
      if (change.op === "add" && change.path === POOL_PATHS.health && change.amount < 0) harm -= change.amount;
  return harm;
}

/** The odds of the row at a place. */
export function oddsOf<Choices, Plan, State, S extends Snapshot>(
  action: Action<Choices, Plan, State, S>,
  snapshot: S,
  who: string,
  plan: Plan,
  at = 0,
  grain?: Grain,
): Odds {
  const odds = { chance: 0, harm: 0 };
  const [own, row] = action.narrow ? [action.narrow(plan, at), 0] : [plan, at];
  const visit = (state: State, chance: number): void => {
    if (action.succeeds(state, row, snapshot)) odds.chance += chance;
    odds.harm += chance * harmIn(action.lands(snapshot, { who, key: "" }, state, [row]), action.targets(state)[row]);
  };
  eachEnding(action, snapshot, who, own, visit, grain);
  return odds;
}

/** The odds of any of a plan's rows, each worked out when it is first asked for. */
export function oddsByRow<Choices, Plan, State, S extends Snapshot>(
  action: Action<Choices, Plan, State, S>,
  snapshot: S,
  who: string,
  plan: Plan,
): (at?: number) => Odds {
  const known = new Map<string | number, Odds>();
  return (at = 0) => {
    const key = action.rowAsText?.(snapshot, plan, at) ?? at;
    const odds = known.get(key) ?? oddsOf(action, snapshot, who, plan, at);
    known.set(key, odds);
    return odds;
  };
}
