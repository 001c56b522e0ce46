import { expect, test } from "../driver/index.js";
import { CASTS, MOVES, moveInPage } from "./moves.js";
import { Tour } from "./tour.js";

test.use({ sample: true });

const SECRET = /Verdadeir|Escondid|verdadeiro\.svg/;
const FACES = Array.from({ length: 900 }, (_, index) => [4, 4, 5, 2, 1, 3, 6][index % 7]);

/** Runs in the page: a copy of a hero that no player owns, with a portrait of its own. */
async function copyOf([uuid, name, type]) {
  const { system, items } = fromUuidSync(uuid).toObject();
  const img = `${fromUuidSync(uuid).img}#verdadeiro.svg`;
  return (await Actor.implementation.create({ name, type, img, system, items })).uuid;
}

for (const [id, [mine, caster]] of Object.entries(CASTS)) {
  test(`${id}: no card, summary, dialog or forum copy gives away a disguised NPC or a hidden character @tour`, async ({
    table,
  }) => {
    test.setTimeout(300_000);
    const gm = await table.join();
    const disguised = await gm.placeToken(await gm.run(copyOf, [caster, "Verdadeira", `${id}-npc`]), {
      name: "Mendiga",
    });
    await gm.update(disguised.token, { displayName: 30, "texture.src": await gm.read(mine, "img") });
    const hidden = await gm.placeToken(await gm.run(copyOf, [caster, "Escondido", `${id}-hero`]), { x: 1.5 });
    await gm.update(hidden.token, { hidden: true });
    await gm.dice(FACES);
    const tour = new Tour(table, gm);
    // Resting comes before the damage that fells them.
    const moves = MOVES[id].toSorted((a, b) => (a === "rest" ? -1 : b === "rest" ? 1 : 0));
    for (const [index, move] of moves.entries()) {
      const [who, whom] = (index % 2 ? [disguised, hidden] : [hidden, disguised]).map(({ actor }) => actor);
      await tour.finish(gm.run(moveInPage, { id, move, who, whom, n: 40 }));
      await tour.pressOn(() => 0);
    }
    const copies = await gm.run(async () => {
      const all = game.messages.filter(({ type }) => type !== "base");
      const texts = [];
      for (const message of all) texts.push(await game.facanha.copyForForum(message, { configure: false }));
      return texts;
    });
    expect(copies.length).toBeGreaterThanOrEqual(moves.length);
    expect(copies.join("\n")).toContain("Mendiga");
    expect(copies.filter((text) => SECRET.test(text))).toEqual([]);

    await gm.run(async (uuid) => void (await fromUuidSync(uuid).update({ "ownership.default": 3 })), mine);
    const ana = await table.join("Ana");
    const seen = await ana.run(async () => {
      const texts = [];
      for (const message of game.messages.filter(({ visible }) => visible))
        texts.push(message.content, (await message.renderHTML()).outerHTML);
      return texts;
    });
    expect(seen.join("\n")).toContain("Mendiga");
    expect(seen.flatMap((text) => new RegExp(`.{0,120}(${SECRET.source})`, "s").exec(text)?.[0] ?? [])).toEqual([]);

    const dialogs = [];
    const hers = new Tour(table, ana, async (_kind, dialog) => dialogs.push(await dialog.innerHTML()));
    const move = { id, move: "attack", who: mine, whom: disguised.actor, n: 0, configure: true };
    await hers.finish(ana.run(moveInPage, move));
    expect(dialogs.join()).toContain("Mendiga");
    expect(dialogs.join()).not.toMatch(SECRET);
  });
}
