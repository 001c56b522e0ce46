/** Whatever lasts is an effect that knows its source and its end, and goes when either says so. */
import { endEffect, moved, type Change, type Update } from "./change.ts";
import type { Character, Effect, EffectFlags, Source } from "./character.ts";
import type { Game } from "./game.ts";
import { settleMaxima } from "./maxima.ts";
import { turnsOwed, turnsPassed } from "#engine/powers/each-turn.ts";
import { settleSaps } from "#engine/powers/sap.ts";
import { settleUnhealed } from "#engine/powers/unhealed.ts";
import type { Vocabulary } from "#engine/powers/vocabulary.ts";
import { renewUses, spentUsesOf } from "#engine/powers/spent-uses.ts";
import type { Application } from "./procedure.ts";
import { clockOf, fightOf, type Snapshot } from "./snapshot.ts";
import { startTimer, tick, type Timer } from "./time.ts";
import { isLaterTurn, lastTurnOf, turnReached } from "./turns.ts";

/** K12: how long what lasts until the fight ends goes on when there is no fight. */
const FIGHTLESS_SECONDS = 600;

/** Flags that end an effect as its bearer's next turn starts or, out of a fight, after one round. */
export const untilNextTurn = (snapshot: Snapshot, bearer: Character): EffectFlags => ({
  until: "turn",
  turn: turnReached(snapshot, bearer),
  timer: startTimer(1, "turn", clockOf(snapshot, bearer.id)),
});

/** Flags that end an effect after so many turns or seconds. */
export const lastingFor = (snapshot: Snapshot, bearer: string, left: number, unit: Timer["unit"]): EffectFlags => ({
  timer: startTimer(left, unit, clockOf(snapshot, bearer)),
});

/** Flags that ready an effect for the attack of its bearer's next turn. Damage breaks it. */
export const untilNextTurnsAttack = (snapshot: Snapshot, bearer: Character): EffectFlags => ({
  ...lastingFor(snapshot, bearer.id, 2, "turn"),
  untilAttack: true,
  until: "damage",
  turn: turnReached(snapshot, bearer),
});

/** Whether a character is still in the turn that it spent readying an attack. Out of a fight nobody counts turns. */
export const isReadying = (snapshot: Snapshot, bearer: Character): boolean =>
  Boolean(fightOf(snapshot, bearer.id)) &&
  bearer.effects.some(
    ({ flags }) => flags.untilAttack && flags.turn !== undefined && !isLaterTurn(turnReached(snapshot, bearer), flags),
  );

export function sourceHolds(game: Game, snapshot: Snapshot, { who, key, able }: Source): boolean {
  const source = snapshot.characters.get(who);
  if (!source || (able && !game.canAct(source))) return false;
  return !key || source.effects.some(({ active, flags }) => active && flags.key === key);
}

function hasEnded({ flags }: Effect, bearer: Character, update: Update, snapshot: Snapshot): boolean {
  const { id, tags } = update;
  // What was readied for the next turn's attack is lost if that turn passes, or the fight ends before it.
  if (flags.untilAttack && flags.turn !== undefined) {
    if (tags.includes("fightEnd")) return true;
    if (tags.includes("turnEnd") && isLaterTurn(lastTurnOf(bearer), flags)) return true;
  }
  if (flags.breaksAt && -(moved(update, "health")?.asked ?? 0) >= flags.breaksAt && !tags.includes("price"))
    return true;
  switch (flags.until) {
    case "turn":
      return tags.includes("fightEnd") || isLaterTurn(lastTurnOf(bearer), flags);
    case "fight":
      if (flags.encounter) return flags.encounter !== fightOf(snapshot, bearer.id)?.id;
      return tags.includes("fightEnd") || tags.includes("rest");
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
function keepsNothing({ flags: { keeps, key, zone } }: Effect, bearer: Character, { steps, tags }: Update): boolean {
  if (zone || !keeps?.every((who) => who === bearer.id) || tags.includes("undo")) return false;
  const hangs = ({ flags }: Effect): boolean => flags.source?.key === key;
  return (
    steps.some((step) => step.op === "delete" && step.name === "ActiveEffect" && hangs(step.data)) &&
    !bearer.effects.some(hangs)
  );
}

const setFlag = ({ id }: Effect, name: "timer" | "encounter", value: unknown): Change => ({
  op: "set",
  effect: id,
  path: `flags.${name}`,
  value,
});

/** What the time not yet charged does to an effect: the turns in which it acts, and its countdown. */
export function timeChanges(vocabulary: Vocabulary, effect: Effect, bearer: Character, snapshot: Snapshot): Change[] {
  const { timer, until, idleInFight, encounter } = effect.flags;
  const turns = turnsPassed(vocabulary, effect, bearer, snapshot);
  const fight = fightOf(snapshot, bearer.id);
  if (until === "fight" && !encounter) {
    if (fight) return [...turns, setFlag(effect, "encounter", fight.id), setFlag(effect, "timer", null)];
    if (!timer) return [...turns, setFlag(effect, "timer", startTimer(FIGHTLESS_SECONDS, "second", snapshot.clock))];
  }
  if (!timer || ((until === "turn" || idleInFight) && fight)) return turns;
  const value = tick(timer, clockOf(snapshot, bearer.id));
  if (!value.left) return [...turns, ...turnsOwed(effect, bearer, snapshot), endEffect(effect)];
  return value === timer ? turns : [...turns, setFlag(effect, "timer", value)];
}

/** It came with a duplicated actor, or from an unlinked token's base actor. An upkeep's source is always its bearer. */
export function isCopied({ flags }: Effect, { id }: Character): boolean {
  const bearer = flags.bearer ?? (flags.keeps && flags.source?.who);
  return Boolean(bearer) && bearer !== id;
}

/** A copy neither keeps up nor shares in what the original does. What the original did to itself, the copy has done. */
function disown(effect: Effect, { id }: Character): Change[] {
  const { source, key, user, bearer } = effect.flags;
  if (source || key) return [endEffect(effect)];
  if (user !== bearer) return [];
  return (["flags.user", "flags.bearer"] as const).map((path) => ({ op: "set", effect: effect.id, path, value: id }));
}

function effectChanges(game: Game, effect: Effect, bearer: Character, update: Update, snapshot: Snapshot): Change[] {
  const disowned = isCopied(effect, bearer) ? disown(effect, bearer) : [];
  if (disowned.length) return disowned;
  const { source } = effect.flags;
  const ends =
    (source && !sourceHolds(game, snapshot, source)) ||
    hasEnded(effect, bearer, update, snapshot) ||
    keepsNothing(effect, bearer, update);
  return ends ? [endEffect(effect)] : timeChanges(game.vocabulary, effect, bearer, snapshot);
}

/** The part of settle that is the same in every game. */
export function settleShared(game: Game, character: Character, update: Update, snapshot: Snapshot): Change[] {
  const changes = settleMaxima(character, update);
  for (const holders of [character.items, character.effects])
    for (const holder of holders)
      if (spentUsesOf(holder).length) changes.push(renewUses(holder, update.tags, clockOf(snapshot, character.id)));
  for (const effect of character.effects) changes.push(...effectChanges(game, effect, character, update, snapshot));
  changes.push(...settleSaps(character, snapshot), ...settleUnhealed(character));
  return changes;
}

/** What an attack ends on its maker. */
export const endedByAttack = ({ effects }: Character): Change[] =>
  effects.filter(({ flags }) => flags.untilAttack).map(endEffect);

/** What an attack ends on its targets, whether or not it hits. */
export const endedOnTargets = (snapshot: Snapshot, targets: readonly { who: string | null }[]): Application[] =>
  targets.flatMap(({ who }, index) => {
    const ended = snapshot.characters.get(who ?? "")?.effects.filter(({ flags }) => flags.untilAttacked) ?? [];
    return who && ended.length ? { who, key: `attacked${index}`, changes: ended.map(endEffect), cost: true } : [];
  });

/** What casting a spell ends on its caster. */
export const endedBySpell = ({ effects }: Character): Change[] =>
  effects.filter(({ flags }) => flags.untilSpell).map(endEffect);
