/**
 * Makes the page on screen match one freshly drawn, touching only what differs. Unlike a general morphing library, it
 * never moves the element that holds the focus or an open editor, since moving one ends its editing.
 * idiomorph 0.8 takes an open editor off the page when a tab appears before it.
 */

/** Foundry's elements that draw their own insides, which therefore cannot be compared with our markup. */
const SELF_DRAWN = "prose-mirror, enriched-content, secret-block";

const markupOf = new WeakMap<Node, string>();

/** Notes the markup of each self-drawn element. Call it before the page joins the document. */
export function noteMarkup(page: Element): void {
  for (const element of page.querySelectorAll(SELF_DRAWN))
    if (!markupOf.has(element)) markupOf.set(element, element.outerHTML);
}

export const isOpenEditor = (element: Element): boolean =>
  element.matches("prose-mirror:is([open], :has([contenteditable=true]))");

/** The self-drawn elements in a node that lie in no other. A copy of one may have emptied itself already. */
const outermostIn = (root: Element): Element[] => [
  root,
  ...[...root.querySelectorAll(SELF_DRAWN)].filter((one) => !one.parentElement?.closest(SELF_DRAWN)),
];

/** The fresh page is left whole, so that its parts can serve again. */
function copyOf(fresh: Node): Node {
  const copy = fresh.cloneNode(true);
  if (fresh.nodeType !== Node.ELEMENT_NODE) return copy;
  const copies = outermostIn(copy as Element);
  outermostIn(fresh as Element).forEach((original, index) => {
    const markup = markupOf.get(original);
    if (markup) markupOf.set(copies[index] ?? copy, markup);
  });
  return copy;
}

const CONTROL_KEYS = ["name", "type", "data-run", "data-look", "data-value"];

/** The attributes that tell apart elements with no id, by tag. */
const KEYS: Record<string, string[]> = {
  BUTTON: CONTROL_KEYS,
  INPUT: CONTROL_KEYS,
  SELECT: ["name"],
  TEXTAREA: ["name"],
  "PROSE-MIRROR": ["name"],
  LI: ["data-item-id", "data-effect-id"],
  DIV: ["data-tab"],
};

/** A node is only ever turned into another with the same key. */
function keyOf(node: Node): string {
  const element = node as Element;
  let key = node.nodeName;
  if (element.id) return `${key} #${element.id} ${element.getAttribute("type")}`;
  for (const name of KEYS[key] ?? []) key += ` ${element.getAttribute(name)}`;
  return key;
}

/** Among some fresh siblings, the one that holds the twin of an element in use. */
function holderOfTwin(fresh: ChildNode[], inUse: Element): ChildNode | undefined {
  const key = keyOf(inUse);
  const itemOf = (element: Element): unknown => element.closest("[data-item-id]")?.getAttribute("data-item-id");
  const twins = [...(fresh[0]?.parentElement?.querySelectorAll(inUse.localName) ?? [])].filter(
    (one) => keyOf(one) === key && itemOf(one) === itemOf(inUse),
  );
  return twins.length === 1 ? fresh.find((child) => child.contains(twins[0] ?? null)) : undefined;
}

/** For each fresh child, the live one that becomes it: first those in use, then in order among those of its key. */
function pair(live: ChildNode[], fresh: ChildNode[], inUse: Element[]): Map<Node, ChildNode> {
  const pairs = new Map<Node, ChildNode>();
  const spare = new Map<string, ChildNode[]>();
  for (const child of live) {
    const key = keyOf(child);
    const held = inUse.find((element) => child.contains(element));
    const twin = held && holderOfTwin(fresh, held);
    if (twin && keyOf(twin) === key && !pairs.has(twin)) pairs.set(twin, child);
    else if (spare.has(key)) spare.get(key)?.push(child);
    else spare.set(key, [child]);
  }
  for (const child of fresh) {
    const old = pairs.has(child) ? undefined : spare.get(keyOf(child))?.shift();
    if (old) pairs.set(child, old);
  }
  for (const left of spare.values()) for (const child of left) child.remove();
  return pairs;
}

/** A node and the siblings after it. */
function from(first: ChildNode | null): ChildNode[] {
  const nodes = [];
  for (let node = first; node; node = node.nextSibling) nodes.push(node);
  return nodes;
}

function patchChildren(live: Element, fresh: Element, inUse: Element[]): void {
  // What still lines up, which is nearly everything, needs no pairing.
  let [next, first] = [live.firstChild, fresh.firstChild];
  while (!inUse.length && next && first && keyOf(next) === keyOf(first)) {
    const old = next;
    next = old.nextSibling;
    patch(old, first, inUse);
    first = first.nextSibling;
  }
  if (!next && !first) return;
  const linedUp = next ? next.previousSibling : live.lastChild;
  const rest = from(first);
  const pairs = pair(from(next), rest, inUse);
  next = linedUp ? linedUp.nextSibling : live.firstChild;
  for (const child of rest) {
    const old = pairs.get(child);
    if (old && (old === next || inUse.some((element) => old.contains(element)))) next = old.nextSibling;
    else live.insertBefore(old ?? copyOf(child), next);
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
    if (markupOf.get(live) !== markupOf.get(fresh) && !isOpenEditor(element)) live.replaceWith(copyOf(fresh));
    return;
  }
  patchAttributes(element, fresh as Element);
  patchChildren(
    element,
    fresh as Element,
    inUse.filter((one) => element.contains(one)),
  );
}
