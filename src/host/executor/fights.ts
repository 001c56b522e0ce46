/** Running combats as the engine sees them, and what a combat remembers: how far it has gone, and its tallies. */
import { fightTime, lagOf, roundsBackOf, secondsOwed, type FightTime, type TimedFight } from "#engine/fight-time.ts";
import { sameJson, stableId } from "#engine/json.ts";
import type { Fight, Tally } from "#engine/snapshot.ts";
import type { Point } from "#engine/time.ts";
import { actorAt, flagOf, write } from "#host/foundry/documents.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { SYSTEM_ID } from "#engine/system.ts";

/** `by` is `<card id>.<key>`, and `order` names the order that counted it. */
type KeptTally = Tally & { by: string; order?: string };
type OwnTally = KeptTally & { fight: string; round: number };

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

/** The move of the world clock that a combat's round called for, unless the tracker was put back since. */
const moveOf = (combat: Combat): { from?: number; to?: number } =>
  roundsBackOf(timed(combat)) ? {} : (flagOf(combat, "move") ?? {});

/**
 * On the executor: has each running combat remember how far it and the others have gone, and then moves the world
 * clock after them. The move is stored first, so that it is made once if a tab closes between the two.
 */
export async function recordFightTimes(): Promise<void> {
  const combats = running();
  const all = combats.map(timed);
  const [from, owed] = [game.time.worldTime, secondsOwed(all)];
  const move = owed > 0 && { move: { from, to: from + owed } };
  const writes = all.map((fight, index) => {
    const [time, combat] = [fightTime(fight, all), combats[index] as Combat];
    return !sameJson(time, fight.time) && write(combat, { flags: { [SYSTEM_ID]: { time, ...move } } });
  });
  await Promise.all(writes);
  const seconds = owed || (combats.map(moveOf).find((one) => one.from === from)?.to ?? from) - from;
  if (seconds) await game.time.advance(seconds);
}

/**
 * What one step of a card used up in a round is one text, under `round<number>-<step>`, so that it is replaced whole
 * and no other is sent. Format 2 had one for the whole round, under `round<number>`.
 */
const roundsOf = (combat: Combat): Record<string, string> =>
  (flagOf(combat, "tallies") ?? {}) as Record<string, string>;

const parse = (text = "[]"): KeptTally[] => JSON.parse(text) as KeptTally[];

/** Those who have not rolled come last. A point is stored, so its rank holds no infinity. */
export const pointOf = (combatant: Combatant): Point => ({
  fight: combatant.parent?.id ?? "",
  rank: [combatant.initiative ?? Number.MIN_SAFE_INTEGER, ...((flagOf(combatant, "ties") ?? []) as number[])],
  seat: combatant.id ?? "",
});

const actorsOf = (combatants: readonly Combatant[]): Actor[] => combatants.flatMap(({ actor }) => actor ?? []);

/** What was used up with no narrator online. Only a GM can write a combat, so it is kept on whoever used it. */
const ownTalliesOf = (actor: Actor): OwnTally[] => parse(flagOf(actor, "tallies") as string | undefined) as OwnTally[];

const talliesOf = (combat: Combat, members: readonly Actor[]): Tally[] => [
  ...Object.entries(roundsOf(combat)).flatMap(([key, text]) =>
    key.split("-")[0] === `round${combat.round}` ? parse(text) : [],
  ),
  ...[...new Set(members)].flatMap((actor) =>
    ownTalliesOf(actor).filter(
      ({ who, fight, round }) => who === actor.uuid && fight === combat.id && round === combat.round,
    ),
  ),
];

/** The running fights. Someone who was left in an old combat counts as in the furthest along, or else the latest. */
export function fights(first?: string): Fight[] {
  const combats = running().reverse();
  const all = combats.map(timed);
  const list = combats.map((combat, index): Fight => {
    const [members, time] = [actorsOf(combat.turns), all[index] as TimedFight];
    return {
      id: combat.id ?? "",
      round: combat.round,
      members: members.map(({ uuid }) => uuid),
      reached: actorsOf(combat.turns.slice(0, (combat.turn ?? -1) + 1)).length,
      point: combat.combatant ? pointOf(combat.combatant) : undefined,
      roundsBack: roundsBackOf(time),
      lag: lagOf(time, all),
      tallies: talliesOf(combat, members),
    };
  });
  return list.sort((a, b) => Number(b.id === first) - Number(a.id === first) || a.lag - b.lag);
}

async function keepOwnTallies(who: string, goes: (one: OwnTally) => boolean, added: OwnTally[]): Promise<void> {
  const actor = actorAt(who);
  if (!actor?.isOwner) return;
  const [earlier, own] = [ownTalliesOf(actor), added.filter((one) => one.who === who)];
  if (!own.length && !earlier.some(goes)) return;
  const kept = earlier.filter((one) => !goes(one) && game.combats.has(one.fight));
  await write(
    actor,
    { [`flags.${SYSTEM_ID}.tallies`]: JSON.stringify([...kept, ...own]) },
    { [SYSTEM_ID]: { planned: true } },
  );
}

/**
 * Replaces what a card has used up under a key, or under all of its keys if `by` is its id alone, or what an order has, and for `only` one
 * character if given.
 */
export async function keepTallies(by: string, tallies: readonly Omit<KeptTally, "by">[], only?: string): Promise<void> {
  const all = fights();
  const isOurs = (one: KeptTally): boolean =>
    (one.by === by || one.order === by || one.by.startsWith(`${by}.`)) && (!only || one.who === only);
  const writes = all.flatMap((fight): unknown[] => {
    const combat = game.combats.get(fight.id) as Combat;
    const [rounds, now] = [roundsOf(combat), `round${fight.round}-${stableId(by)}`];
    const added = tallies.filter(({ who }) => all.find(({ members }) => members.includes(who)) === fight);
    const own = game.user.isGM ? [] : added.map((one) => ({ ...one, by, fight: fight.id, round: fight.round }));
    const onActors = fight.members.map((who) => keepOwnTallies(who, isOurs, own));
    if (!game.user.isGM) return onActors;
    const changed = Object.keys({ ...rounds, [now]: "" }).flatMap((round) => {
      if (round !== now && !rounds[round]?.includes(by)) return [];
      const kept = parse(rounds[round]).filter((one) => !isOurs(one));
      const text = JSON.stringify([...kept, ...(round === now ? added.map((one) => ({ ...one, by })) : [])]);
      return text === (rounds[round] ?? "[]") ? [] : [[`flags.${SYSTEM_ID}.tallies.${round}`, text] as const];
    });
    return [...onActors, changed.length && write(combat, Object.fromEntries(changed))];
  });
  await Promise.all(writes);
}
