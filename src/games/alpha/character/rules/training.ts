/** What a character needs no test for, or is trained to test. */
import type { Character } from "#engine/character.ts";
import { standingWords } from "#engine/powers/modifiers.ts";
import type { Vocabulary } from "#engine/powers/vocabulary.ts";

interface Specialised {
  specialisations?: readonly { name: string }[];
}

/** What a skill trains: its specialisations, or else itself. */
export function namesTrainedBy(name: string, { specialisations = [] }: Specialised): string[] {
  const names = specialisations.flatMap((one) => one.name.trim() || []);
  return names.length ? names : [name.trim()];
}

export const skillsOf = ({ items }: Character): string[] =>
  items.flatMap(({ type, name, system }) => (type === "alpha-skill" ? namesTrainedBy(name, system) : []));

/** Whether a character resists a kind of threat with no test. */
export const shrugsOff = (vocabulary: Vocabulary, character: Character, threat: string): boolean =>
  standingWords(vocabulary, character, "shrugs").some(({ threats }) => [threats].flat().includes(threat));
