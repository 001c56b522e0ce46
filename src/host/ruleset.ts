import type { CardKind } from "#host/cards/kind.ts";
import type { CharacterModel } from "#host/data/character.ts";
import type { ItemModel } from "#host/data/item.ts";
import type { Game } from "#engine/game.ts";
import type { Feature } from "./feature.ts";

/** A ruleset's id is the last part of the key of its name. */
export type RulesetId = TextKey extends infer Key ? (Key extends `Ruleset.${infer Id}` ? Id : never) : never;

/** All that core knows of a game. Its document types are named `<id>-<kind>`, and its name is `Ruleset.<id>`. */
export interface Ruleset {
  id: RulesetId;
  features: Feature[];
  actors: Record<string, typeof CharacterModel>;
  items: Record<string, typeof ItemModel>;
  /** The picture of a new actor, by type. */
  portraits: Record<string, string>;
  /** The text keys of its two pools. */
  poolLabels: { health: TextKey; mana: TextKey };
  game: Game;
  /** The world's rulings, for snapshots. */
  settings(): unknown;
  /** Its pure rules, published as `game.facanha.rules.<id>`. */
  rules: object;
}

export const rulesets: Ruleset[] = [];

/** The features that serve every ruleset. */
export const sharedFeatures: Feature[] = [];

export const rulesetOf = (document: { type: string } | null | undefined): Ruleset | undefined =>
  rulesets.find(({ id }) => document?.type.startsWith(`${id}-`));

export const allFeatures = (): Feature[] => [...sharedFeatures, ...rulesets.flatMap(({ features }) => features)];

/** The shared features, then a ruleset's. */
export const featuresOf = (ruleset: Ruleset | undefined): Feature[] => [
  ...sharedFeatures,
  ...(ruleset?.features ?? []),
];

export const featuresFor = (actor: Actor): Feature[] => featuresOf(rulesetOf(actor));

/** The kinds of card, by message sub-type. */
export const cardKinds = new Map<string, CardKind>();
