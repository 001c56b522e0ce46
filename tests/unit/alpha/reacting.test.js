/** What a defender pays for a reaction, and what it gets for it. */
import { expect, it } from "vitest";
import { DEFENCE } from "#alpha/attack/rules/defence-step.ts";
import { set } from "#engine/change.ts";
import { alphaAttack } from "../support/actions.js";
import { alphaCharacter, alphaWorld, health, item, mana } from "../support/memory.js";
import { items } from "./powers-support.js";

const TWOS = { F: 2, H: 2, R: 2, A: 2, PdF: 2 };
const ruled = (type, name, rule) => item(`alpha-${type}`, name, { rules: [rule] });
const bolt = ruled("spell", "Raio", {
  when: { type: "use" },
  do: [{ type: "attack", power: "3", skill: "with", damageType: "fire" }],
  to: { type: "targets" },
});
const sidestep = ruled("advantage", "Ginga", {
  when: { type: "defending" },
  cost: [{ type: "mana", amount: "1" }],
  do: [{ type: "add", amount: "+3", value: "dodge" }],
});

/** Rex shoots at Ana, who has 10 PV and 10 PM. `answer` takes the option at a place. */
function shotAt(own, { edits = [], choices = { ranged: true } } = {}) {
  const world = alphaWorld([
    alphaCharacter("hero", "Ana", TWOS, { items: own }),
    alphaCharacter("npc", "Rex", TWOS, { items: [bolt, ...items("Arcano")] }),
  ]);
  world.edit("Ana", edits);
  world.dice = [3, 3];
  const record = world.run(alphaAttack(world.snapshot, "Rex", { targets: ["Ana"], ...choices })).outcome;
  const origin = { who: "Rex", key: "" };
  const reactions = DEFENCE.options(world.snapshot, origin, record, 0).filter(({ offer }) => offer);
  const answer = (at, ...dice) => {
    world.dice = dice;
    return world.run(DEFENCE.take(world.snapshot, origin, record, 0, { option: reactions[at].id })).outcome.targets[0];
  };
  return { record, reactions, answer, pools: () => [health(world, "Ana"), mana(world, "Ana")] };
}

it("offers a reaction in each way that it can be paid for", () => {
  const own = () => items("Deflexão", "Energia Vital", "Restrição de Poder");
  const ways = shotAt(own()).reactions.map(({ offer }) => offer.paying?.label);
  expect(ways).toEqual([undefined, "pagar com PV", "sob a restrição"]);
  const left = ways.map((_way, at) => {
    const { answer, pools } = shotAt(own());
    // H2×2 + A2 + 3.
    expect(answer(at, 3).defence.blows[0].fd.total).toBe(9);
    return pools();
  });
  expect(left).toEqual([
    [10, 8],
    [6, 10],
    [10, 6],
  ]);
});

it("offers someone with no PM only the way that takes none", () => {
  const { reactions } = shotAt(items("Deflexão", "Energia Vital"), { edits: [set("system.mana.value", 0)] });
  expect(reactions.map(({ offer }) => offer.paying?.label)).toEqual(["pagar com PV"]);
});

it("does not price a reaction to a spell as a spell of the defender's", () => {
  const { record, answer, pools } = shotAt(items("Deflexão", "Alquimista"), { choices: { power: "Raio:0" } });
  expect(record.facts.itemType).toBe("alpha-spell");
  answer(0, 3);
  expect(pools()).toEqual([10, 8]);
});

it("dodges for whoever pays to dodge better", () => {
  const { answer, pools } = shotAt([sidestep]);
  // H2 − H2 + 3.
  expect(answer(0, 3).defence).toMatchObject({ damage: 0, dice: { blows: [{ dodge: { value: 3, success: true } }] } });
  expect(pools()).toEqual([10, 9]);
});

it("charges no standing order for a better dodge that is never tried", () => {
  const edits = [set("system.dodge.order", "never"), set("system.orders", [{ key: "Ginga:0", order: "always" }])];
  const { record, pools } = shotAt([sidestep], { edits });
  expect(record.targets[0].defence.blows[0].fd.total).toBe(7);
  expect(pools()).toEqual([10, 10]);
});
