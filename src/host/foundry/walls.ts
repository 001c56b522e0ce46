/** A scene's walls and places as they are stored, so that they can be asked about while another scene is in view. */
import type { Point } from "#engine/powers/area.ts";
import { storedAt } from "./documents.ts";

const OPEN_DOOR = 1;

/** Only v14 has levels. */
export const levelOf = (token: TokenDocument): string | undefined =>
  (storedAt(token, "level") as string | null) ?? undefined;

export function centreOf(token: TokenDocument): Point {
  const { x, y } = token._source;
  const { width, height } = token.getSize();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

/** The ends of the walls that stop sight or movement on a level. One that does so only in part counts as whole. */
export const wallsAgainst = (type: "sight" | "move", scene: Scene, level?: string): [Point, Point][] =>
  scene.walls.contents.flatMap((wall): [Point, Point][] => {
    const levels = (storedAt(wall, "levels") ?? []) as string[];
    const isOpen = wall.door && wall.ds === OPEN_DOOR;
    if (!wall[type] || isOpen || (level && levels.length && !levels.includes(level))) return [];
    const [x0, y0, x1, y1] = wall.c;
    return [
      [
        { x: x0, y: y0 },
        { x: x1, y: y1 },
      ],
    ];
  });
