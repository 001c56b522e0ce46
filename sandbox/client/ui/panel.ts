import { ApplicationV2 } from "../apps/application.ts";
import { present, type Child } from "../apps/dom.ts";
import { host, type Bag } from "../apps/host.ts";

/** The names of the hooks that follow any write to these kinds of document. */
export const writesTo = (...names: string[]): string[] =>
  names.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]);

/** A fixed part of the screen. It takes the place of the element with its id, and redraws after the hooks it follows. */
export abstract class Panel extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Bag = { tag: "section", window: { frame: false, positioned: false }, follows: [] };
  #stale = false;

  constructor(options: Bag = {}) {
    super(options);
    for (const hook of this.options.follows) {
      host.Hooks.on(hook, () => {
        if (!this.#stale) setTimeout(() => this.refresh());
        this.#stale = true;
      });
    }
  }

  /** Redraws if something changed and the panel is in view. */
  refresh(): void {
    if (this.#stale && this.rendered && !this.element.hidden) void this.render();
  }

  abstract draw(): Child[] | Promise<Child[]>;

  override async _renderHTML(): Promise<Child[]> {
    this.#stale = false;
    return this.draw();
  }

  override _insertElement(element: HTMLElement): void {
    const placeholder = document.getElementById(this.id);
    for (const { name, value } of placeholder?.attributes ?? [])
      if (name !== "class") element.setAttribute(name, value);
    super._insertElement(element);
  }

  /** Keeps the scroll position, and focus on the control with the same label in the same row. */
  override _replaceHTML(children: Child[], content: HTMLElement): void {
    const keyOf = (control: Element): string =>
      `${control.closest("[data-key]")?.getAttribute("data-key")} ${control.ariaLabel ?? control.textContent}`;
    const focused = content.querySelector(":focus");
    const key = focused && keyOf(focused);
    const scrolled = content.querySelector(".scrollable")?.scrollTop ?? 0;
    content.replaceChildren(...present(children));
    if (scrolled) content.querySelector(".scrollable")?.scrollTo(0, scrolled);
    if (!key) return;
    const controls = content.querySelectorAll<HTMLElement>("button, input, select, summary");
    [...controls].find((control) => keyOf(control) === key)?.focus();
  }
}
