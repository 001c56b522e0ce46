/** A player's turn, Ataque Concentrado and PE, by clicking. */
import { expect, test } from "../driver/index.js";
import { enter, expectAt, expectStatuses, openAt, posted, press } from "./duel.js";
import { hero, item, npc } from "./fixtures.js";

const shot = (place, name) => process.env.SHOTS && place.screenshot({ path: `${process.env.SHOTS}/${name}.png` });

for (const [language, words] of Object.entries({
  "pt-BR": {
    move: "Mover",
    concentrate: "Concentrar",
    bonus: "F+1 ou PdF+1",
    spent: "Kai já não tem movimento neste turno",
    over: "Ações demais",
    panel: "Painel do Narrador",
    left: "ação 0 · movimento 1",
    melee: "Ataque corpo a corpo",
    critical: "Crítico por PE",
    attack: "Atacar",
    defend: "Defesa crítica (1 PE)",
    tag: "Gasta 1 PE",
    two: "Até 2 PE",
    bought: "Sucesso automático, por 2 PE.",
    modifier: "Modificador",
    roll: "Rolar",
  },
  en: {
    move: "Move",
    concentrate: "Concentrate",
    bonus: "+1 to Strength or Firepower",
    spent: "Kai has no movement left this turn",
    over: "Too many actions",
    panel: /^Narrator/,
    left: "action 0 · movement 1",
    melee: "Melee attack",
    critical: "Critical for XP",
    attack: "Attack",
    defend: "Critical defence (1 XP)",
    tag: "Spends 1 XP",
    two: "Up to 2 XP",
    bought: "Automatic success, for 2 XP.",
    modifier: "Modifier",
    roll: "Roll",
  },
})) {
  test(`a player spends a turn, concentrates and spends PE, in ${language}`, async ({ table }) => {
    const gm = await table.join(undefined, { language });
    const kai = await enter(gm, hero("Kai", { F: 2, H: 2, R: 3, A: 1 }, { system: { pe: 4 } }), { owner: "Ana" });
    const ogre = await enter(gm, npc("Ogro", { F: 3, H: 1, R: 6 }), { x: 1 });
    const ana = await table.join("Ana", { language });
    await gm.startCombat([kai.token, ogre.token], { initiatives: [2, 1] });
    const sheet = await openAt(ana, kai);
    const click = (name) => posted(ana, () => sheet.getByRole("button", { name, exact: true }).click());

    await expect(await click(words.concentrate)).toContainText(words.bonus);
    await expectStatuses(ana, kai).toEqual(["defenceless"]);
    await press(await gm.showTab("actors"), words.panel);
    await expect(gm.window(words.panel)).toContainText(words.left);
    await shot(gm.window(words.panel), `panel-${language}`);
    await click(words.move);
    await expectAt(ana, kai, "system.actions").toEqual({ major: 1, minor: 1 });
    const extra = await click(words.move);
    await expect(ana.page.locator("#notifications")).toContainText(words.spent);
    await expect(sheet).toContainText(words.over);
    await shot(ana.page, `turn-${language}`);
    await table.settle();
    await press(extra, /^(Anular o cartão|Void this card)$/);
    await expectAt(ana, kai, "system.actions").toEqual({ major: 1, minor: 1 });

    await gm.nextTurn();
    await gm.nextTurn();
    await expectAt(ana, kai, "system.actions").toEqual({ major: 0, minor: 0 });
    await ana.target(ogre.token);
    await press(sheet, new RegExp(`^(Opções|Options): ${words.melee}`));
    const dialog = ana.window(words.melee);
    await dialog.getByLabel(words.critical).check();
    await expect(dialog).toContainText("100%");
    await shot(dialog, `attack-${language}`);
    await ana.dice(1);
    const blow = await posted(ana, () => press(dialog, words.attack));
    await expect(blow).toContainText("F3×2 + H2 + 6");
    await expect(blow).toContainText(words.tag);
    await expectAt(ana, kai, "system.pe").toBe(3);
    await expectStatuses(ana, kai).toEqual([]);

    await gm.dice(2);
    const bite = await posted(ana, () =>
      gm.run(
        async ([by, on]) => {
          await game.facanha.alpha.attack(fromUuidSync(by), { targets: [fromUuidSync(on)], configure: false });
        },
        [ogre.actor, kai.actor],
      ),
    );
    await shot(bite, `defend-${language}`);
    await press(bite, words.defend);
    await expect(bite).toContainText("A1×2 + H2 + 6");
    await expectAt(ana, kai, "system.pe").toBe(2);

    await sheet.locator("[data-action=tab][data-tab=main]").click();
    await sheet.locator("[data-run=preset]").click();
    const asking = ana.window(/^Kai: Test/);
    await asking.getByLabel(words.modifier).fill("-6");
    await asking.getByLabel(words.two).check();
    await expect(asking).toContainText(words.bought);
    await shot(asking, `test-${language}`);
    await ana.dice(6);
    await press(asking, words.roll);
    await expect(ana.lastCard()).toContainText(words.bought);
    await expectAt(ana, kai, "system.pe").toBe(0);
    await shot(ana.page, `end-${language}`);
  });
}

test("a spell is prepared from the sheet, and PE are spent on a request, an FD and by macros", async ({ table }) => {
  const gm = await table.join();
  const gift = item("advantage", "Trovão", {
    rules: [
      {
        when: { type: "use" },
        cost: [{ type: "windup", turns: 1 }],
        do: [{ type: "attack", amount: "1d + 9" }],
        to: { type: "targets" },
      },
    ],
  });
  const made = hero("Kai", { F: 2, H: 2, R: 3, A: 1 }, { system: { pe: 3 }, items: [gift] });
  const kai = await enter(gm, made, { owner: "Ana" });
  const ogre = await enter(gm, npc("Ogro", { R: 6 }), { x: 1 });
  const ana = await table.join("Ana");
  const sheet = await openAt(ana, kai);
  const macro = (name, given) =>
    ana.run(
      async ([id, call, option]) => Boolean(await game.facanha.alpha[call](fromUuidSync(id), option)),
      [kai.actor, name, given],
    );

  await sheet.getByRole("button", { name: "Defesa crítica (1 PE)" }).dblclick();
  await table.settle();
  await expect(ana.lastCard()).toContainText("A1×2 + H2 + 6");
  await expectAt(ana, kai, "system.pe").toBe(2);

  const request = await posted(ana, () =>
    gm.run(async (id) => {
      await game.facanha.requestTest("alpha", { characteristic: "F" }, [fromUuidSync(id)]);
    }, kai.actor),
  );
  await press(request, /Rolar/);
  const asking = ana.window(/^Kai: Teste/);
  await asking.getByLabel("1 PE", { exact: true }).check();
  await ana.dice(6);
  await press(asking, "Rolar");
  await expect(request).toContainText("Sucesso automático, por 1 PE.");
  await expectAt(ana, kai, "system.pe").toBe(1);

  await ana.dice(3);
  expect(await macro("rollTest", { characteristic: "F", modifier: -2, pe: 1, configure: false })).toBe(true);
  await expect(ana.lastCard()).toContainText("Teste impossível: +3, por 1 PE.");
  await expectAt(ana, kai, "system.pe").toBe(0);
  expect(await macro("attack", { pe: true, configure: false })).toBe(false);
  await expect(ana.page.locator("#notifications")).toContainText("Faltam PE: custa 1, e há 0.");

  await gm.startCombat([kai.token, ogre.token], { initiatives: [2, 1] });
  await ana.target(ogre.token);
  await press(sheet, "Usar Trovão");
  await expect(ana.page.locator("#notifications")).toContainText("Falta preparo: 0 de 1");
  await expect(await posted(ana, () => press(sheet, "Preparar: Trovão"))).toContainText("1 de 1");
  await expectStatuses(ana, kai).toEqual(["defenceless"]);
  expect([await macro("prepare", "Trovão"), await macro("act", "move")]).toEqual([false, true]);
  await shot(ana.page, "prepare");
  await table.settle();
  await gm.nextTurn();
  await gm.nextTurn();
  await ana.dice([2, 1]);
  await expect(await posted(ana, () => press(sheet, "Usar Trovão"))).toContainText("FA 11");
  await expectStatuses(ana, kai).toEqual([]);
});

test("a hold takes the action, and only the narrator gives back the PE that bought a test", async ({ table }) => {
  const gm = await table.join();
  const kai = await enter(gm, hero("Kai", { F: 2, R: 3 }, { system: { pe: 1 } }), { owner: "Ana" });
  const ogre = await enter(gm, npc("Ogro", { F: 1, R: 6 }), { x: 1 });
  const ana = await table.join("Ana");
  await gm.startCombat([kai.token, ogre.token], { initiatives: [2, 1] });
  await ana.dice(6);
  await ana.run(
    async ([by, on]) => void (await game.facanha.alpha.hold(fromUuidSync(by), on, { pe: 1, configure: false })),
    [kai.actor, ogre.actor],
  );
  await table.settle();
  const left = async () => [await gm.read(kai.actor, "system.actions.major"), await gm.read(kai.actor, "system.pe")];
  expect(await left()).toEqual([1, 0]);
  const card = (seat, type) => seat.cards().locator(`[data-card=${type}]`);
  await expect(card(ana, "alpha-spent-pe")).toBeVisible();
  await expect(card(ana, "alpha-spent-pe").locator("[data-click=undo]")).toHaveCount(0);
  await press(card(gm, "alpha-hold"), "Anular o cartão");
  await expect.poll(left).toEqual([0, 0]);
  await press(card(gm, "alpha-spent-pe"), "Anular o cartão");
  await expect.poll(left).toEqual([0, 1]);
});

test("Medicina in a fight takes the action, and its success can be bought", async ({ table }) => {
  const gm = await table.join();
  const mei = await enter(gm, hero("Mei", { H: 4, R: 2 }, { system: { pe: 2 } }), { owner: "Ana" });
  const kai = await enter(gm, hero("Kai", { R: 2 }), { owner: "Bruno", x: 1 });
  const ana = await table.join("Ana");
  await gm.startCombat([mei.token, kai.token], { initiatives: [2, 1] });
  const card = await posted(gm, () => gm.update(kai.actor, { "system.health.value": 0 }));
  await gm.dice(2);
  await press(card, "Rolar o teste de morte");
  await press(ana.card(card.id), "Medicina");
  await ana.window("Medicina").getByLabel("Até 2 PE").check();
  await ana.dice(6);
  await press(ana.window("Medicina"), "Rolar");
  await expectAt(gm, kai, "system.health.value").toBe(1);
  await expectAt(gm, mei, "system.pe").toBe(1);
  await expectAt(gm, mei, "system.actions.major").toBe(1);
});
