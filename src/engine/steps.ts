/** Steps done to a character, forwards and back. Numbers are prepared again by whoever calls. */
import type { Held, Passage, Place, Step } from "./change.ts";
import type { Character, Effect, Possession } from "./character.ts";
import { differences, valueIn, withValue } from "./json.ts";

export const heldBy = (character: Character, name: Held): readonly (Effect | Possession)[] =>
  name === "Item" ? character.items : character.effects;

export const findHeld = (character: Character, name: Held, id: string): Effect | Possession | undefined =>
  heldBy(character, name).find((one) => one.id === id);

export const withHeld = <C extends Character>(character: C, name: Held, list: readonly (Effect | Possession)[]): C => ({
  ...character,
  [name === "Item" ? "items" : "effects"]: list,
});

/** The character, item or effect that a place lies in. */
export function holderOf(character: Character, { item, effect }: Place): object | undefined {
  if (item) return findHeld(character, "Item", item);
  return effect ? findHeld(character, "ActiveEffect", effect) : character;
}

export function valueAtPlace(character: Character, place: Place): unknown {
  const holder = holderOf(character, place);
  return (holder && valueIn(holder, place.path)) ?? null;
}

export function withPlace<C extends Character>(character: C, { path, item, effect }: Place, value: unknown): C {
  const id = item ?? effect;
  if (!id) return withValue(character, path, value);
  const name = item ? "Item" : "ActiveEffect";
  const list = heldBy(character, name).map((one) => (one.id === id ? withValue(one, path, value) : one));
  return withHeld(character, name, list);
}

/** The cast: `name` and `data` always come from the same list. */
export const passage = (op: Passage["op"], name: Held, data: Effect | Possession): Passage =>
  ({ op, name, id: data.id, data }) as Passage;

function withPassage<C extends Character>(character: C, { name, id, data }: Passage, held: boolean): C {
  const others = heldBy(character, name).filter((one) => one.id !== id);
  return withHeld(character, name, held ? [...others, data] : others);
}

export function afterStep<C extends Character>(character: C, step: Step): C {
  if (step.op === "add") return step.from === step.to ? character : withPlace(character, step, step.to);
  return step.op === "set" ? withPlace(character, step, step.to) : withPassage(character, step, step.op === "create");
}

export function beforeStep<C extends Character>(character: C, step: Step): C {
  if (step.op === "add") return withPlace(character, step, step.stored);
  return step.op === "set" ? withPlace(character, step, step.from) : withPassage(character, step, step.op === "delete");
}

function heldSteps(before: Character, after: Character, name: Held): Step[] {
  const gone = heldBy(before, name).filter(({ id }) => !findHeld(after, name, id));
  const changed = heldBy(after, name).flatMap((data): Step[] => {
    const old = findHeld(before, name, data.id);
    if (!old) return [passage("create", name, data)];
    const paths = ["system", "flags"].flatMap((root) => differences(valueIn(old, root), valueIn(data, root), root));
    return paths.map((path) => setting(before, after, { path, [name === "Item" ? "item" : "effect"]: data.id }));
  });
  return [...gone.map((data) => passage("delete", name, data)), ...changed];
}

function setting(before: Character, after: Character, where: { path: string }): Step {
  // The cast: `differences` started from "system" or "flags".
  const place = where as Place;
  return { op: "set", ...place, from: valueAtPlace(before, place), to: valueAtPlace(after, place) };
}

/** The fewest steps that lead from one state of a character to another. */
export const stepsBetween = (before: Character, after: Character): Step[] => [
  ...differences(before.system, after.system, "system").map((path) => setting(before, after, { path })),
  ...heldSteps(before, after, "ActiveEffect"),
  ...heldSteps(before, after, "Item"),
];
