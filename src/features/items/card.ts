import { partsGiven } from "#ui/cards/lines.ts";
import type { CardKind } from "#host/cards/kind.ts";
import { postCard } from "#ui/cards/send.ts";
import { ItemModel } from "#host/data/item.ts";
import { currentMode, type Mode } from "#host/foundry/visibility.ts";
import { Refusal } from "#host/notices.ts";
import { summaryOf } from "#features/powers/summary.ts";
import { rulesetOf } from "#host/ruleset.ts";
import type { Data } from "#engine/system.ts";
import { enrich } from "#host/templates.ts";
import { typeLabel } from "#host/text.ts";
import { paragraphsOf } from "./plain-text.ts";
import { draftItem } from "./draft.ts";
import { canShow } from "#host/foundry/documents.ts";

/**
 * A copy of the item as it was shown, so that the card outlives it and tells nothing of later edits. It holds no id:
 * Automated Animations plays for any message that points at an item.
 */
interface ItemState {
  item: { name: string; type: string; img: string | null; system: Data; effects: Data[] };
}

function withoutSecrets(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll("section.secret")) {
    if (secret.matches(".revealed")) secret.replaceWith(...secret.childNodes);
    else secret.remove();
  }
  return body.innerHTML;
}

export const itemCard: CardKind<ItemState> = {
  type: "core-item",
  template: "core/item-card",
  title: ({ state }) => state.item.name,
  report({ state }) {
    const item = draftItem(state.item);
    const data = item.system instanceof ItemModel ? item.system : undefined;
    const kind = typeLabel("Item", item.type);
    const notes = partsGiven(summaryOf(item, data?.rules), paragraphsOf(data?.description ?? ""));
    return { result: kind, tags: partsGiven(kind, data?.tags), notes };
  },
  folds: false,
  async view({ state }) {
    const item = draftItem(state.item);
    const data = item.system instanceof ItemModel ? item.system : undefined;
    // The server cleans an item's description, but not a card's state.
    const text = foundry.utils.cleanHTML(data?.description ?? "");
    return {
      ruleset: rulesetOf(item)?.id,
      img: item.img,
      kind: typeLabel("Item", item.type),
      tags: data?.tags,
      summary: summaryOf(item, data?.rules),
      description: await enrich(text),
    };
  },
};

/** Posts an item's card, in its owner's name if this user speaks for them. */
export async function showItem(item: Item, mode: Mode = currentMode()): Promise<ChatMessage> {
  if (!canShow(item)) throw new Refusal("Notice.NotYours");
  // The cast: the League's types know only the sub-types declared to them at compile time.
  const { name, type, img, system, effects } = item.toObject() as unknown as ItemState["item"];
  const copy = {
    name,
    type,
    img,
    system: { ...system, description: withoutSecrets(String(system.description ?? "")) },
    effects: effects.map((effect) => ({ ...effect, description: "", origin: null })),
  };
  const actor = item.actor?.isOwner && !item.pack ? item.actor : null;
  return (await postCard(itemCard, { state: { item: copy }, actor, mode })).message;
}
