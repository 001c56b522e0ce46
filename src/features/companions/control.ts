/**
 * Gives a creature to its owner's players and side, and takes that back, on the executor. The `owner` flag is the
 * truth, so this may run twice or after a cut.
 */
import { sameJson } from "#engine/json.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { characterOf } from "#host/data/character.ts";
import { planned } from "#host/executor/store.ts";
import { actorAt, flagOf, write } from "#host/foundry/documents.ts";
import { combatOf, tokenOf } from "#host/foundry/scene.ts";
import { tokenOutOfView } from "#host/guise.ts";
import { isDismissed, ownerOf } from "#host/owner.ts";
import { allTokens, belongers, hasOwnSay } from "./present.ts";

/** What an owner has given a creature. The narrator's later changes stand until the owner's own players or side change. */
interface Lent {
  /** For each player, the level that they had before. */
  users: Record<string, number>;
  side: number;
  formerSide: number;
}

/** A text, so that it is replaced whole. */
const lentTo = (creature: Actor): Lent | null => JSON.parse(String(flagOf(creature, "lent") || "null")) as Lent | null;

/** Where a character is playing, which need not be the scene that the narrator has in view. */
export const whereabouts = (actor: Actor): TokenDocument | null =>
  actor.token ??
  combatOf(actor)?.combatants.find((one) => one.actor === actor)?.token ??
  tokenOutOfView(actor) ??
  tokenOf(actor);

const dispositionOf = (actor: Actor): number => (whereabouts(actor) ?? actor.prototypeToken).disposition ?? 0;

const sideGivenBy = (owner: Actor): number =>
  characterOf(owner)?.isHero ? CONST.TOKEN_DISPOSITIONS.FRIENDLY : dispositionOf(owner);

const playersOf = (owner: Actor): string[] =>
  game.users.filter((user) => !user.isGM && owner.testUserPermission(user, "OWNER")).map(({ id }) => id);

const levelsFor = (players: readonly string[], level: (id: string) => number): Record<string, number> =>
  Object.fromEntries(players.map((id) => [id, level(id)]));

/** What a new actor needs in order to belong to a character from the start. */
export function bornTo(owner: Actor): { ownership: Data; flags: Data; disposition: number } {
  const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const [players, side] = [playersOf(owner), sideGivenBy(owner)];
  const lent: Lent = { users: levelsFor(players, () => NONE), side, formerSide: CONST.TOKEN_DISPOSITIONS.NEUTRAL };
  return {
    ownership: { default: NONE, ...levelsFor(players, () => OWNER) },
    flags: { owner: owner.uuid, lent: JSON.stringify(lent) },
    disposition: side,
  };
}

function due(creature: Actor, owner: Actor, given: Lent | null): Lent {
  // The cast: the League's types give `ownership` no index.
  const levels = creature.ownership as Record<string, number | undefined>;
  return {
    users: levelsFor(playersOf(owner), (id) => given?.users[id] ?? levels[id] ?? levels.default ?? 0),
    side: sideGivenBy(owner),
    formerSide: given?.formerSide ?? (creature.token ?? creature.prototypeToken).disposition ?? 0,
  };
}

async function followOwner(creature: Actor): Promise<void> {
  const [owner, given] = [ownerOf(creature), lentTo(creature)];
  const wanted = owner && due(creature, owner, given);
  if (sameJson(wanted, given) || isDismissed(creature)) return;
  const disposition = wanted ? wanted.side : given?.formerSide;
  const turns = wanted?.side !== given?.side;
  const tokens = creature.token
    ? [creature.token]
    : allTokens().filter((token) => token.actorId === creature.id && !hasOwnSay(token));
  for (const token of tokens) if (turns && token.disposition !== disposition) await write(token, { disposition });
  const owners = levelsFor(Object.keys(wanted?.users ?? {}), () => CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER);
  const changes: Data = {
    ownership: { ...given?.users, ...owners },
    [`flags.${SYSTEM_ID}.lent`]: wanted ? JSON.stringify(wanted) : "",
  };
  if (!creature.isToken && turns) changes["prototypeToken.disposition"] = disposition;
  // A hero's creature is one individual, whose wounds go with it from map to map.
  const isIndividual = !creature.isToken && characterOf(owner)?.isHero && tokens.every(({ actorLink }) => actorLink);
  if (isIndividual && !given) changes["prototypeToken.actorLink"] = true;
  await write(creature, changes, planned());
}

export async function followOwners(): Promise<void> {
  for (const creature of belongers()) {
    const { uuid } = creature;
    if (!actorAt(uuid)) continue;
    await followOwner(creature).catch((error: unknown) => {
      if (actorAt(uuid)) throw error;
    });
  }
}
