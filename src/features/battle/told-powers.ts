/** A creature's pasted paragraphs that have no button of their own, for the narrator's panel. */
import { paragraphsOf } from "#features/items/plain-text.ts";
import { isFromProse, isOnlyText } from "#features/powers/drafts.ts";
import { powersFor } from "#features/powers/held.ts";
import { storedAt } from "#host/foundry/documents.ts";

/** Each unfolds under a key of its own, which starts with its group's. */
export function toldPowers(actor: Actor, group: string, unfolded: ReadonlySet<string>): object[] {
  const items = actor.hasPlayerOwner ? [] : actor.items.filter(isFromProse);
  const buttons = new Set(items.length ? powersFor(actor).map(({ held }) => held.holder.id) : []);
  return items
    .filter(({ id }) => !buttons.has(id ?? ""))
    .map((item) => {
      const key = `${group}-${item.id}`;
      const text = paragraphsOf(String(storedAt(item, "system.description")))
        .join(" ")
        .trim();
      return { key, name: item.name, text, onlyText: isOnlyText(item), open: unfolded.has(key) };
    });
}
