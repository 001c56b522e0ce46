import fc from "fast-check";
import { expect, test } from "vitest";
import { AGE } from "#age/game.ts";
import * as ageNpcs from "#age/builder/rules/quick-npc.ts";
import { randomHero as ageHero } from "#age/builder/rules/random-hero.ts";
import { DEFAULT_SETTINGS as AGE_SETTINGS } from "#age/rules/settings.ts";
import { auditOf, whyNotCast } from "#alpha/builder/rules/budget.ts";
import { ALPHA } from "#alpha/game.ts";
import { TIERS } from "#alpha/rules/points.ts";
import { purchaseProblems } from "#alpha/builder/rules/purchases.ts";
import * as alphaNpcs from "#alpha/builder/rules/quick-npc.ts";
import { randomHero as alphaHero } from "#alpha/builder/rules/random-hero.ts";
import { DEFAULT_SETTINGS as ALPHA_SETTINGS } from "#alpha/rules/settings.ts";
import { NO_DRAFT, sketch } from "#engine/draft.ts";
import { openGrants } from "#engine/grants/bring.ts";
import { NPC_ROLES } from "#engine/lots.ts";
import { ageCharacter, alphaCharacter, character } from "../support/memory.js";
import { stockOf } from "./stock.js";

const [age, alpha] = [stockOf("age"), stockOf("alpha")];
const RUNS = { seed: 14, numRuns: 150 };
const SLOW = 60_000;
const valuesOf = (scores) => Object.values(scores).map(({ value }) => value);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const ofType = (items, kind) => items.filter(({ type }) => type.endsWith(`-${kind}`));
const isUnique = (items) => new Set(items.map(({ type, name }) => type + name)).size === items.length;

test(
  "C1 C4 C5 a random 3D&T hero is legal and spends every point, whatever the budget",
  () => {
    const budgets = fc.oneof(
      fc.constantFrom(...Object.values(TIERS)),
      fc.record({ points: fc.integer({ min: 0, max: 30 }), disadvantageLimit: fc.integer({ min: 0, max: 8 }) }),
    );
    const seen = { caster: 0, unique: 0, kit: 0 };
    fc.assert(
      fc.property(fc.integer(), budgets, (seed, budget) => {
        const base = alphaCharacter("hero", "Kai", { F: 4 }, { system: { budget } });
        const draft = alphaHero(base, ALPHA_SETTINGS, alpha.lot(seed));
        const { self, items } = sketch(ALPHA, base, draft, { library: alpha.library, settings: ALPHA_SETTINGS });
        const audit = auditOf(self, items, ALPHA_SETTINGS);
        expect(audit.spent.total).toBe(budget.points);
        expect(audit.disadvantages).toBeLessThanOrEqual(budget.disadvantageLimit);
        expect(Math.max(...Object.values(self.numbers.stats))).toBeLessThanOrEqual(5);
        if (budget.points >= 2) expect(audit.warnings).toEqual([]);
        expect(purchaseProblems(self, items)).toEqual([]);
        expect(openGrants(alpha.library.vocabulary, items)).toEqual([]);
        expect(ofType(items, "spell").flatMap((spell) => whyNotCast(self, spell) ?? [])).toEqual([]);
        expect(Math.max(ofType(items, "unique").length, ofType(items, "kit").length)).toBeLessThanOrEqual(1);
        expect(isUnique(draft.added)).toBe(true);
        seen.caster += ofType(items, "spell").length > 0;
        seen.unique += ofType(items, "unique").length;
        seen.kit += ofType(items, "kit").length;
      }),
      RUNS,
    );
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(15);
  },
  SLOW,
);

test(
  "C7 C10 a random AGE hero spends the starting budget exactly, is armed, and is not weighed down",
  () => {
    const budgets = fc.oneof(
      fc.constant({}),
      fc.record({
        creationPoints: fc.integer({ min: 0, max: 24 }),
        creationMax: fc.integer({ min: 3, max: 6 }),
        creationFocuses: fc.integer({ min: 0, max: 10 }),
        creationTalents: fc.integer({ min: 0, max: 8 }),
      }),
    );
    let casters = 0;
    fc.assert(
      fc.property(fc.integer(), budgets, (seed, budget) => {
        const [base, settings] = [ageCharacter("hero", "Iara", { strength: 9 }), { ...AGE_SETTINGS, ...budget }];
        const { self, items } = sketch(AGE, base, ageHero(base, settings, age.lot(seed)), {
          library: age.library,
          settings,
        });
        const attributes = valuesOf(self.system.attributes);
        expect(sum(attributes)).toBe(settings.creationPoints);
        expect(Math.max(...attributes)).toBeLessThanOrEqual(settings.creationMax);
        expect(ofType(items, "focus")).toHaveLength(settings.creationFocuses);
        expect(ofType(items, "talent")).toHaveLength(settings.creationTalents);
        expect(ofType(items, "weapon")).toHaveLength(1);
        expect(self.numbers.load.state).toBe("free");
        for (const { system } of ofType(items, "spell"))
          expect(system.cost + self.numbers.worn).toBeLessThanOrEqual(self.numbers.max.mana);
        expect(isUnique(items)).toBe(true);
        casters += ofType(items, "spell").length > 0;
      }),
      RUNS,
    );
    expect(casters).toBeGreaterThan(15);
  },
  SLOW,
);

function npcOf(game, rules, { library }, settings, { system, items: added }) {
  return sketch(rules, character(`${game}-npc`, "PdN", system), { ...NO_DRAFT, added }, { library, settings });
}

test.each(NPC_ROLES)("a quick 3D&T %s costs its tier's points, can do harm, and grows with its level", (role) => {
  const points = { extra: 3, commoner: 4, novice: 5, fighter: 7, champion: 10, legend: 12 };
  let last = { max: { health: 0 }, stats: {} };
  for (const level of alphaNpcs.NPC_LEVELS) {
    const { self, items } = npcOf("alpha", ALPHA, alpha, ALPHA_SETTINGS, alphaNpcs.npcPlan(level, role, alpha.stock));
    expect(self.numbers.max.health).toBeGreaterThan(last.max.health);
    for (const [id, value] of Object.entries(last.stats)) expect(self.numbers.stats[id]).toBeGreaterThanOrEqual(value);
    last = self.numbers;
    expect(auditOf(self, items, ALPHA_SETTINGS).spent.total).toBe(points[level]);
    const castable = ofType(items, "spell").filter((spell) => !whyNotCast(self, spell));
    expect(role === "caster" ? castable.length : self.numbers.stats[role === "shooter" ? "PdF" : "F"]).toBeGreaterThan(
      0,
    );
    if (level === "legend")
      expect(alphaNpcs.npcPlan(level, role, alpha.stock).items).toHaveLength({ caster: 6, shooter: 1 }[role] ?? 2);
  }
});

test.each(NPC_ROLES)("a quick AGE %s has its weapon's focus, carries its gear, and grows with its level", (role) => {
  let [health, last] = [4, {}];
  for (const level of Object.keys(ageNpcs.NPC_LEVELS)) {
    const { self, items } = npcOf("age", AGE, age, AGE_SETTINGS, ageNpcs.npcPlan(level, role, age.stock));
    const focuses = ofType(items, "focus").map(({ system }) => system.key);
    expect(focuses).toContain(ofType(items, "weapon")[0].system.focus);
    expect(self.numbers.load.state).toBe("free");
    expect(self.numbers.max.health).toBeGreaterThan(health);
    for (const [id, value] of Object.entries(last)) expect(self.numbers.attributes[id]).toBeGreaterThanOrEqual(value);
    [health, last] = [self.numbers.max.health, self.numbers.attributes];
    expect(self.numbers.max.mana > 0).toBe(role === "caster");
    if (level === "boss")
      expect(items).toHaveLength({ brute: 5, guard: 6, skirmisher: 6, shooter: 7, caster: 11 }[role]);
  }
});
