import { ApplicationV2 } from "./application.ts";
import { clean, h, icon } from "./dom.ts";
import { FormDataExtended } from "./form-data.ts";
import { localize, type Bag, type Loose } from "./host.ts";

/** A question with buttons. Its default labels are English, as in a Foundry with no translation module. */
export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Bag = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
  };

  override _initializeApplicationOptions(options: Bag): Bag {
    const merged = super._initializeApplicationOptions(options);
    if (!merged.buttons?.length) throw new Error("A dialog needs at least one button.");
    merged.buttons = Object.fromEntries(merged.buttons.map((button: Bag) => [button.action, button]));
    return merged;
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const { content } = this.options;
    const buttons = Object.values<Bag>(this.options.buttons);
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const footer = buttons.map((button) =>
      h(
        "button",
        {
          type: button.type ?? "submit",
          class: button.class,
          "data-action": button.action,
          disabled: button.disabled,
          autofocus: button === preferred,
        },
        button.icon && icon(button.icon),
        h("span", {}, localize(button.label)),
      ),
    );
    const onsubmit = (event: SubmitEvent): unknown => this._onSubmit(event.submitter as HTMLElement, event);
    // An element is trusted but copied, so its listeners are lost; a string is cleaned.
    const body = h("div", { class: "dialog-content standard-form" });
    if (content instanceof HTMLElement) body.innerHTML = content.innerHTML;
    else body.append(clean(content ?? ""));
    return h(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off", onsubmit },
      content && body,
      h("footer", { class: "form-footer" }, ...footer),
    );
  }

  override _replaceHTML(form: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override _insertElement(element: HTMLDialogElement): void {
    super._insertElement(element);
    if (this.options.modal) element.showModal();
    else element.show();
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  /** Buttons act on the click itself, so the browser's own validation of the form never runs. */
  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    if (event.button === 0 && this.options.buttons[target.dataset.action ?? ""]) void this._onSubmit(target, event);
  }

  async _onSubmit(target: HTMLElement | null, event: Event): Promise<this> {
    event.preventDefault();
    const button = this.options.buttons[target?.dataset.action ?? ""];
    const controls = [...this.element.querySelectorAll<HTMLButtonElement>(".form-footer button:enabled")];
    for (const control of controls) control.disabled = true;
    try {
      const result = (await button?.callback?.(event, target, this)) ?? button?.action;
      await this.options.submit?.(result, this);
    } finally {
      for (const control of controls) control.disabled = false;
    }
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static wait({ rejectClose = false, close, render, submit, ...config }: Bag = {}): Promise<Loose> {
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...config,
        submit: async (result: unknown) => {
          await submit?.(result, dialog);
          resolve(result);
        },
      });
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was closed without an answer."));
        else resolve(result ?? null);
      });
      if (render) dialog.addEventListener("render", (event) => render(event, dialog));
      dialog.render({ force: true }).catch(reject);
    });
  }

  static prompt({ ok, buttons = [], position, ...config }: Bag = {}): Promise<Loose> {
    const first = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ ...config, position: { width: 400, ...position }, buttons: [first, ...buttons] });
  }

  static confirm({ yes, no, buttons = [], position, ...config }: Bag = {}): Promise<Loose> {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait({ ...config, position: { width: 400, ...position }, buttons: [...answers, ...buttons] });
  }

  static input({ ok, ...config }: Bag = {}): Promise<Loose> {
    const callback = (_event: Event, button: Loose): Bag => new FormDataExtended(button.form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }
}
