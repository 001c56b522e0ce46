import { choose } from "#ui/forms/ask.ts";
import { attempt } from "#host/notices.ts";
import { plural, t } from "#host/text.ts";
import { cardOf, type Card } from "#host/cards/card.ts";
import { send } from "./send.ts";
import { followersOf } from "#host/executor/undo.ts";

/** The click on either undo button: if other cards followed, asks whether they go too. */
async function askToUndo(card: Card, { entry }: DOMStringMap): Promise<void> {
  // Those that this user cannot read go without asking, since the question would tell of them.
  const count = followersOf([entry ?? card.id]).filter(({ message }) => game.user.isGM || message.visible).length;
  const answer = count
    ? await choose(t("Undo.One"), plural("Undo.Followers", count), {
        all: t("Undo.WithFollowers"),
        only: t("Undo.Only"),
      })
    : "all";
  if (answer) await send(card, entry ? "undo" : "void", { entry, follow: answer === "all" });
}

function formOf(root: HTMLElement): Record<string, string> {
  const inputs = [...root.querySelectorAll<HTMLInputElement>("[name]")];
  const filled = inputs.filter(({ type, checked }) => checked || (type !== "checkbox" && type !== "radio"));
  return Object.fromEntries(filled.map(({ name, value }) => [name, value]));
}

/** Clicks in progress, so that a double click, or one in each view of a card, counts once. */
const busy = new Set<string>();

async function onClick(message: ChatMessage, root: HTMLElement, event: MouseEvent): Promise<void> {
  const button = (event.target as HTMLElement).closest<HTMLElement>("[data-click]");
  const card = cardOf(message);
  if (!button || !card || event.detail > 1) return;
  const { click = "", ...data } = button.dataset;
  const key = JSON.stringify([card.id, click, data]);
  if (busy.has(key)) return;
  busy.add(key);
  button.ariaBusy = "true";
  const handler = click === "undo" ? askToUndo : card.kind.clicks?.[click];
  const form = formOf(root);
  await attempt(() => (handler ? handler(card, data, event, form) : send(card, click, { ...form, ...data }))).finally(
    () => {
      busy.delete(key);
      button.ariaBusy = null;
    },
  );
}

/** Listeners go on each drawing of a card, since a popped-out card is outside the chat log. */
export function listenTo(message: ChatMessage, root: HTMLElement): void {
  root.addEventListener("click", (event) => void onClick(message, root, event));
  root.addEventListener("keydown", (event) => {
    const input = event.target as HTMLElement;
    if (event.key === "Enter" && input.matches("input")) input.closest(".fc-inline")?.querySelector("button")?.click();
  });
}
