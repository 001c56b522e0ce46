/** Each action of several writes is cut after each of them, and must end as if it never was. */
import { startByMacro } from "../age/advanced-fixtures.js";
import { comeBack, cutAfter, eachCut } from "../cuts.js";
import { expect, test } from "../driver/index.js";
import { button, openEncounter } from "./battle-support.js";
import { GAMES } from "./games.js";
import { FLINCH, VENOM, fighterWith, groupAttack, noticed, skirmish, usePower, voidAll } from "./skirmish.js";

const poolsOf = ({ characters }) => characters.map(({ health, mana }) => [health, mana]);

for (const rules of GAMES) {
  const hero = (name, pools = { health: 60 }) => fighterWith(rules, "hero", name, pools, { Susto: [FLINCH] });
  const foe = fighterWith(rules, "npc", "Ogro", {}, { Peçonha: [VENOM] });

  /** Gives what the uncut action came to. `prepare` plays up to the action, and gives what that needs. */
  async function cutting(table, gm, cast, prepare, act) {
    const { result } = await eachCut(table, gm, {
      async arrange() {
        const field = await skirmish(gm, { foe, ...cast });
        return { ...field, card: await prepare?.(field) };
      },
      act,
      observe: ({ heroes, foes, start }) => gm.run(noticed, { heroes, foes, start }),
    });
    return result;
  }

  test.describe(`${rules.id}: cut after any write`, () => {
    test.slow();

    test("a group's attack lands whole, with each row's triggers", async ({ table }) => {
      const gm = await table.join();
      await skirmish(gm, { heroes: [hero("Iara")], foe, copies: 2 });
      await openEncounter(gm);
      const result = await cutting(
        table,
        gm,
        { heroes: [hero("Iara")], copies: 2 },
        () => groupAttack(table, gm, rules),
        ({ card }) => button(card, "Aplicar tudo").click(),
      );
      // In AGE FOR 4 and a 5; in 3D&T F6 and a 5, against a 5.
      expect(poolsOf(result)[0]).toEqual([60 - 2 * (rules.id === "age" ? 9 : 6), 8]);
      expect(result.cards).toHaveLength(3);
    });

    test("a group's attack is voided whole, with its triggers @tour", async ({ table }) => {
      const gm = await table.join();
      await skirmish(gm, { heroes: [hero("Iara")], foe, copies: 2 });
      await openEncounter(gm);
      const applied = async () => {
        const card = await groupAttack(table, gm, rules);
        await button(card, "Aplicar tudo").click();
        return card;
      };
      const result = await cutting(table, gm, { heroes: [hero("Iara")], copies: 2 }, applied, ({ card }) =>
        voidAll(gm, card),
      );
      expect(poolsOf(result)[0]).toEqual([60, 10]);
    });

    test("damage fells one of two, and is undone under a later blow @tour", async ({ table }) => {
      const gm = await table.join();
      const cast = { heroes: [hero("Iara", { health: 5, max: 20 }), hero("Bento")], fight: false };
      const hurt = (uuids, amount) =>
        gm.run(
          async ([all, lost]) =>
            (
              await game.facanha.damage(
                all.map((one) => fromUuidSync(one)),
                lost,
              )
            )?.id,
          [uuids, amount],
        );
      const felled = await cutting(table, gm, cast, undefined, ({ heroes }) => hurt(heroes, 7));
      expect(poolsOf(felled).map(([health]) => health)).toEqual([0, 53, 20]);
      expect(felled.cards.join()).toContain(rules.fall.card);

      const twice = async ({ heroes: [iara] }) => [await hurt([iara], 3), await hurt([iara], 3)][0];
      const undone = await cutting(table, gm, cast, twice, async ({ card }) => {
        await gm.card(card).locator("[data-click=undo][data-entry]").click();
        await button(gm.page, "Desfazer tudo").click();
      });
      expect(undone.characters[0]).toMatchObject({ health: 2, effects: [] });
    });

    test("an attack on several lands on all @tour", async ({ table }) => {
      const gm = await table.join();
      const attack = ({ heroes, foes }) =>
        gm.run(
          async ([id, weapon, who, targets]) =>
            (
              await game.facanha[id].attack(fromUuidSync(who), ...(weapon ? [weapon] : []), {
                targets,
                configure: false,
              })
            ).id,
          [rules.id, rules.weapon, foes[0], heroes],
        );
      const result = await cutting(
        table,
        gm,
        { heroes: [hero("Iara"), hero("Bento")], fight: false },
        attack,
        ({ card }) => gm.card(card).locator("[data-click=apply]:not([data-at])").click(),
      );
      const left = 60 - (rules.id === "age" ? 9 : 6);
      expect(poolsOf(result).slice(0, 2)).toEqual([
        [left, 9],
        [left, 9],
      ]);
    });

    test("a power is paid for once and leaves its effects @tour", async ({ table }) => {
      const gm = await table.join();
      const cast = { heroes: [hero("Iara"), hero("Bento")] };
      const result = await cutting(table, gm, cast, undefined, ({ heroes, foes }) =>
        usePower(gm, foes[0], "Peçonha", heroes),
      );
      expect(result.characters.map(({ mana, effects }) => [mana, effects])).toEqual([
        [10, ["Peçonha"]],
        [10, ["Peçonha"]],
        [7, []],
      ]);
    });

    const poisoned =
      (gm) =>
      ({ heroes, foes }) =>
        usePower(gm, foes[0], "Peçonha", heroes);

    test("a turn's poison acts once @tour", async ({ table }) => {
      const gm = await table.join();
      const result = await cutting(table, gm, { heroes: [hero("Iara")] }, poisoned(gm), () => gm.nextTurn());
      expect(poolsOf(result)[0]).toEqual([58, 9]);
    });

    test("passing time charges a poison once @tour", async ({ table }) => {
      const gm = await table.join();
      const result = await cutting(table, gm, { heroes: [hero("Iara")], fight: false }, poisoned(gm), () =>
        gm.advanceTime(600),
      );
      expect(result.characters[0]).toMatchObject({ health: 52, effects: [] });
    });

    test("a rest heals all and moves the clock, and its voiding takes that back @tour", async ({ table }) => {
      const gm = await table.join();
      const hurt = { health: 10, max: 12 };
      const cast = { heroes: [hero("Iara", hurt), hero("Bento", hurt)], fight: false };
      const rest = ({ heroes }) =>
        gm.run(
          async ([id, uuids]) => {
            const [actors, options] = [uuids.map((one) => fromUuidSync(one)), { configure: false }];
            return (
              await game.facanha[id].rest(
                actors,
                ...(id === "age" ? ["total", options] : [{ ...options, advance: true }]),
              )
            )?.id;
          },
          [rules.id, heroes],
        );
      const rested = await cutting(table, gm, cast, undefined, rest);
      expect(poolsOf(rested).slice(0, 2)).toEqual([
        [12, 10],
        [12, 10],
      ]);
      expect(rested.clock).toBeGreaterThan(0);
      const voided = await cutting(table, gm, cast, rest, ({ card }) =>
        button(gm.card(card), "Anular o cartão").click(),
      );
      expect([poolsOf(voided)[0], voided.clock]).toEqual([[10, 10], 0]);
    });

    test("a player alone at the table is cut off, and the narrator's return finishes it @tour", async ({ table }) => {
      const gm = await table.join();
      const field = await skirmish(gm, { heroes: [hero("Iara"), hero("Bento")], foe, fight: false });
      await gm.leave();
      const ana = await table.join("Ana");
      // The card and the blow on one of the two.
      await cutAfter(ana, 2);
      await ana.run(
        (uuids) =>
          game.facanha
            .damage(
              uuids.map((one) => fromUuidSync(one)),
              5,
            )
            .catch(() => null),
        field.heroes,
      );
      const back = await table.join();
      await comeBack(table, ana, back);
      const result = await back.run(noticed, field);
      expect(poolsOf(result).slice(0, 2)).toEqual([
        [55, 9],
        [55, 9],
      ]);
      expect(result.cards).toHaveLength(3);
    });

    if (rules.id === "age") {
      test("an attempt of an advanced test takes its time once @tour", async ({ table }) => {
        const gm = await table.join();
        const plan = { target: 13, limit: "time", time: 600, perAttempt: 60, clock: true };
        const { result } = await eachCut(table, gm, {
          async arrange() {
            const { heroes, start } = await skirmish(gm, { heroes: [hero("Iara")], foe, fight: false, face: 4 });
            return { start, card: gm.card(await startByMacro(gm, heroes, plan)) };
          },
          act: ({ card }) => card.getByRole("button", { name: /^Rolar por Iara/ }).click({ modifiers: ["Shift"] }),
          observe: async ({ card, start }) => [
            await card.locator(".fc-attempt").count(),
            (await gm.run(() => game.time.worldTime)) - start,
          ],
          // The first write only counts the roll on the hero, before the attempt is sent.
          orUntouched: true,
        });
        expect(result).toEqual([1, 60]);
      });
      return;
    }

    test("a character's only dodge of the round is taken once @tour", async ({ table }) => {
      const gm = await table.join();
      const nimble = hero("Iara");
      nimble.system.dodge.order = "ask";
      nimble.system.characteristics.H = { value: 1 };
      const cast = { heroes: [nimble], copies: 2, face: 1 };
      await skirmish(gm, { foe, ...cast });
      await openEncounter(gm);
      const { result } = await eachCut(table, gm, {
        arrange: () => skirmish(gm, { foe, ...cast }).then(() => groupAttack(table, gm, rules)),
        act: (card) =>
          card
            .getByRole("button", { name: /^Esquivar/ })
            .first()
            .click(),
        observe: (card) => card.getByRole("group", { name: /→/ }).allInnerTexts(),
      });
      expect(result[0]).toContain("Esquivou");
    });

    test("days with no food are charged and told once @tour", async ({ table }) => {
      const gm = await table.join();
      const starve = ({ heroes }) =>
        gm.run(
          (uuids) =>
            game.facanha.alpha.deprive(
              uuids.map((one) => fromUuidSync(one)),
              { noFood: true },
            ),
          heroes,
        );
      const result = await cutting(table, gm, { heroes: [hero("Iara"), hero("Bento")], fight: false }, starve, () =>
        gm.advanceTime(3 * 86_400),
      );
      expect(result.cards.filter((card) => card.includes("alpha-time"))).toHaveLength(1);
      await expect(gm.cards().first()).toContainText(/Iara.*Bento|Bento.*Iara/s);
    });
  });
}
