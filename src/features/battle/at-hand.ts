/** The heroes, and the game, that the narrator most likely means. */
import { Refusal } from "#host/notices.ts";
import { characterOf } from "#host/data/character.ts";
import { selectedActors } from "#host/foundry/scene.ts";
import { offeredRulesets } from "#host/offered.ts";
import { ownerOf, ownerUuid } from "#host/owner.ts";
import { rulesetOf, rulesets, type Ruleset } from "#host/ruleset.ts";
import { heroesAtHand, heroesIn, party, shownIn } from "#ui/party.ts";

export const isHero = (actor: Actor): boolean => Boolean(characterOf(actor)?.isHero);

/**
 * The heroes at hand, with those of their creatures that stand in plain view. Where the heroes are to be taken to
 * another scene, a creature comes along unless it is only a token.
 */
export function partyAtHand(ruleset: Ruleset, scene?: Scene): Actor[] {
  const heroes = heroesAtHand(ruleset, scene);
  const isMoved = scene !== undefined && !heroesIn(scene, ruleset).length;
  const along = isMoved ? shownIn(game.scenes.current).filter(({ isToken }) => !isToken) : [];
  const near = new Set([...shownIn(scene ?? game.scenes.current), ...along]);
  return [
    ...heroes,
    ...[...near].filter((actor) => !isHero(actor) && heroes.some(({ uuid }) => uuid === ownerUuid(actor))),
  ];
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

/** At the table a hero is always with the party, and a hero's creature, with all its copies, is its player's. */
export function refuseAsFoes(foes: readonly Actor[]): void {
  const own = foes.find(comesWithParty);
  if (own) throw new Refusal(isHero(own) ? "Encounter.HeroAsFoe" : "Encounter.CreatureAsFoe", { name: own.name });
}
