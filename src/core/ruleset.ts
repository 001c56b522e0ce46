import type { CardKind } from "./cards/kind.ts";
import type { CharacterModel } from "./data/character.ts";
import type { ItemModel } from "./data/item.ts";
import type { Feature, Module, Setup } from "./feature.ts";

/** All that core knows of a game. Its document types are named `<id>-<kind>`, and its name is `Ruleset.<id>`. */
export interface Ruleset extends Module {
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
}

export const rulesets: Ruleset[] = [];

export const core: Module = { setups: [], load: () => import("./features.ts") };

export const rulesetOf = (document: { type: string } | null | undefined): Ruleset | undefined =>
  rulesets.find(({ id }) => document?.type.startsWith(`${id}-`));

export const allSetups = (): Setup[] => [core, ...rulesets].flatMap(({ setups }) => setups);

/** The kinds of card that are loaded, by message sub-type. */
export const cardKinds = new Map<string, CardKind>();

const loaded = new Map<Module, Feature[]>();

/** Loads core's features and those of some rulesets, and gives them in that order. */
export async function loadFeatures(...wanted: (Module | undefined)[]): Promise<Feature[]> {
  const modules = [...new Set([core, ...wanted])].filter((module) => module !== undefined);
  const lists = modules.map(async (module) => {
    const features = loaded.get(module) ?? (await module.load()).features;
    loaded.set(module, features);
    for (const kind of features.flatMap(({ cards }) => cards ?? [])) cardKinds.set(kind.type, kind);
    return features;
  });
  return (await Promise.all(lists)).flat();
}

/** Core's features, then those of the actor's ruleset, once `loadFeatures` has brought them. */
export const featuresFor = (actor: Actor): Feature[] =>
  [core, rulesetOf(actor)].flatMap((module) => (module && loaded.get(module)) ?? []);
