import { clean, closest, h } from "./dom.ts";
import { localize, type Bag } from "./host.ts";

const SOURCES = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";
const DELAY_MS = 500;
const GAP = 5;

/** `data-tooltip` is translated and read as HTML; only `data-tooltip-text` is safe for users' text. */
function contentOf(element: HTMLElement, { text, html }: Bag): Node | string {
  const { tooltip, tooltipText, tooltipHtml } = element.dataset;
  if (text) return text;
  if (html) return typeof html === "string" ? clean(html) : html;
  if (tooltipHtml) return clean(tooltipHtml);
  if (tooltipText) return tooltipText;
  return tooltip ? clean(localize(tooltip)) : (element.ariaLabel ?? "");
}

/** `game.tooltip`. Like Foundry's, it follows the pointer and ignores keyboard focus. */
export class TooltipManager {
  tooltip = h("aside", { id: "tooltip", role: "tooltip", hidden: true });
  element: HTMLElement | null = null;
  #timer = 0;

  constructor() {
    document.body.append(this.tooltip);
    let hovered: HTMLElement | null = null;
    document.addEventListener("pointerup", () => this.deactivate());
    document.addEventListener("pointerover", (event) => {
      const source = closest(event, SOURCES);
      if (source === hovered) return;
      hovered = source;
      this.deactivate();
      if (source) this.#timer = window.setTimeout(() => this.activate(source), DELAY_MS);
    });
  }

  activate(element: HTMLElement, options: Bag = {}): void {
    this.deactivate();
    const { tooltip } = this;
    tooltip.replaceChildren(contentOf(element, options));
    if (!element.isConnected || !tooltip.innerHTML) return;
    this.element = element;
    const classes = options.cssClass ?? element.closest<HTMLElement>("[data-tooltip-class]")?.dataset.tooltipClass;
    tooltip.className = `active themed theme-dark ${classes ?? ""}`;
    tooltip.hidden = false;
    const box = element.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = tooltip;
    const top = box.bottom + GAP + height > innerHeight ? box.top - GAP - height : box.bottom + GAP;
    const left = Math.max(GAP, Math.min(box.left + (box.width - width) / 2, innerWidth - width - GAP));
    Object.assign(tooltip.style, { top: `${top}px`, left: `${left}px` });
  }

  deactivate(): void {
    clearTimeout(this.#timer);
    this.element = null;
    this.tooltip.hidden = true;
    this.tooltip.className = "";
  }
}
