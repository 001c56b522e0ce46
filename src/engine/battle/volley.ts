/** A group's attack: each member rolls its own, and meets what the earlier ones have left of its target's dodges and PM. */
import type { Data } from "#engine/system.ts";
import type { Game } from "#engine/game.ts";
import { Play } from "#engine/play.ts";
import type { Application, Procedure, Result } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import type { AttackOrder } from "./fighting.ts";

export const PLANS = ["spread", "focus", "assigned"] as const;
export type AimPlan = (typeof PLANS)[number];

/** Each attacker's target. One whose assigned target is not among `targets` goes where there are fewest. */
export function dealTargets(
  attackers: readonly string[],
  targets: readonly string[],
  assigned: Readonly<Record<string, string>> = {},
): string[] {
  const counts = new Map(targets.map((target) => [target, 0]));
  const take = (target: string): string => (counts.set(target, (counts.get(target) ?? 0) + 1), target);
  const kept = attackers.map((who) => (counts.has(assigned[who] ?? "") ? take(assigned[who] ?? "") : undefined));
  return kept.map(
    (target) => target ?? take([...counts].reduce((fewest, one) => (one[1] < fewest[1] ? one : fewest))[0]),
  );
}

export const rowKey = (row: number, key: string): string => `row${row}-${key}`;

export const inRow = (row: number, changes: readonly Application[]): Application[] =>
  changes.map((one) => ({ ...one, key: rowKey(row, one.key) }));

export function* volley(
  game: Game,
  start: Snapshot,
  orders: readonly Omit<AttackOrder, "together">[],
  supplies: Data = {},
): Procedure<unknown[]> {
  const play = new Play(game, start);
  const result: Required<Omit<Result<unknown[]>, "clock" | "meanwhile">> = { outcome: [], changes: [], tallies: [] };
  for (const [row, order] of orders.entries()) {
    const fights = start.fights.map((fight) => ({ ...fight, tallies: [...fight.tallies, ...result.tallies] }));
    const together = orders.filter(({ target }) => target === order.target).length;
    const {
      outcome,
      changes,
      tallies = [],
    } = yield* game.fighting.strike({ ...play.snapshot, fights }, { ...order, together }, supplies[order.who]);
    for (const one of changes) play.apply(one.who, one.changes, { id: rowKey(row, one.key) });
    result.outcome.push(outcome);
    result.changes.push(...inRow(row, changes));
    result.tallies.push(...tallies);
  }
  return result;
}
