/** Takes a document through the steps, in memory. */
import { sameJson } from "#engine/json.ts";
import { isBehind } from "./format.ts";
import { noticeable, prepared } from "./noticed.ts";
import type { ActorSource, Migration, Source } from "./steps.ts";

export function sourceOf(document: Actor | Item): Source {
  // The cast: the League's types know neither our sub-types nor that a stored document has an id.
  const source = document.toObject() as unknown as ActorSource;
  if (document instanceof foundry.documents.Actor)
    source.items = source.items.filter(({ _id }) => document.items.has(_id));
  return source;
}

export const itemsIn = (source: Source): Source[] => ("items" in source ? (source as ActorSource).items : []);

type Edit = Pick<Migration, "format" | "alters"> & { edit(source: Source): void };

/** Each step's edit of a whole document, in the order in which they run. */
function editsFor(document: Actor | Item, steps: readonly Migration[]): Edit[] {
  const isActor = document instanceof foundry.documents.Actor;
  const ofItems = (step: Migration) => (source: Source) => {
    for (const item of isActor ? itemsIn(source) : [source])
      if (isBehind(item, step.format)) step.item?.(item, isActor ? (source as ActorSource) : undefined);
  };
  const ofActor = (step: Migration) => (source: Source) => {
    if (isActor && isBehind(source, step.format)) step.actor?.(source as ActorSource, document);
  };
  const ordered = steps.toSorted((a, b) => Number(b.alters ?? false) - Number(a.alters ?? false));
  return [
    ...ordered.filter(({ item }) => item).map((step) => ({ ...step, edit: ofItems(step) })),
    ...ordered.filter(({ actor }) => actor).map((step) => ({ ...step, edit: ofActor(step) })),
  ].sort((a, b) => a.format - b.format);
}

/** What a document should store in format `to`. Throws if a step changes what it should not, or spoils the data. */
export function converted(document: Actor | Item, steps: readonly Migration[], to: number): Source {
  let source = sourceOf(document);
  for (const { alters, edit } of editsFor(document, steps)) {
    const next = structuredClone(source);
    edit(next);
    const changed = alters || sameJson(source, next) ? [] : noticeable(source, next);
    if (changed.length) throw new Error(`The migration would change ${changed.join(", ")}`);
    source = next;
  }
  for (const one of [source, ...itemsIn(source)]) if (isBehind(one, to)) one.system.format = to;
  const clean = sourceOf(prepared(source));
  if (itemsIn(clean).length < itemsIn(source).length) throw new Error("The migration would leave an item invalid");
  return clean;
}
