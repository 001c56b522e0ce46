import { button, formGroup, h, select, type Child } from "../apps/dom.ts";
import { host, localize, t, type Bag, type Loose } from "../apps/host.ts";
import { confirm } from "../apps/prompts.ts";
import { Panel, writesTo } from "./panel.ts";

function control(setting: Bag): HTMLElement {
  const { namespace, key, type, range } = setting;
  const value = host.game.settings.get(namespace, key);
  const choices = setting.choices ?? (type instanceof host.foundry.data.fields.DataField ? type.choices : undefined);
  const onchange = async (event: Event): Promise<void> => {
    const input = event.target as HTMLInputElement;
    if (!input.reportValidity()) return;
    const typed = typeof value === "number" ? Number(input.value) : input.value;
    await host.game.settings.set(namespace, key, input.type === "checkbox" ? input.checked : typed);
    if (!setting.requiresReload) return;
    const question = t(
      "Esta mudança só vale depois de recarregar. Recarregar agora?",
      "This change needs a reload. Reload now?",
    );
    if (await confirm(t("Recarregar", "Reload"), question)) location.reload();
  };
  const common = { name: `${namespace}.${key}`, "aria-label": localize(setting.name ?? key), onchange };
  if (choices) {
    return select(
      Object.entries<string>(choices).map(([id, label]) => [id, localize(label)]),
      value,
      common,
    );
  }
  if (typeof value === "boolean") return h("input", { type: "checkbox", checked: value, ...common });
  if (typeof value === "number")
    return h("input", { type: "number", required: true, step: "any", value, ...range, ...common });
  return h("input", { type: "text", value, ...common });
}

export class Settings extends Panel {
  static override DEFAULT_OPTIONS: Bag = {
    id: "settings",
    classes: ["sidebar-tab"],
    follows: [...writesTo("Setting"), "clientSettingChanged"],
  };

  draw(): Child[] {
    const { settings, system, user } = host.game;
    const menus = [...settings.menus.values()]
      .filter((menu: Loose) => user.isGM || !menu.restricted)
      .map((menu: Loose) =>
        h(
          "div",
          { class: "form-group" },
          button(localize(menu.label), () => new menu.type().render({ force: true })),
          menu.hint && h("p", { class: "hint" }, localize(menu.hint)),
        ),
      );
    const fields = [...settings.settings.values()]
      .filter((setting: Loose) => setting.config && (user.isGM || setting.scope !== "world"))
      .map((setting: Loose) =>
        formGroup(localize(setting.name ?? setting.key), control(setting), setting.hint && localize(setting.hint)),
      );
    return [
      h(
        "div",
        { class: "scrollable standard-form" },
        h(
          "section",
          { class: "info" },
          h("div", { class: "system" }, h("strong", {}, system.title), ` ${system.version}`),
        ),
        h("section", { class: "settings standard-form" }, ...menus, ...fields),
      ),
    ];
  }
}
