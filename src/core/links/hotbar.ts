import { actorAt } from "../foundry/documents.ts";
import { selectedActors } from "../foundry/scene.ts";
import { Refusal, attempt } from "../notices.ts";
import { featuresOf, rulesetOf } from "../ruleset.ts";
import { SYSTEM_ID } from "../system.ts";
import { callMacro } from "./call.ts";

/** What was dragged from a sheet: one of the actor's items, or a tile, by id. */
export interface Shortcut {
  item?: string;
  tile?: string;
}

/** A token's macro is that token's. An actor's, or that of a token now gone, acts for the selected copy if any. */
function actorFor(uuid: string): Actor | null {
  const actor = actorAt(uuid);
  if (actor?.isToken) return actor;
  const id = String(uuid).split(".").at(-1);
  return selectedActors().find((one) => one.id === id) ?? actor;
}

/** `game.facanha.useShortcut`, which the macros on the hotbar call. */
export const useShortcut = (uuid: string, shortcut?: Shortcut): Promise<unknown> =>
  attempt(async () => {
    const actor = actorFor(uuid);
    const dragged = shortcut?.tile ?? actor?.items.get(shortcut?.item ?? "");
    const ruleset = rulesetOf(actor);
    const adapter = featuresOf(ruleset).find(({ links }) => links)?.links;
    const call = dragged && adapter?.shortcut(dragged);
    if (!call) throw new Refusal("Link.Gone");
    return callMacro(ruleset, call[0], actor, call[1]);
  });

/** Puts a macro in a slot. Its code holds only ids, so it outlives a renaming, and no name is ever run. */
export async function assignShortcut(
  actor: Actor,
  shortcut: Shortcut,
  look: { name: string; img: string | null },
  slot: number,
): Promise<void> {
  const command = `await game.${SYSTEM_ID}.useShortcut(${JSON.stringify(actor.uuid)}, ${JSON.stringify(shortcut)});`;
  const name = `${look.name} (${actor.token?.name ?? actor.name})`;
  const macro =
    game.macros.find((one) => one.command === command && one.isAuthor) ??
    (await foundry.documents.Macro.implementation.create({ name, img: look.img, type: "script", command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
