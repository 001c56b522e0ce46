import { rulesetOf } from "../ruleset.ts";
import { nameOf, portraitOf } from "../subject.ts";
import { render } from "../templates.ts";
import { t } from "../text.ts";
import { cardOf, type Card } from "./card.ts";
import { listenTo } from "./clicks.ts";
import { ledgerView } from "./ledger.ts";

/** A card as this viewer may see it. */
export async function cardHtml(card: Card): Promise<string> {
  const { kind, subject, voided } = card;
  const view: { ruleset?: string } = await kind.view(card);
  return render("core/card", {
    ruleset: rulesetOf(card.message)?.id ?? rulesetOf(card.actor)?.id ?? view.ruleset,
    type: kind.type,
    title: kind.title(card),
    name: subject && nameOf(subject),
    img: subject && portraitOf(subject),
    body: await render(kind.template, view),
    ...ledgerView(card),
    voided,
  });
}

/** A redraw replaces the element, so what was unfolded stays so, and the keyboard keeps its place in the card. */
function carryOver(id: string, root: HTMLElement): void {
  const before = document.querySelectorAll(`[data-message-id="${id}"] details[open][data-fold]`);
  const open = [...before].map((details) => (details as HTMLElement).dataset.fold);
  for (const details of root.querySelectorAll<HTMLDetailsElement>("details[data-fold]")) {
    details.open ||= open.includes(details.dataset.fold);
  }
  const focused = document.activeElement;
  if (!focused?.closest(`[data-message-id="${id}"]`)) return;
  const same = [...root.querySelectorAll<HTMLElement>("[data-click]")].find((one) => one.isEqualNode(focused));
  setTimeout(() => {
    if (document.activeElement === document.body) (same ?? root.querySelector<HTMLElement>(".fc-card"))?.focus();
  }, 50);
}

/** Fills a message's element with its card, for viewers who may see it. */
export async function drawCard(message: ChatMessage, element: HTMLElement): Promise<void> {
  const card = cardOf(message);
  const content = element.querySelector<HTMLElement>(".message-content");
  if (!card || !content) return;
  // Foundry draws a "???" for each hidden roll, and a second one would tell that an attack hit.
  if (!message.isContentVisible) return content.replaceChildren(t("Card.Private"));
  try {
    content.innerHTML = await cardHtml(card);
  } catch (error) {
    // One damaged card must not take the chat log down with it.
    content.textContent = t("Card.Damaged");
    console.warn(error);
    return;
  }
  if (card.voided) for (const control of content.querySelectorAll("button, input, select")) control.remove();
  carryOver(card.id, content);
  listenTo(message, content);
}
