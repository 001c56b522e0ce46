import { closest, h, icon, parse } from "./dom.ts";
import { getDragEventData, setDragData } from "./drag-drop.ts";
import { host, type Bag, type Loose } from "./host.ts";

const LINK = /@UUID\[([^\]#]+)(?:#[^\]]*)?\](?:\{([^}]+)\})?/g;

/** Replaces each match within one text node; a pattern never spans markup. */
async function replaceText(
  root: Node,
  pattern: RegExp,
  make: (match: RegExpMatchArray) => Promise<Node | null>,
): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  for (const node of nodes) {
    for (const match of [...node.data.matchAll(pattern)].reverse()) {
      const replacement = await make(match);
      if (!replacement) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(replacement);
    }
  }
}

async function contentLink([, uuid, label]: RegExpMatchArray, relative: Loose): Promise<HTMLElement> {
  const target = await Promise.resolve(host.fromUuid(uuid, { relative })).catch(() => null);
  if (!target) return h("a", { class: "content-link broken" }, icon("fa-solid fa-link-slash"), label ?? uuid);
  const data = { "data-link": "", "data-uuid": target.uuid, "data-id": target.id, "data-type": target.documentName };
  return h(
    "a",
    { class: "content-link", draggable: "true", ...data },
    icon("fa-solid fa-file-lines"),
    label ?? target.name,
  );
}

export class TextEditor {
  static get implementation(): typeof TextEditor {
    return TextEditor;
  }

  static getDragEventData = getDragEventData;

  static async enrichHTML(content: string | null, options: Bag = {}): Promise<string> {
    const root = parse(String(content ?? ""));
    if (!options.secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    if (options.documents !== false) await replaceText(root, LINK, (match) => contentLink(match, options.relativeTo));
    for (const { id, pattern, enricher, onRender } of options.custom === false
      ? []
      : host.CONFIG.TextEditor.enrichers) {
      await replaceText(root, pattern, async (match) => {
        const element = await enricher(match, options);
        if (!element || !id || !onRender) return element;
        const wrapper = root.ownerDocument.createElement("enriched-content");
        wrapper.setAttribute("enricher", id);
        wrapper.append(element);
        return wrapper;
      });
    }
    const holder = root.ownerDocument.createElement("div");
    holder.append(root);
    return holder.innerHTML;
  }
}

/** Enriched text travels as a string, so an enricher's listeners can only be attached here. */
class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    const id = this.getAttribute("enricher");
    host.CONFIG.TextEditor.enrichers.find((enricher: Bag) => enricher.id === id)?.onRender?.(this);
  }
}

export function installContentLinks(): void {
  customElements.define("enriched-content", EnrichedContent);
  document.addEventListener("click", async (event) => {
    const link = closest(event, "a[data-link]");
    const target = link && (await host.fromUuid(link.dataset.uuid));
    if (target)
      await (target.documentName === "JournalEntryPage" ? target.parent : target).sheet.render({ force: true });
  });
  document.addEventListener("dragstart", (event) => {
    const link = closest(event, "a[data-link]");
    if (link) setDragData(event, { type: link.dataset.type, uuid: link.dataset.uuid });
  });
}
