/** Who may be taken from, and what. */
import { gearOf, type CarriedModel } from "#host/data/carried.ts";
import { flagOf } from "#host/foundry/documents.ts";
import { granterOf } from "#host/data/granter.ts";
import { isDown } from "#features/tokens/defeat.ts";
import { purseOf } from "./money.ts";
import { summonMarkOf } from "#host/owner.ts";
import { isStash } from "#host/stash.ts";

/** The mark names its actor, since a token starts with its base actor's flags. */
export const isLootable = (actor: Actor): boolean => flagOf(actor, "loot") === actor.uuid && isDown(actor);

/** Whether any player may take from an actor. */
export const isOpenToAll = (actor: Actor): boolean => isStash(actor) || isLootable(actor);

/** What can be taken from the stash or from the fallen. */
export const lootOf = (actor: Actor): CarriedModel[] =>
  gearOf(actor).filter((one) => one.quantity > 0 && !granterOf(one.parent) && (isStash(actor) || !one.isBodily));

/** What a summoned creature carries goes with it. */
export const holdsLoot = (actor: Actor): boolean =>
  !summonMarkOf(actor) && (purseOf(actor) > 0 || lootOf(actor).length > 0);
