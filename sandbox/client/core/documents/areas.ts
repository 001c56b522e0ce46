import type { Data, Loose } from "../../../common/types.ts";
import { ArrayField, SchemaField, SetField } from "../data/fields.ts";
import { CONFIG, game, isV14 } from "../env.ts";
import { canvas } from "../map/canvas.ts";
import type { Point } from "../map/grid.ts";
import { contains, plainShape, SHAPES } from "../map/shapes.ts";
import { isBlocked } from "../map/sight.ts";
import { Document } from "./document.ts";
import * as s from "./schema.ts";

export class WallDocument extends Document {
  static override documentName = "Wall";

  static override defineSchema(): s.Fields {
    const stops = (): s.Fields[string] => s.number(20, { choices: [0, 20] });
    const door = { door: s.number(0, { choices: [0, 1] }), ds: s.number(0, { choices: [0, 1, 2] }) };
    return { ...s.common(), c: new ArrayField(s.number(0, { integer: true })), move: stops(), sight: stops(), ...door };
  }

  static override validateJoint({ c }: Data): void {
    if (c.length !== 4) throw new Error("A wall's c holds four coordinates.");
  }
}

export class MeasuredTemplateDocument extends Document {
  static override documentName = "MeasuredTemplate";

  static override defineSchema(): s.Fields {
    const place = { x: s.number(0, { integer: true }), y: s.number(0, { integer: true }), direction: s.number(0) };
    const size = { distance: s.number(0, { min: 0 }), angle: s.number(0), width: s.number(0) };
    const look = { fillColor: s.text("#ff0000"), hidden: s.flag(), elevation: s.number(0) };
    return {
      ...s.common(),
      author: s.id({ initial: () => game.userId }),
      t: s.text("circle"),
      ...place,
      ...size,
      ...look,
    };
  }

  static override validateJoint({ t }: Data): void {
    if (isV14()) throw new Error("On v14 an area is a Region.");
    if (!["circle", "cone", "ray"].includes(t)) throw new Error(`The practice table has no template of type ${t}.`);
  }

  get object(): Loose {
    if (!this.id || this.parent !== canvas.scene) return null;
    return (this._object ??= new CONFIG.MeasuredTemplate.objectClass(this).refresh());
  }

  override _onCreate(): void {
    this.object?.refresh();
  }

  override _onUpdate(): void {
    this.object?.refresh();
  }
}

export class RegionDocument extends Document {
  static override documentName = "Region";

  static override defineSchema(): s.Fields {
    return {
      ...s.common(),
      name: s.name(),
      color: s.text("#ff0000"),
      shapes: new ArrayField(s.object()),
      elevation: new SchemaField({ bottom: s.number(), top: s.number() }),
      levels: new SetField(s.id()),
      restriction: new SchemaField({ enabled: s.flag(), type: s.text("move") }),
      attachment: new SchemaField({ token: s.id() }),
      visibility: s.number(0, { choices: [0, 1, 2] }),
      highlightMode: s.text("shapes"),
      displayMeasurements: s.flag(),
      hidden: s.flag(),
      ownership: s.ownership(),
    };
  }

  static override validateJoint({ shapes, restriction, levels }: Data): void {
    if (!isV14()) throw new Error("On v13 an area is a MeasuredTemplate.");
    if (restriction.enabled && levels.length !== 1)
      throw new Error("A region that walls stop is on exactly one level.");
    for (const shape of shapes) {
      const needs = SHAPES[shape.type];
      if (!needs) throw new Error(`The practice table has no shape of type ${shape.type}.`);
      if (!needs.every((key) => Number.isFinite(shape[key]))) throw new Error(`A ${shape.type} needs ${needs}.`);
    }
  }

  override async _preCreate(_data: Data, _options: Data, user: Data): Promise<void> {
    this.updateSource({ ownership: { [user.id]: 3 } });
  }

  /** Fills late: a moment after the write that changes it. */
  get tokens(): Set<Data> {
    return (this._tokens ??= new Set());
  }

  _recount(): void {
    this._tokens = new Set(this.parent.tokens.filter((token: Data) => token.testInsideRegion(this)));
  }

  /** By the harsher reading, walls stop only a saved region. */
  testPoint(point: Point): boolean {
    const { parent: scene, restriction, elevation } = this;
    if (point.elevation === undefined) throw new Error("A region tests a point that has an elevation.");
    if (point.elevation < (elevation.bottom ?? -Infinity) || point.elevation > (elevation.top ?? Infinity))
      return false;
    const walled = restriction.enabled && scene.regions.get(this.id) === this;
    return this.shapes
      .map((shape: Data) => plainShape(shape, scene.grid))
      .some((shape: Point) => contains(shape, point) && !(walled && isBlocked(scene, shape, point, restriction.type)));
  }
}

/** A static of the region's class on v14. `range` is in the scene's units. */
export async function createTokenEmanation(token: Data, range: number, data: Data = {}): Promise<Loose> {
  const { id, x, y, width, height, level, parent: scene } = token;
  const radius = (range * scene.grid.size) / scene.grid.distance;
  const shapes = [{ type: "emanation", base: { type: "token", x, y, width, height }, radius }];
  const region = { ...data, shapes, levels: [level], attachment: { token: id } };
  return (await scene.createEmbeddedDocuments("Region", [region]))[0];
}
