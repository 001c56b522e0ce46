/** What a table would notice of an actor or an item, worked out in memory from stored data. */
import { POOLS } from "#engine/character.ts";
import { differences, valueIn } from "#engine/json.ts";
import { playable } from "#engine/powers/held.ts";
import type { Data } from "#engine/system.ts";
import { characterOf } from "#host/data/character.ts";
import { rulesetOf } from "#host/ruleset.ts";
import type { Source } from "./steps.ts";

const FIGURES = ["cost", "level", "quantity", "price", "isActive"];

/** A document that is prepared like any other, and never stored. Invalid data throws. */
export function prepared(source: Source): Actor | Item {
  const { Actor, Item } = foundry.documents;
  // The cast: the League's types know only the sub-types declared to them at compile time.
  const data = structuredClone(source) as never;
  return "items" in source ? new Actor.implementation(data) : new Item.implementation(data);
}

function ofItem(item: Item): Data {
  const { name, type, system } = item;
  const vocabulary = rulesetOf(item)?.game.vocabulary;
  const held = vocabulary ? playable(vocabulary, valueIn(system, "rules"), { id: "", type, name, level: 1 }) : [];
  const figures = Object.fromEntries(FIGURES.map((figure) => [figure, valueIn(system, figure)]));
  return { name, type, ...figures, rules: held.map(({ rule }) => rule), effects: item.effects.size };
}

function ofActor(actor: Actor): Data {
  const character = characterOf(actor);
  return {
    name: actor.name,
    numbers: character?.engineNumbers,
    pools: POOLS.map((pool) => character?.[pool].value),
    money: character?.money,
    statuses: [...actor.statuses].sort(),
    items: Object.fromEntries(actor.items.map((item) => [item.id, ofItem(item)])),
  };
}

function noticed(source: Source): Data {
  const document = prepared(source);
  return document instanceof foundry.documents.Actor ? ofActor(document) : ofItem(document);
}

/** Where two states of a document would look or act differently. */
export const noticeable = (before: Source, after: Source): string[] =>
  differences(noticed(before), noticed(after), before.name);
