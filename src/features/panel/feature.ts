import type { Feature } from "#host/feature.ts";
import { bindKey } from "#host/foundry/keybindings.ts";
import { attempt } from "#host/notices.ts";
import { addDirectoryButton } from "#host/foundry/directory.ts";

const BUTTON = { name: "fc-open-panel", icon: "table-columns", label: "Panel.Title" } as const;

const openPanel = (): Promise<object | null> => attempt(async () => (await import("./window.ts")).openPanel());

export default {
  api: { openPanel },
  init() {
    Hooks.on("renderActorDirectory", (_directory, element) => {
      if (game.user.isGM) addDirectoryButton(element, BUTTON, openPanel);
    });
    Hooks.on("getSceneControlButtons", ({ tokens }) => {
      if (!tokens) return;
      tokens.tools[BUTTON.name] = {
        name: BUTTON.name,
        title: `FACANHA.${BUTTON.label}`,
        icon: `fa-solid fa-${BUTTON.icon}`,
        order: Object.keys(tokens.tools).length + 1,
        button: true,
        visible: game.user.isGM,
        onChange: () => void openPanel(),
      };
    });
    bindKey({ name: "panel", label: BUTTON.label, key: "KeyP", narratorOnly: true, run: openPanel });
  },
} satisfies Feature;
