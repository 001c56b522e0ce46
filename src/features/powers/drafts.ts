/** An item made from pasted prose. Its drafted rules wait in a flag, where nothing plays them, until the narrator accepts them. */
import { isRecord } from "#engine/json.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { flagOf, storedAt, write } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";

export const DRAFT_PATH = `flags.${SYSTEM_ID}.prose.draft`;

/** The flags of a new item. `quotes` are the words that its draft came from. */
export const proseFlags = (draft: unknown[] | null, quotes: string[]): Data => ({
  [SYSTEM_ID]: { prose: { draft, quotes } },
});

function proseOf(item: Item): Data | undefined {
  const flag = flagOf(item, "prose");
  return isRecord(flag) ? flag : undefined;
}

export const isFromProse = (item: Item): boolean => proseOf(item) !== undefined;

/** Whether it was pasted and has no rule that acts. */
export const isOnlyText = (item: Item): boolean =>
  isFromProse(item) && ![storedAt(item, "system.rules") ?? []].flat().length;

/** The rules that wait to be accepted. An item that has got rules in some other way has no more use for them. */
export function draftOn(item: Item): unknown[] | undefined {
  const draft = proseOf(item)?.draft;
  return Array.isArray(draft) && isOnlyText(item) ? draft.filter(isRecord) : undefined;
}

export const quotesOn = (item: Item): string[] => [proseOf(item)?.quotes ?? []].flat().map(String);

function requireNarrator(): void {
  if (!game.user.isGM) throw new Refusal("Draft.OnlyNarrator");
}

const accepted = (item: Item): Data => ({ "system.rules": draftOn(item), [DRAFT_PATH]: null });

export async function acceptDraft(item: Item): Promise<void> {
  requireNarrator();
  if (draftOn(item)) await write(item, accepted(item));
}

/** All of a character's, in one write. */
export async function acceptDrafts(actor: Actor): Promise<void> {
  requireNarrator();
  const updates = actor.items
    .filter((item) => Boolean(draftOn(item)))
    .map((item) => ({ _id: item.id, ...accepted(item) }));
  if (updates.length) await actor.updateEmbeddedDocuments("Item", updates);
}

export const discardDraft = (item: Item): Promise<unknown> => write(item, { [DRAFT_PATH]: null });
