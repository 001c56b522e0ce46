import type { Data, Loose } from "../../../common/types.ts";
import { Collection } from "../collection.ts";
import { CONFIG } from "../env.ts";

/** Documents of one name. Stored data that fails validation is set aside. */
export class DocumentCollection extends Collection {
  readonly apps: Data[] = [];
  readonly invalidDocumentIds = new Set<string>();
  readonly _invalid = new Map<string, { source: Data; error: Error }>();
  readonly documentName: string;
  /** What each member is constructed with: its parent or its pack. */
  readonly _context: Data;

  constructor(documentName: string, context: Data = {}) {
    super();
    this.documentName = documentName;
    this._context = context;
  }

  get documentClass(): Loose {
    return CONFIG[this.documentName].documentClass;
  }

  getInvalid(id: string, { strict = true } = {}): Loose {
    const source = this._invalid.get(id)?.source;
    if (!source && strict) throw new Error(`${this.documentName} "${id}" is not an invalid document.`);
    return source && new this.documentClass(source, { ...this._context, strict: false, _unprepared: true });
  }

  /** Takes over stored data, reusing the instance that stood for it before. The result is not yet prepared. */
  _load(data: Data, existing?: Data): Loose {
    try {
      const source = existing?._source === data ? data : this.documentClass._toSource(data);
      const document =
        existing ?? new this.documentClass(source, { ...this._context, _sound: true, _unprepared: true });
      if (existing) {
        existing._source = source;
        existing._initialize();
      }
      this._forget(data._id, false);
      this.set(data._id, document);
      return document;
    } catch (error) {
      if (!this._invalid.has(data._id)) console.error(`Invalid ${this.documentName} [${data._id}]`, error);
      this.delete(data._id);
      this.invalidDocumentIds.add(data._id);
      this._invalid.set(data._id, { source: data, error: error as Error });
    }
  }

  _forget(id: string, alsoValid = true): void {
    if (alsoValid) this.delete(id);
    if (this._invalid.delete(id)) this.invalidDocumentIds.delete(id);
  }

  /** Makes the collection mirror a parent's source array, whose entries become its members' `_source`. */
  _mirror(sources: Data[]): this {
    if (!sources.length && !this.size) return this;
    const before = new Map(this.entries());
    this.clear();
    sources.forEach((data, index) => (sources[index] = this._load(data, before.get(data._id))?._source ?? data));
    return this;
  }

  toObject(source = true): Data[] {
    return this.map((document) => document.toObject(source));
  }

  render(): void {
    for (const app of this.apps) app.render();
  }
}
