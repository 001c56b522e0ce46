/** What Atualizar pelo compêndio would change on a character. */
import { isShipped, type Catalogue, type Whole } from "#features/catalogue/catalogue.ts";
import { stampFor } from "#features/catalogue/copy.ts";
import { plainName } from "#engine/grants/read.ts";
import { sameJson } from "#engine/json.ts";
import { refreshed, type Refreshed, type Versions } from "#engine/powers/refresh.ts";
import { storedWords, storedRules } from "#engine/powers/stored.ts";
import type { Vocabulary } from "#engine/powers/vocabulary.ts";
import type { Data } from "#engine/system.ts";
import { sourceOf } from "#features/grants/library.ts";
import { draftItem } from "#features/items/draft.ts";
import { isOnlyText } from "#features/powers/drafts.ts";
import { gameOf } from "#features/powers/held.ts";
import { sentenceOf } from "#features/powers/sentence.ts";
import { formatMoney } from "#host/coins.ts";
import { carriedOf } from "#host/data/carried.ts";
import { readItem } from "#host/executor/snapshot.ts";
import { valueAt } from "#host/foundry/documents.ts";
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

/** Fills in a `system` of an item's type with the model's defaults. */
const completer =
  ({ type, name }: Item) =>
  (system: Data): Data =>
    sourceOf(draftItem({ type, name, system })).system;

/** Whether an entry is only an imported copy of one of ours, which nobody has edited and which may be out of date. */
function isMereCopy(vocabulary: Vocabulary, { item }: Whole, ours: Whole): boolean {
  const source = stampOf(item)?.uuid ?? valueAt(item._source, "_stats.compendiumSource");
  if (source !== ours.uuid) return false;
  const own = sourceOf(item).system;
  const [{ system } = { system: null }] = originsOf(vocabulary, { item, entry: ours.item }, own, completer(item));
  return system !== null && wordingOf(own) === wordingOf(system) && sameJson(own, system, ["format", "description"]);
}

/** The entry that an item came from or, failing that, the one whose name it has. `ours` is its namesake in our packs. */
function entryFor(vocabulary: Vocabulary, item: Item, catalogue: Catalogue<Whole>): { entry?: Whole; ours?: Whole } {
  const source = catalogue.at(String(stampOf(item)?.uuid ?? valueAt(item._source, "_stats.compendiumSource")));
  const fitting = catalogue.entries.filter((one) => one.item.type === item.type);
  const named = (name: (text: string) => string): Whole | undefined =>
    fitting.find((one) => name(one.item.name) === name(item.name));
  const entry = source?.item.type === item.type ? source : (named(fold) ?? named(plainName));
  const ours = catalogue.all.find(({ key, uuid }) => key === entry?.key && isShipped(uuid));
  const isStale = entry && ours && entry !== ours && isMereCopy(vocabulary, entry, ours);
  // Pasted words that do nothing yet are no reason to take away rules that act.
  const isBare = entry && isOnlyText(entry.item) && storedRules(sourceOf(item).system).length > 0;
  return { entry: isStale || isBare ? ours : entry, ours };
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
  if (carriedOf(item)?.lender) delete fields.price;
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
  const stamp = String(stampFor(entry));
  return { item: id, name, fields, places, counted, shipped: stamp, lines, doubtful: origin.doubtful === true };
}

function updateOf(
  vocabulary: Vocabulary,
  item: Item,
  catalogue: Catalogue<Whole>,
  ready: readonly Ready[],
): ItemUpdate | undefined {
  const { entry, ours } = entryFor(vocabulary, item, catalogue);
  if (!entry) return undefined;
  const origins = originsOf(vocabulary, { item, entry: (ours ?? entry).item }, readItem(item).system, completer(item));
  const update = origins.map((origin) => updateFrom(vocabulary, item, entry.item, origin, ready)).find(Boolean);
  if (entry.origin) update?.lines.unshift(t("Refresh.From", { origin: entry.origin }));
  return update;
}

export const updatesFor = (
  actor: Actor,
  items: readonly Item[],
  catalogue: Catalogue<Whole>,
  ready: readonly Ready[],
): ItemUpdate[] => items.flatMap((item) => updateOf(gameOf(actor).vocabulary, item, catalogue, ready) ?? []);
