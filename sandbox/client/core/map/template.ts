import type { Data, Loose } from "../../../common/types.ts";
import { Hooks } from "../hooks.ts";
import { canvas } from "./canvas.ts";
import type { Point } from "./grid.ts";
import { contains } from "./shapes.ts";
import { redraw } from "./stage.ts";

/** An area on v13, saved or a preview. Walls do not stop it. */
export class MeasuredTemplate {
  readonly document: Data;
  /** In pixels. By the harsher reading it follows the document only a moment after `draw` or `refresh`. */
  _shape: Data | undefined;

  constructor(document: Data) {
    this.document = document;
  }

  get layer(): Loose {
    return canvas.templates;
  }

  async draw(): Promise<this> {
    return this.refresh();
  }

  refresh(): this {
    setTimeout(() => {
      const { t, x, y, direction, distance, angle, width, parent } = this.document;
      const scale = parent.grid.size / parent.grid.distance;
      const size = { radius: distance * scale, length: distance * scale, width: width * scale, angle };
      this._shape = { type: t === "ray" ? "line" : t, x, y, rotation: direction, ...size };
      Hooks.callAll("refreshMeasuredTemplate", this, {});
      redraw();
    });
    return this;
  }

  testPoint(point: Point): boolean {
    if (!this._shape) throw new Error("The template has no shape until its first refreshMeasuredTemplate hook.");
    return contains(this._shape, point);
  }

  getSnappedPosition(position: Point = this.document as Point): Point {
    return this.layer.getSnappedPoint(position);
  }

  destroy(): void {
    this.layer.preview.removeChild(this);
  }
}
