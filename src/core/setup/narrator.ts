import type { Setup } from "../feature.ts";
import { t } from "../text.ts";

/** The way in to the narrator's panel, above the list of actors. */
function addButton(directory: HTMLElement): void {
  if (!game.user.isGM || directory.querySelector(".fc-open-panel")) return;
  const button = document.createElement("button");
  button.type = "button";
  button.className = "fc-open-panel";
  button.innerHTML = '<i class="fa-solid fa-table-columns" aria-hidden="true"></i> ';
  button.append(t("Panel.Title"));
  button.addEventListener("click", () => void import("../panel/window.ts").then(({ openPanel }) => openPanel()));
  directory.querySelector(".header-actions")?.after(button);
}

export default {
  macros: ["requestTest", "openPanel"],
  init() {
    Hooks.on("renderActorDirectory", (_directory, element) => addButton(element));
  },
} satisfies Setup;
