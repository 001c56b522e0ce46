/** What follows from an action stays linked to it, and a fight keeps count of it all, however much there is. */
import { expect, test } from "../driver/index.js";
import { button, cardsOf, healthOf, openEncounter } from "./battle-support.js";
import { GAMES, MANA } from "./games.js";
import { VENOM, fighterWith, groupAttack, skirmish, usePower, voidAll } from "./skirmish.js";
import { endFightAnyway } from "../panel-support.js";

const MENDING = { when: { type: "turnStart" }, do: [{ type: "heal", amount: "1" }] };
const SHIELD = {
  when: { type: "use" },
  cost: [{ type: "mana", amount: "1", each: "turn" }],
  do: [{ type: "condition", status: "blind" }],
  to: { type: "self" },
  until: { type: "kept" },
};

const nextRound = async (gm) => void [await gm.nextTurn(), await gm.nextTurn()];
const clearChat = (gm) =>
  gm.run(async () => void (await ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id))));
const hurt = (gm, uuid, amount) =>
  gm.run(async ([who, lost]) => (await game.facanha.damage(fromUuidSync(who), lost)).id, [uuid, amount]);

for (const rules of GAMES) {
  const hero = (held, health = 40) => fighterWith(rules, "hero", "Iara", { health }, held);
  const foe = fighterWith(rules, "npc", "Ogro", {}, { Peçonha: [VENOM] });

  test(`${rules.id}: a poison's turns and an upkeep are as private as their casting, and are undone with it`, async ({
    table,
  }) => {
    const gm = await table.join();
    const { heroes, foes } = await skirmish(gm, { heroes: [hero({ Regeneração: [MENDING], Escudo: [SHIELD] })], foe });
    const [iara] = heroes;
    const triggers = (name) =>
      gm.run(
        (wanted) =>
          game.messages
            .filter(({ type, system }) => type === "core-trigger" && JSON.stringify(system.state).includes(wanted))
            .map(({ whisper }) => whisper.map((id) => game.users.get(id).name).sort()),
        name,
      );
    await hurt(gm, iara, 10);
    await gm.mode("gm");
    const [venom, shield] = [await usePower(gm, foes[0], "Peçonha", heroes), await usePower(gm, iara, "Escudo", [])];
    await gm.mode("public");
    await nextRound(gm);
    await nextRound(gm);
    expect([await healthOf(gm, heroes), await gm.read(iara, MANA)]).toEqual([[30 - 4 + 2], 7]);
    const narrators = ["Narrador", "Narradora"];
    expect(await triggers("Peçonha")).toEqual([narrators, narrators]);
    expect(await triggers("Escudo")).toEqual([narrators, narrators]);
    expect(await triggers("Regeneração")).toEqual([[], []]);

    await voidAll(gm, gm.card(venom));
    await table.settle();
    await voidAll(gm, gm.card(shield));
    await table.settle();
    expect([await healthOf(gm, heroes), await gm.read(iara, MANA), await gm.read(foes[0], MANA)]).toEqual([
      [32],
      10,
      10,
    ]);

    await gm.mode("gm");
    await usePower(gm, foes[0], "Peçonha", heroes);
    await clearChat(gm);
    await nextRound(gm);
    expect(await triggers("Peçonha")).toEqual([narrators]);
  });

  test(`${rules.id}: the summary has the removed, typed damage and old blows, and not what was undone`, async ({
    table,
  }) => {
    const gm = await table.join();
    const { heroes, foes } = await skirmish(gm, { heroes: [hero({}, 300)], foe, copies: 3 });
    const panel = await openEncounter(gm);
    const card = await groupAttack(table, gm, rules);
    await button(card, "Aplicar tudo").click();
    await card.locator(".fc-entry [data-click=undo]").last().click();
    await table.settle();
    await gm.update(foes[0], { "system.health.value": 0 });
    await gm.remove(foes[0].split(".Actor.")[0]);
    await clearChat(gm);
    const sent = [await gm.bytesSent(() => hurt(gm, heroes[0], 1))];
    await gm.run(async (uuid) => {
      for (let count = 0; count < 100; count++) await (await game.facanha.damage(fromUuidSync(uuid), 1)).delete();
    }, heroes[0]);
    await table.settle();
    sent.push(await gm.bytesSent(() => hurt(gm, heroes[0], 1)));
    expect(sent[1]).toBeLessThan(sent[0] + 100);

    await endFightAnyway(gm, panel);
    const row = (name) => cardsOf(gm, "core-summary").last().getByRole("row", { name }).getByRole("cell");
    const dealt = 2 * (rules.id === "age" ? 9 : 6);
    await expect(row(/Iara/)).toHaveText(["0", String(dealt + 102), ""]);
    await expect(row(/Ogro ×3/)).toHaveText([String(dealt), "20", "1"]);
  });

  test(`${rules.id}: 104 blows on one hero are applied once, and voided whole @tour`, async ({ table }) => {
    test.slow();
    const gm = await table.join();
    const { heroes } = await skirmish(gm, { heroes: [hero({}, 2000)], foe, copies: 104 });
    await openEncounter(gm);
    const card = await groupAttack(table, gm, rules);
    await button(card, "Aplicar tudo").click();
    await table.settle();
    await expect(card.locator(".fc-entry")).toHaveCount(104);
    await expect(button(card, "Aplicar tudo")).toHaveCount(0);
    await hurt(gm, heroes[0], 1);
    expect(await healthOf(gm, heroes)).toEqual([1999 - 104 * (rules.id === "age" ? 9 : 6)]);
    await button(card, "Anular o cartão").click();
    await table.settle();
    expect(await healthOf(gm, heroes)).toEqual([1999]);
  });

  test(`${rules.id}: answering and resisting for all send bytes in line with the rows @tour`, async ({ table }) => {
    test.slow();
    const gm = await table.join();
    const resisted =
      rules.id === "age" ? { type: "test", attribute: "constitution" } : { type: "test", characteristic: "R" };
    const caster = fighterWith(rules, "hero", "Iara", { health: 900 }, { Peçonha: [{ ...VENOM, resisted }] });
    if (rules.id === "alpha")
      Object.assign(caster.system, { dodge: { order: "ask" } }).characteristics.H = { value: 40 };
    const sentFor = async (copies) => {
      const { heroes, foes } = await skirmish(gm, { heroes: [caster], foe, copies });
      await openEncounter(gm);
      const power = gm.card(await usePower(gm, heroes[0], "Peçonha", foes));
      const all = (card, selector) => gm.bytesSent(() => card.locator(selector).click());
      const sent = [await all(power, "[data-click=answerAll]")];
      await expect(power.locator("[data-click=answer]")).toHaveCount(0);
      if (rules.id === "age") return sent;
      const volley = await groupAttack(table, gm, rules);
      sent.push(await gm.bytesSent(() => button(volley, "Responder por todos").click()));
      await expect(button(volley, "Responder por todos")).toHaveCount(0);
      return sent;
    };
    const [few, many] = [await sentFor(10), await sentFor(40)];
    test.info().annotations.push({ type: "figures", description: `10 rows: ${few} B; 40 rows: ${many} B` });
    // Four times the rows. The card's last 12 requests, sent with each, have not filled up among 10.
    for (const [at, bytes] of many.entries()) expect(bytes).toBeLessThan(5 * few[at]);
  });
}
