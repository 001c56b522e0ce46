import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, test } from "../driver/index.js";
import { snapshot } from "./games.js";
import { CASTS, MOVES, moveInPage } from "./moves.js";
import { Tour } from "./tour.js";

test.use({ sample: true });

const RUNS = Number(process.env.UNDO_RUNS ?? 6);
const whole = (min, max) => fc.noBias(fc.integer({ min, max }));

for (const id of Object.keys(CASTS)) {
  const cast = CASTS[id];
  const step = fc.record({
    // Blows come thrice as often as the rest, so that characters fall.
    move: fc.noBias(fc.constantFrom(...MOVES[id], "attack", "attack", "damage", "damage")),
    who: whole(0, cast.length - 1),
    apart: whole(1, cast.length - 1),
    n: whole(0, 40),
    presses: fc.array(whole(0, 11), { minLength: 3, maxLength: 3 }),
  });
  const runs = fc.tuple(
    fc.array(step, { minLength: 8, maxLength: 8 }),
    fc.array(whole(1, 6), { minLength: 200, maxLength: 200 }),
  );

  test(`${id}: any run of applied actions, undone in reverse, restores every actor exactly`, async ({ table }) => {
    test.setTimeout(60_000 + RUNS * 60_000);
    const gm = await table.join();
    const tour = new Tour(table, gm);
    const everyone = () => Promise.all(cast.map((uuid) => snapshot(gm, uuid)));
    const before = await everyone();
    const voiders = gm.cards().getByRole("button", { name: "Anular o cartão" });

    let changed = 0;
    const property = fc.asyncProperty(runs, async ([steps, faces]) => {
      await gm.run(async () => {
        globalThis.driver.faces.length = 0;
        await ChatMessage.implementation.deleteDocuments(game.messages.map((message) => message.id));
      });
      await gm.dice(faces);
      for (const { who, apart, presses, ...rest } of steps) {
        const posted = await gm.cards().count();
        await tour.finish(gm.run(moveInPage, { id, ...rest, who: cast[who], whom: cast[(who + apart) % cast.length] }));
        if ((await gm.cards().count()) === posted) continue;
        for (const choice of presses) await tour.pressOn((names) => choice % names.length);
      }
      changed += Number(!isDeepStrictEqual(await everyone(), before));
      for (let left = await voiders.count(); left > 0; left = await voiders.count()) {
        await tour.finish(voiders.last().dispatchEvent("click"));
        await expect.poll(() => voiders.count()).toBeLessThan(left);
      }
      expect(await everyone()).toEqual(before);
    });
    await fc.assert(property, { seed: 2026, numRuns: RUNS, endOnFailure: true, includeErrorInReport: true });
    // A run can cancel itself out, as when a rest follows a blow, and then it proves little.
    expect(changed).toBeGreaterThan(RUNS / 2);
  });
}
