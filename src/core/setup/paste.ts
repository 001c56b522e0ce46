import { CardModel } from "../cards/model.ts";
import type { Setup } from "../feature.ts";
import { addDirectoryButton } from "../foundry/directory.ts";
import { messageMenuEntry } from "../foundry/menu.ts";
import { copyForForum, pasteStatBlock } from "../paste/open.ts";

const BUTTON = { name: "fc-open-paste", icon: "paste", label: "Paste.Title" };

const isCard = ({ system, isContentVisible }: ChatMessage): boolean => system instanceof CardModel && isContentVisible;

export default {
  macros: ["pasteStatBlock", "copyForForum"],
  init() {
    Hooks.on("renderActorDirectory", (_directory, element) => {
      if (game.user.can("ACTOR_CREATE")) addDirectoryButton(element, BUTTON, pasteStatBlock);
    });
    Hooks.on("getChatMessageContextOptions", (_log, entries) => {
      entries.push(messageMenuEntry("Forum.Title", "copy", isCard, copyForForum));
    });
  },
} satisfies Setup;
