/** Format 1's fields of traits and spells: the rules that they stand for, and what a macro that reads them finds. */
import { isRecord, sameJson } from "#engine/json.ts";
import { amountText } from "#engine/powers/amount.ts";
import type { Word } from "#engine/powers/rule.ts";
import { storedRules, storedWords, withoutVerbs, isUseRule, plainAmount } from "#engine/powers/stored.ts";
import type { Data } from "#engine/system.ts";
import { DAMAGE_TAGS } from "#alpha/rules/characteristics.ts";
import type { OldSpell } from "#alpha/rules/spell.ts";
import { traitsIn, traitWord, isTraitWord, type Trait } from "#alpha/rules/traits.ts";

/** `effects`, as a trait's rules have them. */
export const traitEffects = (system: Data): Required<Trait>[] =>
  traitsIn(storedRules(system).flatMap((rule) => (rule.off ? [] : storedWords(rule, "do")))).map((trait) => ({
    level: 1,
    mode: "any",
    damageTypes: [],
    ...trait,
  }));

export function traitFromOldFields(system: Data, changed?: Data): Data | undefined {
  const given = (changed ?? system).effects;
  // A form sends a list as an object with its indexes for keys.
  const effects = isRecord(given) || Array.isArray(given) ? Object.values(given).filter(isRecord) : undefined;
  if (!effects || (!changed && !effects.length)) return undefined;
  // The cast: a field that is not a trait's makes a rule that shows as broken.
  const words = (effects as unknown as Trait[]).flatMap((trait) => traitWord(trait) ?? []);
  const rules = words.map((word) => ({ when: { type: "always" }, do: [word] }));
  return { effects: [], rules: [...rules, ...withoutVerbs(storedRules(system), isTraitWord)] };
}

const USUAL: OldSpell = {
  cost: 1,
  effect: "none",
  attack: { power: null, bonus: 0, damageType: "magic" },
  healing: { dice: 1, bonus: 0, revives: false },
};

/** A spell's old fields, as its first rule of use has them. */
export function oldSpellOf(system: Data): OldSpell {
  const rule = storedRules(system).find(isUseRule);
  // The cast: these are the stored fields.
  const stored = { ...USUAL, ...system } as OldSpell;
  const old = {
    cost: stored.cost,
    effect: stored.effect,
    attack: { ...USUAL.attack, ...stored.attack },
    healing: { ...USUAL.healing, ...stored.healing },
  };
  if (!rule) return old;
  const price = storedWords(rule, "cost").find(({ type }) => type.startsWith("mana"));
  const verb = storedWords(rule, "do").find(({ type }) => type === "attack" || type === "heal");
  const { flat: bonus, dice } = plainAmount(verb?.amount);
  old.cost = plainAmount(price?.amount ?? price?.least).flat;
  if (verb?.type === "heal")
    return { ...old, effect: "healing", healing: { dice, bonus, revives: verb.source === "resurrection" } };
  if (!verb) return old;
  const power = /^\d+$/.test(String(verb.power ?? 0)) ? Number(verb.power ?? 0) : null;
  return {
    ...old,
    effect: "attack",
    attack: { power, bonus, damageType: DAMAGE_TAGS.find((tag) => tag === verb.damageType) ?? "magic" },
  };
}

function verbFor({ effect, attack, healing }: OldSpell): Word | undefined {
  const sum = (count: number, flat: number): string => amountText({ flat, dice: count ? [{ count, faces: 6 }] : [] });
  if (effect === "healing")
    return {
      type: "heal",
      amount: sum(healing.dice, healing.bonus),
      source: healing.revives ? "resurrection" : "magic",
    };
  if (effect !== "attack") return undefined;
  return {
    type: "attack",
    power: String(attack.power ?? "PdF"),
    skill: "with",
    amount: sum(1, attack.bonus),
    damageType: attack.damageType,
  };
}

export function spellFromOldFields(system: Data, changed?: Data): Data | undefined {
  const rules = storedRules(system);
  const earlier = rules.find(isUseRule);
  const given = changed ?? (system.effect === undefined || system.effect === "none" ? {} : system);
  if (!Object.keys(USUAL).some((name) => name in given)) return undefined;
  const old = oldSpellOf(system);
  const next = oldSpellOf({
    ...old,
    ...given,
    rules: [],
    attack: { ...old.attack, ...(given.attack as Data) },
    healing: { ...old.healing, ...(given.healing as Data) },
  });
  if (earlier && changed && sameJson(old, next)) return { effect: "none" };
  const kept = earlier && sameJson({ ...old, cost: 0 }, { ...next, cost: 0 });
  const verbs = kept ? earlier.do : verbFor(next) && [verbFor(next)];
  const cost = earlier && old.cost === next.cost ? earlier.cost : [{ type: "mana", amount: String(next.cost) }];
  const rule = verbs && { when: { type: "use" }, to: { type: "targets" }, ...earlier, cost: cost ?? [], do: verbs };
  if (!rule && !earlier) return undefined;
  return {
    effect: "none",
    cost: next.cost,
    rules: [...(rule ? [rule] : []), ...rules.filter((one) => one !== earlier)],
  };
}
