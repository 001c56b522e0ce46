import { expect, test } from "../driver/index.js";
import { FIGHTS, battlefield, begun, button, cardsOf, rowsOf, toughen } from "./battle-support.js";

for (const [id, language, words] of [
  [
    "age",
    "pt-BR",
    {
      buttons: ["Dos compêndios", "Preparar", "Pedir um teste", "Descansar", "Mais"],
      rare: "Perigo",
      doubts: /4 inimigos ainda estão de pé. 1 cartão/,
    },
  ],
  [
    "alpha",
    "en",
    {
      buttons: ["From the compendia", "Prepare", "Ask for a test", "Rest", "More"],
      rare: "Fall",
      doubts: /4 foes still stand. 1 card/,
    },
  ],
]) {
  test(`${id}: the panel keeps rare things in a menu, and asks before a fight ends early`, async ({ table }) => {
    const { gm, panel: encounter, group, heroes } = await begun(table, id, { language });
    const panel = gm.page.locator(".fc-panel");
    await expect(panel).toHaveClass(new RegExp(`fc-${id}`));
    await expect(panel.locator("[data-action=run], [data-action=menu]")).toHaveText(words.buttons);
    await button(panel, words.buttons.at(-1)).click();
    await expect(button(panel, words.rare)).toBeVisible();

    await gm.dice(Array(12).fill(6));
    await group.locator("[data-does=attack]").first().click();
    await encounter.locator("[data-does=end]").click();
    const dialog = gm.page.locator(".fc-dialog");
    await expect(dialog).toContainText(words.doubts);
    await dialog.locator(".fc-buttons [data-action=dismiss]").click();
    await table.settle();
    expect(await gm.run(() => game.combats.size)).toBe(1);

    await gm.run(
      ([game_, uuid]) => {
        const actor = fromUuidSync(uuid);
        const weapon = game_ === "age" ? [actor.itemTypes["age-weapon"][0]] : [];
        void game.facanha[game_].attack(actor, ...weapon, { configure: true });
      },
      [id, heroes[0]],
    );
    const targets = dialog.locator(".fc-chip:has([name=targets])");
    await expect(targets).toHaveCount(7);
    const names = await targets.allInnerTexts();
    const { minion, chief } = FIGHTS[id];
    expect(names.map((name) => name.startsWith(minion) || name === chief)).toEqual([
      true,
      true,
      true,
      true,
      false,
      false,
      false,
    ]);
  });

  test(`${id}: twelve attackers take under 756 px of a player's chat`, async ({ table }) => {
    const { gm, ana, panel, heroes } = await battlefield(table, id, { minions: 12 });
    await toughen(gm, heroes);
    await panel.locator("[data-does=roll]").click();
    await gm.dice(Array(id === "age" ? 60 : 12).fill(6));
    await button(
      panel.getByRole("group", { name: `${FIGHTS[id].minion} ×12`, exact: true }),
      FIGHTS[id].attack,
    ).click();
    const card = cardsOf(ana, "core-volley");
    // A card that is redrawn while it is measured has no box.
    const height = () => table.settle().then(async () => (await card.boundingBox()).height);
    await expect(rowsOf(card)).toHaveCount(12);
    expect(await height()).toBeLessThan(756);
    if (id === "alpha") await button(card, "Responder por todos").click();
    await table.settle();
    await button(cardsOf(gm, "core-volley"), "Aplicar tudo").click();
    await expect(card.locator(".fc-entry").first()).toBeAttached();
    expect(await height()).toBeLessThan(756);
  });
}
