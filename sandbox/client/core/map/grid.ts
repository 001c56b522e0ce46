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

export const GRID_TYPES = { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 };

interface Tiling {
  sizeX: number;
  sizeY: number;
  getOffset(point: Point): Offset;
  centre(offset: Offset): Point;
  steps(from: Offset, to: Offset): number;
}

function squares(size: number): Tiling {
  return {
    sizeX: size,
    sizeY: size,
    getOffset: ({ x, y }) => ({ i: Math.floor(y / size + 1e-8), j: Math.floor(x / size + 1e-8) }),
    centre: ({ i, j }) => ({ x: (j + 0.5) * size, y: (i + 0.5) * size }),
    steps: (a, b) => Math.max(Math.abs(a.i - b.i), Math.abs(a.j - b.j)),
  };
}

/** Hexagons in rows, `size` from side to side. Every other row is pushed half a space along. */
function hexRows(size: number, even: boolean): Tiling {
  const sizeY = (size * 2) / Math.sqrt(3);
  const push = (i: number): number => ((i + Number(even)) & 1) / 2;
  const centre = ({ i, j }: Offset): Point => ({ x: (j + 0.5 + push(i)) * size, y: (i * 0.75 + 0.5) * sizeY });
  return {
    sizeX: size,
    sizeY,
    centre,
    getOffset(point) {
      const row = Math.floor(point.y / (sizeY * 0.75));
      const inRow = (i: number): Offset => ({ i, j: Math.floor(point.x / size - push(i)) });
      const [above, below] = [inRow(row - 1), inRow(row)];
      return between(point, centre(above)) < between(point, centre(below)) ? above : below;
    },
    steps(a, b) {
      const [down, along] = [Math.abs(a.i - b.i), Math.abs(a.j + push(a.i) - b.j - push(b.i))];
      return Math.max(down, along + down / 2);
    },
  };
}

function hexColumns(size: number, even: boolean): Tiling {
  const rows = hexRows(size, even);
  const turn = ({ x, y }: Point): Point => ({ x: y, y: x });
  const swap = ({ i, j }: Offset): Offset => ({ i: j, j: i });
  return {
    sizeX: rows.sizeY,
    sizeY: size,
    getOffset: (point) => swap(rows.getOffset(turn(point))),
    centre: (offset) => turn(rows.centre(swap(offset))),
    steps: (a, b) => rows.steps(swap(a), swap(b)),
  };
}

export const between = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function tilingOf({ type, size }: Data): Tiling {
  if (type <= GRID_TYPES.SQUARE) return squares(size);
  return (type < GRID_TYPES.HEXODDQ ? hexRows : hexColumns)(size, type % 2 === 1);
}

/** A scene's grid, which measures in the scene's own units. On squares, a diagonal step costs the same as a straight one. */
export function gridOf(grid: Data): Data {
  const { type, size, distance, units } = grid;
  const { sizeX, sizeY, getOffset, centre, steps } = tilingOf(grid);
  const isGridless = type === GRID_TYPES.GRIDLESS;
  const leg = (from: Point, to: Point): number => {
    const [low, high] = [(from.elevation ?? 0) / distance, (to.elevation ?? 0) / distance];
    if (isGridless) return Math.hypot(between(from, to) / size, high - low);
    const climb = Math.abs(Math.floor(high + 1e-8) - Math.floor(low + 1e-8));
    return Math.max(steps(getOffset(from), getOffset(to)), climb);
  };
  const measurePath = (points: Point[]): Data => {
    const spaces = points.reduce((sum, point, index) => sum + leg(points[index - 1] ?? point, point), 0);
    return { distance: spaces * distance, spaces: isGridless ? 0 : spaces };
  };
  const spaceOf = (place: Point | Offset): Offset => {
    if (isGridless) throw new Error("A gridless scene has no spaces.");
    return "i" in place ? place : getOffset(place);
  };
  const getCenterPoint = (place: Point | Offset): Point => centre(spaceOf(place));
  const getTopLeftPoint = (place: Point | Offset): Point => {
    const { x, y } = getCenterPoint(place);
    return { x: x - sizeX / 2, y: y - sizeY / 2 };
  };
  const kind = { type, isGridless, isSquare: type === GRID_TYPES.SQUARE, isHexagonal: type > GRID_TYPES.SQUARE };
  const methods = { measurePath, getOffset: spaceOf, getCenterPoint, getTopLeftPoint };
  return strict({ ...kind, size, sizeX, sizeY, distance, units, ...methods }, "canvas.grid");
}

/** A token's size in pixels. Rows of hexagons overlap by a quarter. */
export function sizeOf({ width, height }: Data, grid: Data): { width: number; height: number } {
  const { sizeX, sizeY } = tilingOf(grid);
  const span = (spaces: number, size: number): number =>
    size > grid.size && spaces > 1 ? (spaces * 0.75 + 0.25) * size : spaces * size;
  return { width: span(width, sizeX), height: span(height, sizeY) };
}

/** The nearest place for a token's top left corner. */
export function snapCorner({ x, y }: Point, grid: Data): Point {
  if (grid.type === GRID_TYPES.GRIDLESS) return { x, y };
  const { sizeX, sizeY, getOffset, centre } = tilingOf(grid);
  const middle = centre(getOffset({ x: x + sizeX / 2, y: y + sizeY / 2 }));
  return { x: Math.round(middle.x - sizeX / 2), y: Math.round(middle.y - sizeY / 2) };
}

/** The nearest place for an area: on squares a centre, a corner or a side's middle, and on hexagons a centre. */
export function snapPoint({ x, y }: Point, grid: Data): Point {
  if (grid.type === GRID_TYPES.GRIDLESS) return { x, y };
  const { getOffset, centre } = tilingOf(grid);
  if (grid.type !== GRID_TYPES.SQUARE) return centre(getOffset({ x, y }));
  const half = grid.size / 2;
  return { x: Math.round(x / half) * half, y: Math.round(y / half) * half };
}

/** The spaces under a token: flat, as on v13, and none on a gridless scene. */
export function occupiedSpaces(token: Data, grid: Data): Offset[] {
  if (grid.type === GRID_TYPES.GRIDLESS) return [];
  const { sizeX, sizeY, getOffset, centre } = tilingOf(grid);
  const { x, y, width, height } = token;
  const first = getOffset({ x: x + (Math.min(width, 1) * sizeX) / 2, y: y + (Math.min(height, 1) * sizeY) / 2 });
  const span = (start: number, length: number): number[] => Array.from({ length }, (_, step) => start + step);
  const block = (i: number, j: number, more: number): Offset[] =>
    span(i, Math.ceil(height) + more).flatMap((row) => span(j, Math.ceil(width) + more).map((j) => ({ i: row, j })));
  if (grid.type === GRID_TYPES.SQUARE || Math.max(width, height) <= 1) return block(first.i, first.j, 0);
  const size = sizeOf(token, grid);
  return block(first.i - 1, first.j - 1, 2).filter((space) => {
    const at = centre(space);
    return Math.min(at.x - x, at.y - y, x + size.width - at.x, y + size.height - at.y) > 2;
  });
}

export function rectangle({ x, y, width, height }: Data): Data {
  const contains = (px: number, py: number): boolean => px >= x && px < x + width && py >= y && py < y + height;
  return { x, y, width, height, contains };
}

/** Coordinates start at the corner of the padding, which is a whole number of spaces wide. */
export function dimensionsOf({ width, height, padding, grid: { size, distance, units } }: Data): Data {
  const pad = (length: number): number => Math.ceil((length * padding) / size) * size;
  const [sceneX, sceneY] = [pad(width), pad(height)];
  const rect = rectangle({ x: 0, y: 0, width: width + 2 * sceneX, height: height + 2 * sceneY });
  const sceneRect = rectangle({ x: sceneX, y: sceneY, width, height });
  const picture = { sceneX, sceneY, sceneWidth: width, sceneHeight: height, sceneRect };
  const scale = { size, distance, units, distancePixels: size / distance };
  return strict({ width: rect.width, height: rect.height, rect, ...picture, ...scale }, "scene.dimensions");
}
