import { expect, test } from "vitest";
import { restIn, restThrough } from "#age/rest/rules/downtime.ts";
import { auditOf } from "#alpha/builder/rules/budget.ts";
import { purchaseChanges } from "#alpha/experience/rules/experience.ts";
import { DEFAULT_SETTINGS } from "#alpha/rules/settings.ts";
import { draftedItems, NO_DRAFT, readDraft, withChoice, withItem, withoutItem } from "#engine/draft.ts";
import { openGrants } from "#engine/grants/bring.ts";
import { keyOf } from "#engine/grants/read.ts";
import { apportion } from "#engine/lots.ts";
import { ageCharacter, ageWorld, alphaCharacter, alphaWorld, health } from "../support/memory.js";
import { stockOf } from "./stock.js";

const { library, named } = stockOf("alpha");
const names = (items) => items.map(({ name }) => name);

test("a draft brings what its items grant, keeps the sheet's own, and changes nothing when applied again", () => {
  const draft = withItem(NO_DRAFT, named("Anfíbio"));
  const once = draftedItems(library, [named("Voo")], draft);
  expect(names(once)).toEqual(["Voo", "Anfíbio", "Ambiente Especial", "Vulnerabilidade"]);
  expect(draftedItems(library, once, draft)).toEqual(once);
  expect(names(draftedItems(library, once, withoutItem(NO_DRAFT, named("Anfíbio"))))).toEqual(["Voo"]);
});

test("a choice can be made, taken back and made again, and goes with its granter", () => {
  const alien = withItem(NO_DRAFT, named("Alien"));
  const [{ references }] = openGrants(library.vocabulary, draftedItems(library, [], alien));
  const choosing = (draft) => withChoice(draft, "Alien", keyOf(references[0]));
  const gift = (draft) => draftedItems(library, [], draft).find(({ name }) => name === references[0].name);
  const undone = withoutItem(choosing(alien), gift(choosing(alien)));
  expect(gift(undone)).toBeUndefined();
  expect(gift(choosing(undone))).toBeDefined();
  expect(withoutItem(choosing(alien), named("Alien"))).toEqual(NO_DRAFT);
});

test("stored text that is no draft reads as none", () => {
  for (const stored of [null, "", "{", "[]", "7", '{"values":{},"added":[{}],"dropped":[],"chosen":[]}'])
    expect(readDraft(stored)).toBe(NO_DRAFT);
});

test("points are shared by weight, and overflow to what has none", () => {
  expect(apportion(6, { a: 2, b: 1, c: 0 }, 5)).toEqual({ a: 4, b: 2, c: 0 });
  expect(apportion(9, { a: 2, b: 1, c: 0 }, 2)).toEqual({ a: 2, b: 2, c: 2 });
});

test("C4 a character's own budget and limit each replace the world's, even at 0", () => {
  const audit = (budget) =>
    auditOf(alphaCharacter("hero", "Kai", { H: 2 }, { system: { budget, earned: 1 } }), [], DEFAULT_SETTINGS);
  expect(audit({})).toMatchObject({ budget: 6, left: 4, disadvantageLimit: 3 });
  expect(audit({ points: 17 })).toMatchObject({ budget: 18, disadvantageLimit: 3 });
  expect(audit({ points: 0, disadvantageLimit: 0 })).toMatchObject({ left: -1, disadvantageLimit: 0 });
});

test("C6 several points are bought at once, or not at all", () => {
  const world = alphaWorld([alphaCharacter("hero", "Kai", { H: 2 }, { system: { pe: 25 } })]);
  expect(() => purchaseChanges(world.snapshot, "Kai", 3)).toThrow();
  world.apply("Kai", purchaseChanges(world.snapshot, "Kai", 2));
  expect(world.character("Kai").system).toMatchObject({ pe: 5, earned: 2 });
});

test("H10 H11 each of fewer than five days gives a long rest, and five give a total rest", () => {
  const after = (days, faces) => {
    const world = ageWorld([
      ageCharacter("hero", "Iara", { constitution: 2 }, { system: { health: { value: 1 }, fatigue: 3 } }),
    ]);
    world.apply("Iara", restThrough(world.snapshot, "Iara", days, faces, "id"));
    return [health(world, "Iara"), world.character("Iara").system.fatigue];
  };
  expect([4, 5].map(restIn)).toEqual([
    { kind: "long", dice: 4 },
    { kind: "total", dice: 0 },
  ]);
  expect(after(2, [3, 6])).toEqual([1 + 5 + 8, 1]);
  expect(after(5, [])).toEqual([20, 0]);
});

test("gear that is picked twice makes one stack, unless its uses come back", () => {
  const twice = (one) => [one, { ...one, _id: "second" }].reduce(withItem, NO_DRAFT);
  const stacks = (one) => draftedItems(library, [], twice(one)).map(({ system }) => system.quantity);
  const lantern = named("Lanterna");
  const rules = [{ when: { type: "use" }, if: [{ type: "uses", amount: "1", per: "day" }], do: [] }];
  expect(stacks(lantern)).toEqual([2]);
  expect(twice(lantern).added).toHaveLength(1);
  expect(stacks({ ...lantern, system: { ...lantern.system, rules } })).toEqual([1, 1]);
});
