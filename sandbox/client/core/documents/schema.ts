import { isValidId, randomID } from "../../../common/objects.ts";
import type { Data, Loose } from "../../../common/types.ts";
import * as f from "../data/fields.ts";
import { CONFIG, game } from "../env.ts";
import { DocumentCollection } from "./collections.ts";

export type Fields = Record<string, f.DataField>;

/** A document's `system`: the model registered for its type, or else a plain object. */
class TypeDataField extends f.ObjectField {
  _model(source?: Data): Loose {
    return CONFIG[this.documentName].dataModels[source?.type];
  }

  override _cast(value: Loose, source?: Data): Data {
    const data = super._cast(value);
    return this._model(source)?.cleanData(data) ?? data;
  }

  override _problem(value: Data, path: string, source?: Data): false {
    this._model(source)?._validate(value, path);
    return false;
  }

  override initialize(value: Data, parent?: Data): Loose {
    const Model = this._model(parent?._source);
    return Model ? new Model(value, { parent, _sound: true }) : super.initialize(value);
  }
}

class EmbeddedCollectionField extends f.DataField {
  override _cast(value: Iterable<Data>): Data[] {
    const entries = [...value].map((entry) => entry.toObject?.() ?? entry);
    for (const entry of entries) entry._id ??= randomID();
    return entries;
  }

  override initialize(value: Data[], parent: Data): DocumentCollection {
    const collection = parent[this.name] ?? new DocumentCollection(this.documentName, { parent, pack: parent.pack });
    return collection._mirror(value);
  }
}

class IdField extends f.StringField {
  static override _defaults: Data = { required: true, nullable: true, blank: false };

  override _cast(value: Loose): string | null {
    return super._cast(value.id ?? value);
  }

  override _problem(value: string): string | false {
    return !isValidId(value) && "must be a valid 16-character alphanumeric id";
  }
}

export class JSONField extends f.StringField {
  override _cast(value: Loose): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
}

export function subTypes(documentName: string): string[] {
  return ["base", ...Object.keys(game.system.documentTypes[documentName] ?? {})];
}

export const id = (options: Data = {}): f.DataField => new IdField(options);
/** An id in the source, which a getter of the same name turns into a document. */
export const reference = (options: Data = {}): f.DataField => new IdField({ ...options, _getter: true });
export const text = (initial = ""): f.DataField => new f.StringField({ required: true, initial });
export const name = (): f.DataField => new f.StringField({ required: true, blank: false });
export const flag = (initial = false): f.DataField => new f.BooleanField({ initial });
export const object = (initial: Data = {}): f.DataField => new f.ObjectField({ initial });
export const ownership = (): f.DataField => object({ default: 0 });
export const image = (initial: Loose = null): f.DataField => new f.FilePathField({ categories: ["IMAGE"], initial });
export const number = (initial: Loose = null, options: Data = {}): f.DataField =>
  new f.NumberField({ required: true, nullable: initial === null, initial, ...options });
export const embedded = (documentName: string): f.DataField =>
  new EmbeddedCollectionField({ documentName, required: true, initial: [] });

export const common = (): Fields => ({ _id: id(), flags: object(), _stats: object() });
export const filed = (): Fields => ({
  ...common(),
  name: name(),
  folder: reference(),
  sort: number(0),
  ownership: ownership(),
});

export function typed(documentName: string, initial?: string, coreTypes: string[] = []): Fields {
  const choices = (): string[] => [...coreTypes, ...subTypes(documentName)];
  return { type: new f.StringField({ required: true, initial, choices }), system: new TypeDataField({ documentName }) };
}

/** What a token and an actor's prototype token share. */
export function tokenFields(): Fields {
  const bar = (key: string): f.DataField => {
    const initial = (): string | null => game.system[key] ?? null;
    return new f.SchemaField({
      attribute: new f.StringField({ required: true, nullable: true, blank: false, initial }),
    });
  };
  return {
    name: text(),
    displayName: number(0),
    displayBars: number(0),
    actorLink: flag(),
    width: number(1, { positive: true }),
    height: number(1, { positive: true }),
    texture: new f.SchemaField({ src: text() }),
    lockRotation: flag(),
    appendNumber: flag(),
    disposition: number(-1, { choices: [-2, -1, 0, 1] }),
    bar1: bar("primaryTokenAttribute"),
    bar2: bar("secondaryTokenAttribute"),
    sight: new f.SchemaField({ enabled: flag(), range: number(0) }),
    flags: object(),
  };
}
