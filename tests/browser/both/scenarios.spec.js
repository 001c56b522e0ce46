import { bonus } from "../age/fixtures.js";
import { expect, test } from "../driver/index.js";
import { GAMES, HEALTH, cardsOf, enter, press, snapshot, statusesOf, strike } from "./games.js";

const APPLY = "Aplicar dano";
const expectHealth = (seat, { actor }) => expect.poll(() => seat.read(actor, HEALTH));
const told = (seat, text) => expect(seat.notices().filter({ hasText: text }).first()).toBeVisible();

for (const rules of GAMES) {
  /** The narrator, Ana's hero and a foe. */
  async function setTable(table, { hero, foe, token } = {}) {
    const gm = await table.join("Narrador");
    const me = await enter(gm, rules.fighter("hero", "Iara", hero), { owner: "Ana" });
    return { gm, me, foe: await enter(gm, rules.fighter("npc", "Ogro", foe), { x: 1.5, ...token }) };
  }

  async function rollToLive(seat, faces) {
    await seat.dice(faces);
    await press(cardsOf(seat, rules.fall.card).last(), "Rolar o teste de morte", { modifiers: ["Shift"] });
  }

  test.describe(rules.id, () => {
    test("one attack fires one hook, and damages only the copy that it hit @both", async ({ table }) => {
      const { gm, me, foe } = await setTable(table, { foe: { health: 15 } });
      const copies = [foe, await gm.placeToken(foe.base, { y: 1.5 }), await gm.placeToken(foe.base, { y: -1.5 })];
      await gm.run((id) => {
        globalThis.heard = [];
        Hooks.on(`facanha.${id}.attack`, ({ actor, item, targets, outcome, message }) =>
          globalThis.heard.push([actor.name, item?.name, targets.map(({ uuid }) => uuid), typeof outcome, message.id]),
        );
      }, rules.id);
      const id = await strike(gm, rules, me, copies[2], 6);
      await press(gm.card(id), APPLY);
      await expectHealth(gm, copies[2]).toBe(9);
      const all = [...copies.map(({ actor }) => actor), foe.base];
      expect(await Promise.all(all.map((uuid) => gm.read(uuid, HEALTH)))).toEqual([15, 15, 9, 15]);
      expect(await gm.run(() => globalThis.heard)).toEqual([["Iara", rules.weapon, [copies[2].actor], "object", id]]);
    });

    test("in each mode, only those who may see a test or an attack see anything of it @both", async ({ table }) => {
      const { gm, me, foe } = await setTable(table);
      const [ana, bruno] = [await table.join("Ana"), await table.join("Bruno")];
      const seers = { public: [gm, ana, bruno], gm: [gm, ana], blind: [gm], self: [ana] };
      for (const [mode, allowed] of Object.entries(seers)) {
        await ana.mode(mode);
        await ana.dice(rules.test.faces);
        const tested = await ana.run(
          async ([id, uuid, options]) =>
            (await game.facanha[id].rollTest(fromUuidSync(uuid), { ...options, configure: false })).id,
          [rules.id, me.actor, rules.test.options],
        );
        const ids = [tested, await strike(ana, rules, me, foe, 7)];
        await table.settle();
        for (const [seat, id] of [gm, ana, bruno].flatMap((one) => ids.map((each) => [one, each]))) {
          const [sees, label] = [allowed.includes(seat), `${seat.name} in mode ${mode}`];
          // Dice So Nice animates a new message's rolls for those to whom its content is visible.
          expect(await seat.read(`ChatMessage.${id}`, "isContentVisible"), label).toBe(sees);
          await expect(seat.card(id), label).toBeAttached();
          if (sees) await expect(seat.card(id).locator(".fc-die").first(), label).toBeAttached();
          if (sees) continue;
          await expect(seat.card(id).locator(".message-content"), label).toHaveText("Rolagem secreta.");
          expect(await seat.card(id).innerHTML(), label).not.toMatch(/fc-|Sucesso|Acerto|Dano|FA \d|PF/);
        }
      }
    });

    test("with two GMs online, a fall gives one card, one test and one result", async ({ table }) => {
      const { gm, me, foe } = await setTable(table, { hero: { health: 5, max: 20 } });
      const [other, ana] = [await table.join("Narradora"), await table.join("Ana")];
      const owned = (await gm.stored(me.actor, "items")).length;
      await press(other.card(await strike(other, rules, foe, me, 5)), APPLY);
      await rollToLive(ana, rules.fall.mild.faces);
      await expect.poll(() => statusesOf(gm, me)).toEqual(rules.fall.mild.statuses);
      await table.settle();
      for (const seat of [gm, other, ana]) await expect(cardsOf(seat, rules.fall.card)).toHaveCount(1);
      expect(await gm.stored(me.actor, "items")).toHaveLength(owned + rules.fall.mild.gained);
      expect(await gm.stored(me.actor, "effects")).toHaveLength(rules.fall.mild.statuses.length);
    });

    test("a double click, or a click in each view of a card, applies once, and a reload keeps it", async ({
      table,
    }) => {
      const { gm, me, foe } = await setTable(table);
      const first = gm.card(await strike(gm, rules, me, foe, 5));
      await first.getByRole("button", { name: APPLY }).dblclick();
      await expectHealth(gm, foe).toBe(15);
      await gm.reload();
      await expect(first).toContainText("20 → 15");
      await expect(first.getByRole("button", { name: APPLY })).toHaveCount(0);

      const id = await strike(gm, rules, me, foe, 6);
      const popped = await gm.popOut(id);
      await expect(popped.getByRole("button", { name: APPLY })).toBeVisible();
      const buttons = gm.page.locator(`[data-message-id="${id}"]`).getByRole("button", { name: APPLY });
      expect(await buttons.evaluateAll((all) => all.map((button) => button.click()).length)).toBe(2);
      await table.settle();
      for (const view of [popped, gm.card(id)]) await expect(view.locator(".fc-entry")).toHaveText([/15 → 9/]);
      await press(popped, "Desfazer: Ogro");
      await expect(gm.card(id).getByRole("button", { name: APPLY })).toBeVisible();
      await expectHealth(gm, foe).toBe(15);
    });

    test("undoing the blow that felled a hero takes back all that followed @both", async ({ table }) => {
      const { gm, me, foe } = await setTable(table, { hero: { health: 3, max: 20 } });
      const before = await snapshot(gm, me.actor);
      const blow = gm.card(await strike(gm, rules, foe, me, 10));
      await press(blow, APPLY);
      await rollToLive(gm, rules.fall.grave.faces);
      await expect.poll(() => statusesOf(gm, me)).toEqual(rules.fall.grave.statuses);
      await press(blow, "Desfazer: Iara");
      await press(gm.window("Desfazer"), "Desfazer tudo");
      await expect.poll(() => snapshot(gm, me.actor)).toEqual(before);
      expect(await gm.read(me.actor, HEALTH)).toBe(3);
    });

    test("a card outlives a reload and the narrator's absence, but not its target", async ({ table }) => {
      const { gm, me, foe } = await setTable(table);
      const ana = await table.join("Ana");
      await gm.leave();
      const [card, late] = [await strike(ana, rules, me, foe, 5), await strike(ana, rules, me, foe, 5)];
      await press(ana.card(card), APPLY);
      await told(ana, "precisa de um Narrador");
      expect(await ana.read(foe.actor, HEALTH)).toBe(20);

      const back = await table.join("Narrador");
      await ana.reload();
      await press(ana.card(card), APPLY);
      await expectHealth(ana, foe).toBe(15);
      await back.remove(foe.token);
      await press(ana.card(late), APPLY);
      await told(ana, "Ogro não existe mais");
      expect(await ana.read(foe.base, HEALTH)).toBe(20);
    });

    test("effects add as numbers, and editing the sheet never stores them @both", async ({ table }) => {
      const gm = await table.join("Narrador");
      const { path, label } = rules.stat;
      const data = { ...rules.fighter("hero", "Iara"), effects: [bonus(table, "Bênção", path, 1)] };
      const uuid = await gm.createActor(data);
      await gm.update(uuid, { [path]: 2 });
      const sheet = await gm.openSheet(uuid);
      await press(sheet, "Editar");
      for (const name of ["Iara I", "Iara II", "Iara III", "Iara IV", "Iara V"]) {
        await sheet.locator("input[name=name]").fill(name);
        await sheet.locator("input[name=name]").blur();
        await expect.poll(() => gm.read(uuid, "name")).toBe(name);
      }
      await press(sheet, "Jogar");
      await expect(sheet.getByRole("button", { name: label }).first()).toContainText("3");
      expect([await gm.read(uuid, path), await gm.stored(uuid, path)]).toEqual([3, 2]);

      const charm = { type: data.items[0].type, name: "Amuleto", effects: [bonus(table, "Amuleto", path, 1)] };
      await gm.run(
        async ([id, item]) => void (await fromUuidSync(id).createEmbeddedDocuments("Item", [item])),
        [uuid, charm],
      );
      await expect(sheet.getByRole("button", { name: label }).first()).toContainText("4");
      expect([await gm.read(uuid, path), await gm.stored(uuid, path)]).toEqual([4, 2]);
    });

    test("a player's cards hold neither an NPC's health nor the name that its token hides", async ({ table }) => {
      const { gm, me, foe } = await setTable(table, { foe: { health: 7, max: 873 }, token: { displayName: 0 } });
      const ana = await table.join("Ana");
      await press(gm.card(await strike(gm, rules, foe, me, 5)), APPLY);
      await gm.run((uuid) => game.facanha.heal(fromUuidSync(uuid), 600).then(() => null), foe.actor);
      await press(ana.card(await strike(ana, rules, me, foe, 9)), APPLY);
      await expectHealth(gm, foe).toBe(598);
      await expect(gm.lastCard()).toContainText(/Ogro[^]*607 → 598/);
      await expect(ana.lastCard()).toContainText("Alguém aplicado");
      const markup = await ana.cards().evaluateAll((cards) => cards.map(({ innerHTML }) => innerHTML).join());
      expect(markup).not.toMatch(/Ogro|\b(873|607|598)\b/);
    });
  });
}
