import { CardModel } from "#host/cards/model.ts";
import type { Feature } from "#host/feature.ts";
import { addDirectoryButton } from "#host/foundry/directory.ts";
import { messageMenuEntry } from "#host/foundry/menu.ts";
import { copyForForum, pastePowers, pasteStatBlock } from "./paste/open.ts";

const BUTTON = { name: "fc-open-paste", icon: "paste", label: "Paste.Title" } as const;
const POWERS = { name: "fc-open-paste-powers", icon: "wand-magic-sparkles", label: "PastePowers.Title" } as const;

const isCard = ({ system, isContentVisible }: ChatMessage): boolean => system instanceof CardModel && isContentVisible;

export default {
  api: { pasteStatBlock, pastePowers, copyForForum },
  panel: { buttons: [{ label: "Forum.Title", icon: "copy", order: 90, run: (party) => copyForForum(party) }] },
  init() {
    Hooks.on("renderActorDirectory", (_directory, element) => {
      if (game.user.can("ACTOR_CREATE")) addDirectoryButton(element, BUTTON, pasteStatBlock);
    });
    Hooks.on("renderItemDirectory", (_directory, element) => {
      if (game.user.can("ITEM_CREATE")) addDirectoryButton(element, POWERS, pastePowers);
    });
    Hooks.on("renderCompendiumDirectory", (_directory, element) => {
      if (game.user.isGM) addDirectoryButton(element, POWERS, pastePowers);
    });
    Hooks.on("getChatMessageContextOptions", (_log, entries) => {
      entries.push(messageMenuEntry("Forum.Title", "copy", isCard, copyForForum));
    });
  },
} satisfies Feature;
