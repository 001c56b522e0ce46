/** V6: the test against sleep is the game's test of R. */
import type { Effect } from "#engine/character.ts";
import { sheetOf } from "#engine/powers/sheet.ts";
import { total } from "#engine/terms.ts";
import { endOf, type Clock } from "#engine/time.ts";
import { prepare, type AlphaCharacter } from "#alpha/character/rules/character.ts";
import { gatherTest } from "#alpha/test/rules/roll-test.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";

/** Its target at each moment of a jump of the clock, in which hunger may lower R and effects may run out. */
export function testOfR(character: AlphaCharacter, clock: Clock): (R: number, moment: number) => number {
  const endsAt = ({ flags: { timer } }: Effect): number =>
    timer?.left && timer.world === clock.world ? endOf(timer, clock) : Infinity;
  // Kept until either happens, since a year asks for it thousands of times.
  let known = { R: NaN, until: 0, target: 0 };
  return (R, moment) => {
    if (R === known.R && moment < known.until) return known.target;
    const then = { ...character, effects: character.effects.filter((effect) => endsAt(effect) > moment) };
    const numbers = prepare(then, sheetOf(VOCABULARY, then));
    const tester = { ...then, numbers: { ...numbers, stats: { ...numbers.stats, R } } };
    const target = total(gatherTest(tester, { characteristic: "R" }).terms);
    known = { R, until: Math.min(...then.effects.map(endsAt)), target };
    return target;
  };
}
