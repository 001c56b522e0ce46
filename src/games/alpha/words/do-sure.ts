import { optionsIn } from "#engine/powers/vocabulary.ts";
import { standingVerb } from "#alpha/rules/parameters.ts";

/** Read as a test is set up, and as a death test is rolled. */
export default standingVerb(
  "sure",
  {
    how: { kind: "choice", initial: "success", options: optionsIn(["success", "better", "death"], "Alpha.Rule.Sure") },
  },
  {
    topic: "numbers",
    moments: ["always", "testing", "use"],
    problem: ({ how }, rule) => {
      const asksOfTest = rule.if.some(({ type }) =>
        ["characteristic", "skill", "situation", "threat", "againstSchool"].includes(type),
      );
      return how === "death" && (rule.when.type === "testing" || asksOfTest)
        ? { key: "Alpha.Rule.NotATest" }
        : undefined;
    },
  },
);
