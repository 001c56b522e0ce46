import type { Phrase } from "#engine/text.ts";
import { Refusal } from "#host/notices.ts";
import { say, slotsOf } from "#host/phrases.ts";
import { isNarrator } from "#host/viewer.ts";

/** In a dialog's `read`: a player is stopped by the first objection, while the narrator is asked after the click. */
export function stopPlayer([first]: readonly Phrase[]): void {
  if (first && !isNarrator()) throw new Refusal(first.key, slotsOf(first));
}

/** For the narrator's preview. */
export const sayAll = (objections: readonly Phrase[]): string => objections.map(say).join(" ");
