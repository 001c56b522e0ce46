/** What Ana and Rex do in AGE, and what could be rolled for each at any time. */
import { amountFor, mustResist, strikeApplications } from "#age/attack/rules/strike-landing.ts";
import { react, stuntsFitting } from "#age/attack/rules/strike.ts";
import { priceOf, resist } from "#age/magic/rules/cast.ts";
import { ATTRIBUTES } from "#age/rules/attributes.ts";
import { DAMAGE_TYPES } from "#age/rules/damage-types.ts";
import { VOCABULARY } from "#age/vocabulary.ts";
import { buyStunt } from "#age/stunts/rules/buy.ts";
import { pricedFor } from "#age/stunts/rules/price.ts";
import { stuntRules } from "#age/stunts/rules/stunt-rules.ts";
import { planTest } from "#age/test/rules/roll-test.ts";
import { testContext } from "#age/test/rules/test-terms.ts";
import { pickedPrice } from "#engine/powers/offers.ts";
import { total } from "#engine/terms.ts";
import { ageAttack as attack, ageCast as cast } from "../support/actions.js";
import { ageCharacter, ageWorld, item } from "../support/memory.js";
import { GRANTED, TEXT } from "./sentences.js";
import { KEY, besides, otherOf } from "./stage.js";

const spell = (name, verbs, more, cost = 3) =>
  item("age-spell", name, {
    target: 5,
    cost,
    rules: [{ when: { type: "use" }, do: verbs, to: { type: "targets" }, ...more }],
  });

/** What the words of a sentence may bear on: weapons, armour, spells, a focus, and a rule that asks about the other. */
function belongings(stage, who) {
  const type = stage.named(`${who} type`, ["damageTypes"], DAMAGE_TYPES);
  const parts = [{ formula: "1d6+4", penetrating: false, type }];
  const slayer = {
    when: { type: "attacking" },
    if: [{ type: "kind", kinds: TEXT }],
    do: [{ type: "add", value: "attack" }],
  };
  const curse = [{ type: "condition", status: stage.named("curse", ["status"], ["poisoned"]) }];
  const power = {
    when: { type: "use" },
    cost: [{ type: "mana", amount: "3" }],
    do: curse,
    to: { type: "targets" },
    resisted: { type: "test" },
  };
  return [
    item("age-weapon", "Sword", { parts }),
    item("age-weapon", "Bow", { parts, kind: "ranged" }),
    item("age-focus", TEXT, { key: TEXT }),
    item("age-talent", "Own", { rules: [power, slayer] }),
    spell("Bolt", [{ type: "damage", amount: "1d6+4", damageType: type }], {
      resisted: { type: "test", result: "halves" },
    }),
    {
      ...spell(GRANTED.name, curse, { until: { type: "turns", amount: "5" } }, stage.pick("curse cost", [1, 1, 2, 3])),
      id: "Curse",
    },
    ...(stage.chance(`${who} armour`) ? [item("age-armor", "Mail", { reduction: 3 })] : []),
  ];
}

function world(stage) {
  const { holder, rule } = stage;
  const attributes = Object.fromEntries(ATTRIBUTES.map((name) => [name, stage.pick(name, [2, 3, 3, 4])]));
  const made = (kind, who, items = []) => {
    const system = {
      fatigue: 1,
      aim: Number(stage.chance(`${who} aim`)),
      health: { override: 40 },
      mana: { override: 30 },
    };
    return ageCharacter(kind, who, attributes, { system, items: [...items, ...belongings(stage, who)] });
  };
  const held = item(holder, "Held", {
    rules: [rule, ...besides(stage.words)],
    quantity: 9,
    level: 2,
    target: 5,
    cost: 2,
    maxCost: 5,
  });
  return ageWorld([made("hero", "Ana", [held]), made("npc", "Rex")]);
}

function rolling(stage, who, name = stage.pick("with", ["Sword", "Bow", "Bolt"]), cost = undefined) {
  const choices = { targets: [{ who: otherOf(who) }], picks: stage.picks(who) };
  const { snapshot } = stage.world;
  if (name === "Sword" || name === "Bow") return attack(snapshot, who, { ...choices, weapon: name });
  return cast(snapshot, { who, key: `casting${stage.step}` }, { ...choices, spell: name, cost });
}

const seenOf = ({ world }, strike) => [
  [strike.record.outcome.total, strike.record.outcome.stuntPoints, priceOf(strike), strike.spell?.power],
  strike.targets.map((target) => [
    target.defense,
    total(target.terms),
    target.hit && amountFor(strike, target, world.character(target.who)).amount,
  ]),
];

function strike(stage, who, procedure, stunt) {
  const { world } = stage;
  let now = world.run(procedure).outcome;
  if (stunt)
    now = world.run(buyStunt(world.snapshot, who, now, stunt, { ...stuntsFitting(now), paid: priceOf(now) })).outcome;
  for (const [index, target] of now.targets.entries()) {
    if (target.reaction === "open") now = world.run(react(world.snapshot, now, index)).outcome;
    if (mustResist(now, target)) now = world.run(resist(world.snapshot, now, index)).outcome;
  }
  const seen = seenOf(stage, now);
  if (now.spell?.use) stage.hear(now.spell.use);
  world.commit({
    outcome: null,
    changes: strikeApplications(world.snapshot, now, { who, key: `casting${stage.step}` }),
  });
  return seen;
}

const testChoices = (stage, who) => ({
  attribute: stage.named("attribute", ["attribute"], ATTRIBUTES),
  focus: stage.pick("focus", [TEXT, "none"]),
  kind: stage.pick("kind", ["attack", "casting", "initiative", undefined]),
  picks: stage.picks(who),
});

const steps = {
  strike: (stage) => strike(stage, "Ana", rolling(stage, "Ana")),
  suffer: (stage) => strike(stage, "Rex", rolling(stage, "Rex")),
  cast: (stage) => strike(stage, "Ana", rolling(stage, "Ana", stage.pick("spell", ["Bolt", "Curse"]))),
  power: (stage) => stage.use("Ana", "Own:0", ["Rex"]),
  beCast: (stage) => strike(stage, "Rex", rolling(stage, "Rex", "Curse")),
  test(stage) {
    const { world } = stage;
    const { changes } = pickedPrice(VOCABULARY, {
      ...testContext(world.character("Ana"), testChoices(stage, "Ana")),
      snapshot: world.snapshot,
    });
    world.commit({ outcome: null, changes: [{ who: "Ana", key: "cost", changes }] });
  },
  use: (stage) =>
    stage.holder === "age-spell"
      ? strike(stage, "Ana", rolling(stage, "Ana", "Held", 4))
      : stage.use("Ana", KEY, stage.targets()),
  stunt(stage) {
    const stunt = { id: "Held", name: "Held", cost: 1, kind: "combat", limit: 1, ...stuntRules([stage.rule]) };
    if (stunt.effect.type === "move") stage.told.push("move");
    return strike(stage, "Ana", rolling(stage, "Ana"), stunt);
  },
};

/** Rolled for real, and applied to nobody. */
function look(stage, who) {
  const { world } = stage;
  const [self, other] = [world.character(who), world.character(otherOf(who))];
  const test = testChoices(stage, who);
  const { terms, stuntBonus } = planTest(self, test);
  for (const moment of ["attacking", "defending", "paying"]) {
    const facts = {
      ranged: stage.chance("ranged"),
      aimed: stage.chance("aimed"),
      damageTypes: [stage.named("type", ["damageTypes"], DAMAGE_TYPES)],
      ...(stage.chance("spell") && { itemType: "age-spell" }),
    };
    stage.offered({ snapshot: world.snapshot, self, other, moment, facts });
  }
  stage.offered(testContext(self, test));
  const { fatigue, actions } = self.system;
  return [
    total(terms),
    stuntBonus,
    pricedFor(world.snapshot, who, { name: TEXT, cost: 3 }, [otherOf(who)]).cost,
    fatigue,
    actions,
    stage.tried(who, "Own:0"),
    seenOf(stage, world.ask(rolling(stage, who)).outcome),
  ];
}

export const AGE_STAGE = {
  vocabulary: VOCABULARY,
  holderFor({ when }, random) {
    if (when.type === "stunt" && random() < 0.9) return "age-stunt";
    return when.type === "use" && random() < 0.4 ? "age-spell" : "age-gear";
  },
  unplayed: [],
  world,
  steps,
  look,
};
