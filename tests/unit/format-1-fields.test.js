/** The migration compares documents only after these converters have run, so every value that 0.1.0 allowed is tried here. */
import { expect, test } from "vitest";
import * as age from "#age/migration/rules/format-1.ts";
import { VOCABULARY as AGE } from "#age/vocabulary.ts";
import * as alpha from "#alpha/migration/rules/format-1.ts";
import { TRAIT_EFFECTS } from "#alpha/rules/traits.ts";
import { VOCABULARY as ALPHA } from "#alpha/vocabulary.ts";
import { playable } from "#engine/powers/held.ts";

const combinations = (fields) =>
  Object.entries(fields).reduce(
    (all, [name, values]) => all.flatMap((one) => values.map((value) => ({ ...one, [name]: value }))),
    [{}],
  );

/** The items that do not become one rule that plays. */
const lost = (vocabulary, convert, systems) =>
  systems.filter((system) => playable(vocabulary, convert(system), { id: "" }).length !== 1);

const CONDITIONS = ["prone", "disarmed", "surprised", "blind", "invisible", "unconscious"];

test("every effect of a 3D&T trait still plays", () => {
  const traits = combinations({
    effect: TRAIT_EFFECTS.filter((one) => one !== "none"),
    level: [1, 99],
    damageTypes: [["fire"], ["cutting", "magic", "magic"]],
    mode: ["any", "melee", "ranged"],
  }).map((trait) => ({ effects: [trait] }));
  expect(lost(ALPHA, alpha.traitRules, traits)).toEqual([]);
});

test("every 3D&T attack and healing still plays", () => {
  const spells = combinations({
    cost: [0, 999],
    effect: ["attack", "healing"],
    attack: combinations({ power: [null, 0, 99], bonus: [-99, 0, 99], damageType: ["magic", "fire"] }),
    healing: combinations({ dice: [0, 99], bonus: [0, 999], revives: [true, false] }),
  });
  expect(lost(ALPHA, alpha.spellRules, spells)).toEqual([]);
});

test("every effect of a stunt still plays", () => {
  const type = ["damage", "pierce", "condition", "defense", "move", "spellpower", "mana", "extraAction"];
  const effect = combinations({ type, amount: [0, 1, 20], condition: CONDITIONS });
  expect(lost(AGE, age.stuntRulesOf, combinations({ effect }))).toEqual([]);
});

test("every AGE damage and healing still plays", () => {
  const formulas = [[], ["1d6-2"], ["-1"], ["100d100+9999"], ["1d3", "0", "-2"]];
  const spells = combinations({
    effect: ["damage", "healing"],
    parts: formulas.map((all) => all.map((formula) => ({ formula }))),
    perMana: ["", "2d6-1", "1d4+1d8+2"],
    addMagic: [true],
    resist: ["none", "magic"],
    resisted: ["none", "half", "all"],
    condition: ["none", "blind"],
    upkeep: [true, false],
  });
  expect(lost(AGE, age.spellRules, spells)).toEqual([]);
});
