/** The ways in, which load the rest when they are first used. */
import { attempt } from "#host/notices.ts";
import type { Data } from "#engine/system.ts";
import { isBlankHero } from "./blank.ts";

/** Windows that are on their way, so that a second click opens no second one. */
const opening = new Set<string>();

async function once(key: string, open: () => Promise<void>): Promise<void> {
  if (opening.has(key)) return;
  opening.add(key);
  await attempt(open).finally(() => opening.delete(key));
}

export const buildHero = (actor: Actor): Promise<void> =>
  once(`build ${actor?.uuid}`, async () => (await import("./window.ts")).openBuilder(actor));

export const pickItem = (actor: Actor, type: string): Promise<void> =>
  once(`pick ${actor.uuid}`, async () => (await import("./picker.ts")).openPicker(actor, type));

export const growHero = (actor: Actor): Promise<void> =>
  once(`pick ${actor?.uuid}`, async () => (await import("./picker.ts")).openPicker(actor));

export const quickNpc = (options?: Data): Promise<Actor | null> =>
  attempt(async () => (await import("./npc.ts")).makeNpc(options ?? {}));

/** The actors that this user has just made in Foundry's dialog. */
export const newborn = new WeakSet<Actor>();

/** For a sheet that has just opened. A narrator who looks at a player's blank hero is left in peace. */
export function offerBuilder(actor: Actor): void {
  const wanted = newborn.delete(actor) || !game.user.isGM;
  if (wanted && actor.isOwner && !actor.pack && isBlankHero(actor)) void buildHero(actor);
}
