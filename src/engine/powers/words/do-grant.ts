import type { Phrase } from "#engine/text.ts";
import type { Rule, Word } from "../rule.ts";
import { onTopic, type Verb } from "../vocabulary.ts";

const items = { kind: "items" } as const;

/** What is granted stays on the sheet, so only a switch can put it to sleep. */
const problem = (_word: Word, rule: Rule): Phrase | undefined =>
  rule.if.some(({ type }) => type !== "switch") ? { key: "Rule.Problem.grantFact" } : undefined;

/** Read by engine/grants.ts. */
export default onTopic("building", [
  { part: "do", type: "grant", text: "Rule.do.grant", moments: ["always"], parameters: { items }, problem },
  {
    part: "do",
    type: "grantChoice",
    text: "Rule.do.grantChoice",
    moments: ["always"],
    parameters: { count: { kind: "number", initial: 1, min: 1, max: 99 }, items },
    problem,
  },
] satisfies Verb[]);
