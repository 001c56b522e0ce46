/** v14's detached windows. */
import type { ApplicationV2 } from "./application.ts";
import { host } from "./host.ts";

const CORE_ELEMENTS = ["prose-mirror", "enriched-content"];

/** The base of a custom element that keeps its class when it moves to another window. */
export class AdoptableHTMLElement extends HTMLElement {}

/** The harsher reading, which is Firefox 147's: any other custom element loses its class as it moves. */
function moveTo(page: Document, element: HTMLElement): void {
  for (const child of element.querySelectorAll("*")) {
    const isCustom = customElements.get(child.localName) && !CORE_ELEMENTS.includes(child.localName);
    if (isCustom && !(child instanceof AdoptableHTMLElement)) Object.setPrototypeOf(child, HTMLElement.prototype);
  }
  page.body.append(element);
}

/** Moves an application to a window of its own, which gets a copy of the styles and none of the page's listeners. */
async function detachWindow(this: ApplicationV2): Promise<void> {
  const view = window.open("", this.id, "width=900,height=800");
  if (!view) throw new Error("The browser refused to open a window.");
  const base = Object.assign(document.createElement("base"), { href: document.baseURI });
  const styles = [...document.querySelectorAll("style, link[rel=stylesheet]")].map((one) => one.cloneNode(true));
  view.document.head.append(base, ...styles);
  view.document.body.className = document.body.className;
  host.Hooks.callAll("openDetachedWindow", this.id, view);
  moveTo(view.document, this.element);
  this.setPosition({ left: 0, top: 0 });
}

/** Opens another application in this one's window. */
function renderChild(this: ApplicationV2, child: ApplicationV2): Promise<ApplicationV2> {
  child._insertElement = (element) => moveTo(this.element.ownerDocument, element);
  return child.render({ force: true });
}

export const DETACHING = { detachWindow, renderChild };
