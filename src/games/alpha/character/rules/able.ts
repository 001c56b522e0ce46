/** Whether a character is in a state to act. Statuses count too, since the narrator may set one on a token. */
import { hasStatus, isStanding, poolOf } from "#engine/character.ts";
import type { Phrase } from "#engine/text.ts";
import type { AlphaCharacter } from "./character.ts";

const SENSELESS = ["unconscious", "nearlyDead", "dead", "defeated", "coma"];
const UNABLE = [...SENSELESS, "weak", "asleep", "paralysed", "petrified"];
const EXPOSED = ["surprised", "held", "defenceless", "prone"];

const hasAny = ({ effects }: AlphaCharacter, ids: readonly string[]): boolean =>
  effects.some(({ active, statuses }) => active && statuses.some((id) => ids.includes(id)));

/** D2–D5, V6: whether a character can move, fight, use magic and spend PM. */
export const isAble = (character: AlphaCharacter): boolean =>
  isStanding(character) && character.system.death.state === "none" && !hasAny(character, UNABLE);

/** D2: aware, but unable to act. */
export const isVeryWeak = (character: AlphaCharacter): boolean =>
  (character.system.death.state === "weak" || hasStatus(character, "weak")) && !hasAny(character, SENSELESS);

/** K4. */
export const isDefenceless = (character: AlphaCharacter): boolean => !isAble(character) || hasAny(character, EXPOSED);

const DOWN: Phrase = { key: "Alpha.Refusal.down" };

/** The objection to an action by someone who cannot act. */
export const cannotAct = (character: AlphaCharacter): Phrase | false => !isAble(character) && DOWN;

/** The objection to a test by the dead or the defeated. The very weak and sleepers may still notice or resist. */
export function cannotTest(character: AlphaCharacter): Phrase | false {
  const fallen = !poolOf(character, "health").value || character.system.death.state !== "none";
  return (fallen || hasAny(character, SENSELESS)) && !isVeryWeak(character) && DOWN;
}
