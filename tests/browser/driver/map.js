/** Functions on the map that run in the page. Places are in the scene's units, from the corner of the padding. */

export async function addWalls(walls) {
  const pixels = (length) => Math.round(length * canvas.dimensions.distancePixels);
  const data = walls.map(([x0, y0, x1, y1, more]) => ({ c: [x0, y0, x1, y1].map(pixels), ...more }));
  await canvas.scene.update({ tokenVision: true });
  return (await canvas.scene.createEmbeddedDocuments("Wall", data)).map(({ uuid }) => uuid);
}

export async function moveToken({ uuid, x, y }) {
  const pixels = (length) => Math.round(length * canvas.dimensions.distancePixels);
  await fromUuidSync(uuid).update({ x: pixels(x), y: pixels(y) });
}

export const tokensSeen = () => canvas.tokens.placeables.filter((token) => token.isVisible).map(({ name }) => name);

export function areas() {
  const { regions, templates } = canvas.scene;
  return (game.release.generation >= 14 ? regions : templates).map((area) => area.toObject());
}

export const isAiming = () =>
  game.release.generation >= 14
    ? Boolean(canvas.regions._placementContext)
    : canvas.templates.preview.children.length > 0;

/** Sends events to the map even where a window covers it. `at` is a place or a token's UUID. */
export async function send({ types, at, text, ...init }) {
  const { distancePixels } = canvas.dimensions;
  let point = canvas.mousePosition;
  if (typeof at === "string") point = fromUuidSync(at).object.center;
  else if (at) point = { x: at.x * distancePixels, y: at.y * distancePixels };
  const { x, y } = canvas.clientCoordinatesFromCanvas(point);
  const dataTransfer = new DataTransfer();
  dataTransfer.setData("text/plain", text);
  for (const type of types) {
    const Kind = { wheel: WheelEvent, drop: DragEvent }[type] ?? PointerEvent;
    const event = new Kind(type, { clientX: x, clientY: y, bubbles: true, cancelable: true, dataTransfer, ...init });
    canvas.app.view.dispatchEvent(event);
    // A preview follows the pointer only by the next frame.
    await new Promise(requestAnimationFrame);
  }
}
