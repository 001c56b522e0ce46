/** Plain rolls in the chat, which can be applied as damage or healing. */
import { characterOf } from "#host/data/character.ts";
import { flagOf, valueAt } from "#host/foundry/documents.ts";
import { messageMenuEntry } from "#host/foundry/menu.ts";
import { attempt } from "#host/notices.ts";
import { t } from "#host/text.ts";
import { lazy } from "#host/lazy.ts";

const applyRoll = lazy(() => import("./apply-roll.ts"), "applyRoll");

export const USES = ["damage", "penetrating", "healing"] as const;
export type Use = (typeof USES)[number];

export const USE_ICONS: Record<Use, string> = { damage: "burst", penetrating: "burst", healing: "heart" };

/** A draw from a roll table and an initiative roll are no amounts. */
const isAmount = (message: ChatMessage): boolean =>
  message.type === "base" &&
  message.rolls.length > 0 &&
  !["RollTable", "initiativeRoll"].some((flag) => valueAt(message, `flags.core.${flag}`));

/** Whether this user can read a plain roll in the message, and has a character to apply it to. */
const isApplicable = (message: ChatMessage): boolean =>
  isAmount(message) &&
  message.isContentVisible &&
  (game.user.isGM || game.actors.some((actor) => actor.isOwner && Boolean(characterOf(actor))));

const start = (message: ChatMessage, use: Use, event?: Event): Promise<unknown> =>
  attempt(() => applyRoll(message, use, event));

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

export const menuEntry = (use: Use): object =>
  messageMenuEntry(`Plain.Apply.${use}`, USE_ICONS[use], isApplicable, (message) => start(message, use));
