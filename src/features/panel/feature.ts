import type { Feature } from "#host/feature.ts";
import { addDirectoryButton } from "#host/foundry/directory.ts";

const BUTTON = { name: "fc-open-panel", icon: "table-columns", label: "Panel.Title" } as const;

const openPanel = async (): Promise<object | null> => (await import("./window.ts")).openPanel();

export default {
  api: { openPanel },
  init() {
    Hooks.on("renderActorDirectory", (_directory, element) => {
      if (game.user.isGM) addDirectoryButton(element, BUTTON, openPanel);
    });
  },
} satisfies Feature;
