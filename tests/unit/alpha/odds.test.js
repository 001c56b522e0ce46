import { ALPHA } from "#alpha/game.ts";
import { powersOf } from "#engine/powers/offers.ts";
import { expect, test } from "vitest";
import { ATTACK } from "#alpha/attack/rules/make-attack.ts";
import { oddsByRow, oddsOf } from "#engine/action/odds.ts";
import { alphaCharacter, alphaWorld } from "../support/memory.js";
import { catalogue } from "../support/packs.js";

const { items } = catalogue("alpha");

function oddsFor(own, theirs, choicesFor) {
  const shooter = alphaCharacter("hero", "a", { H: 3, R: 3, PdF: 3, F: 3 }, { items: items(...own) });
  const { snapshot } = alphaWorld([
    shooter,
    alphaCharacter("npc", "b", { H: 3, R: 2, A: 1 }, { items: items(...theirs) }),
  ]);
  return oddsOf(ATTACK, snapshot, "a", ATTACK.plan(snapshot, "a", { ...choicesFor, targets: ["b"] }).plan);
}

test("K2 a shot's odds count the reaction that its target has ordered", () => {
  // FA is one of 7, 8, 9, 10, 11, 15, and FD one of 5, 6, 7, 8, 9, 11: 25 pairs hurt. Deflexão adds 3, which leaves 12.
  expect(oddsFor([], [], { ranged: true }).chance).toBeCloseTo(25 / 36, 12);
  expect(oddsFor([], ["Deflexão"], { ranged: true }).chance).toBeCloseTo(12 / 36, 12);
});

test("an attack that does no damage has a chance, and no mean damage", () => {
  const [{ id }] = items("Paralisia/advantage");
  const { snapshot } = alphaWorld([alphaCharacter("hero", "a", {}, { items: items("Paralisia/advantage") })]);
  const { key } = powersOf(ALPHA.vocabulary, snapshot, snapshot.characters.get("a")).find(
    ({ held }) => held.holder.id === id,
  );
  expect(oddsFor(["Paralisia/advantage"], [], { power: key })).toEqual({
    chance: expect.closeTo(25 / 36, 12),
    harm: 0,
  });
});

test("K5 copies of a foe share their odds only while nothing tells them apart", () => {
  const foes = [..."bcde"].map((id) => alphaCharacter("npc", id, { H: 4, R: 2, A: id === "e" ? 2 : 0 }));
  const world = alphaWorld([alphaCharacter("hero", "a", { H: 3, F: 3 }), ...foes]);
  world.startFight([..."abcde"]);
  world.commit({ outcome: null, changes: [], tallies: [{ who: "d", name: "dodge", count: 4 }] });
  const { snapshot } = world;
  const odds = oddsByRow(ATTACK, snapshot, "a", ATTACK.plan(snapshot, "a", { targets: [..."bcde"] }).plan);
  // FA 7, 8, 9, 10, 11 or 15 beats an FD of 5 to 10 in 26 pairs, and one of 7, 8, 9, 10, 11 or 14 in 16. A dodge works on a 1.
  const expected = [(26 / 36) * (5 / 6), (26 / 36) * (5 / 6), 26 / 36, (16 / 36) * (5 / 6)];
  expect([0, 1, 2, 3].map((at) => odds(at).chance)).toEqual(expected.map((one) => expect.closeTo(one, 12)));
});
