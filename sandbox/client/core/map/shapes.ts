import type { Data } from "../../../common/types.ts";
import { sizeOf, type Point } from "./grid.ts";

/** What each shape needs besides its place, in pixels and degrees. */
export const SHAPES: Record<string, string[]> = {
  circle: ["x", "y", "radius"],
  cone: ["x", "y", "radius", "angle"],
  line: ["x", "y", "length", "width"],
  emanation: ["radius"],
};

/** An emanation is measured from the edge of its token, which is taken to be round. */
export function plainShape(shape: Data, grid: Data): Data {
  if (shape.type !== "emanation") return shape;
  const { width, height } = sizeOf(shape.base, grid);
  const radius = shape.radius + Math.max(width, height) / 2;
  return { type: "circle", x: shape.base.x + width / 2, y: shape.base.y + height / 2, radius };
}

/** Rotation is clockwise from east. Shapes are true to the ruler and compass, whatever the grid counts. */
export function contains({ type, x, y, rotation = 0, radius, angle, length, width }: Data, point: Point): boolean {
  const SLACK = 1e-6;
  const [dx, dy, turn] = [point.x - x, point.y - y, (rotation * Math.PI) / 180];
  const ahead = dx * Math.cos(turn) + dy * Math.sin(turn);
  const aside = Math.abs(dy * Math.cos(turn) - dx * Math.sin(turn));
  if (type === "line") return ahead >= -SLACK && ahead <= length + SLACK && aside <= width / 2 + SLACK;
  if (Math.hypot(dx, dy) > radius + SLACK) return false;
  return type === "circle" || (!dx && !dy) || Math.atan2(aside, ahead) <= (angle * Math.PI) / 360 + SLACK;
}
