/** Seats the narrator and Ana, who owns one character. */
export async function sitDown(table, data, options = {}) {
  const gm = await table.join("Narrador");
  const uuid = await gm.createActor(data, { owner: "Ana" });
  return { gm, uuid, ana: await table.join("Ana", options) };
}

export const press = (within, name, options) => within.getByRole("button", { name, exact: true }).click(options);

/** A click that skips the dialog. */
export const QUICK = { modifiers: ["Shift"] };

export const cardsOfType = (seat, type) => seat.page.locator(`.fc-card[data-card="alpha-${type}"]`);

/** Opens the narrator's panel, and goes back to the chat. */
export async function openPanel(gm) {
  await press(await gm.showTab("actors"), "Painel do Narrador");
  await gm.showTab("chat");
  return gm.window("Painel do Narrador");
}
