import type { Feature } from "#host/feature.ts";
import { bookmark } from "#ui/focus.ts";
import { commaToPoint, ungroupThousands } from "#ui/forms/comma.ts";
import { bindKey } from "#host/foundry/keybindings.ts";
import { inEveryWindow, pageInUse, watchWindowInUse } from "#host/foundry/windows.ts";
import { SYSTEM_ID } from "#engine/system.ts";

const CARD = ".chat-message .fc-card";
const WINDOW = `.application.${SYSTEM_ID} .window-content`;

const shown = (selector: string): HTMLElement[] =>
  [...pageInUse().querySelectorAll<HTMLElement>(selector)].filter((element) => element.checkVisibility());

let goBack: (() => void) | undefined;

/** Goes to the latest card, or from a card back to the sheet. */
function jump(): void {
  const page = pageInUse();
  const latest = shown(CARD).at(-1);
  if (latest && !page.activeElement?.closest(CARD)) {
    goBack = bookmark();
    return latest.focus();
  }
  goBack?.();
  if (!page.activeElement?.closest(WINDOW)) shown(`${WINDOW} :is(button, input)`)[0]?.focus();
}

/** The arrows go from a card to the one before or after. */
function stepThroughCards(event: KeyboardEvent): void {
  const from = event.target as HTMLElement;
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.code];
  if (!step || !from.matches(`${CARD}:focus-visible`)) return;
  shown(CARD)[shown(CARD).indexOf(from) + step]?.focus();
  event.preventDefault();
  event.stopPropagation();
}

/**
 * A control with the focus mutes Foundry's keys, such as T to target. So one pressed with the pointer gives the focus up,
 * while one pressed by keyboard keeps it. A dialog needs it for Enter and Escape, and the editor for its menus.
 */
function releaseKeys({ target, detail }: MouseEvent): void {
  const control = (target as Element).closest<HTMLElement>("button, summary, [type=checkbox], [type=radio]");
  if (!detail || !control?.closest(`${WINDOW}, ${CARD}, button.${SYSTEM_ID}`)) return;
  if (!control.closest(".fc-dialog, prose-mirror menu, .pm-dropdown")) control.blur();
}

function listen(page: Document): void {
  page.addEventListener("click", releaseKeys, { capture: true });
  page.addEventListener("beforeinput", commaToPoint);
  page.addEventListener("change", ungroupThousands, { capture: true });
  let reached: EventTarget | null = null;
  page.addEventListener("focusin", ({ target }) => {
    reached = (target as Element).matches(`:is(.${SYSTEM_ID}, .${SYSTEM_ID} *):focus-visible`) ? target : null;
  });
  page.addEventListener("keydown", (event) => {
    // Foundry takes Tab and Space from every control that is not a form's. Ours keep them when reached by keyboard.
    if (event.target === reached && (event.key === "Tab" || event.key === " ")) event.stopPropagation();
    stepThroughCards(event);
  });
}

export default {
  init() {
    watchWindowInUse();
    inEveryWindow(listen);
    bindKey({ name: "jump", label: "Keys.Jump", key: "KeyJ", run: jump });
  },
} satisfies Feature;
