import { isBehind } from "./format.ts";

/** What is migrated as one: an actor with its items, or an item that nobody owns. */
export type Target = Actor | Item;

export type Pack = foundry.documents.collections.CompendiumCollection.Any;

export const withItems = (target: Target): Target[] =>
  target instanceof foundry.documents.Actor ? [target, ...target.items] : [target];

/** Without those that an unlinked token inherits, which are left to its base actor. */
export function ownItems(target: Target): Item[] {
  if (!(target instanceof foundry.documents.Actor)) return [target];
  if (!target.token) return target.items.contents;
  const { items = [] } = (target.token.toObject().delta ?? {}) as { items?: { _id: string }[] };
  return items.flatMap(({ _id }) => target.items.get(_id) ?? []);
}

/** How many of its documents are in an older format. */
export function countBehind(target: Target, format: number): number {
  const isOlder = ({ _source }: Target): boolean => isBehind(_source, format);
  // This runs for every token at each launch, and reading a delta copies it.
  if (!withItems(target).some(isOlder)) return 0;
  return [...new Set([target, ...ownItems(target)])].filter(isOlder).length;
}

export const tokenActors = (tokens: Iterable<TokenDocument>): Actor[] =>
  [...tokens].flatMap(({ actorLink, actor }) => (!actorLink && actor) || []);

/** Tokens come first: until a token is stamped, its format is its base actor's. */
export const worldTargets = (): Target[] => [
  ...game.scenes.contents.flatMap(({ tokens }) => tokenActors(tokens)),
  ...game.actors,
  ...game.items,
];

export const worldPacks = (): Pack[] =>
  game.packs.filter(({ metadata }) => metadata.packageType === "world" && ["Actor", "Item"].includes(metadata.type));

/** Stored documents that failed validation, and so are in no collection. */
export const invalidIds = (): string[] =>
  [game.actors, game.items, game.messages].flatMap(({ invalidDocumentIds }) => [...invalidDocumentIds]);
