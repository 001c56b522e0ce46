import { closest, h, icon } from "./dom.ts";
import { localize, t, type Bag, type Loose } from "./host.ts";

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  zIndex?: number;
}

const headerButton = (action: string, name: string, label: string): HTMLElement =>
  h("button", {
    type: "button",
    class: `header-control icon fa-solid fa-${name}`,
    "data-action": action,
    "aria-label": label,
  });

/** Fills a window's root with its header and content area, and returns the pieces that `app.window` names. */
export function buildFrame(app: Loose, root: HTMLElement): Bag {
  const { resizable, contentClasses, contentTag } = app.options.window;
  const parts = {
    icon: h("i", { class: "window-icon hidden", inert: true }),
    title: h("h1", { class: "window-title" }),
    controls: headerButton("toggleControls", "ellipsis-vertical", t("Mais opções", "More options")),
    close: headerButton("close", "xmark", t("Fechar janela", "Close window")),
    controlsDropdown: h("menu", { class: "controls-dropdown" }),
    content: h(contentTag, { class: ["window-content", ...contentClasses].join(" ") }),
    resize: resizable ? h("div", { class: "window-resize-handle" }) : undefined,
  };
  const header = h("header", { class: "window-header" }, parts.icon, parts.title, parts.controls, parts.close);
  root.append(header, parts.controlsDropdown, parts.content);
  onDrag(header, root, (box, x, y) => app.setPosition({ left: box.left + x, top: box.top + y }));
  if (parts.resize) {
    root.append(parts.resize);
    onDrag(parts.resize, root, (box, x, y) => app.setPosition({ width: box.width + x, height: box.height + y }));
  }
  return { header, ...parts };
}

export function updateFrame(app: Loose, changes: Bag): void {
  const frame = app.window;
  if ("title" in changes) frame.title.textContent = changes.title;
  if ("icon" in changes) frame.icon.className = `window-icon fa-fw ${changes.icon || "hidden"}`;
  if (!changes.controls) return;
  const controls = app
    ._getHeaderControls()
    .filter(({ visible }: Bag) => (typeof visible === "function" ? visible.call(app) : visible !== false));
  frame.controls.classList.toggle("hidden", controls.length === 0);
  frame.controlsDropdown.replaceChildren(
    ...controls.map((control: Bag) =>
      h(
        "li",
        { class: "header-control", "data-action": control.action, onclick: () => app.toggleControls(false) },
        h("button", { type: "button", class: "control" }, icon(control.icon ?? ""), localize(control.label)),
      ),
    ),
  );
}

function onDrag(handle: HTMLElement, root: HTMLElement, move: (box: DOMRect, x: number, y: number) => void): void {
  handle.addEventListener("pointerdown", (start) => {
    if (start.button !== 0 || closest(start, "button, a, input, [data-action]")) return;
    const box = root.getBoundingClientRect();
    const follow = (event: PointerEvent): void =>
      move(box, event.clientX - start.clientX, event.clientY - start.clientY);
    handle.setPointerCapture(start.pointerId);
    handle.addEventListener("pointermove", follow);
    handle.addEventListener("lostpointercapture", () => handle.removeEventListener("pointermove", follow), {
      once: true,
    });
  });
}

/** Sizes and moves a window, centring it the first time and keeping all of it inside the viewport. */
export function place(element: HTMLElement, position: Position): Position {
  const { clientWidth, clientHeight } = element.ownerDocument.documentElement;
  const size = (value: Position["width"], room: number): string =>
    typeof value === "number" ? `${Math.min(value, room)}px` : "";
  const offset = (value: number | undefined, room: number): number =>
    Math.round(Math.max(0, Math.min(value ?? room / 2, room)));
  element.style.width = size(position.width, clientWidth);
  element.style.height = size(position.height, clientHeight);
  const left = offset(position.left, clientWidth - element.offsetWidth);
  const top = offset(position.top, clientHeight - element.offsetHeight);
  Object.assign(element.style, { left: `${left}px`, top: `${top}px` });
  return { ...position, left, top };
}
