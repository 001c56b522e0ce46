/** Who is a fighter on the map, and who stands next to whom. */
import { isPile } from "#host/foundry/piles.ts";
import { characterOf } from "#host/data/character.ts";
import { distanceBetween } from "#host/foundry/scene.ts";
import { isInTracker, isOfParty, isWalledOff, partyKnows } from "#host/foundry/sight.ts";
import { toMetres } from "#host/foundry/units.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { isStash } from "#host/stash.ts";
import { isUp, sideOf } from "./sides.ts";

export type Standing = TokenDocument & { actor: Actor };

/** Whether a token is a creature that is still on its feet. */
export function isStandingCreature(token: TokenDocument): token is Standing {
  const { actor } = token;
  return Boolean(actor && characterOf(actor) && isUp(actor) && !isStash(actor) && !isPile(token));
}

export const isBystander = (token: Standing): boolean =>
  token.disposition === CONST.TOKEN_DISPOSITIONS.NEUTRAL && !isOfParty(token) && !isInTracker(token.actor);

/** A diagonal neighbour, in spaces, by the strictest way of counting. */
const NEXT_TO = 1.5;

/** In metres. A space of a map of the countryside is no arm's length, and one of a fine grid is less. */
const ARMS_LENGTH = { least: 1.5, most: 3 };

/**
 * How many of a token's enemies stand next to it, besides its attacker, or null unless the map has both. Those whom
 * players do not know of are not counted, since the odds would tell of them.
 */
export function enemiesBeside(target: TokenDocument | null, attacker: TokenDocument | null): number | null {
  const { actor, object, parent: scene } = target ?? {};
  if (!actor || !object || !scene || distanceBetween(attacker, target) === null) return null;
  const space = toMetres(scene.grid.distance, scene.grid.units);
  const reach = Math.min(Math.max(space * NEXT_TO, ARMS_LENGTH.least), ARMS_LENGTH.most);
  const rules = rulesetOf(actor);
  const isEnemy = (token: TokenDocument): boolean =>
    isStandingCreature(token) &&
    rulesetOf(token.actor) === rules &&
    sideOf(token.actor) !== sideOf(actor) &&
    !isBystander(token) &&
    partyKnows(token);
  return scene.tokens.filter(
    (token) =>
      token !== attacker &&
      (distanceBetween(token, target) ?? Infinity) <= reach &&
      isEnemy(token) &&
      !isWalledOff(token.object?.center ?? object.center, object.center, "move"),
  ).length;
}
