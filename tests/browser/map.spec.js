import { GAMES, enter } from "./both/games.js";
import { expect, test } from "./driver/index.js";

const [AGE] = GAMES;
const placeOf = async (seat, { token }) => [await seat.stored(token, "x"), await seat.stored(token, "y")];

async function dragBy(seat, { token }, squares) {
  const { x, y, width, height } = await seat.token(token).boundingBox();
  await seat.page.mouse.move(x + width / 2, y + height / 2);
  await seat.page.mouse.down();
  await seat.page.mouse.move(x + width * (0.5 + squares), y + height / 2);
  await seat.page.mouse.up();
}

test("a player sees, walks and targets as far as walls allow, by pointer and by keyboard @table", async ({ table }) => {
  const gm = await table.join();
  const iara = await enter(gm, AGE.fighter("hero", "Iara"), { owner: "Ana" });
  const ogre = await enter(gm, AGE.fighter("npc", "Ogro"), { x: 7.5 });
  await gm.addWalls([4.5, 0, 4.5, 3, { door: 1 }]);
  const ana = await table.join("Ana");
  const { keyboard } = ana.page;
  await expect(ana.page.locator("#board .token")).toHaveText(["Iara"]);

  await dragBy(ana, iara, 1.2);
  await expect.poll(() => placeOf(gm, iara)).toEqual([100, 0]);
  await dragBy(ana, iara, 3);
  await expect(ana.notices().last()).toContainText("parede");
  await ana.token(iara.token).press("ArrowRight");
  await expect.poll(() => placeOf(gm, iara)).toEqual([200, 0]);

  await ana.page.getByRole("button", { name: "Abrir a porta" }).press("Enter");
  await ana.token(ogre.token).click({ button: "right" });
  await expect(ana.token(ogre.token), "a foe's health is not told").toHaveAccessibleDescription("alvo");
  await ana.page.mouse.move(0, 0);
  await ana.token(ogre.token).press("t");
  expect(await ana.run(() => game.user.targets.size)).toBe(0);
  await gm.update(ogre.token, { disposition: -2 });
  await expect(ana.token(ogre.token)).toHaveAccessibleName("Alguém");
  await keyboard.press("t");
  expect(await ana.run(() => game.user.targets.size)).toBe(0);

  await ana.token(iara.token).press("Enter");
  await expect(ana.page.locator("#token-hud").getByRole("button", { name: "Iara", exact: true })).toBeFocused();
  await keyboard.press("Enter");
  await expect(ana.window("Iara")).toBeVisible();
});

/** Runs in the page: has the user aim a cone of 6 m, in this generation's way. */
function aimCone() {
  if (game.release.generation >= 14) {
    const shapes = [{ type: "cone", x: 0, y: 0, radius: 400, angle: 60 }];
    return void canvas.regions.placeRegion({ name: "Cone", shapes, visibility: CONST.REGION_VISIBILITY.ALWAYS });
  }
  const { documentClass, objectClass } = CONFIG.MeasuredTemplate;
  const draft = new documentClass({ t: "cone", distance: 6, angle: 60 }, { parent: canvas.scene });
  const preview = new objectClass(draft);
  const change = (changes) => {
    draft.updateSource(changes);
    preview.refresh();
  };
  const move = (event) => change(canvas.templates.getSnappedPoint(event.data.getLocalPosition(preview.layer)));
  const end = () => {
    canvas.stage.off("mousemove", move);
    canvas.stage.off("mouseup", keep);
    preview.destroy();
  };
  const keep = () => {
    end();
    void canvas.scene.createEmbeddedDocuments("MeasuredTemplate", [draft.toObject()]);
  };
  canvas.templates.preview.addChild(preview.refresh());
  canvas.stage.on("mousemove", move);
  canvas.stage.on("mouseup", keep);
  canvas.app.view.onwheel = ({ deltaY }) => change({ direction: draft.direction + 15 * Math.sign(deltaY) });
  canvas.app.view.oncontextmenu = end;
}

test("an area is aimed by pointer or by keyboard, and a drop lands where it is made @both @table", async ({
  table,
}) => {
  const gm = await table.join();
  const aimed = async () =>
    (await gm.areas()).map((area) => area.shapes?.[0] ?? area).map((at) => [at.x, at.y, at.rotation ?? at.direction]);
  await gm.run(aimCone);
  await gm.aim({ x: 3.1, y: 4.4 }, { turn: 2 });
  await expect.poll(aimed).toEqual([[200, 300, 30]]);
  await expect(gm.page.locator("#board.aiming")).toHaveCount(0);

  for (const keys of [["Backspace"], ["ArrowRight", "ArrowRight", "ArrowDown", "e", "Enter"]]) {
    await gm.run(aimCone);
    await expect(gm.page.locator("#board.aiming")).toBeFocused();
    for (const key of keys) await gm.page.keyboard.press(key);
    await expect(gm.page.locator("#board.aiming")).toHaveCount(0);
  }
  await expect.poll(async () => (await aimed()).slice(1)).toEqual([[300, 350, 15]]);
  await gm.page.getByRole("button", { name: "Apagar a área" }).first().click();
  await expect(gm.page.locator("#board .area")).toHaveCount(1);

  const uuid = await gm.createActor(AGE.fighter("npc", "Ogro"));
  const places = () => gm.run(() => canvas.scene.tokens.map(({ x, y }) => [x, y]));
  await gm.dropOnMap({ type: "Actor", uuid }, { x: 8, y: 2 });
  await expect.poll(places).toEqual([[500, 100]]);
  if (table.generation < 14) return;
  await gm.run(async (id) => void canvas.tokens.placeTokens([await fromUuidSync(id).getTokenDocument()]), uuid);
  await gm.aim({ x: 2, y: 5 });
  await expect.poll(async () => (await places()).slice(1)).toEqual([[100, 300]]);
});

test("a package's scene buttons and key bindings answer those who may use them @table", async ({ table }) => {
  for (const [name, expected] of [
    ["Narrador", ["key", "button"]],
    ["Ana", []],
  ]) {
    const seat = await table.join(name);
    // Both must be registered while the game starts, as soon as the table has published its hooks.
    await seat.page.addInitScript(() => {
      const heard = (globalThis.heard = []);
      const set = (value) => {
        Object.defineProperty(globalThis, "Hooks", { value });
        const editable = [{ key: "KeyY", modifiers: ["Shift"] }];
        const binding = { editable, restricted: true, onDown: () => heard.push("key") };
        value.on("init", () => game.keybindings.register("probe", "ring", binding));
        value.on("getSceneControlButtons", ({ tokens }) => {
          const onChange = () => heard.push("button");
          tokens.tools.ring = { name: "ring", title: "Sino", button: true, visible: game.user.isGM, onChange };
        });
      };
      // The driver reuses pages, and this script stays on them.
      if (!location.hash) return;
      Object.defineProperty(globalThis, "Hooks", { configurable: true, set });
    });
    await seat.run(() => void (location.hash = "probe"));
    await seat.reload();
    for (const key of ["y", "Shift+Y"]) await seat.page.keyboard.press(key);
    if (expected.length) await seat.sceneButton("ring").click();
    else await expect(seat.sceneButton("ring")).toHaveCount(0);
    expect(await seat.run(() => globalThis.heard)).toEqual(expected);
  }
});
