/** What a game gives to fights at the table. */
import type { Change } from "#engine/change.ts";
import type { placeOf } from "#host/foundry/scene.ts";
import type { Simulation } from "#engine/battle/fighting.ts";
import type { Data } from "#engine/system.ts";
import type { Ruleset } from "#host/ruleset.ts";
import type { Teller } from "#ui/actions/card.ts";

/** What the narrator has said of a scene. */
export type Conditions = ReturnType<typeof placeOf>;

/** `Record` is a rolled attack, as the game's own card stores it. */
export interface BattlePart<Record = unknown> extends Teller<Record> {
  /** Imported when called. A forecast's workers find it as `battle/rules/simulation.ts`. */
  simulation(): Promise<Simulation>;
  /** What an actor's attacks need fetched for a forecast, such as stunts, as plain data. The conditions are its scene's unless given. */
  supplies?(actor: Actor, conditions?: Conditions): Promise<unknown>;
  /** What the rules take for a plain attack on a target, just as if it were made alone. `together` attack that target. */
  choices(actor: Actor, attack: string, target: Actor, together: number): unknown;
  /** How its heroes are rewarded: the label of its plain award button, the unit's name, and what so many do to a hero. */
  award: { label: TextKey; unit: TextKey; text(amount: number): string; changes(amount: number): Change[] };
  /** Its rules ask whether a scene is dark or under water. */
  heedsPlace?: boolean;
  /** A record, from one that a group's card of format 2 stored. */
  upgradeTo3?(stored: unknown): Record;
  /** One NPC's attack, on its game's own card. With no target, its dialog opens. */
  attack(actor: Actor, attack: string, target: Actor | undefined): unknown;
  /** The tests that a button can roll, by the ids that `useShortcut` takes. */
  tests: { id: string; label: TextKey }[];
  /** Buttons for one member of an encounter, such as calling for a minion's death test. */
  extras?(actor: Actor): { label: TextKey; icon: string; run(): unknown }[];
}

declare module "#host/feature.ts" {
  interface Feature {
    battle?: BattlePart;
  }
}

export const battlePartOf = (ruleset: Ruleset | undefined): BattlePart | undefined =>
  ruleset?.features.find(({ battle }) => battle)?.battle;

/** By each actor's UUID. */
export const suppliesFor = async (
  part: BattlePart | undefined,
  actors: readonly Actor[],
  conditions?: Conditions,
): Promise<Data> =>
  Object.fromEntries(
    await Promise.all(actors.map(async (actor) => [actor.uuid, await part?.supplies?.(actor, conditions)])),
  );
