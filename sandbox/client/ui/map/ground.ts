import { iconButton } from "../../apps/dom.ts";
import { host, t, type Bag, type Loose } from "../../apps/host.ts";
import { between, type Point } from "../../core/map/grid.ts";
import { plainShape } from "../../core/map/shapes.ts";
import { DOOR_STATES, eyesOn, isBlind, isBlocked, reach, wallsAgainst } from "../../core/map/sight.ts";
import { placing } from "../../core/map/stage.ts";

export function svg(tag: string, attributes: Bag = {}, ...children: Node[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) if (value) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export const placedAt = ({ x, y }: Point): string => `left: ${x}px; top: ${y}px`;

export const lineThrough = (points: Point[]): string =>
  `M${points.map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`).join(" ")}`;

const towards = ({ x, y }: Point, radians: number, length: number): Point => ({
  x: x + Math.cos(radians) * length,
  y: y + Math.sin(radians) * length,
});

/** Rays to either side of each wall's end, and a few more to close the outline. */
function fieldFrom(origin: Point, type: string): string {
  const { scene, dimensions } = host.canvas;
  const ends = wallsAgainst(scene, type).flatMap(({ c }) =>
    [0, 2].map((at) => Math.atan2(c[at + 1] - origin.y, c[at] - origin.x)),
  );
  const angles = [-3, -2, -1, 0, 1, 2, 3, ...ends.flatMap((angle) => [angle - 1e-4, angle + 1e-4])];
  const far = 2 * (dimensions.width + dimensions.height);
  const ray = (angle: number): Point =>
    towards(origin, angle, far * Math.min(1, reach(scene, origin, towards(origin, angle, far), type)));
  return `${lineThrough(angles.sort((a, b) => a - b).map(ray))}Z`;
}

function gridLines(): string {
  const { grid, dimensions } = host.canvas;
  if (grid.isGridless) return "";
  const { x, y, width, height } = dimensions.sceneRect;
  const [first, last] = [grid.getOffset({ x, y }), grid.getOffset({ x: x + width, y: y + height })];
  const span = (from: number, to: number): number[] => Array.from({ length: to - from + 3 }, (_, n) => from + n - 1);
  const [rows, columns] = [span(first.i, last.i), span(first.j, last.j)];
  if (grid.isSquare) {
    const across = rows.map((i) => `M${x} ${i * grid.size}h${width}`);
    return [...across, ...columns.map((j) => `M${j * grid.size} ${y}v${height}`)].join("");
  }
  const start = grid.sizeY > grid.sizeX ? 0.5 : 0;
  const corner = (centre: Point, n: number): Point =>
    towards(centre, ((n + start) * Math.PI) / 3, grid.size / Math.sqrt(3));
  // Each hexagon draws three sides, and its neighbours the rest.
  const half = (centre: Point): string => lineThrough([0, 1, 2, 3].map((n) => corner(centre, n)));
  return rows.flatMap((i) => columns.map((j) => half(grid.getCenterPoint({ i, j })))).join("");
}

const endsOf = ({ c: [x0, y0, x1, y1] }: Loose): [Point, Point] => [
  { x: x0, y: y0 },
  { x: x1, y: y1 },
];

function backgroundWithin(seen: string): Node[] {
  const { scene, level, dimensions } = host.canvas;
  const holder = level ? scene.levels.find(({ _id }: Bag) => _id === level.id) : scene;
  if (!holder?.background.src) return [];
  const { x, y, width, height } = dimensions.sceneRect;
  return [
    svg("clipPath", { id: "in-sight" }, svg("path", { d: seen })),
    svg("image", { href: holder.background.src, x, y, width, height, "clip-path": "url(#in-sight)" }),
  ];
}

/** The picture: the floor, light where this user sees it, then the grid and the walls. */
export function drawGround(): Node[] {
  const { scene, dimensions } = host.canvas;
  const { x, y, width, height } = dimensions.sceneRect;
  const whole = `M${x} ${y}h${width}v${height}h${-width}Z`;
  const eyes = eyesOn(scene)?.filter((eye) => !isBlind(eye));
  const seen = eyes?.map((eye) => fieldFrom(eye.getCenterPoint(), "sight")).join("") ?? whole;
  const walls = (kind: string, test: (wall: Loose) => unknown): Node => {
    const lines: string[] = scene.walls.filter(test).map((wall: Loose) => lineThrough(endsOf(wall)));
    return svg("path", { class: kind, d: lines.join("") });
  };
  const floor = [
    svg("path", { class: "unseen", d: whole }),
    svg("path", { class: "floor", d: seen }),
    ...backgroundWithin(seen),
    svg("path", { class: "grid", d: gridLines() }),
  ];
  return [
    svg("svg", { class: "picture", x, y, width, height, viewBox: `${x} ${y} ${width} ${height}` }, ...floor),
    walls("wall low", ({ door, sight }) => !door && !sight),
    walls("wall door", ({ door, ds }) => door && ds !== DOOR_STATES.OPEN),
    walls("wall door open", ({ door, ds }) => door && ds === DOOR_STATES.OPEN),
    walls("wall", ({ door, sight }) => !door && sight),
  ];
}

/** The areas that this user is shown, with their shapes in pixels. */
function areasInView(): { area: Loose; shapes: Bag[]; color: string }[] {
  const { canvas, game } = host;
  const { scene } = canvas;
  const shown = (area: Loose): boolean => game.user.isGM || !area.hidden;
  if (game.release.generation < 14) {
    const objects = [...scene.templates.filter(shown).map(({ object }: Loose) => object)];
    return [...objects, ...canvas.templates.preview.children]
      .filter(({ _shape }) => _shape)
      .map(({ document, _shape }) => ({ area: document, shapes: [_shape], color: document.fillColor }));
  }
  const regions: Loose[] = scene.regions
    .filter(({ visibility }: Loose) => visibility >= (game.user.isGM ? 1 : 2))
    .filter((region: Loose) => shown(region) && (!region.levels.size || region.levels.has(canvas.level.id)));
  if (placing.now?.preview.documentName === "Region") regions.push(placing.now.preview);
  const inPixels = (shape: Bag): Bag => plainShape(shape, scene.grid);
  return regions.map((area) => ({ area, shapes: area.shapes.map(inPixels), color: area.color }));
}

function outline({ type, radius, angle, length, width }: Bag): string {
  if (type === "line") return `M0 ${-width / 2}h${length}v${width}h${-length}Z`;
  const half = type === "circle" ? Math.PI : (angle * Math.PI) / 360;
  const { x, y } = towards({ x: 0, y: 0 }, half, radius);
  const arc = `A${radius} ${radius} 0 0 1`;
  return `M${type === "circle" ? "" : "0 0 "}${x} ${-y}${arc} ${radius} 0${arc} ${x} ${y}Z`;
}

export function drawAreas(): Node[] {
  return areasInView().flatMap(({ area, shapes, color }) =>
    shapes.map((shape, index) => {
      const transform = `translate(${shape.x} ${shape.y}) rotate(${shape.rotation ?? 0})`;
      const path = svg("path", { class: "area", d: outline(shape), transform, fill: color, stroke: color });
      if (!area.id || !area.restriction?.enabled) return path;
      const id = `reach-${area.id}-${index}`;
      const clip = svg("clipPath", { id }, svg("path", { d: fieldFrom(shape as Point, area.restriction.type) }));
      return svg("g", { "clip-path": `url(#${id})` }, clip, path);
    }),
  );
}

/** A button on each door in sight, and one to remove each area of this user's. */
export function drawHandles(): HTMLElement[] {
  const { scene } = host.canvas;
  const eyes = eyesOn(scene)?.map((eye): Point => eye.getCenterPoint());
  const doors = scene.walls
    .filter(({ door }: Loose) => door)
    .flatMap((wall: Loose) => {
      const [from, to] = endsOf(wall);
      const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      const justShort = (eye: Point): Point =>
        towards(eye, Math.atan2(middle.y - eye.y, middle.x - eye.x), between(eye, middle) - 1);
      if (eyes?.every((eye) => isBlocked(scene, eye, justShort(eye), "sight"))) return [];
      const open = wall.ds === DOOR_STATES.OPEN;
      const label = open ? t("Fechar a porta", "Close the door") : t("Abrir a porta", "Open the door");
      return iconButton(open ? "door-open" : "door-closed", label, () => wall.update({ ds: Number(!open) }), {
        "data-key": wall.id,
        style: placedAt(middle),
        disabled: !wall.canUserModify(host.game.user, "update", { ds: Number(!open) }),
      });
    });
  const removers = areasInView()
    .filter(({ area, shapes }) => area.id && area.isOwner && shapes.length && !area.attachment?.token)
    .map(({ area, shapes: [shape] }) =>
      iconButton("xmark", t("Apagar a área", "Remove the area"), () => area.delete(), {
        "data-key": area.id,
        "data-remover": true,
        style: placedAt(shape as Point),
      }),
    );
  return [...doors, ...removers];
}
