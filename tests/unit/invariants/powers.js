/** A game's walk with powers: everyone holds rules of each kind, and uses them in any order. */
import assert from "node:assert/strict";
import { powersOf } from "#engine/powers/offers.ts";
import { readRule } from "#engine/powers/read.ts";
import { landingsAt, mustResist } from "#engine/powers/landing.ts";
import { resist } from "#engine/powers/use.ts";
import { beginAndPay } from "#engine/action/action.ts";
import { powerAction } from "#engine/action/power.ts";
import { set } from "#engine/change.ts";
import { hasStatus } from "#engine/character.ts";
import { item } from "../support/memory.js";

const mana = (amount, each = "once") => ({ type: "mana", amount, each });
const use = (cost, verb, to, until, more) => ({
  when: { type: "use" },
  cost,
  do: [verb],
  to: { type: to },
  until,
  ...more,
});
const onceA = (per) => ({ if: [{ type: "uses", amount: "1", per }] });
const blind = { type: "condition", status: "blind" };

const SHARED = [
  use([mana("1")], mana("1", "turn"), "targets", { type: "turns", amount: "1d3" }),
  use([mana("1", "turn")], blind, "targets", { type: "kept" }),
  use([mana("1", "turn")], blind, "targets", { type: "keptOrDamage" }, { resisted: { type: "luck" } }),
  use([mana("1")], mana("1", "turn"), "self", { type: "kept" }),
  use([{ type: "health", amount: "2" }], mana("1d6"), "self", null),
  use([], blind, "targets", { type: "turnsOrDamage", amount: "2" }, onceA("fight")),
  use([], blind, "targets", { type: "fight" }, onceA("day")),
  use([], blind, "targets", { type: "rest" }, onceA("rest")),
  use([], blind, "self", { type: "nextTurn" }),
  use([], blind, "targets", { type: "time", amount: "1", unit: "minute" }),
  { when: { type: "damaged" }, cost: [mana("1")], do: [blind], until: { type: "damage" } },
  { when: { type: "fightStart" }, do: [mana("2")] },
  { when: { type: "resting" }, do: [{ type: "lift", status: "blind" }] },
  { when: { type: "turnStart" }, do: [mana("1")], ...onceA("fight") },
];

const moves = {
  usePower: [
    20,
    (walk) => {
      const { world } = walk;
      const { game, snapshot } = world;
      const who = walk.someone();
      const { key } = walk.pick(powersOf(game.vocabulary, snapshot, world.character(who)));
      const targets = walk.chance() ? [walk.someone()] : [walk.someone(), walk.someone()];
      let used = walk.run((now) => beginAndPay(powerAction(game), now, { who, key: "" }, { power: key, targets })).use;
      used.targets.forEach((target, index) =>
        walk.later(() => {
          if (mustResist(used, target)) used = world.ask(resist(game.vocabulary, world.snapshot, used, index));
          walk.apply(
            landingsAt(game.vocabulary, world.snapshot, used, index).filter(({ key }) => key === `target${index}`),
          );
        }),
      );
    },
  ],
  payUpkeep: [
    8,
    (walk) => {
      const { world } = walk;
      const { id } = walk.pick(world.fights);
      const before = world.snapshot.characters;
      const [everyone, earlier] = [[...before.values()], world.triggered.length];
      world.nextTurn(id);
      walk.passed.add(id);
      const payer = before.get(world.current(id));
      const paid = world.triggered.slice(earlier).flatMap(({ upkeep }) => upkeep.filter((one) => one.paid));
      const isFelt = ({ flags: { key, upkeep } }) =>
        upkeep &&
        everyone.some(
          (one) =>
            !hasStatus(one, "dead") &&
            one.effects.some(({ flags: { source } }) => source?.who === payer.id && source.key === key),
        );
      assert(paid.length <= (payer?.effects.filter(isFelt).length ?? 0), "a power with no effect left was paid for");
    },
  ],
  giveOrder: [
    1,
    (walk) => {
      const key = `Powers:${SHARED.findIndex(({ when }) => when.type === "damaged")}`;
      walk.world.edit(walk.someone(), [set("system.orders", [{ key, order: walk.pick(["ask", "always", "never"]) }])]);
    },
  ],
};

function checkStacking({ effects }) {
  const powers = effects.flatMap(({ flags }) => flags.power ?? []);
  assert.equal(new Set(powers).size, powers.length, `a power stacks: ${powers}`);
}

/** `own` are rules in the game's own words, held by an item of `type`. */
export function withPowers(walk, type, own) {
  const rules = [...SHARED, ...own];
  const { vocabulary } = walk.world([]).game;
  for (const rule of rules) assert.deepEqual(readRule(vocabulary, rule).problems, [], JSON.stringify(rule));
  const held = item(type, "Powers", { rules });
  return {
    ...walk,
    cast: () => walk.cast().map((one) => ({ ...one, items: [...one.items, held] })),
    moves: { ...walk.moves, ...moves },
    check(character) {
      walk.check(character);
      checkStacking(character);
    },
  };
}
