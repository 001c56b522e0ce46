import { defenceOutcome, rollDefenceDice } from "#alpha/attack/rules/defence-dice.ts";
import { enumerate } from "#engine/action/enumerate.ts";
import { roll } from "#engine/procedure.ts";

/** One blow between bare numbers, over every way in which its dice can fall. */
export function blowOdds(attack, tests) {
  const odds = { hit: 0, meanDamage: 0 };
  function* blow() {
    const dice = yield* roll("attacker", "attack", 1);
    const defenceless = attack.defender.defenceless;
    return defenceOutcome(attack, dice, yield* rollDefenceDice("target", { defenceless, ...tests }, 1)).damage;
  }
  enumerate(blow, (damage, chance) => {
    odds.hit += Math.sign(damage) * chance;
    odds.meanDamage += damage * chance;
  });
  return odds;
}
