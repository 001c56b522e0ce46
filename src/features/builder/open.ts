/** The ways in, which load the rest when they are first used. */
import { rulesetOf } from "#host/ruleset.ts";
import { attempt } from "#host/notices.ts";
import type { Data } from "#engine/system.ts";
import { preload } from "#host/templates.ts";
import { isBlankHero } from "./blank.ts";
import { builderPart } from "./builder.ts";

/** Windows that are on their way, so that a second click opens no second one. */
const opening = new Set<string>();

async function once(key: string, open: () => Promise<void>): Promise<void> {
  if (opening.has(key)) return;
  opening.add(key);
  await attempt(open).finally(() => opening.delete(key));
}

export const buildHero = (actor: Actor): Promise<void> =>
  once(`build ${actor?.uuid}`, async () => (await import("./window.ts")).openBuilder(actor));

/**
 * Asks at once for all that a picker would otherwise wait for in turn: its code, its game's, templates and compendia.
 * The picker asks for each again, and reports whatever goes wrong.
 */
export function preparePicker(actor: Actor): void {
  const ruleset = actor instanceof foundry.documents.Actor ? rulesetOf(actor) : undefined;
  if (!ruleset) return;
  void Promise.allSettled([
    import("./picker.ts"),
    builderPart(ruleset).load(),
    preload("core/picker", "core/shelf", "core/shelf-results"),
    import("./catalogue.ts").then(({ readAhead }) => readAhead(ruleset)),
  ]);
}

async function pick(actor: Actor, type?: string): Promise<void> {
  preparePicker(actor);
  await (await import("./picker.ts")).openPicker(actor, type);
}

export const pickItem = (actor: Actor, type: string): Promise<void> =>
  once(`pick ${actor.uuid}`, () => pick(actor, type));

export const growHero = (actor: Actor): Promise<void> => once(`pick ${actor?.uuid}`, () => pick(actor));

export const quickNpc = (options?: Data): Promise<Actor | null> =>
  attempt(async () => (await import("./npc.ts")).makeNpc(options ?? {}));

/** For a sheet that has just opened. A narrator who looks at a player's blank hero is left in peace. */
export function offerBuilder(actor: Actor, { renderContext }: { renderContext?: string }): void {
  const wanted = renderContext === "createActor" || !game.user.isGM;
  if (wanted && actor.isOwner && !actor.pack && isBlankHero(actor)) void buildHero(actor);
}
