/** Having one more power never makes a side weaker, beyond sampling error. */
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { isUseRule } from "#engine/powers/stored.ts";
import { DEPTH, forecastOf, readyLineup, suppliesOf } from "../support/forecast.js";
import { readyMade } from "../support/packs.js";

const FIGHTS = 60 * DEPTH;
/** Of a share of fights, at its widest. */
const STANDARD_ERROR = Math.sqrt(0.25 / FIGHTS);

/** The items that hold a button. */
const powersOf = ({ items }) => items.filter(({ system }) => system.rules?.some(isUseRule));

function without(character, power) {
  const system = { ...power.system, rules: power.system.rules.filter((rule) => !isUseRule(rule)) };
  const items = character.items.map((one) => (one === power ? { ...one, system } : one));
  return { ...character, id: `${character.id} without`, items };
}

/** Two of a character against two of another, by the same tactics. */
function mirror(game, one, other, fights) {
  const options = { supplies: suppliesOf(game, [one, other]), tactics: { foes: { aim: "focus" } } };
  return forecastOf([one, one], [other, other], fights, options);
}

/** A power that is never chosen costs nothing, so the quick run tries only those that are. */
function powersTried(game, character) {
  if (DEPTH > 1) return powersOf(character);
  const forecast = mirror(game, character, { ...character, id: "other" }, 0);
  const names = [0, 1, 2].flatMap((index) => forecast.sample(index).told.map(({ name }) => name));
  return powersOf(character).filter(({ name }) => names.includes(name));
}

describe.each(["age", "alpha"])("in %s", { timeout: 60_000 * DEPTH }, (game) => {
  const [heroes, adversaries] = ["heroes", "adversaries"].map((pack) => Object.values(readyMade(`${game}-${pack}`)));
  const named = (some) => some.filter((one) => powersOf(one).length).map((one) => [one.name, one]);

  it.each(named([...heroes, ...adversaries]))("%s is a match for itself without any one power", (_name, character) => {
    const weakening = powersTried(game, character).filter((power) => {
      const { win, lose } = mirror(game, character, without(character, power), FIGHTS).outlook;
      return lose - win > 3 * 2 * STANDARD_ERROR;
    });
    expect(weakening.map(({ name }) => name)).toEqual([]);
  });

  describe.runIf(DEPTH > 1)("in a fair fight of the ready heroes", () => {
    const threats = parse(readFileSync(new URL("../../../packs/threats.yml", import.meta.url), "utf8"))[game];
    const winOf = (ours, theirs) =>
      forecastOf(ours, theirs, FIGHTS, { supplies: suppliesOf(game, [...ours, ...theirs]) }).outlook.win;
    const lineupAgainst = (name) => readyLineup(game, { [name]: threats[name].count });
    const ERROR = 3 * Math.SQRT2 * STANDARD_ERROR;

    it.each(named(adversaries))("%s is no weaker for any power", (name, foe) => {
      const { foes } = lineupAgainst(name);
      const whole = winOf(heroes, foes);
      for (const power of powersOf(foe))
        expect(winOf(heroes, Array(foes.length).fill(without(foe, power))), power.name).toBeGreaterThan(whole - ERROR);
    });

    it.each(named(heroes))("%s is no weaker for any power", (_name, hero) => {
      const { foes } = lineupAgainst(game === "age" ? "Salteador" : "Lobisomem da Sexta");
      const whole = winOf(heroes, foes);
      for (const power of powersOf(hero))
        expect(winOf(heroes.with(heroes.indexOf(hero), without(hero, power)), foes), power.name).toBeLessThan(
          whole + ERROR,
        );
    });
  });
});
