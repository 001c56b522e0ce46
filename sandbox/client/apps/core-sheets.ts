import { DocumentSheetV2 } from "./document-sheet.ts";
import { button, clean, formGroup, h, iconButton, present, select, type Child } from "./dom.ts";
import { FormDataExtended } from "./form-data.ts";
import { host, isV14, t, type Bag, type Loose } from "./host.ts";
import { TextEditor } from "./text-editor.ts";

const CHANGE_KINDS = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

class PlainSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Bag = {
    position: { width: 560 },
    window: { resizable: true, contentClasses: ["standard-form", "scrollable"] },
  };

  override _replaceHTML(children: Child[], content: HTMLElement): void {
    content.replaceChildren(...present(children));
  }

  async enriched(text: string): Promise<HTMLElement> {
    const html = await TextEditor.enrichHTML(text, { secrets: this.document.isOwner, relativeTo: this.document });
    return h("div", {}, clean(html));
  }
}

export class ActiveEffectConfig extends PlainSheet {
  static override DEFAULT_OPTIONS: Bag = { classes: ["active-effect-config"], form: { closeOnSubmit: true } };

  get #path(): string {
    return isV14() ? "system.changes" : "changes";
  }

  override async _renderHTML({ source }: Bag): Promise<Child[]> {
    const changes: Bag[] = host.foundry.utils.getProperty(source, this.#path) ?? [];
    const blank = isV14() ? { key: "", type: "add", value: "" } : { key: "", mode: 2, value: "" };
    return [
      formGroup(t("Nome", "Name"), h("input", { type: "text", name: "name", value: source.name })),
      formGroup(
        t("Suspenso", "Suspended"),
        h("input", { type: "checkbox", name: "disabled", checked: source.disabled }),
      ),
      ...changes.map((change, index) => this.#row(change, index)),
      h(
        "footer",
        { class: "form-footer" },
        button(t("Adicionar mudança", "Add change"), () => this.#edit((list) => [...list, blank])),
        h("button", { type: "submit" }, t("Salvar", "Save")),
      ),
    ];
  }

  #row(change: Bag, index: number): HTMLElement {
    const field = (key: string, label: string): Bag => ({ name: `${this.#path}.${index}.${key}`, "aria-label": label });
    const kind = t("Modo", "Mode");
    return h(
      "div",
      { class: "effect-change" },
      h("input", { type: "text", value: change.key, placeholder: "system.…", ...field("key", t("Chave", "Key")) }),
      isV14()
        ? select(
            [...CHANGE_KINDS, "subtract"].map((type) => [type, type]),
            change.type,
            field("type", kind),
          )
        : select([...CHANGE_KINDS.entries()], change.mode, { ...field("mode", kind), "data-dtype": "Number" }),
      h("input", { type: "text", value: String(change.value ?? ""), ...field("value", t("Valor", "Value")) }),
      iconButton("trash", t("Remover mudança", "Remove change"), () => this.#edit((list) => list.toSpliced(index, 1))),
    );
  }

  async #edit(change: (list: Bag[]) => Bag[]): Promise<void> {
    const { getProperty, setProperty } = host.foundry.utils;
    const form = this.element as HTMLFormElement;
    const data = this._processFormData(new Event("submit"), form, new FormDataExtended(form));
    setProperty(data, this.#path, change(getProperty(data, this.#path)));
    await this.document.update(data);
  }

  override _processFormData(event: Event, form: HTMLFormElement, formData: FormDataExtended): Bag {
    const { getProperty, setProperty } = host.foundry.utils;
    const data = super._processFormData(event, form, formData);
    const stored = getProperty(this.document._source, this.#path) ?? [];
    const rows = Object.values<Bag>(getProperty(data, this.#path) ?? {});
    setProperty(
      data,
      this.#path,
      rows.map((row, index) => ({ ...stored[index], ...row })),
    );
    return data;
  }
}

export class JournalEntrySheet extends PlainSheet {
  static override DEFAULT_OPTIONS: Bag = { classes: ["journal-sheet", "journal-entry"], position: { width: 720 } };

  override _renderHTML(): Promise<Child[]> {
    const pages: Loose[] = this.document.pages.contents.toSorted((a: Loose, b: Loose) => a.sort - b.sort);
    return Promise.all(
      pages.map(async (page) => {
        const text = await this.enriched(page.text?.content);
        text.className = "journal-page-content";
        return h("article", { class: "journal-entry-page", "data-page-id": page.id }, h("h2", {}, page.name), text);
      }),
    );
  }

  override _toggleDisabled(): void {}
}

export class RollTableSheet extends PlainSheet {
  static override DEFAULT_OPTIONS: Bag = { classes: ["roll-table-sheet"] };

  override async _renderHTML(): Promise<Child[]> {
    const table = this.document;
    const results: Loose[] = table.results.contents.toSorted((a: Loose, b: Loose) => a.range[0] - b.range[0]);
    const rows = results.map(async ({ range, name, description }) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, [...new Set(range)].join("–")),
        h("td", {}, name && h("strong", {}, name), await this.enriched(description)),
      ),
    );
    return [
      await this.enriched(table.description),
      h("table", {}, h("tbody", {}, ...(await Promise.all(rows)))),
      button(`${t("Sortear", "Draw")} (${table.formula})`, () => table.draw()),
    ];
  }

  override _toggleDisabled(): void {}
}

export class AdventureImporter extends PlainSheet {
  static override DEFAULT_OPTIONS: Bag = { classes: ["adventure-importer"] };

  override async _renderHTML(): Promise<Child[]> {
    const warning = t(
      "Importar substitui o que o mundo já tiver desta aventura.",
      "Importing overwrites whatever the world already has of this adventure.",
    );
    return [
      h("img", { src: this.document.img, alt: "", width: "100%" }),
      await this.enriched(this.document.description),
      h("p", {}, warning),
      button(t("Importar aventura", "Import adventure"), () => this.close().then(() => this.document._import())),
    ];
  }

  override _toggleDisabled(): void {}
}
