/** Running combats as the engine sees them, and what a combat remembers: how far it has gone, and its tallies. */
import { fightTime, lagOf, nextRoundSeconds, type FightTime, type TimedFight } from "#engine/fight-time.ts";
import { sameJson } from "#engine/json.ts";
import type { Fight, Tally } from "#engine/snapshot.ts";
import { flagOf, write } from "#host/foundry/documents.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { SYSTEM_ID } from "#engine/system.ts";

/** `by` is `<card id>.<key>`. */
type KeptTally = Tally & { by: string };

const running = (): Combat[] => game.combats.filter(({ started }) => started);

/** Foundry has one round length for the world, while ours follows the first combatant's ruleset. */
function roundSecondsOf(combat: Combat): number {
  const ruleset = rulesetOf(combat.combatants.find(({ actor }) => Boolean(rulesetOf(actor)))?.actor);
  return ruleset?.game.turnSeconds(ruleset.settings()) ?? 0;
}

const timed = (combat: Combat): TimedFight => ({
  round: combat.round,
  roundSeconds: roundSecondsOf(combat),
  time: flagOf(combat, "time") as FightTime | undefined,
});

export const secondsToNextRound = (combat: Combat): number => nextRoundSeconds(timed(combat), running().map(timed));

/** On the executor: has each running combat remember how far it and the others have gone. */
export async function recordFightTimes(): Promise<void> {
  const combats = running();
  const all = combats.map(timed);
  const writes = all.map((fight, index) => {
    const [time, combat] = [fightTime(fight, all), combats[index] as Combat];
    return !sameJson(time, fight.time) && writeUnlessEnded(combat, { [`flags.${SYSTEM_ID}.time`]: time });
  });
  await Promise.all(writes);
}

const writeUnlessEnded = (combat: Combat, data: Record<string, unknown>): Promise<unknown> =>
  write(combat, data).catch((error: unknown) => {
    if (game.combats.has(combat.id ?? "")) throw error;
  });

/** Each round's are one text, so that they are replaced whole and no other round's are sent. */
const roundsOf = (combat: Combat): Record<string, string> =>
  (flagOf(combat, "tallies") ?? {}) as Record<string, string>;

const parse = (text = "[]"): KeptTally[] => JSON.parse(text) as KeptTally[];

const membersOf = (combat: Combat): string[] => combat.combatants.contents.flatMap(({ actor }) => actor?.uuid ?? []);

/** The running fights. Someone who was left in an old combat counts as in the furthest along, or else the latest. */
export function fights(first?: string): Fight[] {
  const combats = running().reverse();
  const all = combats.map(timed);
  const list = combats.map((combat, index) => ({
    id: combat.id ?? "",
    round: combat.round,
    members: membersOf(combat),
    lag: lagOf(all[index] as TimedFight, all),
    tallies: parse(roundsOf(combat)[`round${combat.round}`]),
  }));
  return list.sort((a, b) => Number(b.id === first) - Number(a.id === first) || a.lag - b.lag);
}

/**
 * Replaces what a card has used up under a key, or under all of its keys if `by` is its id alone, and for `only` one
 * character if given. Only a GM can write a combat, so with none online nothing is counted.
 */
export async function keepTallies(by: string, tallies: readonly Tally[], only?: string): Promise<void> {
  const all = game.user.isGM ? fights() : [];
  const isOurs = (one: KeptTally): boolean =>
    (one.by === by || one.by.startsWith(`${by}.`)) && (!only || one.who === only);
  const writes = all.map((fight) => {
    const combat = game.combats.get(fight.id) as Combat;
    const [rounds, now] = [roundsOf(combat), `round${fight.round}`];
    const added = tallies.filter(({ who }) => all.find(({ members }) => members.includes(who)) === fight);
    const changed = Object.keys({ ...rounds, [now]: "" }).flatMap((round) => {
      if (round !== now && !rounds[round]?.includes(by)) return [];
      const kept = parse(rounds[round]).filter((one) => !isOurs(one));
      const text = JSON.stringify([...kept, ...(round === now ? added.map((one) => ({ ...one, by })) : [])]);
      return text === (rounds[round] ?? "[]") ? [] : [[`flags.${SYSTEM_ID}.tallies.${round}`, text] as const];
    });
    return changed.length && writeUnlessEnded(combat, Object.fromEntries(changed));
  });
  await Promise.all(writes);
}
