import { applyPatch, bareKey, deepClone } from "../../../common/objects.ts";
import type { Data, Loose } from "../../../common/types.ts";
import { expandObject } from "../utils.ts";
import { type DataField, SchemaField } from "./fields.ts";
import { effectivePatch, toChanges, toPatch } from "./patch.ts";

const schemas = new WeakMap<object, SchemaField>();

/**
 * As in Foundry, the constructor fills the instance, so a subclass's class fields overwrite schema data.
 * The context's `_sound` says that `data` is already migrated, clean and valid, and is to be shared.
 */
export class DataModel {
  [member: string]: Loose;
  static [member: string]: Loose;
  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: Data = {}, context: Data = {}) {
    const source = context._sound ? data : this._class._toSource(deepClone(data.toObject?.() ?? data), context.strict);
    Object.defineProperty(this, "_source", { value: source, writable: true });
    Object.defineProperty(this, "parent", { value: context.parent ?? null });
    this._configure(context);
    this._initialize();
  }

  static defineSchema(): Record<string, DataField> {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    let schema = schemas.get(this);
    if (!schema) {
      schemas.set(this, (schema = new SchemaField(this.defineSchema())));
      if (this.prototype instanceof TypeDataModel) schema.name = "system";
    }
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static validateJoint(_source: Data): void {}

  static cleanData(source: Data = {}): Data {
    return this.schema.clean(source);
  }

  static _migrate(source: Data, _type?: string): Data {
    const migrated = this.migrateData(source);
    if (!migrated) throw new Error(`${this.name}.migrateData must return the source.`);
    return migrated;
  }

  /** Migrates, cleans and validates, in place. */
  static _toSource(data: Data, strict = true): Data {
    const source = this.cleanData(this._migrate(data));
    if (strict) this._validate(source);
    return source;
  }

  static _validate(source: Data, path = this.documentName ?? this.name): void {
    this.schema._check(source, path);
    this.validateJoint(source);
  }

  get _class(): Loose {
    return this.constructor;
  }

  get schema(): SchemaField {
    return this._class.schema;
  }

  _configure(_context: Data): void {}

  _initialize(): void {
    for (const [name, field] of this.schema._entries) {
      if (!field._getter) this[name] = field.initialize(this._source[name], this);
    }
  }

  reset(): void {
    this._initialize();
  }

  validate({ changes }: Data = {}): boolean {
    if (changes) this._tryChanges(changes);
    else this._class._validate(this._source);
    return true;
  }

  /** The patch that these changes come to. Throws if the result would be invalid, and changes nothing. */
  _tryChanges(changes: Data, { diff = true, recursive = true }: Data = {}): Data {
    let patch: Data = this._class._migrate(toPatch(expandObject(changes)), this._source.type);
    if (!recursive) {
      patch = Object.fromEntries(Object.entries(patch).map(([k, v]) => [k === bareKey(k) ? `==${k}` : k, v]));
    }
    const after = { ...this._source };
    for (const key of Object.keys(patch).map(bareKey)) after[key] = deepClone(after[key]);
    this._class._validate(this._class.cleanData(applyPatch(after, patch)));
    return effectivePatch(patch, this._source, after, diff);
  }

  updateSource(changes: Data = {}, options: Data = {}): Data {
    const patch = this._tryChanges(changes, options);
    if (!options.dryRun) {
      applyPatch(this._source, patch);
      this.reset();
    }
    return toChanges(patch);
  }

  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    const plain = (value: Loose, field: DataField): Loose => {
      if (value?.toObject) return value.toObject(false);
      if (value && field.element) return [...value].map((entry) => plain(entry, field.element));
      return value && field instanceof SchemaField ? pick(value, field) : deepClone(value);
    };
    const pick = (from: Data, { _entries }: SchemaField): Data =>
      Object.fromEntries(_entries.map(([key, f]) => [key, plain((f._getter ? from._source : from)[key], f)]));
    return pick(this, this.schema);
  }

  toJSON(): Data {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(): Promise<void> {}
  async _preUpdate(): Promise<void> {}
  async _preDelete(): Promise<void> {}
  _onCreate(): void {}
  _onUpdate(): void {}
  _onDelete(): void {}
}
