/** From a stored encounter to the fight that it would be now. */
import type { Point } from "#engine/powers/area.ts";
import { documentAt } from "#features/grants/library.ts";
import { characterOf } from "#host/data/character.ts";
import { Refusal } from "#host/notices.ts";
import { rulesetOf, type Ruleset } from "#host/ruleset.ts";
import { partyAtHand } from "../at-hand.ts";
import type { Fight, Line } from "../fight.ts";
import { encounterData, type Row, type Spot } from "./model.ts";

/** The cast: an encounter's type names its game. */
export const gameOfEncounter = (encounter: Item): Ruleset => rulesetOf(encounter) as Ruleset;

export const sceneOf = (encounter: Item): Scene | undefined =>
  game.scenes.find(({ uuid }) => uuid === encounterData(encounter).place.scene);

export async function actorOf({ uuid }: Row): Promise<Actor | undefined> {
  const found = await documentAt(uuid);
  return found instanceof foundry.documents.Actor && characterOf(found) ? found : undefined;
}

/** Against the heroes at hand, at its own place or `here`, in the viewed scene. It is refused if one of its actors is gone. */
export async function fightOf(encounter: Item, here = false): Promise<Fight> {
  const { foes, allies, dark, underwater, treasure, money, award, place } = encounterData(encounter);
  const scene = here ? undefined : sceneOf(encounter);
  // A point means nothing on another scene.
  const pointOf = (spot?: Spot): Point | undefined =>
    scene && spot && spot.x !== null && spot.y !== null ? { x: spot.x, y: spot.y } : undefined;
  const lineOf = async (row: Row): Promise<Line> => {
    const actor = await actorOf(row);
    if (!actor) throw new Refusal("Encounter.Missing", { name: row.name });
    return { actor, count: row.count, at: pointOf(row.at) };
  };
  const [friends, enemies] = [await Promise.all(allies.map(lineOf)), await Promise.all(foes.map(lineOf))];
  const heroes = partyAtHand(gameOfEncounter(encounter), scene)
    .filter((actor) => !friends.some((line) => line.actor === actor))
    .map((actor) => ({ actor, count: 1 }));
  return {
    sides: { heroes: [...heroes, ...friends], foes: enemies },
    scene,
    places: { heroes: pointOf(place.party), foes: pointOf(place.foes) },
    conditions: { dark, underwater },
    encounter: {
      uuid: encounter.uuid,
      game: gameOfEncounter(encounter).id,
      rewards: { treasure: treasure.map((row) => ({ ...row })), money, award },
    },
  };
}
