import { expect, test } from "vitest";
import { auditOf, costFor } from "#alpha/builder/rules/budget.ts";
import { gradesOf } from "#alpha/builder/rules/grades.ts";
import { idleOptions } from "#alpha/builder/rules/options.ts";
import { ALPHA } from "#alpha/game.ts";
import { DEFAULT_SETTINGS } from "#alpha/rules/settings.ts";
import { draftedItems, NO_DRAFT, readDraft, rebased, revised, sketch, withItem, withValues } from "#engine/draft.ts";
import { alphaCharacter } from "../support/memory.js";
import { stockOf } from "./stock.js";

const { library, named, stock } = stockOf("alpha");
const settings = { ...DEFAULT_SETTINGS, points: 12 };
const at = (item, value) => ({
  ...item,
  system: { ...item.system, ...gradesOf(item).find((grade) => grade.value === value).system },
});
const worded = (item, more) => {
  const [rule] = item.system.rules;
  return { ...item, system: { ...item.system, rules: [{ ...rule, do: [{ ...rule.do[0], ...more }] }] } };
};
const hero = (...added) => sketch(ALPHA, alphaCharacter("hero", "Kai"), { ...NO_DRAFT, added }, { library, settings });
function left(...added) {
  const { self, items } = hero(...added);
  return auditOf(self, items, settings).left;
}
const attack = (level = 1, id) => at(named("Ataque Especial", id), level);
const nearDeath = (id) => named("Perto da Morte", id);

test("K8 options with no Ataque Especial are worth nothing, and are named", () => {
  const options = [nearDeath("a"), nearDeath("b"), named("Lento")];
  expect(left(...options)).toBe(12);
  expect(idleOptions(options)).toEqual(options);
  expect(left(named("Amplo"))).toBe(12);
});

test("K8 an option counts once, and only on an attack that it fits", () => {
  expect(left(attack(5), nearDeath("a"))).toBe(9);
  expect(left(attack(5), nearDeath("a"), nearDeath("b"))).toBe(9);
  expect(left(attack(3), named("Lento"))).toBe(10);
  expect(left(worded(attack(3), { mode: "melee" }), named("Lento"))).toBe(9);
  expect(left(attack(3), worded(nearDeath("a"), { attack: "Outro" }))).toBe(9);
  const [fire, ice] = ["Fogo", "Gelo"].map((name) => ({ ...attack(3, name), name: `Ataque Especial: ${name}` }));
  const each = ["Fogo", "Gelo"].map((name) => worded(nearDeath(`n${name}`), { attack: name }));
  expect(left(fire, ice, ...each)).toBe(10);
});

test("K8 options leave an attack costing at least a point", () => {
  expect(left(attack(1), nearDeath("a"), named("Lento"))).toBe(11);
  expect(left(attack(1), nearDeath("a"), named("Amplo"), named("Poderoso"))).toBe(10);
});

test("C5 kits cost 0, 1, 2 and 3", () => {
  const kits = ["Capoeirista", "Cangaceiro", "Gambiarreiro", "Repentista"].map((name) => named(name));
  expect([1, 2, 3, 4].map((count) => left(...kits.slice(0, count)))).toEqual([12, 11, 9, 6]);
  const { self, items } = hero(kits[0]);
  expect(costFor(self, kits[1], items)).toBe(1);
});

test("C5 the compendium says what cannot be bought, and what has a cost or a level to choose", () => {
  const ofHeroes = [named("Voo").folder, named("Insano").folder];
  const reserved = stock
    .filter(({ system, folder }) => system.reserved && ofHeroes.includes(folder))
    .map(({ name }) => name);
  expect(reserved.sort()).toEqual(["Armadura Extra", "Invulnerabilidade", "Vulnerabilidade"]);
  const costs = (name) => gradesOf(named(name)).map(({ system }) => system.cost);
  expect(costs("Insano")).toEqual([0, -1, -2, -3]);
  expect(costs("Deficiência Física")).toEqual([0, -1, -2]);
  expect(costs("Restrição de Poder")).toEqual([-1, -2, -3]);
  expect(costs("Voo")).toEqual([]);
  expect(hero(at(named("Energia Extra"), 2)).self.numbers.profile.extraEnergy).toBe(2);
  expect(left(at(named("Energia Extra"), 2))).toBe(10);
  expect(hero(attack(3)).self.numbers.profile.specialMelee).toBe(3);
  expect(at(named("Imortal"), 2).system.rules[0].do[0].returns).toBe("afterFight");
  const senses = at(named("Sentidos Especiais"), 2);
  expect(senses.system.rules[1].do[0].senses).toHaveLength(7);
  expect(at(senses, 1).system).toEqual(named("Sentidos Especiais").system);
});

test("a draft takes in what was bought, refunded or lost after it was made", () => {
  const growth = (F, purchases = []) => ({ scores: { F }, purchases });
  const made = {
    ...revised(withItem(withValues(NO_DRAFT, { F: 2 }), named("Voo")), "e", { cost: 1 }),
    since: growth(0),
  };
  const draft = readDraft(JSON.stringify(made));
  const bought = (id) => ({ v: named("Voo", "v"), r: named("Energia Extra", "e") })[id];
  expect(rebased(draft, growth(0), bought)).toEqual(made);
  expect(rebased(draft, growth(-1), bought).values).toEqual({ F: 1 });
  const later = rebased(draft, growth(1, ["f", "v", "r"]), bought);
  expect([later.values, later.added, later.revised]).toEqual([{ F: 3 }, [], {}]);
  expect(rebased(later, growth(0), bought).values).toEqual({ F: 2 });
});

test.each(["age", "alpha"])("%s: drafted gear joins the stack that the sheet has", (game) => {
  const shop = stockOf(game);
  const potion = shop.stock.find(({ type }) => type === `${game}-consumable`);
  const owned = { ...potion, _id: "own", system: { ...potion.system, quantity: 2 } };
  const items = draftedItems(shop.library, [owned], withItem(NO_DRAFT, potion));
  expect(items.map(({ _id, system }) => [_id, system.quantity])).toEqual([["own", 3]]);
});
