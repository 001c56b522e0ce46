/** Gear that is dropped on a sheet. */
import { carriedOf, type CarriedModel } from "../data/carried.ts";
import { actorAt } from "../foundry/documents.ts";
import { attempt } from "../notices.ts";
import type { Data } from "../system.ts";
import { addGear } from "./money.ts";

/** A character in play, unlike one in a compendium, parts with what is dragged from it. */
const holderOf = (item: Item): Actor | null => actorAt(item.actor?.uuid);

/** Another character's gear moves. Any other is copied, and stacks. */
export async function dropGear(actor: Actor, item: Item): Promise<Item | null> {
  const gear = carriedOf(item);
  if (!gear || !holderOf(item) || actor.pack) return addGear(actor, item);
  await attempt(async () => (await import("./dialogs.ts")).askToMove(gear, actor));
  return null;
}

/** Calls back with any gear of a character of this user's that is dropped on a window, while `wanted`. */
export function listenForGear(frame: HTMLElement, wanted: () => boolean, take: (gear: CarriedModel) => unknown): void {
  frame.addEventListener("dragover", (event) => void (wanted() && event.preventDefault()));
  frame.addEventListener("drop", (event) => {
    if (!wanted()) return;
    event.preventDefault();
    const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as Data;
    // The cast: the League's types want a UUID that is known at compile time.
    const item: unknown = typeof uuid === "string" && foundry.utils.fromUuidSync(uuid as never, { strict: false });
    const gear = item instanceof foundry.documents.Item && holderOf(item)?.isOwner && carriedOf(item);
    if (gear) void attempt(() => take(gear));
  });
}

/** Foundry takes no drops on a sheet that the user cannot edit, and a player may give to anyone. */
export const acceptGifts = (actor: Actor, frame: HTMLElement): void =>
  listenForGear(
    frame,
    () => !actor.isOwner && !actor.pack,
    ({ parent }) => dropGear(actor, parent),
  );
