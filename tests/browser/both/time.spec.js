/** Durations, rests and missed turns at the table. The rules themselves are tested in memory. */
import * as age from "../age/fixtures.js";
import * as alpha from "../alpha/fixtures.js";
import { expect, test } from "../driver/index.js";
import { GAMES, HEALTH, enter, press } from "./games.js";

const power = (verb, amount) => ({
  when: { type: "use" },
  do: [verb],
  to: { type: "self" },
  until: { type: "turns", amount },
});
const BLIND = power({ type: "condition", status: "blind" }, "1");
const POISON = power({ type: "damage", amount: "1", each: "turn" }, "8");
const REGENERATION = { when: { type: "turnStart" }, do: [{ type: "heal", amount: "1" }] };

function fighter(rules, name, rule, options) {
  const data = rules.fighter("hero", name, options);
  const system = { rules: [rule] };
  data.items.push(rules.id === "age" ? age.item("talent", "Dom", system) : alpha.item("advantage", "Dom", system));
  return data;
}

async function use(table, seat, { actor }) {
  await seat.run((id) => game.facanha.usePower(fromUuidSync(id), "Dom", { configure: false }).then(() => null), actor);
  await table.settle();
}

for (const rules of GAMES) {
  test(`${rules.id}: K12 what is begun last lasts a round, though its place in the order is left empty`, async ({
    table,
  }) => {
    const gm = await table.join();
    const all = [];
    for (const [x, name] of ["Ada", "Bia", "Caio"].entries())
      all.push(await enter(gm, fighter(rules, name, BLIND), { x }));
    const last = all[2];
    await gm.startCombat(
      all.map(({ token }) => token),
      { initiatives: [9, 6, 3] },
    );
    const blindInNextTurn = async () => {
      await gm.nextTurn();
      await table.settle();
      return (await gm.read(last.actor, "statuses")).includes("blind");
    };
    await blindInNextTurn();
    await blindInNextTurn();
    await use(table, gm, last);
    expect([await blindInNextTurn(), await blindInNextTurn(), await blindInNextTurn()]).toEqual([true, true, false]);

    await use(table, gm, last);
    expect(await blindInNextTurn()).toBe(true);
    // Caio moves ahead of Bia, who still has her turn while he is blind.
    await gm.run(() => game.combat.setInitiative(game.combat.turns[2].id, 7));
    expect([await blindInNextTurn(), await blindInNextTurn(), await blindInNextTurn()]).toEqual([true, true, false]);
  });

  test(`${rules.id}: a poison acts before a rest heals, and voiding the rest brings it back`, async ({ table }) => {
    const gm = await table.join();
    const ada = await enter(gm, fighter(rules, "Ada", POISON, { health: 25, max: 30 }));
    await use(table, gm, ada);
    const state = () =>
      gm.run((id) => [fromUuidSync(id).system.health.value, fromUuidSync(id).effects.size], ada.actor);
    expect(await state()).toEqual([25, 1]);
    const card = await gm.run(
      async ([id, uuid]) => {
        const [api, actor] = [game.facanha[id], fromUuidSync(uuid)];
        const options = { configure: false };
        return (await (id === "age" ? api.rest(actor, "total", options) : api.rest(actor, options))).id;
      },
      [rules.id, ada.actor],
    );
    await table.settle();
    expect(await state()).toEqual([30, 0]);
    await expect(gm.lastCard()).toContainText("25 → 17");
    await press(gm.card(card), "Anular o cartão");
    await press(gm.page.locator(".fc-dialog"), "Desfazer tudo");
    await expect.poll(state).toEqual([25, 1]);
  });

  test(`${rules.id}: turns that pass with no narrator are played once, on their return`, async ({ table }) => {
    const gm = await table.join();
    const all = [];
    for (const [x, name] of ["Ada", "Bia"].entries())
      all.push(await enter(gm, fighter(rules, name, REGENERATION, { health: 10, max: 20 }), { owner: "Ana", x }));
    await gm.startCombat(
      all.map(({ token }) => token),
      { initiatives: [9, 6] },
    );
    const ana = await table.join("Ana");
    const healths = async () => {
      await table.settle();
      return Promise.all(all.map(({ actor }) => ana.read(actor, HEALTH)));
    };
    expect(await healths()).toEqual([11, 10]);
    await gm.leave();
    for (let turn = 0; turn < 3; turn++) await ana.nextTurn();
    const back = await table.join();
    expect(await healths()).toEqual([12, 12]);
    await back.reload();
    expect(await healths()).toEqual([12, 12]);
  });
}

test("K5 a dodge made with no narrator online counts in its round, and is given back with its card", async ({
  table,
}) => {
  const gm = await table.join();
  const hero = (name, order) =>
    alpha.hero(name, { F: 1, H: name === "Ada" ? 1 : 2, R: 4 }, { system: { dodge: { order } } });
  const ada = await enter(gm, hero("Ada", "never"), { owner: "Ana" });
  const bia = await enter(gm, hero("Bia", "always"), { owner: "Ana", x: 1 });
  await gm.startCombat([ada.token, bia.token], { initiatives: [9, 6] });
  const ana = await table.join("Ana");
  await gm.leave();
  await ana.dice(3, 1);
  await ana.run(
    async ([from, to]) =>
      void (await game.facanha.alpha.attack(fromUuidSync(from), { targets: [fromUuidSync(to)], configure: false })),
    [ada.actor, bia.token],
  );
  await expect(ana.lastCard()).toContainText("Esquivou");
  const back = await table.join();
  const sheet = await back.openSheet(bia.actor);
  await sheet.locator("[data-action=tab][data-tab=combat]").click();
  await expect(sheet).toContainText("1 esquiva nesta rodada");
  await press(back.lastCard(), "Anular o cartão");
  await expect(sheet).toContainText("2 esquivas nesta rodada");
});
