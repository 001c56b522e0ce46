/** K14, K15, C8: a turn's action and movement, preparation, and PE in play. */
import { describe, expect, it } from "vitest";
import { ATTACK } from "#alpha/attack/rules/make-attack.ts";
import { deathTest } from "#alpha/death/rules/death-test.ts";
import { MEDICINE } from "#alpha/death/rules/medicine.ts";
import { ALPHA } from "#alpha/game.ts";
import { HOLD } from "#alpha/hold/rules/hold.ts";
import { CAST } from "#alpha/magic/rules/cast.ts";
import { ENERGY } from "#alpha/magic/rules/recharge.ts";
import { TEST } from "#alpha/test/rules/roll-test.ts";
import { ACT, PREPARE, windupsOf } from "#alpha/turns/rules/take-turn.ts";
import { beginAndPay } from "#engine/action/action.ts";
import { oddsOf } from "#engine/action/odds.ts";
import { playAction } from "#engine/action/play.ts";
import { rollVolley } from "#engine/battle/volley.ts";
import { adjust, drain, setStatus } from "#engine/change.ts";
import { rulesOf } from "#engine/powers/held.ts";
import { labelOf } from "#engine/powers/rule.ts";
import { countActions, kindOverspent, takeAction } from "#engine/turn-actions.ts";
import { item } from "../support/memory.js";
import { arena, mage } from "./attack-support.js";

const taken = (d, who = "Ana") => Object.values(d.world.character(who).system.actions);
const left = (d) => countActions(ALPHA.actionsOf(d.ana()));
const play = (d, action, choices, ...dice) => playAction(d.roll(...dice).world, action, "Ana", choices, "narrator");
const paying = (d, action, choices) => d.world.run(beginAndPay(action, d.world.snapshot, { who: "Ana" }, choices));
const against = (d, action, choices) => action.plan(d.world.snapshot, "Ana", choices).objections.map(({ key }) => key);
const keyOf = (d, name) => rulesOf(ALPHA.vocabulary, d.ana()).find((held) => labelOf(held) === name).key;
const holding = (d, ...rules) => {
  d.world.add({ ...d.ana(), items: [item("alpha-advantage", "Dom", { rules })] });
  return d;
};

describe("K14 a turn", () => {
  it.each([
    ["an attack", [], (d) => d.play([3, 1]), [1, 0]],
    ["a multiple attack", "Ataque Múltiplo", (d) => d.play([3, 3, 1, 1], { attacks: 2 }), [1, 0]],
    ["a movement", [], (d) => play(d, ACT, { kind: "minor" }), [0, 1]],
    ["a hold", [], (d) => play(d, HOLD, { other: "Rex" }, 1, 6), [1, 0]],
    ["Medicina", [], (d) => play(d.hurt(0, "Rex"), MEDICINE, { patient: "Rex" }, 1), [1, 0]],
    ["a plain spell", ["Arcano", "Detecção de Magia"], (d) => play(d, CAST, { spell: "Detecção de Magia" }), [1, 0]],
    ["a lasting spell", ["Arcano", "Cegueira"], (d) => d.cast("Cegueira", { dice: [1] }), [1, 0]],
    ["Energia Extra", "Energia Extra", (d) => play(d.hurt(1), ENERGY, {}), [1, 0]],
    ["Tiro Carregável", "Tiro Carregável", (d) => d.use("Tiro Carregável"), [1, 0]],
    ["Membros Extras", "Membros Extras", (d) => d.play([3, 1], { power: "Golpe extra" }), [0, 0]],
    ["a Dragão's bite", "Dragão", (d) => d.play([3, 1], { power: "Mordida" }), [0, 0]],
    ["Engolir", "Engolir", (d) => d.cast("Engolir", { dice: [6, 1] }), [0, 1]],
    ["Ataque Surpresa", "Guerreiro Veloz", (d) => d.use("Ataque Surpresa"), [0, 1]],
    ["Telepata", "Telepata", (d) => d.cast("Derrubar defesas mentais"), [0, 1]],
    [
      "Chama Interior",
      "Elementalista do Fogo",
      (d) => d.play([3, 1], { picks: { [keyOf(d, "Chama Interior")]: true } }),
      [1, 1],
    ],
  ])("%s takes what it should, and only in a fight", (name, held, act, expected) => {
    const [inFight, outside] = [arena(held).fight(), arena(held)];
    for (const d of [inFight, outside]) {
      if (name === "Medicina") d.world.run(deathTest(d.hurt(0, "Rex").world.snapshot, "Rex", { chosen: "weak" }));
      act(d);
    }
    expect([taken(inFight), taken(outside)]).toEqual([expected, [0, 0]]);
  });

  it("Comando de Aliado takes the action", () => {
    const d = arena("Aliado", { own: { H: 4 } });
    d.world.add({ ...d.world.character("Rex"), owner: "Ana" });
    d.fight().cast("Comando de Aliado");
    expect([taken(d), d.stats("Rex")]).toEqual([[1, 0], "24222"]);
  });

  it("is never blocked, starts afresh, and is given back by an undo", () => {
    const d = arena([]).fight();
    const first = paying(d.roll(1, 6), ATTACK, { targets: ["Rex"] });
    expect(left(d)).toEqual({ left: { major: 0, minor: 1 }, over: false });
    expect(kindOverspent(ALPHA.actionsOf(d.ana()), takeAction(d.world.snapshot, "Ana", "major"))).toBe("major");
    d.play([1, 6]);
    expect(left(d).over).toBe(true);
    d.world.void(first);
    expect(taken(d)).toEqual([1, 0]);
    expect(taken(d.rounds(1))).toEqual([0, 0]);
    d.play([1, 6]);
    d.world.endFight();
    expect(taken(d)).toEqual([0, 0]);
  });

  it("holds two movements, and for the slowed an action or a movement", () => {
    const d = arena([]).fight();
    play(d, ACT, { kind: "minor" });
    expect(left(d).left).toEqual({ major: 1, minor: 1 });
    d.world.apply("Ana", [setStatus("slowed", true)]);
    expect(left(d)).toEqual({ left: { major: 0, minor: 0 }, over: false });
    d.play([1, 6]);
    expect(left(d).over).toBe(true);
  });

  it("each member of a group spends its own", () => {
    const d = arena([]).foe("Bob");
    d.world.startFight(["Ana", "Rex", "Bob"]);
    const orders = ["Rex", "Bob"].map((who) => ({ who, choices: { targets: ["Ana"] } }));
    const { price } = d.roll(1, 1).world.ask(rollVolley(ALPHA, d.world.snapshot, orders));
    d.world.commit({ outcome: null, ...price });
    expect([taken(d, "Rex"), taken(d, "Bob"), taken(d)].flat()).toEqual([1, 0, 1, 0, 0, 0]);
  });

  it("Planta Piranha makes one more Ataque Especial, and no other attack", () => {
    const d = arena(["Planta Piranha", "Ataque Especial"], { foe: { R: 9 } }).fight();
    const after = (choices) => (d.play([1, 6], choices), taken(d)[0]);
    expect([after({}), after({ special: 1 }), after({ special: 1 })]).toEqual([1, 1, 2]);
    d.rounds(1);
    expect([after({ special: 1 }), after({}), after({})]).toEqual([0, 1, 2]);
  });

  it("Senhor do Elemento has room for a second spell while it casts two as one", () => {
    const d = arena("Senhor do Elemento").fight();
    expect([left(d).left.major, left(d.tick("duas magias numa só ação")).left.major]).toEqual([1, 2]);
  });
});

describe("K15 Ataque Concentrado", () => {
  const concentrating = (turns, held = []) => {
    const d = arena(held, { foe: { R: 9 } }).fight();
    for (let turn = 0; turn < turns; turn++) {
      play(d, PREPARE, {});
      d.rounds(1);
    }
    return d;
  };

  it("adds 1 to F or PdF for each defenceless turn, which a critical doubles, to one attack", () => {
    expect(concentrating(1).fa([3, 1])).toBe(3 + 2 + 3);
    expect(concentrating(2).fa([6, 1], { ranged: true })).toBe(4 * 2 + 2 + 6);
    const d = concentrating(2);
    expect([d.statuses(), d.fa([3, 1]), d.statuses(), d.fa([3, 1])]).toEqual([["defenceless"], 9, [], 7]);
  });

  it("goes up to R, once a turn, and is no series of blows", () => {
    expect(against(concentrating(2), PREPARE, {})).toEqual(["Alpha.Windup.AtMost"]);
    const d = concentrating(1, "Ataque Múltiplo");
    expect(against(d, ATTACK, { attacks: 2 })).toEqual(["Alpha.Windup.OneBlow"]);
    const fresh = arena([]).fight();
    play(fresh, PREPARE, {});
    expect([taken(fresh), against(fresh, PREPARE, {}), against(fresh, ATTACK, {})]).toEqual([
      [1, 0],
      ["Alpha.Windup.ThisTurn"],
      ["Alpha.Refusal.readying"],
    ]);
  });

  it("is lost to damage, and to a turn that passes", () => {
    const hurt = concentrating(1);
    hurt.world.apply("Ana", [adjust("health", -1)]);
    expect([hurt.fa([3, 1]), concentrating(2).rounds(1).fa([3, 1])]).toEqual([7, 7]);
  });

  it("counts once for two cards of the same turn", () => {
    const d = concentrating(0);
    const { plan } = PREPARE.plan(d.world.snapshot, "Ana", {});
    for (const key of ["first", "second"])
      d.world.commit({ outcome: null, ...PREPARE.price(d.world.snapshot, { who: "Ana", key }, plan) });
    expect(d.rounds(1).fa([3, 1])).toBe(3 + 2 + 3);
  });

  it("cannot be stored for the next fight, and neither can a charged shot", () => {
    const [concentrated, charged] = [concentrating(2), concentrating(0, "Tiro Carregável")];
    charged.use("Tiro Carregável");
    for (const d of [concentrated, charged]) {
      d.world.endFight();
      expect([d.statuses(), d.fight().fa([3, 1], { ranged: true })]).toEqual([[], 2 + 2 + 3]);
    }
  });

  it("works for whoever acts last in the round", () => {
    const d = arena([]);
    d.world.startFight(["Rex", "Ana"]);
    d.world.nextTurn();
    for (let turn = 0; turn < 2; turn++) {
      play(d, PREPARE, {});
      d.rounds(1);
    }
    expect(d.fa([3, 1])).toBe(9);
  });

  it("is added before Tiro Carregável doubles", () => {
    const d = concentrating(2, "Tiro Carregável");
    d.use("Tiro Carregável");
    expect(d.rounds(1).fa([3, 1], { ranged: true })).toBe(4 * 2 + 2 + 3);
  });

  it("goes back a turn with an undo of the last, and wholly with an undo of the first", () => {
    for (const [undone, fa] of [
      [1, 8],
      [0, 7],
    ]) {
      const d = arena([]).fight();
      const turns = [paying(d, PREPARE, {}), paying(d.rounds(1), PREPARE, {})];
      d.world.void(turns[undone]);
      expect(d.fa([3, 1])).toBe(fa);
    }
  });

  it("Mata-Dragão takes two defenceless turns, which damage does not break", () => {
    const d = mage("Mata-Dragão").fight();
    const power = windupsOf(d.ana())[0].key;
    const refusals = () => d.plan({ power: "Mata-Dragão" }).objections.map(({ key }) => key);
    for (let turn = 0; turn < 2; turn++) {
      expect(refusals()).toEqual(["Alpha.Windup.Unready"]);
      play(d, PREPARE, { power });
      expect(refusals()).not.toEqual([]);
      d.world.apply("Ana", [adjust("health", -1)]);
      expect(d.rounds(1).statuses()).toEqual(["defenceless"]);
    }
    expect([d.blow([3, 4, 1], { power: "Mata-Dragão" }), d.statuses(), taken(d)]).toEqual([[39, 5, 34], [], [1, 0]]);
  });
});

describe("C8 PE in play", () => {
  const rich = (pe, held = []) => arena(held, { system: { pe }, foe: { R: 9 } });
  const pe = (d) => d.ana().system.pe;
  const tested = (d, order) => {
    const { plan } = TEST.plan(d.world.snapshot, "Ana", { characteristic: "F", ...order });
    return [Math.round(36 * oddsOf(TEST, d.world.snapshot, "Ana", plan).chance), plan.pe ?? 0];
  };

  it("1 PE makes the die of each FA a 6, and comes back with an undo", () => {
    const d = rich(3, "Ataque Múltiplo");
    expect(d.odds({ pe: true }).chance).toBeCloseTo(5 / 6);
    const done = paying(d.roll(1), ATTACK, { targets: ["Rex"], pe: true });
    expect([done.outcome.forces[0].total, pe(d)]).toEqual([2 * 2 + 2 + 6, 2]);
    d.world.void(done);
    expect([d.blows([1, 1], { pe: true, attacks: 2 })[0].map(([fa]) => fa), pe(d)]).toEqual([[12, 12], 1]);
    expect(against(d, ATTACK, { pe: true, attacks: 2 })).toEqual(["Alpha.Spend.TooFew"]);
  });

  it("1 PE makes the die of FD a 6, for whoever has it and rolls one", () => {
    const offered = (d, choices) => {
      const { outcome } = d.roll(6).world.run(beginAndPay(ATTACK, d.world.snapshot, { who: "Rex" }, choices));
      return [outcome, ATTACK.steps.defend.options(d.world.snapshot, { who: "Rex" }, outcome, 0).map(({ id }) => id)];
    };
    const d = rich(1);
    const [record, options] = offered(d, { targets: ["Ana"] });
    expect(options).toEqual(["none", "pe"]);
    const { outcome } = d.world.run(
      ATTACK.steps.defend.take(d.world.snapshot, { who: "Rex" }, record, 0, { option: "pe" }),
    );
    expect([outcome.targets[0].defence.blows[0].fd.total, pe(d)]).toEqual([2 * 2 + 2 + 6, 0]);
    expect(offered(d, { targets: ["Ana"] })[1]).toEqual(["none"]);
    expect(offered(rich(1), { targets: ["Ana"], approach: "surprise" })[1]).toEqual(["none"]);
  });

  it("an attack that cannot be dodged waits for whoever asks and has PE, and for nobody else", () => {
    const waits = (held, order) => {
      const d = arena([]).foe("Bia", {}, { kind: "hero", pe: held, dodge: { order } });
      holding(d, { when: { type: "attacking" }, do: [{ type: "soak", defence: "armourDie" }] });
      const { outcome } = paying(d.roll(3, 3), ATTACK, { targets: ["Bia"] });
      return ATTACK.steps.defend.waits(outcome).length;
    };
    expect([waits(1, "ask"), waits(0, "ask"), waits(1, "never")]).toEqual([1, 0, 0]);
  });

  it.each([
    // The modifier to F2 and the PE offered; then the chance in 36, and the PE spent.
    [0, 0, 12, 0],
    [0, 1, 36, 1],
    [-1, 2, 36, 1],
    [-2, 1, 18, 1],
    [-4, 1, 6, 1],
    [-4, 2, 36, 2],
    [-5, 2, 0, 0],
  ])("a test of F2 at %i with %i PE", (modifier, offered, ...expected) => {
    expect(tested(rich(2), { modifier, pe: offered })).toEqual(expected);
  });

  it("a bought success wins a hold, and needs the PE", () => {
    expect(play(rich(1), HOLD, { other: "Rex", pe: 1 }, 6, 6).result).toBe("held");
    expect(against(rich(0), TEST, { pe: 1 })).toEqual(["Alpha.Spend.TooFew"]);
  });

  it("Nicho succeeds in any test about its domain, and no PE is spent on it", () => {
    const d = rich(1, "Nicho");
    expect([tested(d, { modifier: -9 }), tested(d.tick(), { modifier: -9, pe: 1 })].flat()).toEqual([0, 0, 36, 0]);
  });

  it("the better of two dice fails only when both do", () => {
    const d = holding(arena([]), { when: { type: "always" }, do: [{ type: "sure", how: "better" }] });
    expect(tested(d, {})).toEqual([36 - 4 * 4, 0]);
    expect(play(d, TEST, { characteristic: "F" }, 6, 2)).toMatchObject({ die: 2, worse: 6, success: true });
  });

  it("Terreno Predileto buys the better of two death tests", () => {
    const d = arena("Terreno Predileto").fight().tick();
    d.use("Agarrar-se ao terreno");
    d.world.apply("Ana", [drain("health")]);
    const { outcome } = d.roll(6, 2).world.run(deathTest(d.world.snapshot, "Ana"));
    expect([outcome.state, d.pm()]).toEqual(["unconscious", 8]);
  });
});
