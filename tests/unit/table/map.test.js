import { describe, expect, test, vi } from "vitest";
import { hero, open, place, sit } from "./harness.js";

/** Ana's hero at the corner, and a wolf behind a door that runs down x = 300. Squares are 100 pixels and 1.5 m. */
async function dungeon(generation) {
  const table = await open();
  const gm = await sit(table, "Narrador", generation);
  const owned = await hero(gm, { ownership: { ana0000000000000: 3 } });
  const iara = await place(gm, owned, { actorLink: true, sight: { enabled: true } });
  const wolf = await place(gm, await hero(gm, { name: "Lobo" }), { x: 400 });
  const [door] = await gm.canvas.scene.createEmbeddedDocuments("Wall", [{ c: [300, 0, 300, 200], door: 1 }]);
  await gm.canvas.scene.update({ tokenVision: true });
  return { table, gm, iara, wolf, door };
}

const seenBy = ({ canvas }) => canvas.tokens.placeables.filter((token) => token.isVisible).map(({ name }) => name);

describe.each([13, 14])("generation %i", (generation) => {
  test("a user sees through their own tokens, and a GM through the selected one", async () => {
    const { table, gm, iara, wolf, door } = await dungeon(generation);
    const [ana, bruno] = [await sit(table, "Ana", generation), await sit(table, "Bruno", generation)];
    expect([gm, ana, bruno].map(seenBy)).toEqual([["Iara", "Lobo"], ["Iara"], []]);
    iara.object.control();
    expect(seenBy(gm)).toEqual(["Iara"]);
    const { testCollision } = gm.CONFIG.Canvas.polygonBackends.move;
    const blocked = () => testCollision(iara.object.center, wolf.object.center, { type: "move", mode: "any" });
    expect(blocked()).toBe(true);

    const hers = ana.canvas.scene.walls.get(door.id);
    await expect(hers.update({ sight: 0 })).rejects.toThrow("lacks permission");
    await hers.update({ ds: 1 });
    expect(seenBy(ana)).toEqual(["Iara", "Lobo"]);
    await wolf.update({ hidden: true });
    expect(blocked()).toBe(false);
    await vi.waitFor(() => expect(seenBy(ana)).toEqual(["Iara"]));
    await gm.canvas.scene.update({ tokenVision: false });
    await vi.waitFor(() => expect(seenBy(bruno)).toEqual(["Iara"]));
  });

  test("each kind of hexagon has six neighbours, then twelve, and a token snaps into one", async () => {
    const { gm, iara } = await dungeon(generation);
    for (const type of [2, 3, 4, 5]) {
      await gm.canvas.scene.update({ grid: { type } });
      const { grid } = gm.canvas;
      const spaces = Array.from({ length: 49 }, (_, n) => ({ i: Math.floor(n / 7), j: n % 7 }));
      const [middle, centres] = [grid.getCenterPoint({ i: 3, j: 3 }), spaces.map(grid.getCenterPoint)];
      const ring = (metres) => centres.filter((at) => grid.measurePath([middle, at]).distance === metres);
      expect(centres.map(grid.getOffset)).toEqual(spaces);
      expect([ring(1.5).length, ring(3).length]).toEqual([6, 12]);
      for (const { x, y } of ring(1.5)) expect(Math.hypot(x - middle.x, y - middle.y)).toBeCloseTo(100);
      await iara.update(iara.object.getSnappedPosition({ x: middle.x - 70, y: middle.y - 40 }));
      expect(iara.getOccupiedGridSpaceOffsets()).toEqual([{ i: 3, j: 3 }]);
    }
  });
});

test("on v13 a template is in the scene's units, has its shape late and passes through walls", async () => {
  const { gm, wolf } = await dungeon(13);
  const cone = { t: "cone", x: 50, y: 50, distance: 6, angle: 60, direction: 0 };
  const [{ object }] = await gm.canvas.scene.createEmbeddedDocuments("MeasuredTemplate", [cone]);
  expect(() => object.testPoint(wolf.object.center)).toThrow("no shape");
  await new Promise((resolve) => gm.Hooks.once("refreshMeasuredTemplate", resolve));
  const points = [wolf.object.center, { x: 451, y: 50 }, { x: 250, y: 160 }, { x: 250, y: 170 }];
  expect(points.map((point) => object.testPoint(point))).toEqual([true, false, true, false]);
  expect([gm.canvas.level, gm.canvas.regions.placeRegion, gm.canvas.tokens.placeTokens].filter(Boolean)).toEqual([]);
});

test("on v14 walls stop a saved region, and an emanation follows its token for everyone", async () => {
  const { table, gm, iara, wolf } = await dungeon(14);
  const { scene, level } = gm.canvas;
  const { RegionDocument } = gm.foundry.documents;
  const shapes = [{ type: "line", x: 0, y: 50, length: 600, width: 100 }];
  const data = { name: "Raio", shapes, levels: [level.id], restriction: { enabled: true, type: "move" } };
  const [saved] = await scene.createEmbeddedDocuments("Region", [data]);
  expect([iara, wolf].map((token) => token.testInsideRegion(saved))).toEqual([true, false]);
  expect(wolf.testInsideRegion(new RegionDocument(data, { parent: scene }))).toBe(true);
  expect(() => new RegionDocument({ ...data, levels: [] }, { parent: scene })).toThrow("one level");
  expect(() => gm.canvas.templates).toThrow("has no canvas.templates");

  const aura = await RegionDocument.createTokenEmanation(iara, 3, { name: "Aura" });
  expect(wolf.testInsideRegion(aura)).toBe(false);
  await iara.update({ x: 200 });
  expect([wolf.testInsideRegion(aura), aura.tokens.has(wolf)]).toEqual([true, false]);
  await vi.waitFor(() => expect(aura.tokens.has(wolf)).toBe(true));
  const ana = await sit(table, "Ana");
  expect(ana.canvas.scene.regions.get(aura.id).shapes[0].base.x).toBe(200);
  await expect(ana.canvas.scene.regions.get(aura.id).delete()).rejects.toThrow("lacks permission");
});
