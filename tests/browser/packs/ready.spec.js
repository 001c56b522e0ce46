import { expect, test } from "../driver/index.js";

/** Runs in the page: brings a pack's actors into the world. */
async function bringIn(pack) {
  const actors = await game.packs.get(`facanha.${pack}`).getDocuments();
  const created = await CONFIG.Actor.documentClass.createDocuments(actors.map((actor) => actor.toObject()));
  return created.map(({ uuid }) => uuid);
}

/** Runs in the page: rolls a test and uses every weapon and spell, on full PM. Gives the type of each card posted. */
async function useEverything({ uuid, target }) {
  const actor = fromUuidSync(uuid);
  const { age, alpha } = game.facanha;
  const quick = { configure: false };
  const aimed = { ...quick, targets: [fromUuidSync(target)] };
  const uses = {
    "age-weapon": (item) => age.attack(actor, item, aimed),
    "age-spell": (item) => age.cast(actor, item, aimed),
    "alpha-spell": (item) => alpha.cast(actor, item, aimed),
  };
  const cards = [];
  if (actor.type.startsWith("age"))
    cards.push(["test", await age.rollTest(actor, { ...quick, attribute: "strength" })]);
  else {
    cards.push(["test", await alpha.rollTest(actor, { ...quick, characteristic: "H" })]);
    cards.push(["attack", await alpha.attack(actor, aimed)]);
  }
  for (const item of actor.items.filter(({ type }) => type in uses)) {
    await actor.update({ "system.mana.value": actor.system.mana.max });
    cards.push([item.name, await uses[item.type](item)]);
  }
  return { name: actor.name, cards: cards.map(([what, message]) => ({ what, type: message?.type ?? "refused" })) };
}

for (const pack of ["age-heroes", "age-adversaries", "alpha-heroes", "alpha-adversaries"]) {
  const [ruleset, kind] = pack.split("-");

  test(`everyone in ${pack} can roll a test, attack, and cast each spell @both`, async ({ table }) => {
    const gm = await table.join();
    const target = await gm.createActor({ name: "Espantalho", type: `${ruleset}-npc` });
    const uuids = await gm.run(bringIn, pack);
    expect(uuids).toHaveLength(kind === "heroes" ? 4 : { age: 24, alpha: 36 }[ruleset]);
    for (const uuid of uuids) {
      const { name, cards } = await gm.run(useEverything, { uuid, target });
      expect(
        cards.filter(({ type }) => !type.startsWith(ruleset) && type !== "core-power"),
        name,
      ).toEqual([]);
      expect(
        cards.map(({ type }) => type),
        name,
      ).toEqual(expect.arrayContaining([`${ruleset}-test`, `${ruleset}-attack`]));
      // C8
      if (ruleset === "age") expect(await gm.read(uuid, "system.load.state"), name).toBe("free");
    }
    await expect(gm.notices()).toHaveCount(0);
  });
}
