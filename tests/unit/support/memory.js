/** Characters for the host in memory, with every default that the data models would fill in. */
import template from "../../../template.json";
import { AGE } from "#age/game.ts";
import { DEFAULT_SETTINGS as AGE_SETTINGS } from "#age/rules/settings.ts";
import { ALPHA } from "#alpha/game.ts";
import { DEFAULT_SETTINGS as ALPHA_SETTINGS } from "#alpha/rules/settings.ts";
import { poolOf, statusesOf } from "#engine/character.ts";
import { isRecord } from "#engine/json.ts";
import { Memory } from "#engine/memory.ts";
import { priorityOf } from "#engine/terms.ts";

const merged = (base, over = {}) =>
  Object.fromEntries(
    Object.keys({ ...base, ...over }).map((key) => [
      key,
      isRecord(base[key]) && isRecord(over[key]) ? merged(base[key], over[key]) : key in over ? over[key] : base[key],
    ]),
  );

/** An item, whose id is its name. `adds` are the changes of its effects, by key. */
export function item(type, name, system = {}, { adds = {} } = {}) {
  const whole = merged(template.Item[type], system);
  const changes = Object.entries(adds).map(([key, value]) => ({
    key,
    name,
    kind: "add",
    value,
    priority: priorityOf("add"),
  }));
  return {
    id: name,
    name,
    type,
    system: whole,
    flags: {},
    changes,
    active: whole.equipped !== false && whole.quantity !== 0,
  };
}

/** A character, whose id is its name. A player speaks for a hero. */
export function character(type, name, system = {}, items = []) {
  const hero = type.endsWith("-hero");
  return { id: name, name, type, hero, played: hero, system: merged(template.Actor[type], system), items, effects: [] };
}

const values = (numbers) => Object.fromEntries(Object.entries(numbers).map(([key, value]) => [key, { value }]));

/** `kind` is "hero" or "npc". */
export const ageCharacter = (kind, name, attributes = {}, { system, items } = {}) =>
  character(`age-${kind}`, name, { attributes: values(attributes), ...system }, items);

export const alphaCharacter = (kind, name, characteristics = {}, { system, items } = {}) =>
  character(`alpha-${kind}`, name, { characteristics: values(characteristics), ...system }, items);

const worldOf =
  (game, defaults) =>
  (characters, { settings, ...options } = {}) => {
    const world = new Memory(game, { ...defaults, ...settings }, options);
    for (const one of characters) world.add(one);
    return world;
  };

export const ageWorld = worldOf(AGE, AGE_SETTINGS);
export const alphaWorld = worldOf(ALPHA, ALPHA_SETTINGS);

export const health = (world, who) => poolOf(world.character(who), "health").value;
export const mana = (world, who) => poolOf(world.character(who), "mana").value;
export const statuses = (world, who) => statusesOf(world.character(who)).sort();
