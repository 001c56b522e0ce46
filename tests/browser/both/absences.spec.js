/** Play goes on rightly when something is missing: the narrator, a write, the chat, or one character's numbers. */
import { comeBack, cutAfter } from "../cuts.js";
import { expect, test } from "../driver/index.js";
import { button, cardsOf, healthOf } from "./battle-support.js";
import { GAMES, HEALTH } from "./games.js";
import { FLINCH, VENOM, fighterWith, noticed, skirmish, usePower, voidAll } from "./skirmish.js";

const lasting = (verb, until, to = "targets") => ({ when: { type: "use" }, do: [verb], to: { type: to }, until });
const turns = (amount) => ({ type: "turns", amount: String(amount) });
const BLIND = { type: "condition", status: "blind" };
const MENDING = { when: { type: "turnStart" }, do: [{ type: "heal", amount: "1" }] };
const now = (seat) => seat.run(() => game.time.worldTime);

for (const rules of GAMES) {
  const hero = (name, held, pools = { health: 30 }) => fighterWith(rules, "hero", name, pools, held);
  const foe = fighterWith(rules, "npc", "Ogro", {}, { Peçonha: [VENOM] });
  const round = rules.id === "age" ? 15 : 10;

  test(`${rules.id}: with no narrator, rounds pass and typed damage counts`, async ({ table }) => {
    const gm = await table.join();
    const cast = [hero("Iara", { Clarão: [lasting(BLIND, turns(1))] }), hero("Bento")];
    const { heroes, start } = await skirmish(gm, { heroes: cast, foe });
    await gm.run(async () => void (await game.combat.setInitiative(game.combat.turns[0].id, 1)));
    await gm.nextTurn();
    const ana = await table.join("Ana");
    await gm.leave();
    await usePower(ana, heroes[0], "Clarão", [heroes[1]]);
    await ana.update(heroes[1], { [HEALTH]: 23 });
    await table.settle();

    const back = await table.join();
    await table.settle();
    const blind = async () => (await table.settle(), (await back.read(heroes[1], "statuses")).includes("blind"));
    const seen = [];
    for (let turn = 0; turn < 3; turn++) seen.push((await back.nextTurn(), await blind()));
    expect([seen, (await now(back)) - start]).toEqual([[true, true, false], 2 * round]);
    await back.run(async () => void (await game.combat.delete({ facanhaSummedUp: true })));
    const row = cardsOf(back, "core-summary").last().getByRole("row", { name: /Bento/ });
    await expect(row.getByRole("cell")).toHaveText(["0", "7", ""]);
  });

  test(`${rules.id}: the clock follows a round once, after the tracker, whoever turns it and wherever it is cut`, async ({
    table,
  }) => {
    const gm = await table.join();
    const { start } = await skirmish(gm, { heroes: [hero("Iara")], foe });
    await gm.run(() => void Hooks.on("combatRound", (_combat, _to, { worldTime }) => (globalThis.asked = worldTime)));
    for (const writes of [1, 2, 3]) {
      await cutAfter(gm, writes);
      await gm.run(async () => void (await game.combat.nextRound()));
      await comeBack(table, gm);
      expect([(await now(gm)) - start, await gm.run(() => globalThis.asked)]).toEqual([writes * round, { delta: 0 }]);
    }
    await gm.nextTurn();
    const ana = await table.join("Ana");
    await gm.leave();
    await ana.nextTurn();
    await table.join();
    await table.settle();
    expect((await now(ana)) - start).toBe(4 * round);
  });

  test(`${rules.id}: a player alone is cut off as they void a card, and the narrator's return finishes it`, async ({
    table,
  }) => {
    const gm = await table.join();
    const cast = ["Iara", "Bento"].map((name) => hero(name, { Susto: [FLINCH] }));
    const field = await skirmish(gm, { heroes: cast, foe, fight: false });
    const ana = await table.join("Ana");
    await gm.leave();
    const card = await ana.run(
      async (uuids) =>
        (
          await game.facanha.damage(
            uuids.map((one) => fromUuidSync(one)),
            5,
          )
        ).id,
      field.heroes,
    );
    await table.settle();
    await cutAfter(ana, 2);
    await voidAll(ana, ana.card(card));
    await table.settle();
    const back = await table.join();
    await comeBack(table, ana, back);
    const { characters, cards } = await back.run(noticed, field);
    expect(characters.slice(0, 2)).toMatchObject(Array(2).fill({ health: 30, mana: 10 }));
    expect(cards.map((one) => JSON.parse(one).voided)).toEqual([true, true, true]);
  });

  test(`${rules.id}: of effects that acted through one jump of the clock, each is voided by itself`, async ({
    table,
  }) => {
    const gm = await table.join();
    const each = (type) => [lasting({ type, amount: "1", armor: "ignores", each: "turn" }, turns(20))];
    const cast = [hero("Iara", { Bálsamo: each("heal"), Veneno: each("damage") })];
    const { heroes } = await skirmish(gm, { heroes: cast, foe, fight: false });
    const [balm, poison] = [
      await usePower(gm, heroes[0], "Bálsamo", heroes),
      await usePower(gm, heroes[0], "Veneno", heroes),
    ];
    await gm.advanceTime(3600);
    const healths = [await healthOf(gm, heroes)];
    for (const card of [balm, poison]) {
      await voidAll(gm, gm.card(card));
      await table.settle();
      healths.push(await healthOf(gm, heroes));
    }
    expect(healths.flat()).toEqual([29, 10, 30]);
  });

  test(`${rules.id}: a power that was cast in private is dropped in private, also once the chat is cleared`, async ({
    table,
  }) => {
    const gm = await table.join();
    const held = { Véu: [lasting(BLIND, { type: "kept" }, "self")], Clarão: [lasting(BLIND, turns(9), "self")] };
    const { heroes } = await skirmish(gm, { heroes: [hero("Iara", held)], foe, fight: false });
    await usePower(gm, heroes[0], "Clarão", []);
    await gm.mode("gm");
    await usePower(gm, heroes[0], "Véu", []);
    await gm.mode("public");
    await gm.run(
      async () => void (await ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id))),
    );
    const sheet = await gm.openSheet(heroes[0]);
    await sheet.locator("[data-action=tab][data-tab=status]").click();
    for (const name of ["Véu", "Clarão"]) {
      await button(sheet, `Largar ${name}`).click();
      await table.settle();
    }
    const readers = await gm.run(() =>
      game.messages.map(({ whisper }) => whisper.map((id) => game.users.get(id).name).sort()),
    );
    expect(readers).toEqual([["Ana", "Narrador", "Narradora"], []]);
  });

  test(`${rules.id}: a public rest does not name the private poison that ran out in it`, async ({ table }) => {
    const gm = await table.join();
    const { heroes, foes } = await skirmish(gm, { heroes: [hero("Iara")], foe, fight: false });
    await gm.mode("gm");
    await usePower(gm, foes[0], "Peçonha", heroes);
    await gm.mode("public");
    const rest = await gm.run(
      async ([id, uuid]) => {
        const kind = id === "age" ? ["total"] : [];
        return (await game.facanha[id].rest(fromUuidSync(uuid), ...kind, { configure: false })).id;
      },
      [rules.id, heroes[0]],
    );
    await expect(gm.card(rest)).toContainText("22 → 30");
    const open = await gm.run(() =>
      game.messages.filter(({ whisper }) => !whisper.length).map((one) => one.toObject()),
    );
    expect(open).toHaveLength(1);
    expect(JSON.stringify(open)).not.toContain("Peçonha");
  });

  test(`${rules.id}: a character whose preparation throws is refused, and holds up nobody else`, async ({ table }) => {
    table.allowErrors(/planted|TypeError|tem um erro/);
    const gm = await table.join();
    const cast = [
      hero("Iara", { Véu: [lasting(BLIND, { type: "kept" })] }),
      hero("Bento", { Regeneração: [MENDING] }, { health: 10, max: 30 }),
    ];
    const { heroes, foes } = await skirmish(gm, { heroes: cast, foe });
    await usePower(gm, heroes[0], "Véu", foes);
    await gm.run(async (uuid) => {
      const model = Object.getPrototypeOf(fromUuidSync(uuid).system);
      const { prepareDerivedData } = model;
      model.prepareDerivedData = function () {
        if (this.concept === "Quebrada") throw new Error("planted");
        prepareDerivedData.call(this);
      };
      await fromUuidSync(uuid).update({ "system.concept": "Quebrada" });
    }, heroes[0]);
    const hurt = (uuid) => gm.run(async (who) => void (await game.facanha.damage(fromUuidSync(who), 3)), uuid);
    await hurt(heroes[0]);
    await expect(gm.page.locator("#notifications")).toContainText("tem um erro");
    await hurt(heroes[1]);
    await gm.nextTurn();
    await gm.nextTurn();
    await gm.update(heroes[0], { "system.concept": "" });
    await table.settle();
    expect([await healthOf(gm, heroes), await gm.read(foes[0], "statuses")]).toEqual([[30, 8], ["blind"]]);
  });
}
