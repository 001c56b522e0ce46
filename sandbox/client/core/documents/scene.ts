import { applyDelta } from "../../../common/documents.ts";
import type { Data, Loose } from "../../../common/types.ts";
import { CONST } from "../constants.ts";
import { ObjectField, SchemaField } from "../data/fields.ts";
import { CONFIG, game, guarded } from "../env.ts";
import { canvas, drawCanvas, placeableOf, removePlaceable } from "../game/canvas.ts";
import { occupiedSpaces, type Offset } from "../game/grid.ts";
import { measureMove } from "../game/ruler.ts";
import { Document } from "./document.ts";
import * as s from "./schema.ts";

export class Scene extends Document {
  static override documentName = "Scene";

  static override defineSchema(): s.Fields {
    const grid = { type: s.number(1), size: s.number(100), distance: s.number(1.5), units: s.text("m") };
    return { ...s.filed(), active: s.flag(), grid: new SchemaField(grid), tokens: s.embedded("Token") };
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
    };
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
    return this.id && this.parent && this.parent === canvas.scene ? placeableOf(this) : null;
  }

  get combatant(): Loose {
    return game.combat?.combatants.find((combatant: Data) => combatant.tokenId === this.id) ?? null;
  }

  get inCombat(): boolean {
    return !!this.combatant;
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    if (!active) await this.combatant?.delete();
    else if (!this.inCombat) {
      const combat = game.combat ?? (await CONFIG.Combat.documentClass.create({ scene: this.parent.id, active: true }));
      const data = { tokenId: this.id, sceneId: this.parent.id, actorId: this.actorId, hidden: this.hidden };
      await combat.createEmbeddedDocuments("Combatant", [data]);
    }
    return active;
  }

  override async _preUpdate(changed: Data, options: Data, user: Data): Promise<boolean | void> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    const { id, x, y, elevation } = this;
    if (["x", "y", "elevation"].some((key) => key in changed)) (options._origins ??= {})[id] = { x, y, elevation };
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    const { id, x, y, elevation, object } = this;
    const origin = options._origins?.[id];
    if (origin && object) object._lastMove = measureMove(object, canvas.grid, origin, { x, y, elevation });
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
