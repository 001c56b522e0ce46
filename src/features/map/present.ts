/** Whether the world has any zone, which is asked before the code for them is loaded. */
import { everyone } from "#host/executor/snapshot.ts";
import { flagOf } from "#host/foundry/documents.ts";

export const zoneHolders = (): Actor[] =>
  everyone().filter(({ effects }) => effects.some((one) => Boolean(flagOf(one, "zone"))));

export function picturesIn(scene: Scene): (RegionDocument | MeasuredTemplateDocument)[] {
  const all = game.release.generation < 14 ? scene.templates.contents : scene.regions.contents;
  return all.filter((one) => flagOf(one, "zone"));
}

export const hasZones = (): boolean =>
  zoneHolders().length > 0 || game.scenes.some((scene) => picturesIn(scene).length > 0);
