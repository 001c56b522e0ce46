/** The heroes, and the game, that the narrator most likely means. */
import { characterOf } from "#host/data/character.ts";
import { selectedActors } from "#host/foundry/scene.ts";
import { offeredRulesets } from "#host/offered.ts";
import { rulesetOf, rulesets, type Ruleset } from "#host/ruleset.ts";
import { party } from "#ui/party.ts";

export const isHero = (actor: Actor): boolean => Boolean(characterOf(actor)?.isHero);

/** One whose token is hidden is not at the table. */
function heroesIn(scene: Scene | undefined, ruleset: Ruleset): Actor[] {
  const actors = scene?.tokens.contents.flatMap(({ hidden, actor }) => (!hidden && actor) || []) ?? [];
  return [...new Set(actors)]
    .filter((actor) => isHero(actor) && rulesetOf(actor) === ruleset)
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** A game's heroes on a scene, or else on the viewed one, or else all of the world's. */
export const heroesAtHand = (ruleset: Ruleset, scene?: Scene): Actor[] =>
  [heroesIn(scene, ruleset), heroesIn(game.scenes.current, ruleset)].find(({ length }) => length) ?? party(ruleset);

/** The game with the most heroes in the viewed scene. A tie goes to the selection's, and then to the larger party. */
export function gameAtHand(): Ruleset {
  const measures: ((ruleset: Ruleset) => number)[] = [
    (ruleset) => heroesIn(game.scenes.current, ruleset).length,
    (ruleset) => selectedActors().filter((actor) => rulesetOf(actor) === ruleset).length,
    (ruleset) => party(ruleset).length,
    (ruleset) => Number(offeredRulesets().includes(ruleset)),
  ];
  const lead = (a: Ruleset, b: Ruleset): number => measures.map((of) => of(b) - of(a)).find(Boolean) ?? 0;
  // The cast: there is always a game.
  return rulesets.toSorted(lead)[0] as Ruleset;
}
