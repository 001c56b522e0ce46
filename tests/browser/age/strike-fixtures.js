import { hero, item, npc } from "./fixtures.js";
import { stuntRulesOf } from "../../unit/support/rules.js";

export const HEALTH = "system.health.value";
export const MANA = "system.mana.value";

export const parts = (...formulas) => formulas.map((formula) => ({ formula, penetrating: false, type: "physical" }));
export const SWORD = item("weapon", "Espada", { parts: parts("1d6") });
export const BOW = item("weapon", "Arco", { kind: "ranged", range: { normal: 10, maximum: 20 } });

export const stunt = (name, cost, type, { kind = "combat", limit = 1, ...effect } = {}) =>
  item("stunt", name, { cost, kind, limit, rules: stuntRulesOf(type, effect) });

/** FOR 2, DES 1, Magia 2: 10 PM and Poder de Feitiço 12. */
export const iara = (items = [SWORD], more = {}) =>
  hero("Iara", { strength: 2, dexterity: 1, constitution: 2, magic: 2 }, { items, ...more });

/** Defesa 12 and Saúde 15. */
export const goblin = (system = {}, more = {}) => npc("Goblin", { dexterity: 2, constitution: 1 }, { system, ...more });

/** The narrator, a hero on the map, and a foe beside it that is targeted by `seat`: Ana if `player`, else the narrator. */
export async function faceOff(table, data = iara(), foeData = goblin(), { player = false, ...options } = {}) {
  const gm = await table.join("Narrador", player ? {} : options);
  const uuid = await gm.createActor(data, { owner: "Ana" });
  const base = await gm.createActor(foeData);
  const own = await gm.placeToken(uuid);
  const foe = await gm.placeToken(base, { x: 3 });
  const seat = player ? await table.join("Ana", options) : gm;
  await seat.target(foe.token);
  return { gm, seat, uuid, own, base, foe };
}

/** Calls `attack` or `cast` with fixed dice, and gives the card, or null if there is none. */
export async function byMacro(seat, macro, uuid, name, faces, options = {}) {
  await seat.dice(faces);
  const id = await seat.run(
    async (call) => (await game.facanha.age[call.macro](fromUuidSync(call.uuid), call.name, call.options))?.id ?? null,
    { macro, uuid, name, options },
  );
  return id && seat.card(id);
}

export const press = (place, name) => place.getByRole("button", { name }).click();

export async function openTab(seat, uuid, tab) {
  const sheet = await seat.openSheet(uuid);
  await sheet.getByRole("button", { name: tab, exact: true }).click();
  return sheet;
}

export const notice = (seat, text) => seat.notices().filter({ hasText: text }).first();
