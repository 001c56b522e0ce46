/** What summoned creatures are made from, for the table and for forecasts. */
import type { Character } from "#engine/character.ts";
import { withDetail } from "#engine/grants/bring.ts";
import type { ItemSource } from "#engine/grants/read.ts";
import { isRecord } from "#engine/json.ts";
import { rulesOf } from "#engine/powers/held.ts";
import { storedRules, storedWords } from "#engine/powers/stored.ts";
import { mouldKey, mouldsOf, type Mould, type Reference } from "#engine/powers/summon.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { withItemsGranted } from "#features/grants/follow.ts";
import { documentAt, sourceOf } from "#features/grants/library.ts";
import { readCharacter } from "#host/executor/snapshot.ts";
import { flagOf } from "#host/foundry/documents.ts";
import { rulesetOf, type Ruleset } from "#host/ruleset.ts";
import { npcType } from "#host/stash.ts";

/** `data` is an actor's, unless the actor to copy is gone. `missing` names whatever is. */
interface Cast {
  data?: Data;
  missing: string[];
}

/** A summoned creature calls no others. */
function unableToSummon({ game: { vocabulary } }: Ruleset, item: ItemSource): ItemSource {
  const summons = (rule: Data): boolean =>
    storedWords(rule, "do").some(({ type }) => vocabulary.find("do", type)?.summons);
  const rules = storedRules(item.system);
  if (!rules.some(summons)) return item;
  return {
    ...item,
    system: { ...item.system, rules: rules.map((one) => (summons(one) ? { ...one, off: true } : one)) },
  };
}

/** Whole and penniless, with nothing of what has happened to the original in play. */
async function copyOf(ruleset: Ruleset, { uuid, name }: Reference): Promise<Cast> {
  const found = await documentAt(uuid);
  const actor = found instanceof foundry.documents.Actor ? (found as Actor) : undefined;
  if (!actor || actor.type !== npcType(ruleset)) return { missing: [name] };
  const { type, img, system, prototypeToken } = actor.toObject();
  const fresh = { money: 0, health: { value: null }, mana: { value: null }, turn: { fight: "", started: 0, ended: 0 } };
  const own = actor.effects.filter((one) => !one.statuses.size && !flagOf(one, "power") && !flagOf(one, "source"));
  const data = {
    ...{ type, img, prototypeToken, name },
    system: foundry.utils.mergeObject(system as Data, fresh),
    items: actor.items.map((item) => unableToSummon(ruleset, sourceOf(item))),
    effects: own.map((effect) => effect.toObject()),
  };
  return { data, missing: [] };
}

async function itemFor(ruleset: Ruleset, { uuid, name, detail }: Reference): Promise<Data | undefined> {
  const item = await documentAt(uuid);
  if (!(item instanceof foundry.documents.Item) || rulesetOf(item) !== ruleset) return undefined;
  const { type, img, system, effects } = unableToSummon(ruleset, sourceOf(item));
  return {
    ...{ type, img, effects, name: name || item.name },
    system: withDetail(system, isRecord(detail) ? detail : {}),
    _stats: { compendiumSource: item.pack ? uuid : null },
    flags: { [SYSTEM_ID]: { shipped: flagOf(item, "shipped") } },
  };
}

/** One that is not a copy is a minion, and so falls with no test. */
export async function castFrom(ruleset: Ruleset, { actor, items: wanted }: Mould): Promise<Cast> {
  if (actor) return copyOf(ruleset, actor);
  const found = await Promise.all(wanted.map((one) => itemFor(ruleset, one)));
  const items = found.flatMap((item, at) => (item ? { ...item, _id: foundry.utils.randomID(), sort: at } : []));
  return {
    data: { type: npcType(ruleset), name: ruleset.id, system: { extra: true }, items },
    missing: wanted.filter((_, at) => !found[at]).map(({ name }) => name),
  };
}

/** All that some characters could summon, by `mouldKey`. The casts: a temporary actor is made from plain data. */
export async function mouldsFor(ruleset: Ruleset, characters: Iterable<Character>): Promise<Record<string, Character>> {
  const { vocabulary } = ruleset.game;
  const words = [...characters].flatMap((one) => rulesOf(vocabulary, one)).flatMap(({ rule }) => rule.do);
  const moulds: Record<string, Character> = {};
  for (const mould of words.filter((word) => vocabulary.of("do", word).summons).flatMap(mouldsOf)) {
    const { data } = mouldKey(mould) in moulds ? {} : await castFrom(ruleset, mould);
    if (!data) continue;
    const actor = new foundry.documents.Actor.implementation((await withItemsGranted(data)) as never) as Actor;
    moulds[mouldKey(mould)] = readCharacter(ruleset.game, actor);
  }
  return moulds;
}
