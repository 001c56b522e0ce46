/** Powers as moves of a forecast. */
import type { Action } from "#engine/action/action.ts";
import { powerAction } from "#engine/action/power.ts";
import { setStatus } from "#engine/change.ts";
import { effectsWith, poolOf, type Character } from "#engine/character.ts";
import type { Game } from "#engine/game.ts";
import type { Memory } from "#engine/memory.ts";
import { areaOf } from "#engine/powers/area.ts";
import { rulesOf } from "#engine/powers/held.ts";
import { offersAt, powersOf } from "#engine/powers/offers.ts";
import { hasTargets } from "#engine/powers/power.ts";
import { labelOf, type HeldRule } from "#engine/powers/rule.ts";
import type { Context, Picks, Vocabulary } from "#engine/powers/vocabulary.ts";
import { present } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import type { Move, Simulation } from "./fighting.ts";

/** With no positions, an area holds so many foes. */
export const IN_AN_AREA = 3;

/** An action with its choices. The cast: they are checked against each other here, and never parted. */
export const playing = <Choices, Plan, State, S extends Snapshot>(
  action: Action<Choices, Plan, State, S>,
  choices: (targets: readonly string[], together: number) => NoInfer<Choices>,
): Pick<Move, "action" | "choices"> => ({ action: action as unknown as Move["action"], choices });

/** What a rule of use says of its move. */
export function shapeOf(vocabulary: Vocabulary, held: HeldRule): Pick<Move, "name" | "on" | "reach" | "asks"> {
  const { rule } = held;
  const area = areaOf(vocabulary, rule);
  const on = hasTargets(vocabulary, rule) ? (area?.side ?? "anyone") : "self";
  const asks = rule.if.some(({ type }) => type !== "uses") ? rule : undefined;
  const inArea = on === "allies" ? Infinity : IN_AN_AREA;
  return { name: labelOf(held), on, reach: area ? inArea : 1, asks };
}

/** The PM that are tried of a range: the least, and the most of half of what a fighter has and of all of it. */
export function amountsTried(self: Character, [least, most]: readonly [number, number]): number[] {
  const { value } = poolOf(self, "mana");
  const top = Math.max(least, Math.min(most, value));
  return [...new Set([least, Math.ceil((least + top) / 2), top])];
}

/** The paid rules that are tried with an attack: none, each that a standing order allows, and all of those. */
export function picksTried(vocabulary: Vocabulary, contexts: readonly Context[]): Picks[] {
  const offers = contexts.flatMap((context) => offersAt(vocabulary, context).offers);
  const keys = [...new Set(offers.flatMap(({ key, order }) => (order === "never" ? [] : key)))];
  const sets = [[], ...keys.map((key) => [key]), ...(keys.length > 1 ? [keys] : [])];
  return sets.map((some) => Object.fromEntries(some.map((key) => [key, true])));
}

/** Whoever was knocked down gets up, unless something holds them there. Says whether they did. */
export function getUp(world: Memory, who: string): boolean {
  const down = effectsWith(world.character(who), "prone");
  if (!down.length || down.some(({ flags }) => flags.source || flags.timer || flags.until)) return false;
  world.commit({ outcome: null, changes: [{ who, key: "up", changes: [setStatus("prone", false)] }] }, null);
  return true;
}

/** All that a fighter could try: what its game plays by itself, and each of its other powers. */
export function movesOf(
  game: Game,
  simulation: Simulation,
  snapshot: Snapshot,
  who: string,
  foes: readonly string[],
  supplies: unknown,
): Move[] {
  const { vocabulary } = game;
  const self = present(snapshot, who);
  const moves = simulation.moves(game, snapshot, who, foes, supplies);
  const action = powerAction(game);
  for (const { key: power, held, range } of powersOf(vocabulary, snapshot, self)) {
    if (simulation.playsItself(held)) continue;
    for (const spent of amountsTried(self, range))
      moves.push({
        ...shapeOf(vocabulary, held),
        ...playing(action, (targets) => ({ power, spent, targets })),
        quick: simulation.isQuick(held.rule),
      });
  }
  return moves;
}

/** The names of a fighter's powers that are buttons, and of those that hold nothing but text and reminders. */
export function powersToPlay({ vocabulary }: Game, { powerTypes }: Simulation, self: Character): string[] {
  const rules = rulesOf(vocabulary, self);
  const acting = rules.filter(({ rule }) => rule.do.some((word) => !vocabulary.of("do", word).reminds));
  const inert = self.items.filter(
    ({ id, type, active }) => active && powerTypes.includes(type) && !acting.some(({ holder }) => holder.id === id),
  );
  const buttons = rules.filter(({ rule }) => rule.when.type === "use");
  const others = inert.filter(({ id }) => !buttons.some(({ holder }) => holder.id === id));
  return [...buttons.map(labelOf), ...others.map(({ name }) => name)];
}
