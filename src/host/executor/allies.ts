/** Who is in melee with whom. It reads stored tokens, since the executor may be viewing another scene. */
import { evenShare, isOnFeet } from "#engine/allies.ts";
import type { Character } from "#engine/character.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { combatOf, tokenOf } from "#host/foundry/scene.ts";
import { levelOf } from "#host/foundry/walls.ts";

const tokenFor = (actor: Actor): TokenDocument | null =>
  combatOf(actor)?.combatants.find((one) => one.actor === actor)?.token ?? tokenOf(actor);

const sideOf = (actor: Actor, token = tokenFor(actor)): number =>
  Math.sign((token ?? actor.prototypeToken).disposition ?? 0);

/** Whether less than a space lies between two tokens. */
function isBeside(one: TokenDocument, other: TokenDocument, { grid }: Scene): boolean {
  const [a, b, first, second] = [one._source, other._source, one.getSize(), other.getSize()];
  const across = Math.max(a.x - b.x - second.width, b.x - a.x - first.width);
  const down = Math.max(a.y - b.y - second.height, b.y - a.y - first.height);
  const up = Math.abs(a.elevation - b.elevation) / grid.distance;
  return Math.max(across, down) < grid.size / 2 && up <= Math.max(a.width, b.width) && levelOf(one) === levelOf(other);
}

/** `read` gives an actor as the rules take it, if it is of their game. The hidden count for nobody. */
export const alliesAtTable =
  (read: (actor: Actor) => Character | undefined): NonNullable<Snapshot["alliesOn"]> =>
  (who, foe, counts) => {
    const [self, other] = [actorAt(who), actorAt(foe)];
    if (!self || !other) return [];
    const [side, token] = [sideOf(self), tokenFor(other)];
    const standing = (actor: Actor | null): Character[] => {
      const character = actor && actor !== self ? read(actor) : undefined;
      return character && isOnFeet(character) ? [character] : [];
    };
    const scene = token?.parent;
    if (token && scene) {
      const near = scene.tokens.filter((one) => one !== token && !one.hidden && isBeside(one, token, scene));
      return near
        .flatMap((one) => (one.actor && sideOf(one.actor, one) === side ? standing(one.actor) : []))
        .filter(counts);
    }
    const fighters =
      combatOf(self)?.combatants.contents.flatMap(({ actor, hidden }) => (hidden ? [] : (actor ?? []))) ?? [];
    const allies = fighters.filter((one) => one !== other && sideOf(one) === side);
    const foes = fighters.filter((one) => !allies.includes(one));
    return evenShare(allies.flatMap(standing).filter(counts), foes.flatMap(standing).length);
  };
