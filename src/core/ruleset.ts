import type { CharacterModel } from "./data/character.ts";
import type { ItemModel } from "./data/item.ts";
import type { Feature } from "./feature.ts";

/** All that core knows of a game. Its document types are named `<id>-<kind>`, and its name is `Ruleset.<id>`. */
export interface Ruleset {
  id: string;
  actors: Record<string, typeof CharacterModel>;
  items: Record<string, typeof ItemModel>;
  /** The picture of a new actor, by type. */
  portraits: Record<string, string>;
  /** The text keys of its two pools. */
  poolLabels: { health: string; mana: string };
  roundSeconds(): number;
  /** Its pure rules, published as `game.facanha.rules.<id>`. */
  rules: object;
  features: Feature[];
}

export const rulesets: Ruleset[] = [];
export const coreFeatures: Feature[] = [];

export const rulesetOf = (document: { type: string } | null | undefined): Ruleset | undefined =>
  rulesets.find(({ id }) => document?.type.startsWith(`${id}-`));

export const allFeatures = (): Feature[] => [...coreFeatures, ...rulesets.flatMap(({ features }) => features)];

/** Core's features, then those of the actor's ruleset. */
export const featuresFor = (actor: Actor): Feature[] => [...coreFeatures, ...(rulesetOf(actor)?.features ?? [])];
