/** The heroes, and the game, that the narrator most likely means. */
import { characterOf } from "#host/data/character.ts";
import { selectedActors } from "#host/foundry/scene.ts";
import { offeredRulesets } from "#host/offered.ts";
import { ownerOf, ownerUuid } from "#host/owner.ts";
import { rulesetOf, rulesets, type Ruleset } from "#host/ruleset.ts";
import { party } from "#ui/party.ts";

export const isHero = (actor: Actor): boolean => Boolean(characterOf(actor)?.isHero);

/** One whose token is hidden is not at the table. */
const shownIn = (scene: Scene | undefined): Actor[] =>
  scene?.tokens.contents.flatMap(({ hidden, actor }) => (!hidden && actor) || []) ?? [];

function heroesIn(scene: Scene | undefined, ruleset: Ruleset): Actor[] {
  return [...new Set(shownIn(scene))]
    .filter((actor) => isHero(actor) && rulesetOf(actor) === ruleset)
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** Those of some heroes' creatures that stand on a scene, in plain view. */
const creaturesIn = (scene: Scene | undefined, heroes: readonly Actor[]): Actor[] => [
  ...new Set(shownIn(scene).filter((actor) => heroes.some(({ uuid }) => uuid === ownerUuid(actor)))),
];

/** A game's heroes on a scene, or else on the viewed one, with their creatures on the first; or else all the world's heroes. */
export function heroesAtHand(ruleset: Ruleset, scene?: Scene): Actor[] {
  for (const place of [scene, game.scenes.current]) {
    const heroes = heroesIn(place, ruleset);
    if (heroes.length) return [...heroes, ...creaturesIn(scene ?? place, heroes)];
  }
  return party(ruleset);
}

/** Whether an actor comes to a fight with the party, without being listed in it. */
export function comesWithParty(actor: Actor): boolean {
  const owner = ownerOf(actor);
  return isHero(actor) || (owner !== null && isHero(owner));
}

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
