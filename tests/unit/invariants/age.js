/** AGE's part of the walk. */
import assert from "node:assert/strict";
import { PLAIN_ACTIONS, act } from "#age/turns/rules/take-action.ts";
import { SETBACKS, attemptAt, sufferSetback } from "#age/advanced/rules/attempt.ts";
import { buyStunt } from "#age/stunts/rules/buy.ts";
import { resist } from "#age/magic/rules/cast.ts";
import { dyingTest, firstAidTo, rollLoss, rollTrauma, ruleOnDying } from "#age/harm/rules/dying-test.ts";
import { mustResist, strikeApplications } from "#age/attack/rules/strike-landing.ts";
import { stuntsFitting } from "#age/attack/rules/strike.ts";
import { maintain, upkeepsOf } from "#age/magic/rules/upkeep.ts";
import { hasStatus, poolOf } from "#engine/character.ts";
import { parts, spell, stunt, weapon } from "../age/fighters.js";
import { ageCharacter, ageWorld, item } from "../support/memory.js";
import { damageRules, healingRules, keptRules } from "../support/rules.js";
import { nextWeek, weeklyTest } from "#age/harm/rules/weekly-tests.ts";
import { takeTest } from "#age/test/rules/held-test.ts";
import { ageAttack as attack, ageCast as cast, ageRest } from "../support/actions.js";

const GEAR = [
  weapon("Sword", { parts: parts("2d6") }),
  spell("Blast", { target: 9, rules: damageRules("2d6", { resist: "constitution" }) }),
  spell("Mend", { target: 7, rules: healingRules("1d6") }),
  spell("Gloom", { target: 7, rules: keptRules("blind"), upkeep: true }),
];
const STUNTS = [
  stunt("Stance", 1, "defense", { amount: 2 }),
  stunt("Trip", 1, "condition", { condition: "prone" }),
  stunt("Mighty", 1, "damageDice"),
];
const CLIMB = { attribute: "strength", target: 13, level: 4, limit: { type: "attempts", attempts: 9 } };
const OWED = { test: dyingTest, trauma: rollTrauma, loss: rollLoss };

const isTrauma = ({ type }) => type === "age-trauma";
const withStatus = (walk, status) => walk.pick(walk.those((one) => hasStatus(one, status)));
const land = (walk, strike, origin) =>
  walk.later(() => walk.apply(strikeApplications(walk.world.snapshot, strike, origin)));

const moves = {
  attack: [
    8,
    (walk) => {
      const origin = { who: walk.someone(), key: walk.world.nextId() };
      const choices = { weapon: "Sword", targets: [{ who: walk.someone() }], nonLethal: walk.chance(0.2) };
      let strike = walk.run(attack, origin.who, choices);
      if (strike.record.outcome.stuntPoints)
        strike = walk.run(buyStunt, origin.who, strike, walk.pick(STUNTS), stuntsFitting(strike));
      land(walk, strike, origin);
    },
  ],
  cast: [
    8,
    (walk) => {
      const origin = { who: walk.someone(), key: walk.world.nextId() };
      const choices = { spell: walk.pick(["Blast", "Mend", "Gloom"]), targets: [{ who: walk.someone() }] };
      let strike = walk.run(cast, origin, choices);
      if (mustResist(strike, strike.targets[0])) strike = walk.run(resist, strike, 0);
      land(walk, strike, origin);
    },
  ],
  maintain: [
    3,
    (walk) => {
      const caster = walk.pick(walk.those((one) => upkeepsOf(one).length));
      walk.run(maintain, caster.id, walk.pick(upkeepsOf(caster)).flags.upkeep);
    },
  ],
  act: [2, (walk) => walk.run(act, walk.someone(), walk.pick(PLAIN_ACTIONS))],
  attempt: [
    2,
    (walk) => {
      const who = walk.someone();
      walk.run(takeTest, who, attemptAt({ ...CLIMB, participants: [who] }, CLIMB, []));
      const attempt = { test: "climb", attempt: walk.world.nextId() };
      walk.apply([sufferSetback(walk.world.snapshot, who, attempt, walk.pick(SETBACKS.slice(0, -1)))]);
    },
  ],
  owedRoll: [
    8,
    (walk) => {
      const owed = walk
        .those(() => true)
        .flatMap(({ id, system }) => Object.entries(system.owed).map((o) => [id, ...o]));
      const [who, fall, roll] = walk.pick(owed.filter((one) => one[2]));
      walk.run(OWED[roll], who, fall);
    },
  ],
  firstAid: [2, (walk) => walk.run(takeTest, walk.someone(), firstAidTo(withStatus(walk, "dying").id))],
  ruling: [1, (walk) => walk.apply(ruleOnDying(withStatus(walk, "dying"), walk.chance(0.3)).changes)],
  weeklyTest: [
    3,
    (walk) => {
      const { id, items } = walk.pick(walk.those((one) => one.items.some(isTrauma)));
      walk.run(takeTest, id, weeklyTest(walk.pick(items.filter(isTrauma).flatMap((one) => nextWeek(one) ?? []))));
    },
  ],
  rest: [
    3,
    (walk) => {
      const choices = { kind: walk.pick(["short", "long"]), healer: walk.someone(), advance: walk.chance() };
      walk.run(ageRest, [...new Set([walk.someone(), walk.someone()])], choices, walk.world.nextId());
    },
  ],
};

/** H1–H3: at 0 Saúde, and only then, a character is defeated and is dying, stable, dead, or owes the test that says which. */
function check(character) {
  const { owed, fall, countdown } = character.system;
  const down = poolOf(character, "health").value === 0;
  const states = ["dying", "stable", "dead"].filter((id) => hasStatus(character, id));
  const tests = Object.keys(owed).filter((id) => owed[id] === "test");
  assert.equal(hasStatus(character, "defeated"), down, "defeat disagrees with Saúde");
  if (!down) assert.deepEqual([...states, ...tests], [], "someone with Saúde is fallen");
  else if (character.system.extra) assert(states.length <= 1, `an extra is ${states}`);
  else assert.equal(states.length + tests.length, 1, `the fallen is [${states}] and owes [${tests}]`);
  if (tests.length) assert.deepEqual(tests, [fall], "a test is owed for another fall");
  assert.equal(Boolean(countdown.world), states.includes("dying"), "the countdown disagrees with dying");
  if (down) assert.deepEqual(upkeepsOf(character), [], "the fallen keeps a spell up");
}

const ATTRIBUTES = { strength: 2, dexterity: 1, constitution: 1, magic: 3 };

export const AGE_WALK = {
  world: ageWorld,
  cast: () => [
    ageCharacter("hero", "Iara", ATTRIBUTES, { items: GEAR }),
    ageCharacter("hero", "Bento", ATTRIBUTES, { items: [...GEAR, item("age-trauma", "Amnesia", { kind: "amnesia" })] }),
    ageCharacter("npc", "Witch", ATTRIBUTES, { items: GEAR }),
    ageCharacter("npc", "Goblin", ATTRIBUTES, { items: GEAR, system: { extra: true } }),
  ],
  numbers: ["constitution", "magic"].map((name) => `system.attributes.${name}.value`),
  statuses: ["dead", "dying", "stable", "defeated", "unconscious", "prone", "blind"],
  plainAttack: ({ items }, who) => ({ weapon: items.find(({ type }) => type === "age-weapon").id, targets: [{ who }] }),
  isUp: (character) => poolOf(character, "health").value > 0,
  moves,
  check,
};
