import { applyDelta, carryRegions } from "../../../common/documents.ts";
import type { Data, Loose } from "../../../common/types.ts";
import { CONST } from "../constants.ts";
import { ArrayField, ObjectField, SchemaField } from "../data/fields.ts";
import { CONFIG, game, guarded, isV14 } from "../env.ts";
import { canvas, drawCanvas, FIRST_LEVEL } from "../map/canvas.ts";
import { dimensionsOf, occupiedSpaces, sizeOf, snapCorner, type Offset, type Point } from "../map/grid.ts";
import { measureMove } from "../map/ruler.ts";
import { placeableOf, removePlaceable } from "../map/token.ts";
import { Document } from "./document.ts";
import * as s from "./schema.ts";

export class Scene extends Document {
  static override documentName = "Scene";

  static override defineSchema(): s.Fields {
    const grid = { type: s.number(1), size: s.number(100), distance: s.number(1.5), units: s.text("m") };
    const background = (): SchemaField => new SchemaField({ src: s.image() });
    const level = new SchemaField({ _id: s.id(), name: s.text(), background: background() });
    return {
      ...s.filed(),
      // v14 moved the picture to the scene's levels. By the harsher reading, it drops one that is given the old way.
      ...(isV14() ? { levels: new ArrayField(level) } : { background: background() }),
      active: s.flag(),
      width: s.number(2000, { positive: true }),
      height: s.number(1400, { positive: true }),
      padding: s.number(0.25, { min: 0, max: 0.5 }),
      grid: new SchemaField(grid),
      tokenVision: s.flag(),
      tokens: s.embedded("Token"),
      walls: s.embedded("Wall"),
      templates: s.embedded("MeasuredTemplate"),
      regions: s.embedded("Region"),
    };
  }

  get dimensions(): Data {
    return dimensionsOf(this);
  }

  get isView(): boolean {
    return this === canvas.scene;
  }

  async view({ level }: Data = {}): Promise<this> {
    if (!this.active) throw new Error("At the practice table everyone views the active scene.");
    drawCanvas(level);
    return this;
  }

  override _onCreateDescendantDocuments(): void {
    this._recountLater();
  }

  /** By the harsher reading, an attached region moves only after the token's hooks, and with no hook of its own. */
  override _onUpdateDescendantDocuments(
    parent: Data,
    _field: string,
    _moved: Data[],
    changes: Data[],
    options: Data,
  ): void {
    if (parent === this && carryRegions(this._source, changes, options))
      for (const region of this.regions) region.reset();
    this._recountLater();
  }

  override _onDeleteDescendantDocuments(): void {
    this._recountLater();
  }

  _recountLater(): void {
    if (this.regions.size) setTimeout(() => this.regions.forEach((region: Data) => region._recount()));
  }

  async activate(): Promise<this> {
    await Scene.updateDocuments(game.scenes.map(({ id }: Data) => ({ _id: id, active: id === this.id })));
    return this;
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    drawCanvas();
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    drawCanvas();
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    drawCanvas();
  }
}

export class TokenDocument extends Document {
  static override documentName = "Token";

  static override defineSchema(): s.Fields {
    return {
      ...s.tokenFields(),
      _id: s.id(),
      actorId: s.id(),
      delta: new ObjectField({ nullable: true, initial: {}, _getter: true }),
      x: s.number(0, { integer: true }),
      y: s.number(0, { integer: true }),
      elevation: s.number(0),
      hidden: s.flag(),
      sort: s.number(0),
      ...(isV14() && { level: s.id({ initial: FIRST_LEVEL }) }),
    };
  }

  /** Adds those that are not in it to a combat: the one given, the one in view, or a new one. */
  static async createCombatants(tokens: Data[], { combat = game.combat }: Data = {}): Promise<Loose[]> {
    combat ??= await CONFIG.Combat.documentClass.create({ scene: canvas.scene.id, active: true });
    const data = tokens
      .filter(({ id }) => !combat.combatants.some((combatant: Data) => combatant.tokenId === id))
      .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent.id, actorId, hidden }));
    return combat.createEmbeddedDocuments("Combatant", data);
  }

  get baseActor(): Loose {
    return game.actors.get(this.actorId) ?? null;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get isSecret(): boolean {
    return (
      this.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !this.actor?.testUserPermission(game.user, "OBSERVER")
    );
  }

  getSize(): { width: number; height: number } {
    return sizeOf(this, this.parent.grid);
  }

  getCenterPoint({ x = this.x, y = this.y, elevation = this.elevation }: Data = {}): Point {
    const { width, height } = this.getSize();
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  getSnappedPosition({ x = this.x, y = this.y }: Data = {}): Point {
    return snapCorner({ x, y }, this.parent.grid);
  }

  /** By the harsher reading, only its centre counts, however big it is. */
  testInsideRegion(region: Data): boolean {
    if (region.parent !== this.parent) throw new Error("The token and the region must be in the same scene.");
    return (!region.levels.size || region.levels.has(this.level)) && region.testPoint(this.getCenterPoint());
  }

  getOccupiedGridSpaceOffsets(): Offset[] {
    return occupiedSpaces(this, this.parent.grid);
  }

  get actor(): Loose {
    const base = this.baseActor;
    if (this.actorLink || !base) return base;
    const build = (): Data => new CONFIG.Actor.documentClass(this._actorSource(), { parent: this });
    return (this._synthetic ??= guarded(build)) ?? null;
  }

  _actorSource(): Data {
    return applyDelta(this.baseActor._source, this._source.delta);
  }

  /** Rebuilds the synthetic actor in place, after its base or its delta changed. */
  _refreshActor({ render = true } = {}): void {
    const actor = this._synthetic;
    if (!actor) return;
    if (this.actorLink || actor.id !== this.baseActor?.id) {
      for (const app of Object.values<Data>(actor.apps)) app.close();
      this._synthetic = undefined;
      return;
    }
    guarded(() => (actor._source = actor._class._toSource(this._actorSource())));
    actor.reset();
    if (render) actor.render();
  }

  get object(): Loose {
    const inView = this.id && this.parent?.isView && this.level === canvas.level?.id;
    return inView ? placeableOf(this) : null;
  }

  get combatant(): Loose {
    return game.combat?.combatants.find((combatant: Data) => combatant.tokenId === this.id) ?? null;
  }

  get inCombat(): boolean {
    return !!this.combatant;
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    if (!active) await this.combatant?.delete();
    else await this._class.createCombatants([this]);
    return active;
  }

  override async _preUpdate(changed: Data, options: Data, user: Data): Promise<boolean | void> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    const { id, x, y, elevation } = this;
    if (["x", "y", "elevation"].some((key) => key in changed)) (options._origins ??= {})[id] = { x, y, elevation };
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    const { id, object } = this;
    if (!object) removePlaceable(this);
    const origin = options._origins?.[id];
    if (origin && object)
      object._lastMove = measureMove(object, canvas.grid, this.getCenterPoint(origin), this.getCenterPoint());
    if (["delta", "==delta", "actorId", "actorLink"].some((key) => key in changed)) this._refreshActor();
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    removePlaceable(this);
    if (userId !== game.userId) return;
    for (const combat of game.combats) {
      for (const combatant of combat.combatants) if (combatant.tokenId === this.id) combatant.delete();
    }
  }
}
