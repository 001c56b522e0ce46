/** From a character's items to the same with what they grant. An item that is left alone stays the same object. */
import type { Data } from "#engine/system.ts";
import { isRecord, sameJson, stableId, withValue } from "#engine/json.ts";
import { folded } from "#engine/powers/amount.ts";
import { readRule } from "#engine/powers/read.ts";
import type { Vocabulary } from "#engine/powers/vocabulary.ts";
import {
  GRANTED,
  grantedOf,
  grantsOf,
  isGrantedAs,
  fitsType,
  isNamedBy,
  keyOf,
  keysOf,
  PACKED,
  packedIn,
  plainName,
  type Packed,
  type Grant,
  type Granted,
  type ItemSource,
  type Reference,
} from "./read.ts";

/** Where granted items come from. */
export interface Library {
  vocabulary: Vocabulary;
  /** Undefined if it is gone, or is of another game. */
  itemAt(uuid: string): ItemSource | undefined;
}

const marked = (item: ItemSource, granted: Granted): ItemSource => withValue(item, GRANTED, granted);

const playable = (vocabulary: Vocabulary, item: ItemSource): Grant[] =>
  grantsOf(item).filter(({ rule }) => !readRule(vocabulary, rule).problems.length);

const sorted = (value: unknown): unknown => (Array.isArray(value) ? value.toSorted() : value);

/** A list that already holds the same, in whatever order, is left as it is. */
export function withDetail<T>(data: T, detail: Data = {}): T {
  if (Array.isArray(data)) return data.map((one: unknown) => withDetail(one, detail)) as T;
  if (!isRecord(data)) return data;
  const entries = Object.entries(data).map(([name, value]) => {
    if (!Object.hasOwn(detail, name)) return [name, withDetail(value, detail)];
    return [name, sameJson(sorted(value), sorted(detail[name])) ? value : detail[name]];
  });
  return Object.fromEntries(entries) as T;
}

/** A detail shows on the item itself, so the brackets that tell it in the sentence are left out of the name. */
const nameFor = ({ name, detail }: Reference): string => (detail ? name.replace(/\s*\([^(]*\)$/, "") : name);

/** Whether granting a reference would give the character an item twice. */
function isTwin(item: ItemSource, reference: Reference, source: ItemSource): boolean {
  if (grantedOf(item).by.some(({ key }) => key === keyOf(reference))) return true;
  if (item.type !== source.type) return false;
  const [own, wanted, plain] = [item.name, nameFor(reference), source.name].map((name) => folded(name).trim());
  if (own === wanted && wanted !== plain) return true;
  if (!isNamedBy(item, { ...reference, name: source.name })) return false;
  if (!sameJson(item.system, withDetail(item.system, reference.detail))) return false;
  // "Código de Honra: dos heróis" is not "Código de Honra: do combate".
  const isOneOfMany = source.system.repeatable === true || plainName(source.name) !== plain || wanted !== plain;
  return own === plain || !isOneOfMany;
}

/** An item, its granters, and theirs. */
function lineOf(items: readonly ItemSource[], item: ItemSource): Set<ItemSource> {
  const line = new Set([item]);
  for (const one of line)
    for (const { id } of grantedOf(one).by) for (const other of items) if (other._id === id) line.add(other);
  return line;
}

class Bringing {
  constructor(
    private readonly library: Library,
    public items: ItemSource[],
    /** The ids of the items that came with the granter. They were not bought, and they answer its choices. */
    private readonly together: readonly string[],
  ) {}

  private twinOf(reference: Reference): ItemSource | undefined {
    const source = this.library.itemAt(reference.uuid);
    return source && this.items.find((item) => isTwin(item, reference, source));
  }

  one(id: string, reference: Reference, packed?: Packed["item"]): void {
    const granter = this.items.find(({ _id }) => _id === id);
    const source = packed ?? this.library.itemAt(reference.uuid);
    if (!granter || !source || this.items.some((item) => isGrantedAs(item, granter, reference))) return;
    const link = { id, key: keyOf(reference) };
    const twin = this.twinOf(reference);
    if (twin) {
      if (lineOf(this.items, granter).has(twin)) return;
      const { by, bought } = grantedOf(twin);
      const granted = { by: [...by, link], bought: by.length ? bought : !this.together.includes(twin._id) };
      this.items = this.items.map((item) => (item === twin ? marked(twin, granted) : item));
      return;
    }
    // The same id each time, so that a token and its base actor never hold one each.
    let _id = stableId(`${id} ${link.key}`);
    while (this.items.some((item) => item._id === _id)) _id = stableId(_id);
    const { type, img, system, effects = [], flags = {} } = source;
    const item: ItemSource = {
      ...{ _id, type, img, effects, flags, name: packed?.name ?? (nameFor(reference) || source.name) },
      sort: Math.max(0, ...this.items.map(({ sort = 0 }) => sort)) + 1,
      system: packed ? system : withDetail(system, reference.detail),
      _stats: { compendiumSource: reference.uuid.startsWith("Compendium.") ? reference.uuid : null },
    };
    this.items = [...this.items, marked(item, { by: [link], bought: false })];
    this.all(item, []);
  }

  /** A granter that changes hands brings just what it had granted: its choices made, its uses spent. */
  private unpack(granter: ItemSource, packed: readonly Packed[]): void {
    for (const reference of grantsOf(granter).flatMap(({ references }) => references)) {
      const item = packed.find(({ key }) => key === keyOf(reference))?.item;
      if (item) this.one(granter._id, reference, item);
    }
    this.items = this.items.map((item) => (item._id === granter._id ? withValue(item, PACKED, null) : item));
  }

  all(granter: ItemSource, known: readonly string[]): void {
    const packed = packedIn(granter);
    if (packed) return this.unpack(granter, packed);
    for (const grant of playable(this.library.vocabulary, granter)) {
      for (const reference of grant.references.filter((one) => !known.includes(keyOf(one)))) {
        const isAnswer = (): boolean =>
          this.together.includes(this.twinOf(reference)?._id ?? "") && leftOf(this.items, granter, grant).count > 0;
        if (grant.count === null || isAnswer()) this.one(granter._id, reference);
      }
    }
  }
}

/**
 * With all that some items grant outright, and what that grants in turn. An item that the character already has
 * becomes the granted one.
 * @param known For each granter's id, the keys to pass over: what the character was given before, and may have deleted.
 */
export function withGrants(
  library: Library,
  items: readonly ItemSource[],
  known: ReadonlyMap<string, readonly string[]>,
  together: readonly string[] = [],
): ItemSource[] {
  const bringing = new Bringing(library, [...items], together);
  for (const item of items) if (known.has(item._id)) bringing.all(item, known.get(item._id) ?? []);
  return bringing.items;
}

/** The items of a whole character that is new to the world. A granter that has given anything is left as it is. */
export function withAllGrants(library: Library, items: readonly ItemSource[]): ItemSource[] {
  const ids = items.map(({ _id }) => _id);
  const givers = items.flatMap((item) => grantedOf(item).by.map(({ id }) => id));
  return withGrants(library, items, new Map(ids.filter((id) => !givers.includes(id)).map((id) => [id, []])), ids);
}

/** What a grant has still to give. */
export interface OpenGrant {
  granter: ItemSource;
  grant: Grant;
  references: Reference[];
  count: number;
}

function leftOf(items: readonly ItemSource[], granter: ItemSource, grant: Grant): OpenGrant {
  const line = [...lineOf(items, granter)];
  const references = grant.references.filter((one) => !items.some((item) => isGrantedAs(item, granter, one)));
  const taken = grant.references.length - references.length;
  const isInLine = (one: Reference): boolean =>
    line.some((item) => fitsType(item.type, one) && folded(item.name) === folded(one.name));
  const possible = references.filter((one) => !isInLine(one));
  return { granter, grant, references: possible, count: Math.min(possible.length, (grant.count ?? Infinity) - taken) };
}

/** The choices that are not made, and the grants from which something is missing. */
export const openGrants = (vocabulary: Vocabulary, items: readonly ItemSource[]): OpenGrant[] =>
  items
    .flatMap((granter) => playable(vocabulary, granter).map((grant) => leftOf(items, granter, grant)))
    .filter(({ count }) => count > 0);

/** With some of what a granter has still to give, by key. Any beyond what it allows are passed over. */
export function withChosen(
  library: Library,
  items: readonly ItemSource[],
  granter: string,
  keys: readonly string[],
): ItemSource[] {
  const bringing = new Bringing(library, [...items], []);
  for (const key of keys) {
    const reference = openGrants(library.vocabulary, bringing.items)
      .flatMap((open) => (open.granter._id === granter ? open.references : []))
      .find((one) => keyOf(one) === key);
    if (reference) bringing.one(granter, reference);
  }
  return bringing.items;
}

/** Without what nothing grants any more. What was bought stays, at its own cost. */
export function withoutOrphans(items: readonly ItemSource[]): ItemSource[] {
  const keys = new Map(items.map((item) => [item._id, keysOf(item)]));
  const kept = items.flatMap((item) => {
    const { by, bought } = grantedOf(item);
    const left = by.filter(({ id, key }) => keys.get(id)?.includes(key));
    if (left.length === by.length) return item;
    return left.length || bought ? marked(item, { by: left, bought }) : [];
  });
  return kept.length < items.length ? withoutOrphans(kept) : kept;
}
