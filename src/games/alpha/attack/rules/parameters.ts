/** What the words that attack have in common. */
import { isAlwaysBelow } from "#engine/powers/idle.ts";
import type { Word } from "#engine/powers/rule.ts";
import { optionsIn, type Parameter } from "#engine/powers/vocabulary.ts";
import type { Phrase } from "#engine/text.ts";
import { DAMAGE_TAGS } from "#alpha/rules/characteristics.ts";
import { SOAKS } from "./protection.ts";

export const FORCE_PARAMETERS = {
  reach: { kind: "choice", initial: "ranged", options: optionsIn(["ranged", "melee"], "Alpha.Rule.Reach") },
  power: { kind: "amount", initial: "0" },
  skill: { kind: "choice", initial: "without", options: optionsIn(["without", "with"], "Alpha.Rule.Skill") },
  amount: { kind: "amount", initial: "1d", dice: true },
  damageType: {
    kind: "choice",
    initial: "own",
    options: [{ value: "own", label: "Alpha.Rule.OwnType" }, ...optionsIn(DAMAGE_TAGS, "Alpha.DamageType")],
  },
  defence: {
    kind: "choice",
    initial: "usual",
    options: optionsIn(["usual", ...SOAKS, "strip"], "Alpha.Rule.Soak"),
  },
} satisfies Record<string, Parameter>;

export const lacksForce = ({ amount, power, skill }: Word): Phrase | undefined =>
  skill === "without" && isAlwaysBelow(power, 1) && isAlwaysBelow(amount, 1) ? { key: "Rule.Idle.amount" } : undefined;
