import Handlebars from "handlebars";
import { h } from "./dom.ts";
import { host, localize, type Bag, type Loose } from "./host.ts";

const TAB_NAVIGATION = `<nav class="sheet-tabs tabs">{{#each tabs}}
<a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}">
{{#if icon}}<i class="{{icon}}" inert></i>{{/if}}{{#if label}}<span>{{localize label}}</span>{{/if}}</a>
{{/each}}</nav>`;

const loaded = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function source(path: string): Promise<string> {
  if (path === "templates/generic/tab-navigation.hbs") return TAB_NAVIGATION;
  const response = await fetch(path);
  if (!response.ok) throw new Error(`There is no template at ${path}.`);
  return response.text();
}

/** Loads a template once, and registers it as a partial under its path or the given id. */
export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const pending = loaded.get(path) ?? source(path).then((text) => Handlebars.compile(text, { preventIndent: true }));
  loaded.set(path, pending);
  const template = await pending;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<unknown[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: Bag = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

function selectOptions(choices: Loose, { hash }: Bag): Handlebars.SafeString {
  const { selected, blank, sort, valueAttr, labelAttr = "label" } = hash;
  const chosen = (selected instanceof Set ? [...selected] : [selected ?? []].flat()).map(String);
  const options = Object.entries<Loose>(choices).map(([key, choice]) => {
    const isRecord = typeof choice === "object";
    const label = String(isRecord ? choice[labelAttr] : choice);
    const own = isRecord ? choice[valueAttr ?? (Array.isArray(choices) ? "value" : "")] : undefined;
    return { ...(isRecord ? choice : {}), value: String(own ?? key), label: hash.localize ? localize(label) : label };
  });
  if (sort) options.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof blank === "string") options.unshift({ value: "", label: hash.localize ? localize(blank) : blank });
  const root = h("select");
  const groups = new Map<string, HTMLElement>();
  for (const { value, label, group, disabled, selected: marked } of options) {
    if (group && !groups.has(group)) {
      groups.set(group, root.appendChild(h("optgroup", { label: hash.localize ? localize(group) : group })));
    }
    const option = h("option", { value, selected: Boolean(marked) || chosen.includes(value), disabled }, label);
    (groups.get(group) ?? root).append(option);
  }
  return new Handlebars.SafeString(root.innerHTML);
}

function numberFormat(value: unknown, { hash: { decimals = 0, sign = false } }: Bag): string {
  return new Intl.NumberFormat(host.game.i18n.lang, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    signDisplay: sign ? "always" : "auto",
  }).format(Number(value));
}

export function installHandlebars(): void {
  host.Handlebars = Handlebars;
  // Handlebars passes its own options object after the template's arguments.
  Handlebars.registerHelper({
    localize: (key: Loose, { hash }: Bag) => {
      const id = key instanceof Handlebars.SafeString ? key.toString() : key;
      return Object.keys(hash).length > 0 ? host.game.i18n.format(id, hash) : localize(id);
    },
    concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    gt: (a: number, b: number) => a > b,
    gte: (a: number, b: number) => a >= b,
    lt: (a: number, b: number) => a < b,
    and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
    or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
    not: (value: unknown) => !value,
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    object: ({ hash }: Bag) => hash,
    selectOptions,
    numberFormat,
  });
}
