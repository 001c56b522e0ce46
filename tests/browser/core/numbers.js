/** Runs in the page: the prepared numbers, states and items of every actor and unlinked token, by UUID. */
export function everyonesNumbers() {
  const GROUPS = "attributes characteristics health mana defense reduction speed load fatigue".split(" ");
  const unlinked = [...game.scenes].flatMap(({ tokens }) => tokens.filter(({ actorLink }) => !actorLink));
  const numbersIn = (data, path) =>
    typeof data === "number"
      ? [[path, data]]
      : Object.entries(data ?? {}).flatMap(([key, value]) =>
          ["value", "max"].includes(key) || /^(attributes|characteristics)$/.test(path)
            ? numbersIn(value, `${path}.${key}`)
            : [],
        );
  const describe = ({ system, statuses, items }) => ({
    ...Object.fromEntries(GROUPS.flatMap((group) => numbersIn(system[group], group))),
    statuses: [...statuses].sort().join(),
    items: items.map(({ id, type, name }) => `${id} ${type} ${name}`).join("; "),
  });
  return Object.fromEntries(
    [...game.actors, ...unlinked.map(({ actor }) => actor)].map((actor) => [actor.uuid, describe(actor)]),
  );
}
