/** An effect whose rules act each turn does so once for every turn that it lasts, in a fight or out of one. */
import { tag, type Change } from "#engine/change.ts";
import type { Character, Effect, EffectFlags } from "#engine/character.ts";
import { clockOf, fightOf, type Snapshot } from "#engine/snapshot.ts";
import { endOf, secondsSince, stampNow, turnsLeft, type Clock } from "#engine/time.ts";
import { lastTurnOf } from "#engine/turns.ts";
import { effectRules } from "./held.ts";
import type { Vocabulary } from "./vocabulary.ts";

/**
 * A year holds millions of turns, and all but the first find the pools empty or full. So one jump of the clock plays
 * ten for each point of the larger pool, and never fewer than these.
 */
const LEAST_PLAYED = { counted: 1000, endless: 100 };

function owe({ id, flags }: Effect, { numbers: { max } }: Character, turns: number): Change {
  const least = flags.acted?.left ? LEAST_PLAYED.counted : LEAST_PLAYED.endless;
  return tag(`turns:${id}:${Math.min(turns, Math.max(least, 10 * max.health, 10 * max.mana))}`);
}

/** The moment at which an effect, or whatever keeps it up, runs out by the clock. Infinity if neither does. */
export function runsOutAt({ timer, source }: EffectFlags, snapshot: Snapshot, clock: Clock): number {
  const keeper =
    source?.key && snapshot.characters.get(source.who)?.effects.find(({ flags }) => flags.key === source.key);
  const keeperTimer = keeper && !fightOf(snapshot, source.who) && keeper.flags.timer;
  return Math.min(...[timer, keeperTimer].map((one) => (one ? endOf(one, clock) : Infinity)));
}

/** The seconds since an effect last acted in which it still lasted. */
function secondsLasted({ acted, timer, source }: EffectFlags, snapshot: Snapshot, clock: Clock): number {
  if (!acted) return 0;
  // One that counts its own turns stops by that count.
  const end = runsOutAt({ timer: acted.left === null ? timer : null, source }, snapshot, clock);
  return Math.max(0, Math.min(secondsSince(acted, clock), end - acted.at));
}

/** The turns for which a write says that some effects must act, by their ids. */
export const turnsIn = (tags: readonly string[]): [effect: string, turns: number][] =>
  tags.flatMap((one) => {
    const [, effect, turns] = /^turns:(.+):(\d+)$/.exec(one) ?? [];
    return effect ? [[effect, Number(turns)]] : [];
  });

/** For settle: counts the turns that have started in a fight or, out of one, that the clock has passed. */
export function turnsPassed(vocabulary: Vocabulary, effect: Effect, bearer: Character, snapshot: Snapshot): Change[] {
  const { acted, timer } = effect.flags;
  const acts = (): boolean =>
    effectRules(vocabulary, bearer.effects).some(
      ({ holder, rule }) => holder.id === effect.id && rule.when.type === "turnStart",
    );
  if (!acted && !acts()) return [];
  const [clock, turn] = [clockOf(snapshot, bearer.id), lastTurnOf(bearer)];
  const note = (value: EffectFlags["acted"]): Change => ({ op: "set", effect: effect.id, path: "flags.acted", value });
  if (!acted) return [note({ ...stampNow(clock), turn, left: timer ? turnsLeft(timer, clock) : null })];
  const less = (turns: number): number | null => acted.left && Math.max(0, acted.left - turns);
  if (clock.arrived || acted.world !== clock.world) return [note({ ...acted, ...stampNow(clock) })];
  if (fightOf(snapshot, bearer.id))
    return turn && turn !== acted.turn ? [note({ ...stampNow(clock), turn, left: less(1) })] : [];
  const passed = Math.floor(secondsLasted(effect.flags, snapshot, clock) / clock.turnSeconds);
  const turns = Math.min(passed, acted.left ?? passed);
  if (!turns) return [];
  return [note({ ...acted, at: acted.at + passed * clock.turnSeconds, left: less(turns) }), owe(effect, bearer, turns)];
}

/** In a fight, an effect acts as it ends for the turns that never started under it, such as the one it was gained in. */
export function turnsOwed(effect: Effect, bearer: Character, snapshot: Snapshot): Change[] {
  const left = effect.flags.acted?.left;
  return effect.active && left && fightOf(snapshot, bearer.id) ? [owe(effect, bearer, left)] : [];
}
