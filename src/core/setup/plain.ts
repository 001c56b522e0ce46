import type { Setup } from "../feature.ts";
import { addButtons, menuEntry } from "../plain/rolls.ts";

export default {
  macros: ["damage", "heal"],
  init() {
    Hooks.on("renderChatMessageHTML", addButtons);
    Hooks.on("getChatMessageContextOptions", (_log, entries: object[]) => {
      entries.push(menuEntry("damage"), menuEntry("healing"));
    });
  },
} satisfies Setup;
