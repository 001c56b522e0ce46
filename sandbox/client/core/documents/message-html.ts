import type { Data } from "../../../common/types.ts";
import { game, host } from "../env.ts";
import { escapeHTML } from "../utils.ts";

async function contentOf(message: Data): Promise<string> {
  const isPrivate = !message.isContentVisible;
  if (message.isRoll && (isPrivate || !/<[a-z][^>]*>/i.test(message.content))) {
    return (await Promise.all(message.rolls.map((roll: Data) => roll.render({ isPrivate, message })))).join("");
  }
  if (isPrivate) return "???";
  if (!message.content) return "";
  const editor = host.foundry.applications.ux.TextEditor.implementation;
  return editor.enrichHTML(message.content, { rollData: message.getRollData(), secrets: game.user.isGM });
}

/** The card that core draws. As in Foundry, `content` and `flavor` are HTML, and escaping them is the sender's job. */
export async function renderMessage(message: Data): Promise<HTMLElement> {
  const shown = message.isContentVisible;
  const names = message.whisper.map((id: string) => game.users.get(id)?.name).join(", ");
  const remove = `<button type="button" class="message-delete" aria-label="Apagar mensagem">×</button>`;
  const element = document.createElement("li");
  element.className = "chat-message message flexcol";
  element.classList.toggle("whisper", message.whisper.length > 0);
  element.classList.toggle("blind", message.blind);
  element.dataset.messageId = message.id;
  element.innerHTML = `<header class="message-header flexrow">
      <h4 class="message-sender">${escapeHTML(shown ? message.alias : (message.author?.name ?? ""))}</h4>
      <span class="message-metadata">${game.user.isGM ? remove : ""}</span>
      ${names && shown ? `<span class="whisper-to">Para: ${escapeHTML(names)}</span>` : ""}
      ${message.flavor && shown ? `<span class="flavor-text">${message.flavor}</span>` : ""}
    </header>
    <div class="message-content">${await contentOf(message)}</div>`;
  element.querySelector(".message-header .message-delete")?.addEventListener("click", (event) => {
    event.stopPropagation();
    message.delete();
  });
  return element;
}
