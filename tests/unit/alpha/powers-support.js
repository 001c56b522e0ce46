/** A duel in memory, for playing the compendium's entries. */
import { defend, gatherDefence } from "#alpha/attack/rules/defend.ts";
import { gatherTest } from "#alpha/test/rules/roll-test.ts";
import { set } from "#engine/change.ts";
import { powersOf, switchesOf } from "#engine/powers/offers.ts";
import { total } from "#engine/terms.ts";
import { alphaCharacter, alphaWorld, health, mana, statuses } from "../support/memory.js";
import { catalogue, nextRounds, use } from "../support/packs.js";
import { applyDamage, alphaAttack as attack } from "../support/actions.js";

export const { entries, items } = catalogue("alpha");

/** Ana is a hero, and Rex a foe who never dodges. Both have 2 in everything, and so 10 PV and 10 PM, unless told otherwise. */
export function duel(names, { own, foe, foeItems = [], kinds = "", system, settings } = {}) {
  const twos = { F: 2, H: 2, R: 2, A: 2, PdF: 2 };
  const world = alphaWorld(
    [
      alphaCharacter("hero", "Ana", { ...twos, ...own }, { items: items(...[names].flat()), system }),
      alphaCharacter(
        "npc",
        "Rex",
        { ...twos, ...foe },
        { items: items(...foeItems), system: { kinds, dodge: { order: "never" } } },
      ),
    ],
    { settings },
  );
  const ana = () => world.character("Ana");
  const keyOf = (name, who = "Ana") =>
    powersOf(world.game.vocabulary, world.snapshot, world.character(who)).find((one) => one.name === name).key;
  const strike = (who, target, dice, { power, ...choices } = {}) => {
    world.dice = [...dice];
    return world.run(
      attack(world.snapshot, who, { targets: [target], ...(power && { power: keyOf(power, who) }), ...choices }),
    ).outcome;
  };
  const land = (record, dice) => {
    world.dice = [...dice];
    world.run(applyDamage(world.snapshot, record));
    return record;
  };
  const d = {
    world,
    ana,
    stats: (who = "Ana") => Object.values(world.character(who).numbers.stats).join(""),
    pv: (who = "Ana") => health(world, who),
    pm: (who = "Ana") => mana(world, who),
    statuses: (who = "Ana") => statuses(world, who),
    names: () => ana().items.map(({ name }) => name),
    /** Ana attacks Rex. The dice are hers, then his. */
    attack: (dice, choices) => strike("Ana", "Rex", dice, choices),
    /** The same, with the damage applied. `then` are the dice of what that sets off. */
    hit: (dice, choices, then = []) => land(d.attack(dice, choices), then),
    fa: (dice, choices) => d.attack(dice, choices).forces[0].total,
    /** Rex attacks Ana, who defends with no dodge. */
    defend(dice, choices, reaction) {
      const record = strike("Rex", "Ana", dice, choices);
      const [target] = record.targets;
      target.defence ??= world.run(defend(world.snapshot, record, target, false, reaction)).outcome;
      return record;
    },
    fd: (...given) => d.defend(...given).targets[0].defence.blows[0].fd.total,
    suffer: (dice, choices, then = []) => land(d.defend(dice, choices), then),
    dodge: (who = "Ana") => gatherDefence(world.snapshot, who).tests.dodge,
    test: (choices) => total(gatherTest(ana(), choices).terms),
    use: (name, choice) => use(world, "Ana", name, choice),
    cast: (name, choice) => use(world, "Ana", name, { targets: ["Rex"], ...choice }),
    tick(label) {
      const on = switchesOf(world.game.vocabulary, ana()).filter((one) => !label || one.label === label);
      world.edit("Ana", [
        set(
          "system.switches",
          on.map(({ key }) => key),
        ),
      ]);
      return d;
    },
    hurt: (pv, who = "Ana") => (world.edit(who, [set("system.health.value", pv)]), d),
    fight: (...dice) => ((world.dice = dice), world.startFight(["Ana", "Rex"]), d),
    rounds: (count) => (nextRounds(world, count), d),
  };
  return d;
}
