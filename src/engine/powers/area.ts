/** The shapes that a rule can cover, in metres, and where one lies on a map. */
import type { Rule } from "./rule.ts";
import type { Target, Vocabulary } from "./vocabulary.ts";

/** Whom a rule suggests as its targets. */
export interface Area extends Pick<Target, "side" | "from" | "shape" | "lasts"> {
  /** A circle's radius, or the length of a cone or a line. */
  metres: number;
  /** A line's. */
  width?: number;
  /** An aura that does not spare its bearer. */
  withUser?: boolean;
}

export interface Point {
  x: number;
  y: number;
}

/** Where an area starts, in a scene's pixels. */
export interface Place extends Point {
  scene: string;
  level?: string;
  elevation: number;
  /** In degrees, clockwise from east. */
  direction: number;
  /** The id of the token that it spreads from, if it does. */
  token?: string;
}

/** A quarter of a circle, which on a square grid takes in the three spaces ahead. */
export const CONE_DEGREES = 90;

export const growsWithMana = ({ to }: Pick<Rule, "to">): boolean => to?.type === "zonePerMana";

/** A rule's area as it is for the PM spent on it. */
export const sizedFor = (rule: Pick<Rule, "to">, spent: number): Rule["to"] =>
  growsWithMana(rule) ? { type: "zone", metres: Number(rule.to?.metres) * spent } : rule.to;

export function areaOf(vocabulary: Vocabulary, rule: Pick<Rule, "to">, spent = 1): Area | undefined {
  const to = sizedFor(rule, spent);
  if (typeof to?.metres !== "number") return undefined;
  const { side, from, shape, lasts } = vocabulary.of("to", to);
  const area: Area = { metres: to.metres, side, from, shape, lasts };
  if (typeof to.width === "number") area.width = to.width;
  if (to.whom === "allies" || to.whom === "foes") area.side = to.whom;
  if (to.whom === "all") area.withUser = true;
  return area;
}

/** Whether a rule leaves a zone or an aura. */
export const leavesZone = (vocabulary: Vocabulary, { to }: Pick<Rule, "to">): boolean =>
  Boolean(to && vocabulary.of("to", to).lasts);

/** A millimetre, so that whoever stands on the very edge is inside. */
const SLACK = 0.001;

/** Whether an area that faces a direction holds a point so many metres east, south and up from its start. */
export function covers(area: Area, direction: number, { x, y }: Point, up = 0): boolean {
  const { shape, metres, width = 0 } = area;
  const turn = (direction * Math.PI) / 180;
  const ahead = x * Math.cos(turn) + y * Math.sin(turn);
  const aside = Math.hypot(y * Math.cos(turn) - x * Math.sin(turn), up);
  if (shape === "line") return ahead >= -SLACK && ahead <= metres + SLACK && aside <= width / 2 + SLACK;
  if (Math.hypot(ahead, aside) > metres + SLACK) return false;
  return shape !== "cone" || aside <= ahead * Math.tan((CONE_DEGREES * Math.PI) / 360) + SLACK;
}

const turnOf = (a: Point, b: Point, c: Point): number =>
  Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));

/** Whether a wall lies across the way between two points. The joint of two walls is closed, and one may start on a wall. */
export const crosses = (from: Point, to: Point, [a, b]: readonly [Point, Point]): boolean =>
  turnOf(a, b, from) * turnOf(a, b, to) < 0 && turnOf(from, to, a) * turnOf(from, to, b) <= 0;
