/** Two who face each other in memory, and the steps that a table would click through. */
import { buyStunt } from "#age/stunts/rules/buy.ts";
import { strikeApplications } from "#age/attack/rules/strike-landing.ts";
import { stuntsFitting } from "#age/attack/rules/strike.ts";
import { ageCharacter, ageWorld, item } from "../support/memory.js";
import { ageAttack as attack, ageCast as cast } from "../support/actions.js";

export const parts = (...formulas) => formulas.map((formula) => ({ formula, penetrating: false }));
export const weapon = (name, system) => item("age-weapon", name, system);
export const spell = (name, system) => item("age-spell", name, { target: 11, ...system });

export const stunt = (name, cost, type, { kind = "combat", limit = 1, ...effect } = {}) => ({
  ...{ id: name, name, cost, kind, limit },
  effect: { type, amount: 1, condition: "none", ...effect },
});

/** Iara has FOR 2, DES 1, 20 Saúde, 10 PM and Poder de Feitiço 12. Each goblin has Defesa 12 and 15 Saúde. */
export function faceOff(items, { system, goblin, settings } = {}) {
  const iara = ageCharacter(
    "hero",
    "Iara",
    { strength: 2, dexterity: 1, constitution: 2, magic: 2 },
    { items, system },
  );
  const goblins = ["Goblin", "Other"].map((name) =>
    ageCharacter("npc", name, { dexterity: 2, constitution: 1 }, goblin),
  );
  return ageWorld([iara, ...goblins], { settings });
}

const AT_GOBLIN = { targets: [{ who: "Goblin" }] };
const ORIGIN = { who: "Iara", key: "casting" };

function withDice(world, faces, procedure) {
  world.dice.splice(0, Infinity, ...faces);
  return world.run(procedure);
}

export const swing = (world, name, faces, choices) =>
  withDice(world, faces, attack(world.snapshot, "Iara", { weapon: name, ...AT_GOBLIN, ...choices }));

export const conjure = (world, name, faces, choices) =>
  withDice(world, faces, cast(world.snapshot, ORIGIN, { spell: name, ...AT_GOBLIN, ...choices }));

export const buy = (world, strike, bought, { faces = [], ...occasion } = {}) =>
  withDice(world, faces, buyStunt(world.snapshot, "Iara", strike, bought, { ...stuntsFitting(strike), ...occasion }));

export function applyStrike(world, strike) {
  const changes = strikeApplications(world.snapshot, strike, ORIGIN);
  return changes.flatMap(({ who, changes: own }) => (world.snapshot.characters.has(who) ? world.apply(who, own) : []));
}
