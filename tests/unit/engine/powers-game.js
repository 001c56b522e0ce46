/** The toy game with a few words of its own, for testing the rules that every game shares. */
import { vi } from "vitest";
import { adjust } from "#engine/change.ts";
import { Memory } from "#engine/memory.ts";
import { AMOUNT_EACH, RESIST_RESULT, needsLasting } from "#engine/powers/each.ts";
import { SHARED_WORDS } from "#engine/powers/shared.ts";
import { sheetOf } from "#engine/powers/sheet.ts";
import { struck } from "#engine/powers/due.ts";
import { playAction } from "#engine/action/play.ts";
import { powerAction } from "#engine/action/power.ts";
import { Vocabulary } from "#engine/powers/vocabulary.ts";
import { roll } from "#engine/procedure.ts";
import { withEffects } from "#engine/terms.ts";
import { GAME as TOY, toy } from "./game.js";
import { changesOn } from "#engine/character.ts";

const verb = (type, sign) => ({
  part: "do",
  type,
  parameters: AMOUNT_EACH,
  problem: needsLasting,
  lands: (_word, { amount }) => [adjust("health", sign * amount)],
});

const WORDS = [
  verb("damage", -1),
  verb("heal", 1),
  { part: "value", type: "attack", moments: ["attacking"], dice: true },
  { part: "value", type: "life", key: "system.health.max" },
  {
    part: "resisted",
    type: "die",
    parameters: { result: RESIST_RESULT },
    *test(_word, _against, _snapshot, { id }) {
      const dice = yield* roll(id, "resist", 1);
      return { resisted: dice[0] >= 4, dice, says: { key: "" } };
    },
  },
];

export const VOCABULARY = new Vocabulary([...SHARED_WORDS, ...WORDS], {
  usedItems: ["weapon"],
  statuses: [{ value: "asleep" }],
});

export const GAME = {
  ...TOY,
  vocabulary: VOCABULARY,
  prepare: (character) => ({
    max: {
      health: withEffects(
        [...changesOn(character), ...sheetOf(VOCABULARY, character).changes],
        "system.health.max",
        character.system.health.override,
      ),
      mana: 10,
    },
  }),
};

/** Words may be given by their types alone. */
export function rule(when, verbs, parts = {}) {
  const word = (one) => (typeof one === "string" ? { type: one } : Array.isArray(one) ? one.map(word) : one);
  return Object.fromEntries(
    Object.entries({ when, do: [verbs].flat(), ...parts }).map(([key, one]) => [key, word(one)]),
  );
}

export const thing = (name, rules, { type = "trait", ...system } = {}) => ({
  id: name,
  name,
  type,
  active: true,
  changes: [],
  flags: {},
  system: { rules: [rules].flat(), ...system },
});

/** Characters with 30 health and 10 PM, given as their items by id. */
export function worldWith(holders, { played = false, ...options } = {}) {
  const world = new Memory(GAME, { turnSeconds: 10 }, options);
  for (const [id, items] of Object.entries(holders)) world.add({ ...toy(id, 30), items, played });
  return world;
}

/** Uses an item's first rule to its end. Gives what it paid, and each target's receipt. */
export function use(world, who, item, choice = {}) {
  const commit = vi.spyOn(world, "commit");
  const { use: outcome } = playAction(world, powerAction(GAME), who, { power: `${item}:0`, ...choice }, "narrator");
  const [paid, ...later] = commit.mock.results.map(({ value }) => value);
  commit.mockRestore();
  const landed = later.flatMap(({ receipts }) => receipts).filter(({ id }) => /\.(target|back)\d+$/.test(id));
  return { paid, landed, outcome };
}

export const strike = (world, by, target, amount, item) =>
  world.apply(target, [adjust("health", -amount), struck({ by, item })]);
