import type { Data, Loose } from "../../../common/types.ts";
import { CONFIG, game, isV14 } from "../env.ts";
import { strict } from "../strict.ts";
import { canvas } from "./canvas.ts";
import { snapPoint, type Point } from "./grid.ts";
import { place, placing, redraw, refuseUnknown } from "./stage.ts";
import { controlled, type Token } from "./token.ts";

function activate(this: Data): Data {
  // Only the active layer has a selection.
  if (this !== canvas.tokens) canvas.tokens.releaseAll();
  canvas.activeLayer = this;
  redraw();
  return this;
}

const unsaved = (name: string, data: Data): Loose =>
  new CONFIG[name].documentClass(data.toObject?.() ?? data, { parent: canvas.scene });

function setTargets(ids: Iterable<string>, { mode = "replace" } = {}): void {
  if (!["replace", "acquire", "release"].includes(mode)) throw new Error(`"${mode}" is not a mode of setTargets.`);
  const named = new Set(ids);
  for (const token of canvas.tokens.placeables) {
    if (named.has(token.id)) token.setTarget(mode !== "release", { releaseOthers: false });
    else if (mode === "replace") token.setTarget(false, { releaseOthers: false });
  }
}

async function placeTokens(list: Iterable<Data>, { create = true, ...rest }: Data = {}): Promise<Data[]> {
  refuseUnknown(rest, "placeTokens");
  const placed: Data[] = [];
  for (const data of list) {
    const preview = unsaved("Token", data);
    const move = (): void => {
      const [{ x, y }, { width, height }] = [canvas.mousePosition, preview.getSize()];
      const corner = preview.getSnappedPosition({ x: x - width / 2, y: y - height / 2 });
      preview.updateSource({ ...corner, level: canvas.level.id });
    };
    move();
    const outcome = await place({ preview, move });
    if (outcome === "cancelled") return [];
    if (outcome === "placed") placed.push(preview);
  }
  return create ? canvas.scene.createEmbeddedDocuments("Token", placed) : placed;
}

/** The user places each shape in turn. Resolves to null if they place none. */
async function placeRegion(data: Data, options: Data = {}): Promise<Data | null> {
  const { create = true, allowRotation = true, attachToToken = false, onMove, preCommit, ...rest } = options;
  refuseUnknown(rest, "placeRegion");
  const preview = unsaved("Region", data);
  const kept: Data[] = [];
  for (const shape of preview.toObject().shapes) {
    const updateSource = (changes: Data): void => {
      Object.assign(shape, changes);
      preview.updateSource({ shapes: [...kept, shape] });
    };
    const move = (event: Data): void => {
      const { x, y } = canvas.mousePosition;
      const told = { event, document: preview, position: { x, y }, snap: !event.shiftKey };
      if (onMove?.({ ...told, shape: { ...shape, updateSource } }) === false) return;
      updateSource(told.snap ? snapPoint({ x, y }, canvas.scene.grid) : { x, y });
    };
    const turn = (degrees: number): void => {
      if (allowRotation) updateSource({ rotation: ((shape.rotation ?? 0) + degrees + 360) % 360 });
    };
    const outcome = await place({ preview, move, turn });
    if (outcome === "cancelled") return null;
    if (outcome === "placed") kept.push(shape);
  }
  if (!kept.length) return null;
  const under = canvas.tokens.placeables.findLast(
    (token: Token) => token.isVisible && token.bounds.contains(canvas.mousePosition.x, canvas.mousePosition.y),
  );
  preview.updateSource({ shapes: kept });
  if (attachToToken && under) preview.updateSource({ attachment: { token: under.id } });
  if ((await preCommit?.([preview])) === false) return null;
  if (!create) return preview;
  if (game.paused && !game.user.isGM) return null;
  return (await canvas.scene.createEmbeddedDocuments("Region", [preview]))[0] ?? null;
}

function templateLayer(): Data {
  const children: Data[] = [];
  const keep = (kept: Data[]): void => {
    children.splice(0, children.length, ...kept);
    redraw();
  };
  const preview = {
    children,
    addChild: (child: Data) => keep([...children, child]),
    removeChild: (child: Data) => keep(children.filter((other) => other !== child)),
  };
  return {
    activate,
    preview: strict(preview, "canvas.templates.preview"),
    clearPreviewContainer: () => keep([]),
    _onDragLeftCancel: () => keep([]),
    getSnappedPoint: (point: Point) => snapPoint(point, canvas.scene.grid),
  };
}

/** Gives the canvas the layers of this generation. */
export function installLayers(): void {
  const tokens = {
    get placeables(): Token[] {
      return canvas.scene?.tokens.map((token: Data) => token.object).filter(Boolean) ?? [];
    },
    get controlled(): Token[] {
      return [...controlled];
    },
    get: (id: string): Token | undefined => canvas.scene?.tokens.get(id)?.object ?? undefined,
    releaseAll: (): void => controlled.forEach((token) => token.release()),
    activate,
    setTargets,
    placeTokens: isV14() ? placeTokens : undefined,
  };
  canvas.activeLayer = canvas.tokens = strict(tokens, "canvas.tokens");
  const regions = {
    activate,
    placeRegion: isV14() ? placeRegion : undefined,
    get _placementContext(): Data | null {
      return placing.now;
    },
  };
  canvas.regions = strict(regions, "canvas.regions");
  if (!isV14()) canvas.templates = strict(templateLayer(), "canvas.templates");
}
