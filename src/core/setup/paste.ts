import { CardModel } from "../cards/model.ts";
import type { Setup } from "../feature.ts";
import { messageMenuEntry } from "../foundry/menu.ts";
import { copyForForum, pasteStatBlock } from "../paste/open.ts";
import { t } from "../text.ts";

function addButton(directory: HTMLElement): void {
  if (!game.user.can("ACTOR_CREATE") || directory.querySelector(".fc-open-paste")) return;
  const button = Object.assign(document.createElement("button"), { type: "button", className: "fc-open-paste" });
  button.innerHTML = '<i class="fa-solid fa-paste" aria-hidden="true"></i> ';
  button.append(t("Paste.Title"));
  button.addEventListener("click", (event) => event.detail < 2 && void pasteStatBlock());
  const actions = directory.querySelector(".header-actions");
  if (actions) actions.after(button);
  else directory.prepend(button);
}

const isCard = ({ system, isContentVisible }: ChatMessage): boolean => system instanceof CardModel && isContentVisible;

export default {
  macros: ["pasteStatBlock", "copyForForum"],
  init() {
    Hooks.on("renderActorDirectory", (_directory, element) => addButton(element));
    Hooks.on("getChatMessageContextOptions", (_log, entries) => {
      entries.push(messageMenuEntry("Forum.Title", "copy", isCard, copyForForum));
    });
  },
} satisfies Setup;
