/** What a reaction costs, alone and against a group, and what a card claims once it is applied or undone. */
import { expect, test } from "../driver/index.js";
import { button, healthOf, openEncounter, rowsOf } from "./battle-support.js";
import { GAMES, MANA } from "./games.js";
import { fighterWith, groupAttack, skirmish, usePower } from "./skirmish.js";

const SHIELD = {
  when: { type: "defending" },
  cost: [{ type: "mana", amount: "1" }],
  do: [{ type: "add", amount: "-1", value: "damageTaken" }],
};
const COSTLY = {
  when: { type: "paying" },
  if: [{ type: "switch", label: "de dia" }],
  do: [{ type: "multiply", amount: "3", value: "manaCost" }],
};
const BLAST = {
  when: { type: "use" },
  do: [{ type: "damage", amount: "2d6", armor: "ignores" }],
  to: { type: "targets" },
};

for (const rules of GAMES) {
  test(`${rules.id}: K13 a reaction to a blow that is spared is given back, and paid again if it is struck`, async ({
    table,
  }) => {
    const gm = await table.join();
    const ana = await table.join("Ana", { language: "en" });
    const iara = fighterWith(
      rules,
      "hero",
      "Iara",
      { health: 4 },
      { Escudo: [SHIELD], Sol: [COSTLY], Estouro: [BLAST] },
    );
    const foe = fighterWith(rules, "npc", "Ogro", { health: 40 });
    const { heroes, foes } = await skirmish(gm, { heroes: [iara], foe, copies: 3 });
    const expectPm = () => expect.poll(() => gm.read(heroes[0], MANA));

    const blast = gm.card(await usePower(gm, heroes[0], "Estouro", [foes[0]]));
    await gm.showTab("chat");
    await expect(blast).toContainText(/(Tira|Causa) 10/);
    await button(blast, "Desfazer: Ogro 1").click();
    await expect(blast).toContainText("Desfeito");
    await expect(blast).not.toContainText(/Tira|Causa/);

    await openEncounter(gm);
    const card = await groupAttack(table, gm, rules);
    await ana.showTab("chat");
    const own = rowsOf(ana.lastCard());
    await button(own.nth(0), "Escudo (1 MP)").click();
    await expectPm().toBe(9);
    await button(own.nth(1), "Escudo (3 MP) · de dia").click();
    await expectPm().toBe(6);
    await button(card, "Aplicar tudo").click();
    await button(rowsOf(card).last(), rules.id === "age" ? "Não reagir" : "Defender").click();
    await expect(rowsOf(card)).toContainText([/Perde 4|\d de dano/, /O alvo já caiu/, /O alvo já caiu/]);
    await expectPm().toBe(9);
    if (rules.id === "age") {
      await gm.update(heroes[0], { "system.reduction.override": 7 });
      await gm.reload();
      await gm.showTab("chat");
      await expect(rowsOf(card).first()).toContainText("Perde 4");
    }
    await button(rowsOf(card).nth(1), "Aplicar mesmo assim").click();
    await expectPm().toBe(6);
    expect(await healthOf(gm, heroes)).toEqual([0]);
  });
}
