/** An effect whose rules act each turn does so once for every turn that it lasts, in a fight or out of one. */
import { tag, type Change } from "#engine/change.ts";
import type { Character, Effect, EffectFlags } from "#engine/character.ts";
import { clockOf, fightOf, type Snapshot } from "#engine/snapshot.ts";
import { secondsSince, stampNow, turnsLeft } from "#engine/time.ts";
import { effectRules } from "./held.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** However far the clock moves at once, an effect acts for no more turns than this. */
export const MOST_TURNS = 100;

export const lastTurnOf = ({ system: { turn } }: Character): string =>
  turn.started ? `${turn.fight}.${turn.started}` : "";

const owe = ({ id }: Effect, turns: number): Change => tag(`turns:${id}:${Math.min(turns, MOST_TURNS)}`);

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
  const passed = Math.floor(secondsSince(acted, clock) / clock.turnSeconds);
  const turns = Math.min(passed, acted.left ?? passed);
  if (!turns) return [];
  return [note({ ...acted, at: acted.at + passed * clock.turnSeconds, left: less(turns) }), owe(effect, turns)];
}

/** Gained after its bearer's turn, an effect runs out a turn short, and so acts once more as it ends. */
export const lastTurnOwed = (effect: Effect, bearer: Character, snapshot: Snapshot): Change[] =>
  effect.active && effect.flags.acted?.left && fightOf(snapshot, bearer.id) ? [owe(effect, 1)] : [];
