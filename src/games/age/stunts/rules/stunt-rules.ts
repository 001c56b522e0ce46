/** K11: a stunt's rules, and the `StuntEffect` that the arithmetic of a roll takes. */
import { sameJson } from "#engine/json.ts";
import { readAmount, namesIn, evaluate } from "#engine/powers/amount.ts";
import { playable } from "#engine/powers/held.ts";
import type { Word, Rule } from "#engine/powers/rule.ts";
import { plainAmount } from "#engine/powers/stored.ts";
import type { Json } from "#engine/system.ts";
import { STUNT_CONDITIONS } from "./buy.ts";
import { STUNT_EFFECTS, type StuntEffect } from "./purse.ts";
import { VOCABULARY } from "#age/vocabulary.ts";

const add = (amount: string, value: string): Word => ({ type: "add", amount, value });

export function partsFor({ type, amount, condition }: StuntEffect): Partial<Rule> | undefined {
  const parts: Record<StuntEffect["type"], Partial<Rule> | undefined> = {
    none: undefined,
    damage: { do: [add(`+${amount}d6`, "damage")] },
    pierce: { do: [{ type: "multiply", amount: "1/2", value: "otherReduction" }] },
    condition:
      condition === "none" ? undefined : { do: [{ type: "condition", status: condition }], to: { type: "other" } },
    defense: { do: [add(`+${amount}`, "defense")], until: { type: "nextTurn" } },
    move: { do: [{ type: "move", amount: String(amount) }] },
    spellpower: { do: [add(`+${amount}`, "spellpower")] },
    mana: { do: [add(`-${amount}`, "manaCost")] },
    extraAction: { do: [{ type: "extraAction", amount: String(amount) }] },
  };
  return parts[type];
}

export const NO_EFFECT: StuntEffect = { type: "none", amount: 1, condition: "none" };

function amountOf(text: Json | undefined): unknown {
  const reading = readAmount(String(text ?? 0));
  return "formula" in reading && !namesIn(reading.formula).length ? evaluate(reading.formula, () => 0) : text;
}

/** What is compared of a rule: its parts, with each amount as its number and its dice. */
const gist = ({ do: verbs = [], to, until, resisted, if: facts = [], cost = [] }: Partial<Rule>): unknown => [
  verbs.map(({ type, value, status, amount }) => [type, value, status, amountOf(amount)].map((one) => one ?? null)),
  to?.type === "other",
  until?.type ?? null,
  Boolean(resisted),
  facts.length,
  cost.length,
];

/** The effect that a rule stands for, if it is just that. */
function effectIn(rule: Rule): StuntEffect | undefined {
  const [word] = rule.do;
  const { flat, dice } = plainAmount(word?.amount);
  const condition = STUNT_CONDITIONS.find((one) => one === word?.status) ?? "none";
  const amount = word?.amount === undefined || word.type === "multiply" ? 1 : dice || Math.abs(flat);
  return STUNT_EFFECTS.map((type) => ({ type, amount, condition })).find((effect) => {
    const parts = partsFor(effect);
    return parts && sameJson(gist(parts), gist(rule));
  });
}

/** A stunt's first rule that is one of the effects, and its others. */
export function stuntRules(stored: unknown): { effect: StuntEffect; rules: Rule[] } {
  const all = playable(VOCABULARY, stored, { id: "", type: "age-stunt", name: "", level: 1 }).flatMap(({ rule }) =>
    rule.when.type === "stunt" ? rule : [],
  );
  const first = all.find(effectIn);
  return { effect: (first && effectIn(first)) ?? NO_EFFECT, rules: all.filter((rule) => rule !== first) };
}
