import { describe, expect, it } from "vitest";
import { AGE_HAZARDS } from "#age/hazard/rules/tests.ts";
import { ALPHA_HAZARDS } from "#alpha/hazard/rules/tests.ts";
import { playAction } from "#engine/action/play.ts";
import { dialectOf } from "#engine/hazard/hazard.ts";
import { faultsOf } from "#engine/powers/read.ts";
import { meet } from "../support/hazards.js";
import { ageCharacter, ageWorld, alphaCharacter, alphaWorld } from "../support/memory.js";

describe.each([
  ["age", AGE_HAZARDS, () => ageWorld([ageCharacter("hero", "A", { constitution: 4 })])],
  ["alpha", ALPHA_HAZARDS, () => alphaWorld([alphaCharacter("hero", "A", { R: 4 })])],
])("the words of a hazard in %s", (id, rules, worldOf) => {
  const dialect = dialectOf(rules.game);
  const accepts = (rule) => !faultsOf(dialect, rule, `${id}-hazard`).length;
  const sentenceWith = ({ type }) =>
    [null, { type: "turns" }].map((until) => ({ when: { type: "use" }, do: [{ type }], until })).find(accepts);

  it("each play to the end, with no user, and any that lasts leaves its effect", () => {
    const sentences = dialect.all("do").flatMap((verb) => sentenceWith(verb) ?? []);
    expect(sentences.length).toBeGreaterThan(10);
    for (const rule of sentences) {
      const world = worldOf();
      const { victims } = playAction(world, meet(world, rules, { rules: [rule] }, ["A"]).action, "", ["A"]);
      expect(victims[0].outcomes, rule.do[0].type).toHaveLength(1);
      if (rule.until) expect(world.character("A").effects, rule.do[0].type).not.toEqual([]);
    }
  });

  it("leave out those that need a user or the item's other rules", () => {
    const verbs = ["attack", "strike", "drain", "siphon", "summon", "grant", "push", "carry"];
    expect(verbs.filter((type) => dialect.find("do", type))).toEqual([]);
    expect(["switch", "active", "carried", "giver", "uses"].filter((type) => dialect.find("if", type))).toEqual([]);
  });
});
