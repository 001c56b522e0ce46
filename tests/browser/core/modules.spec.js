import { GAMES, enter, strike } from "../both/games.js";
import { expect, test } from "../driver/index.js";

for (const rules of GAMES)
  test(`${rules.id}: only attacks and spells play an animation, once, and initiative is flagged`, async ({ table }) => {
    const gm = await table.join();
    const iara = await enter(gm, rules.fighter("hero", "Iara"), { owner: "Ana" });
    const foe = await enter(gm, rules.fighter("npc", "Goblin"), { x: 1.5 });
    const shown = await gm.watchDice3d();
    await gm.run(() => {
      const played = (globalThis.played = []);
      Hooks.on("aa.workflow", (token, item, { targets }) => played.push([token.name, item.name, targets[0].name]));
    });
    await strike(gm, rules, iara, foe, 5);
    await strike(gm, rules, iara, foe, 5, true);
    await gm.startCombat([iara.token]);
    await gm.rollInitiative();
    expect(await gm.run(() => globalThis.played)).toEqual([
      ["Iara", rules.weapon ?? expect.any(String), "Goblin"],
      ["Iara", "Raio", "Goblin"],
    ]);
    const { posted } = await shown();
    expect(posted.filter(({ initiative }) => initiative)).toEqual([posted.at(-1)]);
    expect(await gm.run(() => JSON.stringify(game.messages.contents))).not.toMatch(/item-?(id|uuid)/i);
  });
