/** 3D&T's part of the walk. */
import assert from "node:assert/strict";
import { answerHold, applyHealing, cast, medicine, startHold, takeFall, useEnergy } from "../alpha/steps.js";
import { defend } from "#alpha/attack/rules/defend.ts";
import { deathTest, decideFate, raise } from "#alpha/death/rules/death-test.ts";
import { awardChanges, purchaseChanges } from "#alpha/experience/rules/experience.ts";
import { takeRest } from "#alpha/rest/rules/take-rest.ts";
import { set } from "#engine/change.ts";
import { hasStatus, poolOf } from "#engine/character.ts";
import { alphaCharacter, alphaWorld, item } from "../support/memory.js";
import { attackSpell, healingSpell, traitRules } from "../support/rules.js";
import { applyDamage, alphaAttack as attack } from "../support/actions.js";

const items = [
  item("alpha-advantage", "Energia Extra", { rules: traitRules("extraEnergy") }),
  item("alpha-spell", "Brasa", attackSpell(2, 3, "1d6+1", "fire")),
  item("alpha-spell", "Alívio", healingSpell(1, "1d6")),
];

const inState = (walk, fits) => walk.pick(walk.those(({ system }) => fits(system.death))).id;
const MARKS = [
  ["air", "free"],
  ["air", "free"],
  ["air", "atEase"],
  ["air", "strained"],
];
for (const mark of ["noFood", "noSleep"]) MARKS.push([mark, true], [mark, false]);

const moves = {
  attack: [
    10,
    (walk) => {
      const choices = { targets: [walk.someone()], ranged: walk.chance(), ...(walk.chance(0.2) && { spell: "Brasa" }) };
      const record = walk.run(attack, walk.someone(), choices);
      walk.later(() => {
        const [aimed] = record.targets;
        const defence = aimed.defence ?? walk.run(defend, record, aimed, walk.chance());
        walk.run(applyDamage, { ...record, targets: [{ ...aimed, defence }] });
      });
    },
  ],
  healingSpell: [
    3,
    (walk) => {
      const who = walk.someone();
      const record = walk.run(cast, who, { spell: "Alívio", targets: [walk.someone()] });
      walk.later(() => walk.run(applyHealing, who, record));
    },
  ],
  extraEnergy: [2, (walk) => walk.run(useEnergy, walk.someone())],
  hold: [
    5,
    (walk) => {
      const holder = walk.someone();
      const turn = walk.run(startHold, holder, { other: walk.pick(walk.those(({ id }) => id !== holder)).id });
      if (!turn.result) walk.later(() => walk.run(answerHold, turn));
    },
  ],
  fall: [1, (walk) => walk.run(takeFall, walk.someone(), walk.int(5, 40))],
  deathTest: [
    8,
    (walk) =>
      walk.run(
        deathTest,
        inState(walk, ({ owed }) => owed.length),
      ),
  ],
  medicine: [
    3,
    (walk) =>
      walk.run(
        medicine,
        walk.someone(),
        inState(walk, ({ state }) => state !== "none"),
      ),
  ],
  fate: [
    3,
    (walk) =>
      walk.apply(
        decideFate(
          walk.world.snapshot,
          inState(walk, ({ question }) => question),
          walk.chance(),
        ).changes,
      ),
  ],
  raise: [
    2,
    (walk) =>
      walk.apply(
        raise(
          walk.world.snapshot,
          inState(walk, ({ state }) => state === "dead"),
        ).changes,
      ),
  ],
  mark: [
    3,
    (walk) => {
      const [mark, value] = walk.pick(MARKS);
      walk.world.edit(walk.someone(), [set(`system.marks.${mark}`, value)]);
    },
  ],
  rest: [
    3,
    (walk) => {
      const choices = { hours: walk.pick([2, 8]), id: walk.world.nextId(), advance: walk.chance() };
      walk.run(takeRest, [...new Set([walk.someone(), walk.someone()])], choices);
    },
  ],
  award: [2, (walk) => walk.world.apply(walk.someone(), awardChanges(10))],
  buyPoint: [
    2,
    (walk) => {
      const who = walk.someone();
      walk.world.apply(who, purchaseChanges(walk.world.snapshot, who));
    },
  ],
  turnLength: [
    1,
    (walk) => {
      walk.world.configure({ turnSeconds: walk.pick([3, 5, 10]) });
      // A timer that waits for its point in the order is stamped anew by the next turn, and ends when it did.
      walk.passed.clear();
    },
  ],
};

const STATUS_OF = { weak: "weak", unconscious: "unconscious", dying: "nearlyDead", dead: "dead" };

/** D1–D6: at 0 PV, and only then, a character has a death state or owes the test that gives one. Its status says which. */
function check(character) {
  const { death, pe, earned, hardship } = character.system;
  const down = poolOf(character, "health").value === 0;
  const shown = Object.values(STATUS_OF).filter((id) => hasStatus(character, id));
  assert.equal(death.state !== "none" || death.owed.length > 0, down, "the death state disagrees with PV");
  assert.deepEqual(shown, death.state === "none" ? [] : [STATUS_OF[death.state]], "a status contradicts the state");
  assert.equal(hasStatus(character, "defeated"), down && death.state !== "weak", "defeat disagrees with PV");
  assert(!death.question || death.state === "dying", "the narrator is asked about someone who is not dying");
  for (const [name, value] of Object.entries({ pe, earned, ...hardship })) assert(value >= 0, `${name} is ${value}`);
}

export const ALPHA_WALK = {
  world: alphaWorld,
  cast: () => [
    alphaCharacter("hero", "Kenji", { F: 4, H: 2, R: 3, A: 1, PdF: 1 }, { items }),
    alphaCharacter("hero", "Kai", { F: 1, H: 4, R: 2, A: 0, PdF: 3 }, { items }),
    alphaCharacter("npc", "Ogro", { F: 4, H: 1, R: 4, A: 2 }, { items }),
    alphaCharacter("npc", "Rato", { F: 1, H: 3, R: 0 }, { items }),
  ],
  numbers: ["R", "F"].map((name) => `system.characteristics.${name}.value`),
  statuses: [...Object.values(STATUS_OF), "defeated", "held", "asleep"],
  plainAttack: (_attacker, target) => ({ targets: [target] }),
  isUp: (character) => poolOf(character, "health").value > 0,
  moves,
  check,
};
