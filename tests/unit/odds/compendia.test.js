/** The odds that a dialog shows, against the same action really played over all its dice. */
import { describe, expect, test } from "vitest";
import { WEAPON_ATTACK } from "#age/attack/rules/weapon-attack.ts";
import { CAST } from "#age/magic/rules/cast.ts";
import { ATTACK } from "#alpha/attack/rules/make-attack.ts";
import { specialsOf } from "#alpha/attack/rules/special.ts";
import { oddsOf } from "#engine/action/odds.ts";
import { playAction } from "#engine/action/play.ts";
import { rulesOf } from "#engine/powers/held.ts";
import { powersOf } from "#engine/powers/offers.ts";
import { hasTargets } from "#engine/powers/power.ts";
import { powerAction } from "#engine/action/power.ts";
import { ageCharacter, ageWorld, alphaCharacter, alphaWorld, health } from "../support/memory.js";
import { catalogue, readyMade } from "../support/packs.js";
import { shareOf } from "./every-fall.js";

/** "2/5" plays the second fifth of the actions, each against every adversary. */
const [SLICE, SLICES] = process.env.ODDS_PAIRS?.split("/").map(Number) ?? [];
const IN_ROTATION = 2;
const [USER, FOE] = ["user", "foe"];

function powerUse(world, { key, name, held }) {
  const aimed = hasTargets(world.game.vocabulary, held.rule);
  return {
    name,
    action: powerAction(world.game),
    choices: { power: key, targets: aimed ? [FOE] : [] },
    worked: ({ use }, hurt, at) =>
      !use.fizzled && use.targets[at].resistance?.resisted !== true && (hurt || !use.targets[at].contests),
    rolls: Boolean(held.rule.resisted),
  };
}

function ageWorked({ targets: [target], record }) {
  if (!target) return record.outcome.success;
  return target.hit === true && target.resistance?.outcome.success !== true;
}

function ageActions(world, self) {
  const targets = [{ who: FOE }];
  const made = (type, action, field) =>
    self.items
      .filter((item) => item.type === type)
      .map(({ id, name }) => ({ name, action, choices: { [field]: id, targets }, worked: ageWorked, rolls: true }));
  const powers = powersOf(world.game.vocabulary, world.snapshot, self);
  return [
    ...made("age-weapon", WEAPON_ATTACK, "weapon"),
    ...made("age-spell", CAST, "spell"),
    ...powers.filter(({ held }) => held.holder.type !== "age-spell").map((power) => powerUse(world, power)),
  ];
}

/**
 * An attack works if its target loses PV. One that does no damage, or does more whatever the FD, has only its verdict,
 * and a series is told by the blow.
 */
function alphaWorked({ facts, dice, targets: [target] }, hurt) {
  const [first] = target.defence.blows;
  if (facts?.harmless || facts?.regardless) return Boolean(first) && first.fa.total > first.fd.total;
  return hurt && (dice.length === 1 || first?.damage > 0);
}

function alphaActions(world, self) {
  const { vocabulary } = world.game;
  const attack = (name, choices) => ({
    name,
    action: ATTACK,
    choices: { ...choices, targets: [FOE] },
    worked: alphaWorked,
    rolls: true,
  });
  return [
    ...[false, true].flatMap((ranged) => [
      attack(ranged ? "PdF" : "F", { ranged }),
      ...specialsOf(vocabulary, self, ranged).map(({ id, name, level }) =>
        attack(name, { ranged, special: level, move: id }),
      ),
    ]),
    ...powersOf(vocabulary, world.snapshot, self).map((power) =>
      power.held.rule.do.some(({ type }) => type === "attack")
        ? attack(power.name, { power: power.key })
        : powerUse(world, power),
    ),
  ];
}

const GAMES = {
  age: {
    worldOf: ageWorld,
    actionsOf: ageActions,
    holder: (items) =>
      ageCharacter("hero", USER, { accuracy: 2, fighting: 3, intelligence: 3, willpower: 2 }, { items }),
  },
  alpha: {
    worldOf: alphaWorld,
    actionsOf: alphaActions,
    holder: (items) => alphaCharacter("hero", USER, { F: 3, H: 3, R: 3, A: 1, PdF: 3 }, { items }),
  },
};

describe.each(Object.entries(GAMES))("%s", (game, { worldOf, actionsOf, holder }) => {
  const { entries, items } = catalogue(game);
  const adversaries = Object.values(readyMade(`${game}-adversaries`));
  const users = [
    ...entries.map(({ name, type }) => ({ ...holder(items(`${name}/${type}`)), name })),
    ...Object.values(readyMade(`${game}-heroes`)),
    ...adversaries,
  ].map((one) => ({ ...one, id: USER }));

  const held = users.flatMap((user, index) => {
    const world = worldOf([user]);
    return actionsOf(world, world.character(USER)).map((one) => ({ ...one, user, isEntry: index < entries.length }));
  });
  // Every entry is played. What a ready character shares with another, such as a sword, is left to the long run.
  const isPlayed = ({ name, isEntry }, index) =>
    held.findIndex((one) => one.name === name) === index ||
    (isEntry ? !["F", "PdF"].includes(name) : SLICES !== undefined);
  const actions = held.filter(isPlayed).map((one) => ({ ...one, name: `${one.user.name}: ${one.name}` }));

  const reacting = adversaries.filter((one) => {
    const world = worldOf([one]);
    const rules = rulesOf(world.game.vocabulary, world.character(one.id));
    return rules.some(({ rule }) => rule.when.type === "defending" && rule.cost.length > 0);
  });

  function foesOf({ rolls }, index) {
    if (SLICES) return index % SLICES === SLICE - 1 ? adversaries : [];
    const inTurn = Array.from({ length: IN_ROTATION }, (_, at) => (index * IN_ROTATION + at) % adversaries.length);
    return [...new Set([...inTurn.map((at) => adversaries[at]), ...(rolls ? reacting : [])])];
  }

  const cases = actions.map((one, index) => ({
    ...one,
    foes: foesOf(one, index),
    hands: SLICES ? [false, true] : [index % 2 === 0],
  }));

  test.each(cases.filter(({ foes }) => foes.length))(
    "$name",
    { timeout: 600_000 },
    ({ user, action, choices, worked, foes, hands }) => {
      for (const foe of foes) {
        // An NPC reacts by its standing order. In a player's hands it is waited for, and takes the action's steps.
        for (const played of reacting.includes(foe) ? hands : [false]) {
          const world = worldOf([user, { ...foe, id: FOE, played }]);
          const { plan } = action.plan(world.snapshot, USER, choices);
          const at = Math.max(0, plan.targets.indexOf(FOE));
          const before = health(world, FOE);
          const play = (copy) => {
            const state = playAction(copy, action, USER, choices);
            return worked(state, health(copy, FOE) < before, at);
          };
          const share = shareOf(world, play, { first: SLICES ? "inOrder" : "bySum", series: plan.attacks > 1 });
          expect(oddsOf(action, world.snapshot, USER, plan, at).chance, foe.name).toBeCloseTo(share, 9);
        }
      }
    },
  );
});
