import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { launch } from "../../../tools/foundry/launch.js";
import * as seed from "./foundry-seed.js";
import { SELECTORS, fromRoot, sampleFile } from "./hosts.js";

const LOAD = { timeout: 180_000 };

/** Builds up to 14.365 list the users; later ones take a typed name, and must be submitted rather than clicked. */
async function enter(url, page, user) {
  await page.goto(`${url}/join`);
  const field = page.locator('select[name="userid"], input[name="username"]').first();
  if (await field.evaluate((element) => element.matches("select"))) {
    await field.selectOption({ label: user });
    await page.locator('button[name="join"]').click();
  } else {
    await field.fill(user);
    await field.evaluate(({ form }) => form.requestSubmit());
  }
  await page.waitForURL(/\/game\b/, { waitUntil: "commit", ...LOAD });
}

async function ready(page) {
  await page.waitForFunction(() => globalThis.game?.ready, null, { polling: 100, ...LOAD });
  await page.evaluate(seed.clearScreen);
}

/**
 * The driver's other host: a licence holder's Foundry, launched for one test on a data folder and a world of its own.
 * The world gets the practice table's users, scene and sample, through Foundry's public API.
 */
export async function openHost({ install, browser, sample }) {
  const foundry = await launch(install, fileURLToPath(fromRoot("dist")));
  const visit = async (user, work, argument) => {
    const page = await browser.newPage({ viewport: { width: 1500, height: 950 } });
    try {
      await enter(foundry.url, page, user);
      await ready(page);
      // The first launch's own writes must be over before they can be taken back.
      await page.waitForFunction(() => game.settings.get(game.system.id, "welcomed"), null, LOAD);
      await page.evaluate(work, argument);
    } finally {
      await page.close();
    }
  };
  try {
    if ((await foundry.waitFor((state) => state !== "starting")) === "license") {
      throw new Error(
        "Foundry asks for its licence agreement again. Accept it in your own Foundry, and give --license.",
      );
    }
    const file = sampleFile(sample);
    await visit("Gamemaster", seed.createUsers);
    await visit("Narrador", seed.fillWorld, file ? JSON.parse(readFileSync(file, "utf8")) : {});
  } catch (error) {
    await foundry.close();
    throw error;
  }
  return {
    close: () => foundry.close(),
    enter: (page, user) => enter(foundry.url, page, user),
    ready,

    /** The button is in Foundry's own settings window, so this does what it does. */
    openMenu: (seat, key) =>
      seat.run((name) => void new (game.settings.menus.get(`${game.system.id}.${name}`).type)().render(true), key),

    popOutLabel: /Pop.?Out|Destacar/i,
    selectors: SELECTORS,
  };
}
