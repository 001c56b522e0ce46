/** T7: two characters' tests, set against each other. */
import { total } from "#engine/terms.ts";
import { resolveOpposed, type Contender, type OpposedOutcome } from "./winner.ts";
import type { RuleSettings } from "#age/rules/settings.ts";
import type { TestRecord, TestSetup } from "#age/test/rules/roll-test.ts";

/** The first term of any test is its attribute. */
export const contenderOf = <T extends TestSetup>(test: T): Omit<T, "attribute"> & Contender => ({
  ...test,
  attribute: test.terms[0]?.value ?? 0,
  modifier: total(test.terms),
});

export const judgeOpposed = (first: TestRecord, second: TestRecord, settings: RuleSettings): OpposedOutcome =>
  resolveOpposed(contenderOf(first), contenderOf(second), settings);
