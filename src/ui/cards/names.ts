/** Pointing at a name on a card, or giving it the focus, highlights its token. Templates need do nothing for it. */
import { actorAt } from "#host/foundry/documents.ts";
import { tokenOf } from "#host/foundry/scene.ts";
import { nameOf, subjectOf, type Subject } from "#host/subject.ts";
import { controls } from "#host/viewer.ts";
import type { Card } from "#host/cards/card.ts";

/** How Foundry's own tracker highlights a token. The League's types keep these methods protected. */
interface Hoverable {
  _onHoverIn(event: Event, options: { hoverOutOthers: boolean }): unknown;
  _onHoverOut(event: Event): unknown;
}

/** Kept out of the HTML, where a UUID would tell who is behind a mask. */
const named = new WeakMap<Element, Subject>();

function isSubject(value: object): value is Subject {
  const { uuid, name, masked } = value as Partial<Subject>;
  return typeof uuid === "string" && typeof name === "string" && typeof masked === "boolean";
}

function subjectsIn(value: unknown): Subject[] {
  if (!value || typeof value !== "object") return [];
  return isSubject(value) ? [value] : Object.values(value).flatMap(subjectsIn);
}

const subjectsOf = (card: Card): Subject[] => subjectsIn([card.subject, card.state, card.entries]);

/** For `noteChange`: the name of the token whose UUID, or whose actor's, this is. */
export const nameKey = (uuid: string): string => `name ${uuid.split(".Actor.")[0]}`;

export const namesShownBy = (card: Card): string[] => [...new Set(subjectsOf(card).map(({ uuid }) => nameKey(uuid)))];

/** A card's subjects by the name that this viewer sees. A name that two share points at neither. */
function subjectsByName(card: Card): Map<string, Subject | null> {
  const found = new Map<string, Subject | null>();
  for (const subject of subjectsOf(card)) {
    const name = nameOf(subject);
    if (name) found.set(name, found.has(name) && found.get(name)?.uuid !== subject.uuid ? null : subject);
  }
  return found;
}

/** The log may be drawn before the canvas, so this asks the scene. */
const isOnScene = ({ uuid }: Subject): boolean =>
  uuid.startsWith("Scene.") ||
  Boolean(game.scenes.current?.tokens.some(({ actorLink, actorId }) => actorLink && uuid === `Actor.${actorId}`));

const span = (...children: (string | Node)[]): HTMLElement => {
  const element = document.createElement("span");
  element.append(...children);
  return element;
};

export function markNames(card: Card, root: HTMLElement): void {
  const subjects = subjectsByName(card);
  if (!subjects.size) return;
  const names = [...subjects.keys()].sort((a, b) => b.length - a.length);
  const any = names.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  const pattern = new RegExp(`(?<![\\wÀ-ÿ])(${any})(?![\\wÀ-ÿ])`);
  const reached = new Set<string>();
  const mark = (element: HTMLElement, name: string): HTMLElement => {
    const subject = subjects.get(name);
    if (!subject) return element;
    named.set(element, subject);
    if (element.matches("button, summary, label")) return element;
    element.classList.add("fc-named");
    // One stop for each name is enough for the keyboard.
    if (!reached.has(name) && isOnScene(subject)) element.tabIndex = 0;
    reached.add(name);
    return element;
  };

  const texts: Text[] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    if (pattern.test(text.data)) texts.push(text);
  }
  for (const text of texts) {
    const [parent, parts] = [text.parentElement, text.data.split(pattern)];
    const [, first] = parts;
    if (!parent || !first || parent.closest("select, textarea")) continue;
    const whole = parent.closest<HTMLElement>("button, summary, label") ?? (parent.textContent === first && parent);
    if (whole) mark(whole, first);
    // One element in the text's place, so that a flex or grid parent still has one item there.
    else text.replaceWith(span(...parts.map((part, index) => (index % 2 ? mark(span(part), part) : part))));
  }
}

/** The token to highlight: one in sight, which this viewer knows to be that subject. */
function tokenFor(subject: Subject): Hoverable | undefined {
  const actor = actorAt(subject.uuid);
  const token = actor && tokenOf(actor);
  if (!actor || !token?.object?.isVisible || token.object.controlled) return undefined;
  const known = controls(subject.uuid) || nameOf(subjectOf(actor, token)) === nameOf(subject);
  // The double cast: see `Hoverable`.
  return known ? (token.object as unknown as Hoverable) : undefined;
}

let pointed: { element: Element; root: HTMLElement; token: Hoverable; event: Event } | undefined;

/** Ends the highlight, if it came from this card. */
export function pointAway(root: HTMLElement): void {
  if (pointed?.root !== root) return;
  const { element, token, event } = pointed;
  pointed = undefined;
  element.classList.remove("fc-pointed");
  // A deleted token has nothing left to draw on.
  if (canvas?.tokens?.placeables.some((one: object) => one === token)) token._onHoverOut(event);
}

function pointAt(root: HTMLElement, event: Event): void {
  const element = (event.target as Element).closest(".fc-named, button, summary, label");
  const subject = element && named.get(element);
  const token = subject && tokenFor(subject);
  if (!element || !token) return;
  if (pointed) pointAway(pointed.root);
  pointed = { element, root, token, event };
  element.classList.add("fc-pointed");
  token._onHoverIn(event, { hoverOutOthers: true });
}

export function watchNames(root: HTMLElement): void {
  for (const type of ["pointerover", "focusin"]) root.addEventListener(type, (event) => pointAt(root, event));
  for (const type of ["pointerout", "focusout"]) {
    root.addEventListener(type, ({ target }) => pointed?.element.contains(target as Node) && pointAway(root));
  }
}
