/**
 * Makes the page on screen match one freshly drawn, touching only what differs. Unlike a general morphing library, it
 * never moves the element that holds the focus or an open editor, since moving one ends its editing.
 */

/** Foundry's elements that draw their own insides, which therefore cannot be compared with our markup. */
const SELF_DRAWN = "prose-mirror, enriched-content, secret-block";

const markupOf = new WeakMap<Node, string>();

/** Notes the markup of each self-drawn element. Call it before the page joins the document. */
export function noteMarkup(page: Element): void {
  for (const element of page.querySelectorAll(SELF_DRAWN)) markupOf.set(element, element.outerHTML);
}

export const isOpenEditor = (element: Element): boolean =>
  element.matches("prose-mirror:is([open], :has([contenteditable=true]))");

/** An element is only ever turned into another with the same key. */
const KEYS = [
  "id",
  "name",
  "type",
  "data-item-id",
  "data-effect-id",
  "data-tab",
  "data-run",
  "data-look",
  "data-value",
];

function keyOf(node: Node): string {
  let key = node.nodeName;
  if (node.nodeType !== Node.ELEMENT_NODE) return key;
  for (const name of KEYS) key += ` ${(node as Element).getAttribute(name) ?? ""}`;
  return key;
}

/** Among `fresh`'s children, the one that holds the twin of an element in use. */
function holderOfTwin(fresh: Element, inUse: Element): Element | undefined {
  const key = keyOf(inUse);
  const itemOf = (element: Element): unknown => element.closest("[data-item-id]")?.getAttribute("data-item-id");
  const twins = [...fresh.querySelectorAll(inUse.localName)].filter(
    (one) => keyOf(one) === key && itemOf(one) === itemOf(inUse),
  );
  return twins.length === 1 ? [...fresh.children].find((child) => child.contains(twins[0] ?? null)) : undefined;
}

/** For each fresh child, the live one that becomes it: first those in use, then in order among those of its key. */
function pair(live: Element, fresh: Element, inUse: Element[]): Map<Node, ChildNode> {
  const pairs = new Map<Node, ChildNode>();
  const spare = new Map<string, ChildNode[]>();
  for (const child of live.childNodes) {
    const key = keyOf(child);
    const held = inUse.find((element) => child.contains(element));
    const twin = held && holderOfTwin(fresh, held);
    if (twin && keyOf(twin) === key && !pairs.has(twin)) pairs.set(twin, child);
    else spare.get(key)?.push(child) ?? spare.set(key, [child]);
  }
  for (const child of fresh.childNodes) {
    const old = pairs.has(child) ? undefined : spare.get(keyOf(child))?.shift();
    if (old) pairs.set(child, old);
  }
  for (const left of spare.values()) for (const child of left) child.remove();
  return pairs;
}

function patchChildren(live: Element, fresh: Element, inUse: Element[]): void {
  const pairs = pair(live, fresh, inUse);
  let next = live.firstChild;
  for (const child of [...fresh.childNodes]) {
    const old = pairs.get(child);
    if (old && (old === next || inUse.some((element) => old.contains(element)))) next = old.nextSibling;
    else live.insertBefore(old ?? child, next);
    if (old) patch(old, child, inUse);
  }
}

function patchAttributes(live: Element, fresh: Element): void {
  for (const name of live.getAttributeNames())
    if (name !== "open" && !fresh.hasAttribute(name)) live.removeAttribute(name);
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name) ?? "";
    // Whether a <details> is open is the user's choice.
    if (name !== "open" && live.getAttribute(name) !== value) live.setAttribute(name, value);
  }
}

/** `inUse` lists the elements that must stay where they are. */
export function patch(live: ChildNode, fresh: Node, inUse: Element[]): void {
  if (live.isEqualNode(fresh)) return;
  if (live.nodeType !== Node.ELEMENT_NODE) return void (live.nodeValue = fresh.nodeValue);
  const element = live as Element;
  if (markupOf.has(fresh)) {
    if (markupOf.get(live) !== markupOf.get(fresh) && !isOpenEditor(element)) live.replaceWith(fresh);
    return;
  }
  patchAttributes(element, fresh as Element);
  patchChildren(element, fresh as Element, inUse);
}
