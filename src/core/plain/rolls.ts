/** Plain rolls in the chat, which can be applied as damage or healing. */
import { characterOf } from "../data/character.ts";
import { flagOf } from "../foundry/documents.ts";
import { attempt } from "../notices.ts";
import { t } from "../text.ts";

export const USES = ["damage", "penetrating", "healing"] as const;
export type Use = (typeof USES)[number];

export const USE_ICONS: Record<Use, string> = { damage: "burst", penetrating: "burst", healing: "heart" };

/** Whether this user can read a plain roll in the message, and has a character to apply it to. */
export const isApplicable = (message: ChatMessage | undefined): message is ChatMessage =>
  Boolean(message?.type === "base" && message.rolls.length && message.isContentVisible) &&
  (game.user.isGM || game.actors.some((actor) => actor.isOwner && Boolean(characterOf(actor))));

const start = (message: ChatMessage, use: Use, event?: Event): Promise<unknown> =>
  attempt(async () => (await import("./apply-roll.ts")).applyRoll(message, use, event));

/** A button with an icon, whose text stays text. */
export function iconButton(icon: string, text: string): HTMLButtonElement {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "facanha fc-action" });
  button.append(
    Object.assign(document.createElement("i"), { className: `fa-solid fa-${icon}`, ariaHidden: "true" }),
    text,
  );
  return button;
}

/** A roll from a link says what it is for, and gets that button alone. */
export function addButtons(message: ChatMessage, element: HTMLElement): void {
  if (!isApplicable(message)) return;
  const meant = USES.find((use) => use === flagOf(message, "use"));
  const row = Object.assign(document.createElement("div"), { className: "fc-actions" });
  for (const use of meant ? [meant] : (["damage", "healing"] as const)) {
    const button = iconButton(USE_ICONS[use], t(`Plain.Apply.${use}`));
    button.addEventListener("click", (event) => event.detail < 2 && void start(message, use, event));
    row.append(button);
  }
  element.querySelector(".message-content")?.append(row);
}

/** An entry for a message's context menu, in this generation's shape. */
export function menuEntry(use: Use): object {
  const label = `FACANHA.Plain.Apply.${use}`;
  const icon = `fa-solid fa-${USE_ICONS[use]}`;
  const messageAt = (element: HTMLElement): ChatMessage | undefined =>
    game.messages.get(element.dataset.messageId ?? "");
  const visible = (element: HTMLElement): boolean => isApplicable(messageAt(element));
  const run = (element: HTMLElement): void => {
    const message = messageAt(element);
    if (message) void start(message, use);
  };
  return game.release.generation < 14
    ? { name: label, icon: `<i class="${icon}"></i>`, condition: visible, callback: run }
    : { label, icon, visible, onClick: (_event: Event, element: HTMLElement) => run(element) };
}
