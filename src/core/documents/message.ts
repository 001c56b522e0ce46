import { cardOf } from "../cards/card.ts";
import { drawCard } from "../cards/render.ts";
import { editSource } from "../foundry/documents.ts";
import { canRead } from "../foundry/visibility.ts";

type Base = foundry.documents.ChatMessage;

export class FacanhaMessage extends foundry.documents.ChatMessage {
  /** Foundry hides a blind message from its author only if it has rolls, and a card may have none. */
  override get isContentVisible(): boolean {
    return super.isContentVisible && (!cardOf(this) || canRead(this, game.user));
  }

  /** Foundry offers to pop out only a message that asks for it. */
  protected override async _preCreate(...args: Parameters<Base["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    if (cardOf(this)) editSource(this, { "flags.core.canPopout": true });
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    await drawCard(this, element);
    return element;
  }
}
