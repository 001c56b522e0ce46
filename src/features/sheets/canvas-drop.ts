import { isPile } from "#host/foundry/piles.ts";
import type { Data } from "#engine/system.ts";
import { characterOf } from "#host/data/character.ts";
import { attempt } from "#host/notices.ts";

/** The character that this user sees at a point: the smallest, since it may stand on a larger one. */
function tokenAt(x: number, y: number): TokenDocument | undefined {
  const under = canvas?.tokens?.placeables.filter(
    ({ isVisible, document, bounds, actor }) =>
      isVisible && !document.isSecret && actor && characterOf(actor) && bounds.contains(x, y),
  );
  return under?.toReversed().sort((a, b) => a.w * a.h - b.w * b.h)[0]?.document;
}

/** Gives whether a drop on the map is ours. The hook must answer at once. Item Piles listens to it too. */
export function claimCanvasDrop({ type, uuid, x, y }: Data): boolean {
  const token = type === "Item" && typeof uuid === "string" && tokenAt(Number(x), Number(y));
  if (!token || isPile(token)) return false;
  void attempt(async () => (await import("./token-drop.ts")).dropOnToken(token, String(uuid)));
  return true;
}
