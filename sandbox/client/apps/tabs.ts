import type { Bag, Loose } from "./host.ts";

export function prepareTabs(app: Loose, group: string): Bag {
  const { tabs = [], initial = null, labelPrefix } = app._getTabsConfig(group) ?? {};
  app.tabGroups[group] ??= initial;
  return Object.fromEntries(
    tabs.map((tab: Bag) => {
      const active = app.tabGroups[group] === tab.id;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      const label = tab.label ?? (labelPrefix && `${labelPrefix}.${tab.id}`);
      return [tab.id, { group, ...tab, active, cssClass, label }];
    }),
  );
}

/** Moves the `active` class, and nothing else: ARIA state is the system's to keep. */
export function showTab(root: HTMLElement, tab: string, group: string): void {
  if (!root.querySelector(`.tabs [data-group="${group}"][data-tab="${tab}"]`)) {
    throw new Error(`No link inside a .tabs element has data-group "${group}" and data-tab "${tab}".`);
  }
  const members = `.tabs [data-group="${group}"], .tab[data-group="${group}"]`;
  for (const element of root.querySelectorAll<HTMLElement>(members)) {
    element.classList.toggle("active", element.dataset.tab === tab);
  }
}
