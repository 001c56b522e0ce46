import { isBehind } from "./convert.ts";

/** What is migrated as one: an actor with its items, or an item that nobody owns. */
export type Target = Actor | Item;

export type Pack = foundry.documents.collections.CompendiumCollection.Any;

export const withItems = (target: Target): Target[] =>
  target instanceof foundry.documents.Actor ? [target, ...target.items] : [target];

/** How many of its documents are in an older format. What an unlinked token inherits is left to its base actor. */
export function countBehind(target: Target, format: number): number {
  const token = target instanceof foundry.documents.Actor ? target.token : null;
  const behind = withItems(target).filter(({ _source }) => isBehind(_source, format));
  if (!token || !behind.length) return behind.length;
  const { items = [] } = (token.toObject().delta ?? {}) as { items?: { _id: string }[] };
  return behind.filter((one) => one === target || items.some(({ _id }) => _id === one.id)).length;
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
