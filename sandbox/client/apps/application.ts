import { closest, h } from "./dom.ts";
import { FormDataExtended } from "./form-data.ts";
import { buildFrame, place, updateFrame, type Position } from "./frame.ts";
import { host, localize, type Bag, type Loose } from "./host.ts";
import { classChain, mergeOptions } from "./options.ts";
import { prepareTabs, showTab } from "./tabs.ts";

export const instances = new Map<string, ApplicationV2>();
const STATES = Object.freeze({ ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 });
let lastId = 0;
let topLayer = 100;

/** A window: its life cycle, frame, actions and form. Subclasses supply `_renderHTML` and `_replaceHTML`. */
export class ApplicationV2 extends EventTarget {
  static RENDER_STATES = STATES;
  static TABS: Bag = {};
  static DEFAULT_OPTIONS: Bag = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  options: Bag;
  position: Position;
  tabGroups: Bag = {};
  #element: Loose = null;
  #frame: Bag = {};
  #state: number = STATES.NONE;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Bag = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    for (const [group, { initial }] of Object.entries<Bag>(new.target.TABS)) this.tabGroups[group] = initial ?? null;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title(): string {
    return localize(this.options.window.title);
  }
  get element(): HTMLElement {
    return this.#element;
  }
  get form(): HTMLFormElement | null {
    return this.options.tag === "form" ? this.#element : null;
  }
  get window(): Bag {
    return this.#frame;
  }
  get hasFrame(): boolean {
    return this.options.window.frame;
  }
  get state(): number {
    return this.#state;
  }
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  _initializeApplicationOptions(options: Bag): Bag {
    const defaults = classChain(this.constructor)
      .reverse()
      .filter((cls) => Object.hasOwn(cls, "DEFAULT_OPTIONS"));
    const merged = [...defaults.map((cls) => cls.DEFAULT_OPTIONS), options].reduce(mergeOptions, {});
    merged.uniqueId = String(++lastId);
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  render(options: Bag | boolean = {}, more: Bag = {}): Promise<this> {
    return this.#enqueue(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  close(options: Bag = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      this.#element.remove();
      this.#element = null;
      this.#state = STATES.CLOSED;
      instances.delete(this.id);
      this._onClose(options);
      this.#announce("close");
    });
  }

  /** Renders and closes run one at a time, so awaiting either from inside one never ends. */
  #enqueue(step: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(step);
    this.#queue = done.catch(() => undefined);
    return done.then(() => this);
  }

  async #render(options: Bag): Promise<void> {
    options.isFirstRender = !this.#element;
    if (options.isFirstRender && !options.force) return;
    try {
      if (this._canRender(options) === false) return;
    } catch (error) {
      return void host.ui.notifications.warn((error as Error).message);
    }
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = STATES.RENDERING;
    try {
      await this.#draw(context, options);
    } catch (error) {
      if (options.isFirstRender) this.#element = null;
      this.#state = STATES.ERROR;
      throw error;
    }
    this.#state = STATES.RENDERED;
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", this.#element, context, options);
    if (options.isFirstRender || options.position) this.setPosition(options.position);
    if (options.force) this.bringToFront();
    await this._postRender(context, options);
    if (options.isFirstRender) this.#element.querySelector("[autofocus]")?.focus();
  }

  async #draw(context: Bag, options: Bag): Promise<void> {
    if (options.isFirstRender) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    this._replaceHTML(await this._renderHTML(context, options), this.#frame.content ?? this.#element, options);
    if (options.isFirstRender) {
      instances.set(this.id, this);
      this._insertElement(this.#element);
    }
    this._updateFrame(options);
    if (options.isFirstRender) this.setPosition();
  }

  #announce(event: string, ...details: unknown[]): void {
    for (const cls of classChain(this.constructor)) host.Hooks.callAll(`${event}${cls.name}`, this, ...details);
    this.dispatchEvent(new Event(event));
  }

  _configureRenderOptions(options: Bag): void {
    if (!options.isFirstRender || !this.hasFrame) return;
    options.window = { title: this.title, icon: this.options.window.icon, controls: true, ...options.window };
  }

  async _prepareContext(_options: Bag): Promise<Bag> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {};
  }

  async _renderFrame(_options: Bag): Promise<HTMLElement> {
    const root = h(this.options.tag, { id: this.id, class: this.options.classes.join(" ") });
    if (this.hasFrame) this.#frame = buildFrame(this, root);
    return root;
  }

  _updateFrame(options: Bag): void {
    if (this.hasFrame && options.window) updateFrame(this, options.window);
  }

  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  _attachFrameListeners(): void {
    const root = this.element;
    root.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    for (const type of ["click", "auxclick"] as const) root.addEventListener(type, (event) => this.#onClick(event));
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    const entry = this.options.actions[action];
    if (action === "close") void this.close();
    else if (action === "toggleControls") this.toggleControls();
    else if (action === "tab") this.changeTab(tab, group, { event });
    else if (!entry) this._onClickAction(event, target);
    else if ((entry.buttons ?? [0]).includes(event.button)) (entry.handler ?? entry).call(this, event, target);
  }

  _onChangeForm(config: Bag, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm(config: Bag, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await config.handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      return void host.ui.notifications.error(error);
    }
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options: Bag = {}): Promise<unknown> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.constructor.name} has no rendered form with a handler.`);
    return handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (!this.#element || !this.options.window.positioned) return this.position;
    return Object.assign(this.position, place(this.#element, this.position));
  }

  bringToFront(): void {
    if (!this.#element || !this.options.window.positioned || this.position.zIndex === topLayer) return;
    this.#element.style.zIndex = this.position.zIndex = ++topLayer;
  }

  toggleControls(expanded?: boolean): void {
    this.#frame.controlsDropdown.classList.toggle("expanded", expanded);
  }

  changeTab(tab: string, group: string, { force = false }: Bag = {}): void {
    if (!tab || !group) throw new Error("changeTab needs both a tab and its group.");
    if (this.tabGroups[group] === tab && !force) return;
    showTab(this.element, tab, group);
    this.tabGroups[group] = tab;
  }

  _prepareTabs(group: string): Bag {
    return prepareTabs(this, group);
  }
  _getTabsConfig(group: string): Bag | null {
    return (this.constructor as typeof ApplicationV2).TABS[group] ?? null;
  }
  _getHeaderControls(): Bag[] {
    return [...this.options.window.controls];
  }

  async _renderHTML(_context: Bag, _options: Bag): Promise<Loose> {
    throw new Error(`${this.constructor.name} must define _renderHTML, or use HandlebarsApplicationMixin.`);
  }

  _replaceHTML(_result: Loose, _content: HTMLElement, _options: Bag): void {
    throw new Error(`${this.constructor.name} must define _replaceHTML, or use HandlebarsApplicationMixin.`);
  }

  _canRender(_options: Bag): false | void {}
  async _preFirstRender(_context: Bag, _options: Bag): Promise<void> {}
  async _preRender(_context: Bag, _options: Bag): Promise<void> {}
  async _onFirstRender(_context: Bag, _options: Bag): Promise<void> {}
  async _onRender(_context: Bag, _options: Bag): Promise<void> {}
  async _postRender(_context: Bag, _options: Bag): Promise<void> {}
  async _preClose(_options: Bag): Promise<void> {}
  _onClose(_options: Bag): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}
}
