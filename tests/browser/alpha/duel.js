import { expect } from "../driver/index.js";

export const MELEE = "Ataque corpo a corpo";
export const RANGED = "Ataque à distância";

/** Creates an actor with a token, and gives the UUIDs `{ token, actor, base }`. */
export async function enter(gm, data, { owner, ...token } = {}) {
  const base = await gm.createActor(data, { owner });
  return { ...(await gm.placeToken(base, token)), base };
}

/** Opens a sheet at a tab; an NPC's has everything in its first. */
export async function openAt(seat, { actor }, tab = "combat") {
  const sheet = await seat.openSheet(actor);
  if (tab) await sheet.locator(`[data-action=tab][data-tab=${tab}]`).click();
  return sheet;
}

export const press = (within, name) => within.getByRole("button", { name }).click();

/** Does something that posts a card, and gives that card as the seat sees it. */
export async function posted(seat, action) {
  const ids = () => seat.run(() => game.messages.contents.map(({ id }) => id));
  const before = (await ids()).length;
  await action();
  await expect.poll(async () => (await ids()).length).toBeGreaterThan(before);
  const id = (await ids())[before];
  return Object.assign(seat.card(id), { id });
}

/** A plain click on an attack, with these faces to come. */
export async function strike(seat, sheet, faces, name = MELEE) {
  await seat.dice(faces);
  return posted(seat, () => press(sheet, `Atacar: ${name}`));
}

/** An attack through the dialog, which `fill` fills in. */
export async function strikeWith(seat, sheet, faces, fill, name = MELEE) {
  await press(sheet, `Opções: ${name}`);
  const dialog = seat.window(name);
  await fill(dialog);
  await seat.dice(faces);
  return posted(seat, () => press(dialog, "Atacar"));
}

export const lines = (card) => card.locator(".fc-force-text");

export const expectAt = (seat, { actor }, path) => expect.poll(() => seat.read(actor, path));
export const expectPv = (seat, who) => expectAt(seat, who, "system.health.value");
export const expectPm = (seat, who) => expectAt(seat, who, "system.mana.value");
export const expectStatuses = (seat, { actor }) => expect.poll(async () => (await seat.read(actor, "statuses")).sort());
