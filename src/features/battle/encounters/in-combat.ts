/** What a combat remembers of the encounters that were started in it. */
import { SYSTEM_ID } from "#engine/system.ts";
import { flagOf, write } from "#host/foundry/documents.ts";
import type { Fight } from "../fight.ts";

type Started = NonNullable<Fight["encounter"]>;

export const encountersIn = (combat: Combat): Started[] =>
  Object.values((flagOf(combat, "encounters") ?? {}) as Record<string, Started>);

/** The conditions that it switched on in a scene. */
export const lentTo = (combat: Combat): { scene: string; facts: string[] } | undefined =>
  flagOf(combat, "lent") as ReturnType<typeof lentTo>;

/** For a combat that has ended. */
export async function takeBackConditions(combat: Combat): Promise<void> {
  const { scene: id = "", facts = [] } = lentTo(combat) ?? {};
  const scene = game.scenes.get(id);
  if (scene) await write(scene, Object.fromEntries(facts.map((fact) => [`flags.${SYSTEM_ID}.${fact}`, false])));
}
