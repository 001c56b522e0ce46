/** The rules that format 1's fields of spells and stunts stand for. A field that is missing had its initial value. */
import type { Data } from "#engine/system.ts";
import { parseFormula, formulaText } from "#engine/formula.ts";
import { NO_EFFECT, partsFor } from "#age/stunts/rules/stunt-rules.ts";

const SPELL = {
  cost: 1,
  upkeep: false,
  effect: "none" as "none" | "damage" | "healing",
  parts: [] as { formula?: string; penetrating?: boolean }[],
  addMagic: false,
  /** Added to the damage or healing for each PM above the cost. */
  perMana: "",
  resist: "none",
  /** What is left for whoever resists. */
  resisted: "half" as keyof typeof RESULTS,
  condition: "none",
};

const RESULTS = { none: "cancels", half: "halves", all: "spares" };

/** A formula as an amount. One that cannot be read stays as it was typed, and shows as broken. */
function amountOf(formula: string, times = ""): string[] {
  const parsed = parseFormula(formula);
  if (!parsed.ok) return [formula];
  if (!times) return [formulaText(parsed)];
  const scaled = (count: number): string => (count === 1 ? times : `(${count} * ${times})`);
  const { dice, bonus } = parsed;
  return [
    ...dice.map(({ count, faces }) => `${scaled(count)}d${faces}`),
    ...(bonus ? [bonus < 0 ? `(0 - ${scaled(-bonus)})` : scaled(bonus)] : []),
  ];
}

function amountVerbs({ cost, effect, parts, addMagic, perMana }: typeof SPELL): Data[] {
  if (effect === "none") return [];
  const extra = perMana ? amountOf(perMana, `(PM - ${cost})`) : [];
  if (addMagic) extra.push("Magia");
  const rolled: typeof parts = parts.length ? parts : [{ formula: "0" }];
  return rolled.map(({ formula = "1d6", penetrating }, index) => {
    const amount = [...amountOf(formula), ...(index ? [] : extra)].join(" + ");
    if (effect === "healing") return { type: "heal", amount };
    return { type: "damage", amount, damageType: "physical", armor: penetrating ? "ignores" : "counts" };
  });
}

export function spellRules(system: Data): Data[] {
  const spell = { ...SPELL, ...system };
  const { resist, resisted, condition, upkeep } = spell;
  const verbs = amountVerbs(spell);
  if (condition !== "none") verbs.push({ type: "condition", status: condition });
  // A test that is rolled against nothing but its description still needs a verb.
  if (!verbs.length && resist !== "none") verbs.push({ type: "remind", text: "" });
  if (!verbs.length) return [];
  const test = resist === "none" ? null : { type: "test", attribute: resist, result: RESULTS[resisted] };
  const rule = { when: { type: "use" }, to: { type: "targets" }, do: verbs, resisted: test };
  return [upkeep && condition !== "none" ? { ...rule, until: { type: "kept" } } : rule];
}

export function stuntRulesOf({ effect }: Data): Data[] {
  const parts = partsFor({ ...NO_EFFECT, ...(effect as object) });
  return parts ? [{ when: { type: "stunt" }, ...parts }] : [];
}
