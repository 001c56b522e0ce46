import { trackWork } from "#host/work.ts";
import { isConcealed, partyKnows } from "./sight.ts";
import { tokenOf } from "./scene.ts";

/** An attack or a spell. Without an item, its name; without `hits`, all are hit. */
export interface Animation {
  item: Item | { name: string };
  targets: Actor[];
  hits?: Actor[];
}

/** Everyone sees an animation, so it starts and ends only at tokens that the players know of. */
const placeables = (actors: Actor[]): Token[] =>
  actors
    .map(tokenOf)
    .flatMap((token) => (token?.object && !isConcealed(token) && partyKnows(token) ? token.object : []));

/** Has Automated Animations play an action. */
export function animate(actor: Actor, animation: Animation): void {
  trackWork(play(actor, animation)).catch(console.warn);
}

async function play(actor: Actor, { item, targets, hits }: Animation): Promise<void> {
  const isActive = game.modules.get("autoanimations")?.active;
  const extraNames = isActive ? (await import("./animation-names.ts")).englishNamesOf(item.name) : [];
  const [token] = placeables([actor]);
  if (!token) return;
  const options = { targets: placeables(targets), hitTargets: placeables(hits ?? targets), playOnMiss: Boolean(hits) };
  // The cast: the League's types know only the hooks declared to them.
  (Hooks.callAll as (hook: string, ...args: unknown[]) => unknown).call(Hooks, "aa.workflow", token, item, {
    ...options,
    extraNames,
  });
}
