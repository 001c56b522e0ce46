// Measures each ready adversary against its game's ready heroes, and writes packs/threats.yml. Build first.
import { writeFileSync } from "node:fs";
import { stringify } from "yaml";
import { atTheTable } from "./browser.js";

/** Runs in the page: the count of an adversary that comes nearest to a fair fight, and the heroes' share of wins then. */
async function threatOf([id, name]) {
  const [FAIR, TRIAL, FIGHTS, MOST] = [0.8, 40, 400, 24];
  const [heroes, all] = await Promise.all(
    ["heroes", "adversaries"].map((pack) => game.packs.get(`facanha.${id}-${pack}`).getDocuments()),
  );
  const foe = all.find((one) => one.name === name);
  const winWith = async (count, fights) =>
    (await game.facanha.forecast({ heroes, foes: Array(count).fill(foe), fights, seed: 1 })).win;
  const wins = { 0: Infinity };
  let count = 0;
  while (count < MOST && wins[count] > FAIR)
    wins[++count] = await winWith(count, wins[count - 1] < 1 ? 3 * TRIAL : TRIAL);
  // A fight that cannot be lost is no nearer than one that is won more often than not.
  if (wins[count] < 0.5 && count > 1) count--;
  else if (wins[count - 1] - FAIR < FAIR - wins[count]) count--;
  return { count, win: Math.round(100 * (await winWith(count, FIGHTS))) };
}

const threats = await atTheTable(async ({ gm }) => {
  const found = {};
  for (const id of ["age", "alpha"]) {
    const names = await gm.run(
      async (pack) => (await game.packs.get(pack).getDocuments()).map(({ name }) => name).sort(),
      `facanha.${id}-adversaries`,
    );
    found[id] = {};
    for (const name of names) console.log(name, (found[id][name] = await gm.run(threatOf, [id, name])));
  }
  return found;
});
writeFileSync(
  new URL("../packs/threats.yml", import.meta.url),
  `# Written by bench/threats.js. Against \`count\` of each, the ready heroes win \`win\`% of 400 fights.\n${stringify(threats)}`,
);
