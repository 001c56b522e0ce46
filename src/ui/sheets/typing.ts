import { keepFocus } from "#ui/focus.ts";
import { write } from "#host/foundry/documents.ts";
import { isOpenEditor, noteMarkup, patch } from "./patch.ts";
import { trackAction } from "#host/work.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** Makes a control show what its markup says, which is what is stored. */
function showStored(control: Control): void {
  if ("options" in control) {
    const index = Math.max(
      0,
      [...control.options].findIndex(({ defaultSelected }) => defaultSelected),
    );
    if (control.selectedIndex !== index) control.selectedIndex = index;
  } else if ("checked" in control && ["checkbox", "radio"].includes(control.type))
    control.checked = control.defaultChecked;
  else if (control.value !== control.defaultValue) control.value = control.defaultValue;
}

/** Keeps what a user types on one sheet safe from redraws, and stores their edits in the order made. */
export class Typing {
  /** Fields and editors with text that has not been committed. */
  private readonly drafts = new Set<Element>();
  /** Controls whose value is on its way to the server, once for each write. */
  private readonly saving: (EventTarget | null)[] = [];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly redrawSheet: () => unknown) {}

  /** For the sheet's first render. */
  listen(frame: HTMLElement): void {
    const fieldOf = ({ target }: Event): Element => (target as Element).closest("prose-mirror") ?? (target as Element);
    frame.addEventListener("input", (event) => this.drafts.add(fieldOf(event)));
    frame.addEventListener("change", ({ target }) => this.drafts.delete(target as Element), { capture: true });
    // Text that was typed and then put back as it was fires no change.
    frame.addEventListener("focusout", ({ target }) => {
      const control = target as Control;
      const left = control !== frame.ownerDocument.activeElement;
      if (left && this.drafts.delete(control) && control.type !== "search") showStored(control);
    });
  }

  isDraft(control: Element): boolean {
    return this.drafts.has(control);
  }

  /** For `_replaceHTML`: brings the page on screen up to date. Gives false if there is none yet. */
  redraw(fresh: HTMLElement | undefined, content: HTMLElement): boolean {
    const page = content.querySelector(".fc-page");
    if (fresh) noteMarkup(fresh);
    if (!page || !fresh) return false;
    const focused = page.querySelector<HTMLInputElement>(":focus");
    const shown = focused?.value;
    const editors = [...page.querySelectorAll("prose-mirror")].filter(isOpenEditor);
    const restoreFocus = keepFocus(content);
    patch(page, fresh, focused ? [...editors, focused] : editors);
    for (const control of page.querySelectorAll<Control>(":is(input, select, textarea):not([type=search])")) {
      if (!this.drafts.has(control) && !this.saving.includes(control) && !control.closest("prose-mirror"))
        showStored(control);
    }
    // The next key replaces a value that changed under the caret, rather than joining it.
    if (focused?.matches("input") && focused.value !== shown) focused.select();
    restoreFocus();
    return true;
  }

  /** Runs a write once the earlier ones are stored, so that it reads what they left. */
  inTurn<T>(store: () => T | Promise<T>): Promise<T> {
    const done = trackAction(this.queue.then(store));
    this.queue = done.catch(() => null);
    return done;
  }

  /** Resolves when every edit made so far is stored. */
  get stored(): Promise<unknown> {
    return this.queue;
  }

  /** Stores a control's value, if `allowed` comes to true. It shows what was typed until then, and what is stored after. */
  async save(control: EventTarget | null, store: () => unknown, allowed?: Promise<unknown>): Promise<void> {
    this.saving.push(control);
    try {
      if (!allowed || (await allowed)) await this.inTurn(store);
    } finally {
      this.saving.splice(this.saving.indexOf(control), 1);
      this.redrawSheet();
    }
  }

  /** For a sheet that is closing: stores the text of the field and the editors still in use. */
  commit(owner: Actor | Item | ActiveEffect): void {
    const drafts = [...this.drafts].filter(({ isConnected }) => isConnected) as HTMLInputElement[];
    this.drafts.clear();
    // A sheet also closes when its document is deleted.
    if (!owner.pack && !foundry.utils.fromUuidSync(owner.uuid as never, { strict: false })) return;
    for (const draft of drafts) {
      const { name, value } = draft;
      if (isOpenEditor(draft)) void this.inTurn(() => write(owner, { [name]: value }));
      else draft.blur();
    }
  }
}
