import { effectsWith, type Character } from "#engine/character.ts";
import type { Phrase } from "#engine/text.ts";

export const isCharmedBy = (character: Character, who: string | null | undefined): boolean =>
  Boolean(who) && who !== character.id && effectsWith(character, "charmed").some(({ flags }) => flags.user === who);

/** The charmed do not attack whoever charmed them. */
export const charmObjections = (attacker: Character, targets: readonly (string | null | undefined)[]): Phrase[] =>
  targets.some((who) => isCharmedBy(attacker, who)) ? [{ key: "Rule.Refused.charmed", about: attacker.id }] : [];
