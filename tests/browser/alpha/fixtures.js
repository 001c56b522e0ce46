import { traitRules } from "../../unit/support/rules.js";

/** Characteristics from `{ F: 2 }`. */
export const characteristics = (values) =>
  Object.fromEntries(Object.entries(values).map(([id, value]) => [id, { value }]));

export const hero = (name, values = {}, { system, ...rest } = {}) => ({
  name,
  type: "alpha-hero",
  system: { characteristics: characteristics(values), ...system },
  ...rest,
});

export const npc = (name, values, more) => ({ ...hero(name, values, more), type: "alpha-npc" });

export const item = (kind, name, system = {}, rest = {}) => ({ type: `alpha-${kind}`, name, system, ...rest });

/** An advantage with one effect: `trait("Escamas", "extraArmour", { damageTypes: ["fire"] })`. */
export const trait = (name, effect, more = {}) => item("advantage", name, { rules: traitRules(effect, more) });

/** Rolls through the macro API with no dialog, and gives the message's id. */
export async function rollByMacro(seat, uuid, options, face) {
  await seat.dice(face);
  return seat.run(
    async ([id, given]) =>
      (await game.facanha.alpha.rollTest(fromUuidSync(id), { configure: false, ...given }))?.id ?? null,
    [uuid, options],
  );
}
