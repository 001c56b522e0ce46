import type { Data, Loose } from "../../../common/types.ts";
import { SchemaField } from "../data/fields.ts";
import { CONFIG, game, isV14 } from "../env.ts";
import { canvas } from "../map/canvas.ts";
import { Hooks } from "../hooks.ts";
import { deepClone, expandObject, getProperty, mergeObject } from "../utils.ts";
import { applyChange, changesOf } from "./changes.ts";
import { Document } from "./document.ts";
import * as s from "./schema.ts";

export class Actor extends Document {
  static override documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";

  static override defineSchema(): s.Fields {
    return {
      ...s.filed(),
      ...s.typed("Actor"),
      img: s.image((data: Data) => this.implementation.getDefaultArtwork(data).img),
      prototypeToken: new SchemaField(s.tokenFields()),
      items: s.embedded("Item"),
      effects: s.embedded("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_data: Data): Data {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  override _configure(context: Data): void {
    super._configure(context);
    this.statuses = new Set();
    this.overrides = {};
  }

  get isToken(): boolean {
    return !!this.parent;
  }

  get token(): Loose {
    return this.parent;
  }

  get inCombat(): boolean {
    return !!game.combat?.getCombatantsByActor(this).length;
  }

  get itemTypes(): Record<string, Data[]> {
    const byType: Record<string, Data[]> = Object.fromEntries(s.subTypes("Item").map((type) => [type, []]));
    for (const item of this.items) byType[item.type]?.push(item);
    return byType;
  }

  *allApplicableEffects(): Generator<Data> {
    yield* this.effects;
    if (!isV14() && CONFIG.ActiveEffect.legacyTransferral) return;
    for (const item of this.items) for (const effect of item.effects) if (effect.transfer) yield effect;
  }

  get appliedEffects(): Data[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  override prepareData(): void {
    this._phases = null;
    super.prepareData();
    if (isV14()) this.applyActiveEffects("final");
  }

  override prepareBaseData(): void {
    if (!isV14()) return;
    this._phases = new Set();
    this.statuses.clear();
    this.overrides = {};
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(isV14() ? "initial" : undefined);
  }

  applyActiveEffects(phase?: string): void {
    if (isV14()) {
      if (!this._phases) throw new Error("An Actor's prepareBaseData must call super.");
      if (!phase || this._phases.has(phase)) throw new Error(`The effect phase "${phase}" is missing or has run.`);
      this._phases.add(phase);
    } else {
      this.statuses.clear();
      this.overrides = {};
    }
    const changes: Data[] = [];
    for (const effect of this.appliedEffects) {
      changes.push(...changesOf(effect).filter((change) => !isV14() || change.phase === phase));
      for (const status of effect.statuses) this.statuses.add(status);
    }
    for (const change of changes.sort((a, b) => a.priority - b.priority)) {
      const value = applyChange(this, change);
      if (value !== undefined) mergeObject(this.overrides, expandObject({ [change.key]: value }));
    }
  }

  async toggleStatusEffect(statusId: string, { active, overlay = false }: Data = {}): Promise<Loose> {
    const status = CONFIG.statusEffects.find((entry: Data) => entry.id === statusId);
    if (!status) throw new Error(`Invalid status id "${statusId}".`);
    const matches = (effect: Data): boolean =>
      status._id ? effect.id === status._id : effect.statuses.size === 1 && effect.statuses.has(statusId);
    const ids = this.effects.filter(matches).map((effect: Data) => effect.id);
    if (ids.length) {
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", ids);
      return !!active;
    }
    if (active === false) return undefined;
    const Effect = CONFIG.ActiveEffect.documentClass;
    const effect = await Effect.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return Effect.create(effect, { parent: this, keepId: true });
  }

  getActiveTokens(linked = false, document = false): Data[] {
    const stands = (token: Data): boolean =>
      this.isToken ? token === this.token : token.actorId === this.id && (!linked || token.actorLink);
    const drawn: Data[] = canvas.scene?.tokens.filter((token: Data) => stands(token) && token.object) ?? [];
    return drawn.map((token) => (document ? token : token.object));
  }

  /** Foundry hands out the model itself, so a caller that adds to it changes the actor. */
  getRollData(): Data {
    return this.system;
  }

  async getTokenDocument(data: Data = {}, context: Data = {}): Promise<Loose> {
    const token = { ...deepClone(this._source.prototypeToken), actorId: this.id };
    token.name ||= this.name;
    token.texture.src ||= this.img;
    return new CONFIG.Token.documentClass(mergeObject(token, data), context);
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<Loose> {
    const current = getProperty(this.system, attribute);
    const next = isDelta ? (isBar ? current.value : current) + value : value;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(Math.max(next, 0), current.max) }
      : { [`system.${attribute}`]: next };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  override async _preCreate(data: Data, options: Data, user: Data): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this._source.prototypeToken;
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src: texture.src || this.img } } });
  }
}

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static override defineSchema(): s.Fields {
    return {
      ...s.filed(),
      ...s.typed("Item"),
      img: s.image((data: Data) => this.implementation.getDefaultArtwork(data).img),
      effects: s.embedded("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_data: Data): Data {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Loose {
    return this.parent;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  getRollData(): Data {
    return this.system;
  }
}
