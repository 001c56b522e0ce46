import { expect } from "../driver/index.js";
import { hero, item } from "./fixtures.js";

/** Saúde 20 and 10 PM when full. */
export const iara = (system = {}, items = []) =>
  hero("Iara", { constitution: 2, strength: 2, dexterity: 3, magic: 2 }, { system, items });

/** Heals at +5. Saúde 15 when full. */
export const bento = (system = {}) =>
  hero("Bento", { constitution: 1, intelligence: 3 }, { system, items: [item("focus", "Ervas", { role: "healing" })] });

export const damage = (seat, uuid, amount) =>
  seat.run(async ([id, n]) => (await game.facanha.damage([fromUuidSync(id)], n)).id, [uuid, amount]);

export const cardsOf = (seat, type) => seat.cards().locator(`[data-card="${type}"]`);

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

/** Shift-clicks a button, so that it rolls these faces with no dialog. */
export async function roll(seat, scope, name, faces) {
  await seat.dice(faces);
  await scope.getByRole("button", { name, exact: true }).click({ modifiers: ["Shift"] });
}

/** Waits for an actor's Saúde, statuses (sorted), wounds' scopes and traumas' kinds. */
export const expectState = (seat, uuid, wanted) =>
  expect
    .poll(() =>
      seat.run((id) => {
        const { system, statuses, items } = fromUuidSync(id);
        const list = (type, key) => items.filter((one) => one.type === type).map((one) => one.system[key]);
        return {
          health: system.health.value,
          mana: system.mana.value,
          fatigue: system.fatigue,
          statuses: [...statuses].sort(),
          wounds: list("age-wound", "scope"),
          traumas: list("age-trauma", "kind"),
        };
      }, uuid),
    )
    .toMatchObject(wanted);

export async function statusTab(seat, uuid, name = "Estado") {
  const sheet = await seat.openSheet(uuid);
  await sheet.locator("[data-action=tab]", { hasText: name }).click();
  return sheet;
}

export const clock = (seat) => seat.run(() => game.time.worldTime);
