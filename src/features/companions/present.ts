/** What the world holds of creatures that belong to someone, which is asked before the code for them is loaded. */
import { everyone } from "#host/executor/snapshot.ts";
import { flagOf, storedAt } from "#host/foundry/documents.ts";
import { ownerUuid, summonMarkOf } from "#host/owner.ts";
import { SYSTEM_ID } from "#engine/system.ts";

export const allTokens = (): TokenDocument[] => game.scenes.contents.flatMap(({ tokens }) => tokens.contents);

/** An unlinked token may have an owner of its own, or none, in place of its base actor's. */
export const hasOwnSay = (token: TokenDocument): boolean =>
  !token.actorLink && storedAt(token, `delta.flags.${SYSTEM_ID}.owner`) !== undefined;

/** Those who have an owner, or have had one. */
export const belongers = (): Actor[] => [
  ...game.actors.filter((actor) => flagOf(actor, "owner") !== undefined),
  ...allTokens().flatMap((token) => (hasOwnSay(token) && token.actor) || []),
];

export const creaturesOf = ({ uuid }: Actor): Actor[] => belongers().filter((one) => ownerUuid(one) === uuid);

/** A summoned creature calls no others, or one that summons its own kind would never stop. */
export const summoners = (): Actor[] =>
  everyone().filter((actor) => !summonMarkOf(actor) && actor.effects.some((one) => Boolean(flagOf(one, "summons"))));

export const allSummoned = (): Actor[] => game.actors.filter((actor) => Boolean(summonMarkOf(actor)));

/** The tokens and combatants that were made for a summoned creature which someone has since deleted by hand. */
export const isLeftBehind = (one: TokenDocument | Combatant): boolean =>
  Boolean(flagOf(one, "summoned")) && !game.actors.has(one.actorId ?? "");

export const hasSummonWork = (): boolean =>
  summoners().length > 0 ||
  allSummoned().length > 0 ||
  allTokens().some(isLeftBehind) ||
  game.combats.some(({ combatants }) => combatants.some(isLeftBehind));
