import type { Bag, Loose } from "./host.ts";

function cast(value: Loose, type: string | undefined): unknown {
  if (Array.isArray(value)) return value.map((entry) => cast(entry, type));
  if (value === null || type === undefined) return value;
  if (type === "Number") return value === "" ? null : Number(value);
  if (type === "Boolean") return value !== "false" && Boolean(value);
  return type === "JSON" ? JSON.parse(value) : value;
}

function read(field: Loose): unknown {
  const type = field.dataset.dtype;
  if (field.type === "checkbox") {
    return field.hasAttribute("value") ? cast(field.checked ? field.value : null, type) : field.checked;
  }
  if (field.type === "select-multiple")
    return cast(
      [...field.selectedOptions].map((option) => option.value),
      type,
    );
  return cast(field.value, type ?? (["number", "range"].includes(field.type) ? "Number" : undefined));
}

/** A form's values, typed and flat, in `object`. Fields that share a name give an array; radio buttons give one value. */
export class FormDataExtended extends FormData {
  readonly object: Bag = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const fields = new Map<string, Loose[]>();
    for (const field of form.elements) {
      const name = field.getAttribute("name");
      if (!name || field.matches("button, fieldset")) continue;
      if ((!disabled && field.matches(":disabled")) || (!readonly && field.hasAttribute("readonly"))) continue;
      fields.set(name, [...(fields.get(name) ?? []), field]);
    }
    for (const [name, group] of fields) {
      if (group[0].type === "radio") {
        const chosen = group.find((field) => field.checked);
        this.#keep(name, chosen ? read(chosen) : null);
      } else this.#keep(name, group.length > 1 ? group.map(read) : read(group[0]));
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.#keep(image.dataset.edit ?? "", image.getAttribute("src"));
    }
  }

  #keep(name: string, value: unknown): void {
    this.object[name] = value;
    this.set(name, Array.isArray(value) ? JSON.stringify(value) : String(value));
  }
}
