import { pathToFileURL } from "node:url";

const RUNS = 9;

/** The same pseudo-random faces on every run, more than a year needs. */
function seededFaces(count) {
  let seed = 1;
  return Array.from({ length: count }, () => ((seed = (seed * 48271) % 2147483647) % 6) + 1);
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
  return [{ name: "3D&T: a year of hardship for 20 characters", value: times[RUNS >> 1], unit: "ms", limit: 100 }];
}
