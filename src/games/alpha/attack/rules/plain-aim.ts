/** K2, K8, C5: FA before any rule that holds while attacking. */
import type { Amount } from "#engine/powers/amount.ts";
import { rulesInForce, wordsAt } from "#engine/powers/modifiers.ts";
import { labelOf, type Word } from "#engine/powers/rule.ts";
import type { Context, RuleContext, Vocabulary } from "#engine/powers/vocabulary.ts";
import { total } from "#engine/terms.ts";
import { asAlpha, bonusTerms } from "#alpha/character/rules/character.ts";
import type { DamageTag } from "#alpha/rules/characteristics.ts";
import type { RuleSettings } from "#alpha/rules/settings.ts";
import type { Attacker } from "./forces.ts";
import type { Aim } from "./per-target.ts";
import type { Soak } from "./protection.ts";
import { imposedBy, type OptionId } from "./special.ts";

/** What an attacker has chosen that bears on FA. */
export interface Stroke {
  ranged: boolean;
  /** The id of the spell that attacks, or "". */
  spell: string;
  /** Levels of Ataque Especial. */
  special: number;
  /** Added to F or PdF, so that a critical doubles it. */
  powerBonus: number;
  /** Added to FA. */
  bonus: number;
  /** Of a plain attack; a power has its own. */
  damageType?: DamageTag;
}

/** The word by which a spell or a power attacks, with its rule. */
export interface Wielded {
  word: Word;
  context: RuleContext;
}

export const ONE_DIE: Amount = { flat: 0, dice: [{ count: 1, faces: 6 }] };

/** `amount` is what FA has besides F or PdF and H. Its first d6 is the die that can be a critical. */
export function plainAim(
  vocabulary: Vocabulary,
  context: Context,
  choices: Stroke,
  options: readonly OptionId[],
  wielded: Wielded | undefined,
  { flat, dice }: Amount,
): Aim {
  const character = asAlpha(context.self);
  const { ranged, special, powerBonus } = choices;
  const { stats } = character.numbers;
  const { word, context: own } = wielded ?? {};
  const first = dice.find(({ faces }) => faces === 6);
  const rest = dice.flatMap((one) => (one !== first ? one : one.count > 1 ? { ...one, count: one.count - 1 } : []));
  const bonuses = bonusTerms(character, "attack");
  if (flat)
    bonuses.push({
      key: choices.spell ? "Alpha.Attack.SpellBonus" : "Alpha.Attack.PowerBonus",
      value: Math.trunc(flat),
    });
  if (choices.bonus) bonuses.push({ key: "Alpha.Attack.Field.bonus", value: choices.bonus });
  const foreign = !word && choices.damageType !== character.system.damageTypes[ranged ? "PdF" : "F"];
  if (
    foreign &&
    (context.snapshot.settings as RuleSettings).ownDamageType &&
    !wordsAt(rulesInForce(vocabulary, context), "adaptable").length
  )
    bonuses.push({ key: "Alpha.Attack.ForeignType", value: -1 });
  const without = [
    ...(word?.power === "0" ? (["power"] as const) : []),
    ...(word?.skill === "without" ? (["H"] as const) : []),
  ];
  const attacker: Attacker = {
    H: stats.H,
    power: word && own ? Math.max(0, Math.floor(own.amount(word.power).flat)) : ranged ? stats.PdF : stats.F,
    ranged,
    special,
    powerBonus,
    bonus: total(bonuses),
    damageTypes: context.facts?.damageTypes as DamageTag[],
    scale: character.system.scale,
    ...(options.includes("dangerous") && { criticalFrom: 5 }),
    ...(options.includes("mighty") && { criticalTimes: 3 }),
    ...(without.length > 0 && { without }),
    ...(rest.length > 0 && { extraDice: rest }),
  };
  if (!first) attacker.dieless = true;
  if (word && word.defence !== "usual") attacker.soaks = [word.defence as Soak];
  const label = own ? { name: labelOf(own.held) } : { key: "Alpha.Term.extraDice" as const };
  const imposed = imposedBy(options);
  return {
    attacker,
    bonuses,
    ...(imposed.length > 0 && { imposed }),
    ...(rest.length > 0 && { more: [{ ...label, dice: rest }] }),
  };
}
