import type { Setup } from "../feature.ts";
import { addDirectoryButton } from "../foundry/directory.ts";

const BUTTON = { name: "fc-open-panel", icon: "table-columns", label: "Panel.Title" };

export default {
  macros: ["requestTest", "openPanel"],
  init() {
    Hooks.on("renderActorDirectory", (_directory, element) => {
      if (game.user.isGM)
        addDirectoryButton(element, BUTTON, async () => (await import("../panel/window.ts")).openPanel());
    });
  },
} satisfies Setup;
