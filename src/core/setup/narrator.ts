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
  const actions = directory.querySelector(".header-actions");
  // Some builds and themes have no such row.
  if (actions) actions.after(button);
  else directory.prepend(button);
}

export default {
  macros: ["requestTest", "openPanel"],
  init() {
    Hooks.on("renderActorDirectory", (_directory, element) => addButton(element));
  },
} satisfies Setup;
