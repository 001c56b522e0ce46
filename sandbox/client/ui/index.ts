import { h } from "../apps/dom.ts";
import { host, t } from "../apps/host.ts";
import { banner } from "./banner.ts";
import { ChatLog } from "./chat.ts";
import { Clock } from "./clock.ts";
import { CombatTracker } from "./combat.ts";
import { CompendiumDirectory } from "./compendia.ts";
import { Board } from "./map/board.ts";
import { SceneControls } from "./map/controls.ts";
import { onMapKey } from "./map/pointer.ts";
import { ActorDirectory, ItemDirectory, JournalDirectory } from "./directories.ts";
import { Hotbar } from "./hotbar.ts";
import { Settings } from "./settings.ts";
import { Sidebar } from "./sidebar.ts";

/** Draws the table's screen, and puts on `ui` the parts of it that Foundry also has. */
export async function renderUi(): Promise<void> {
  const sidebar = new Sidebar();
  const board = new Board();
  const footer = h(
    "div",
    { id: "tools" },
    h("section", { id: "hotbar", "aria-label": t("Barra de macros", "Hotbar") }),
    h("section", { id: "clock", "aria-label": t("Relógio", "Clock") }),
  );
  document.body.classList.add(`system-${host.game.system.id}`);
  document.body.prepend(h("div", { id: "interface" }, banner(), h("main", {}, board.element, footer), sidebar.element));
  const panels = {
    chat: new ChatLog(),
    combat: new CombatTracker(),
    actors: new ActorDirectory(),
    items: new ItemDirectory(),
    journal: new JournalDirectory(),
    compendium: new CompendiumDirectory(),
    settings: new Settings(),
    hotbar: new Hotbar(),
    controls: new SceneControls(),
  };
  window.addEventListener("keydown", onMapKey, true);
  Object.assign(host.ui, panels, { sidebar });
  const drawn = [...Object.values(panels), new Clock()].map((panel) => panel.render({ force: true }));
  await Promise.all([...drawn, board.start()]);
}
