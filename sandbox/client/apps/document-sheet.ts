import { ApplicationV2 } from "./application.ts";
import { formGroup, h } from "./dom.ts";
import type { FormDataExtended } from "./form-data.ts";
import { host, t, type Bag, type Loose } from "./host.ts";
import { ask, typeLabel } from "./prompts.ts";

/** A form over one document: it follows the document's changes and validates before it saves. */
export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Bag = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    actions: { editImage: DocumentSheetV2.#editImage },
    form: { handler: DocumentSheetV2.#save },
  };

  /** The name at the last render: only a new name refreshes the title. */
  #name: string | undefined;

  get document(): Loose {
    return this.options.document;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    return type && type !== "base" ? `${typeLabel(documentName, type)}: ${name}` : name;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(host.game.user, this.options.viewPermission);
  }

  get isEditable(): boolean {
    if (this.document.pack && host.game.packs.get(this.document.pack).locked) return false;
    return this.document.testUserPermission(host.game.user, this.options.editPermission);
  }

  override _initializeApplicationOptions(options: Bag): Bag {
    if (!options.document) throw new Error(`${this.constructor.name} must be constructed with { document }.`);
    const merged = super._initializeApplicationOptions(options);
    merged.uniqueId = `${this.constructor.name}-${options.document.uuid?.replaceAll(".", "-") ?? merged.uniqueId}`;
    return merged;
  }

  override _canRender(): void {
    if (!this.isVisible) throw new Error(t("Você não pode ver esta ficha.", "You may not view this sheet."));
  }

  override _configureRenderOptions(options: Bag): void {
    super._configureRenderOptions(options);
    if (this.hasFrame && this.#name !== this.document.name) options.window = { title: this.title, ...options.window };
    this.#name = this.document.name;
  }

  override async _prepareContext(options: Bag): Promise<Bag> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: host.game.user,
      rootId: this.id,
    };
  }

  override async _renderFrame(options: Bag): Promise<HTMLElement> {
    const frame = await super._renderFrame(options);
    frame.setAttribute("autocomplete", "off");
    return frame;
  }

  override async _onFirstRender(_context: Bag, _options: Bag): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(_context: Bag, _options: Bag): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(_options: Bag): void {
    delete this.document.apps[this.id];
  }

  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (!this.hasFrame || control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: FormDataExtended): Bag {
    return host.foundry.utils.expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, updateData?: Bag): Bag {
    const changes = this._processFormData(event, form, formData);
    if (updateData) host.foundry.utils.mergeObject(changes, updateData);
    this.document.validate({ changes, clean: true, fallback: false });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Bag, options: Bag = {}): Promise<void> {
    await this.document.update(changes, options);
  }

  static async #save(
    this: DocumentSheetV2,
    event: Event,
    form: HTMLFormElement,
    formData: FormDataExtended,
    { updateData, ...options }: Bag = {},
  ): Promise<void> {
    if (!this.isEditable) return;
    await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData, updateData), options);
  }

  /** Stands in for the file picker by asking for a path. */
  static async #editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
    if (!(target instanceof HTMLImageElement)) throw new Error("The editImage action works only on an img element.");
    if (!this.isEditable) return;
    const value = host.foundry.utils.getProperty(this.document._source, target.dataset.edit);
    const field = formGroup(t("Caminho", "Path"), h("input", { type: "text", name: "path", value, autofocus: true }));
    const answer = await ask(t("Escolher imagem", "Choose an image"), t("Usar", "Use"), field);
    if (!answer) return;
    target.setAttribute("src", answer.path);
    if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
  }
}

export const DocumentSheetConfig = {
  registerSheet(
    documentClass: Loose,
    scope: string,
    cls: Loose,
    { types, makeDefault = false, label }: Bag = {},
  ): void {
    const name = documentClass.documentName;
    const registry = (host.CONFIG[name].sheetClasses ??= {});
    const id = `${scope}.${cls.name}`;
    for (const type of types ?? ["base", ...Object.keys(host.game.system.documentTypes[name] ?? {})]) {
      const sheets: Bag = (registry[type] ??= {});
      if (makeDefault) for (const sheet of Object.values(sheets)) sheet.default = false;
      sheets[id] = { id, cls, label, default: makeDefault };
    }
  },
};
