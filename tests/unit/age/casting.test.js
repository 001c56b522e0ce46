import { expect, test } from "vitest";
import { resist } from "#age/magic/rules/cast.ts";
import { hasResisted, readyTargets } from "#age/attack/rules/strike-landing.ts";
import { maintain, upkeepsOf } from "#age/magic/rules/upkeep.ts";
import { drain, endEffect, setStatus } from "#engine/change.ts";
import { health, item, mana, statuses } from "../support/memory.js";
import { applyStrike, buy, conjure, faceOff, spell, stunt } from "./fighters.js";
import { damageRules, keptRules } from "../support/rules.js";

test("M1 M2 a tie fails and still costs, worn armour adds its RD, and too few PM roll nothing", () => {
  const world = faceOff([spell("Light", { cost: 3 }), item("age-armor", "Leather", { reduction: 2 })]);
  expect(conjure(world, "Light", [2, 3, 4]).outcome.record.outcome).toMatchObject({ success: false, margin: 0 });
  expect(mana(world, "Iara")).toBe(5);
  conjure(world, "Light", [3, 4, 5]);
  expect(() => conjure(world, "Light", [3, 4, 5])).toThrow("Age.Spell.NoMana");
  expect([mana(world, "Iara"), world.dice]).toEqual([0, [3, 4, 5]]);
});

test("K11 a stunt gives PM back as it is bought, and never more than were paid", () => {
  const world = faceOff([spell("Light", { cost: 1 })]);
  const thrift = stunt("Thrift", 2, "mana", { kind: "spell", limit: 0 });
  const once = buy(world, conjure(world, "Light", [4, 4, 6]).outcome, thrift, { paid: 1 });
  expect(mana(world, "Iara")).toBe(10);
  expect(buy(world, once.outcome, thrift, { paid: 1 }).changes).toEqual([]);
  world.void(once);
  expect(mana(world, "Iara")).toBe(9);
});

test("M3 M4 whoever resists takes half and no condition, unless a stunt then raises Poder de Feitiço", () => {
  const blast = { rules: damageRules("2d6 + Magia", { resist: "dexterity", status: "prone" }) };
  const world = faceOff([spell("Blast", blast)], { goblin: { system: { reduction: { natural: 1 } } } });
  let { outcome } = conjure(world, "Blast", [4, 4, 5, 3, 4], { targets: [{ who: "Goblin" }, { who: "Other" }] });
  expect(readyTargets(outcome)).toEqual([]);
  world.dice.push(2, 3, 5, 2, 3, 4);
  for (const index of [0, 1]) ({ outcome } = world.run(resist(world.snapshot, outcome, index)));
  const raised = buy(world, outcome, stunt("Might", 1, "spellpower", { kind: "spell" })).outcome;
  expect(hasResisted(raised, raised.targets[0])).toBe(false);
  applyStrike(world, outcome);
  expect([health(world, "Goblin"), statuses(world, "Goblin")]).toEqual([12, []]);
  expect([health(world, "Other"), statuses(world, "Other")]).toEqual([7, ["prone"]]);
});

function blinded({ fight = false } = {}) {
  const world = faceOff([spell("Gloom", { rules: keptRules("blind"), upkeep: true })]);
  if (fight) world.startFight(["Iara", "Goblin"]);
  applyStrike(world, conjure(world, "Gloom", [3, 4, 5]).outcome);
  expect(statuses(world, "Goblin")).toEqual(["blind"]);
  return world;
}

const keepUp = (world) => world.run(maintain(world.snapshot, "Iara", "casting"));
const isBlind = (world) => statuses(world, "Goblin").includes("blind");
const turns = (world, count) => Array.from({ length: count }, () => world.nextTurn());

test("M5 a spell ends with the first turn that does not keep it up, and going back a turn asks for nothing twice", () => {
  const world = blinded({ fight: true });
  turns(world, 2);
  keepUp(world);
  world.previousTurn();
  turns(world, 3);
  expect(isBlind(world)).toBe(true);
  turns(world, 1);
  expect(isBlind(world)).toBe(false);
});

test.each([
  ["its effect is deleted", (world) => world.edit("Iara", upkeepsOf(world.character("Iara")).map(endEffect))],
  ["its caster is deleted", (world) => world.remove("Iara")],
  ["its caster is knocked out", (world) => world.edit("Iara", [setStatus("unconscious", true)])],
])("M5 a spell's condition ends when %s", (_title, end) => {
  const world = blinded();
  end(world);
  expect(isBlind(world)).toBe(false);
});

test("M5 H1 a caster who falls keeps nothing up, and undoing the blow brings the spell back", () => {
  const world = blinded();
  const blow = world.apply("Iara", [drain("health")]);
  expect(isBlind(world)).toBe(false);
  world.undo(blow);
  expect(isBlind(world)).toBe(true);
});

test("M5 out of a fight a spell ends 30 seconds after it was last kept up, or after the fight", () => {
  const world = blinded();
  world.advance(29);
  keepUp(world);
  world.advance(29);
  expect(isBlind(world)).toBe(true);
  world.advance(1);
  expect(isBlind(world)).toBe(false);

  const fought = blinded({ fight: true });
  turns(fought, 2);
  fought.endFight();
  fought.advance(29);
  expect(isBlind(fought)).toBe(true);
  fought.advance(1);
  expect(isBlind(fought)).toBe(false);
});

test("M5 a condition that is applied after its spell has ended does not stay", () => {
  const world = faceOff([spell("Gloom", { rules: keptRules("blind"), upkeep: true })]);
  const { outcome } = conjure(world, "Gloom", [3, 4, 5]);
  world.advance(60);
  applyStrike(world, outcome);
  expect(isBlind(world)).toBe(false);
});
