import type { Verb } from "#engine/powers/vocabulary.ts";
import { standingVerb, characteristicChoice } from "#alpha/rules/parameters.ts";

const items = { kind: "items" } as const;
const always = { moments: ["always"] };

/** Read by the audit of points, in ../purchases.ts. */
export default [
  standingVerb("costs", { items, points: { kind: "number", initial: 1, min: -99, max: 99 } }, always),
  standingVerb("barred", { items }, always),
  standingVerb("requires", { items }, always),
  standingVerb(
    "needs",
    { characteristic: characteristicChoice("H"), least: { kind: "number", initial: 2, min: 1, max: 99 } },
    always,
  ),
] satisfies Verb[];
