/** Walks through the product by clicking whatever is offered, for tests that must hold everywhere. */

const DIALOG = ".fc-dialog";
/** The self-check ends only once an area is placed on the map, which core/self-check.spec.js does. */
const NEXT_STEPS = "[data-click]:not([data-click=undo], [data-click=sheet], [data-click=selfCheck], :disabled)";

export class Tour {
  #sawEditor = false;

  /** `visit(kind, locator)` is awaited for each dialog, sheet and card that comes up. */
  constructor(table, seat, visit = async () => {}) {
    Object.assign(this, { table, seat, visit, page: seat.page });
  }

  /** Takes the first button of each dialog that opens until the work is done, or cancels if it is blocked. */
  async finish(work) {
    let done = !work;
    const result = work?.finally(() => (done = true));
    result?.catch(() => {});
    for (;;) {
      const wasDone = done;
      await this.table.settle();
      const dialog = this.page.locator(DIALOG).last();
      if (await dialog.count()) await this.#answer(this.page.locator(`[id="${await dialog.getAttribute("id")}"]`));
      else if (wasDone) return result;
    }
  }

  async #answer(dialog) {
    await this.visit("dialog", dialog);
    await dialog.locator("[data-button]:enabled, [data-action=dismiss]").first().dispatchEvent("click");
    await dialog.waitFor({ state: "detached" });
  }

  /** Presses a button of the newest card. `pick` chooses among those on offer; gives whether there was any. */
  async pressOn(pick) {
    const names = await this.seat
      .lastCard()
      .locator(NEXT_STEPS)
      .evaluateAll((all) => all.map(({ dataset }) => dataset.click));
    const index = names.length ? pick(names) : -1;
    if (index < 0) return false;
    const press = (button) => globalThis.driver.press(button);
    await this.finish(this.seat.lastCard().locator(NEXT_STEPS).nth(index).evaluate(press));
    return true;
  }

  /** Presses each kind of button on the newest card once, and goes on with the cards that follow. */
  async followCards() {
    const pressed = new Set();
    for (;;) {
      const card = this.seat.lastCard().locator(".fc-card");
      if (!(await card.count())) return;
      await this.visit("card", card);
      const type = await card.getAttribute("data-card");
      const fresh = (names) => {
        const index = names.findIndex((name) => !pressed.has(type + name));
        pressed.add(type + names[index]);
        return index;
      };
      if (!(await this.pressOn(fresh))) return;
    }
  }

  /** Presses one button of each kind in a window, hidden tabs included, and follows what each posts. */
  async pressAll(window, selector) {
    const kindsOf = (all) => all.map(({ dataset, textContent }) => dataset.run ?? textContent);
    const pressed = new Set();
    for (;;) {
      const kinds = await window.locator(selector).evaluateAll(kindsOf);
      const index = kinds.findIndex((kind) => !pressed.has(kind));
      if (index < 0) return;
      pressed.add(kinds[index]);
      const before = await this.seat.cards().count();
      await window.locator(selector).nth(index).dispatchEvent("click");
      await this.finish();
      if ((await this.seat.cards().count()) > before) await this.followCards();
    }
  }

  /** Visits each tab of an actor's sheet in both modes, and the sheet of one item of each type. */
  async readSheets(uuid) {
    const sheet = await this.seat.openSheet(uuid);
    for (let mode = 0; mode < 2; mode++) {
      for (const tab of await sheet.locator("[data-action=tab]").all()) {
        await tab.dispatchEvent("click");
        await this.visit("sheet", sheet);
      }
      const editing = await sheet.locator("input.fc-title").count();
      await sheet.locator(".fc-mode").dispatchEvent("click");
      await sheet.locator(editing ? "h2.fc-title" : "input.fc-title").waitFor();
    }
    await this.close(uuid);
    const items = await this.seat.run(
      (id) => [...new Map(fromUuidSync(id).items.map((item) => [item.type, item.uuid])).values()],
      uuid,
    );
    for (const item of items) {
      const window = await this.seat.openSheet(item);
      await this.visit("item", window);
      await this.#readEditor(window);
      await this.close(item);
    }
  }

  /** Once in a tour: the editor's examples, and then a rule made from one, with its effect unfolded. */
  async #readEditor(window) {
    if (this.#sawEditor || !(await window.locator("[data-do=examples]").count())) return;
    this.#sawEditor = true;
    const press = async (selector, shows) => {
      await window.locator(selector).last().dispatchEvent("click");
      await window.locator(shows).waitFor();
    };
    const rule = `[data-rule="${await window.locator("[data-rule]").count()}"]`;
    await press("[data-do=examples]", ".fc-examples");
    await this.visit("item", window);
    await press("[data-example]", rule);
    await press(`${rule} .fc-word[data-part=do]`, `${rule} .fc-rule-panel`);
    await this.visit("item", window);
    await press(`${rule} [data-do=remove]`, "[data-do=restore]");
  }

  close(uuid) {
    return this.seat.run(async (id) => void (await fromUuidSync(id).sheet.close({ animate: false })), uuid);
  }
}
