import { onTopic, type Verb } from "#engine/powers/vocabulary.ts";
import { standingVerb, characteristicChoice } from "#alpha/rules/parameters.ts";

const items = { kind: "items" } as const;
const anyItem = { kind: "items", any: true } as const;
const always = { moments: ["always"] };
const audited = { ...always, unconditional: true };

/** Read by the audit of points, in ../purchases.ts. */
export default onTopic("building", [
  standingVerb(
    "costs",
    { items: anyItem, points: { kind: "number", initial: 1, min: -99, max: 99, fractions: true } },
    always,
  ),
  standingVerb("barred", { items: anyItem }, audited),
  standingVerb("requires", { items }, audited),
  standingVerb(
    "needs",
    {
      characteristic: characteristicChoice("H"),
      least: { kind: "number", initial: 2, min: 1, max: 99, fractions: true },
    },
    audited,
  ),
] satisfies Verb[]);
