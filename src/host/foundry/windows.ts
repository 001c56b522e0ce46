/** On v14 an application may be detached to a browser window, with a document and DOM classes of its own. */

type Application = foundry.applications.api.ApplicationV2;

let lastUsed: Document | undefined;

/** Gives the page's document, and later that of each window that is detached. For `init`. */
export function inEveryWindow(prepare: (page: Document) => void): void {
  prepare(document);
  // The cast: the League's types are v13's.
  Hooks.on("openDetachedWindow" as never, ((_id: string, view: Window) => prepare(view.document)) as never);
}

/** For `init`. */
export function watchWindowInUse(): void {
  inEveryWindow((page) => {
    for (const type of ["pointerdown", "keydown", "drop"])
      page.addEventListener(type, () => (lastUsed = page), { capture: true });
  });
}

/** The document in which the user last clicked or typed, if its window is still open. */
export const pageInUse = (): Document => (lastUsed?.defaultView?.closed === false ? lastUsed : document);

/** Opens an application in the window in use. */
export function openNearby(app: Application): Promise<unknown> {
  const page = pageInUse();
  const apps = page === document ? [] : [...foundry.applications.instances.values()];
  // The first is the one that was detached. The cast: the League's types are v13's.
  const parent = apps.find(({ rendered, element }) => rendered && element.ownerDocument === page) as
    { renderChild?(child: Application): Promise<unknown> } | undefined;
  return Promise.resolve(parent?.renderChild?.(app) ?? app.render({ force: true }));
}

/** `instanceof` is false for a node of another window. */
export const isInput = (target: unknown): target is HTMLInputElement =>
  (target as Element | null)?.localName === "input";

/** The base of a custom element. Firefox takes any other's class away as it moves to another window. */
export const adoptableElement = (): typeof HTMLElement =>
  (foundry.applications.elements as { AdoptableHTMLElement?: typeof HTMLElement }).AdoptableHTMLElement ?? HTMLElement;
