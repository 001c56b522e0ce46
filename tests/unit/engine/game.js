/** A game with one rule, for testing the engine apart from ours: whoever is at 0 is down, and owes a test. */
import { moved, set, setStatus } from "#engine/change.ts";
import { hasStatus, poolOf } from "#engine/character.ts";
import { Memory } from "#engine/memory.ts";
import { SHARED_WORDS } from "#engine/powers/shared.ts";
import { Vocabulary } from "#engine/powers/vocabulary.ts";
import { withEffects } from "#engine/terms.ts";
import { NO_TURN } from "#engine/turns.ts";

export const GAME = {
  id: "toy",
  vocabulary: new Vocabulary(SHARED_WORDS, { usedItems: [], statuses: [] }),
  turnSeconds: ({ turnSeconds }) => turnSeconds,
  prepares: ["system.health.override"],
  prepare: ({ system, effects }) => ({
    max: {
      health: withEffects(
        effects.flatMap(({ changes }) => changes),
        "system.health.max",
        system.health.override,
      ),
      mana: 10,
    },
  }),
  canAct: (character) => !hasStatus(character, "down"),
  settle(character, update) {
    if (poolOf(character, "health").value) return [setStatus("down", false), set("system.fall", "none")];
    const falls = character.system.fall === "none" || moved(update, "health")?.asked < 0;
    return [setStatus("down", true), ...(falls ? [set("system.fall", "owed")] : [])];
  },
  *startTurn(_snapshot, who) {
    return yield* result(who, [set("system.actions", 0)], { key: "turn" });
  },
};

/** A procedure that only gives some changes. */
export function* result(who, changes, { key = "main", ...rest } = {}) {
  return { outcome: null, changes: [{ who, key, changes }], ...rest };
}

export const toy = (id, health = 10) => ({
  id,
  name: id,
  type: "toy",
  items: [],
  effects: [],
  system: {
    health: { value: health, override: health },
    mana: { value: 10, override: null },
    hiddenWounds: { health: 0, mana: 0 },
    kinds: "",
    switches: [],
    orders: [],
    turn: NO_TURN,
    rested: { at: 0, world: "", seconds: 0, by: "" },
    fall: "none",
    actions: 0,
  },
});

export function worldOf(ids, options) {
  const world = new Memory(GAME, { turnSeconds: 10 }, options);
  for (const id of ids) world.add(typeof id === "string" ? toy(id) : id);
  return world;
}
