import { button, h, iconButton, valueOf, type Child } from "../apps/dom.ts";
import { getDragEventData, setDragData } from "../apps/drag-drop.ts";
import { host, t, type Bag, type Loose } from "../apps/host.ts";
import { configureOwnership } from "../apps/prompts.ts";
import { hookedEntries, menuEntry, openMenu } from "./context-menu.ts";
import { Panel, writesTo } from "./panel.ts";
import { placeToken } from "./map/tokens.ts";

export const byName = (a: Loose, b: Loose): number => a.name.localeCompare(b.name);

/** A row that opens its document on a click and drags as `{ type, uuid }`. */
export function entryRow(type: string, entry: Loose, ...controls: Child[]): HTMLElement {
  const id = entry._id;
  const open = async (): Promise<unknown> => (await host.fromUuid(entry.uuid)).sheet.render({ force: true });
  const ondragstart = (event: DragEvent): void => setDragData(event, { type, uuid: entry.uuid });
  const img = ["Actor", "Item"].includes(type) && entry.img;
  return h(
    "li",
    { class: "directory-item entry document", "data-entry-id": id, "data-key": id, draggable: "true", ondragstart },
    img && h("img", { class: "thumbnail", src: img, alt: "", loading: "lazy", draggable: "false" }),
    button(entry.name, open, { class: "entry-name" }),
    ...controls,
  );
}

/** A box that hides the rows of `list` whose text lacks what is typed, whatever the case or accents. */
export function searchBox(list: HTMLElement): HTMLElement {
  const fold = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const oninput = (event: Event): void => {
    for (const row of list.querySelectorAll("li")) row.hidden = !fold(row.textContent).includes(fold(valueOf(event)));
  };
  return h("input", {
    type: "search",
    "aria-label": t("Buscar", "Search"),
    placeholder: t("Buscar", "Search"),
    oninput,
  });
}

export async function importEntry(uuid: string): Promise<Loose> {
  const original = await host.fromUuid(uuid);
  const collection = host.game.collections.get(original.documentName);
  return collection.documentClass.create(collection.fromCompendium(original, { clearFolder: true }));
}

abstract class DocumentDirectory extends Panel {
  static override DEFAULT_OPTIONS: Bag = { classes: ["sidebar-tab", "directory"] };
  #menu: Bag[] = [];

  override async _onFirstRender(): Promise<void> {
    const { type } = this.options;
    host.Hooks.callAll(`get${type}ContextOptions`, this, this.#menu);
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      event.preventDefault();
      const data = getDragEventData(event);
      if (host.game.user.isGM && data.type === type && !data.uuid.startsWith(type)) void importEntry(data.uuid);
    });
  }

  draw(): Child[] {
    const { game, CONFIG } = host;
    const { type, collections, create } = this.options;
    const entries: Loose[] = collections.flatMap((name: string) => game[name].filter((entry: Loose) => entry.visible));
    const list = h(
      "ol",
      { class: "directory-list plain scrollable" },
      ...entries.sort(byName).map((entry) => this.#row(entry)),
    );
    const creator =
      create &&
      game.user.isGM &&
      button(create, () => CONFIG[type].documentClass.createDialog(), { class: "create-entry" });
    return [
      h(
        "header",
        { class: "directory-header" },
        h("div", { class: "header-actions action-buttons flexrow" }, creator),
        searchBox(list),
      ),
      list,
      h("footer", { class: "directory-footer action-buttons flexcol" }),
    ];
  }

  #row(entry: Loose): HTMLElement {
    const { isGM } = host.game.user;
    const menu = (event: MouseEvent): void =>
      openMenu(event, [
        isGM && menuEntry("lock", t("Permissões", "Ownership"), () => configureOwnership(entry)),
        isGM && menuEntry("trash", t("Excluir", "Delete"), () => entry.deleteDialog()),
        ...hookedEntries(entry.documentName === this.options.type ? this.#menu : [], row),
      ]);
    const row = entryRow(
      entry.documentName,
      entry,
      isGM &&
        entry.documentName === "Actor" &&
        iconButton("location-dot", `${t("Pôr na cena", "Place on the scene")}: ${entry.name}`, () => placeToken(entry)),
      isGM && iconButton("ellipsis-vertical", `${t("Opções", "Options")}: ${entry.name}`, menu),
    );
    row.addEventListener("contextmenu", menu);
    return row;
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Bag = {
    id: "actors",
    type: "Actor",
    collections: ["actors"],
    create: t("Criar ator", "Create actor"),
    follows: writesTo("Actor"),
  };
}

export class ItemDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Bag = {
    id: "items",
    type: "Item",
    collections: ["items"],
    create: t("Criar item", "Create item"),
    follows: writesTo("Item"),
  };
}

/** Journal entries and roll tables share one tab. */
export class JournalDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Bag = {
    id: "journal",
    type: "JournalEntry",
    collections: ["journal", "tables"],
    follows: writesTo("JournalEntry", "RollTable"),
  };
}
