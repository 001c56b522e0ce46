import { storedAt } from "#host/foundry/documents.ts";
import type { Data } from "#engine/system.ts";
import { formatOf } from "./format.ts";

/** One document to migrate. */
export interface Target {
  document: Actor | Item | ChatMessage;
  format: number;
  /** The data that is the document's own. */
  system: Data;
  /** For an unlinked token and its items: the id of the base actor. */
  base?: string;
}

type Stored = Target["document"];

const own = (document: Stored): Target => ({
  document,
  format: formatOf(document._source),
  system: storedAt(document, "system") as Data,
});

export const withItems = (document: Stored): Target[] =>
  [...(document instanceof foundry.documents.Actor ? document.items : []), document].map(own);

/** What an unlinked token stores apart from its base actor. The rest follows when the base is migrated. */
function tokenTargets(token: TokenDocument): Target[] {
  const { actor } = token;
  if (token.actorLink || !actor) return [];
  const delta = (token.toObject().delta ?? {}) as { system?: Data; items?: { _id: string }[] };
  const items = (delta.items ?? []).flatMap(({ _id }) => actor.items.get(_id) ?? []).map(own);
  return [...items, { ...own(actor), system: delta.system ?? {} }].map((target) => ({
    ...target,
    base: actor.id ?? "",
  }));
}

/** Tokens come first: until a token is stamped, its format is its base actor's. */
export const worldTargets = (): Target[] => [
  ...game.scenes.contents.flatMap((scene) => scene.tokens.contents.flatMap(tokenTargets)),
  ...[...game.actors, ...game.items, ...game.messages].flatMap(withItems),
];

export const worldPacks = (): foundry.documents.collections.CompendiumCollection.Any[] =>
  game.packs.filter(({ metadata }) => metadata.packageType === "world" && ["Actor", "Item"].includes(metadata.type));

/** Stored documents that failed validation, and so are in no collection. */
export const invalidIds = (): string[] =>
  [game.actors, game.items, game.messages].flatMap(({ invalidDocumentIds }) => [...invalidDocumentIds]);
