/** Attributes from `{ strength: 2 }`. */
export const attributes = (values) => Object.fromEntries(Object.entries(values).map(([id, value]) => [id, { value }]));

export const hero = (name, values = {}, { system, ...rest } = {}) => ({
  name,
  type: "age-hero",
  system: { attributes: attributes(values), ...system },
  ...rest,
});

export const npc = (name, values, more) => ({ ...hero(name, values, more), type: "age-npc" });

export const item = (kind, name, system = {}, rest = {}) => ({ type: `age-${kind}`, name, system, ...rest });

/** An effect that adds to a key, in the shape of the table's generation. */
export function bonus(table, name, key, amount) {
  const change = { key, value: String(amount) };
  return table.generation < 14
    ? { name, changes: [{ ...change, mode: 2 }] }
    : { name, system: { changes: [{ ...change, type: "add" }] } };
}

/** Rolls through the macro API with no dialog, and gives the message's id. */
export async function rollByMacro(seat, uuid, options, faces) {
  await seat.dice(faces);
  return seat.run(
    async ([id, given]) =>
      (await game.facanha.age.rollTest(fromUuidSync(id), { configure: false, ...given }))?.id ?? null,
    [uuid, options],
  );
}
