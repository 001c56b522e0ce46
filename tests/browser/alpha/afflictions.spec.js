/** A web and a disease, by clicking. */
import { eachCut } from "../cuts.js";
import { expect, test } from "../driver/index.js";
import { writeRules } from "../driver/rule-editor.js";
import { enter, expectAt, expectStatuses, openAt, posted, press } from "./duel.js";
import { hero, item, npc } from "./fixtures.js";

const DAY = 86_400;
const BITE = {
  when: "use",
  do: { type: "sap", which: ["F", "R"], course: "worsens" },
  to: "targets",
};

const give = (gm, { actor }, ...ids) =>
  gm.run(
    async ([uuid, wanted]) => {
      const entries = await Promise.all(wanted.map((id) => fromUuid(`Compendium.facanha.alpha-items.Item.${id}`)));
      await fromUuidSync(uuid).createEmbeddedDocuments(
        "Item",
        entries.map((entry) => entry.toObject()),
      );
    },
    [actor, ids],
  );

for (const [language, words] of Object.entries({
  "pt-BR": {
    sentence: "Ao usar: causa uma doença que tira 1 de F e R por dia, até ser curada, nos alvos.",
    web: "permite um teste de F por turno para escapar",
    held: "Não escapou",
    free: "Escapou",
    use: "Usar Mordida",
    lasting: "Efeitos em curso",
    worse: "−2 em F e −2 em R",
    next: "piora em 12 h",
    drop: "Largar Mordida",
  },
  en: {
    sentence: "On use: brings a disease that takes 1 from F and R each day, until it is cured, on the targets.",
    web: "allows a test of F each turn to escape",
    held: "Did not escape",
    free: "Escaped",
    use: "Use Mordida",
    lasting: "Effects under way",
    worse: "−2 to F and −2 to R",
    next: "worsens in 12 h",
    drop: "Drop Mordida",
  },
})) {
  test(`a web holds until a test is passed, and a disease worsens by the day, in ${language}`, async ({ table }) => {
    const gm = await table.join(undefined, { language });
    const kai = await enter(gm, hero("Kai", { F: 3, H: 2, R: 3 }), { owner: "Ana" });
    const spider = await enter(gm, npc("Aranha", { H: 2, R: 2 }, { items: [item("advantage", "Mordida")] }), { x: 1 });
    await give(gm, spider, "teiaDeMegalokk00", "magiaNegra000000");
    const ana = await table.join("Ana", { language });
    const bite = await gm.run((id) => fromUuidSync(id).items.getName("Mordida").uuid, spider.actor);
    expect(await writeRules(gm, bite, BITE)).toEqual([words.sentence]);

    await gm.startCombat([spider.token, kai.token], { initiatives: [2, 1] });
    await gm.target(kai.token);
    const foe = await openAt(gm, spider, null);
    const web = await posted(gm, () => press(foe, /^(Lançar|Cast).*Teia de Megalokk/));
    await expect(web).toContainText(words.web);
    await expectStatuses(gm, kai).toEqual(["defenceless"]);
    await gm.dice(4);
    await gm.nextTurn();
    await expect(ana.lastCard()).toContainText(words.held);
    await gm.nextTurn();
    await gm.dice(3);
    await gm.nextTurn();
    await expect(ana.lastCard()).toContainText(words.free);
    await expectStatuses(gm, kai).toEqual([]);
    await table.settle();
    await gm.run(async () => void (await game.combat.delete()));

    await posted(gm, () => press(foe.getByRole("region", { name: /^(Poderes|Powers)$/ }), words.use));
    await expectStatuses(gm, kai).toEqual(["diseased"]);
    for (const seconds of [2.5 * DAY, -DAY, DAY]) await gm.advanceTime(seconds);
    const sheet = await openAt(ana, kai, "status");
    const lasting = sheet.getByRole("region", { name: words.lasting });
    await expect(lasting).toContainText(words.worse);
    await expect(lasting).toContainText(words.next);
    await expectAt(ana, kai, "system.stats.F").toBe(1);

    await press(lasting, words.drop);
    await expectAt(gm, kai, "system.stats.F").toBe(3);
  });
}

test("a player finds out that a foe is not alive by paying, and shrinks another to 1 PV @both", async ({ table }) => {
  const gm = await table.join();
  const prototypeToken = { disposition: -1, displayName: 50 };
  const iara = await enter(gm, hero("Iara", { H: 4, R: 5 }), { owner: "Ana" });
  const count = await enter(gm, npc("Conde", { R: 1 }, { prototypeToken, system: { kinds: "morto-vivo" } }), { x: 3 });
  await give(gm, iara, "arcano0000000000", "sono000000000000", "mikron0000000000");
  const ana = await table.join("Ana");
  const sheet = await openAt(ana, iara, "magic");
  await ana.target(count.token);
  const cast = async (name) => {
    await press(sheet, `Opções: ${name}`);
    return posted(ana, () => press(ana.window(`Iara: ${name}`), "Usar"));
  };

  const wasted = await cast("Sono");
  await expect(wasted).toContainText("Isso não afeta Conde.");
  await expectAt(gm, iara, "system.mana.value").toBe(22);
  await expectStatuses(gm, count).toEqual([]);

  const { id } = await cast("Mikron");
  await gm.dice(6);
  await press(gm.card(id), "Resistir");
  await expectAt(gm, count, "system.health").toMatchObject({ value: 1, max: 1 });
  await press(gm.card(wasted.id), "Anular o cartão");
  await press(gm.card(id), "Anular o cartão");
  await expectAt(gm, count, "system.health").toMatchObject({ value: 5, max: 5 });
  await expectAt(gm, iara, "system.mana.value").toBe(25);
});

test("days that are cut short charge a disease once", async ({ table }) => {
  const gm = await table.join();
  const rules = [{ when: { type: "use" }, do: [{ type: "sap" }] }];
  const { result } = await eachCut(table, gm, {
    async arrange() {
      const actor = await gm.createActor(
        hero("Kai", { F: 4, R: 4 }, { items: [item("advantage", "Febre", { rules })] }),
      );
      await gm.run(
        async (id) => void (await game.facanha.usePower(fromUuidSync(id), "Febre", { configure: false })),
        actor,
      );
      return actor;
    },
    act: () => gm.advanceTime(2 * DAY),
    observe: (actor) => gm.read(actor, "system.stats.F"),
  });
  expect(result).toBe(2);
});
