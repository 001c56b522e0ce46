import { clean, h, iconButton } from "./dom.ts";
import { t } from "./host.ts";

/** A plain rich-text field with the form behaviour of Foundry's: it reports a change only when saved. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  #internals = this.attachInternals();
  #value: string;
  #enriched: string;
  #drawn = false;
  #editor: HTMLElement | undefined;
  #edited = false;

  /** The harsher reading: the markup is read here, and gone afterwards. */
  constructor() {
    super();
    this.#value = this.getAttribute("value") ?? "";
    this.#enriched = this.innerHTML;
    this.removeAttribute("value");
    this.replaceChildren();
  }

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }
  get name(): string {
    return this.getAttribute("name") ?? "";
  }
  get disabled(): boolean {
    return this.matches(":disabled");
  }
  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }
  get value(): string {
    return this.#editor && this.#edited ? this.#editor.innerHTML : this.#value;
  }

  set value(value: string) {
    this.#value = value;
    this.#draw();
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  connectedCallback(): void {
    if (this.#drawn) return;
    this.#drawn = true;
    this.classList.add("editor", "prosemirror");
    this.#draw();
  }

  formDisabledCallback(): void {
    if (this.#drawn) this.#draw();
  }

  #draw(open = !this.hasAttribute("toggled")): void {
    const active = open && !this.disabled;
    this.classList.toggle("active", active);
    this.classList.toggle("inactive", !active);
    this.#edited = false;
    this.#editor = undefined;
    if (active) return this.#drawEditor();
    const content = h("div", { class: "editor-content" }, clean(this.#enriched));
    const edit = (): void => {
      this.#draw(true);
      this.#editor?.focus();
    };
    const toggle = iconButton("pen-to-square", t("Editar texto", "Edit text"), edit, {
      class: "icon toggle",
      disabled: this.disabled,
    });
    this.replaceChildren(content, toggle);
  }

  #drawEditor(): void {
    const save = (): void => {
      this.#enriched = this.value;
      this.value = this.#enriched;
    };
    const format = (name: string, label: string, command: string): HTMLElement =>
      iconButton(name, label, () => {
        this.#editor?.focus();
        document.execCommand(command);
      });
    this.#editor = h(
      "div",
      {
        class: "editor-content ProseMirror",
        contenteditable: "true",
        role: "textbox",
        "aria-multiline": "true",
        "aria-label": this.getAttribute("aria-label") ?? t("Texto", "Text"),
        oninput: () => (this.#edited = true),
        onkeydown: (event: KeyboardEvent) => {
          if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
          event.preventDefault();
          save();
        },
      },
      clean(this.#value),
    );
    const block = (label: string, tag: string): HTMLElement =>
      h("li", { onclick: () => document.execCommand("formatBlock", false, tag) }, label);
    const blocks = h(
      "ul",
      { hidden: true },
      block(t("Título", "Heading"), "h2"),
      block(t("Parágrafo", "Paragraph"), "p"),
    );
    // The harsher reading: a list that a system's styles can reach, open only while its button has the focus.
    const dropdown = h(
      "button",
      {
        type: "button",
        class: "pm-dropdown",
        onclick: () => (blocks.hidden = !blocks.hidden),
        onblur: () => (blocks.hidden = true),
      },
      t("Formato", "Format"),
      blocks,
    );
    const menu = h(
      "menu",
      { class: "editor-menu plain" },
      dropdown,
      format("bold", t("Negrito", "Bold"), "bold"),
      format("italic", t("Itálico", "Italic"), "italic"),
      format("list-ul", t("Lista", "List"), "insertUnorderedList"),
      iconButton("floppy-disk", t("Salvar texto", "Save text"), save, { "data-action": "save" }),
    );
    this.replaceChildren(menu, this.#editor);
  }
}
