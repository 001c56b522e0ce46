import type { Data } from "../../../common/types.ts";
import { CONFIG } from "../env.ts";
import type { Point } from "./grid.ts";

const PLAIN = 0x888888;

/** Styles the line that a moving token leaves. */
export class TokenRuler {
  readonly token: Data;

  constructor(token: Data) {
    this.token = token;
  }

  _getSegmentStyle(_waypoint: Data): Data {
    return { width: 4, color: PLAIN, alpha: 1 };
  }

  _getGridHighlightStyle(_waypoint: Data, _offset: Data): Data {
    return { color: PLAIN, alpha: 0.5 };
  }
}

/** A straight walk, and the colours that the package's ruler gives its line and the spaces under it. */
export function measureMove(token: Data, grid: Data, from: Point, to: Point): Data {
  const { distance } = grid.measurePath([from, to]);
  const waypoint = { ...to, action: "walk", measurement: { distance, cost: distance } };
  const ruler = new CONFIG.Token.rulerClass(token);
  const offset = grid.isGridless ? { i: to.y, j: to.x } : grid.getOffset(to);
  return {
    token,
    from,
    to,
    distance,
    units: grid.units,
    line: ruler._getSegmentStyle(waypoint).color,
    spaces: ruler._getGridHighlightStyle(waypoint, offset).color,
  };
}
