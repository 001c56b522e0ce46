import type { Feature } from "#host/feature.ts";
import { bookmark } from "#ui/focus.ts";
import { commaToPoint, ungroupThousands } from "#ui/forms/comma.ts";
import { SYSTEM_ID } from "#engine/system.ts";

const CARD = ".chat-message .fc-card";
const WINDOW = `.application.${SYSTEM_ID} .window-content`;

const shown = (selector: string): HTMLElement[] =>
  [...document.querySelectorAll<HTMLElement>(selector)].filter((element) => element.checkVisibility());

let goBack: (() => void) | undefined;

/** Goes to the latest card, or from a card back to the sheet. */
function jump(from: HTMLElement): void {
  const latest = shown(CARD).at(-1);
  if (latest && !from.closest(CARD)) {
    goBack = bookmark();
    return latest.focus();
  }
  goBack?.();
  if (!document.activeElement?.closest(WINDOW)) shown(`${WINDOW} :is(button, input)`)[0]?.focus();
}

/**
 * Moves between sheets and cards, and gives whether the key was taken. This is not one of Foundry's key bindings,
 * because those rest while a sheet's control has the focus.
 */
function navigate({ target, code, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const from = target as HTMLElement;
  const step = { ArrowUp: -1, ArrowDown: 1 }[code];
  if (code === "KeyJ" && altKey && !ctrlKey && !metaKey) jump(from);
  else if (step && from.matches(`${CARD}:focus-visible`)) shown(CARD)[shown(CARD).indexOf(from) + step]?.focus();
  else return false;
  return true;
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

export default {
  init() {
    document.addEventListener("click", releaseKeys, { capture: true });
    document.addEventListener("beforeinput", commaToPoint);
    document.addEventListener("change", ungroupThousands, { capture: true });
    let reached: EventTarget | null = null;
    document.addEventListener("focusin", ({ target }) => {
      reached = (target as Element).matches(`:is(.${SYSTEM_ID}, .${SYSTEM_ID} *):focus-visible`) ? target : null;
    });
    document.addEventListener("keydown", (event) => {
      // Foundry takes Tab and Space from every control that is not a form's. Ours keep them when reached by keyboard.
      if (event.target === reached && (event.key === "Tab" || event.key === " ")) event.stopPropagation();
      if (!navigate(event)) return;
      event.preventDefault();
      event.stopPropagation();
    });
  },
} satisfies Feature;
