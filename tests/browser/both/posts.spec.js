/** What the shared cards tell, in the chat and in a forum post, before and after an undo. */
import { expect, test } from "../driver/index.js";
import { endFightAnyway } from "../panel-support.js";
import { button, cardsOf, healthOf, openEncounter } from "./battle-support.js";
import { GAMES } from "./games.js";
import { VENOM, fighterWith, groupAttack, skirmish, usePower } from "./skirmish.js";

const RESISTED = {
  age: { type: "test", attribute: "constitution", target: "16", result: "halves" },
  alpha: { type: "test", characteristic: "R", result: "halves" },
};

/** CON 2 against 16 fails on 181 of 216, and R2 on 4 of 6. */
const FAILS = { age: "83,8%", alpha: "66,7%" };

/** From now on every die shows this face. */
const showing = (gm, face) => gm.run((shown) => void (CONFIG.Dice.randomUniform = () => 1 - (shown - 0.5) / 6), face);

for (const rules of GAMES) {
  const blast = {
    when: { type: "use" },
    cost: [{ type: "mana", amount: "2" }],
    do: [{ type: "damage", amount: "2d6", armor: "ignores" }],
    to: { type: "targets" },
    resisted: RESISTED[rules.id],
  };
  const hero = (name, held) => fighterWith(rules, "hero", name, { health: 90 }, held);

  test(`${rules.id}: a resisted power shows its odds, and a fight's post tells only what stands`, async ({ table }) => {
    const gm = await table.join();
    const foe = fighterWith(rules, "npc", "Ogro", { health: 40 }, { Peçonha: [VENOM] });
    const { heroes, foes } = await skirmish(gm, { heroes: [hero("Iara", { Estouro: [blast] })], foe, copies: 2 });
    await openEncounter(gm);
    await groupAttack(table, gm, rules);
    await usePower(gm, foes[0], "Peçonha", heroes);
    await gm.run(
      ([who, targets]) => void game.facanha.usePower(fromUuidSync(who), "Estouro", { targets, configure: true }),
      [heroes[0], foes],
    );
    const dialog = gm.window("Iara: Estouro");
    await expect(dialog).toContainText("Custa 2 PM.");
    await expect(dialog.locator(".fc-chance")).toHaveText(
      [1, 2].map((copy) => `Ogro ${copy} não resiste${FAILS[rules.id]}`),
    );
    await button(dialog, "Usar").click();
    await gm.showTab("chat");
    const power = cardsOf(gm, "core-power").last();
    await showing(gm, rules.id === "age" ? 2 : 6);
    await button(power.getByRole("group", { name: "Ogro 1" }), "Resistir").click();
    await expect.poll(() => healthOf(gm, foes)).toEqual([30, 40]);
    await button(power, "Resistir").click();
    await button(power, "Desfazer: Ogro 2").click();
    await expect(power.getByRole("group", { name: "Ogro 2" })).toContainText("Desfeito");
    await expect(button(power, "Aplicar: Ogro 2")).toBeVisible();
    await gm.run(async (who) => void (await game.facanha.damage(fromUuidSync(who), 7)), heroes[0]);
    await button(cardsOf(gm, "core-change"), "Anular o cartão").click();
    for (let turn = 0; turn < 5; turn++) await gm.nextTurn();
    await button(cardsOf(gm, "core-trigger").first(), "Desfazer: Iara").click();
    await expect(cardsOf(gm, "core-trigger").first()).not.toContainText(/Tira|Causa/);
    await openEncounter(gm);
    await endFightAnyway(gm, gm.window("Painel do Narrador"));
    await gm.showTab("chat");
    await button(cardsOf(gm, "core-summary"), "Copiar o combate").click();
    const copying = gm.page.locator(".fc-dialog").last();
    await copying.getByLabel("Texto simples").check();
    const post = copying.getByRole("textbox");
    await expect(post).toHaveValue(/^Combate\n\n— Rodada 1 —\n/);
    const text = await post.inputValue();
    const [first, second] = text.split("— Rodada 2 —");
    expect(first).toMatch(/Ogro 1: não resistiu\nOgro 2: Desfeito\n/);
    expect(first).toContain("Iara: Efeitos da rodada 1\nPeçonha · Desfeito\n");
    expect(second).toMatch(/Iara: Efeitos da rodada 2\nPeçonha · (Tira|Causa) 2 /);
    expect(second).toContain("Iara: sofreu 2 de dano");
    // No secret figure, no voided card, and no heading with nothing under it.
    expect(text).not.toMatch(/\?|Dano: 7|Anulado|\n\n[^—\n]+\n\n/);
  });

  test(`${rules.id}: a request to four heroes takes one line for each, waiting and answered`, async ({ table }) => {
    const gm = await table.join();
    const party = ["Iara", "Caio", "Lia", "Rui"].map((name) => hero(name));
    const { heroes } = await skirmish(gm, { heroes: party, foe: rules.fighter("npc", "Ogro"), fight: false });
    await gm.run(
      async ([id, question, all]) =>
        void (await game.facanha.requestTest(
          id,
          question,
          all.map((one) => fromUuidSync(one)),
        )),
      [rules.id, rules.test.options, heroes],
    );
    await gm.showTab("chat");
    const card = cardsOf(gm, "core-request");
    const height = async () => (await card.locator(".fc-asked").boundingBox()).height;
    await expect(card.getByRole("group", { name: "Rui" })).toBeVisible();
    expect(await height()).toBeLessThanOrEqual(4 * 28);
    await showing(gm, rules.id === "age" ? 5 : 1);
    for (const { name } of party) {
      await button(card, `Rolar por ${name}`).click({ modifiers: ["Shift"] });
      await expect(card.getByRole("group", { name }).locator("summary").first()).toContainText("Sucesso");
    }
    expect(await height()).toBeLessThanOrEqual(4 * 28);
    const working = card.getByRole("group", { name: "Lia" }).locator(".fc-total");
    await expect(working).toBeHidden();
    await card.locator("summary", { hasText: "Lia" }).click();
    await expect(working).toBeVisible();
  });
}
