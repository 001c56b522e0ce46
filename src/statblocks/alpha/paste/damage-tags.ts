import { DAMAGE_TAGS, type DamageTag } from "#alpha/rules/characteristics.ts";
import { fold } from "#host/text.ts";

const TAG_WORDS: Record<DamageTag, RegExp> = {
  cutting: /\b(?:cort|cutting|slash)/,
  piercing: /\b(?:perfur|pierc)/,
  crushing: /\b(?:esmag|contus|impacto|crush|blunt|bludgeon)/,
  fire: /\b(?:fogo|calor|fire\b|heat)/,
  cold: /\b(?:frio|gelo|cold|ice\b)/,
  electric: /\b(?:ele[ct]+ric|raio|relampago|lightning)/,
  chemical: /\b(?:quimic|acid|veneno|chemical|poison)/,
  sonic: /\b(?:sonic|som\b|sound)/,
  magic: /\b(?:magia|magic)/,
};

/** The damage types that some words name, in the order printed. */
export const tagsIn = (words: string): DamageTag[] =>
  DAMAGE_TAGS.map((tag) => ({ tag, at: fold(words).search(TAG_WORDS[tag]) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at)
    .map(({ tag }) => tag);
