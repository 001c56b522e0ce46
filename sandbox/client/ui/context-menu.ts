import { clean, h, icon } from "../apps/dom.ts";
import { isV14, localize, type Bag } from "../apps/host.ts";

export interface MenuEntry {
  label: string;
  icon: Node;
  run: (event: MouseEvent) => unknown;
}

/** Reads the entries that a `get…ContextOptions` hook added, in this generation's shape only. */
export function hookedEntries(entries: Bag[], target: HTMLElement): MenuEntry[] {
  const [label, test, action] = isV14()
    ? (["label", "visible", "onClick"] as const)
    : (["name", "condition", "callback"] as const);
  return entries.flatMap((entry) => {
    if (!entry[label] || !entry[action]) throw new Error(`A context menu entry needs "${label}" and "${action}".`);
    if (!(typeof entry[test] === "function" ? entry[test](target) : (entry[test] ?? true))) return [];
    return {
      label: localize(entry[label]),
      icon: isV14() ? icon(entry.icon ?? "") : clean(entry.icon ?? ""),
      run: (event: MouseEvent) => (isV14() ? entry.onClick(event, target) : entry.callback(target)),
    };
  });
}

export const menuEntry = (name: string, label: string, run: () => unknown): MenuEntry => ({
  label,
  icon: icon(`fa-solid fa-${name}`),
  run,
});

export function openMenu(event: MouseEvent, entries: (MenuEntry | false)[]): void {
  event.preventDefault();
  document.getElementById("context-menu")?.remove();
  const opener = event.target as HTMLElement;
  const items = entries
    .filter((entry) => entry !== false)
    .map((entry) => {
      const onclick = (click: MouseEvent): void => {
        menu.hidePopover();
        entry.run(click);
      };
      return h("button", { type: "button", role: "menuitem", class: "context-item", onclick }, entry.icon, entry.label);
    });
  if (items.length === 0) return;
  const onkeydown = (key: KeyboardEvent): void => {
    key.stopPropagation();
    const step = { ArrowDown: 1, ArrowUp: -1 }[key.key];
    if (step) items.at((items.indexOf(key.target as HTMLButtonElement) + step) % items.length)?.focus();
    if (key.key === "Escape") menu.hidePopover();
  };
  const onfocusout = ({ relatedTarget }: FocusEvent): void => {
    if (!menu.contains(relatedTarget as Node)) setTimeout(() => menu.remove());
  };
  const menu = h("div", { id: "context-menu", role: "menu", popover: "manual", onkeydown, onfocusout }, ...items);
  menu.addEventListener("beforetoggle", (toggle) => {
    if ((toggle as ToggleEvent).newState === "closed") opener.focus();
  });
  menu.addEventListener("contextmenu", (again) => again.preventDefault());
  document.body.append(menu);
  menu.showPopover();
  const box = opener.getBoundingClientRect();
  menu.style.left = `${Math.min(event.clientX || box.left, innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(event.clientY || box.bottom, innerHeight - menu.offsetHeight)}px`;
  items[0]?.focus();
}
