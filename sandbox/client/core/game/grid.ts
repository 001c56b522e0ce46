import type { Data } from "../../../common/types.ts";
import { strict } from "../strict.ts";

export interface Point {
  x: number;
  y: number;
  elevation?: number;
}

/** A row and a column. */
export interface Offset {
  i: number;
  j: number;
}

export const GRID_TYPES = { GRIDLESS: 0, SQUARE: 1 };

/** A scene's grid, which measures in the scene's own units. On squares, a diagonal step costs the same as a straight one. */
export function gridOf({ type, size, distance, units }: Data): Data {
  const isGridless = type === GRID_TYPES.GRIDLESS;
  const inSpaces = ({ x, y, elevation = 0 }: Point): number[] =>
    [x / size, y / size, elevation / distance].map((value) => (isGridless ? value : Math.floor(value + 1e-8)));
  const measurePath = (points: Point[]): Data => {
    let spaces = 0;
    points.slice(1).forEach((point, index) => {
      const from = inSpaces(points[index] ?? point);
      const steps = inSpaces(point).map((value, axis) => Math.abs(value - (from[axis] ?? 0)));
      spaces += isGridless ? Math.hypot(...steps) : Math.max(...steps);
    });
    return { distance: spaces * distance, spaces: isGridless ? 0 : spaces };
  };
  const getCenterPoint = ({ i, j }: Offset): Point => {
    if (isGridless) throw new Error("A gridless scene has no spaces.");
    return { x: (j + 0.5) * size, y: (i + 0.5) * size };
  };
  return strict({ size, distance, units, isGridless, measurePath, getCenterPoint }, "canvas.grid");
}

/** The spaces under a token: flat, as on v13, and none on a gridless scene. */
export function occupiedSpaces({ x, y, width, height }: Data, { type, size }: Data): Offset[] {
  if (type === GRID_TYPES.GRIDLESS) return [];
  const span = (start: number, length: number): number[] => {
    const first = Math.floor(start / size + Math.min(length, 1) / 2);
    return Array.from({ length: Math.ceil(length) }, (_, step) => first + step);
  };
  return span(y, height).flatMap((i) => span(x, width).map((j) => ({ i, j })));
}
