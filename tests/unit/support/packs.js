/** Compendium entries as items of the host in memory. */
import { readFileSync } from "node:fs";
import { VOCABULARY as age } from "#age/vocabulary.ts";
import { VOCABULARY as alpha } from "#alpha/vocabulary.ts";
import { withAllGrants } from "#engine/grants/bring.ts";
import { powersOf } from "#engine/powers/offers.ts";
import { playAction } from "#engine/action/play.ts";
import { powerAction } from "#engine/action/power.ts";
import { packDocuments } from "../../../tools/build/packs-documents.js";
import { stuntRules } from "#age/stunts/rules/stunt-rules.ts";
import { character, item } from "./memory.js";

const { packs } = JSON.parse(readFileSync(new URL("../../../system.json", import.meta.url), "utf8"));

/** A game's entries, and `items(...names)`, which gives some with all that they grant. "Paralisia/spell" names a type. */
export function catalogue(game) {
  const pack = packs.find(({ name }) => name === `${game}-items`);
  const entries = packDocuments(pack).filter(({ system }) => system);
  const library = { vocabulary: { age, alpha }[game], itemAt: (uuid) => entries.find(({ _id }) => uuid.endsWith(_id)) };
  const find = (wanted) => {
    const [name, kind = ""] = wanted.split("/");
    const named = entries.filter((one) => one.name === name && one.type.endsWith(kind));
    const entry = named.find(({ type }) => !type.endsWith("spell")) ?? named[0];
    if (!entry) throw new Error(`There is no ${wanted}.`);
    return entry;
  };
  const items = (...names) =>
    withAllGrants(
      library,
      names.map((name, index) => ({ ...find(name), _id: `item${index}` })),
    ).map(({ type, name, system }, index, all) => {
      const twins = all.slice(0, index).filter((one) => one.name === name).length;
      return { ...item(type, name, system), id: name + "+".repeat(twins) };
    });
  return { entries, items };
}

/** Plays the power of that name. Gives the use. */
export function use(world, who, name, { targets = [], dice = [], ...choice } = {}) {
  const { game } = world;
  const power = powersOf(game.vocabulary, world.snapshot, world.character(who)).find((one) => one.name === name);
  world.dice.push(...dice);
  return playAction(world, powerAction(game), who, { power: power.key, targets, ...choice }, "narrator").use;
}

export function applying(world, changes) {
  for (const one of changes) world.apply(one.who, one.changes);
}

export const nextRounds = (world, count) => {
  for (let turn = 0; turn < count * world.fights[0].members.length; turn++) world.nextTurn();
};

const documentsIn = (name) => packDocuments(packs.find((pack) => pack.name === name)).filter(({ system }) => system);

/** The characters of a pack of actors, with what their items grant, by name. */
export function readyMade(pack) {
  const game = pack.split("-")[0];
  const { entries } = catalogue(game);
  const library = { vocabulary: { age, alpha }[game], itemAt: (uuid) => entries.find(({ _id }) => uuid.endsWith(_id)) };
  const made = documentsIn(pack).map(({ type, name, system, items }) => {
    const own = withAllGrants(library, items).map((one) => ({ ...item(one.type, one.name, one.system), id: one._id }));
    return [name, character(type, name, system, own)];
  });
  return Object.fromEntries(made);
}

/** AGE's stunts, as the table offers them. */
export const STUNTS = documentsIn("age-stunts").map(({ _id: id, name, system: { cost, kind, limit = 1, rules } }) => ({
  id,
  name,
  cost,
  kind,
  limit,
  ...stuntRules(rules),
}));
