/** Ways to stop a browser in the middle of what it is doing. */

/**
 * Runs in the page. Each write has two halves, sending and hearing the answer; this browser hangs at the given half
 * from now, as if it had lost its connection there, and never writes again.
 */
export function hangAt(where) {
  const { half, kinds = ["Actor", "Item", "ActiveEffect", "ChatMessage"] } = where;
  const state = (globalThis.hang = { left: half, hung: false });
  const pass = async () => {
    if (state.left-- > 0) return;
    state.hung = true;
    globalThis.driver.stall.resolve();
    await new Promise(() => {});
  };
  for (const name of kinds) {
    const Class = CONFIG[name].documentClass;
    for (const method of ["createDocuments", "updateDocuments", "deleteDocuments"]) {
      const original = Class[method];
      Class[method] = async function (...parameters) {
        await pass();
        const result = await original.apply(this, parameters);
        await pass();
        return result;
      };
    }
  }
}

/** Waits until a seat hangs or the work is done without it hanging, and gives whether it hung. */
export function hungBefore(seat, work) {
  const hung = seat.page.waitForFunction(() => globalThis.hang?.hung, null, { polling: 20, timeout: 60_000 });
  return Promise.race([hung.then(() => true), work.then(() => false)].map((one) => one.catch(() => true)));
}

/**
 * Runs in the page: clicks a card's button some times over, and waits for the work to end. A `shared` button may be
 * gone already, because someone else was quicker, and so may any if the card's `target` was deleted.
 */
export async function clickInPage({ id, selector, times = 1, shared = false, target }) {
  const find = () => document.querySelector(`[data-message-id="${id}"] ${selector}`);
  const { driver } = globalThis;
  const optional = () => shared || (target && !fromUuidSync(target));
  if (!find()) await driver.catchUp();
  await driver.until(() => find() || optional(), `The card ${id} has no ${selector}.`);
  if (find()) await driver.press(find(), times);
}

export const BUTTONS = {
  apply: "[data-click=apply]:not([data-at])",
  undo: "[data-click=undo][data-entry]",
  void: "[data-click=undo]:not([data-entry])",
};
