import { expect } from "../driver/index.js";

export const button = (place, name) => place.getByRole("button", { name, exact: true });
export const press = (place, name) => button(place, name).click();
export const offer = (window, name) =>
  window.locator(".fc-ware").filter({ has: window.page().getByText(name, { exact: true }) });
export const offered = (window) => window.locator(".fc-ware b");
export const chosen = (builder) => builder.locator(".fc-basket li");

/** Waits until a window's figures, by label, are these. */
export const expectFigures = (window, wanted) =>
  expect
    .poll(() =>
      window
        .locator(".fc-tally p")
        .evaluateAll((all) =>
          Object.fromEntries(all.map((one) => [...one.children].map(({ textContent }) => textContent))),
        ),
    )
    .toMatchObject(wanted);

export const itemNames = (seat, uuid) =>
  seat.run(
    (id) =>
      fromUuidSync(id)
        .items.contents.sort((a, b) => a.sort - b.sort)
        .map(({ name }) => name),
    uuid,
  );

/** The narrator makes a hero for Ana, who opens its sheet. */
export async function seatAna(table, data, look) {
  const gm = await table.join();
  const uuid = await gm.createActor({ name: "Nova", ...data }, { owner: "Ana" });
  const ana = await table.join("Ana", look);
  return { gm, ana, uuid, sheet: await ana.openSheet(uuid), builder: ana.window(/Construtor|Builder/) };
}

export const scores = (values) => Object.fromEntries(Object.entries(values).map(([id, value]) => [id, { value }]));

/** The two ways to work a window. The keyboard's reaches each control by Tab alone. */
export const HANDS = {
  mouse: {
    press,
    check: (place, label) => place.getByLabel(label).check(),
    type: (field, text) => field.fill(text),
    async pick(window, search, label) {
      await window.getByRole("searchbox").fill(search);
      await press(window, label);
    },
  },
  keyboard: {
    async press(place, name) {
      await tabTo(button(place, name));
      await place.page().keyboard.press("Enter");
    },
    async check(place, label) {
      await tabTo(place.locator("[type=radio]:checked"));
      while (!(await place.getByLabel(label).isChecked())) await place.page().keyboard.press("ArrowRight");
    },
    async type(field, text) {
      await tabTo(field);
      await field.page().keyboard.press("ControlOrMeta+A");
      await field.page().keyboard.type(text);
    },
    async pick(window, search, label) {
      await this.type(window.getByRole("searchbox"), search);
      await expect(window.locator("[data-do=take]").first()).toHaveAccessibleName(label);
      await window.page().keyboard.press("Enter");
    },
  },
};

async function tabTo(control) {
  const way = (one) =>
    one === document.activeElement ? "" : one.compareDocumentPosition(document.activeElement) & 4 ? "Shift+Tab" : "Tab";
  for (let presses = 0; presses < 80; presses++) {
    const key = await control.evaluate(way);
    if (!key) return;
    await control.page().keyboard.press(key);
  }
  throw new Error(`Tab never reached ${control}.`);
}
