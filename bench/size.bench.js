import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { GAMES, enter, press, strike } from "../tests/browser/both/games.js";
import { atTheTable } from "./browser.js";

/** In both games: a sheet, initiative, a blow, a spell that fells a hero, and the card that follows. */
async function firstFight({ gm, table }) {
  for (const rules of GAMES) {
    const hero = await enter(gm, rules.fighter("hero", "Iara", { health: 5 }), { owner: "Ana" });
    const foe = await enter(gm, rules.fighter("npc", "Ogro"));
    await (await gm.openSheet(hero.actor)).locator("[data-action=close]").click();
    await gm.startCombat([hero.token, foe.token], { begin: false });
    await gm.rollInitiative();
    await gm.beginCombat();
    await press(gm.card(await strike(gm, rules, hero, foe, 6)), "Aplicar dano");
    await gm.nextTurn();
    await press(gm.card(await strike(gm, rules, foe, hero, 7, true)), "Aplicar dano");
    await gm.cards().locator(`[data-card="${rules.fall.card}"]`).waitFor();
    await gm.endCombat();
  }
  await table.settle();
  return gm.run(() => performance.getEntriesByType("resource").map(({ name }) => name));
}

/** Each file is compressed alone, as a server sends them. */
export default async function ({ dist }) {
  const fetched = await atTheTable(firstFight);
  const files = new Set(fetched.flatMap((url) => /systems\/facanha(\/.*\.(?:js|css))$/.exec(url)?.[1] ?? []));
  if (!files.size) throw new Error("The browser recorded none of the system's files.");
  const value = [...files].reduce((sum, file) => sum + gzipSync(readFileSync(new URL(dist + file))).length, 0);
  return [
    { name: "JS + CSS fetched through a first fight in both games, gzipped", value, unit: "bytes", limit: 210_000 },
  ];
}
