/** M1–M3: a spell in a caster's hands, before any target is considered. */
import { areaOf, type Area } from "#engine/powers/area.ts";
import { rulesOf, contextAlone, ruleContext } from "#engine/powers/held.ts";
import { hasTargets } from "#engine/powers/power.ts";
import { storedRules, isUseRule } from "#engine/powers/stored.ts";
import type { RuleContext } from "#engine/powers/vocabulary.ts";
import { Impossible } from "#engine/procedure.ts";
import { total } from "#engine/terms.ts";
import type { Attribute } from "#age/rules/attributes.ts";
import { STUNT_CONDITIONS, type StuntCondition } from "#age/stunts/rules/buy.ts";
import { bonusTerms, type AgeCharacter } from "#age/character/rules/character.ts";
import { damageFormulas } from "#age/rules/damage.ts";
import type { ItemOf } from "#age/character/rules/items.ts";
import { partOf, type Part } from "#age/rules/parts.ts";
import type { Casting } from "#age/attack/rules/strike.ts";
import type { TestChoices } from "#age/test/rules/roll-test.ts";
import type { Spell } from "#age/rules/spell-roll.ts";
import { VOCABULARY } from "#age/vocabulary.ts";

declare module "#age/character/rules/items.ts" {
  interface ItemSystems {
    "age-spell": Spell;
  }
}

export const castingTest = ({ focus, target }: Spell): TestChoices => ({
  kind: "casting",
  attribute: "magic",
  focus,
  target,
  mustExceed: true,
});

/** What casting a spell comes to. */
export interface SpellEffect extends Pick<
  Casting,
  "resist" | "resisted" | "condition" | "healing" | "power" | "upkeep"
> {
  parts: Part[];
  /** The rule's other verbs, as a rule of their own. */
  rest?: RuleContext;
  /** It lands on its caster, on chosen targets, or on nobody. */
  on: "self" | "targets" | "nobody";
  area?: Area;
  /** The whole rule, for a spell that leaves a zone. */
  whole?: RuleContext;
}

const TAKES = { cancels: "none", halves: "half", spares: "all" } as const;

/** A spell's first rule of use, for so many PM. It throws if that rule is broken, since casting would waste them. */
export function spellEffect(
  caster: AgeCharacter,
  { id, system }: ItemOf<"age-spell">,
  cost = system.cost,
): SpellEffect {
  const { upkeep } = system;
  const none = {
    resist: "none",
    resisted: "half",
    condition: "none",
    healing: false,
    power: caster.numbers.spellpower,
    upkeep,
  } as const;
  const held = rulesOf(VOCABULARY, caster).find(({ holder, rule }) => holder.id === id && rule.when.type === "use");
  if (!held) {
    if (storedRules({ ...system }).some((rule) => isUseRule(rule) && !rule.off))
      throw new Impossible("Age.Spell.Broken");
    return { ...none, parts: [], on: "nobody" };
  }
  const { rule } = held;
  const moment = contextAlone(caster, "use", { item: id, facts: { itemType: "age-spell", spent: cost } });
  const context = ruleContext(VOCABULARY, moment, { ...held, rule: { ...rule, cost: [] } });
  const main = rule.do.find(({ type, each }) => (type === "damage" || type === "heal") && each === "once");
  const amounts = rule.do.filter(({ type, each }) => type === main?.type && each === "once");
  const bonus = main?.type === "damage" ? total(bonusTerms(caster, "damage")) : 0;
  const kept = rule.until?.type === "kept";
  const area = areaOf(VOCABULARY, rule);
  // A way out must be in the same effect as the condition that it ends.
  const escapable = rule.do.some((word) => VOCABULARY.of("do", word).escapes);
  const set =
    !rule.until || (kept && !area?.lasts && !escapable)
      ? rule.do.find(({ type, status }) => type === "condition" && STUNT_CONDITIONS.some((one) => one === status))
      : undefined;
  const others = rule.do.filter((word) => word !== set && !amounts.includes(word));
  return {
    ...none,
    parts: damageFormulas(
      amounts.map((word) => partOf(context.amount(word.amount), word)),
      { bonus },
    ),
    healing: main?.type === "heal",
    upkeep: upkeep || Boolean(rule.until && VOCABULARY.of("until", rule.until).kept),
    ...(set && { condition: set.status as StuntCondition }),
    ...(rule.resisted?.type === "test" && {
      resist: rule.resisted.attribute as Attribute,
      resisted: TAKES[rule.resisted.result as keyof typeof TAKES],
      power: Math.floor(context.amount(rule.resisted.target).flat),
    }),
    ...((others.length > 0 || area?.lasts) && {
      rest: ruleContext(VOCABULARY, moment, { ...held, rule: { ...rule, cost: [], do: others, resisted: null } }),
    }),
    on: hasTargets(VOCABULARY, rule) ? "targets" : "self",
    area,
    ...(area?.lasts && { whole: context }),
  };
}
