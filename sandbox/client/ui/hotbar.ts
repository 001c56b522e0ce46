import { h, type Child } from "../apps/dom.ts";
import { getDragEventData } from "../apps/drag-drop.ts";
import { host, t, type Bag } from "../apps/host.ts";
import { menuEntry, openMenu } from "./context-menu.ts";
import { Panel, writesTo } from "./panel.ts";

const SLOTS = 10;

export class Hotbar extends Panel {
  static override DEFAULT_OPTIONS: Bag = { id: "hotbar", follows: [...writesTo("Macro"), "updateUser"] };

  draw(): Child[] {
    return Array.from({ length: SLOTS }, (_, index) => this.#slot(index + 1));
  }

  #slot(slot: number): HTMLElement {
    const { user, macros } = host.game;
    const macro = macros.get(user.hotbar[slot]);
    const clear = menuEntry("xmark", t("Remover", "Remove"), () => user.assignHotbarMacro(null, slot));
    return h(
      "button",
      {
        type: "button",
        class: "slot",
        "data-slot": slot,
        "data-key": slot,
        "data-tooltip-text": macro?.name,
        "aria-label": `${slot}: ${macro?.name ?? t("vazio", "empty")}`,
        onclick: () => macro?.execute(),
        oncontextmenu: (event: MouseEvent) => openMenu(event, [Boolean(macro) && clear]),
        ondragover: (event: DragEvent) => event.preventDefault(),
        ondrop: (event: DragEvent) => this.#onDrop(event, slot),
      },
      macro?.img && h("img", { src: macro.img, alt: "", draggable: "false" }),
      h("span", { class: "key" }, String(slot)),
    );
  }

  /** A document that no hook claims becomes a macro that opens its sheet. */
  async #onDrop(event: DragEvent, slot: number): Promise<void> {
    event.preventDefault();
    const data = getDragEventData(event);
    if (host.Hooks.call("hotbarDrop", this, data, slot) === false || !data.uuid) return;
    const dropped = await host.fromUuid(data.uuid);
    if (!dropped) return;
    const command = `(await fromUuid(${JSON.stringify(data.uuid)}))?.sheet.render({ force: true });`;
    const macro =
      data.type === "Macro"
        ? dropped
        : await host.CONFIG.Macro.documentClass.create({
            name: dropped.name,
            img: dropped.img,
            type: "script",
            command,
          });
    await host.game.user.assignHotbarMacro(macro, slot);
  }
}
