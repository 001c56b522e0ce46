/** A move tried out on one target: its real steps over the dice, and then all that they set off. */
import { rowsOf } from "#engine/action/action.ts";
import { everyWay, roughly } from "#engine/action/enumerate.ts";
import { eachEnding, oddsOf } from "#engine/action/odds.ts";
import { moved } from "#engine/change.ts";
import type { PoolName } from "#engine/character.ts";
import type { Memory } from "#engine/memory.ts";
import type { Write } from "#engine/play.ts";
import { Impossible, type Application, type Ask } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { turnProcedure } from "#engine/turns.ts";
import type { Move, Simulation } from "./fighting.ts";

/** About how many endings are gone through: of an action, and of what one of those sets off. */
const ENDINGS = 216;
const SEQUELS = 20;

/** One way in which something went, in a world of its own. */
export interface Tried {
  world: Memory;
  chance: number;
  /** What was asked of a pool in all, whether or not it had room for it. */
  asked(who: string, pool: PoolName): number;
}

function tryOut(start: Memory, act: (world: Memory) => void, chance: number, visit: (tried: Tried) => void): void {
  function play(answer: (ask: Ask) => unknown): Omit<Tried, "chance"> {
    const world = start.fork(answer);
    const writes: Write[] = [];
    world.play.onStore = (write) => void writes.push(write);
    act(world);
    const asked: Tried["asked"] = (who, pool) =>
      writes.reduce((sum, write) => sum + (write.after.id === who ? (moved(write, pool)?.asked ?? 0) : 0), 0);
    return { world, asked };
  }
  everyWay(play, (tried, share) => visit({ ...tried, chance: chance * share }), roughly(SEQUELS));
}

/**
 * Visits each way in which a move can go, with its price, whatever stands against it now. One that cannot be made at
 * all has no endings.
 */
export function tryMove(
  start: Memory,
  { action, choices, blows = 1 }: Move,
  who: string,
  target: string,
  visit: (tried: Tried, price: readonly Application[]) => void,
): void {
  const { snapshot } = start;
  const origin = { who, key: "trial" };
  const endings = new Map<string, { price: Application[]; landing: Application[]; chance: number }>();
  const note = (state: unknown, chance: number): void => {
    const price = action.price?.(snapshot, origin, state).changes ?? [];
    const landing = action.lands(snapshot, origin, state, rowsOf(action, state));
    const key = JSON.stringify([price, landing]);
    endings.set(key, { price, landing, chance: chance + (endings.get(key)?.chance ?? 0) });
  };
  try {
    const { plan } = action.plan(snapshot, who, choices([target], 1));
    const one = blows > 1 && action.narrow ? action.narrow(plan, 0) : plan;
    eachEnding(action, snapshot, who, one, note, roughly(ENDINGS));
    for (const { price, landing, chance } of endings.values()) {
      const commit = (world: Memory): void => {
        for (const changes of [price, landing]) world.commit({ outcome: null, changes }, null);
      };
      tryOut(start, commit, chance, (tried) => visit(tried, price));
    }
  } catch (error) {
    if (!(error instanceof Impossible)) throw error;
  }
}

/** Visits each way in which a character's turn of the next round can start. */
export function tryTurn(start: Memory, simulation: Simulation, who: string, visit: (tried: Tried) => void): void {
  const { id: fight = "", round = 0 } = start.fights[0] ?? {};
  const open = (world: Memory): void => {
    world.run(turnProcedure(world.game, world.snapshot, { name: "startTurn", who, fight, round: round + 1 }), null);
    if (world.game.canAct(world.character(who))) simulation.openTurn(world, who);
  };
  tryOut(start, open, 1, visit);
}

/** Whether a rule stands against a move. */
export function isRefused(snapshot: Snapshot, { action, choices }: Move, who: string, target: string): boolean {
  try {
    return action.plan(snapshot, who, choices([target], 1)).objections.length > 0;
  } catch (error) {
    if (error instanceof Impossible) return true;
    throw error;
  }
}

/** The mean harm of one blow of a move, without what it sets off. */
export function meanHarm(snapshot: Snapshot, { action, choices }: Move, who: string, target: string): number {
  const { plan } = action.plan(snapshot, who, choices([target], 1));
  return oddsOf(action, snapshot, who, plan, 0, roughly(ENDINGS)).harm;
}
