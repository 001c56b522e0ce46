/** Wards against spells of some schools. The verb `ward` comes with a game that has schools. */
import type { Character } from "#engine/character.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import type { Json } from "#engine/system.ts";
import type { Phrase } from "#engine/text.ts";
import { standingWords } from "./modifiers.ts";
import type { Use } from "./use.ts";
import type { Vocabulary } from "./vocabulary.ts";

export const WARDS = ["immune", "reflects"] as const;
export type Ward = (typeof WARDS)[number];

/** A caster picks among the schools that they could cast by, so only what covers all of them counts. */
export const coversSchools = (covered: Json | undefined, schools: Json | undefined): boolean =>
  Array.isArray(schools) && schools.every((school) => [covered].flat().includes(school));

/** What a character's wards do to someone else's spell. An area is never sent back. */
export function wardOf(
  vocabulary: Vocabulary,
  target: Character,
  { user, schools, area }: { user?: string; schools?: Json; area?: boolean },
): Ward | undefined {
  if (!schools || user === target.id) return undefined;
  const words = standingWords(vocabulary, target, "ward");
  const covers = (how: Ward): boolean =>
    coversSchools(
      words.flatMap((word) => (word.how === how ? (word.schools ?? []) : [])),
      schools,
    );
  if (!area && covers("reflects")) return "reflects";
  return covers("immune") ? "immune" : undefined;
}

export const wardAgainst = (
  vocabulary: Vocabulary,
  target: Character,
  { user, schools, rule }: Pick<Use, "user" | "schools" | "rule">,
): Ward | undefined => wardOf(vocabulary, target, { user, schools, area: typeof rule.to?.metres === "number" });

/** Whom a use reaches: not the warded, of whom some may send it back. */
export function pastWards(
  vocabulary: Vocabulary,
  { characters }: Snapshot,
  use: Pick<Use, "user" | "schools" | "rule" | "chain">,
  targets: readonly string[],
): { reached: string[]; stopped: Phrase[]; isSentBack: boolean } {
  const stopped: Phrase[] = [];
  const reached = targets.filter((who) => {
    const target = characters.get(who);
    const ward = target && wardAgainst(vocabulary, target, use);
    // What a hit brings with it is stopped, and goes no further.
    if (ward) stopped.push({ key: `Rule.Warded.${use.chain ? "immune" : ward}`, about: who });
    return !ward;
  });
  return { reached, stopped, isSentBack: stopped.some(({ key }) => key === "Rule.Warded.reflects") };
}
