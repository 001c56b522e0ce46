import type { Word } from "#engine/powers/rule.ts";
import { storedRules, storedWords } from "#engine/powers/stored.ts";
import type { Data } from "#engine/system.ts";
import { DAMAGE_TAGS, type DamageTag } from "./characteristics.ts";
import { oneOf, whole } from "#engine/check.ts";

/** C5: effects that a character either has or lacks. */
export const FLAGS = [
  "acceleration", // Aceleração
  "teleport", // Teleporte
  "multipleAttack", // Ataque Múltiplo
  "multipleShot", // Tiro Múltiplo
  "limitedAmmo", // Munição Limitada
  "flight", // Voo
  "amphibious", // Anfíbio
  "breathless", // constructs and undead
  "specialSenses", // Sentidos Especiais
  "medicine", // Medicina
  "athletics", // Esporte or Sobrevivência
  "swimming", // the specialisation Natação
  "climbing", // the specialisation Alpinismo
] as const;

/** Effects that read `level`: Pontos de Vida and de Magia Extras, Energia Extra, Ataque Especial. */
export const LEVELLED_EFFECTS = ["extraPv", "extraPm", "extraEnergy", "specialAttack"] as const;

/** Effects that read `damageTypes`: Armadura Extra, Vulnerabilidade, Invulnerabilidade. */
export const TYPED_EFFECTS = ["extraArmour", "vulnerability", "invulnerability"] as const;

/** Everything a trait can do by itself. "none" is left to the table. */
export const TRAIT_EFFECTS = ["none", ...FLAGS, ...LEVELLED_EFFECTS, ...TYPED_EFFECTS] as const;
export type TraitEffect = (typeof TRAIT_EFFECTS)[number];

/** Which attacks an Ataque Especial strengthens. */
export const ATTACK_MODES = ["any", "melee", "ranged"] as const;
export type AttackMode = (typeof ATTACK_MODES)[number];

/** C5: one effect of an item, as stored. Names play no part, so renamed and home-made traits work. */
export interface Trait {
  effect: TraitEffect;
  /** For `LEVELLED_EFFECTS`; 1 if left out. */
  level?: number;
  /** For `TYPED_EFFECTS`. */
  damageTypes?: Iterable<DamageTag>;
  /** For "specialAttack"; "any" if left out. */
  mode?: AttackMode;
}

/** All of a character's traits folded together, as the other rules take them. Plain JSON. */
export type Profile = Record<(typeof FLAGS)[number], boolean> &
  Record<"extraPv" | "extraPm" | "extraEnergy" | "specialMelee" | "specialRanged", number> &
  Record<(typeof TYPED_EFFECTS)[number], DamageTag[]>;

/** A profile in which whatever is left out is absent. */
export type Traits = Partial<Profile>;

const NO_TRAITS = {
  ...Object.fromEntries(FLAGS.map((flag) => [flag, false])),
  ...Object.fromEntries(TYPED_EFFECTS.map((effect) => [effect, []])),
  extraPv: 0,
  extraPm: 0,
  extraEnergy: 0,
  specialMelee: 0,
  specialRanged: 0,
} as Profile;

const among = <T>(list: readonly T[], id: unknown): id is T => list.includes(id as T);

/**
 * C5: folds traits into a profile. Purchases of extra PV or PM add up; of several Energia Extra or Ataque Especial,
 * the highest level counts; lists of damage types merge.
 */
export function profileOf(traits: Iterable<Trait> = []): Profile {
  const profile = { ...NO_TRAITS };
  for (const effect of TYPED_EFFECTS) profile[effect] = [];
  for (const { effect, level = 1, damageTypes = [], mode = "any" } of traits) {
    oneOf("effect", effect, TRAIT_EFFECTS);
    whole("level", level);
    if (among(FLAGS, effect)) profile[effect] = true;
    else if (among(TYPED_EFFECTS, effect)) {
      const tags = [...damageTypes].map((tag) => oneOf("damageTypes", tag, DAMAGE_TAGS));
      profile[effect] = [...new Set([...profile[effect], ...tags])];
    } else if (effect === "extraPv" || effect === "extraPm") profile[effect] += level;
    else if (effect === "extraEnergy") profile.extraEnergy = Math.max(profile.extraEnergy, level);
    else if (effect === "specialAttack") {
      oneOf("mode", mode, ATTACK_MODES);
      if (mode !== "ranged") profile.specialMelee = Math.max(profile.specialMelee, level);
      if (mode !== "melee") profile.specialRanged = Math.max(profile.specialRanged, level);
    }
  }
  return profile;
}

/** The verbs that stand for traits, each with the effects that it may name. */
const TRAIT_VERBS: Record<string, readonly string[]> = {
  trait: FLAGS,
  extra: ["extraPv", "extraPm", "extraEnergy"],
  protection: TYPED_EFFECTS,
  specialAttack: ["specialAttack"],
};

export const isTraitWord = ({ type }: Pick<Word, "type">): boolean => Object.hasOwn(TRAIT_VERBS, type);

/** The cast: a verb's parameters are a trait's fields, and reading its rule has checked them. */
export const traitsIn = (words: readonly Word[]): Trait[] =>
  words.filter(isTraitWord).map(({ type, ...fields }) => ({ effect: type, ...fields }) as Trait);

/** The stored verbs of an item that stand for traits, in the rules that are switched on. */
export const traitWordsOf = (system: Data): Word[] =>
  storedRules(system).flatMap((rule) => (rule.off ? [] : storedWords(rule, "do").filter(isTraitWord)));

/** The verb for a trait, unless it does nothing. */
export function traitWord({ effect, level = 1, damageTypes = [], mode = "any" }: Trait): Word | undefined {
  const type = Object.keys(TRAIT_VERBS).find((verb) => TRAIT_VERBS[verb]?.includes(effect));
  if (type === "specialAttack") return { type, level, mode };
  if (type === "protection") return { type, effect, damageTypes: [...damageTypes] };
  return type === undefined ? undefined : { type, effect, ...(type === "extra" && { level }) };
}
