import { drawCard } from "../cards/render.ts";

export class FacanhaMessage extends foundry.documents.ChatMessage {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    await drawCard(this, element);
    return element;
  }
}
