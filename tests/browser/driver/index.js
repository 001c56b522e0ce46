import { test as base, expect } from "@playwright/test";
import { openHost as openFoundry } from "./foundry-host.js";
import { openHost as openTable } from "./practice-host.js";
import { Table } from "./table.js";

export { expect };

export const test = base.extend({
  /** The Foundry generation; each project sets it. */
  generation: [14, { option: true }],
  /**
   * What the world starts with, as in `test.use({ sample: true })`: false for nothing, past its first launch; true
   * for the sample content; "new" for a world never opened; or a saved world's path from the project's root.
   */
  sample: [false, { option: true }],
  /** The folder of the package to load, when it is not dist/. */
  dist: [undefined, { option: true }],
  /** A Foundry to launch in place of the practice table; `npm run test:foundry` sets it. */
  install: [undefined, { option: true }],

  table: async ({ browser, generation, sample, dist, install }, use, testInfo) => {
    const saved = typeof sample === "string" && sample !== "new";
    base.skip(Boolean(install && (saved || dist)), "Only the practice table loads a saved world or another package.");
    const host = await (install ? openFoundry({ install, browser, sample }) : openTable({ generation, sample, dist }));
    // Neither moving a test to another file nor tagging it changes its dice.
    const seed = [process.env.DICE_SEED, ...testInfo.titlePath.slice(1)].join(" ").replace(/ @\w+/g, "");
    const table = new Table(browser, host, generation, seed);
    await use(table);
    const errors = table.unexpectedErrors();
    await table.clear({ reuse: testInfo.status === "passed" });
    await host.close();
    expect(errors, "errors in the browser").toEqual([]);
  },
});
