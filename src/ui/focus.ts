import { pageInUse } from "#host/foundry/windows.ts";

const CONTROLS = "button, input, select, summary";

/** What a control does, and to which item. It stays the same when the control is drawn again. */
const identityOf = (control: HTMLElement): string =>
  control.id ||
  JSON.stringify([control.tagName, { ...control.dataset }, control.closest<HTMLElement>("[data-item-id]")?.dataset]);

/**
 * Notes where the keyboard is, and gives a function that puts it back. If that window has been drawn again, it goes to
 * the same control there, or else to the open tab.
 */
export function bookmark(page = pageInUse()): () => void {
  const control = page.activeElement as HTMLElement;
  const frame = control.closest(".application");
  const identity = identityOf(control);
  return () => {
    // A weapon has a row in two tabs.
    const twins = [...(frame?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])].filter((one) => one.checkVisibility());
    const found = control.isConnected ? control : twins.find((one) => identityOf(one) === identity);
    (found ?? frame?.querySelector<HTMLElement>(".fc-tabs .active"))?.focus({ preventScroll: true });
  };
}

/** For a window about to be drawn again: if the control with the focus goes, the keyboard stays in that window. */
export function keepFocus(frame: HTMLElement): () => void {
  const page = frame.ownerDocument;
  const restore = frame.contains(page.activeElement) ? bookmark(page) : undefined;
  return () => {
    if (page.activeElement === page.body) restore?.();
  };
}
