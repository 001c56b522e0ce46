import { attempt } from "#host/notices.ts";

/** Wires the buttons that an enricher has drawn in a journal or the chat. */
export function wireLink(element: HTMLElement, follow: (data: DOMStringMap, event: Event) => Promise<unknown>): void {
  for (const button of element.querySelectorAll("button")) {
    button.onclick = (event) => {
      event.stopPropagation();
      if (event.detail < 2) void attempt(() => follow(button.dataset, event));
    };
    // Foundry disables every control of a sheet that the user cannot edit, and its readers may still follow a link.
    new MutationObserver(() => (button.disabled = false)).observe(button, { attributeFilter: ["disabled"] });
  }
}
