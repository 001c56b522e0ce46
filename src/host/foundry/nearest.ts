type Grid = foundry.grid.BaseGrid;
type Token = foundry.canvas.placeables.Token;

interface Point {
  x: number;
  y: number;
}

const isLarge = ({ document }: Token): boolean => document.width > 1 || document.height > 1;

/** The centres of the spaces under a token. */
function spacesOf(token: Token, grid: Grid): Point[] {
  const offsets = isLarge(token) ? token.document.getOccupiedGridSpaceOffsets() : [];
  return offsets.length ? offsets.map(({ i, j }) => grid.getCenterPoint({ i, j })) : [token.center];
}

/** With no grid: the point nearest to `other` at which a token of one space would fit inside this one. */
function pointTowards({ center, document }: Token, other: Point, { size }: Grid): Point {
  const along = (axis: keyof Point, spaces: number): number => {
    const slack = (Math.max(spaces - 1, 0) * size) / 2;
    return Math.min(Math.max(other[axis], center[axis] - slack), center[axis] + slack);
  };
  return { x: along("x", document.width), y: along("y", document.height) };
}

/** The points between which two tokens are measured, so that a giant's neighbour is one space away. */
export function nearestPoints(from: Token, to: Token, grid: Grid): [Point, Point] {
  if (grid.isGridless) {
    const start = pointTowards(from, to.center, grid);
    return [start, pointTowards(to, start, grid)];
  }
  const ends = spacesOf(to, grid);
  let nearest: [Point, Point] = [from.center, to.center];
  let least = Infinity;
  for (const start of spacesOf(from, grid)) {
    for (const end of ends) {
      const gap = (start.x - end.x) ** 2 + (start.y - end.y) ** 2;
      if (gap < least) [nearest, least] = [[start, end], gap];
    }
  }
  return nearest;
}
