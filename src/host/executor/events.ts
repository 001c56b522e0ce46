/** The clock and the tracker, played through the games' own procedures. All of it runs in the executor's queue. */
import { rulesOf } from "#engine/powers/held.ts";
import type { Result } from "#engine/procedure.ts";
import { mayRunOut, missedTurns, turnProcedure, type TurnEvent } from "#engine/turns.ts";
import type { Feature } from "#host/feature.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { rulesetOf, rulesets, type Ruleset } from "#host/ruleset.ts";
import { fights } from "./fights.ts";
import { carryOut } from "./follow-up.ts";
import { runUnasked } from "./host.ts";
import { everyone, playable, readCharacter, snapshotOf } from "./snapshot.ts";
import { plan } from "./store.ts";

type Event = Parameters<NonNullable<Feature["onEvent"]>>[0];

/** Only what a card set off keeps receipts, so that it can be taken back with that card. */
const askerFor = (cause?: string): { id: string; by?: string; cause?: string } => ({
  id: foundry.utils.randomID(),
  ...(cause && { by: game.user.id, cause }),
});

async function report(ruleset: Ruleset, event: Event, result: Result<unknown>): Promise<void> {
  if (!result.changes.length) return;
  for (const feature of ruleset.features) if (await feature.onEvent?.(event, result)) return;
  const actors = result.changes.flatMap(({ who }) => actorAt(who) ?? []);
  const cause = event.name === "passTime" ? event.cause : undefined;
  const writes = plan(
    actors,
    (play) => {
      for (const one of result.changes) if (play.isDue(one)) play.apply(one.who, one.changes, askerFor(cause));
    },
    { fight: event.name === "passTime" ? undefined : event.fight },
  );
  await carryOut(writes);
}

/** Charges everyone the time that they have not been charged yet. `cause` is the card that moved the clock. */
export async function passTime(cause?: string): Promise<void> {
  for (const ruleset of rulesets) {
    const procedure = ruleset.game.passTime?.(snapshotOf(ruleset.game, everyone()));
    if (procedure) await report(ruleset, { name: "passTime", cause }, runUnasked(procedure));
  }
  await settleEveryone(cause);
}

export const settleEveryone = (cause?: string): Promise<void> =>
  carryOut(plan(everyone(), (play) => play.settleAll(askerFor(cause)), { alone: true }));

/** Whether an actor has anything to do as a fight starts. Nobody else is written to for it. */
function awaitsFight(actor: Actor): boolean {
  const rules = rulesetOf(actor)?.game;
  if (!rules) return false;
  const character = readCharacter(rules, actor);
  if (game.combats.get(character.system.turn.fight)?.started) return false;
  return (
    Boolean(rules.enterFight) ||
    rulesOf(rules.vocabulary, character).some(({ rule }) => rule.when.type === "fightStart")
  );
}

/** Those who are in a running fight, and have not entered it yet, do so. */
export async function enterFight(fight: string): Promise<void> {
  const combat = game.combats.get(fight);
  for (const actor of playable(combat?.started ? combat.combatants.map((one) => one.actor) : [])) {
    if (awaitsFight(actor))
      await playTurnEvent({ name: "enterFight", who: actor.uuid, fight, round: combat?.round ?? 1 });
  }
}

const fightersOf = (fight: string): Actor[] => playable(game.combats.get(fight)?.turns.map(({ actor }) => actor) ?? []);

/** K12: what began at the point that the order has reached ends before that turn starts. */
function endWhatRanOut(fight: string): Promise<void> {
  const waiting = fightersOf(fight).filter((actor) => {
    const rules = rulesetOf(actor)?.game;
    return rules && mayRunOut(readCharacter(rules, actor));
  });
  return carryOut(plan(waiting, (play) => play.settleAll(askerFor())));
}

export async function playTurnEvent(event: TurnEvent): Promise<void> {
  if (event.name === "startTurn") await endWhatRanOut(event.fight);
  const ruleset = rulesetOf(playable([actorAt(event.who)])[0]);
  if (!ruleset) return;
  if (event.name === "startTurn") await enterFight(event.fight);
  const snapshot = snapshotOf(ruleset.game, [event.who, ...fightersOf(event.fight)], { fight: event.fight });
  await report(ruleset, event, runUnasked(turnProcedure(ruleset.game, snapshot, event)));
}

/** Plays the turns that the players passed while no narrator was online. */
export async function playMissedTurns(): Promise<void> {
  for (const fight of fights()) {
    const fighters = rulesets.flatMap((one) => [...snapshotOf(one.game, fightersOf(fight.id)).characters]);
    for (const event of missedTurns(new Map(fighters), fight)) await playTurnEvent(event);
  }
}
