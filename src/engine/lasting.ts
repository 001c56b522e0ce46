/** Whatever lasts is an effect that knows its source and its end, and goes when either says so. */
import { endEffect, moved, refill, set, type Change, type Update } from "./change.ts";
import { POOLS, poolOf, type Character, type Effect, type EffectFlags, type Source } from "./character.ts";
import type { Game } from "./game.ts";
import { lastTurnOf, lastTurnOwed, turnsPassed } from "#engine/powers/each-turn.ts";
import { clockOf, fightOf, type Snapshot } from "./snapshot.ts";
import { startTimer, tick, type Timer } from "./time.ts";

/** Flags that end an effect as its bearer's next turn starts or, out of a fight, after one round. */
export const untilNextTurn = (snapshot: Snapshot, bearer: Character): EffectFlags => ({
  until: "turn",
  turn: lastTurnOf(bearer),
  timer: startTimer(1, "turn", clockOf(snapshot, bearer.id)),
});

/** Flags that end an effect after so many turns or seconds. */
export const lastingFor = (snapshot: Snapshot, bearer: string, left: number, unit: Timer["unit"]): EffectFlags => ({
  timer: startTimer(left, unit, clockOf(snapshot, bearer)),
});

export function sourceHolds(game: Game, snapshot: Snapshot, { who, key, able }: Source): boolean {
  const source = snapshot.characters.get(who);
  if (!source || (able && !game.canAct(source))) return false;
  return !key || source.effects.some(({ active, flags }) => active && flags.key === key);
}

function hasEnded({ flags }: Effect, bearer: Character, update: Update, snapshot: Snapshot): boolean {
  const { id, tags } = update;
  switch (flags.until) {
    case "turn":
      return tags.includes("fightEnd") || (flags.turn ?? "") !== lastTurnOf(bearer);
    case "fight":
      return flags.encounter ? flags.encounter !== fightOf(snapshot, bearer.id)?.id : tags.includes("fightEnd");
    case "rest":
      return tags.includes("rest");
    case "damage":
      // The blow that brings an effect does not end it.
      return (moved(update, "health")?.asked ?? 0) < 0 && flags.begun !== id && !tags.includes("price");
    default:
      return false;
  }
}

/** A power that its user keeps up on themselves alone is not paid for once its effect has gone. */
function keepsNothing({ flags: { keeps, key } }: Effect, bearer: Character, { steps, tags }: Update): boolean {
  if (!keeps?.every((who) => who === bearer.id) || tags.includes("undo")) return false;
  const hangs = ({ flags }: Effect): boolean => flags.source?.key === key;
  return (
    steps.some((step) => step.op === "delete" && step.name === "ActiveEffect" && hangs(step.data)) &&
    !bearer.effects.some(hangs)
  );
}

function effectChanges(game: Game, effect: Effect, bearer: Character, update: Update, snapshot: Snapshot): Change[] {
  const { source, timer, until } = effect.flags;
  if (
    (source && !sourceHolds(game, snapshot, source)) ||
    hasEnded(effect, bearer, update, snapshot) ||
    keepsNothing(effect, bearer, update)
  )
    return [endEffect(effect)];
  const turns = turnsPassed(game.vocabulary, effect, bearer, snapshot);
  if (!timer || ((until === "turn" || effect.flags.idleInFight) && fightOf(snapshot, bearer.id))) return turns;
  const value = tick(timer, clockOf(snapshot, bearer.id));
  if (!value.left) return [...turns, ...lastTurnOwed(effect, bearer, snapshot), endEffect(effect)];
  return value === timer ? turns : [...turns, { op: "set", effect: effect.id, path: "flags.timer", value }];
}

/** A full pool stays full when an edit or an item raises its maximum, unless that edit also typed the pool. */
function refills(character: Character, update: Update): Change[] {
  return POOLS.flatMap((name) => {
    const [before, now] = [poolOf(update.before, name), poolOf(character, name)];
    const raised = before.value === before.max && now.max > before.max && now.value < now.max;
    const untouched = character.system[name].value === update.before.system[name].value && !moved(update, name);
    return raised && untouched ? [refill(name)] : [];
  });
}

/** Rules that have few uses get them back. */
function renewUses({ id, system: { uses } }: Character, { tags }: Update, snapshot: Snapshot): Change[] {
  const left = uses
    .map((one) => ({ ...one, timer: tick(one.timer, clockOf(snapshot, id)) }))
    .filter(({ per, timer }) =>
      per === "day" ? timer.left : !tags.includes("rest") && !(per === "fight" && tags.includes("fightEnd")),
    );
  return [set("system.uses", left)];
}

/** The part of settle that is the same in every game. */
export function settleShared(game: Game, character: Character, update: Update, snapshot: Snapshot): Change[] {
  const changes = update.tags.includes("byHand") ? refills(character, update) : [];
  if (character.system.uses.length) changes.push(...renewUses(character, update, snapshot));
  for (const effect of character.effects) changes.push(...effectChanges(game, effect, character, update, snapshot));
  return changes;
}

/** What an attack ends on its maker. */
export const endedByAttack = ({ effects }: Character): Change[] =>
  effects.filter(({ flags }) => flags.untilAttack).map(endEffect);
