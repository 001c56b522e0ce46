import { ApplicationV2, instances } from "../apps/application.ts";
import { button, h, iconButton, type Child } from "../apps/dom.ts";
import { host, localize, t, type Bag, type Loose } from "../apps/host.ts";
import { byName, entryRow, importEntry, searchBox } from "./directories.ts";
import { Panel } from "./panel.ts";

class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Bag = {
    classes: ["compendium-directory", "directory"],
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
    position: { width: 350, height: 640, left: 16, top: 80 },
  };

  override get title(): string {
    return localize(this.options.collection.metadata.label);
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const pack = this.options.collection;
    const entries: Loose[] = [...(await pack.getIndex()).values()];
    const importer = ({ name, uuid }: Loose): Child =>
      host.game.user.isGM &&
      !["ActiveEffect", "Adventure"].includes(pack.documentName) &&
      iconButton("download", `${t("Importar", "Import")}: ${name}`, () => importEntry(uuid));
    const rows = entries.sort(byName).map((entry) => entryRow(pack.documentName, entry, importer(entry)));
    return h("ol", { class: "directory-list plain scrollable" }, ...rows);
  }

  override async _onFirstRender(): Promise<void> {
    this.options.collection.apps.push(this);
  }

  override _onClose(): void {
    const { apps } = this.options.collection;
    apps.splice(apps.indexOf(this), 1);
  }

  override _replaceHTML(list: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(h("header", { class: "directory-header" }, searchBox(list)), list);
  }
}

function open(collection: Loose): Promise<unknown> {
  const id = `compendium-${collection.collection.replaceAll(".", "_")}`;
  return (instances.get(id) ?? new Compendium({ id, collection })).render({ force: true });
}

export class CompendiumDirectory extends Panel {
  static override DEFAULT_OPTIONS: Bag = { id: "compendium", classes: ["sidebar-tab", "directory"] };

  /** No hook announces a new compendium, so the list is redrawn whenever it is shown. */
  override refresh(): void {
    void this.render();
  }

  draw(): Child[] {
    const rows = host.game.packs
      .filter((pack: Loose) => pack.visible)
      .map((pack: Loose) =>
        h(
          "li",
          { class: "directory-item entry compendium", "data-pack": pack.collection },
          button(localize(pack.metadata.label), () => open(pack), { class: "entry-name" }),
        ),
      );
    return [
      h("header", { class: "directory-header" }, h("div", { class: "header-actions action-buttons flexrow" })),
      h("ol", { class: "directory-list plain scrollable" }, ...rows),
      h("footer", { class: "directory-footer action-buttons flexcol" }),
    ];
  }
}
