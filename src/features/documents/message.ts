import { Card, cardOf } from "#host/cards/card.ts";
import { contentOf } from "#ui/cards/content.ts";
import { drawCard } from "#ui/cards/element.ts";
import type { CardModel } from "#host/cards/model.ts";
import { editSource } from "#host/foundry/documents.ts";
import { canRead } from "#host/foundry/visibility.ts";
import { noteDeletion } from "#host/foundry/deletions.ts";

type Base = foundry.documents.ChatMessage;

export class FacanhaMessage extends foundry.documents.ChatMessage {
  static override deleteDocuments(
    ...args: Parameters<typeof ChatMessage.deleteDocuments>
  ): ReturnType<typeof ChatMessage.deleteDocuments> {
    return noteDeletion(super.deleteDocuments(...args));
  }

  /** Foundry hides a blind message from its author only if it has rolls, and a card may have none. */
  override get isContentVisible(): boolean {
    return super.isContentVisible && (!cardOf(this) || canRead(this, game.user));
  }

  /** Foundry offers to pop out only a message that asks for it. */
  protected override async _preCreate(...args: Parameters<Base["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    const card = cardOf(this);
    if (card) editSource(this, { "flags.core.canPopout": true, content: contentOf(card) });
  }

  /** `content` follows the card, in the same write. */
  protected override async _preUpdate(...args: Parameters<Base["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changed] = args;
    if (!cardOf(this) || !("system" in changed || "blind" in changed)) return;
    // A clone of the message would validate it all again, at several times the cost.
    const data = foundry.utils.mergeObject(this._source.system, changed.system ?? {}, { inplace: false });
    changed.content = contentOf(new Card(this, data as CardModel), changed.blind ?? this.blind);
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    await drawCard(this, element);
    return element;
  }
}
