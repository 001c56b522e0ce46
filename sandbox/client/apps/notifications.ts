import { clean, h } from "./dom.ts";
import { host, localize, type Bag } from "./host.ts";

const LIFETIME_MS = 8000;

function textOf(message: unknown, options: Bag): string {
  const text = message instanceof Error ? message.message : String(message);
  if (options.format) return host.game.i18n.format(text, options.format);
  return options.localize ? localize(text) : text;
}

/** `ui.notifications`. A message is HTML, `format` values included, so a system must escape its users' text. */
export class Notifications {
  #list = document.body.appendChild(h("ol", { id: "notifications", "aria-live": "polite" }));
  #lastId = 0;

  notify(message: unknown, type = "info", options: Bag = {}): Bag {
    const text = textOf(message, options);
    const id = ++this.#lastId;
    const element = h("li", { class: `notification ${type}`, "data-id": id }, h("p", {}, clean(text)));
    const remove = (): void => element.remove();
    if (options.permanent || options.progress) {
      element.classList.add("permanent");
      element.addEventListener("click", remove);
    } else setTimeout(remove, LIFETIME_MS);
    this.#list.append(element);
    if (type === "error" && options.console !== false) console.error(message instanceof Error ? message : text);
    const update = (progress: Bag): void => {
      if (progress.message) element.replaceChildren(h("p", {}, clean(textOf(progress.message, progress))));
      if (progress.pct >= 1) remove();
    };
    return { id, type, message: text, element, remove, update };
  }

  info(message: unknown, options?: Bag): Bag {
    return this.notify(message, "info", options);
  }
  success(message: unknown, options?: Bag): Bag {
    return this.notify(message, "success", options);
  }
  warn(message: unknown, options?: Bag): Bag {
    return this.notify(message, "warning", options);
  }
  error(message: unknown, options?: Bag): Bag {
    return this.notify(message, "error", options);
  }

  remove(notification: Bag | number): void {
    const id = typeof notification === "number" ? notification : notification.id;
    this.#list.querySelector(`[data-id="${id}"]`)?.remove();
  }

  clear(): void {
    this.#list.replaceChildren();
  }
}
