import { EMBEDDED, type Operation, type Step, WORLD } from "../../../common/documents.ts";
import { isPlain } from "../../../common/objects.ts";
import { type Access, LEVELS, mayWrite, ownershipLevel } from "../../../common/permissions.ts";
import type { Data, Loose } from "../../../common/types.ts";
import { DataModel, TypeDataModel } from "../data/model.ts";
import { _del } from "../data/patch.ts";
import { CONFIG, game, guarded, isV14, state } from "../env.ts";
import { fromUuid } from "../game/uuid.ts";
import { expandObject, getProperty } from "../utils.ts";
import { createDocuments, deleteDocuments, updateDocuments } from "./requests.ts";
import { subTypes } from "./schema.ts";

const find = (name: string, id: string): Data | undefined => game[WORLD[name] ?? ""]?.get(id)?._source;

function checkScope(scope: string): void {
  if (!["core", "world", game.system.id].includes(scope)) throw new Error(`Flag scope "${scope}" is not valid.`);
}

export class Document extends DataModel {
  static documentName = "";

  constructor(data: Data = {}, context: Data = {}) {
    super(data, context);
    if (state.documentsReady && !context._unprepared) this._safePrepareData();
  }

  override _configure({ pack }: Data): void {
    Object.defineProperty(this, "pack", { value: pack ?? this.parent?.pack ?? null });
    Object.defineProperty(this, "apps", { value: {} });
    Object.defineProperty(this, "_sheet", { value: null, writable: true });
  }

  static get implementation(): Loose {
    return CONFIG[this.documentName].documentClass;
  }

  static get TYPES(): string[] {
    return subTypes(this.documentName);
  }

  static override _migrate(source: Data, type?: string): Data {
    const data = super._migrate(source);
    const Model = CONFIG[this.documentName].dataModels[data.type ?? type];
    for (const key of ["system", "==system"]) if (Model && isPlain(data[key])) data[key] = Model._migrate(data[key]);
    return data;
  }

  static createDocuments(data: Data[] = [], options: Data = {}): Promise<Loose[]> {
    return createDocuments(this.implementation, data, options);
  }

  static updateDocuments(updates: Data[] = [], options: Data = {}): Promise<Loose[]> {
    return updateDocuments(this.implementation, updates, options);
  }

  static deleteDocuments(ids: string[] = [], options: Data = {}): Promise<Loose[]> {
    return deleteDocuments(this.implementation, ids, options);
  }

  static async create(data: Data | Data[], options: Data = {}): Promise<Loose> {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  static canUserCreate(user: Data): boolean {
    return user.isGM || ["ChatMessage", "Macro"].includes(this.documentName);
  }

  static async fromDropData({ uuid, data }: Data): Promise<Loose> {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (document?.documentName !== this.documentName)
      throw new Error(`The dropped ${this.documentName} was not found.`);
    return document;
  }

  get id(): string {
    return this._source._id;
  }

  get documentName(): string {
    return this._class.documentName;
  }

  /** This document, after each of its ancestors. */
  get _lineage(): Document[] {
    return [...(this.parent?._lineage ?? []), this];
  }

  get _path(): Step[] {
    return this._lineage.map((document) => [document.documentName, document.id]);
  }

  get uuid(): string {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${prefix ? `${prefix}.` : ""}${this.documentName}.${this.id}`;
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get isEmbedded(): boolean {
    return !!this.parent;
  }

  get inCompendium(): boolean {
    return !!this.pack;
  }

  get folder(): Loose {
    return game.folders?.get(this._source.folder) ?? null;
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  clone(changes: Data = {}, { keepId = false } = {}): Loose {
    const copy = new this._class({ ...this.toObject(), _id: keepId ? this.id : null }, this._place);
    copy.updateSource(changes);
    return copy;
  }

  // Permissions

  _access(user: Data): Access {
    const chain = this._lineage.map((document) => ({ name: document.documentName, data: document._source }));
    return { user: user._source, chain, inPack: !!this.pack, find };
  }

  getUserLevel(user: Data = game.user): number {
    return ownershipLevel(this._access(user));
  }

  testUserPermission(user: Data, permission: keyof typeof LEVELS | number, { exact = false } = {}): boolean {
    const wanted = typeof permission === "string" ? LEVELS[permission] : permission;
    return exact ? this.getUserLevel(user) === wanted : this.getUserLevel(user) >= wanted;
  }

  canUserModify(user: Data, action: Operation["action"], changes: Data = {}): boolean {
    return mayWrite(this._access(user), action, expandObject(changes));
  }

  get permission(): number {
    return this.getUserLevel();
  }

  get isOwner(): boolean {
    return this.permission === LEVELS.OWNER;
  }

  get limited(): boolean {
    return this.permission === LEVELS.LIMITED;
  }

  get visible(): boolean {
    return this.permission >= LEVELS.LIMITED;
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user: Data) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  // Preparation

  get _model(): Data | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  override reset(): void {
    this._initialize();
    if (state.documentsReady) this._safePrepareData();
  }

  _safePrepareData(): void {
    guarded(() => this.prepareData());
  }

  prepareData(): void {
    this._model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const field of Object.values(EMBEDDED[this.documentName] ?? {})) {
      for (const child of this[field]) child._safePrepareData();
    }
  }

  prepareDerivedData(): void {}

  // Writes

  get _place(): Data {
    return { parent: this.parent, pack: this.pack };
  }

  async update(changes: Data = {}, options: Data = {}): Promise<Loose> {
    return (await this._class.updateDocuments([{ ...changes, _id: this.id }], { ...options, ...this._place }))[0];
  }

  async delete(options: Data = {}): Promise<Loose> {
    return (await this._class.deleteDocuments([this.id], { ...options, ...this._place }))[0];
  }

  getEmbeddedCollection(name: string): Loose {
    const field = EMBEDDED[this.documentName]?.[name];
    if (!field) throw new Error(`${name} is not embedded in ${this.documentName}.`);
    return this[field];
  }

  getEmbeddedDocument(name: string, id: string, options?: Data): Loose {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  async createEmbeddedDocuments(name: string, data: Data[] = [], options: Data = {}): Promise<Loose[]> {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...options, parent: this });
  }

  async updateEmbeddedDocuments(name: string, updates: Data[] = [], options: Data = {}): Promise<Loose[]> {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...options, parent: this });
  }

  async deleteEmbeddedDocuments(name: string, ids: string[] = [], options: Data = {}): Promise<Loose[]> {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...options, parent: this });
  }

  getFlag(scope: string, key: string): Loose {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<Loose> {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string): Promise<Loose> {
    checkScope(scope);
    const path = `flags.${scope}.${key}`;
    return this.update(isV14() ? { [path]: _del } : { [path.replace(/[^.]+$/, "-=$&")]: null });
  }

  async _preCreate(data: Data, options: Data, user: Data): Promise<boolean | void> {
    return this._model?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: Data): Promise<boolean | void> {
    return this._model?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: Data): Promise<boolean | void> {
    return this._model?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    this._model?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Data, options: Data, userId: string): void {
    this._model?._onUpdate(changed, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    this._model?._onDelete(options, userId);
  }

  _onCreateDescendantDocuments(..._args: Loose[]): void {}
  _onUpdateDescendantDocuments(..._args: Loose[]): void {}
  _onDeleteDescendantDocuments(..._args: Loose[]): void {}

  // Windows

  get sheet(): Loose {
    if (this._sheet) return this._sheet;
    const sheets: Data[] = Object.values(CONFIG[this.documentName].sheetClasses[this._source.type ?? "base"] ?? {});
    const chosen = sheets.findLast((sheet) => sheet.default) ?? sheets.at(-1);
    return (this._sheet = chosen ? new chosen.cls({ document: this }) : null);
  }

  render(force = false, context: Data = {}): void {
    for (const app of Object.values<Data>(this.apps)) app.render({ ...context, force });
  }
}
