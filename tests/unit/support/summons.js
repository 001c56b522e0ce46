/** Summoned creatures for the host in memory, made from the compendium as the table makes them. */
import { rulesOf } from "#engine/powers/held.ts";
import { mouldKey, mouldsOf, summonedBy } from "#engine/powers/summon.ts";
import { character } from "./memory.js";
import { catalogue, readyMade } from "./packs.js";

/** The creatures that a character's effects call for. */
export const summoned = (world, who) =>
  world.character(who).effects.flatMap((effect) => summonedBy(world.game.vocabulary, who, effect));

/** A lineup's `moulds`, for all that some characters could summon. */
export function mouldsFor({ id, vocabulary }, characters) {
  const words = characters.flatMap((one) => rulesOf(vocabulary, one)).flatMap(({ rule }) => rule.do);
  const moulds = words.filter((word) => vocabulary.of("do", word).summons).flatMap(mouldsOf);
  const made = ({ actor, items }) =>
    actor
      ? readyMade(`${id}-adversaries`)[actor.name]
      : character(`${id}-npc`, "", { extra: true }, catalogue(id).items(...items.map(({ name }) => name)));
  return Object.fromEntries(moulds.map((mould) => [mouldKey(mould), made(mould)]));
}
