/** Whole attacks in memory, against one foe or several. */
import { ATTACK } from "#alpha/attack/rules/make-attack.ts";
import { oddsOf } from "#engine/action/odds.ts";
import { playAction } from "#engine/action/play.ts";
import { powersOf } from "#engine/powers/offers.ts";
import { alphaCharacter, item } from "../support/memory.js";
import { duel, items } from "./powers-support.js";

const TWOS = { F: 2, H: 2, R: 2, A: 2, PdF: 2 };

export const protection = (effect, ...damageTypes) =>
  item("alpha-advantage", effect, {
    rules: [{ when: { type: "always" }, do: [{ type: "protection", effect, damageTypes }] }],
  });

/** A duel with more to it. Every queued die must be rolled. */
export function arena(names, more) {
  const d = duel(names, more);
  const { world } = d;
  const offer = (name) => powersOf(world.game.vocabulary, world.snapshot, d.ana()).find((one) => one.name === name);
  const chosen = ({ power, ...choices }) => ({
    targets: ["Rex"],
    ...(power && { power: offer(power).key }),
    ...choices,
  });
  return Object.assign(d, {
    /** Brings in a foe who never dodges, unless `system` says otherwise. */
    foe(name, stats, { held = [], kind = "npc", ...system } = {}) {
      const own = held.flatMap((one) => (typeof one === "string" ? items(one) : one));
      const more = { items: own, system: { dodge: { order: "never" }, ...system } };
      world.add(alphaCharacter(kind, name, { ...TWOS, ...stats }, more));
      return d;
    },
    play(dice, choices = {}, who = "Ana") {
      world.dice = [...dice];
      const record = playAction(world, ATTACK, who, chosen(choices), "narrator");
      if (world.dice.length) throw new Error(`${world.dice.length} dice were not rolled.`);
      return record;
    },
    /** For each target, each blow as [FA, FD, damage]. */
    blows: (...given) =>
      d
        .play(...given)
        .targets.map(({ defence }) => defence.blows.map((one) => one && [one.fa.total, one.fd.total, one.damage])),
    blow: (...given) => d.blows(...given)[0][0],
    plan: (choices = {}) => ATTACK.plan(world.snapshot, "Ana", chosen(choices)),
    odds: (choices, at) => oddsOf(ATTACK, world.snapshot, "Ana", d.plan(choices).plan, at),
    /** The verbs of the last rule that was set off, with their amounts. */
    last: () => world.triggered.flatMap(({ uses }) => uses).at(-1),
    /** The metres by which that rule threw its target; 0 if it was resisted. */
    thrown: (use = d.last()) =>
      use.targets[0].resistance?.resisted ? 0 : use.amounts[use.rule.do.findIndex(({ type }) => type === "push")].total,
    roll: (...dice) => ((world.dice = dice), d),
  });
}

/** Ana has H2 and 100 PV and PM. Rex has 100 PV, and an FD of 4 + 1d. */
export const mage = (name, { own, foe, ...more } = {}) =>
  arena([`${name}/spell`, "Arcano"], { ...more, own: { R: 20, ...own }, foe: { R: 20, ...foe } });
