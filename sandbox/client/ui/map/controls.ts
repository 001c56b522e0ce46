import { h, icon, type Child } from "../../apps/dom.ts";
import { host, localize, type Bag } from "../../apps/host.ts";
import { Panel } from "../panel.ts";

/** `ui.controls`: the buttons that a package adds to the token tools. The hook is called once, before `ready`. */
export class SceneControls extends Panel {
  static override DEFAULT_OPTIONS: Bag = { id: "scene-controls" };
  controls: Bag | undefined;

  draw(): Child[] {
    if (!this.controls) {
      this.controls = { tokens: { name: "tokens", tools: {} } };
      host.Hooks.callAll("getSceneControlButtons", this.controls);
    }
    return Object.values<Bag>(this.controls.tokens.tools)
      .filter((tool) => tool.visible !== false)
      .sort((a, b) => a.order - b.order)
      .map(({ name, title, icon: classes, onChange }) => {
        const label = { "aria-label": localize(title), "data-tooltip-text": localize(title) };
        const onclick = (event: Event): unknown => onChange?.(event, true);
        return h("button", { type: "button", class: "icon", "data-tool": name, ...label, onclick }, icon(classes));
      });
  }
}
