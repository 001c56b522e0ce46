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

/** A use without its warded targets, and with its user in place of those who send it back. */
export function pastWards(vocabulary: Vocabulary, { characters }: Snapshot, use: Use): Use {
  const { user, schools, rule, chain } = use;
  if (!schools) return use;
  const failures: Phrase[] = [];
  const targets = use.targets.filter(({ who }) => {
    const target = characters.get(who);
    const ward = target && wardOf(vocabulary, target, { user, schools, area: typeof rule.to?.metres === "number" });
    // What a hit brings with it is stopped, and goes no further.
    if (ward) failures.push({ key: `Rule.Warded.${chain ? "immune" : ward}`, about: who });
    return !ward;
  });
  if (!failures.length) return use;
  const isSentBack = failures.some(({ key }) => key === "Rule.Warded.reflects");
  if (!isSentBack || targets.some(({ who }) => who === user)) return { ...use, targets, failures };
  return { ...use, targets: [...targets, { who: user, resistance: null }], failures, turnedBack: true };
}
