import { atTheTable } from "./browser.js";
import { bestiary } from "./importers.bench.js";

const COUNT = 500;

/** From the paste to the list, and from the click to the last actor. */
async function pasteBestiary({ gm }) {
  await gm.run(() => void game.facanha.pasteStatBlock("", { ranges: "middle" }));
  const window = gm.window("Colar ficha");
  await window.locator(".fc-blank").waitFor();
  const start = performance.now();
  await window.locator("textarea").evaluate((area, value) => {
    Object.assign(area, { value }).dispatchEvent(new Event("input", { bubbles: true }));
  }, bestiary(COUNT));
  await window.locator(`[data-show="${COUNT - 1}"]`).waitFor({ state: "attached" });
  const listed = performance.now();
  await window.locator("[type=submit]").click();
  await window.waitFor({ state: "detached", timeout: 300_000 });
  const created = performance.now();
  if ((await gm.run(() => game.actors.filter(({ folder }) => folder).length)) !== COUNT)
    throw new Error("Not every creature was created.");
  return [listed - start, created - listed];
}

export default async function () {
  const [list, creation] = await atTheTable(pasteBestiary);
  return [
    { name: `A bestiary of ${COUNT} creatures, from the paste to its list`, value: list, unit: "ms", limit: 3000 },
    { name: `The same, from the click to the last actor`, value: creation, unit: "ms", limit: 60_000 },
  ];
}
