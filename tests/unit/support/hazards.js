/** Plays hazards on the host in memory, a step at a time. */
import { readFileSync } from "node:fs";
import template from "../../../template.json";
import { waitsOf } from "#engine/action/action.ts";
import { hazardAction } from "#engine/hazard/action.ts";
import { readHazardRules, stageOf } from "#engine/hazard/hazard.ts";
import { packDocuments } from "../../../tools/build/packs-documents.js";

const { packs } = JSON.parse(readFileSync(new URL("../../../system.json", import.meta.url), "utf8"));

/** A game's shipped hazards by name, with the defaults of their tests filled in. */
export function shippedHazards(game) {
  const type = `${game}-hazard`;
  const entries = packDocuments(packs.find(({ name }) => name === `${game}-prepared`)).filter(
    (one) => one.type === type,
  );
  const whole = (system, path) => ({ ...template.Item[type][path], ...system[path] });
  return Object.fromEntries(
    entries.map(({ name, system }) => [
      name,
      { name, rules: system.rules, notice: whole(system, "notice"), disarm: whole(system, "disarm") },
    ]),
  );
}

/** `hazard` has its rules as stored, and its tests as words. */
export function meet(world, rules, { name = "Perigo", notice = null, disarm = null, ...given }, victims) {
  const hazard = { name, notice, disarm, rules: readHazardRules(rules.game, given.rules) };
  const action = hazardAction(rules, hazard);
  const origin = { who: "", key: world.nextId() };
  const table = {
    hazard,
    action,
    run: action.plan(world.snapshot, "", victims).plan,
    stage: () => stageOf(hazard, table.run),
    waits: () => waitsOf(action, table.run).map(({ who, step }) => `${who} ${step.replace(/\d+_/, "")}`),
    /** Takes the step that a victim owes. It fails unless just those dice are rolled. */
    roll(who, ...dice) {
      const { step, at } = waitsOf(action, table.run).find((wait) => wait.who === who);
      world.dice.push(...dice, 1);
      table.done = world.run(action.steps[step].take(world.snapshot, origin, table.run, at, { option: "" }));
      if (world.dice.splice(0).length !== 1) throw new Error(`${step} took other dice than ${dice}`);
      table.run = table.done.outcome;
      return table;
    },
    rule(ruling) {
      table.run = { ...table.run, ruling };
      return table;
    },
  };
  return table;
}
