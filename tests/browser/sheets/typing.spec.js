import { hero, item } from "../age/fixtures.js";
import { GAMES, HEALTH, enter, press } from "../both/games.js";
import { expect, test } from "../driver/index.js";

const SAVED = {
  age: ({ attributes }) => Object.values(attributes).map(({ value }) => value),
  alpha: ({ characteristics }) => Object.values(characteristics).map(({ value }) => value),
};

/** Keeps this browser's writes from being sent until the function that it gives is called, as on a slow line. */
async function holdWrites(seat) {
  await seat.run(() => {
    const gate = new Promise((resolve) => (globalThis.letGo = resolve));
    for (const { documentClass } of [CONFIG.Actor, CONFIG.Item]) {
      const { update } = documentClass.prototype;
      documentClass.prototype.update = async function (...args) {
        await gate;
        return update.apply(this, args);
      };
    }
  });
  return () => seat.run(() => globalThis.letGo());
}

for (const rules of GAMES) {
  test(`${rules.id}: what is being typed outlives every redraw, and a signed number moves a pool @both`, async ({
    table,
  }) => {
    const gm = await table.join();
    const uuid = await gm.createActor({ name: "Iara", type: `${rules.id}-hero`, system: { health: { override: 20 } } });
    const sheet = await gm.openSheet(uuid);
    const { keyboard } = gm.page;
    const health = sheet.locator(`[name="${HEALTH}"]`);
    await press(sheet, "Editar");

    await sheet.locator(".fc-tile input").first().selectText();
    for (const digit of "123") {
      await keyboard.type(digit);
      await keyboard.press("Tab");
      await table.settle();
    }
    expect(SAVED[rules.id](await gm.stored(uuid, "system")).slice(0, 4)).toEqual([1, 2, 3, 0]);

    await sheet.getByLabel("Conceito").click();
    await keyboard.type("Caçadra");
    for (const key of ["ArrowLeft", "ArrowLeft"]) await keyboard.press(key);
    await gm.update(uuid, { [HEALTH]: 15 });
    await expect(health).toHaveValue("15");
    expect(await gm.stored(uuid, "system.concept")).toBe("");
    await keyboard.type("o");
    await keyboard.press("Tab");
    await expect.poll(() => gm.stored(uuid, "system.concept")).toBe("Caçadora");

    await press(sheet, "História");
    await sheet.locator("prose-mirror").hover();
    await sheet.locator("prose-mirror > button").click();
    await keyboard.type(`${"\n".repeat(40)}Veio norte`);
    for (let left = 0; left < 5; left++) await keyboard.press("ArrowLeft");
    const scrolled = () =>
      sheet.evaluate((root) => [...root.querySelectorAll("*")].flatMap((one) => one.scrollTop || []));
    const before = await scrolled();
    expect(before).not.toEqual([]);
    await gm.update(uuid, { [HEALTH]: 12 });
    await expect(health).toHaveValue("12");
    expect(await scrolled()).toEqual(before);
    await keyboard.type("do ");
    await keyboard.press("Control+s");
    await expect.poll(() => gm.stored(uuid, "system.biography")).toMatch(/Veio do(\s|&nbsp;)norte/);

    for (const [typed, left] of [
      ["+5", 17],
      ["-7", 10],
      ["+50", 20],
      ["+1", 20],
      ["4", 4],
      ["−1", 3],
      ["+1,5", 3],
    ]) {
      await health.fill(typed);
      await keyboard.press("Enter");
      await expect(health).toHaveValue(String(left));
      await expect.poll(() => gm.stored(uuid, HEALTH)).toBe(left);
    }
    await health.fill("+5");
    await gm.update(uuid, { [HEALTH]: 1 });
    await expect(health).toHaveValue("+5");
    await keyboard.press("Enter");
    await expect(health).toHaveValue("6");
    await keyboard.press("ArrowUp");
    await expect(health).toHaveValue("7");

    const letGo = await holdWrites(gm);
    await sheet.locator("[data-pool=health][data-value='+1']").click({ clickCount: 3 });
    await letGo();
    await expect(health).toHaveValue("10");

    // Closing the sheet stores what is still open.
    await sheet.locator("prose-mirror").hover();
    await sheet.locator("prose-mirror > button").click();
    await keyboard.type("Fim");
    await sheet.locator("[data-action=close]").click();
    await expect.poll(() => gm.stored(uuid, "system.biography")).toContain("Fim");
  });
}

test("an item's sheet keeps typing on a slow line, and a comma is a decimal point on sheets, dialogs and cards", async ({
  table,
}) => {
  const gm = await table.join();
  const uuid = await gm.createActor(hero("Iara", {}, { items: [item("weapon", "Espada")] }));
  const sword = await gm.run((id) => fromUuidSync(id).items.getName("Espada").uuid, uuid);
  const sheet = await gm.openSheet(sword);
  const { keyboard } = gm.page;
  const type = async (input, text) => {
    await input.selectText();
    await keyboard.type(text);
  };
  const field = (path) => sheet.locator(`[name="system.${path}"]`);

  await type(field("weight"), "2,");
  await gm.update(sword, { "system.quantity": 3 });
  await expect(field("quantity")).toHaveValue("3");
  await keyboard.type("5");
  await keyboard.press("Tab");
  await expect(sheet.locator(".fc-concept")).toContainText("2,5 kg");
  for (const bad of ["2,5", "1.0005"]) {
    await type(field("quantity"), bad);
    await keyboard.press("Tab");
    await expect(field("quantity")).toHaveValue("3");
  }
  await expect(gm.notices().first()).toContainText("use um número inteiro");

  const letGo = await holdWrites(gm);
  await type(field("parts.0.formula"), "2d6");
  await field("parts.0.penetrating").check();
  await sheet.locator("[data-run=addRow]").first().click();
  await letGo();
  await expect(field("parts.1.formula")).toBeVisible();
  expect((await gm.stored(sword, "system.parts"))[0]).toMatchObject({ formula: "2d6", penetrating: true });
  await sheet.locator("[data-action=close]").click();

  await gm.run(
    (id) => game.facanha.age.rollTest(fromUuidSync(id), { attribute: "strength", configure: false }).then(() => null),
    uuid,
  );
  await type(gm.lastCard().getByRole("spinbutton"), "1,5");
  await expect(gm.lastCard().getByRole("spinbutton")).toHaveValue("1.5");

  await gm.run(
    (id) => void game.facanha.age.rollTest(fromUuidSync(id), { attribute: "strength", configure: true }),
    uuid,
  );
  const dialog = gm.page.locator(".fc-dialog");
  await type(dialog.getByLabel("Modificador"), "1,5");
  await expect(dialog.getByRole("alert")).toContainText("use um número inteiro");
});

test("Foundry's keys work after a click, the keyboard keeps its place, and the editor's menu is left alone @table", async ({
  table,
}) => {
  const gm = await table.join();
  const iara = await enter(gm, GAMES[0].fighter("hero", "Iara"));
  const sheet = await gm.openSheet(iara.actor);
  const { keyboard } = gm.page;
  const targetsAfterT = async () => {
    await gm.page
      .locator("[data-token-id]")
      .first()
      .hover({ position: { x: 3, y: 3 } });
    await keyboard.press("t");
    return gm.run(() => game.user.targets.size);
  };
  const less = sheet.getByRole("button", { name: "Tirar 1 de Saúde" });
  await less.click();
  await table.settle();
  expect.soft(await targetsAfterT()).toBe(1);
  await gm.target();
  await press(sheet, "Força 4");
  await press(gm.page.locator(".fc-dialog"), "Rolar");
  await table.settle();
  expect.soft(await targetsAfterT()).toBe(1);

  await less.press("Enter");
  await expect.poll(() => gm.read(iara.actor, HEALTH)).toBe(18);
  await expect(less).toBeFocused();

  await press(sheet, "História");
  await sheet.locator("prose-mirror > button").click();
  await press(sheet, "Formato");
  await expect(sheet.getByText("Parágrafo")).toBeVisible();
  await gm.page.mouse.move(0, 0);
  const [ours, foundrys] = await sheet.locator("prose-mirror menu").evaluate((menu) => {
    const plain = document.createElement("prose-mirror");
    document.body.append(plain);
    const looks = (root) =>
      [...root.querySelectorAll("button, ul, li")].map((element) => {
        const { padding, margin, minHeight, borderRadius, backgroundColor } = getComputedStyle(element);
        return { padding, margin, minHeight, borderRadius, backgroundColor };
      });
    plain.querySelector(".pm-dropdown").click();
    return [looks(menu), looks(plain.querySelector("menu"))];
  });
  expect(ours).toEqual(foundrys);
});
