/** What Ana and Rex do in 3D&T, and what could be rolled for each at any time. */
import { defend } from "#alpha/attack/rules/defend.ts";
import { pointsFor, purchaseProblems } from "#alpha/builder/rules/purchases.ts";
import { extraActions } from "#alpha/character/rules/actions.ts";
import { deathDice } from "#alpha/death/rules/death-test.ts";
import { ALPHA } from "#alpha/game.ts";
import { takeRest } from "#alpha/rest/rules/take-rest.ts";
import { CHARACTERISTICS, DAMAGE_TAGS } from "#alpha/rules/characteristics.ts";
import { SENSES, THREATS } from "#alpha/rules/parameters.ts";
import { SCHOOLS } from "#alpha/rules/spell.ts";
import { PRESET_IDS } from "#alpha/rules/test-table.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";
import { gatherTest } from "#alpha/test/rules/roll-test.ts";
import { testContext } from "#alpha/test/rules/test-order.ts";
import { gatherInitiative, returnOf } from "#alpha/turns/rules/turns.ts";
import { pickedPrice } from "#engine/powers/offers.ts";
import { total } from "#engine/terms.ts";
import { alphaAttack as attack, applyDamage } from "../support/actions.js";
import { alphaCharacter, alphaWorld, item } from "../support/memory.js";
import { GRANTED, TEXT } from "./sentences.js";
import { KEY, besides, otherOf } from "./stage.js";

const add = (value) => ({ type: "add", amount: "+1", value });
const use = (verbs, more) => ({
  when: { type: "use" },
  cost: [{ type: "mana", amount: "2" }],
  do: verbs,
  to: { type: "targets" },
  ...more,
});

const testedBy = (stage) =>
  stage.words.some(({ value }) => value === "testF") && stage.chance("F", 0.6)
    ? "F"
    : stage.named("characteristic", ["characteristic"], CHARACTERISTICS);

/** What the words of a sentence may bear on: a special attack, spells, and rules that ask about the other. */
function belongings(stage, who) {
  const threat = stage.named("threat", ["threats"], THREATS);
  const status = stage.named("curse", ["status"], ["disarmed"]);
  const characteristic = testedBy(stage);
  const curse = use([{ type: "condition", status }], {
    until: { type: "turns", amount: "5" },
    resisted: { type: "test", threat, characteristic },
    cost: [{ type: "mana", amount: "1" }],
  });
  const schools = [stage.named("school", ["schools"], SCHOOLS)];
  const asks = [{ type: "kind", kinds: TEXT }, ...SENSES.map((sense) => ({ type: "otherSense", sense }))];
  const senses = [stage.named("sense", ["sense"], SENSES)];
  const own = [
    curse,
    ...(stage.chance("sweeping", 0.3) ? [{ when: { type: "always" }, do: [{ type: "sweeping" }] }] : []),
    { when: { type: "defending" }, if: [{ type: "area" }], do: [add("defence")] },
    ...(stage.chance("special", 0.8) ? [{ when: { type: "always" }, do: [{ type: "specialAttack", level: 2 }] }] : []),
    ...asks.map((fact) => ({ when: { type: "attacking" }, if: [fact], do: [add("attack")] })),
    ...(stage.words.some(({ type }) => type === "breathes") && stage.chance(`${who} breath`)
      ? [{ when: { type: "always" }, do: [{ type: "trait", effect: "breathless" }] }]
      : []),
    ...(who === "Rex" ? [use([{ type: "join" }])] : []),
    ...(who === "Rex" && stage.chance("senses", 0.7)
      ? [{ when: { type: "always" }, do: [{ type: "senses", senses }] }]
      : []),
  ];
  const spells = [
    curse,
    use([{ type: "heal", amount: "3" }]),
    use([{ type: "attack", amount: "2d+4" }], { to: { type: stage.pick("blast", ["targets", "area"]) } }),
  ];
  return [
    { ...item("alpha-advantage", TEXT, { rules: own }), id: "Own" },
    { ...item("alpha-spell", GRANTED.name, { schools, rules: spells }), id: "Spell" },
  ];
}

function world(stage) {
  const { holder, rule } = stage;
  const asksAboutScale = /scale|greater/i.test(JSON.stringify(stage.words));
  const made = (kind, who, stats, items = []) => {
    const system = { dodge: { order: stage.pick(`${who} dodges`, ["always", "never", "never"]) } };
    if (asksAboutScale && stage.chance(`${who} scale`)) system.scale = "sugoi";
    return alphaCharacter(kind, who, stats, { system, items: [...items, ...belongings(stage, who)] });
  };
  const held = item(holder, "Held", { rules: [rule, ...besides(stage.words)], quantity: 9, level: 2 });
  return alphaWorld(
    [
      made(
        "hero",
        "Ana",
        {
          F: 4,
          H: stage.pick("own H", [2, 3, 4]),
          R: 4,
          A: stage.pick("own A", [1, 1, 2]),
          PdF: stage.pick("own PdF", [3, 3, 4]),
        },
        [held],
      ),
      made("npc", "Rex", {
        F: stage.pick("F", [1, 5, 5]),
        H: stage.pick("H", [0, 1, 4]),
        R: stage.pick("R", [1, 4, 4]),
        A: stage.pick("A", [0, 2, 4]),
        PdF: stage.pick("PdF", [1, 5]),
      }),
    ],
    { settings: { ownDamageType: true } },
  );
}

function attackChoices(stage, who) {
  const isShared = stage.words.some(({ type }) => ["split", "cleave", "splash"].includes(type));
  const targets = isShared ? [otherOf(who), who] : [otherOf(who)];
  const fromCentre = stage.pick("centre", [0, 4]);
  const usual = { targets, fromCentre, picks: stage.picks(who), near: [otherOf(who)] };
  if (stage.chance("spell", 0.3)) return { ...usual, power: "Spell:2", cost: 2 };
  return {
    ...usual,
    ranged: stage.chance("ranged"),
    special: stage.pick("special", [0, 2]),
    damageType: stage.named("type", ["damageTypes"], DAMAGE_TAGS),
    approach: stage.words.some(({ type }) => type === "exposed") && stage.chance("surprise") ? "surprise" : "open",
    distance: stage.pick("distance", [1, 1, 40]),
  };
}

const seenOf = ({ forces, cost, attacker, targets, fizzled }) => [
  [forces.map((force) => force.total), cost, attacker.damageTypes, fizzled],
  targets.map(({ who, defence }) => [
    who,
    defence?.damage,
    defence?.dice.blows.map(({ dodge }) => dodge?.value),
    defence?.blows.map((blow) => blow && [blow.fa.total, blow.fd.total]),
  ]),
];

function strike(stage, who, choices = attackChoices(stage, who)) {
  const { world } = stage;
  const record = world.run(attack(world.snapshot, who, choices)).outcome;
  for (const target of record.targets)
    target.defence ??= world.run(defend(world.snapshot, record, target, false)).outcome;
  world.run(applyDamage(world.snapshot, record));
  return seenOf(record);
}

function testChoices(stage, who) {
  const characteristic = testedBy(stage);
  const situation = stage.pick("kind", ["", "", "skill", stage.named("situation", ["situation"], PRESET_IDS)]);
  return { characteristic, situation, skill: TEXT, difficulty: "average", picks: stage.picks(who) };
}

const steps = {
  strike: (stage) => strike(stage, "Ana"),
  suffer: (stage) => strike(stage, "Rex"),
  cast: (stage) => stage.use("Ana", stage.pick("spell", ["Spell:0", "Spell:1", "Own:0"]), ["Rex"]),
  beCast: (stage) => stage.use("Rex", stage.pick("spell", ["Spell:0", "Spell:1"]), [stage.pick("on", ["Ana", "Rex"])]),
  test(stage) {
    const { world } = stage;
    const { changes, tallies } = pickedPrice(
      VOCABULARY,
      testContext(world.character("Ana"), testChoices(stage, "Ana")),
    );
    world.commit({ outcome: null, changes: [{ who: "Ana", key: "cost", changes }], tallies });
  },
  use(stage) {
    if (!stage.rule.do.some(({ type }) => type === "attack")) return stage.use("Ana", KEY, stage.targets());
    return strike(stage, "Ana", { power: KEY, targets: ["Rex"], cost: 5 });
  },
};

/** Rolled for real, and applied to nobody. */
function look(stage, who) {
  const { world } = stage;
  const [self, other] = [world.character(who), world.character(otherOf(who))];
  const items = stage.chance("owned") ? [GRANTED] : [];
  const test = testChoices(stage, who);
  for (const moment of ["attacking", "defending", "paying"]) {
    const facts = {
      ranged: stage.chance("ranged"),
      special: stage.chance("special"),
      spends: stage.chance("spends"),
      damageTypes: [stage.named("type", ["damageTypes"], DAMAGE_TAGS)],
      ...(stage.chance("spell") && { itemType: "alpha-spell" }),
    };
    stage.offered({ snapshot: world.snapshot, self, other, moment, facts, item: "Spell" });
  }
  stage.offered(testContext(self, test));
  const rested = world.fights.length || world.ask(takeRest(world.snapshot, [who], { hours: 8, id: "rest" }));
  return [
    total(gatherTest(self, test).terms),
    gatherInitiative(self, 1).total,
    returnOf(self),
    deathDice(self),
    ALPHA.actionsOf(self),
    extraActions(VOCABULARY, self, "special"),
    (({ automatic, twice }) => [automatic, twice])(gatherTest(self, test)),
    stage.tried(who, stage.pick("power", ["Spell:0", "Own:0"])),
    pointsFor(self, GRANTED),
    purchaseProblems(self, items),
    rested.changes?.[0].changes.filter(({ op }) => op === "add"),
    seenOf(world.ask(attack(world.snapshot, who, attackChoices(stage, who))).outcome),
  ];
}

export const ALPHA_STAGE = {
  vocabulary: VOCABULARY,
  holderFor: () => "alpha-gear",
  /** It only puts a button on its item's row, which opens the character that it names. */
  unplayed: ["companion"],
  usualAction: "major",
  world,
  steps,
  look,
};
