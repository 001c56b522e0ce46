/** Drafts that wait for the narrator, on a character's sheet and on an item's. */
import { openSheet } from "#host/foundry/documents.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import type { Section } from "#ui/sheets/section.ts";
import { acceptDraft, acceptDrafts, draftOn, quotesOn } from "./drafts.ts";
import { summaryOf } from "./summary.ts";

export const draftsSection: Section = {
  tab: "combat",
  order: 27,
  leads: 35,
  render({ actor, editable }) {
    if (!editable || !game.user.isGM) return "";
    const rows = actor.items.contents.flatMap((item) => {
      const draft = draftOn(item);
      return draft?.length ? { id: item.id, name: item.name, text: summaryOf(item, draft).join(" ") } : [];
    });
    return rows.length ? render("core/draft-rows", { rows, several: rows.length > 1 }) : "";
  },
  actions: {
    acceptDraft: ({ item }) => item && acceptDraft(item),
    reviewDraft: ({ item }) => openSheet(item),
    acceptDrafts: ({ actor }) => acceptDrafts(actor),
  },
};

/** For an item's sheet, whose editor then shows the draft. */
export function draftNotice(item: Item): object | undefined {
  if (!draftOn(item)) return undefined;
  return {
    quotes: quotesOn(item),
    accepts: game.user.isGM,
    text: t(game.user.isGM ? "Draft.Waits" : "Draft.WaitsForNarrator"),
  };
}
