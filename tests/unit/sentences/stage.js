/** Ana holds a sentence and meets Rex. What a table would see of that is given step by step. */
import { addEffect, adjust, endEffect, set, setStatus, tag } from "#engine/change.ts";
import { poolOf, statusesOf } from "#engine/character.ts";
import { openGrants, withAllGrants } from "#engine/grants/bring.ts";
import { seeded } from "#engine/memory.ts";
import { rulesOf } from "#engine/powers/held.ts";
import { offersAt, switchesOf } from "#engine/powers/offers.ts";
import { beginAndPay } from "#engine/action/action.ts";
import { powerAction } from "#engine/action/power.ts";
import { summonedBy } from "#engine/powers/summon.ts";
import { landingsAt } from "#engine/powers/landing.ts";
import { resist } from "#engine/powers/use.ts";
import { Impossible, sidesOf } from "#engine/procedure.ts";
import { tallied } from "#engine/snapshot.ts";
import { GRANTED, TEXT, hash, picking } from "./sentences.js";

const landings = (vocabulary, snapshot, use) =>
  use.targets.flatMap((_, at) => landingsAt(vocabulary, snapshot, use, at));

export const KEY = "Held:0";
const MARK = {
  when: { type: "use" },
  do: [{ type: "kind", kinds: "marked" }],
  until: { type: "lifted" },
};
/** The other rules of the item that holds a sentence. */
export function besides(words) {
  const has = (type) => words.some((word) => word.type === type);
  const bonus = { type: "add", amount: "+2", value: "attack" };
  if (has("carried")) return [{ ...MARK, do: [...MARK.do, { type: "carry" }], to: { type: "together" } }];
  const carry = words.find(({ type }) => type === "carry");
  const carried = { name: carry?.names ?? "", when: { type: "attacking" }, if: [{ type: "carried" }], do: [bonus] };
  return carry ? [MARK, carried] : [MARK];
}
export const BOTH = ["Ana", "Rex"];
export const otherOf = (who) => (who === "Ana" ? "Rex" : "Ana");

/** What is drawn depends on what it is for, and not on what was drawn before, so a rule's own dice change no others. */
const drawFor = (...labels) => seeded(hash(labels.join()))();

const keptSpellOn = (who) => [
  addEffect({ flags: { key: "keeper" } }),
  addEffect({ flags: { spell: 1, source: { who, key: "keeper" } } }),
];

export class Stage {
  step = "start";
  /** The objections, which the narrator overrules, and the reminders, since the last look. */
  told = [];

  /** `words` are those of the sentence under test, and stay the same while its variants are played. */
  constructor(game, holder, rule, words, seed) {
    Object.assign(this, { holder, rule, words, seed });
    this.world = game.world(this);
    this.vocabulary = this.world.game.vocabulary;
    this.world.answer = (ask) => {
      if (ask.kind === "objection") return this.told.push(ask.key);
      if (ask.kind === "choice") return ask.options[0];
      return sidesOf(ask).map((sides, at) => 1 + Math.floor(sides * this.draw(`${ask.who} ${ask.purpose} ${at}`)));
    };
    const { play } = this.world;
    const alliesOn = (who) => (this.chance(`${who} allies`) ? [this.world.character(who)] : []);
    play.snapshot = { ...play.snapshot, alliesOn };
    for (const who of BOTH) this.arrange(who);
    if (this.chance("fighting")) this.world.startFight(BOTH);
    if (this.chance("marked")) attempt(this, () => STEPS.mark(this));
  }

  draw = (label) => drawFor(this.seed, this.step, label);
  chance = (label, odds = 0.5) => this.draw(label) < odds;
  pick = (label, list) => picking(() => this.draw(label))(list);

  /** More often than not, what the sentence itself names for some parameters. */
  named(label, parameters, others) {
    const own = this.words.flatMap((word) => parameters.flatMap((name) => word[name] ?? []));
    return this.pick(label, own.length && this.chance(`${label}?`, 0.65) ? own : others);
  }

  /** The sentence's rule is ticked for every roll of its holder, for as many PM as it allows. */
  picks = (who) => (who === "Ana" ? { [KEY]: 99 } : {});

  arrange(who) {
    const { world } = this;
    const character = world.character(who);
    const { max } = poolOf(character, "health");
    const statuses = this.words.flatMap(({ status }) => (status && this.chance(who + status) ? status : []));
    const switches = this.chance("switch") ? switchesOf(this.vocabulary, character).map(({ key }) => key) : [];
    const orders = [{ key: KEY, order: "always" }];
    world.edit(who, [
      set("system.health.value", Math.ceil(max * this.pick(`${who} health`, [1, 0.6, 0.6, 0.4, 0.1]))),
      set("system.mana.value", Math.floor(poolOf(character, "mana").max * 0.6)),
      set("system.kinds", this.chance(`${who} kind`) ? `${TEXT}, morto-vivo` : ""),
      set("system.switches", switches),
      set("system.orders", orders),
      ...statuses.map((status) => setStatus(status, true)),
      ...this.words.flatMap(({ type }) => (type === "perpetuate" ? keptSpellOn(who) : [])),
      ...this.words.flatMap(({ names }) => (names ? addEffect({ name: names, flags: { named: true } }) : [])),
    ]);
  }

  /** A power that is used and resisted. Nothing is applied. */
  roll(who, power, targets) {
    const { world, vocabulary } = this;
    const picks = this.picks(who);
    const choice = { power, targets, picks, spent: picks[power], near: this.chance("near") ? [otherOf(who)] : [] };
    const paid = world.ask(beginAndPay(powerAction(world.game), world.snapshot, { who, key: "" }, choice));
    let { use } = paid.outcome;
    for (const index of use.targets.keys()) use = world.ask(resist(vocabulary, world.snapshot, use, index));
    return { paid, use };
  }

  /** Uses a power to its end. */
  use(who, power, targets) {
    const { world, vocabulary } = this;
    const { paid, use } = this.roll(who, power, targets);
    world.commit(paid);
    world.commit({ outcome: null, changes: landings(vocabulary, world.snapshot, use) });
    this.hear(use);
  }

  /** What a power would cost, how it would be resisted, and whether anything would land. */
  tried(who, power) {
    const { paid, use } = this.roll(who, power, [otherOf(who)]);
    const pools = paid.changes.flatMap(({ changes }) => changes.filter(({ op }) => op === "add"));
    return [pools, use.targets, landings(this.vocabulary, this.world.snapshot, use).length];
  }

  /** Whom the sentence is used on. */
  targets = () => this.pick("targets", [["Rex"], ["Rex"], BOTH]);

  hear({ rule, targets }) {
    for (const word of rule.do) if (this.isReminder(word)) this.told.push(targets);
  }

  isReminder = (word) => this.vocabulary.of("do", word).reminds && word.text !== "control";

  /** A paid rule's reminder is read where the rule is offered. */
  offered(context) {
    if (!this.rule.do.some(this.isReminder)) return;
    const { offers } = offersAt(this.vocabulary, context);
    for (const { held, price } of offers) if (held.rule.do.some(this.isReminder)) this.told.push(price.mana);
  }

  sheetOf(who) {
    const { world, vocabulary } = this;
    const character = world.character(who);
    // Without the lists that name the rule itself.
    const numbers = { ...character.numbers, changes: null, pools: null };
    return [
      numbers,
      ["health", "mana"].map((pool) => poolOf(character, pool).value),
      statusesOf(character).sort(),
      character.effects.map(({ flags }) => [flags.unhealed, flags.perpetual]).filter((one) => one.some(Boolean)),
      character.effects.filter(({ name }) => name === TEXT).length,
      character.items.map(({ system }) => system.quantity),
      tallied(world.snapshot, who, "dodge"),
      character.effects.flatMap((effect) => summonedBy(vocabulary, who, effect)).length,
      rulesOf(vocabulary, character).filter(({ rule }) => rule.when.type === "always" && rule.do.some(this.isReminder))
        .length,
    ];
  }

  granted() {
    const { vocabulary, holder, rule } = this;
    const library = { vocabulary, itemAt: () => ({ name: GRANTED.name, type: holder, system: {} }) };
    const items = [{ _id: "Held", name: "Held", type: holder, system: { rules: [rule] } }];
    return [withAllGrants(library, items).length, openGrants(vocabulary, items).length];
  }
}

const STEPS = {
  turns({ world }) {
    if (!world.fights.length) return world.startFight(BOTH);
    world.nextTurn();
    world.nextTurn();
  },
  newFight({ world }) {
    if (world.fights.length) world.endFight();
    world.startFight(BOTH);
  },
  /** The item's other rule leaves an effect, and effects are dropped. */
  mark: (stage) => stage.use("Ana", "Held:1", ["Rex"]),
  drop: ({ world }) => BOTH.forEach((who) => world.edit(who, world.character(who).effects.map(endEffect))),
  endFight: ({ world }) => world.fights.length && world.endFight(),
  rest: ({ world }) => BOTH.forEach((who) => world.apply(who, [tag("rest")])),
  time: (stage) => stage.world.fights.length || stage.world.advance(stage.pick("time", [30, 30, 9 * 86_400])),
  heal: (stage) => BOTH.forEach((who) => stage.world.apply(who, [adjust("health", 12), adjust("mana", 4)])),
  fall: (stage) => stage.chance("fall") && stage.world.apply(stage.pick("who", BOTH), [adjust("health", -999)]),
};

/** The step that brings each moment about. */
const CAUSES = {
  hit: "strike",
  damaged: "suffer",
  parried: "suffer",
  turnStart: "turns",
  fightStart: "newFight",
  resting: "rest",
  attacking: "strike",
  defending: "suffer",
  testing: "test",
  paying: "cast",
};

function attempt(stage, act) {
  try {
    return act();
  } catch (error) {
    if (!(error instanceof Impossible)) throw error;
    return stage.told.push(error.key);
  }
}

/** A short story in which the sentence's moment keeps coming up. It yields all that can be seen after each step. */
export function* play(game, holder, rule, words, seed) {
  const stage = new Stage(game, holder, rule, words, seed);
  const steps = { ...STEPS, ...game.steps };
  const cause = CAUSES[words[0].type] ?? words[0].type;
  const others = Object.keys(steps).filter((name) => !["use", "stunt"].includes(name));
  yield JSON.stringify(stage.granted());
  for (let count = 0; count < 10; count++) {
    stage.step = count;
    const isDue = count % 4 === seed % 2 && steps[cause];
    const name = isDue ? cause : stage.pick("step", [...others, "turns", "turns", "beCast"]);
    const done = attempt(stage, () => steps[name](stage));
    for (const { uses } of stage.world.triggered.splice(0)) uses.forEach((use) => stage.hear(use));
    const seen = BOTH.map((who) => [stage.sheetOf(who), attempt(stage, () => game.look(stage, who))]);
    yield JSON.stringify([name in STEPS || done, seen, stage.told.splice(0)]);
  }
}
