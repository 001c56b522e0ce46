import { describe, expect, test, vi } from "vitest";
import { hero, open, place, sit } from "./harness.js";

describe.each([13, 14])("generation %i", (generation) => {
  const narrator = async () => sit(await open(), "Narrador", generation);

  test("cleaning clamps and rounds, and an update with no difference does nothing", async () => {
    const gm = await narrator();
    const actor = await hero(gm, { system: { might: "3.6", stray: 1 } });
    expect(actor.toObject().system).toEqual({ might: 4, notes: {}, moves: [] });
    await actor.update({ "system.brawn": 99 });
    expect(actor.system.lift).toBe(90);
    gm.Hooks.on("updateActor", () => gm.seen.push("hook"));
    expect(await actor.update({ "system.might": 50 })).toBeUndefined();
    expect(gm.seen).toEqual([]);
  });

  test("invalid data resolves to nothing, while a constructor or a repeated id throws", async () => {
    const gm = await narrator();
    const actor = await hero(gm);
    vi.spyOn(console, "error").mockImplementation(() => {});
    expect(await actor.update({ "system.might": null })).toBeUndefined();
    expect(await hero(gm, { type: "undeclared" })).toBeUndefined();
    expect(await hero(gm, { items: [{ name: "Faca", type: "undeclared" }] })).toBeUndefined();
    expect(() => new gm.Actor({ name: "Iara", type: "hero", system: { might: "x" } })).toThrow("system.might");
    await expect(gm.Actor.create(actor.toObject(), { keepId: true })).rejects.toThrow("already exists");
    expect(() => gm.foundry.utils.duplicate).toThrow("has no foundry.utils.duplicate");
  });

  test("objects merge, arrays are replaced whole, and keys can be deleted or replaced", async () => {
    const gm = await narrator();
    const actor = await hero(gm, { system: { notes: { a: 1 }, moves: [{ name: "x" }, { name: "y" }] } });
    await actor.update({ "system.notes.b": 2, "system.moves.0.name": "z" });
    expect([actor.system.notes, actor.system.moves]).toEqual([{ a: 1, b: 2 }, [{ name: "z" }]]);
    await actor.update(generation === 14 ? { "system.notes.a": gm._del } : { "system.notes.-=a": null });
    expect(actor.system.notes).toEqual({ b: 2 });
    await actor.update(generation === 14 ? { "system.notes": gm._replace({ c: 3 }) } : { "system.==notes": { c: 3 } });
    expect(actor.system.notes).toEqual({ c: 3 });
  });

  test("an item's effect applies before derived data, past the field's limit, and never to the source", async () => {
    const gm = await narrator();
    const effects = [{ name: "Bênção", changes: [{ key: "system.might", mode: 2, value: "10" }] }];
    const actor = await hero(gm, { items: [{ name: "Anel", type: "gear", effects }] });
    expect([actor.system.might, actor.system.lift, actor._source.system.might]).toEqual([11, 110, 1]);
    actor.prepareData();
    expect(actor.system.might).toBe(21);
    await actor.appliedEffects[0].update({ disabled: true });
    expect(actor.system.might).toBe(1);
  });

  test("an unlinked token's actor shares the base's id and follows it where it has no change", async () => {
    const gm = await narrator();
    const base = await hero(gm);
    const token = await place(gm, base);
    await token.actor.update({ "system.notes.own": true });
    await token.actor.toggleStatusEffect("prone");
    await base.update({ "system.might": 5 });
    expect(token.actor.uuid).toBe(`${token.uuid}.Actor.${base.id}`);
    expect([token.actor.system.lift, token.actor.system.notes, [...token.actor.statuses]]).toEqual([
      50,
      { own: true },
      ["prone"],
    ]);
    expect([base.system.notes, base.statuses.size]).toEqual([{}, 0]);
  });

  test("a blind roll is revived by class, without its data, and hidden from its author", async () => {
    const table = await open();
    const ana = await sit(table, "Ana", generation);
    class ToyRoll extends ana.Roll {}
    ana.CONFIG.Dice.rolls.push(ToyRoll);
    ana.CONFIG.Dice.randomUniform = () => 0.2;
    const roll = new ToyRoll("2d6[fire] + @bonus * (1 + d6) - -1", { bonus: -2 }, { kept: true });
    const message = await roll.toMessage({}, generation === 14 ? { messageMode: "blind" } : { rollMode: "blindroll" });
    const [revived] = message.rolls;
    expect(revived).toBeInstanceOf(ToyRoll);
    expect([revived.total, revived.dice.length, revived.options, revived.data]).toEqual([-1, 2, { kept: true }, {}]);
    expect([message.visible, message.isContentVisible]).toEqual([true, false]);
    await expect(roll.evaluate()).rejects.toThrow("already been evaluated");
    expect(["1d6 +", "alert(1)", "(1", "1/0", "1d6 + @x"].filter((formula) => ana.Roll.validate(formula))).toEqual([
      "1d6 + @x",
    ]);
  });

  test("turn events run on the active GM, a round moves the clock, and only v14 ends effects", async () => {
    const table = await open();
    const gm = await sit(table, "Narrador", generation);
    const ownership = { [gm.game.users.getName("Ana").id]: 3 };
    const tokens = [
      await place(gm, await hero(gm, { name: "A", ownership })),
      await place(gm, await hero(gm, { name: "B" })),
    ];
    for (const token of tokens) await token.toggleCombatant();
    const { combat } = gm.game;
    await combat.rollAll();
    await combat.setInitiative(tokens[0].combatant.id, 20);
    const ana = await sit(table, "Ana", generation);
    const turn = (move) =>
      Promise.all(
        [gm, ana].map(({ Hooks }) => new Promise((done) => Hooks.once("combatTurnChange", done))).concat(move()),
      );
    await turn(() => combat.startCombat());
    const [effect] = await tokens[0].actor.createEmbeddedDocuments("ActiveEffect", [
      { name: "Mira", duration: { rounds: 1 } },
    ]);
    await turn(() => ana.game.combat.nextTurn());
    await expect(ana.game.combat.nextTurn()).rejects.toThrow("lacks permission");
    await turn(() => combat.nextTurn());
    expect([gm.seen, ana.seen]).toEqual([["start A", "end A", "start B", "end B", "start A"], []]);
    await combat.setInitiative(tokens[1].combatant.id, 30);
    const stored = (await sit(table, "Bruno", generation)).game.combat;
    expect([stored.round, stored.combatant.name, combat.turn, gm.game.time.worldTime]).toEqual([2, "A", 1, 15]);
    expect(effect.active).toBe(generation === 13);
  });
});
