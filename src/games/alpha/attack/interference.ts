import { tokenOf, combatOf, distanceBetween } from "#host/foundry/scene.ts";
import { isAlpha } from "#alpha/data/actor.ts";
import { alphaCharacter } from "#alpha/data/snapshot.ts";
import { interferenceOf } from "#alpha/character/rules/mana.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";

/** The UUIDs of those whose Interferência Mágica reaches a caster: by the map or, with none, in the same fight. */
export function interferers(caster: Actor): string[] {
  const from = tokenOf(caster);
  const fighters = combatOf(caster)?.combatants.contents.flatMap(({ actor }) => actor ?? []) ?? [];
  const placed = game.scenes.current?.tokens.contents.flatMap(({ actor }) => actor ?? []) ?? [];
  return [...new Set([...fighters, ...placed])].flatMap((actor) => {
    const reach = actor !== caster && isAlpha(actor) ? interferenceOf(VOCABULARY, alphaCharacter(actor)) : null;
    const metres = reach === null ? null : distanceBetween(from, tokenOf(actor));
    return reach !== null && (metres === null ? fighters.includes(actor) : metres <= reach) ? actor.uuid : [];
  });
}
