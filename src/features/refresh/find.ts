/** What Atualizar pelo compêndio would change on a character. */
import { POOLS } from "#engine/character.ts";
import { plainName } from "#engine/grants/read.ts";
import { sameJson } from "#engine/json.ts";
import { Plan } from "#engine/plan.ts";
import { refreshed } from "#engine/powers/refresh.ts";
import { storedWords, storedRules } from "#engine/powers/stored.ts";
import type { Vocabulary } from "#engine/powers/vocabulary.ts";
import { present } from "#engine/procedure.ts";
import { valueAt } from "#host/foundry/documents.ts";
import { gameOf } from "#features/powers/held.ts";
import { sentenceOf } from "#features/powers/sentence.ts";
import { rulesetOf, type Ruleset } from "#host/ruleset.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { readItem, snapshotOf } from "#host/executor/snapshot.ts";
import { fold, t } from "#host/text.ts";
import { changesFor } from "./card.ts";

export interface ItemUpdate {
  item: string;
  name: string;
  /** New values of its `system`, by field. */
  fields: Data;
  /** A sentence for each change. */
  lines: string[];
}

/** The closing paragraph by which format 1's entries said whether they acted. */
const OLD_NOTE = /<p><strong>(?:Automático|Fica a cargo da mesa):<\/strong>.*?<\/p>/;

export async function entriesOf({ id }: Ruleset): Promise<Item[]> {
  const packs = [`${id}-items`, `${id}-stunts`].flatMap((name) => game.packs.get(`${SYSTEM_ID}.${name}`) ?? []);
  // The cast: both are packs of items.
  return (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat() as Item[];
}

/** The entry that an item came from or, failing that, the one whose name it has. */
function entryFor(item: Item, entries: readonly Item[]): Item | undefined {
  const fitting = entries.filter(({ type }) => type === item.type);
  const source = valueAt(item._source, "_stats.compendiumSource");
  const named = (name: (text: string) => string): Item | undefined =>
    fitting.find((one) => name(one.name) === name(item.name));
  return fitting.find(({ uuid }) => uuid === source) ?? named(fold) ?? named(plainName);
}

function updateOf(vocabulary: Vocabulary, item: Item, entry: Item): ItemUpdate | undefined {
  const [own, fresh] = [readItem(item), readItem(entry)];
  // An Active Effect that already changes a number would have the rule count it twice.
  const doubles = (rule: Data): boolean =>
    storedWords(rule, "do").some((word) =>
      own.changes.some(({ key }) => [vocabulary.find("value", word.value)?.key].flat().includes(key)),
    );
  const { rules, changed } = refreshed(
    vocabulary,
    storedRules(own.system),
    storedRules(fresh.system).filter((rule) => !doubles(rule)),
  );
  const lines = changed.map(({ rule, was }) =>
    t(was ? "Refresh.Changed" : "Refresh.New", {
      rule: sentenceOf(vocabulary, rule),
      was: was ? sentenceOf(vocabulary, was) : "",
    }),
  );
  const fields: Data = changed.length ? { rules } : {};
  if (sameJson(own.system.schools, []) && !sameJson(fresh.system.schools, [])) {
    fields.schools = fresh.system.schools;
    lines.push(t("Refresh.Schools"));
  }
  const description = String(own.system.description);
  if (lines.length && OLD_NOTE.test(description)) fields.description = description.replace(OLD_NOTE, "");
  return lines.length ? { item: own.id, name: own.name, fields, lines } : undefined;
}

export const updatesFor = (actor: Actor, entries: readonly Item[]): ItemUpdate[] =>
  actor.items.contents.flatMap((item) => {
    const entry = entryFor(item, entries);
    return (entry && updateOf(gameOf(actor).vocabulary, item, entry)) ?? [];
  });

/** How the maxima would move, in words; "" if they would not. */
export function maximaText(actor: Actor, updates: readonly ItemUpdate[]): string {
  const snapshot = snapshotOf(gameOf(actor), [actor]);
  const before = present(snapshot, actor.uuid);
  const after = new Plan(gameOf(actor), snapshot, before, "").add(changesFor(updates)).character;
  return POOLS.flatMap((name) => {
    const [from, to, label] = [before.numbers.max[name], after.numbers.max[name], rulesetOf(actor)?.poolLabels[name]];
    return from === to || !label ? [] : `${t(label)} ${from} → ${to}`;
  }).join(", ");
}
