/** A fight that has yet to start. The same description is forecast and begun, so the two cannot differ. */
import type { Side } from "#engine/battle/fighting.ts";
import type { Lineup } from "#engine/battle/forecast.ts";
import type { Point } from "#engine/powers/area.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { PLACE_FACTS, placeOf } from "#host/foundry/scene.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { refuseAsFoes } from "./at-hand.ts";
import { isIn } from "./sides.ts";
import type { Rewards } from "./encounters/rewards.ts";
import { lineupOf } from "./forecast.ts";
import { battlePartOf, suppliesFor, type Conditions } from "./part.ts";

/** So many of one actor. `at` is where new tokens gather, in pixels. */
export interface Line {
  actor: Actor;
  count: number;
  at?: Point;
}

export interface Fight {
  sides: Record<Side, Line[]>;
  /** The viewed scene unless given. */
  scene?: Scene;
  /** Where each side's new tokens gather. Heroes who have no token get one only if it has a scene, or their side a place. */
  places?: Partial<Record<Side, Point>>;
  /** What it adds to the scene's own, for as long as it lasts. */
  conditions?: Partial<Conditions>;
  /** The encounter that it comes from, and what its summary is to offer. */
  encounter?: { uuid: string; game: string; rewards: Rewards };
  /** The prepared combat from which it was read. */
  combat?: Combat;
}

export const membersOf = (lines: readonly Line[]): Actor[] =>
  lines.flatMap(({ actor, count }) => Array<Actor>(count).fill(actor));

export const countedLines = (actors: readonly Actor[]): Line[] =>
  [...new Set(actors)].map((actor) => ({ actor, count: actors.filter((one) => one === actor).length }));

/** What holds while it is fought. Conditions lie on a scene, so with none there are none. */
export function conditionsOf({ scene = game.scenes.current, conditions }: Fight): Conditions {
  const own = placeOf(scene);
  for (const fact of scene ? PLACE_FACTS : []) own[fact] ||= Boolean(conditions?.[fact]);
  return own;
}

/** Checks its sides, and reads them as they are now. What could not be started is not forecast either. */
export async function lineupFor(fight: Fight, tactics?: Lineup["tactics"]): Promise<Lineup> {
  const [heroes, foes] = [membersOf(fight.sides.heroes), membersOf(fight.sides.foes)];
  const actors = [...new Set([...heroes, ...foes])];
  const gone = actors.find(({ pack, uuid }) => !pack && !actorAt(uuid));
  if (gone) throw new Refusal("Encounter.Missing", { name: gone.name });
  refuseAsFoes(foes.filter((actor) => !isIn(fight.combat, actor)));
  const lineup = await lineupOf({ heroes, foes }, 1, tactics);
  return { ...lineup, supplies: await suppliesFor(battlePartOf(rulesetOf(heroes[0])), actors, conditionsOf(fight)) };
}
