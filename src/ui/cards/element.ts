/** The element that holds a card in a message. It is told when it reaches the screen, in whichever window. */
import { SYSTEM_ID } from "#engine/system.ts";
import { t } from "#host/text.ts";
import { cardOf, type Card } from "#host/cards/card.ts";
import { adoptableElement } from "#host/foundry/windows.ts";
import { carryFolds, carryOver } from "./carry-over.ts";
import { listenTo } from "./clicks.ts";
import { CONTENT_CLASS } from "./content.ts";
import { markNames, namesShownBy, pointAway, watchNames } from "./names.ts";
import { CLOCK, EVERYTHING, changeCount, enterScreen, onScreen, type Drawing } from "./redraw.ts";
import { cardHtml } from "./render.ts";
import { followsLog, keepAtBottom, showUnfolded } from "./scroll.ts";
import { trackWork } from "#host/work.ts";

/** A token's actor also changes with the actor that it is a copy of. */
function watchedBy(card: Card): string[] {
  if (!card.kind.watches) return [];
  const uuids = card.kind.watches(card).filter((uuid) => uuid !== undefined);
  if (!uuids.length) return [];
  return [CLOCK, ...uuids, ...uuids.map((uuid) => `Actor.${uuid.split(".").at(-1)}`)];
}

const focusIn = (root: HTMLElement): HTMLElement | null =>
  root.contains(root.ownerDocument.activeElement) ? (root.ownerDocument.activeElement as HTMLElement) : null;

class CardElement extends adoptableElement() implements Drawing {
  drawnAt = 0;
  shows: string[] = [];
  /** Absent in a copy that a module made of the HTML. */
  message?: ChatMessage;
  /** The message's other drawings as this one was made. Foundry puts it in the place of one of them. */
  elders: { element: CardElement; focused: HTMLElement | null }[] = [];
  /** The reader was at the end of the log as this one was made. */
  following = false;
  private html = "";
  private turn = 0;

  get messageId(): string {
    return this.message?.id ?? "";
  }

  private async compose(card: Card): Promise<string> {
    this.drawnAt = changeCount();
    this.shows = [card.id, EVERYTHING];
    if (!card.message.isContentVisible) return foundry.utils.escapeHTML(t("Card.Private"));
    try {
      this.shows.push(...watchedBy(card), ...namesShownBy(card));
      return await cardHtml(card);
    } catch (error) {
      // One damaged card must not take the chat log down with it.
      console.warn(error);
      return foundry.utils.escapeHTML(t("Card.Damaged"));
    }
  }

  async refresh(always = false): Promise<void> {
    const card = cardOf(this.message);
    if (!card) return;
    const turn = ++this.turn;
    const html = await trackWork(this.compose(card));
    if (turn !== this.turn || (html === this.html && !always)) return;
    const [old, focused] = [this.querySelector(".fc-card"), focusIn(this)];
    if (this.isConnected && followsLog()) keepAtBottom();
    pointAway(this);
    this.innerHTML = this.html = html;
    if (card.voided) for (const control of this.querySelectorAll("button, input, select")) control.remove();
    // It is finished if it offers this reader nothing but undo and what is folded away.
    const waits = this.querySelector("[data-click]:not([data-click=undo], details:not([open]) *)");
    this.firstElementChild?.classList.toggle("fc-done", !waits && this.querySelector(".fc-line") !== null);
    if (this.firstElementChild) markNames(card, this);
    if (old) carryOver(old, this, focused);
  }

  connectedCallback(): void {
    if (!this.message) return;
    enterScreen(this);
    // v13 draws a message twice if it is updated before its first drawing ends.
    const own = this.closest(".chat-message");
    for (const other of drawingsOf(this.messageId)) {
      const twin = other.closest(".chat-message");
      if (own && twin !== own && twin?.parentElement === own.parentElement) twin?.remove();
    }
    const replaced = this.elders.find(({ element }) => !element.isConnected);
    if (replaced) carryOver(replaced.element, this, replaced.focused);
    if (this.following) keepAtBottom();
    [this.elders, this.following] = [[], false];
  }

  disconnectedCallback(): void {
    if (!this.isConnected) onScreen.delete(this);
    pointAway(this);
  }
}

const TAG = `${SYSTEM_ID}-card`;

export const defineCardElement = (): void => customElements.define(TAG, CardElement);

const drawingsOf = (id: string): CardElement[] =>
  [...onScreen].filter((drawing): drawing is CardElement => drawing.messageId === id);

/** Puts a message's card in the place of its `content`. What modules have added around that stays. */
export async function drawCard(message: ChatMessage, element: HTMLElement): Promise<void> {
  const content = element.querySelector<HTMLElement>(".message-content");
  if (!cardOf(message) || !content) return;
  const root = Object.assign(document.createElement(TAG) as CardElement, { message });
  await root.refresh();
  const elders = drawingsOf(root.messageId);
  root.elders = elders.map((elder) => ({ element: elder, focused: focusIn(elder) }));
  root.following = elders.length > 0 && followsLog();
  for (const elder of elders.slice(0, 1)) carryFolds(elder, root);
  listenTo(message, root);
  watchNames(root);
  root.addEventListener("click", showUnfolded);

  // Foundry draws a "???" for each hidden roll, and a second one would tell that an attack hit.
  if (!message.isContentVisible) return content.replaceChildren(root);
  const summary = content.querySelector(`.${CONTENT_CLASS}`);
  if (summary) return summary.replaceWith(root);
  // A card of format 1 has no `content`, so Foundry has drawn its rolls.
  for (const roll of content.querySelectorAll(":scope > .dice-roll")) roll.remove();
  content.prepend(root);
}
