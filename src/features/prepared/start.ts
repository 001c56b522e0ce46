import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { requireNarrator } from "#features/requests/request.ts";
import { readPrepared } from "./find.ts";
import { kindOf } from "./kind.ts";

/** `game.facanha.startPrepared`, and every button that starts one. */
export async function startPrepared(given: unknown, options?: Data | null): Promise<unknown> {
  requireNarrator();
  const item = await readPrepared(given);
  return kindOf(item)?.start(item, { ...options });
}

export async function startOnMap(uuid: string, point: { x: number; y: number }): Promise<unknown> {
  requireNarrator();
  const item = await readPrepared(uuid);
  const kind = kindOf(item);
  return kind?.startAt ? kind.startAt(item, point) : kind?.start(item, { configure: true });
}

/** Puts a macro in a slot of the hotbar. Its code holds only the UUID, so no name is ever run. */
export async function assignToHotbar(uuid: string, slot: number): Promise<void> {
  requireNarrator();
  const { name, img } = await readPrepared(uuid);
  const command = `await game.${SYSTEM_ID}.startPrepared(${JSON.stringify(uuid)});`;
  const macro =
    game.macros.find((one) => one.command === command && one.isAuthor) ??
    (await foundry.documents.Macro.implementation.create({ name, img, type: "script", command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
