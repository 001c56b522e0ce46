import { atTheTable } from "./browser.js";
import { character } from "./characters.js";
import { fillLog, median } from "./fight.js";
import { fromSource } from "./source.js";

const RUNS = 9;

/** The same pseudo-random faces on every run, more than a year needs. */
function seededFaces(count) {
  let seed = 1;
  return Array.from({ length: count }, () => ((seed = (seed * 48271) % 2147483647) % 6) + 1);
}

/** Runs in the page: the card's ledger is written once every character is stored. */
const passYear = () =>
  globalThis.waited(async () => {
    const recorded = new Promise((resolve) => Hooks.once("updateChatMessage", resolve));
    await game.time.advance(365 * 86_400);
    return recorded;
  });

/** The same year as a narrator passes it, with the host's dice and writes, a running combat and 5,000 cards. */
async function inPlay({ gm, table }) {
  const foe = await gm.createActor(character("alpha", 0, "npc"));
  await gm.startCombat([(await gm.placeToken(foe)).token, (await gm.placeToken(foe)).token], { initiatives: [2, 1] });
  const party = [];
  for (let index = 0; index < 20; index++) {
    const system = { characteristics: { R: { value: index % 6 } } };
    party.push(await gm.createActor({ ...character("alpha", 0), system }));
  }
  await gm.run(async (uuid) => {
    await game.facanha.alpha.rollTest(fromUuidSync(uuid), { characteristic: "F", configure: false });
  }, foe);
  await fillLog(gm, 5000);
  await gm.run(async (uuids) => {
    const actors = uuids.map((uuid) => fromUuidSync(uuid));
    await game.facanha.alpha.deprive(actors, { noSleep: true });
  }, party);
  const runs = [];
  while (runs.length < RUNS) {
    runs.push(await gm.run(passYear));
    await table.settle();
  }
  return [{ name: "The same at the table, until stored and laid out", value: median(runs), unit: "ms", limit: 150 }];
}

/**
 * A year on the world clock for 20 characters. All are kept from sleep and none dies, which is the costly case:
 * hunger and lack of air end within days, while tests against sleep go on all year.
 */
export default async function () {
  const { hardshipSteps } = await fromSource("games/alpha/hardship/rules/hardship.ts");
  const party = Array.from({ length: 20 }, (_, index) => {
    const R = index % 6;
    const max = 5 * R || 1;
    return { state: { pv: max, pm: max }, conditions: { R, maxPv: max, maxPm: max, noSleep: true } };
  });
  const faces = seededFaces(50_000);
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    const steps = hardshipSteps(party, 0, 365 * 86_400);
    let step = steps.next();
    for (let used = 0; !step.done && used < faces.length; used++) step = steps.next(faces[used]);
    const time = performance.now() - start;
    if (!step.value?.events.length) throw new Error("The year did not run to its end.");
    return time;
  }).sort((a, b) => a - b);
  const name = "3D&T: a year of hardship for 20 characters";
  return [{ name, value: times[RUNS >> 1], unit: "ms", limit: 100 }, ...(await atTheTable(inPlay))];
}
