/** Attacks that pool, fade, count allies and are answered, by clicking. */
import { expect, test } from "../driver/index.js";
import { enter, expectPm, expectPv, lines, posted, press } from "./duel.js";
import { hero, npc } from "./fixtures.js";

const never = { dodge: { order: "never" } };
const friendly = { disposition: 1, actorLink: true, sight: { enabled: true } };
const hostile = { disposition: -1, displayName: 50 };
const button = (within, name) => within.getByRole("button", { name, exact: true });

const give = (seat, { actor }, ...names) =>
  seat.run(
    async ([id, wanted]) => {
      const all = await game.packs.get("facanha.alpha-items").getDocuments();
      const items = wanted.map((name) => all.find((one) => one.name === name).toObject());
      await fromUuidSync(id).createEmbeddedDocuments("Item", items);
    },
    [actor, names],
  );

const WORDS = {
  "pt-BR": {
    attack: "Atacar",
    apply: "Aplicar dano",
    follows: "Aplicar as consequências",
    alone: "FD só com A",
    fades: "A FA se esgota a 9 m do centro",
    graze: "Esquiva dá só FD+2",
  },
  en: {
    attack: "Attack",
    apply: "Apply damage",
    follows: "Apply what follows",
    alone: "FD is A alone",
    fades: "FA runs out 9 m from the centre",
    graze: "A dodge gives only FD+2",
  },
};

for (const [language, words] of Object.entries(WORDS)) {
  test(`lances pool, a blast fades, and a pack's failed bite is kicked back, in ${language}`, async ({ table }) => {
    const gm = await table.join();
    const stats = { F: 2, H: 2, R: 5, A: 2 };
    const foe = (name, at) => enter(gm, npc(name, stats, { system: never, prototypeToken: hostile }), at);
    const iara = await enter(gm, hero("Iara", stats, { system: never, prototypeToken: friendly }), {
      owner: "Ana",
      x: 0,
      y: 6,
    });
    const [orc, ogre] = [await foe("Orc", { x: 15, y: 6 }), await foe("Ogro", { x: 18, y: 6 })];
    const shade = await foe("Sombra", { x: 21, y: 6, hidden: true });
    await give(gm, iara, "Arcano", "A Lança Infalível de Talude", "Explosão", "Coice");
    const ana = await table.join("Ana", { language });
    const sheet = await ana.openSheet(iara.actor);
    await ana.target(orc.token);
    const cast = async (name, cost) => {
      await sheet.locator("[data-action=tab][data-tab=magic]").click();
      await sheet
        .getByRole("button", { name: new RegExp(`: ${name}$`) })
        .first()
        .click();
      const dialog = ana.window(`Iara: ${name}`);
      await dialog.locator("[name=cost]").fill(String(cost));
      return dialog;
    };

    const lances = await cast("A Lança Infalível de Talude", 3);
    await expect(lances).toContainText("FA = 6");
    const pooled = await posted(ana, () => button(lances, words.attack).click());
    await expect(pooled).toContainText(words.alone);
    await button(pooled, words.apply).click();
    await expectPv(gm, orc).toBe(21);

    const blast = await cast("Explosão", 6);
    await expect(blast).toContainText(words.fades);
    await ana.dice(5, 4, 3, 1, 1);
    const faded = await posted(ana, () => button(blast, words.attack).click());
    await expect(faded).toContainText(words.graze);
    await button(faded, words.apply).click();
    // H2 + 5 + 4 + 3 at the centre, and one die less every 3 m, against FD 5.
    await expectPv(gm, orc).toBe(12);
    await expectPv(gm, ogre).toBe(19);
    await expectPm(gm, iara).toBe(16);
    const unseen = await posted(gm, () => button(gm.cards(), "Incluir Sombra").click());
    await gm.dice(1);
    await button(unseen, "Defender").click();
    await button(unseen, "Aplicar dano").click();
    await expectPv(gm, shade).toBe(23);

    const wolves = [];
    for (const at of [
      { x: 1.5, y: 6 },
      { x: 0, y: 7.5 },
      { x: 4.5, y: 6 },
    ])
      wolves.push(await foe("Lobo", at));
    for (const wolf of wolves) await give(gm, wolf, "Matilha");
    await gm.target(iara.token);
    const den = await gm.openSheet(wolves[0].actor);
    await gm.dice(1, 5);
    const bite = await posted(gm, () => press(den, "Atacar: Ataque corpo a corpo"));
    // Two of the three are beside her.
    await expect(lines(bite).first()).toContainText("FA 7");
    const offer = await posted(ana, () => button(ana.card(bite.id), words.follows).click());
    await ana.dice(5, 1);
    await offer.locator("[data-click=take]").click();
    // The pack's +2 counts in its FD too.
    await expect(offer).toContainText("FA 9");
    await expectPv(gm, wolves[0]).toBe(22);
    await expectPm(gm, iara).toBe(14);
    await expect(gm.card(offer.id)).toContainText("FA 9 contra FD 6: 3 de dano");
    await table.settle();
    await button(gm.card(offer.id), "Anular o cartão").click();
    await expectPv(gm, wolves[0]).toBe(25);
    await expectPm(gm, iara).toBe(16);
  });
}
