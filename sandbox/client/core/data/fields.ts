import { deepClone, isPlain } from "../../../common/objects.ts";
import type { Data, Loose } from "../../../common/types.ts";

/** In each method, `source` is the object that holds the value, and `path` names the value in an error. */
export class DataField {
  [option: string]: Loose;
  static _defaults: Data = {};

  constructor(options: Data = {}) {
    const { validate: _validate, ...rest } = options;
    const { _defaults } = this.constructor as typeof DataField;
    Object.assign(this, { required: false, nullable: false, label: "", hint: "" }, _defaults, rest);
    this.options = options;
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source?: Data): Loose {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._empty();
  }

  clean(value: Loose, source?: Data): Loose {
    if (value === undefined) value = this.getInitialValue(source);
    return value === undefined || value === null ? value : this._cast(value, source);
  }

  /** Throws if the value is invalid. */
  _check(value: Loose, path: string, source?: Data): void {
    let problem;
    if (value === undefined) problem = this.required && "may not be undefined";
    else if (value === null) problem = !this.nullable && "may not be null";
    else problem = this._problem(value, path, source) || this._customProblem(value);
    if (problem) throw new Error(`${path}: ${problem}`);
  }

  _customProblem(value: Loose): string | false {
    try {
      if (value === "" || this.options.validate?.(value, {}) !== false) return false;
      return this.validationError ?? "is not a valid value";
    } catch (error) {
      return (error as Error).message;
    }
  }

  _choiceProblem(value: Loose): string | false {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices) return false;
    const valid = Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, value);
    return !valid && `${value} is not a valid choice`;
  }

  _empty(): Loose {
    return undefined;
  }

  _cast(value: Loose, _source?: Data): Loose {
    return value;
  }

  _problem(_value: Loose, _path: string, _source?: Data): string | false {
    return false;
  }

  initialize(value: Loose, _model?: Data): Loose {
    return value;
  }
}

export class NumberField extends DataField {
  static override _defaults: Data = { nullable: true, integer: false, positive: false };

  constructor(options: Data = {}) {
    super(options.choices ? { nullable: false, ...options } : options);
  }

  override _cast(value: Loose): number | null {
    if (value === "" && this.nullable) return null;
    let number = Number(value);
    if (this.integer) number = Math.round(number);
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(8));
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity) + 0;
  }

  override _problem(value: number): string | false {
    if (!Number.isFinite(value)) return "must be a finite number";
    return this.positive && value <= 0 ? "must be a positive number" : this._choiceProblem(value);
  }
}

export class StringField extends DataField {
  static override _defaults: Data = { blank: true, trim: true };

  constructor(options: Data = {}) {
    super(options.choices ? { blank: false, ...options } : options);
  }

  override _empty(): string | undefined {
    return this.blank ? "" : undefined;
  }

  override _cast(value: Loose): string | null {
    const text = this.trim ? String(value).trim() : String(value);
    return !text && !this.blank && this.nullable ? null : text;
  }

  override _problem(value: string): string | false {
    return value ? this._choiceProblem(value) : !this.blank && "may not be a blank string";
  }
}

export class HTMLField extends StringField {
  static override _defaults: Data = { required: true, blank: true, trim: true };
}

const IMAGE = /^data:image\/|\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i;

export class FilePathField extends StringField {
  static override _defaults: Data = { nullable: true, blank: false, trim: true, initial: null };

  constructor(options: Data = {}) {
    super(options);
    if (!this.categories?.length) throw new Error("A FilePathField needs its categories.");
  }

  override _problem(value: string): string | false {
    const wrong = value && this.categories.join() === "IMAGE" && !IMAGE.test(value);
    return wrong ? "does not have a valid file extension" : super._problem(value);
  }
}

export class BooleanField extends DataField {
  static override _defaults: Data = { required: true, initial: false };

  override _cast(value: Loose): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class ObjectField extends DataField {
  static override _defaults: Data = { required: true };

  override _empty(): Data {
    return {};
  }

  override _cast(value: Loose, _source?: Data): Data {
    return isPlain(value) ? value : (value.toObject?.() ?? {});
  }

  override initialize(value: Loose, _model?: Data): Loose {
    return deepClone(value);
  }
}

function adopt(parent: DataField, field: DataField, name: string): DataField {
  if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not a DataField.`);
  if (field.parent) throw new Error(`The "${name}" field already belongs to another parent and may not be reused.`);
  return Object.assign(field, { name, parent });
}

export class SchemaField extends ObjectField {
  declare fields: Record<string, DataField>;
  declare _entries: [string, DataField][];

  constructor(fields: Record<string, DataField>, options: Data = {}) {
    super(options);
    this.fields = fields;
    this._entries = Object.entries(fields).map(([name, field]) => [name, adopt(this, field, name)]);
  }

  getField(path: string | string[]): DataField | undefined {
    const keys = Array.isArray(path) ? path : path.split(".");
    return keys.reduce<DataField | undefined>((at, key) => at?.fields?.[key], this);
  }

  override _cast(value: Loose): Data {
    const data = super._cast(value);
    for (const key of Object.keys(data)) if (!Object.hasOwn(this.fields, key)) delete data[key];
    for (const [name, field] of this._entries) {
      const cleaned = field.clean(data[name], data);
      if (cleaned === undefined) delete data[name];
      else data[name] = cleaned;
    }
    return data;
  }

  override _problem(value: Data, path: string): false {
    for (const [name, field] of this._entries) field._check(value[name], `${path}.${name}`, value);
    return false;
  }

  override initialize(value: Loose, model?: Data): Loose {
    if (!value) return value;
    const data: Data = {};
    for (const [name, field] of this._entries) data[name] = field.initialize(value[name], model);
    return data;
  }
}

export class ArrayField extends DataField {
  static override _defaults: Data = { required: true };

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = adopt(this, element, "element");
  }

  override _empty(): Loose[] {
    return [];
  }

  /** A form's `list.1.name` arrives as an object with numeric keys, and becomes a whole new array. */
  override _cast(value: Loose): Loose[] {
    let list: Loose[] = [];
    if (!isPlain(value)) list = Array.isArray(value) || value instanceof Set ? [...value] : [value];
    else for (const [key, entry] of Object.entries(value)) if (/^\d{1,5}$/.test(key)) list[Number(key)] = entry;
    return Array.from(list, (entry) => this.element.clean(entry));
  }

  override _problem(value: Loose[], path: string): string | false {
    value.forEach((entry, index) => this.element._check(entry, `${path}.${index}`));
    return (value.length < this.min || value.length > this.max) && "has too few or too many elements";
  }

  override initialize(value: Loose, model?: Data): Loose {
    return value && value.map((entry: Loose) => this.element.initialize(entry, model));
  }
}

export class SetField extends ArrayField {
  override initialize(value: Loose, model?: Data): Loose {
    return value && new Set(super.initialize(value, model));
  }
}
