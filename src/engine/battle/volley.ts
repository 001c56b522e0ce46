/** A group's attack: each member rolls its own, and meets what the earlier ones have left of its target's dodges and PM. */
import { isStanding } from "#engine/character.ts";
import { rowsOf, type Origin, type Planned, type Rolled, type Spending, type Step } from "#engine/action/action.ts";
import { Impossible, type Asking, type Application } from "#engine/procedure.ts";
import type { Tally, Snapshot } from "#engine/snapshot.ts";
import type { Game } from "#engine/game.ts";
import { Play } from "#engine/play.ts";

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

const inRow = (row: number, changes: readonly Application[]): Application[] =>
  changes.map((one) => ({ ...one, key: `row${row}-${one.key}` }));

const paidBy = (target: string, changes: readonly Application[]): Pick<Row, "paid"> => {
  const paid = changes.filter(({ who, cost }) => cost && who === target);
  return paid.length ? { paid } : {};
};

/** One member's attack. `choices` are those that it would have alone. */
export interface Order {
  who: string;
  choices: unknown;
}

export interface Volley<Named extends { uuid: string } = { uuid: string }> {
  /** A `spared` row was passed over, as its target had fallen. `paid` is what that target's reaction costs. */
  rows: { attacker: Named; target: Named; record: unknown; spared?: boolean; paid?: Application[] }[];
  /** What the attacks cost as they were rolled. */
  price: Spending;
}

export const planOrder = (game: Game, snapshot: Snapshot, { who, choices }: Order): Planned<unknown> =>
  // The cast: the game that gave the choices gave the action.
  game.fighting.attack.plan(snapshot, who, choices as never);

/** Rolls each member's attack. Whatever stands against one is settled beforehand, so that it holds up no other. */
export function* rollVolley(game: Game, start: Snapshot, orders: readonly Order[]): Asking<Volley> {
  const { attack } = game.fighting;
  const play = new Play(game, start);
  const volley = { rows: [] as Volley["rows"], price: { changes: [] as Application[], tallies: [] as Tally[] } };
  for (const [row, { who, choices }] of orders.entries()) {
    const fights = start.fights.map((fight) => ({ ...fight, tallies: [...fight.tallies, ...volley.price.tallies] }));
    const snapshot = { ...play.snapshot, fights };
    const record = yield* attack.roll(snapshot, who, planOrder(game, snapshot, { who, choices }).plan);
    const { changes = [], tallies = [] } = attack.price?.(snapshot, { who, key: "" }, record) ?? {};
    for (const one of inRow(row, changes)) {
      play.apply(one.who, one.changes, { id: one.key });
      volley.price.changes.push(one);
    }
    volley.price.tallies.push(...tallies);
    const uuid = attack.targets(record)[0] ?? "";
    volley.rows.push({ attacker: { uuid: who }, target: { uuid }, record, ...paidBy(uuid, inRow(row, changes)) });
  }
  return volley;
}

type Row = Volley["rows"][number];

const originOf = ({ attacker }: Row, { key }: Origin): Origin => ({ who: attacker.uuid, key });

/** A member's step, as the group's. A row waits for one character at a time. */
function stepForAll(step: Step<unknown>): Step<Volley> {
  const waiting = ({ rows }: Volley, at: number): [row: Row, own: number] => {
    const row = rows[at];
    const [wait] = row ? step.waits(row.record) : [];
    if (!row || !wait) throw new Impossible("Notice.Outdated");
    return [row, wait.at];
  };
  return {
    waits: ({ rows }) =>
      rows.flatMap(({ record }, at) => {
        const [wait] = step.waits(record);
        return wait ? { at, who: wait.who } : [];
      }),
    options(snapshot, origin, volley, at) {
      const [row, own] = waiting(volley, at);
      return step.options(snapshot, originOf(row, origin), row.record, own);
    },
    *take(snapshot, origin, volley, at, answer) {
      const [row, own] = waiting(volley, at);
      const {
        outcome: record,
        changes,
        tallies,
      } = yield* step.take(snapshot, originOf(row, origin), row.record, own, answer);
      return {
        outcome: {
          ...volley,
          rows: volley.rows.with(at, { ...row, record, ...paidBy(row.target.uuid, inRow(at, changes)) }),
        },
        changes: inRow(at, changes),
        tallies,
      };
    },
  };
}

/** A game's attack, many times over. */
export function volleyOf(game: Game): Rolled<Volley> {
  const { attack } = game.fighting;
  return {
    targets: ({ rows }) => rows.map(({ target }) => target.uuid),
    price: (_snapshot, _origin, { price }) => price,
    steps: Object.fromEntries(Object.entries(attack.steps ?? {}).map(([name, step]) => [name, stepForAll(step)])),
    keyOf: (at) => `row${at}-${attack.keyOf(0)}`,
    /** K13: the blows land in order, and none is struck at someone who has fallen, unless it is applied singly. */
    lands(snapshot, origin, { rows }, places, singly) {
      const play = new Play(game, snapshot);
      return places.flatMap((at) => {
        const row = rows[at];
        const target = row && play.characters.get(row.target.uuid);
        if (!row || (!singly && (row.spared || (target && !isStanding(target))))) return [];
        const own = inRow(
          at,
          attack.lands(play.snapshot, originOf(row, origin), row.record, rowsOf(attack, row.record)),
        );
        for (const one of singly ? [] : own) if (play.isDue(one)) play.apply(one.who, one.changes, { id: one.key });
        // Its reaction was given back when it was spared.
        return row.spared && own.length ? [...(row.paid ?? []), ...own] : own;
      });
    },
  };
}
