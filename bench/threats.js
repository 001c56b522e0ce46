// Measures each ready adversary against its game's ready heroes, and writes packs/threats.yml. Build first.
// Given some names, it measures only those and any that the file lacks.
import { readFileSync, writeFileSync } from "node:fs";
import { parse, stringify } from "yaml";
import { atTheTable } from "./browser.js";

/** Runs in the page: the count of an adversary that comes nearest to a fair fight, and the heroes' share of wins then. */
async function threatOf([id, name]) {
  const [FAIR, GLANCE, TRIAL, FIGHTS, MOST] = [0.8, 20, 100, 400, 24];
  const [heroes, all] = await Promise.all(
    ["heroes", "adversaries"].map((pack) => game.packs.get(`facanha.${id}-${pack}`).getDocuments()),
  );
  const foe = all.find((one) => one.name === name);
  const winWith = async (count, fights) =>
    (await game.facanha.forecast({ heroes, foes: Array(count).fill(foe), fights, seed: 1 })).win;
  const wins = { 0: Infinity };
  /** A few fights tell a count that is far off. One that may be near gets more. */
  async function isTooEasy(count) {
    const glance = await winWith(count, GLANCE);
    wins[count] = glance === 1 || glance < 0.4 ? glance : await winWith(count, TRIAL);
    return wins[count] > FAIR;
  }
  let [low, count] = [0, 1];
  while ((await isTooEasy(count)) && count < MOST) [low, count] = [count, Math.min(MOST, 2 * count)];
  while (wins[count] <= FAIR && count - low > 1) {
    const middle = (low + count) >> 1;
    if (await isTooEasy(middle)) low = middle;
    else count = middle;
  }
  // A fight that cannot be lost is no nearer than one that is only hard.
  const [fewer, more] = [wins[count - 1], wins[count]];
  if (count > 1 && (fewer > 0.98 ? more < 0.4 : more < 0.5 || fewer - FAIR < FAIR - more)) count--;
  return { count, win: Math.round(100 * (await winWith(count, FIGHTS))) };
}

const FILE = new URL("../packs/threats.yml", import.meta.url);
const HEADING = "# Written by bench/threats.js. Against `count` of each, the ready heroes win `win`% of 400 fights.\n";
const wanted = process.argv.slice(2);
const threats = parse(readFileSync(FILE, "utf8"));

await atTheTable(async ({ gm }) => {
  for (const id of ["age", "alpha"]) {
    const names = await gm.run(
      async (pack) => (await game.packs.get(pack).getDocuments()).map(({ name }) => name).sort(),
      `facanha.${id}-adversaries`,
    );
    const known = threats[id];
    for (const name of names) {
      if (wanted.length && known[name] && !wanted.includes(name)) continue;
      console.log(name, (known[name] = await gm.run(threatOf, [id, name])));
      // Written as it goes, since a whole run takes minutes.
      threats[id] = Object.fromEntries(names.flatMap((one) => (known[one] ? [[one, known[one]]] : [])));
      writeFileSync(FILE, HEADING + stringify(threats));
    }
  }
});
