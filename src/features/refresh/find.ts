/** What Atualizar pelo compêndio would change on a character. */
import { plainName } from "#engine/grants/read.ts";
import { sameJson } from "#engine/json.ts";
import { refreshed, type Refreshed, type Versions } from "#engine/powers/refresh.ts";
import { storedWords, storedRules } from "#engine/powers/stored.ts";
import type { Vocabulary } from "#engine/powers/vocabulary.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { sourceOf } from "#features/grants/library.ts";
import { draftItem } from "#features/items/draft.ts";
import { gameOf } from "#features/powers/held.ts";
import { sentenceOf } from "#features/powers/sentence.ts";
import { formatMoney } from "#host/coins.ts";
import { readItem } from "#host/executor/snapshot.ts";
import { flagOf, valueAt } from "#host/foundry/documents.ts";
import type { Ruleset } from "#host/ruleset.ts";
import { fold, isTextKey, t } from "#host/text.ts";
import type { StoredUpdate } from "./card.ts";
import { cameWithOwner, countedIn, type Ready } from "./counted.ts";
import { OLD_NOTE, originsOf, stampOf, wordingOf, type Origin } from "./shipped.ts";

export interface ItemUpdate extends StoredUpdate {
  /** A sentence for each change. */
  lines: string[];
  /** It may undo something that the owner did, so it is offered unticked. */
  doubtful: boolean;
}

/** What a character bought or holds, and what is merged apart. */
const OWNER_FIELDS = ["format", "cost", "level", "quantity", "equipped", "rules", "description"];

/** What an item that was made by hand takes from its namesake, if it has none. */
const BLANKS = { price: 0, schools: [] };

export async function entriesOf({ id }: Ruleset): Promise<Item[]> {
  const packs = [`${id}-items`, `${id}-stunts`].flatMap((name) => game.packs.get(`${SYSTEM_ID}.${name}`) ?? []);
  // The cast: both are packs of items.
  return (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat() as Item[];
}

/** The entry that an item came from or, failing that, the one whose name it has. */
function entryFor(item: Item, entries: readonly Item[]): Item | undefined {
  const fitting = entries.filter(({ type }) => type === item.type);
  const source = stampOf(item)?.uuid ?? valueAt(item._source, "_stats.compendiumSource");
  const named = (name: (text: string) => string): Item | undefined =>
    fitting.find((one) => name(one.name) === name(item.name));
  return fitting.find(({ uuid }) => uuid === source) ?? named(fold) ?? named(plainName);
}

function ruleLine(vocabulary: Vocabulary, { rule, was }: Refreshed["changed"][number]): string {
  const slots = { rule: rule ? sentenceOf(vocabulary, rule) : "", was: was ? sentenceOf(vocabulary, was) : "" };
  if (!rule) return t("Refresh.Gone", slots);
  return t(was ? "Refresh.Changed" : "Refresh.New", slots);
}

function fieldLine(type: string, name: string, value: unknown): string {
  if (name === "price") return t("Refresh.Price", { price: formatMoney(Number(value)) });
  const key = [`Field.${type}.${name}`, `Field.${name}`].flatMap((one) => [`${one}.label`, one]).find(isTextKey);
  return t("Refresh.Field", { field: key ? t(key) : name });
}

/** The fields that the compendium has changed and the owner has not. */
function changedFields({ shipped, own, entry }: Versions<Data>): Data {
  const isDue = (name: string): boolean =>
    !OWNER_FIELDS.includes(name) && sameJson(own[name], shipped[name]) && !sameJson(own[name], entry[name]);
  return Object.fromEntries(Object.entries(entry).filter(([name]) => isDue(name)));
}

function updateFrom(
  vocabulary: Vocabulary,
  item: Item,
  entry: Item,
  origin: Origin,
  ready: readonly Ready[],
): ItemUpdate | undefined {
  const { id, name, type, system: own, changes } = readItem(item);
  const fresh = readItem(entry).system;
  const shipped = origin.system ?? { ...fresh, ...BLANKS, rules: [] };
  // An Active Effect that already changes a number would have a new rule count it twice.
  const doubles = (rule: Data): boolean =>
    storedWords(rule, "do").some((word) =>
      changes.some(({ key }) => [vocabulary.find("value", word.value)?.key].flat().includes(key)),
    );
  const wanted = storedRules(fresh).filter((rule) => storedRules(shipped).length || !doubles(rule));
  const versions = { shipped: storedRules(shipped), own: storedRules(own), entry: wanted };
  const { rules, places, changed } = refreshed(vocabulary, versions);

  const fields = changedFields({ shipped, own, entry: fresh });
  const lines = [
    ...changed.map((one) => ruleLine(vocabulary, one)),
    ...Object.entries(fields).map(([field, value]) => fieldLine(type, field, value)),
  ];
  if (changed.length) fields.rules = rules;
  if (wordingOf(own) === wordingOf(shipped) && wordingOf(own) !== wordingOf(fresh)) {
    fields.description = fresh.description;
    lines.push(t("Refresh.Text"));
  } else if (changed.length && OLD_NOTE.test(String(own.description))) {
    fields.description = String(own.description).replace(OLD_NOTE, "");
  }
  if (!lines.length) return undefined;
  const isReady = OLD_NOTE.test(String(shipped.description)) && cameWithOwner(item, entry, ready);
  const counted = isReady && item.actor ? countedIn(vocabulary, item.actor, changed) : [];
  if (counted.length) lines.push(t("Refresh.Counted"));
  if (origin.doubtful) lines.push(t("Refresh.Doubtful"));
  const stamp = String(flagOf(entry, "shipped"));
  return { item: id, name, fields, places, counted, shipped: stamp, lines, doubtful: origin.doubtful === true };
}

function updateOf(vocabulary: Vocabulary, item: Item, entry: Item, ready: readonly Ready[]): ItemUpdate | undefined {
  const complete = (system: Data): Data => sourceOf(draftItem({ type: item.type, name: item.name, system })).system;
  const origins = originsOf(vocabulary, { item, entry }, readItem(item).system, complete);
  return origins.map((origin) => updateFrom(vocabulary, item, entry, origin, ready)).find(Boolean);
}

export const updatesFor = (
  actor: Actor,
  items: readonly Item[],
  entries: readonly Item[],
  ready: readonly Ready[],
): ItemUpdate[] =>
  items.flatMap((item) => {
    const entry = entryFor(item, entries);
    return (entry && updateOf(gameOf(actor).vocabulary, item, entry, ready)) ?? [];
  });
