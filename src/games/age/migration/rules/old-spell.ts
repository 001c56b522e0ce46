/** Format 1's fields for what a spell does: the rule that they stand for, and what a macro that reads them finds. */
import { sameJson } from "#engine/json.ts";
import { readAmount, evaluate, amountText, type Amount } from "#engine/powers/amount.ts";
import { storedRules, isUseRule, storedWords } from "#engine/powers/stored.ts";
import type { Json, Data } from "#engine/system.ts";
import { ATTRIBUTES, type Attribute } from "#age/rules/attributes.ts";
import { STUNT_CONDITIONS, type StuntCondition } from "#age/stunts/rules/buy.ts";
import { DAMAGE_TYPES } from "#age/rules/damage-types.ts";
import { parseFormula, formulaText } from "#engine/formula.ts";
import type { StoredPart } from "#age/rules/parts.ts";
import { VOCABULARY } from "#age/vocabulary.ts";

export interface OldSpell {
  effect: "none" | "damage" | "healing";
  parts: StoredPart[];
  addMagic: boolean;
  /** Added to the damage or healing for each PM above the cost. */
  perMana: string;
  resist: "none" | Attribute;
  resisted: "none" | "half" | "all";
  condition: StuntCondition;
}

const BLANK: OldSpell = {
  effect: "none",
  parts: [],
  addMagic: false,
  perMana: "",
  resist: "none",
  resisted: "half",
  condition: "none",
};
export const OLD_SPELL_FIELDS = Object.keys(BLANK);

const RESULTS = { none: "cancels", half: "halves", all: "spares" };

/** An amount with so many PM spent and no attribute. */
function amountAt(text: Json | undefined, spent: number, magic = 0): Amount {
  const reading = readAmount(String(text ?? 0));
  const valueOf = (name: string): number => ({ spent, magic })[VOCABULARY.named(name)?.type ?? ""] ?? 0;
  return "formula" in reading ? evaluate(reading.formula, valueOf) : { flat: 0, dice: [] };
}

/** A spell's old fields, as its first rule of use has them. */
export function oldSpellOf(system: Data): OldSpell {
  const rule = storedRules(system).find(isUseRule);
  if (!rule)
    return {
      ...BLANK,
      ...Object.fromEntries(OLD_SPELL_FIELDS.flatMap((name) => (name in system ? [[name, system[name]]] : []))),
    };
  const [cost, verbs, [test]] = [Number(system.cost ?? 1), storedWords(rule, "do"), storedWords(rule, "resisted")];
  const amounts = verbs.filter(({ type, each }) => (type === "damage" || type === "heal") && each !== "turn");
  const [first] = amounts;
  const [base, raised] = [amountAt(first?.amount, cost), amountAt(first?.amount, cost + 1)];
  const more = { flat: raised.flat - base.flat, dice: raised.dice.slice(base.dice.length) };
  return {
    effect: first ? (first.type === "heal" ? "healing" : "damage") : "none",
    parts: amounts.map(({ amount, armor, damageType }) => ({
      formula: amountText(amountAt(amount, cost)),
      penetrating: armor === "ignores",
      type: DAMAGE_TYPES.find((one) => one === damageType) ?? "physical",
    })),
    addMagic: amountAt(first?.amount, cost, 1).flat > base.flat,
    perMana: more.flat || more.dice.length ? amountText(more) : "",
    resist: test ? (ATTRIBUTES.find((one) => one === test.attribute) ?? "constitution") : "none",
    resisted: !test || test.result === "halves" ? "half" : test.result === "spares" ? "all" : "none",
    condition:
      STUNT_CONDITIONS.find((one) => verbs.some(({ type, status }) => type === "condition" && status === one)) ??
      "none",
  };
}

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

function ruleFor(
  { effect, parts, addMagic, perMana, resist, resisted, condition }: OldSpell,
  system: Data,
): Data | undefined {
  const extra = [
    ...(perMana ? amountOf(perMana, `(PM - ${Number(system.cost ?? 1)})`) : []),
    ...(addMagic ? ["Magia"] : []),
  ];
  const rolled = effect === "none" ? [] : parts.length ? parts : [{ formula: "0", penetrating: false }];
  const verbs: Data[] = rolled.map(({ formula = "1d6", penetrating, type }, index) => ({
    type: effect === "healing" ? "heal" : "damage",
    amount: [...amountOf(formula), ...(index ? [] : extra)].join(" + "),
    ...(effect === "damage" && { damageType: type ?? "physical", armor: penetrating ? "ignores" : "counts" }),
  }));
  if (condition !== "none") verbs.push({ type: "condition", status: condition });
  // A test that is rolled against nothing but its description still needs a verb.
  if (!verbs.length && resist !== "none") verbs.push({ type: "remind", text: "" });
  if (!verbs.length) return undefined;
  return {
    when: { type: "use" },
    do: verbs,
    resisted: resist === "none" ? null : { type: "test", attribute: resist, result: RESULTS[resisted] },
    ...(system.upkeep === true && condition !== "none" && { until: { type: "kept" } }),
  };
}

export function spellFromOldFields(system: Data, changed?: Data): Data | undefined {
  const isSet = (["effect", "resist", "condition"] as const).some((name) => (system[name] ?? "none") !== "none");
  const given = Object.entries(changed ?? (isSet ? system : {})).filter(([name]) => OLD_SPELL_FIELDS.includes(name));
  if (!given.length) return undefined;
  const old = oldSpellOf(system);
  const next = { ...old, ...Object.fromEntries(given) };
  // A form sends a list as an object with its indexes for keys.
  next.parts = Object.values(next.parts);
  const rules = storedRules(system);
  const earlier = rules.find(isUseRule);
  if (earlier && sameJson(old, next)) return { ...BLANK };
  const rule = ruleFor(next, { ...system, ...changed });
  if (!rule && !earlier) return undefined;
  return {
    ...BLANK,
    rules: [
      ...(rule ? [{ to: { type: "targets" }, ...earlier, ...rule }] : []),
      ...rules.filter((one) => one !== earlier),
    ],
  };
}
