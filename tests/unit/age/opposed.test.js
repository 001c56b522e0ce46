import { expect, test } from "vitest";
import { opposedOdds, resolveOpposed } from "#age/opposed/rules/winner.ts";

const FACES = [1, 2, 3, 4, 5, 6];
const ROLLS = FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => [a, b, c])));

test("T7 once one side has rolled, the odds are the share of the other's 216 rolls that end each way", () => {
  for (const attribute of [1, 2, 3]) {
    const first = { modifier: 3, attribute };
    for (const dice of ROLLS) {
      const second = { modifier: 1, attribute: 2, dice };
      const winners = ROLLS.map((own) => resolveOpposed({ ...first, dice: own }, second).winner);
      const share = (wanted) => winners.filter((winner) => winner === wanted).length / 216;
      expect(opposedOdds(first, second)).toEqual({ first: share("first"), second: share("second"), draw: share(null) });
    }
  }
});

test("T7 against three sixes, an equal can only draw, on three sixes", () => {
  const equal = { modifier: 2, attribute: 2 };
  expect(opposedOdds({ ...equal, dice: [6, 6, 6] }, equal)).toEqual({ first: 215 / 216, second: 0, draw: 1 / 216 });
});

test("T7 odds refuse a face that no die has", () => {
  expect(() => opposedOdds({ modifier: 0, attribute: 0, dice: [1, 2, 7] }, { modifier: 0, attribute: 0 })).toThrow(
    RangeError,
  );
});
