/** Writes a converted document: its items, its effects, and last the document itself with its format. */
import { differences, sameJson, valueIn } from "#engine/json.ts";
import type { Data } from "#engine/system.ts";
import { planned } from "#host/executor/store.ts";
import { embeddedIn, storedAt, write, type Embedded } from "#host/foundry/documents.ts";
import { itemsIn, sourceOf } from "./convert.ts";
import { MIGRATING, formatOf } from "./format.ts";
import type { Source } from "./steps.ts";

interface Update {
  document: Actor | Item | ActiveEffect;
  values: Data;
  /** What those paths held. */
  earlier: Data;
}

/** What `migrateData` moved is in memory and not yet on disk, so a write must not be reduced to what differs. */
const migrating = (): Data => ({ ...planned(), diff: false, [MIGRATING]: true });

const OWN_WRITES = ["items", "effects", "_stats"];

/** The paths at which two sources differ, leaving out the embedded documents. */
const changedPaths = (before: Data, after: Data): string[] =>
  Object.keys(after)
    .filter((key) => !OWN_WRITES.includes(key))
    .flatMap((key) => differences(before[key], after[key], key));

function updateOf(document: Update["document"], after: object, paths: string[]): Update[] {
  const at = (source: object): Data =>
    Object.fromEntries(paths.map((path) => [path, structuredClone(valueIn(source, path))]));
  const values = Object.fromEntries(Object.entries(at(after)).map(([path, value]) => [path, value ?? null]));
  return paths.length ? [{ document, values, earlier: at(document._source) }] : [];
}

/** A document that changes format is written with its whole `system`. */
function wholePaths(before: Source, after: Source): string[] {
  const paths = changedPaths({ ...before }, { ...after });
  return formatOf(before) === formatOf(after) ? paths : ["system", ...paths.filter((one) => !/^system\./.test(one))];
}

/** An unlinked token's data as it will be once its base actor holds `base`, if nothing is written to the token. */
function inherited(token: TokenDocument, own: Source, base: Source): Source {
  const { items, effects, ...delta } = (token.toObject().delta ?? {}) as Record<string, Data[] | undefined>;
  const merged = <T extends object>(list: T[], changed: Data[] | undefined, fromBase: T[]): T[] =>
    list.map((one) => {
      const isIt = (other: object): boolean => valueIn(other, "_id") === valueIn(one, "_id");
      return changed?.some(isIt) ? one : (fromBase.find(isIt) ?? one);
    });
  const over = (key: "system" | "flags"): Data =>
    foundry.utils.mergeObject(structuredClone(base[key]), delta[key] ?? {}) as Data;
  const system = { ...over("system"), format: own.system.format };
  const embedded = {
    items: merged(itemsIn(own), items, itemsIn(base)),
    effects: merged(own.effects, effects, base.effects),
  };
  return { ...own, system, flags: over("flags"), ...embedded };
}

async function send(parent: Actor | Item, updates: Update[], side: "values" | "earlier"): Promise<void> {
  const dataOf = (update: Update): Data =>
    structuredClone(Object.fromEntries(Object.entries(update[side]).filter(([, value]) => value !== undefined)));
  for (const name of ["Item", "ActiveEffect"] as const) {
    const batch = updates
      .filter(({ document }) => document !== parent && document.documentName === name)
      .map((update) => ({ ...dataOf(update), _id: update.document.id }));
    if (batch.length) await (parent as Actor).updateEmbeddedDocuments(name, batch as never[], migrating() as never);
  }
  const own = updates.find(({ document }) => document === parent);
  if (own) await write(parent, dataOf(own), migrating());
}

/** An invalid update may resolve without writing, and a hook may edit one on its way. */
const holds = (update: Update, side: "values" | "earlier"): boolean =>
  Object.entries(update[side]).every(([path, value]) => sameJson(storedAt(update.document, path), value));

/**
 * Stores `after`, or puts back what was there and throws. `base` is what an unlinked token's base actor will hold: the
 * token keeps only what differs from that, and its own format, since it is written before its base.
 */
export async function storeConverted(document: Actor | Item, after: Source, base?: Source): Promise<void> {
  const token = document instanceof foundry.documents.Actor ? document.token : null;
  const before = token && base ? inherited(token, sourceOf(document), base) : sourceOf(document);
  const embedded = (name: Embedded, earlier: object[], later: object[]): Update[] =>
    (later as Source[]).flatMap((one) => {
      const was = (earlier as Source[]).find(({ _id }) => _id === one._id);
      const child = embeddedIn(document as Actor, name, one._id);
      if (!was || !child || !changedPaths({ ...was }, { ...one }).length) return [];
      // An inherited item that the token edits becomes its own, with all that its base has yet to get.
      return updateOf(child, one, wholePaths(child._source as unknown as Source, one));
    });
  const children =
    "items" in after
      ? [
          ...embedded("Item", itemsIn(before), itemsIn(after)),
          ...embedded("ActiveEffect", before.effects, after.effects),
        ]
      : [];
  const own = updateOf(document, after, token ? changedPaths({ ...before }, { ...after }) : wholePaths(before, after));

  for (const updates of [children, own]) {
    const failure = await send(document, updates, "values").catch((error: unknown) => error);
    if (!failure && updates.every((update) => holds(update, "values"))) continue;
    const written = [...children, ...own].filter((update) => !holds(update, "earlier"));
    await send(document, written, "earlier");
    throw failure ?? new Error(`${document.uuid} did not store what was written`);
  }
}
