import { CardModel } from "#host/cards/model.ts";
import type { Feature } from "#host/feature.ts";
import { addDirectoryButton } from "#host/foundry/directory.ts";
import { messageMenuEntry } from "#host/foundry/menu.ts";
import { copyForForum, pasteStatBlock } from "./paste/open.ts";

const BUTTON = { name: "fc-open-paste", icon: "paste", label: "Paste.Title" } as const;

const isCard = ({ system, isContentVisible }: ChatMessage): boolean => system instanceof CardModel && isContentVisible;

export default {
  api: { pasteStatBlock, copyForForum },
  panel: { buttons: [{ label: "Forum.Title", icon: "copy", order: 90, run: (party) => copyForForum(party) }] },
  init() {
    Hooks.on("renderActorDirectory", (_directory, element) => {
      if (game.user.can("ACTOR_CREATE")) addDirectoryButton(element, BUTTON, pasteStatBlock);
    });
    Hooks.on("getChatMessageContextOptions", (_log, entries) => {
      entries.push(messageMenuEntry("Forum.Title", "copy", isCard, copyForForum));
    });
  },
} satisfies Feature;
