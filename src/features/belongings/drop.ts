/** Gear that is dropped on a sheet. */
import { carriedOf, type CarriedModel } from "#host/data/carried.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { attempt } from "#host/notices.ts";
import type { Data } from "#engine/system.ts";
import { addGear } from "./money.ts";

/** An item's data, if it is gear that a character in play holds. One in a compendium does not part with its own. */
export const heldGear = (item: Item): CarriedModel | undefined =>
  actorAt(item.actor?.uuid) ? carriedOf(item) : undefined;

/** Another character's gear moves. Any other is copied, and stacks. */
export async function dropGear(actor: Actor, item: Item): Promise<Item | null> {
  const gear = heldGear(item);
  if (!gear || actor.pack) return addGear(actor, item);
  await attempt(async () => (await import("./dialogs.ts")).askToMove(gear, actor));
  return null;
}

/** Calls back with any item that is dropped on a window, while `wanted`. */
export function listenForItems(frame: HTMLElement, wanted: () => boolean, take: (item: Item) => unknown): void {
  frame.addEventListener("dragover", (event) => void (wanted() && event.preventDefault()));
  frame.addEventListener("drop", (event) => {
    if (!wanted()) return;
    event.preventDefault();
    const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as Data;
    void attempt(async () => {
      // The cast: the League's types want a UUID that is known at compile time.
      const item: unknown = typeof uuid === "string" && (await foundry.utils.fromUuid(uuid as never));
      if (item instanceof foundry.documents.Item) await take(item);
    });
  });
}

/** Foundry takes no drops on a sheet that the user cannot edit, and a player may give to anyone. */
export const acceptGifts = (actor: Actor, frame: HTMLElement): void =>
  listenForItems(
    frame,
    () => !actor.isOwner && !actor.pack,
    (item) => item.isOwner && heldGear(item) && dropGear(actor, item),
  );
