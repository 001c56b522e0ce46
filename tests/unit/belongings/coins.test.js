import fc from "fast-check";
import { expect, it } from "vitest";
import { inCoins, readCoins } from "#engine/belongings/coins.ts";

it("reads coins in any order, and a bare name as worth 1", () => {
  expect(readCoins(" cobre; peça de ouro = 100 , prata=10,")).toEqual([
    { name: "peça de ouro", worth: 100 },
    { name: "prata", worth: 10 },
    { name: "cobre", worth: 1 },
  ]);
});

it.each(["", "ouro = 10", "a, b", "a = 1, a = 2", "= 1", "a = 1, b = 0", "a = 1, b = 2.5", "a = 1 = 2", "a, b = -3"])(
  "does not read %j",
  (text) => expect(readCoins(text)).toBeNull(),
);

it("writes any sum in coins that add up to it, with no change left to make", () => {
  const coins = readCoins("libra = 240, xelim = 12, pêni");
  expect(inCoins(505, coins).map(({ count }) => count)).toEqual([2, 2, 1]);
  const holds = fc.property(fc.nat(999_999_999), (sum) => {
    const [pounds, shillings, pence] = inCoins(sum, coins).map(({ count }) => count);
    return pounds * 240 + shillings * 12 + pence === sum && shillings < 20 && pence < 12;
  });
  fc.assert(holds, { seed: 14 });
});
