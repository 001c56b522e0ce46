import { actorAt } from "#host/foundry/documents.ts";
import { selectedActors } from "#host/foundry/scene.ts";
import { shortcutFor, useItem } from "#features/items/use.ts";
import { Refusal, attempt } from "#host/notices.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import { callMacro } from "#host/macros.ts";

/** What was dragged from a sheet: one of the actor's items, or a tile, by id. */
export interface Shortcut {
  item?: string;
  tile?: string;
}

/** A macro acts for the selected copy of its actor, or else for the actor or token that it was made from. */
function actorFor(uuid: string): Actor | null {
  const own = actorAt(uuid);
  const id = own?.token?.actorId ?? String(uuid).split(".").at(-1);
  const copies = selectedActors().filter((one) => (one.token?.actorId ?? one.id) === id);
  return copies.find((one) => one.uuid === own?.uuid) ?? copies[0] ?? own;
}

/** An item given to each copy separately has another id on each. */
function itemFor(actor: Actor, uuid: string, id: string): Item {
  const original = actorAt(uuid)?.items.get(id);
  const item =
    actor.items.get(id) ?? actor.items.find(({ name, type }) => name === original?.name && type === original.type);
  if (item) return item;
  throw original ? new Refusal("Link.Lacks", { name: original.name }) : new Refusal("Link.Gone");
}

/** `game.facanha.useShortcut`, which the macros on the hotbar call. */
export const useShortcut = (uuid: string, shortcut?: Shortcut): Promise<unknown> =>
  attempt(async () => {
    const actor = actorFor(uuid);
    if (actor && !shortcut?.tile) return useItem(itemFor(actor, uuid, shortcut?.item ?? ""));
    const call = actor && shortcutFor(actor, shortcut?.tile ?? "");
    if (!call) throw new Refusal("Link.Gone");
    return callMacro(rulesetOf(actor), call[0], actor, call[1]);
  });

/** Puts a macro in a slot. Its code holds only ids, so it outlives a renaming, and no name is ever run. */
export async function assignShortcut(
  actor: Actor,
  shortcut: Shortcut,
  look: { name: string; img: string | null },
  slot: number,
): Promise<void> {
  const command = `await game.${SYSTEM_ID}.useShortcut(${JSON.stringify(actor.uuid)}, ${JSON.stringify(shortcut)});`;
  const name = `${look.name} (${actor.name})`;
  const macro =
    game.macros.find((one) => one.command === command && one.isAuthor) ??
    (await foundry.documents.Macro.implementation.create({ name, img: look.img, type: "script", command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
