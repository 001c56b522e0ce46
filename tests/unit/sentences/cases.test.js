/** Sentences and spells that were once accepted, and paid for, and did something else than they said. */
import { playAction } from "#engine/action/play.ts";
import { powerAction } from "#engine/action/power.ts";
import { describe, expect, test } from "vitest";
import { reactionsTo as ageReactionsTo } from "#age/attack/rules/strike-powers.ts";
import { amountFor, strikeApplications } from "#age/attack/rules/strike-landing.ts";
import { react } from "#age/attack/rules/strike.ts";
import { resist } from "#age/magic/rules/cast.ts";
import { maintain, upkeepsOf } from "#age/magic/rules/upkeep.ts";
import { defend, reactionsTo } from "#alpha/attack/rules/defend.ts";
import { answerHold, startHold } from "../alpha/steps.js";
import { adjust, endEffect, set, setStatus } from "#engine/change.ts";
import { ageAttack, ageCast as cast, alphaAttack as attack } from "../support/actions.js";
import { ageCharacter, ageWorld, alphaCharacter, alphaWorld, health, item, mana, statuses } from "../support/memory.js";
import { applying, catalogue, nextRounds, use } from "../support/packs.js";

const ALPHA = catalogue("alpha");
const AGE = catalogue("age");

const rule = (when, verbs, parts) => ({ when: { type: when }, do: [verbs].flat(), ...parts });
const add = (amount, value) => ({ type: "add", amount, value });
const pay = (amount, each = "once") => ({ cost: [{ type: "mana", amount, each }] });
const ONE_TO_FIVE = { cost: [{ type: "manaRange", least: "1", most: "5" }] };
const [AT_OTHER, AT_TARGETS] = [{ to: { type: "other" } }, { to: { type: "targets" } }];

/** Ana and Rex have 2 in everything, and so 10 PV and 10 PM. A name is a compendium entry, and anything else a rule. */
function alphaDuel(...held) {
  const twos = { F: 2, H: 2, R: 2, A: 2, PdF: 2 };
  const isName = (one) => typeof one === "string";
  const own = item("alpha-advantage", "Own", { rules: held.filter((one) => !isName(one)) });
  return alphaWorld([
    alphaCharacter("hero", "Ana", twos, { items: [own, ...ALPHA.items(...held.filter(isName))] }),
    alphaCharacter("npc", "Rex", twos, { system: { dodge: { order: "never" } } }),
  ]);
}

/** Ana and Rex have 20 Saúde, 10 PM, Defesa 10 and a sword of 1d6. */
function ageDuel(...held) {
  const isName = (one) => typeof one === "string";
  const own = item("age-talent", "Own", { rules: held.filter((one) => !isName(one)) });
  const system = { health: { override: 20 }, mana: { override: 10 } };
  const sword = item("age-weapon", "Espada");
  return ageWorld([
    ageCharacter("hero", "Ana", {}, { system, items: [own, sword, ...AGE.items(...held.filter(isName))] }),
    ageCharacter("npc", "Rex", {}, { system, items: [sword] }),
  ]);
}

function rolling(world, faces, procedure) {
  world.dice.splice(0, Infinity, ...faces);
  return world.run(procedure).outcome;
}

const GAMES = [
  ["3D&T", alphaDuel, "F", ({ stats }) => stats.F - 2],
  ["AGE", ageDuel, "strength", ({ attributes }) => attributes.strength],
];

describe.each(GAMES)("in %s", (_game, duel, strength, bonusIn) => {
  const bonus = (world) => bonusIn(world.character("Ana").numbers);

  test("recovering −3 PM takes 3, and a poor roll takes none", () => {
    const drain = (amount) => rule("use", { type: "mana", amount }, { ...pay("1"), ...AT_TARGETS, name: amount });
    const world = duel(drain("-3"), drain("1d6-5"));
    use(world, "Ana", "-3", { targets: ["Rex"] });
    use(world, "Ana", "1d6-5", { targets: ["Rex"], dice: [1] });
    expect([mana(world, "Ana"), mana(world, "Rex")]).toEqual([8, 7]);
  });

  test("+1 Força at half health comes and goes with the health, and with an undo", () => {
    const world = duel(rule("always", add("+1", strength), { if: [{ type: "health", percent: 50 }] }));
    const half = health(world, "Ana") / 2;
    world.apply("Ana", [adjust("health", 1 - half)]);
    const seen = [bonus(world)];
    const blow = world.apply("Ana", [adjust("health", -1)]);
    seen.push(bonus(world));
    world.undo(blow);
    expect([...seen, bonus(world)]).toEqual([0, 1, 0]);
  });

  test("sixteen nines, added or multiplied, stop at 999,999", () => {
    const nines = "9".repeat(16);
    const times = { type: "multiply", amount: nines, value: strength };
    const world = duel(rule("always", [add(nines, strength), times, times, add(nines, "maxHealth")]));
    expect([bonus(world) >= 999_997, bonus(world) <= 999_999, health(world, "Ana")]).toEqual([true, true, 999_999]);
  });

  test("a discount that can be had once is used up by the power that it cheapens", () => {
    const once = { if: [{ type: "uses", amount: "1", per: "rest" }] };
    const world = duel(
      rule("paying", { type: "multiply", amount: "1/2", value: "manaCost" }, once),
      rule("use", { type: "remind", text: "Zás" }, pay("4")),
    );
    for (let time = 0; time < 2; time++)
      playAction(world, powerAction(world.game), "Ana", { power: "Own:1", picks: { "Own:0": true } });
    expect(mana(world, "Ana")).toBe(10 - 2 - 4);
  });

  const KEPT = { ...pay("1", "turn"), ...AT_TARGETS, resisted: { type: "luck" }, until: { type: "kept" } };
  test.each([
    ["still works", 6, () => {}, 8],
    ["was resisted", 1, () => {}, 9],
    ["was dropped by its target", 6, (world) => world.apply("Rex", world.character("Rex").effects.map(endEffect)), 9],
    ["is on the dead", 6, (world) => world.edit("Rex", [set("system.health.value", 0), setStatus("dead", true)]), 9],
    ["is on someone who is gone", 6, (world) => world.remove("Rex"), 9],
  ])("a power of 1 PM a turn that %s", (_what, die, then, left) => {
    const world = duel(rule("use", { type: "condition", status: "blind" }, KEPT));
    world.startFight(["Ana", "Rex"]);
    use(world, "Ana", "Own", { targets: ["Rex"], dice: [die] });
    then(world);
    nextRounds(world, 1);
    expect([mana(world, "Ana"), world.character("Ana").effects.length]).toEqual([left, 9 - left]);
  });
});

describe("in 3D&T", () => {
  /** Rex rolls 4 for FA 8, and Ana 1 for FD 5. */
  function defending(world, spent) {
    const record = rolling(world, [4], attack(world.snapshot, "Rex", { targets: ["Ana"] }));
    const { range } = reactionsTo(world.snapshot, "Ana", record)[0];
    const { blows, damage } = rolling(
      world,
      [1],
      defend(world.snapshot, record, record.targets[0], false, "Own:0", spent),
    );
    return { range, fa: blows[0].fa.total, damage, left: mana(world, "Ana") };
  }

  test("a reaction of 1 PM takes 3 from the attacker's FA", () => {
    const world = alphaDuel(rule("defending", add("-3", "attack"), { ...pay("1"), ...AT_OTHER }));
    expect(defending(world)).toEqual({ range: [1, 1], fa: 5, damage: 0, left: 9 });
  });

  test("a reaction of 1 to 5 PM takes those chosen, and offers no more than are left", () => {
    const world = alphaDuel(rule("defending", add("PM", "defence"), ONE_TO_FIVE));
    world.edit("Ana", [set("system.mana.value", 4)]);
    expect(() => defending(world, 5)).toThrow("Rule.Refused.reaction");
    expect(defending(world, 2)).toEqual({ range: [1, 4], fa: 8, damage: 1, left: 2 });
  });

  test("a paralysed foe stays held, however well it rolls", () => {
    const world = alphaDuel();
    const turn = rolling(world, [6], startHold(world.snapshot, "Ana", { other: "Rex" }));
    world.edit("Rex", [setStatus("paralysed", true)]);
    rolling(world, [1], answerHold(world.snapshot, turn));
    expect(statuses(world, "Rex")).toEqual(["held", "paralysed"]);
  });

  test("Cancelamento says when there is no spell, or one that cost too much", () => {
    const world = alphaDuel("Arcano", "Cancelamento de Magia", "Cegueira");
    world.edit("Ana", [set("system.mana.override", 30)]);
    const cancel = (spent) => use(world, "Ana", "Cancelamento de Magia", { targets: ["Rex"], spent }).failures?.[0].key;
    const seen = [cancel(2)];
    use(world, "Ana", "Cegueira", { targets: ["Rex"], dice: [6] });
    seen.push(cancel(4), cancel(6));
    expect([...seen, statuses(world, "Rex")]).toEqual(["Rule.Fails.noSpell", "Rule.Fails.tooStrong", undefined, []]);
  });

  test("Área de Batalha runs out after H turns, which is not a failure to pay", () => {
    const world = alphaDuel("Área de Batalha");
    world.startFight(["Ana", "Rex"]);
    use(world, "Ana", "Área de Batalha: técnica");
    nextRounds(world, 2);
    const told = world.triggered.flatMap(({ upkeep }) => upkeep.map(({ paid, ended }) => ended ?? paid));
    expect(told).not.toContain(false);
    expect([world.character("Ana").effects, mana(world, "Ana")]).toEqual([[], 6]);
  });

  test("an effect of 3 rounds lasts 3, though turns are made shorter in the middle of one", () => {
    const until = { type: "turns", amount: "3" };
    const world = alphaDuel(rule("use", { type: "condition", status: "blind" }, { until }));
    world.startFight(["Rex", "Ana"]);
    world.nextTurn();
    use(world, "Ana", "Own");
    world.nextTurn();
    world.configure({ turnSeconds: 3 });
    const blind = Array.from({ length: 5 }, () => (world.nextTurn(), statuses(world, "Ana").length));
    expect(blind).toEqual([1, 1, 1, 1, 0]);
  });

  test("someone who is already withering can be brought into a world", () => {
    expect(alphaDuel(rule("always", { type: "wither" })).character("Ana").effects).toHaveLength(1);
  });
});

describe("in AGE", () => {
  const AT_REX = { targets: [{ who: "Rex" }] };

  /** Rex hits with 13 against Defesa 10, for 5. */
  function defending(world, spent) {
    const choices = { weapon: "Espada", targets: [{ who: "Ana" }] };
    const strike = rolling(world, [6, 4, 3, 5], ageAttack(world.snapshot, "Rex", choices));
    const { range } = ageReactionsTo(world.snapshot, strike, "Ana")[0];
    const after = world.run(react(world.snapshot, strike, 0, "Own:0", spent)).outcome;
    const [target] = after.targets;
    return [range, target.hit && amountFor(after, target, world.character("Ana")).amount, mana(world, "Ana")];
  }

  test("a reaction lowers the attacker's roll or damage, by the PM chosen", () => {
    const against = (value, spent) =>
      defending(ageDuel(rule("defending", add("-PM", value), { ...ONE_TO_FIVE, ...AT_OTHER })), spent);
    expect(against("attack", 1)).toEqual([[1, 5], 5, 9]);
    expect(against("attack", 4)).toEqual([[1, 5], false, 6]);
    expect(against("damage", 3)).toEqual([[1, 5], 2, 7]);
  });

  function casting(world, key, spell, { save = [1, 2, 3], ...choices } = AT_REX) {
    const origin = { who: "Ana", key };
    let strike = rolling(world, [6, 5, 4], cast(world.snapshot, origin, { spell, ...AT_REX, ...choices }));
    if (strike.spell.resist !== "none") strike = rolling(world, save, resist(world.snapshot, strike, 0));
    applying(world, strikeApplications(world.snapshot, strike, origin));
    return strike;
  }

  test("Ferro em Brasa adds to weapons, and not to spells", () => {
    const world = ageDuel("Ferro em Brasa");
    const bolt = item("age-spell", "Raio", { rules: [rule("use", { type: "damage" }, AT_TARGETS)] });
    world.add({ ...world.character("Ana"), items: [...world.character("Ana").items, bolt] });
    casting(world, "one", "Ferro em Brasa", { targets: [{ who: "Ana" }] });
    const swing = world.ask(ageAttack(world.snapshot, "Ana", { weapon: "Espada", ...AT_REX })).outcome;
    expect([swing.parts.length, casting(world, "two", "Raio").parts.length]).toEqual([2, 1]);
  });

  test("Breu cast twice on one foe is kept up once", () => {
    const world = ageDuel("Breu");
    for (const key of ["one", "two"]) casting(world, key, "Breu");
    expect([upkeepsOf(world.character("Ana")).map(({ flags }) => flags.upkeep), statuses(world, "Rex")]).toEqual([
      ["two"],
      ["blind"],
    ]);
  });

  test("Breu that was resisted takes no action to keep up, and ends as the next turn starts", () => {
    const world = ageDuel("Breu");
    world.startFight(["Ana", "Rex"]);
    casting(world, "one", "Breu", { save: [6, 6, 5] });
    expect(() => world.run(maintain(world.snapshot, "Ana", "one"))).toThrow("Rule.Refused.nothingKept");
    nextRounds(world, 1);
    expect(upkeepsOf(world.character("Ana"))).toEqual([]);
  });
});
