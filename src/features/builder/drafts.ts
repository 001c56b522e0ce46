/** A draft at the table: kept on its actor, tried on a copy, and applied at the end. */
import { readDraft, rebased, isEmptyDraft, draftedItems, draftedValues, type Draft } from "#engine/draft.ts";
import type { ItemSource } from "#engine/grants/read.ts";
import { write, flagOf, storedAt } from "#host/foundry/documents.ts";
import { libraryFor, sourceOf } from "#features/grants/library.ts";
import { rearrange } from "#features/grants/store.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { DRAFT_FLAG } from "./blank.ts";
import { builderPart, type Score } from "./builder.ts";
import { purchasesBy } from "./growth/purchase.ts";

const PATH = `flags.${SYSTEM_ID}.${DRAFT_FLAG}`;

/** With whatever the hero has bought or lost since it was made. */
export function draftOf(actor: Actor): Draft {
  const standing = purchasesBy(actor).filter(({ refunded }) => !refunded);
  const gained = ({ id, lostPath }: Score): number =>
    standing.filter(({ score }) => score === id).length - Number(lostPath ? storedAt(actor, lostPath) : 0);
  const scores = builderPart(rulesetOf(actor))
    .scores()
    .map((score) => [score.path, gained(score)] as const);
  const now = { scores: Object.fromEntries(scores), purchases: standing.map(({ id }) => id) };
  return rebased(readDraft(flagOf(actor, DRAFT_FLAG)), now, (id) => {
    const item = actor.items.get(standing.find((one) => one.id === id)?.raised || id);
    return item && sourceOf(item);
  });
}

/** It is stored as text, since Foundry would merge an object into the last one and split its keys at their dots. */
export const keepDraft = (actor: Actor, draft: Draft): Promise<unknown> =>
  write(actor, { [PATH]: isEmptyDraft(draft) ? null : JSON.stringify(draft) });

async function itemsAfter(actor: Actor, owned: ItemSource[], draft: Draft): Promise<ItemSource[]> {
  const ruleset = rulesetOf(actor);
  return ruleset ? draftedItems(await libraryFor(ruleset, [...owned, ...draft.added]), owned, draft) : owned;
}

/** An actor that is never stored. The cast: the League's types know only the sub-types declared to them. */
export const draftActor = (data: object): Actor =>
  new foundry.documents.Actor.implementation(structuredClone(data) as never);

/** The character as a draft would leave it, prepared like any other. */
export async function previewOf(actor: Actor, draft: Draft): Promise<Actor> {
  const { flags: _flags, ...source } = actor.toObject();
  return draftActor({
    ...draftedValues(source, draft),
    items: await itemsAfter(actor, actor.items.map(sourceOf), draft),
  });
}

/** Puts a draft on the sheet, with any `more` values of the actor's. A pool that was full stays full. */
export const storeDraft = (actor: Actor, draft: Draft, more: Data): Promise<unknown> =>
  rearrange(actor, async (owned) => ({
    items: await itemsAfter(actor, owned, draft),
    values: { ...draft.values, ...more },
  }));

export function applyDraft(actor: Actor, draft: Draft): Promise<unknown> {
  const { img } = draft.values;
  const token = img && actor.prototypeToken.texture.src === actor.img && { "prototypeToken.texture.src": img };
  return storeDraft(actor, draft, { ...(token || {}), [PATH]: null });
}
