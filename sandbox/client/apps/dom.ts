import type { Bag } from "./host.ts";

export type Child = Node | string | false | null | undefined;

/** Builds an element. Strings become text, functions become listeners, and false or nullish values are left out. */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Bag = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  element.append(...present(children));
  return element;
}

export const present = (children: Child[]): (Node | string)[] =>
  children.filter((child): child is Node | string => Boolean(child));

export const icon = (classes: string): HTMLElement => h("i", { class: classes, inert: true });

export const button = (label: string, onclick: (event: MouseEvent) => unknown, attributes: Bag = {}): HTMLElement =>
  h("button", { type: "button", onclick, ...attributes }, label);

export const iconButton = (
  name: string,
  label: string,
  onclick: (event: MouseEvent) => unknown,
  attributes: Bag = {},
): HTMLElement =>
  h(
    "button",
    { type: "button", class: "icon", "aria-label": label, "data-tooltip-text": label, onclick, ...attributes },
    icon(`fa-solid fa-${name}`),
  );

export const select = (choices: [value: unknown, label: string][], chosen: unknown, attributes: Bag): HTMLElement =>
  h(
    "select",
    attributes,
    ...choices.map(([value, label]) =>
      h("option", { value: String(value), selected: String(value) === String(chosen) }, label),
    ),
  );

export const formGroup = (label: string, control: HTMLElement, hint?: string): HTMLElement =>
  h(
    "div",
    { class: "form-group" },
    h("label", {}, h("span", {}, label), control),
    hint && h("p", { class: "hint" }, hint),
  );

export function parse(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/** Parses markup and drops scripts, styles and inline handlers, as Foundry does for dialogs, tooltips and notices. An iframe stays. */
export function clean(html: string): DocumentFragment {
  const fragment = parse(html);
  for (const element of fragment.querySelectorAll("*")) {
    if (element.matches("script, style, object, embed, link, meta, base")) element.remove();
    for (const { name, value } of [...element.attributes]) {
      if (name.startsWith("on") || /^\s*javascript:/i.test(value)) element.removeAttribute(name);
    }
  }
  return fragment;
}

export function cleanHTML(html: string): string {
  const template = document.createElement("template");
  template.content.append(clean(html));
  return template.innerHTML;
}

export const closest = (event: Event, selector: string): HTMLElement | null =>
  (event.target as Partial<Element> | null)?.closest?.<HTMLElement>(selector) ?? null;

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;
