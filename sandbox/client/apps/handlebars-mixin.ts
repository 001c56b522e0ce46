import type { ApplicationV2 } from "./application.ts";
import { h } from "./dom.ts";
import type { Bag } from "./host.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

const within = (part: HTMLElement, selector: string): Element | null =>
  selector ? part.querySelector(selector) : part;

/** Gives an application `PARTS`: templates that are rendered, and replaced, one by one. */
export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Bag = {};
    #descriptors: Bag = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: Bag): Bag {
      const { PARTS } = this.constructor as typeof HandlebarsApplication;
      return Object.fromEntries(Object.entries(PARTS).map(([id, part]) => [id, { ...part }]));
    }

    override _configureRenderOptions(options: Bag): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    override async _preRender(context: Bag, options: Bag): Promise<void> {
      await super._preRender(context, options);
      const parts: Bag[] = options.parts.map((id: string) => {
        if (id in this.#descriptors) return this.#descriptors[id];
        throw new Error(`${this.constructor.name} has no part "${id}".`);
      });
      await loadTemplates(parts.flatMap((part) => [part.template, ...(part.templates ?? [])]));
    }

    async _preparePartContext(partId: string, context: Bag, _options: Bag): Promise<Bag> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: Bag, options: Bag): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts) {
        const { template, classes = [] } = this.#descriptors[id];
        const innerHTML = await renderTemplate(template, await this._preparePartContext(id, context, options));
        // The harsher reading: a part is parsed in the live document, which constructs its custom elements at once.
        const { children } = Object.assign(h("div"), { innerHTML });
        if (children.length !== 1) throw new Error(`Part "${id}" (${template}) must have exactly one root element.`);
        const root = children[0] as HTMLElement;
        root.dataset.applicationPart = id;
        root.classList.add(...classes);
        rendered[id] = root;
      }
      return rendered;
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: Bag): void {
      for (const [id, element] of Object.entries(result)) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        if (prior) {
          const state = {};
          this._preSyncPartState(id, element, prior, state);
          prior.replaceWith(element);
          this._syncPartState(id, element, prior, state);
        } else content.append(element);
        this._attachPartListeners(id, element, options);
        this.#parts[id] = element;
      }
    }

    /** Focus survives a render only on an element with an id or a name. The id is not escaped. */
    _preSyncPartState(id: string, _element: HTMLElement, prior: HTMLElement, state: Bag): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${focused.id}`;
      else if (focused && name) state.focus = `${focused.tagName}[name="${CSS.escape(name)}"]`;
      state.scrollPositions = (this.#descriptors[id].scrollable ?? []).map((selector: string) => {
        const box = within(prior, selector);
        return [selector, box?.scrollTop ?? 0, box?.scrollLeft ?? 0];
      });
    }

    _syncPartState(_id: string, element: HTMLElement, _prior: HTMLElement, state: Bag): void {
      if (state.focus) element.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions) within(element, selector)?.scrollTo(left, top);
    }

    _attachPartListeners(_id: string, _element: HTMLElement, _options: Bag): void {}
  };
}
