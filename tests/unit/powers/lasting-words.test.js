/** Carried rules, the target's numbers, innate spells, permanent PM and wounds that do not regenerate. */
import { describe, expect, test } from "vitest";
import { priceOf } from "#age/magic/rules/cast.ts";
import { VOCABULARY as AGE } from "#age/vocabulary.ts";
import { VOCABULARY as ALPHA } from "#alpha/vocabulary.ts";
import { adjust } from "#engine/change.ts";
import { unpairedWords } from "#engine/powers/carried.ts";
import { faultsOf, readRule } from "#engine/powers/read.ts";
import { ageCast } from "../support/actions.js";
import { ageCharacter, ageWorld, alphaCharacter, alphaWorld, health, item, mana } from "../support/memory.js";
import { use } from "../support/packs.js";

const rule = (when, verbs, more) => ({ when: { type: when }, do: verbs, ...more });
const onTargets = (verbs, more) => rule("use", verbs, { to: { type: "targets" }, ...more });
const LIFTED = { until: { type: "lifted" } };
const keysOf = (problems) => problems.map(({ key }) => key);

/** Ana holds the rules. Rex has 2 and Ogro 4 in the characteristic that gives health. */
const GAMES = [
  {
    name: "3D&T",
    vocabulary: ALPHA,
    stat: "R",
    // Rex needs 0 or less, and Ogro 2.
    easierFor: { test: { characteristic: "H", modifier: "alvo.R - 2 * F" }, dice: [2] },
    world: (...rules) =>
      alphaWorld([
        alphaCharacter("npc", "Ana", { R: 4, F: 1 }, { items: [item("alpha-advantage", "Poder", { rules })] }),
        alphaCharacter("npc", "Rex", { R: 2 }),
        alphaCharacter("npc", "Ogro", { R: 4 }),
      ]),
  },
  {
    name: "AGE",
    vocabulary: AGE,
    stat: "Constituição",
    easierFor: { test: { attribute: "strength", target: "Magia + 10 - alvo.Constituição" }, dice: [1, 4, 5] },
    world: (...rules) =>
      ageWorld([
        ageCharacter("npc", "Ana", { constitution: 2, magic: 4 }, { items: [item("age-talent", "Poder", { rules })] }),
        ageCharacter("npc", "Rex", { constitution: 2 }),
        ageCharacter("npc", "Ogro", { constitution: 4 }),
      ]),
  },
];

const lost = (world, who) => world.character(who).numbers.max.health - health(world, who);

describe.each(GAMES)("in $name", ({ vocabulary, stat, easierFor, world: worldWith }) => {
  test("one roll meets each target with its own numbers", () => {
    const world = worldWith(onTargets([{ type: "damage", amount: `1d6 + 2 * alvo.${stat} - 5` }]));
    use(world, "Ana", "Poder", { targets: ["Rex", "Ogro"], dice: [3] });
    expect([lost(world, "Rex"), lost(world, "Ogro")]).toEqual([2, 6]);
  });

  test("each target's test is by its own numbers", () => {
    const world = worldWith(
      onTargets([{ type: "damage", amount: "1" }], { resisted: { type: "test", ...easierFor.test } }),
    );
    const { targets } = use(world, "Ana", "Poder", {
      targets: ["Rex", "Ogro"],
      dice: [...easierFor.dice, ...easierFor.dice],
    });
    expect(targets.map(({ resistance }) => resistance.resisted)).toEqual([false, true]);
  });

  test("the target's numbers are refused with no target, in a price and as a count of dice", () => {
    const theirs = `alvo.${stat}`;
    const refused = [
      rule("use", [{ type: "heal", amount: theirs }]),
      onTargets([{ type: "heal", amount: "1" }], { cost: [{ type: "mana", amount: theirs }] }),
      onTargets([{ type: "heal", amount: `(${theirs})d6` }]),
    ];
    for (const one of refused) expect(keysOf(faultsOf(vocabulary, one, "item"))).toEqual(["Rule.Idle.theirs"]);
  });

  test("a carried rule acts only for the bearer, with the PM that were spent, until it is undone", () => {
    const world = worldWith(
      onTargets([{ type: "carry" }], { ...LIFTED, cost: [{ type: "manaRange", least: "1", most: "5" }] }),
      rule("damaged", [{ type: "heal", amount: "PM" }], { if: [{ type: "carried" }] }),
    );
    use(world, "Ana", "Poder", { targets: ["Rex"], spent: 3 });
    const [given] = world.play.receiptsOf("Rex");
    for (const who of ["Ana", "Rex"]) world.apply(who, [adjust("health", -5)]);
    expect([lost(world, "Ana"), lost(world, "Rex")]).toEqual([5, 2]);
    world.undo(given);
    expect(world.character("Rex").effects).toEqual([]);
  });

  test("each of carry and carried is refused without the other", () => {
    const pair = [
      onTargets([{ type: "carry" }], LIFTED),
      rule("damaged", [{ type: "heal" }], { if: [{ type: "carried" }] }),
    ];
    const problems = (stored, all) => keysOf(unpairedWords(vocabulary, readRule(vocabulary, stored).rule, all));
    expect(pair.flatMap((one) => problems(one, [one]))).toEqual(["Rule.Idle.nothingCarried", "Rule.Idle.neverCarried"]);
    expect(pair.flatMap((one) => problems(one, pair))).toEqual([]);
  });

  test("permanent PM leave the maximum, take no discount, and come back if undone", () => {
    const world = worldWith(
      rule("use", [{ type: "remind", text: "!" }], { cost: [{ type: "mana", amount: "5", each: "forGood" }] }),
      rule("always", [{ type: "multiply", amount: "1/2", value: "manaCost" }]),
    );
    const pool = () => [mana(world, "Ana"), world.character("Ana").numbers.max.mana];
    use(world, "Ana", "Poder");
    use(world, "Ana", "Poder");
    expect(pool()).toEqual([10, 10]);
    world.undo(world.play.receiptsOf("Ana")[0]);
    expect(pool()).toEqual([15, 15]);
  });

  test("regeneration stops at the wounds that it cannot mend, which other healing reaches last", () => {
    const world = worldWith(
      rule("use", [{ type: "heal", amount: "1", each: "turn" }], LIFTED),
      rule("damaged", [{ type: "noheal", amount: "dano" }]),
    );
    world.edit("Ana", [adjust("health", -4)]);
    world.apply("Ana", [adjust("health", -6)]);
    use(world, "Ana", "Poder");
    world.advance(3600);
    expect(lost(world, "Ana")).toBe(6);
    world.apply("Ana", [adjust("health", 4)]);
    world.edit("Ana", [adjust("health", -3)]);
    world.advance(3600);
    expect(lost(world, "Ana")).toBe(2);
  });
});

test.each([
  ["half", 3],
  ["free", 0],
])("AGE: an innate spell of 5 PM, at the price “%s”, costs %i, and another still 5", (price, cost) => {
  const rules = [rule("always", [{ type: "innate", price, items: [{ uuid: "", name: "Raio" }] }])];
  const items = [
    item("age-talent", "Dom", { rules }),
    ...["Raio", "Gelo"].map((name) => item("age-spell", name, { cost: 5 })),
  ];
  const world = ageWorld([ageCharacter("npc", "Ana", { magic: 3 }, { items })]);
  const paid = (spell) => priceOf(world.ask(ageCast(world.snapshot, { who: "Ana", key: "" }, { spell })).outcome);
  expect([paid("Raio"), paid("Gelo")]).toEqual([cost, 5]);
});

test("3D&T: a spell that is free twice a day needs no school, and cannot be cast a third time", () => {
  const spell = item("alpha-spell", "Voz", {
    schools: ["spirit"],
    rules: [rule("use", [{ type: "remind", text: "!" }], { cost: [{ type: "mana", amount: "4" }] })],
  });
  const free = rule("paying", [{ type: "innate", price: "free", items: [{ uuid: "", name: "Voz" }] }], {
    if: [{ type: "uses", amount: "2", per: "day" }],
  });
  const world = alphaWorld([
    alphaCharacter("npc", "Ana", { R: 2 }, { items: [spell, item("alpha-advantage", "Dom", { rules: [free] })] }),
  ]);
  const cast = () => (use(world, "Ana", "Voz", { picks: { "Dom:0": true } }), mana(world, "Ana"));
  expect([cast(), cast()]).toEqual([10, 10]);
  expect(cast).toThrow("Alpha.Refusal.noSchool");
});
