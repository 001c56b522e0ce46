import type { Setup } from "../feature.ts";
import { SYSTEM_ID } from "../system.ts";

/** Foundry takes Tab and Space from every control that is not a form's. Ours keep them when reached by keyboard. */
export default {
  init() {
    let reached: EventTarget | null = null;
    document.addEventListener("focusin", ({ target }) => {
      reached = (target as Element).matches(`:is(.${SYSTEM_ID}, .${SYSTEM_ID} *):focus-visible`) ? target : null;
    });
    document.addEventListener("keydown", (event) => {
      if (event.target === reached && (event.key === "Tab" || event.key === " ")) event.stopPropagation();
    });
  },
} satisfies Setup;
