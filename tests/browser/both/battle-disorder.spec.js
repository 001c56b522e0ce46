import { expect, test } from "../driver/index.js";
import { begun, button, cardsOf, healthOf } from "./battle-support.js";
import { endFightAnyway } from "../panel-support.js";

test("a round and the whole fight are copied as one post, with only what players see", async ({ table }) => {
  const { gm, panel, group, chief } = await begun(table, "age");
  await gm.update(chief.token, { hidden: true });
  await gm.dice([6, 5, 4, 1], [1, 2, 3], [1, 2, 3]);
  await button(group, "Facão").click();
  await button(cardsOf(gm, "core-volley"), "Aplicar tudo").click();
  await gm.run(async () => void (await game.combat.nextRound()));
  await gm.dice([1, 2, 3], [1, 2, 3], [1, 2, 3]);
  await button(group, "Funda").click();
  await expect(cardsOf(gm, "core-volley")).toHaveCount(2);
  await gm.dice([1, 2, 3]);
  await button(panel, "Garras").click();
  await expect(cardsOf(gm, "age-attack")).toHaveCount(1);

  const copied = async (which) => {
    await button(panel, "Copiar rodadas").click();
    await gm.page.getByLabel("O que copiar").selectOption({ label: which });
    await button(gm.page, "Continuar").click();
    const preview = gm.page.getByLabel("Prévia");
    await expect(preview).not.toHaveValue("");
    const text = await preview.inputValue();
    await button(gm.page.locator(".fc-dialog"), "Cancelar").click();
    await expect(preview).toHaveCount(0);
    return text;
  };
  const first = await copied("Rodada 1");
  expect(first).toMatch(/Rodada 1.*Facão.*Salteador 1 → .*Salteador 3 → /s);
  expect(first).not.toContain("Funda");
  const whole = await copied("O combate inteiro");
  expect(whole).toMatch(/Facão.*Funda.*Alguém/s);
  expect(whole.slice(whole.indexOf("Funda"))).not.toContain("Mapinguari");
});

test("a group's card outlives a deleted attacker, a turn gone back and the fight's end, and voids whole", async ({
  table,
}) => {
  const { gm, panel, group, heroes, minions } = await begun(table, "age");
  const before = await healthOf(gm, heroes);
  await button(panel, "Próximo").click();
  await gm.dice([6, 5, 4, 6], [6, 5, 4, 6], [6, 5, 4, 6]);
  await button(group, "Facão").click();
  const card = cardsOf(gm, "core-volley");
  await expect(card.getByRole("group", { name: /→/ })).toHaveCount(3);
  await gm.remove(minions[0].token);
  await gm.run(async () => void (await game.combat.previousTurn()));
  await endFightAnyway(gm, panel);
  await expect(cardsOf(gm, "core-summary")).toHaveCount(1);
  await button(card, "Aplicar tudo").click();
  await expect(card.locator(".fc-entry")).toHaveCount(3);
  expect((await healthOf(gm, heroes)).filter((value, at) => value < before[at])).toHaveLength(3);
  await button(card, "Anular o cartão").click();
  await expect.poll(() => healthOf(gm, heroes)).toEqual(before);
});

test("with the chat cleared, the encounter still attacks and the summary still counts what was taken", async ({
  table,
}) => {
  const { gm, panel, group, heroes } = await begun(table, "age");
  const sum = async () => (await healthOf(gm, heroes)).reduce((a, b) => a + b);
  const before = await sum();
  for (let round = 0; round < 2; round++) {
    await gm.dice([6, 5, 4, 4], [1, 2, 3], [1, 2, 3]);
    await button(group, "Facão").click();
    await button(cardsOf(gm, "core-volley"), "Aplicar tudo").click();
    await expect(cardsOf(gm, "core-volley").locator(".fc-entry")).toHaveCount(1);
    await gm.run(
      async () => void (await ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id))),
    );
  }
  await endFightAnyway(gm, panel);
  const taken = cardsOf(gm, "core-summary").locator("tbody td:nth-of-type(2)");
  await expect(taken).toHaveCount(6);
  expect((await taken.allTextContents()).reduce((a, b) => a + Number(b), 0)).toBe(before - (await sum()));
  expect(await sum()).toBeLessThan(before);
});
