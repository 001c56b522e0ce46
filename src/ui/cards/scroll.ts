/** Foundry scrolls the log for a new message, but not for one that grows. */

interface Log {
  isAtBottom: boolean;
  scrollBottom(): unknown;
}

// The cast: the League's types for this build lack both.
const log = (): Log | undefined => ui.chat as (typeof ui.chat & Log) | undefined;

let pending = false;

/** Whether the reader is at the end of the log. Ask before a card changes. */
export const followsLog = (): boolean => pending || Boolean(log()?.isAtBottom);

/** Scrolls to the end once the cards now being drawn are in place. */
export function keepAtBottom(): void {
  if (pending) return;
  pending = true;
  setTimeout(() => {
    pending = false;
    void log()?.scrollBottom();
  });
}

/** A fold that the user opens comes into view, with the buttons in it. */
export function showUnfolded({ target }: Event): void {
  const details = (target as Element).closest("summary")?.parentElement;
  if (!details || details.hasAttribute("open")) return;
  const following = followsLog() && !details.closest(".chat-message")?.nextElementSibling;
  const grown = following ? details.closest(".fc-card") : details;
  details.addEventListener("toggle", () => grown?.scrollIntoView({ block: "nearest" }), { once: true });
}
