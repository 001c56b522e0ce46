import { pathToFileURL } from "node:url";
import { atTheTable } from "./browser.js";
import { character } from "./characters.js";

const RUNS = 9;

/** The same pseudo-random faces on every run, more than a year needs. */
function seededFaces(count) {
  let seed = 1;
  return Array.from({ length: count }, () => ((seed = (seed * 48271) % 2147483647) % 6) + 1);
}

/** Runs in the page: the milliseconds until the card is posted, and until it has recorded every character. */
async function passYear() {
  const start = performance.now();
  const until = (hook) => new Promise((resolve) => Hooks.once(hook, () => resolve(performance.now() - start)));
  const times = Promise.all([until("createChatMessage"), until("updateChatMessage")]);
  await game.time.advance(365 * 86_400);
  return times;
}

/** The same year as a narrator passes it, with the host's dice and writes. */
async function inPlay({ gm, table }) {
  for (let index = 0; index < 20; index++)
    await gm.createActor({ ...character("alpha", 0), system: { characteristics: { R: { value: index % 6 } } } });
  await gm.run(async () => void (await game.facanha.alpha.deprive(game.actors.contents, { noSleep: true })));
  const runs = [];
  while (runs.length < RUNS) {
    runs.push(await gm.run(passYear));
    await table.settle();
  }
  const median = (at) => runs.map((run) => run[at]).sort((a, b) => a - b)[RUNS >> 1];
  return [
    { name: "The same at the table, to its posted card", value: median(0), unit: "ms", limit: 100 },
    { name: "The same, until all 20 characters are stored", value: median(1), unit: "ms" },
  ];
}

/**
 * A year on the world clock for 20 characters. All are kept from sleep and none dies, which is the costly case:
 * hunger and lack of air end within days, while tests against sleep go on all year.
 */
export default async function ({ dist }) {
  const file = `${dist}/rules.js`;
  const { alpha } = await import(file.startsWith("file:") ? file : pathToFileURL(file).href);
  const party = Array.from({ length: 20 }, (_, index) => {
    const R = index % 6;
    const { pv, pm } = alpha.derive({ F: 1, H: 2, R, A: 1, PdF: 0 });
    return { state: { pv, pm }, conditions: { R, maxPv: pv, maxPm: pm, noSleep: true } };
  });
  const faces = seededFaces(50_000);
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    const outcome = alpha.passPartyHardship(party, 0, 365 * alpha.DAY, faces);
    const time = performance.now() - start;
    if (!outcome?.events.length) throw new Error("The year did not run to its end.");
    return time;
  }).sort((a, b) => a - b);
  const name = "3D&T: a year of hardship for 20 characters";
  return [{ name, value: times[RUNS >> 1], unit: "ms", limit: 100 }, ...(await atTheTable(inPlay))];
}
