import type { Feature } from "#host/feature.ts";
import { addDirectoryButton } from "#host/foundry/directory.ts";
import { lazy } from "#host/lazy.ts";
import { attempt } from "#host/notices.ts";

const EXPORT = { name: "fc-export-items", icon: "file-export", label: "Share.Export.title" } as const;
const IMPORT = { name: "fc-import-items", icon: "file-import", label: "Share.Import.title" } as const;

const exportFolder = lazy(() => import("./export.ts"), "exportFolder");
const chooseFile = lazy(() => import("./import.ts"), "chooseFile");

export default {
  init() {
    Hooks.on("renderItemDirectory", (_directory, element) => {
      if (!game.user.isGM) return;
      addDirectoryButton(element, IMPORT, () => attempt(chooseFile));
      addDirectoryButton(element, EXPORT, () => attempt(exportFolder));
    });
  },
} satisfies Feature;
