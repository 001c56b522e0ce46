/** Where tokens come from. An update tells only where one arrives, so every client remembers where each stood. */
import type { Point } from "#engine/powers/area.ts";
import { levelOf } from "#host/foundry/walls.ts";

/** Between two places of a token's top left corner. */
export interface Move {
  from: Point;
  to: Point;
}

const stood = new Map<string, Point & { elevation: number; level?: string }>();

/** Notes where a token stands. Gives its move since the last time, if that was along one floor. */
export function noteMove(token: TokenDocument): Move | undefined {
  const { x, y, elevation } = token._source;
  const key = `${token.parent?.id} ${token.id}`;
  const [from, to] = [stood.get(key), { x, y, elevation, level: levelOf(token) }];
  stood.set(key, to);
  if (!from || from.elevation !== elevation || from.level !== to.level) return undefined;
  return from.x === x && from.y === y ? undefined : { from, to };
}

export function noteTokensIn(scene: Scene): void {
  for (const token of scene.tokens) noteMove(token);
}
