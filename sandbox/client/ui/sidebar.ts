import { h, iconButton } from "../apps/dom.ts";
import { host, t } from "../apps/host.ts";

const TABS = [
  { id: "chat", icon: "comments", label: "Chat" },
  { id: "combat", icon: "shield-halved", label: t("Combate", "Combat") },
  { id: "actors", icon: "users", label: t("Atores", "Actors") },
  { id: "items", icon: "suitcase", label: t("Itens", "Items") },
  { id: "journal", icon: "book-open", label: t("Diário", "Journal") },
  { id: "compendium", icon: "book-atlas", label: t("Compêndios", "Compendia") },
  { id: "settings", icon: "gears", label: t("Configurações", "Settings") },
];

/** `ui.sidebar`: the strip of tabs, and a placeholder for each tab's panel. */
export class Sidebar {
  #tabs = TABS.map(({ id, icon, label }, index) =>
    iconButton(icon, label, () => this.changeTab(id), {
      role: "tab",
      "data-tab": id,
      "aria-controls": id,
      "aria-selected": String(index === 0),
      tabindex: index === 0 ? 0 : -1,
      onkeydown: ({ key }: KeyboardEvent) => {
        const step = { ArrowRight: 1, ArrowLeft: -1 }[key];
        const next = step ? this.#tabs.at((index + step) % TABS.length) : undefined;
        next?.focus();
        next?.click();
      },
    }),
  );

  element: HTMLElement = h(
    "aside",
    { id: "sidebar", "aria-label": t("Barra lateral", "Sidebar") },
    h("div", { id: "sidebar-tabs", role: "tablist" }, ...this.#tabs),
    ...TABS.map(({ id, label }, index) =>
      h("section", { id, role: "tabpanel", "aria-label": label, hidden: index > 0 }),
    ),
  );

  /** The table's sidebar is never collapsed. */
  expand(): void {}

  changeTab(chosen: string): void {
    if (!TABS.some(({ id }) => id === chosen)) throw new Error(`The sidebar has no tab "${chosen}".`);
    for (const tab of this.#tabs) {
      const { tab: id = "" } = tab.dataset;
      tab.ariaSelected = String(id === chosen);
      tab.tabIndex = id === chosen ? 0 : -1;
      host.ui[id].element.hidden = id !== chosen;
    }
    host.ui[chosen].refresh();
    if (chosen === "chat") host.ui.chat.scrollBottom();
  }
}
